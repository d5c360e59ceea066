"""Whom a deed is done to or with, where only the sentences before and after it tell."""

from collections.abc import Iterator, Mapping, Sequence

from scenelab_assets.film.entities import ANIMAL_BUILDS
from scenelab_assets.film.words import names
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.gestures import Gesture, gestures, gestures_of
from scenelab_assets.film.words.grammar import pronouns_in
from scenelab_assets.steps.entities.reading.passage import Candidate, Excerpt, Involved

_AHEAD = 6
"""Sentences, within which someone's next word or deed is their answer."""
_BEHIND = 3
"""Sentences, within which someone was last seen or heard."""


def with_counterparts(passage: Excerpt, involved: Sequence[Involved]) -> Iterator[Involved]:
    people, by_line = {each.id: each for each in passage.people}, {each.line: each.people for each in involved}
    sentences = [each for each in passage.sentences if not each.unseen]
    leads = [(each.speaker,) if each.speaker else by_line.get(each.line or "", ()) for each in sentences]
    met: set[str] = set()
    for at, sentence in enumerate(sentences):
        found = by_line.get(sentence.line or "", ())
        if at and found and not sentence.speaker and (made := gestures_of(named_in([sentence.text]))):
            following = (who for each in leads[at + 1 : at + 1 + _AHEAD] for who in each[:1] if who in met)
            coming = [who for who in following if people[who].is_one_person]
            gesture = gestures()[made[0]]
            if speaker := sentences[at - 1].speaker:
                found = _after_a_speech(sentence.text, gesture, found, speaker, coming)
            else:
                found = _after_an_animal(gesture, found, leads[at - 1], people)
            if len(found) == 1 and _is_given_away(sentence.text, made):
                found = _with_the_next(found, coming)
        if found and not sentence.speaker and _is_with_the_last(sentence.text):
            earlier = (who for each in reversed(leads[max(0, at - _BEHIND) : at]) for who in each)
            last = [who for who in earlier if who not in found and people[who].is_one_person][:1]
            found = (found[0], *last, *found[1:])
        met.update(leads[at], found)
        if found and sentence.line:
            yield Involved(line=sentence.line, people=found)


def _with_the_next(found: tuple[str, ...], coming: list[str]) -> tuple[str, ...]:
    return (*found, *[who for who in coming if who not in found][:1])


def _after_a_speech(
    text: str, made: Gesture, found: tuple[str, ...], speaker: str, coming: list[str]
) -> tuple[str, ...]:
    """A hug, a handshake or a blow is with whoever is heard of next."""
    if made.kind == "pair" and pronouns_in(text)[:1] == [(0, "they")] and len(found) == 2:
        return (speaker, coming[0]) if coming[:1] not in ([], [speaker]) else found
    # Korean leaves out whom it is done to.
    if len(found) == 1 and not text.isascii() and made.takes_two:
        return _with_the_next(found, coming)
    return found


def _is_given_away(text: str, made: Sequence[str]) -> bool:
    """Korean leaves out who is handed something, and English does in a few phrases."""
    if text.isascii():
        return "with_the_next" in names.signs().meanings(text)
    return any(gestures()[each].cue == "gives" for each in made)


def _is_with_the_last(text: str) -> bool:
    """`Ada looks over`, and not `Ada looks over the map`."""
    return any(
        meaning == "with_the_last" and (hit.korean or not hit.after) for meaning, hit in names.signs().find(text)
    )


def _after_an_animal(
    made: Gesture, found: tuple[str, ...], before: tuple[str, ...], people: Mapping[str, Candidate]
) -> tuple[str, ...]:
    """A kick or a pat is for the animal that has just come."""
    alone = len(before) == len(found) == 1 and people[before[0]].build in ANIMAL_BUILDS
    meant_for_it = alone and (made.afoot or made.answer is not None) and people[found[0]].is_one_person
    return (*found, *before) if meant_for_it else found
