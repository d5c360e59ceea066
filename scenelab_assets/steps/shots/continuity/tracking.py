"""Following people through a segment: who is there, how they are placed, and what they hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import WEATHERS, Weather
from scenelab_assets.film.succession import Succession
from scenelab_assets.film.words.cues import first_of
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.states import states
from scenelab_assets.records import CharacterId, LineId, PropId, SegmentId
from scenelab_assets.steps.shots.continuity.as_found import OPENING_LINES, Legacy, at_the_opening
from scenelab_assets.steps.shots.continuity.bearings import Bearing
from scenelab_assets.steps.shots.continuity.hands import Hands
from scenelab_assets.steps.shots.continuity.riders import outsiders
from scenelab_assets.steps.shots.continuity.riding_words import is_a_ride, says
from scenelab_assets.steps.shots.continuity.troupe import Troupe
from scenelab_assets.steps.shots.reading.acting import made_more_exact
from scenelab_assets.steps.shots.reading.calls import callers, hung_up
from scenelab_assets.steps.shots.reading.doers import Deed, deeds
from scenelab_assets.steps.shots.reading.listening import Listeners
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, unique

_MOST_IN_COMPANY = 8
_FOUND_WITHIN = 3
"""Whoever is in one of the first so many lines that show anyone has been there all along."""
_NO_LEGACY = Legacy()


@dataclass(frozen=True, slots=True)
class Moment:
    """A segment as one of its lines leaves it."""

    company: tuple[CharacterId, ...]
    """Who is there, the last to speak or act first."""
    bearings: Mapping[CharacterId, Bearing]
    """Of the company, and of anyone who leaves in this line."""
    listener: CharacterId | None
    weather: Weather | None = None
    """What the action has brought on so far, out of doors or beyond a window."""
    props: tuple[PropId, ...] = ()
    """Those of the line, with any that it means by `it`."""
    found: Mapping[CharacterId, Bearing] = field(default_factory=dict)
    """How the segment finds those who are there from its start, whether or not a line has named them yet."""


def last_visit(segment: SegmentId, entities: Entities, succession: Succession) -> SegmentId:
    """The earlier segment whose room this one finds as it was left, or "" out of doors. Ask in story order."""
    presence = entities.segments[segment]
    return succession.before(segment, (presence.location, presence.space)) if presence.interior else ""


def follow(passage: Passage, legacy: Legacy = _NO_LEGACY) -> Mapping[LineId, Moment]:
    """The state of a segment after each of its lines."""
    return _followed_afresh(passage) if legacy == _NO_LEGACY else _followed(passage, legacy)


@lru_cache(maxsize=512)
def _followed_afresh(passage: Passage) -> Mapping[LineId, Moment]:
    """Both the shot list and the director follow every segment, and most inherit nothing."""
    return _followed(passage, _NO_LEGACY)


def _followed(passage: Passage, legacy: Legacy) -> dict[LineId, Moment]:
    done = [deeds(sentence, passage.people) for sentence in passage.sentences]
    tracker = _Tracker(passage, done, legacy)
    return {sentence.id: tracker.play(sentence, its) for sentence, its in zip(passage.sentences, done, strict=True)}


def _first_company(passage: Passage, found: Mapping[CharacterId, Bearing]) -> tuple[CharacterId, ...]:
    """Who is there from the first line: those who will soon speak. Others appear when the action names them."""
    early = [each for each in passage.sentences[:OPENING_LINES] if each.seen]
    first = {person: each for each in reversed(early) for person in each.seen}
    late = {person for person, each in first.items() if not each.speaker and each not in early[:_FOUND_WITHIN]}
    known = unique(p for each in early if each.speaker or each is early[0] for p in each.seen if p not in late)
    return tuple(each for each in known if each in found or passage.people[each].is_animal)


def _exact_and_lasting(sentence: Sentence, done: Sequence[Deed]) -> list[Deed]:
    exact = made_more_exact(sentence, done)
    return [(doer, name) for doer, name in exact if gestures()[name].lasts or name in states().lasts]


class _Tracker:
    """Keeps the company, their bearings, their hands and their listeners in step. Give it the sentences in order."""

    def __init__(self, passage: Passage, done: Sequence[Sequence[Deed]], legacy: Legacy) -> None:
        self._passage = passage
        self._riding = set(passage.people) - outsiders(passage) if is_a_ride(passage) else set()
        opening = at_the_opening(passage, done, legacy)
        found = {who: each for who, each in opening.items() if who in self._riding or each.gesture or not self._riding}
        patients = (who for who, each in found.items() if who in legacy.abed and each.abed)
        self._company = unique((*_first_company(passage, found), *patients))[:_MOST_IN_COMPANY]
        self._troupe = Troupe(passage, done, dict(found))
        self._found = found
        self._hands, self._listeners = Hands(passage), Listeners(passage)
        self._calls, self._hung_up = callers(passage, legacy.ringing), hung_up(passage)
        self._weather: Weather | None = None

    def play(self, sentence: Sentence, done: Sequence[Deed]) -> Moment:
        self._listeners.meet(sentence, self._company)
        self._company = unique((*sentence.seen, *self._company))[:_MOST_IN_COMPANY]
        if sentence.id in self._hung_up:
            self._troupe.hang_up()
        self._troupe.play(sentence, (*done, *_exact_and_lasting(sentence, done)), self._company)
        props = self._hands.play(sentence, done, self._company)
        if sentence.kind == "action" and (not self._passage.interior or self._riding or says("glass", sentence.text)):
            self._weather = first_of(WEATHERS, sentence.cues) or self._weather
        listener = self._listeners.of(sentence, self._company)
        self._follow_the_call(sentence, done, listener)
        if sentence.speaker and not sentence.voice:
            self._listeners.hear(sentence.speaker, listener)
        if sentence.speaker and self._troupe.of(sentence.speaker).on_phone and not sentence.to:
            listener = None
        placed = {person: self._placed(person) for person in (*self._company, *sentence.seen)}
        gone = {doer for doer, cue in done if cue == "exits"}
        self._company = tuple(person for person in self._company if gone.isdisjoint((person, None)))
        return Moment(self._company, placed, listener, self._weather, props, self._found)

    def _placed(self, person: CharacterId) -> Bearing:
        bearing, holds = self._troupe.of(person), self._hands.of(person)
        if person in self._riding:
            bearing = bearing if bearing.gesture in ("tap", "read") else bearing.at_rest()
            bearing = replace(bearing, pose="sitting", fallen=False, walking=False)
        if not bearing.gesture and (gesture := self._hands.gesture_of(person)):
            bearing = replace(bearing, gesture=gesture)
        return bearing if bearing.holds == holds else replace(bearing, holds=holds)

    def _follow_the_call(self, sentence: Sentence, done: Sequence[Deed], listener: CharacterId | None) -> None:
        """Someone who answers the last speaker here has put the phone down, as has someone who parts with it."""
        if self._passage.names_a_phone(sentence):
            for doer in (doer for doer, cue in done if doer and cue in ("gives", "throws", "drops")):
                self._troupe.phone(doer, on=False)
        speaker = None if sentence.voice or sentence.continues else sentence.speaker
        if caller := self._calls.get(sentence.id):
            if not self._passage.is_intercut:
                self._troupe.hang_up()
            self._troupe.phone(caller, on=True)
        elif speaker and listener in self._listeners.speakers[:1] and not self._troupe.has_just_picked_up(speaker):
            self._troupe.phone(speaker, on=any(cue == "phones" for _, cue in done))
