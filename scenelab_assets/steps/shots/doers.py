"""Whom each cue of a sentence is said of. When the doer is a thing, or the deed is only intended, it is nobody."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scenelab_assets.film import names
from scenelab_assets.film.cues import Cue, cues_in
from scenelab_assets.film.shots import Pose
from scenelab_assets.film.terms import WORD, determiners, grammar, is_adnominal, pronouns_in
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.passages import Person, Sentence

Deed = tuple[CharacterId | None, str]
"""A cue and its doer. None is everyone there."""

POSTURES: dict[str, Pose] = {
    "sits": "sitting", "lies": "lying", "falls": "lying", "seated": "sitting", "steers": "sitting", "lying": "lying",
    "kneels": "kneeling", "asleep": "lying", "stands": "standing",
    "rises": "standing", "walks": "standing", "runs": "standing", "enters": "standing", "exits": "standing",
}  # fmt: skip
_TOGETHER = {"follows": "walks", "chases": "runs"}
_BODILY = {*POSTURES, *_TOGETHER, "wakes", "works", "points", "throws", "fights"}
_AT_REST = ("sits", "seated", "lies", "lying", "falls", "kneels", "stands")
_SAME_PHRASE, _NEAR = 16, 120
_JOINED = re.compile(r"\s*(?:,|,? ?and|&|와|과|랑|이랑)\s*")
_ALONG = re.compile(r" (?:\w+ )?(?:with|across from|opposite|alongside) ")
_NEW_CLAUSE = re.compile(r"\b(?:and|then|but|before|while)\b|[,;]")
_NEW_SUBJECT = re.compile(r"\b(?:but|while|as|when|until) $")
_CLAUSE_ENDS = re.compile(r"\b(?:and|but|as|while|when|until|because)\b|[,;:.!?…—]|--")
_KOREAN_SUBJECT = re.compile(r"(?:이|가|은|는|도|이가|이는)(?!\w)|\s*[,.]")
_FEW_WORDS = re.compile(r" +(\w+(?: \w+){0,2})")
_KOREAN_VERB_GOES_ON = re.compile(r"\w*(?: (?:있|가|오|버리|보이)[는던]| 버린)?")


class _Span(NamedTuple):
    start: int
    end: int
    person: CharacterId
    pronoun: bool = False


def deeds(sentence: Sentence, people: Mapping[CharacterId, Person]) -> Iterator[Deed]:
    if sentence.kind in ("dialogue", "transition") or sentence.voice or not (cues := cues_in(sentence.text)):
        return
    if sentence.spoken or not sentence.seen:
        everyone: Sequence[CharacterId | None] = sentence.seen or [None] * (cues[0].name == "everyone")
        yield from ((doer, cue.name) for cue in cues for doer in everyone)
        return
    text = sentence.text.lower()
    spans = _spans(text, [people[person] for person in sentence.seen])
    placed = next((cue for cue in cues if cue.name in _AT_REST), None)
    for cue in cues:
        english = text[cue.start].isascii()
        # `sits up in bed` and `lies on the sofa` are each one posture.
        if english and placed and cue.name in ("seated", "lying") and 0 <= cue.start - placed.end < _SAME_PHRASE:
            continue
        if cue.name in _BODILY and (_english_thing if english else _korean_thing)(cue, spans, text):
            continue
        if cue.name in _TOGETHER:
            yield from ((person, _TOGETHER[cue.name]) for person in sentence.seen[: 2 if english else None])
        doers = (_english_doers if english else _korean_doers)(cue, spans, text)
        along = [span.person for span in spans if cue.name in POSTURES and _ALONG.fullmatch(text, cue.end, span.start)]
        for doer in (*(doers or (sentence.seen[:1] if spans else sentence.seen)), *along):
            yield doer, cue.name


def _spans(text: str, people: Sequence[Person]) -> list[_Span]:
    spans = [_Span(*span, person.id) for person in people if (span := _span_of(person.name, text))]
    for at, pronoun in pronouns_in(text)[:4]:
        sex = {"he": "man", "she": "woman"}.get(pronoun)
        fitting = (each for each in people if sex and each.build != "crowd" and names.sex_of(each.build) in (sex, None))
        spans += [_Span(at, at + len(pronoun), each.id, True) for each in fitting if text[at].isascii()][:1]
    return sorted(spans)


def _span_of(name: str, text: str) -> tuple[int, int] | None:
    name = name.lower()
    words = [word for word in reversed(name.split()) if word not in determiners()]
    for form in (name, *words, *([] if name.isascii() or len(name) < 3 else [name[1:], name[-3:]])):
        if (start := text.find(form)) >= 0:
            return start, start + len(form)
    return None


def _english_thing(cue: Cue, spans: Sequence[_Span], text: str) -> bool:
    """As in `A tear runs down her face`, `We rush in on Ada` and `Ada is ready to leave`."""
    known, reach = grammar(), max(0, cue.start - _NEAR)
    start = max((each.end() for each in _CLAUSE_ENDS.finditer(text, reach, cue.start)), default=reach)
    words = [word for word in WORD.findall(text, start, cue.start) if not word.endswith("ly")]
    if not words:
        return False
    if words[-1] in known.intentions and cue.name in POSTURES:
        return known.beginnings.isdisjoint(words[-2:-1])
    if words[-1] in known.impersonal:
        return True
    owners = ("'s ", "’s ")
    if any(start <= span.start < cue.start and not text.startswith(owners, span.end, cue.start - 1) for span in spans):
        return False
    if any(word in ("they", "who", "body") or names.role_of(word) for word in words):
        return False
    return words[0] in known.impersonal or not determiners().isdisjoint(words)


def _korean_thing(cue: Cue, spans: Sequence[_Span], text: str) -> bool:
    """As in `달리는 자동차` and `버스가 떠난다`."""
    if noun := _described(cue, text):
        person = any(noun.start <= span.start < noun.stop for span in spans)
        return not person and not text.startswith(grammar().bound_nouns, noun.start)
    reach = max(0, cue.start - _NEAR)
    for word in list(WORD.finditer(text, reach, cue.start))[:-4:-1]:
        if any(word.start() <= span.start < word.end() for span in spans) or word[0][-1] in "자고며면서데":
            break
        if len(word[0]) > 1 and word[0][-1] in "이가" and not word[0].endswith(grammar().false_subjects):
            return True
    return bool(spans) and all(text.startswith("의 ", span.end) for span in spans)


def _described(cue: Cue, text: str) -> range | None:
    """The few words that a Korean verb describes, if it is one that describes a noun."""
    verb = _KOREAN_VERB_GOES_ON.match(text, cue.end)
    end = verb.end() if verb else cue.end
    describes = is_adnominal(text[cue.start : end]) and not text.endswith(("고는", "서는", "다가는"), 0, end)
    noun = _FEW_WORDS.match(text, end) if describes else None
    return range(*noun.span(1)) if noun else None


def _english_doers(cue: Cue, spans: Sequence[_Span], text: str) -> list[CharacterId]:
    before = [span for span in spans if span.end <= cue.start]
    subjects = (at for at, span in enumerate(before) if span.pronoun or _NEW_SUBJECT.search(text[: span.start][-8:]))
    if not (before := before[max(subjects, default=0) :]):
        return []
    gap = text[before[-1].end : cue.start]
    if gap.startswith(("'s", "’s")) or (_NEW_CLAUSE.search(gap) and not re.fullmatch(r", (?:who )?(?:is )?", gap)):
        return _joined(before, text)
    return _joined(before[::-1], text)


def _korean_doers(cue: Cue, spans: Sequence[_Span], text: str) -> list[CharacterId]:
    if (noun := _described(cue, text)) and any(span.start in noun for span in spans):
        return _joined([span for span in spans if span.start >= noun.start], text)
    before = [span for span in spans if span.end <= cue.start]
    while before and not _KOREAN_SUBJECT.match(text, before[-1].end):
        before.pop()
    return _joined(before[::-1], text)


def _joined(spans: Sequence[_Span], text: str) -> list[CharacterId]:
    """The first of these names, and those that `and` joins to it."""
    group = list(spans[:1])
    for span in spans[1:]:
        left, right = sorted((group[-1], span))
        if not _JOINED.fullmatch(text, left.end, right.start):
            break
        group.append(span)
    return [span.person for span in group]
