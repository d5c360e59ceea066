"""The one gesture that each person in a shot is frozen in."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.shots import Pose
from scenelab_assets.film.staging.contact.variants import variants
from scenelab_assets.film.words.cues import cues_in, named_in
from scenelab_assets.film.words.exact import NAMED, made_exact
from scenelab_assets.film.words.gestures import Gesture, gestures, gestures_of
from scenelab_assets.film.words.names.lexicon import role_of
from scenelab_assets.film.words.objects import object_of
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.reading.doers import ACTED_ON, Deed, deeds_among
from scenelab_assets.steps.shots.reading.passages import Person, Sentence, seen_in

_SUBJECT = re.compile(r"\w[이가] ")
_SIGHTS = frozenset(("sign", "screen"))
_BEFORE_A_CALL = ("reach", "show", "tap", "press", "inspect")
"""What is done to a phone on its way to the ear."""


class Act(NamedTuple):
    gesture: str = ""
    partner: CharacterId | None = None
    leads: bool = True
    """False for the partner's answer."""


class _Offer(NamedTuple):
    """A gesture that a line lets someone make."""

    doer: CharacterId
    name: str
    line: Sentence


def acts(
    lines: Sequence[Sentence], people: Mapping[CharacterId, Person], framed: Mapping[CharacterId, Pose]
) -> dict[CharacterId, Act]:
    """The most telling gesture is cast first, with its partner, and then the rest among those who are free."""
    cast: dict[CharacterId, Act] = {}
    for doer, name, line in _most_telling_first(lines, people, framed):
        if people[doer].is_animal and not (name := variants().beast.get(name, "")):
            continue
        gesture = gestures()[name]
        others = [person for person in framed if person != doer]
        partner = _partner(gesture, line, others, deeds_among(line, people))
        if doer in cast or not _can_be_made(name, framed[doer], partner):
            continue
        low = others and framed[doer] == "standing" and all(_is_low(people[each], framed[each]) for each in others)
        cast[doer] = Act(gesture.to_someone_low if low and gesture.to_someone_low else name, partner)
        if partner and gesture.answer is not None:
            answers = gesture.answer and not (gestures()[gesture.answer].afoot and framed[partner] != "standing")
            if answers or gesture.kind == "pair":
                cast.setdefault(partner, Act(gesture.answer if answers else "", doer, leads=False))
    return cast


def _most_telling_first(
    lines: Sequence[Sentence], people: Mapping[CharacterId, Person], framed: Mapping[CharacterId, Pose]
) -> list[_Offer]:
    """Every gesture that the lines offer. One in a later sentence ranks lower, since that is as often a remark on
    the first as a new deed."""
    callers = _callers(lines, people)
    offers = [it for it in _offered(lines, people, framed) if it.doer not in callers or it.name not in _BEFORE_A_CALL]
    places = {line: at for at, line in enumerate(dict.fromkeys(it.line.id for it in offers))}
    gazing = {it.doer for it in offers if it.name == "look_up"}
    offers = [it for it in offers if it.doer not in gazing or it.name != "examine"]
    return sorted(offers, key=lambda it: places[it.line.id] - _worth(it.name, framed[it.doer]))


def _can_be_made(name: str, pose: Pose, partner: CharacterId | None) -> bool:
    gesture = gestures()[name]
    if (gesture.kind == "pair" and not partner) or (gesture.cue == "rises" and pose != "standing"):
        return False
    if any(hand and hand.anchor == "seat" for hand in stance_of(name).arms):
        return pose == "sitting"
    if not gesture.afoot or pose not in ("sitting", "lying"):
        return True
    if pose == "lying":
        return bool(partner) and name in variants().maker.get(pose, {})
    return bool(partner or gesture.handles or gesture.from_a_seat)


def made_more_exact(line: Sentence, done: Sequence[Deed]) -> list[Deed]:
    """The more exact gestures, if any, that the rest of a sentence makes of its deeds."""
    named = [(person, NAMED) for person in line.seen[:1] if line.kind == "action"]
    return [
        (doer, name) for doer, cue in (*done, *named) if (name := made_exact(cue, line.text, len(line.seen))) != cue
    ]


def _is_low(person: Person, pose: Pose) -> bool:
    return pose in ("lying", "kneeling") or (person.is_animal and person.build not in ("horse", "bird"))


def _worth(name: str, pose: Pose) -> float:
    """How telling a gesture is. Reaching for a thing tells less than what is then done with it, and handing it over
    tells more."""
    if pose == "lying" and stance_of(name).rolled:
        # How someone lies is seen before anything that they do.
        return math.inf
    gesture = gestures()[name]
    return gesture.weight - 1.5 * gesture.leads_up + 1.5 * (gesture.kind == "hands" and gesture.answer is not None)


def _callers(lines: Sequence[Sentence], people: Mapping[CharacterId, Person]) -> set[CharacterId | None]:
    """Those whom the lines leave on the phone."""
    done = (deed for line in lines for deed in deeds_among(line, people))
    last = {doer: cue for doer, cue in done if cue in ("phones", "hangs_up")}
    return {doer for doer, cue in last.items() if cue == "phones"}


def _offered(
    lines: Sequence[Sentence], people: Mapping[CharacterId, Person], framed: Mapping[CharacterId, Pose]
) -> Iterator[_Offer]:
    for line in lines:
        done = deeds_among(line, people)
        if not line.seen and line.kind == "action":
            named = seen_in(lines)
            first = sorted(framed, key=lambda person: (person in named, not _has_a_trade(people[person])))[:1]
            done = [*done, *((person, cue) for person in first for cue in _of_nobody_named(line.text))]
        elif line.kind == "action":
            done = [*done, (line.seen[0], NAMED), *_of_a_crowd(line, people)]
        for person in sorted(framed, key=lambda person: person not in line.seen[:1]):
            cues = [made_exact(cue, line.text, len(line.seen)) for doer, cue in done if doer in (person, None)]
            names = (name for name in gestures_of(cues) if name in cues or not _is_a_manner_of_speaking(name, line))
            names = (name for name in names if line.props or not gestures()[name].needs_a_prop)
            yield from (_Offer(person, _as_posed(_as_made(name, line), framed[person]), line) for name in names)


def _has_a_trade(person: Person) -> bool:
    """Whether they are named by a job. Work with no subject goes to the nurse or the mechanic before the family."""
    role = role_of(person.name)
    return bool(role and role[1] == "adult")


def _of_a_crowd(line: Sentence, people: Mapping[CharacterId, Person]) -> list[Deed]:
    """Eating and drinking, given to the crowd if it is all that the line names."""
    crowds = [person for person in line.seen if person in people and people[person].is_crowd]
    cues = line.cues if len(crowds) == len(line.seen) == 1 else ()
    return [(crowds[0], cue) for cue in cues if cue in ("drink", "eat", "raise_glass")]


def _of_nobody_named(text: str) -> list[str]:
    """The cues of a line that names nobody, which go to whomever the shot is of: those of a word or two such as
    `비틀비틀.`, and Korean handiwork with no subject."""
    if text.count(" ") < 2:
        return named_in([text])
    handiwork = (cue for cue in cues_in(text) if stance_of(cue.name).solo and stance_of(cue.name).at)
    return [cue.name for cue in handiwork if not (cue.is_english(text) or _SUBJECT.search(text, 0, cue.start))]


def _as_posed(name: str, pose: Pose) -> str:
    """The form that a gesture takes for someone who sits, kneels or lies."""
    gesture = gestures()[name]
    forms = {"sitting": gesture.from_a_seat, "kneeling": gesture.from_the_knees, "lying": gesture.from_the_floor}
    return forms.get(pose) or name


def _is_a_manner_of_speaking(usual: str, line: Sentence) -> bool:
    """Whether the verb is figurative: `gives a smile` hands nothing over, and `(cutting in)` cuts nothing."""
    return not line.props and (usual == "offer" or (usual == "work" and (line.spoken or _works_on_nothing(line.text))))


def _works_on_nothing(text: str) -> bool:
    verbs = [cue for cue in cues_in(text) if cue.name == "works"]
    return text.isascii() and all(" " not in text[v.start : v.end] and object_of(text, v) == "unsaid" for v in verbs)


def _as_made(name: str, line: Sentence) -> str:
    """The gesture, or its form for a sign or a screen, which is read where it stands."""
    if not (otherwise := gestures()[name].to_a_sight) or line.props:
        return name
    return name if _SIGHTS.isdisjoint(line.cues) else otherwise


def _partner(
    gesture: Gesture, line: Sentence, others: Sequence[CharacterId], done: Sequence[Deed]
) -> CharacterId | None:
    """To whom a gesture is made. Someone who only stands by is not pushed, but a kiss or a blow needs whoever is
    there.

    Two people who make the same gesture turn on each other only if there is nobody else.
    """
    likely = [person for person, cue in done if cue == ACTED_ON]
    if gesture.answer != "recoil" or gesture.takes_two or (gesture.cue and not line.props):
        likely += line.seen
    if line.spoken or gesture.takes_two or gesture.cue == "gives":
        likely += others
    fellows = {person for person, cue in done if gestures().get(cue) is gesture and not gesture.answer}
    likely.sort(key=fellows.__contains__)
    return next((person for person in likely if person in others and gesture.answer is not None), None)
