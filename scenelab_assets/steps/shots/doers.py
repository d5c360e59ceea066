"""Whom each cue of a sentence is said of. When the doer is a thing, or the deed is only intended, it is nobody."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.shots import Pose
from scenelab_assets.film.words.cues import cues_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.clauses import english, korean
from scenelab_assets.steps.shots.clauses.spans import spans_in
from scenelab_assets.steps.shots.passages import Person, Sentence

Deed = tuple[CharacterId | None, str]
"""A cue and its doer. None is everyone there."""

POSTURES: dict[str, Pose] = {
    "sits": "sitting", "lies": "lying", "falls": "lying", "seated": "sitting", "steers": "sitting", "lying": "lying",
    "kneels": "kneeling", "asleep": "lying", "stands": "standing",
    "rises": "standing", "walks": "standing", "runs": "standing", "enters": "standing", "exits": "standing",
}  # fmt: skip
ACTED_ON = "acted_on"
"""Given to whoever is the object of a gesture."""
_TOGETHER = {"follows": "walks", "chases": "runs"}
_BODILY = {*POSTURES, *_TOGETHER, "wakes", "works", "points", "throws", "fights", "touches", "talks", "gives"}
_AT_REST = ("sits", "seated", "lies", "lying", "falls", "kneels", "stands")
_SAME_PHRASE = 16


def deeds(sentence: Sentence, people: Mapping[CharacterId, Person]) -> Sequence[Deed]:
    if sentence.kind in ("dialogue", "transition") or sentence.voice or not (cues := cues_in(sentence.text)):
        return ()
    if sentence.spoken or not sentence.seen:
        everyone: Sequence[CharacterId | None] = sentence.seen or [None] * any(cue.name == "everyone" for cue in cues)
        return [(doer, cue.name) for cue in cues for doer in everyone]
    return _parsed(sentence.text, tuple(people[person] for person in sentence.seen), bool(sentence.props))


@lru_cache(maxsize=1 << 14)
def _parsed(text: str, seen: tuple[Person, ...], with_a_prop: bool) -> tuple[Deed, ...]:
    return tuple(_deeds_in(text.lower(), seen, with_a_prop and not features_in(text)))


def _deeds_in(text: str, seen: Sequence[Person], with_a_prop: bool) -> Iterator[Deed]:
    cues, spans, everyone = cues_in(text), spans_in(text, seen), [person.id for person in seen]
    unnamed = [person for person in everyone if all(span.person != person for span in spans)]
    placed = next((cue for cue in cues if cue.name in _AT_REST), None)
    for cue in cues:
        grammar, gesture = english if text[cue.start].isascii() else korean, gestures().get(cue.name)
        gestured = any(each.start == cue.start and each.name in gestures() for each in cues)
        bodily = gestured or cue.name in _BODILY
        # `sits up in bed` and `lies on the sofa` are each one posture.
        twice = placed and cue.name in ("seated", "lying") and 0 <= cue.start - placed.end < _SAME_PHRASE
        if twice and grammar is english:
            continue
        if bodily and grammar.is_nobodys(cue, spans, text, posture=cue.name in POSTURES, gesture=gestured):
            continue
        if cue.name in _TOGETHER:
            yield from ((person, _TOGETHER[cue.name]) for person in everyone[: 2 if grammar is english else None])
        unsaid = unnamed[: 1 if spans else None] or ([] if bodily and grammar is korean else everyone[:1])
        doers = grammar.doers_of(cue, spans, text) or (everyone[:1] if spans and grammar is english else unsaid)
        name, objects = cue.name, grammar.objects_of(cue, spans, text, seen) if gesture else []
        if gesture and (objects := [person for person in objects if person not in doers]):
            name = gesture.to_someone or name
        elif gesture and with_a_prop:
            name = gesture.to_a_prop or name
        along = grammar.companions(cue, spans, text) if cue.name in POSTURES else []
        yield from ((doer, name) for doer in (*doers, *along))
        yield from ((person, ACTED_ON) for person in objects[:1])
