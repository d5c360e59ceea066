"""Whom each cue of a sentence is said of. When the doer is a thing, or the deed is only intended, it is nobody."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.shots import Pose
from scenelab_assets.film.words.cues import ActionCue, cues_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import states
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.reading.clauses import english, korean
from scenelab_assets.steps.shots.reading.clauses.causatives import causatives_in
from scenelab_assets.steps.shots.reading.clauses.context import in_context
from scenelab_assets.steps.shots.reading.clauses.objects import done_to_things, the_speakers
from scenelab_assets.steps.shots.reading.clauses.passives import passives_in
from scenelab_assets.steps.shots.reading.clauses.spans import PRONOUN_SEXES, fits, spans_in
from scenelab_assets.steps.shots.reading.passages import Person, Sentence

Deed = tuple[CharacterId | None, str]
"""A cue and its doer. None is everyone there."""

POSTURES: dict[str, Pose] = {
    "sits": "sitting", "lies": "lying", "falls": "lying", "seated": "sitting", "steers": "sitting", "lying": "lying",
    "kneels": "kneeling", "asleep": "lying", "stands": "standing",
    "rises": "standing", "walks": "standing", "runs": "standing", "enters": "standing", "exits": "standing",
}  # fmt: skip
ON_FOOT = ("walks", "runs", "enters", "exits")
TRAVEL = frozenset((*ON_FOOT, "drives", "follows", "chases"))
ACTED_ON = "acted_on"
"""Given to whoever is the object of a gesture."""
_TOGETHER = {"follows": "walks", "chases": "runs"}
_BODILY = {*POSTURES, *_TOGETHER, "wakes", "works", "points", "throws", "fights", "touches", "talks", "gives"}
_AT_REST = ("sits", "seated", "lies", "lying", "falls", "kneels", "stands")
_MUTUAL = ("kiss", "embrace", "handshake")
_SAME_PHRASE = 16
"""Letters between two cues."""
_WAS_ASLEEP = re.compile(r"\w{0,3}? ?있?던 \w+[,이가] ?\w")
"""Sleep that is over, as in `졸고 있던 민수, 시계를 본다`."""
_ALL_OTHERS = re.compile(r"\bevery(?:one|body)(?: else)?(?:['’]s| is)? $")
_A_FACE = re.compile(r"\b(\w{2,}?)의? (?:표정|얼굴)\W*$")


def deeds(sentence: Sentence, people: Mapping[CharacterId, Person]) -> Sequence[Deed]:
    """Each cue of a sentence with its doer. `people` must hold everyone whom the sentence shows."""
    if sentence.kind in ("dialogue", "transition") or sentence.voice:
        return ()
    if sentence.spoken or not sentence.seen:
        text = sentence.text.lower()
        cues = [cue for cue in in_context(cues_in(text), text) if not _is_the_cameras(cue, text)]
        if sentence.spoken and cues and not (text.isascii() or _A_FACE.search(text)):
            cues = the_speakers(cues, text, [each for each in people.values() if each.id not in sentence.seen])
        everyone: Sequence[CharacterId | None] = sentence.seen or ([None] if any(map(_is_everyones, cues)) else [])
        everyone = _meant_by(sentence, people) if sentence.spoken else _at_odds(cues, people) or everyone
        return [(doer, cue.name) for cue in cues for doer in everyone]
    return _parsed(sentence.text, tuple(people[person] for person in sentence.seen), bool(sentence.props))


def deeds_among(sentence: Sentence, people: Mapping[CharacterId, Person]) -> Sequence[Deed]:
    """Its deeds, or none if it shows someone who is not among the people."""
    return deeds(sentence, people) if sentence.shows_only(people) else ()


def _is_everyones(cue: ActionCue) -> bool:
    """Whether a cue makes a sentence that names nobody one about everyone: `They laugh`, `A kiss goodbye`."""
    return cue.name == "everyone" or (cue.name in _MUTUAL and cue.start <= len("the "))


def _is_the_cameras(cue: ActionCue, text: str) -> bool:
    return cue.name in POSTURES and text[: cue.start].lower().endswith("we ")


def _at_odds(cues: Sequence[ActionCue], people: Mapping[CharacterId, Person]) -> list[CharacterId]:
    """The two people who have `An argument`, and not the crowd round them."""
    two = [person.id for person in people.values() if not person.is_crowd]
    return two if len(two) == 2 and {"everyone", "explain"} <= {cue.name for cue in cues} else []


def _meant_by(aside: Sentence, people: Mapping[CharacterId, Person]) -> Sequence[CharacterId]:
    """Whom a parenthetical is about: the speaker, unless it is `(she trembles)` and he is a man, or `(놀라는 민수
    표정)`."""
    if not aside.text.isascii() and (face := _A_FACE.search(aside.text)):
        return [person.id for person in people.values() if person.name.endswith(face[1])][:1] or aside.seen
    sex = PRONOUN_SEXES.get(aside.text.lstrip("(").lower().partition(" ")[0])
    if not sex or all(fits(people[person], sex) for person in aside.seen):
        return aside.seen
    fitting = [person.id for person in people.values() if fits(person, sex)]
    return fitting if len(fitting) == 1 else ()


@lru_cache(maxsize=1 << 14)
def _parsed(text: str, seen: tuple[Person, ...], with_a_prop: bool) -> tuple[Deed, ...]:
    return tuple(_Action(text.lower(), seen, with_a_prop and not features_in(text)).deeds())


class _Action:
    """A sentence of action that names someone, in lower case."""

    def __init__(self, text: str, seen: Sequence[Person], with_a_prop: bool) -> None:
        self._text, self._seen, self._with_a_prop = text, seen, with_a_prop
        self._spans, self._everyone = spans_in(text, seen), [person.id for person in seen]
        self._cues = done_to_things(in_context(cues_in(text), text), self._spans, text)
        self._partners: dict[tuple[CharacterId, ...], CharacterId] = {}

    def deeds(self) -> Iterator[Deed]:
        text, spans, cues = self._text, self._spans, self._cues
        caused = [*causatives_in(text, spans, self._seen), *passives_in(text, spans)]
        for cue in cues:
            accounted_for = any(cue.start in each.verb for each in caused) or self._is_said_twice(cue)
            if not (accounted_for or english.describes_strangers(cue, spans, text)):
                yield from self._deeds_of(cue)
        crowds = [person.id for person in self._seen[1:] if person.is_crowd]
        if crowds and any(cue.name == "clap" and cue not in cues for cue in cues_in(text)):
            # What someone does `to applause` has the house clapping.
            yield crowds[-1], "clap"
        for each in caused:
            yield from ((each.doer, cue) for cue in each.does if each.doer)
            yield from ((each.object, cue) for cue in (*each.undergoes, ACTED_ON) if each.object)

    def _deeds_of(self, cue: ActionCue) -> Iterator[Deed]:
        text, spans, everyone = self._text, self._spans, self._everyone
        grammar = english if cue.is_english(text) else korean
        gestured, posture, of_all = bool(self._gesture_at(cue)), cue.name in POSTURES, self._is_said_of_all(cue)
        bodily = gestured or cue.name in _BODILY
        if bodily and not of_all and grammar.is_nobodys(cue, spans, text, posture=posture, gesture=gestured):
            return
        # Nobody flees from a chase that is only intended.
        intended = cue.name in _TOGETHER and grammar.is_only_threatened(cue, text)
        if cue.name in _TOGETHER and not intended:
            yield from ((person, _TOGETHER[cue.name]) for person in everyone[: 2 if grammar is english else None])
        doers = everyone if of_all else grammar.doers_of(cue, spans, text) or self._unsaid(cue, bodily)
        if spans and grammar is english and _ALL_OTHERS.search(text, max(0, cue.start - 24), cue.start):
            doers = [person.id for person in self._seen if person.is_crowd]
        gesture = gestures().get(cue.name)
        if instead := self._instead(cue, doers):
            yield from instead if gesture else ()
            return
        name, objects = self._with_its_objects(cue, _TOGETHER[cue.name] if intended else cue.name, doers)
        paired = gesture and gesture.kind == "pair" and objects
        if paired and self._partners.setdefault(tuple(doers), objects[0]) not in objects:
            # One picture cannot show them with each of two people.
            return
        yield from ((doer, name) for doer in (*doers, *(grammar.companions(cue, spans, text) if posture else ())))
        yield from ((person, ACTED_ON) for person in objects[:1])
        if name == "asleep" and _WAS_ASLEEP.match(text, cue.end - 1):
            yield from ((doer, "wakes") for doer in doers)

    def _with_its_objects(
        self, cue: ActionCue, name: str, doers: Sequence[CharacterId]
    ) -> tuple[str, list[CharacterId]]:
        """What a gesture is when made to someone or to a prop, and to whom it is made."""
        if not (gesture := gestures().get(cue.name)):
            return name, []
        if owners := [each for each in korean.owners_of(cue, self._spans, self._text) if each not in doers]:
            return states().to_anothers.get(name, name), owners
        grammar = english if cue.is_english(self._text) else korean
        if objects := [who for who in grammar.objects_of(cue, self._spans, self._text, self._seen) if who not in doers]:
            return gesture.to_someone or name, objects
        return (self._with_a_prop and gesture.to_a_prop) or name, []

    def _gesture_at(self, cue: ActionCue) -> str:
        return next((each.name for each in self._cues if each.start == cue.start and each.name in gestures()), "")

    def _is_said_of_all(self, cue: ActionCue) -> bool:
        """Whether everyone seen does it, as in `The family eats` and `We're under the covers`."""
        if cue.name == "lying" and self._text[: cue.start] in ("we're ", "we’re ", "we are "):
            return True
        return not self._spans and any(each.name == "everyone" and each.end + 1 == cue.start for each in self._cues)

    def _is_said_twice(self, cue: ActionCue) -> bool:
        """Whether the cue only repeats a posture: `sits up in bed` and `lies on the sofa` are each one."""
        if cue.name not in ("seated", "lying") or not cue.is_english(self._text):
            return False
        placed = next((each for each in self._cues if each.name in _AT_REST), cue)
        return 0 <= cue.start - placed.end < _SAME_PHRASE

    def _unsaid(self, cue: ActionCue, bodily: bool) -> list[CharacterId]:
        """The doer of a verb that has no subject."""
        text, spans, first = self._text, self._spans, self._everyone[:1]
        in_english = cue.is_english(text)
        unnamed = [person for person in self._everyone if all(span.person != person for span in spans)]
        runs_on = text.startswith(("-- and ", "and ")) and spans and spans[0].start > cue.end
        if in_english and bodily and unnamed and runs_on:
            # Whom it names is the object.
            return unnamed[:1]
        if in_english and (spans or text[cue.start : cue.end].partition(" ")[0].endswith("s")):
            return first
        return unnamed[: 1 if spans else None] or ([] if bodily and not in_english else first)

    def _instead(self, cue: ActionCue, subjects: Sequence[CharacterId]) -> list[Deed]:
        """What happens when a blow or a hold is suffered, is only threatened, or is a bullet's."""
        gesture = self._gesture_at(cue)
        if not gesture or not (gestures()[gesture].takes_two or gestures()[gesture].cue == "fights"):
            return []
        grammar = english if cue.is_english(self._text) else korean
        others = [person for person in self._everyone if person not in subjects][:1]
        if grammar.is_suffered(cue, self._spans, self._text):
            dealt = [(other, gesture) for other in others]
            return [*dealt, *((person, ACTED_ON if dealt else "recoil") for person in subjects)]
        if gestures()[gesture].cue != "fights":
            return []
        if grammar.is_only_threatened(cue, self._text):
            return [(person, "draw_back_foot" if gesture == "kick" else "guard") for person in subjects]
        shot = gesture == "punch" and any(each.name == "aim" and each.start < cue.start for each in self._cues)
        return [(other, "recoil") for other in others if shot]
