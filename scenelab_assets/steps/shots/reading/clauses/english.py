"""Subjects and objects in English."""

import re
from collections.abc import Sequence
from typing import get_args

from scenelab_assets.film.shots import Expression
from scenelab_assets.film.words import names
from scenelab_assets.film.words.cues import ActionCue
from scenelab_assets.film.words.grammar import determiners, grammar
from scenelab_assets.film.words.terms import WORD
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.reading.clauses.spans import APOSTROPHE_S, ENGLISH_OWNS, Span, fits, joined
from scenelab_assets.steps.shots.reading.passages import Person

_NEAR = 120
_NEW_CLAUSE = re.compile(r"\b(?:and|then|but|before|while)\b|[,;]")
_NEW_SUBJECT = re.compile(r"\b(?:but|while|as|when|until) (?:(?:his|her|the|an?) (?:\w+ ){0,2})?$")
_CLAUSE_ENDS = re.compile(r"\b(?:and|but|as|while|when|where|until|because)\b|[,;:.!?…—]|--")
_LEADING = re.compile(r"\W*(?:\w+ly |still |while )?\w+ing\b[^,]*, ")
_ALONG = re.compile(
    r" (?:[\w ]{0,40},? )?(?:with|across from|opposite|alongside|beside|next to) (?:(?:his|her|the) (?:\w+ ){0,2})?"
)
_HIM_OR_HER = re.compile(
    r" (?:at )?(?:him\b|her(?: (?:in|up|to|out|into|close|closer|back|down|away|off|across|with)\b|\W*$))"
)
_PEOPLE = ("they", "who", "body", "everyone", "everybody")
_A_THING_ACTS = re.compile(r"\W*(?:then |suddenly,? )?(?:one of )?(?:the|an?) (?:[\w-]+ ){1,3}?\w+s ")
_OWN_CLAUSE = re.compile(r"(?:[,;]|\b(?:and|but|as|while|when)) $")
_SUPPOSED = re.compile(r"\bas (?:if|though) [\w'’ ]*$")
_SOMEONE_THERE = re.compile(r"\bwhere (?:his|her|the|an?) \w+ (?:is |are )?$")
_PARTICIPLE = re.compile(r"\w+ing\b")
_ASKED_FOR = re.compile(r"\b(?:for|tells|asks|orders|wants|begs|urges|invites) (?:the |his |her )?\w+(?: \w+)? to $")
_ARTICLE = re.compile(r" (?:at )?(?:the |his |her |an? )?")
_ITS_OBJECT = re.compile(r" (?:the|his|her|their|an?|various|several|some) ((?:[\w-]+ ?){1,3})")
_PLACED = re.compile(r" (?:in|at|out) [\w ]{1,14}, ")
_WITH = re.compile(r" with (?:the |his |her |an? )?")
_FEELINGS = frozenset(get_args(Expression))


def is_nobodys(cue: ActionCue, spans: Sequence[Span], text: str, *, posture: bool, gesture: bool) -> bool:
    """Whether no person does the verb, as in `A tear runs down her face`, `We rush in on Ada` and `Ada is ready to
    leave`."""
    known, reach = grammar(), max(0, cue.start - _NEAR)
    if gesture and text.startswith("from ", cue.start):
        # The vocabulary has it with its preposition: `an inch from kissing him`.
        return False
    if text.startswith("if ") or _SUPPOSED.search(text, reach, cue.start):
        return True
    if (gesture and _follows_an_article(cue, text)) or _ASKED_FOR.search(text, reach, cue.start):
        return True
    if (there := _SOMEONE_THERE.search(text, reach, cue.start)) and all(s.end <= there.start() for s in spans):
        return True
    if (leading := _LEADING.match(text)) and cue.start < leading.end():
        return not known.impersonal.isdisjoint(WORD.findall(text, leading.end())[:1])
    start = max((each.end() for each in _CLAUSE_ENDS.finditer(text, reach, cue.start)), default=reach)
    words = [word for word in WORD.findall(text, start, cue.start) if not word.endswith("ly")]
    if not words:
        return _goes_on_from_a_thing(spans, text, start)
    if words[-1] in ("his", "their") and posture and text.startswith("head ", cue.start):
        return True
    if gesture and _is_no_deed(text[cue.start : cue.end], words):
        return True
    if words[-1] in known.intentions and posture:
        return known.beginnings.isdisjoint(words[-2:-1])
    if words[-1] in known.impersonal or _is_of_what_is_revealed(cue, spans, text, words):
        return True
    if any(
        start <= span.start < cue.start and not text.startswith(ENGLISH_OWNS, span.end, cue.start - 1) for span in spans
    ):
        return False
    if words[-2:] in (["his", "head"], ["her", "head"]) and text.startswith("lies", cue.start):
        return False
    if any(word in _PEOPLE or names.role_of(word) for word in words):
        return False
    return words[0] in known.impersonal or not determiners().isdisjoint(words)


def _is_of_what_is_revealed(cue: ActionCue, spans: Sequence[Span], text: str, before: Sequence[str]) -> bool:
    """Whether the doer is a thing that comes into sight: `Ada lifts her sleeve to reveal a tick clinging on`."""
    seeing = grammar().perceiving if _PARTICIPLE.match(text, cue.start) else ()
    verb = next((word for word in before[:-1] if word in grammar().revealing or word in seeing), None)
    at = text.rfind(verb, 0, cue.start) if verb else cue.start
    return bool(verb) and not any(at < span.start < cue.start for span in spans)


def describes_strangers(cue: ActionCue, spans: Sequence[Span], text: str) -> bool:
    """Whether a feeling belongs to none of the sentence's people, as in `a sea of excited soldiers`."""
    if cue.name not in _FEELINGS or not text.endswith((" of ", " the "), 0, cue.start):
        return False
    noun = WORD.match(text, cue.end + 1) if text.startswith(" ", cue.end) else None
    plural = noun and any(hit.plural or names.roles()[hit.key] == "crowd" for hit in names.roles_in(noun[0]))
    return bool(plural) and not any(span.start == cue.end + 1 for span in spans)


def _follows_an_article(cue: ActionCue, text: str) -> bool:
    """Whether the verb is really a noun, as in `around a bend` and `a pair of socks`."""
    verb = text[cue.start : cue.end]
    return text.endswith((" a ", " of "), 0, cue.start) and " " not in verb and not verb.endswith("ing")


def _goes_on_from_a_thing(spans: Sequence[Span], text: str, start: int) -> bool:
    """Whether a clause has the thing that opened the sentence for its subject: `The bullet hits Ada, spinning her`."""
    opening = _A_THING_ACTS.match(text, 0, start)
    if not opening or any(span.start < opening.end() for span in spans):
        return False
    if any(word in _PEOPLE or word in grammar().body or names.role_of(word) for word in WORD.findall(opening[0])):
        return False
    return not any(_OWN_CLAUSE.search(text, max(0, span.start - 12), span.start) for span in spans if span.end <= start)


def _two_words_before(cue: ActionCue, text: str) -> list[str]:
    return WORD.findall(text, max(0, cue.start - 24), cue.start)[-2:]


def is_only_threatened(cue: ActionCue, text: str) -> bool:
    words = _two_words_before(cue, text)
    return words[1:] == ["to"] and words[0] in grammar().on_the_brink


def is_only_wished(cue: ActionCue, text: str) -> bool:
    words = _two_words_before(cue, text)
    return not grammar().wishes.isdisjoint(words) or not grammar().attempts.isdisjoint(words)


def is_suffered(cue: ActionCue, spans: Sequence[Span], text: str) -> bool:
    """Never, since the vocabulary has English passives as phrases of their own."""
    return False


def _is_no_deed(verb: str, before: Sequence[str]) -> bool:
    """Whether it is a noun, as in `a second slice`; or is only wished or supposed; or is over: `sore from digging`."""
    if before[-1] == "from" and _PARTICIPLE.match(verb):
        return True
    articles = determiners() - {"her", "s"}
    bare = not (verb.partition(" ")[0].endswith(("s", "ing")) or before[-1] == "to" or names.role_of(before[-1]))
    is_a_noun = not articles.isdisjoint(before[-3 if bare and " " not in verb else -1 :])
    return is_a_noun or not grammar().wishes.isdisjoint(before[-3:])


def doers_of(cue: ActionCue, spans: Sequence[Span], text: str) -> list[CharacterId]:
    """The verb's subjects. In `Smiling, Ada waves`, both verbs are hers."""
    leading = _LEADING.match(text)
    main = [span for span in spans if not leading or span.start >= leading.end()]
    if leading and cue.start < leading.end():
        return joined(main, text)
    if owners := [span.person for span in spans if text[span.end : cue.start] in ENGLISH_OWNS]:
        return owners
    before = [span for span in main if span.end <= cue.start]
    subjects = [span for span in before if span.pronoun or _NEW_SUBJECT.search(text[: span.start][-40:])]
    if not (before := [span for span in before if not subjects or span.start >= subjects[-1].start]):
        return []
    gap = text[before[-1].end : cue.start]
    if _PLACED.fullmatch(gap) and text.endswith(", ", 0, before[-1].start) and _PARTICIPLE.match(text, cue.start):
        # In `They walk on, Bo at the back, limping` it is he who limps.
        return [before[-1].person]
    # In `Ada runs into Bo, pushing him over` it is she who pushes.
    onward = gap.endswith(", ") and _PARTICIPLE.match(text, cue.start)
    manner = cue.name in _FEELINGS and (gap == " with " or (gap == " " and text.startswith("in ", cue.start)))
    new_clause = _NEW_CLAUSE.search(gap) and not re.fullmatch(r", (?:who )?(?:is )?", gap)
    of_the_first = onward or manner or new_clause or gap.startswith(APOSTROPHE_S)
    return joined(before if of_the_first else before[::-1], text)


def companions(cue: ActionCue, spans: Sequence[Span], text: str) -> list[CharacterId]:
    """Those with whom someone sits or walks."""
    for at, span in enumerate(spans):
        between = text[cue.end : span.start]
        if _ALONG.fullmatch(between) or between.strip(", ") in grammar().including:
            return joined(spans[at:], text)
    return []


def thing_acted_on(cue: ActionCue, text: str) -> range | None:
    """Where the verb's object is: the few words after an article. The `her` of `hugs her tight` is no article."""
    found = None if " " in text[cue.start : cue.end] else _ITS_OBJECT.match(text, cue.end)
    if not found or (text.startswith(" her ", cue.end) and not any(map(_is_a_noun, WORD.findall(found[1])[:1]))):
        return None
    return range(*found.span(1))


def _is_a_noun(word: str) -> bool:
    return not (word.endswith("ly") or word in grammar().function_words or word in grammar().adverbs)


def objects_of(cue: ActionCue, spans: Sequence[Span], text: str, people: Sequence[Person]) -> list[CharacterId]:
    """Those whom the verb's object may mean, if that is a person."""
    if pronoun := _HIM_OR_HER.match(text, cue.end):
        return [person.id for person in people if fits(person, "man" if "him" in pronoun[0] else "woman")]
    named = (span for span in spans if not span.pronoun and not text.startswith(ENGLISH_OWNS, span.end))
    link = _WITH if text.endswith(" hands", 0, cue.end) and text.startswith(" with ", cue.end) else _ARTICLE
    return [span.person for span in named if link.fullmatch(text, cue.end, span.start)]
