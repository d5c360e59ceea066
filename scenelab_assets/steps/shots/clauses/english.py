"""Subjects and objects in English."""

import re
from collections.abc import Sequence

from scenelab_assets.film.words import names
from scenelab_assets.film.words.cues import Cue
from scenelab_assets.film.words.grammar import determiners, grammar
from scenelab_assets.film.words.terms import WORD
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.clauses.spans import Span, fits, joined
from scenelab_assets.steps.shots.passages import Person

_NEAR = 120
_OWNS = ("'s ", "’s ")
_NEW_CLAUSE = re.compile(r"\b(?:and|then|but|before|while)\b|[,;]")
_NEW_SUBJECT = re.compile(r"\b(?:but|while|as|when|until) (?:(?:his|her|the|an?) (?:\w+ ){0,2})?$")
_CLAUSE_ENDS = re.compile(r"\b(?:and|but|as|while|when|until|because)\b|[,;:.!?…—]|--")
_LEADING = re.compile(r"\W*(?:\w+ly |still |while )?\w+ing\b[^,]*, ")
_ALONG = re.compile(
    r" (?:[\w ]{0,40},? )?(?:with|across from|opposite|alongside|beside|next to) (?:(?:his|her|the) (?:\w+ ){0,2})?"
)
_HIM_OR_HER = re.compile(
    r" (?:at )?(?:him\b|her(?: (?:in|up|to|out|into|close|closer|back|down|away|off|across|with)\b|\W*$))"
)
_ARTICLE = re.compile(r" (?:at )?(?:the |his |her )?")


def is_nobodys(cue: Cue, spans: Sequence[Span], text: str, *, posture: bool, gesture: bool) -> bool:
    """As in `A tear runs down her face`, `We rush in on Ada` and `Ada is ready to leave`."""
    known, reach = grammar(), max(0, cue.start - _NEAR)
    if text.startswith("if "):
        return True
    if (leading := _LEADING.match(text)) and cue.start < leading.end():
        return not known.impersonal.isdisjoint(WORD.findall(text, leading.end())[:1])
    start = max((each.end() for each in _CLAUSE_ENDS.finditer(text, reach, cue.start)), default=reach)
    words = [word for word in WORD.findall(text, start, cue.start) if not word.endswith("ly")]
    if not words:
        return False
    if gesture and _is_no_deed(text[cue.start : cue.end], words):
        return True
    if words[-1] in known.intentions and posture:
        return known.beginnings.isdisjoint(words[-2:-1])
    if words[-1] in known.impersonal:
        return True
    if any(start <= span.start < cue.start and not text.startswith(_OWNS, span.end, cue.start - 1) for span in spans):
        return False
    if any(word in ("they", "who", "body") or names.role_of(word) for word in words):
        return False
    return words[0] in known.impersonal or not determiners().isdisjoint(words)


def _is_no_deed(verb: str, before: Sequence[str]) -> bool:
    """A noun, as in `a second slice`, or what is only wished or supposed."""
    articles = determiners() - {"her", "s"}
    bare = not (verb.partition(" ")[0].endswith(("s", "ing")) or before[-1] == "to" or names.role_of(before[-1]))
    return not articles.isdisjoint(before[-3 if bare and " " not in verb else -1 :]) or not grammar().wishes.isdisjoint(
        before[-3:]
    )


def doers_of(cue: Cue, spans: Sequence[Span], text: str) -> list[CharacterId]:
    """In `Smiling, Ada waves`, both are hers."""
    leading = _LEADING.match(text)
    main = [span for span in spans if not leading or span.start >= leading.end()]
    if leading and cue.start < leading.end():
        return joined(main, text)
    before = [span for span in main if span.end <= cue.start]
    subjects = [span for span in before if span.pronoun or _NEW_SUBJECT.search(text[: span.start][-40:])]
    if not (before := [span for span in before if not subjects or span.start >= subjects[-1].start]):
        return []
    gap = text[before[-1].end : cue.start]
    if gap.startswith(("'s", "’s")) or (_NEW_CLAUSE.search(gap) and not re.fullmatch(r", (?:who )?(?:is )?", gap)):
        return joined(before, text)
    return joined(before[::-1], text)


def companions(cue: Cue, spans: Sequence[Span], text: str) -> list[CharacterId]:
    """Those with whom someone sits or walks."""
    first = next((at for at, span in enumerate(spans) if _ALONG.fullmatch(text, cue.end, span.start)), len(spans))
    return joined(spans[first:], text)


def objects_of(cue: Cue, spans: Sequence[Span], text: str, people: Sequence[Person]) -> list[CharacterId]:
    """Those whom the verb's object may mean, if that is a person."""
    if pronoun := _HIM_OR_HER.match(text, cue.end):
        return [person.id for person in people if fits(person, "man" if "him" in pronoun[0] else "woman")]
    named = (span for span in spans if not span.pronoun and not text.startswith(_OWNS, span.end))
    return [span.person for span in named if _ARTICLE.fullmatch(text, cue.end, span.start)]
