"""Following people through a segment: who is there, how they are placed, and what they hold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.shots import WEATHERS, Weather
from scenelab_assets.film.succession import Succession
from scenelab_assets.film.words.cues import first_of, named_in
from scenelab_assets.records import CharacterId, LineId, PropId, SegmentId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.bearings import OPENING_LINES, Bearing, after, at_the_opening, place_cues
from scenelab_assets.steps.shots.calls import callers
from scenelab_assets.steps.shots.doers import POSTURES, Deed, deeds
from scenelab_assets.steps.shots.handling import within_reach
from scenelab_assets.steps.shots.passages import Passage, Sentence, passages, unique
from scenelab_assets.steps.shots.riders import outsiders
from scenelab_assets.steps.shots.riding_words import is_a_ride, says

_KEPT_IN_HAND = ("gun", "rifle", "knife", "sword", "case", "umbrella", "torch", "stick")
_PARAGRAPHS_IN_HAND = 6
"""Anything else is put down unremarked once the action has left it alone for so long."""
_PARAGRAPHS_DOWN = 4
"""Someone who fell or knelt so long ago, and now speaks or acts, has got up unremarked."""
_MOST_IN_COMPANY = 8
_FOUND_WITHIN = 3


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


def sickroom_before(segment: SegmentId, entities: Entities, succession: Succession) -> SegmentId:
    """The segment that this one finds its room as, or nothing out of doors. Ask in story order."""
    presence = entities.segments[segment]
    return succession.before(segment, (presence.location, presence.space)) if presence.interior else ""


def followed(
    scenes: Scenes, entities: Entities, links: Mapping[SegmentId, SegmentId]
) -> Iterator[tuple[Passage, dict[LineId, Moment]]]:
    """Each segment and its moments. Someone who is left awake in bed is found there next time, as a patient is."""
    succession = Succession(links)
    left_abed: dict[SegmentId, frozenset[CharacterId]] = {}
    for passage in passages(scenes, entities):
        patients = left_abed.get(sickroom_before(passage.segment.id, entities, succession), frozenset())
        moments = follow(passage, patients)
        if "bed_place" in (place := place_cues(passage)):
            left_abed[passage.segment.id] = _left_abed(moments.values(), patients, sickroom="sickroom" in place)
        yield passage, moments


def _left_abed(moments: Iterable[Moment], found: frozenset[CharacterId], *, sickroom: bool) -> frozenset[CharacterId]:
    bearings = [each for moment in moments for each in moment.bearings.items()]
    if sickroom:
        return found | frozenset(person for person, each in bearings if each.abed)
    last = dict(bearings)
    wakeful = {person for person, each in last.items() if each.abed and not each.asleep}
    return frozenset(wakeful | {person for person in found if person not in last or last[person].abed})


def follow(passage: Passage, abed: frozenset[CharacterId] = frozenset()) -> dict[LineId, Moment]:
    done = [deeds(sentence, passage.people) for sentence in passage.sentences]
    stage = _Stage(passage, at_the_opening(passage, done, abed))
    return {sentence.id: stage.play(sentence, its) for sentence, its in zip(passage.sentences, done, strict=True)}


class _Stage:
    """Give it a segment's sentences in order."""

    def __init__(self, passage: Passage, bearings: dict[CharacterId, Bearing]) -> None:
        self._passage, self._bearings, self._replies = passage, bearings, _replies(passage.sentences)
        self._riding = set(passage.people) - outsiders(passage) if is_a_ride(passage) else set()
        if self._riding:
            self._bearings = {who: each for who, each in bearings.items() if who in self._riding}
        early = [each for each in passage.sentences[:OPENING_LINES] if each.seen]
        # Those who will speak are there to be seen. Others appear when the action names them.
        first = {person: each for each in reversed(early) for person in each.seen}
        late = {person for person, each in first.items() if not each.speaker and each not in early[:_FOUND_WITHIN]}
        known = unique(p for each in early if each.speaker or each is early[0] for p in each.seen if p not in late)
        self._company = tuple(each for each in known if each in bearings or self._is_animal(each))[:_MOST_IN_COMPANY]
        self._calls = callers(passage)
        self._speakers: tuple[CharacterId, ...] = ()
        self._newcomer: CharacterId | None = None
        """Whoever the action has brought on since the last speech."""
        self._prop: PropId | None = None
        self._weather: Weather | None = None
        self._paragraph = 0
        self._last_said: dict[str, int] = {}
        """The paragraph in which each prop was last named, and each person last placed."""

    def play(self, sentence: Sentence, done: Sequence[Deed]) -> Moment:
        if not sentence.spoken:
            self._newcomer = next((each for each in sentence.seen if each not in self._company), self._newcomer)
        self._company = unique((*sentence.seen, *self._company))[:_MOST_IN_COMPANY]
        self._paragraph += not sentence.continues
        self._last_said |= dict.fromkeys(sentence.props, self._paragraph)
        for person in self._company:
            self._lapse(person, sentence, done)
        self._do(done, within_reach(sentence, self._passage.articles))
        if sentence.kind == "action" and (not self._passage.interior or self._riding or says("glass", sentence.text)):
            self._weather = first_of(WEATHERS, named_in([sentence.text])) or self._weather
        listener = self._listener(sentence, calling=any(cue == "phones" for _, cue in done))
        if sentence.speaker and sentence.id in self._calls:
            self._change(sentence.speaker, "phones", None)
        if sentence.speaker and self._of(sentence.speaker).on_phone and not sentence.to:
            listener = None
        placed = {person: self._of(person) for person in (*self._company, *sentence.seen)}
        for who in self._riding.intersection(placed):
            placed[who] = replace(placed[who], pose="sitting", fallen=False, gesture="")
        gone = {doer for doer, cue in done if cue == "exits"}
        self._company = tuple(person for person in self._company if gone.isdisjoint((person, None)))
        return Moment(self._company, placed, listener, self._weather)

    def _of(self, person: CharacterId) -> Bearing:
        return self._bearings.get(person, Bearing())

    def _is_animal(self, person: CharacterId) -> bool:
        return self._passage.people[person].build in ANIMALS

    def _since(self, id_: str) -> int:
        return self._paragraph - self._last_said.get(id_, 0)

    def _lapse(self, person: CharacterId, sentence: Sentence, done: Sequence[Deed]) -> None:
        """What a script does not trouble to end."""
        bearing, leads = self._of(person), sentence.seen[:1] == (person,)
        if bearing.holds and self._since(bearing.holds) > _PARAGRAPHS_IN_HAND:
            kept = self._passage.articles[bearing.holds].shape in _KEPT_IN_HAND
            bearing = bearing if kept else replace(bearing, holds=None)
        if bearing.asleep and leads and not sentence.continues:
            bearing = replace(bearing, asleep=False)
        down = bearing.pose == "kneeling" or (bearing.fallen and bearing.pose == "lying")
        busy = leads and (sentence.spoken or any(doer == person for doer, _ in done))
        got_up = down and busy and self._since(person) > _PARAGRAPHS_DOWN
        self._bearings[person] = Bearing(holds=bearing.holds) if got_up else bearing

    def _do(self, done: Sequence[Deed], prop: PropId | None) -> None:
        self._prop = prop or self._prop
        # Where someone sits may come before the verb, as it does in Korean.
        for doer, cue in sorted(done, key=lambda deed: deed[1] == "on_floor"):
            for person in (doer,) if doer else self._company:
                other = next((each for each in self._company if each != person), None)
                if not self._is_animal(person):
                    self._change(person, cue, self._prop if cue == "takes_it" else prop)
                if other and cue == "gives" and prop:
                    self._bearings[other] = replace(self._of(other), holds=prop)
                elif other and cue == "straddle":
                    self._change(other, "falls", None)

    def _change(self, person: CharacterId, cue: str, prop: PropId | None) -> None:
        if cue in ("phones", "hangs_up") and self._passage.segment.kind != "intercut":
            self._bearings |= {other: replace(each, on_phone=False) for other, each in self._bearings.items()}
        self._bearings[person] = after(self._of(person), cue, prop)
        self._last_said |= dict.fromkeys(filter(None, (prop, person if cue in POSTURES else None)), self._paragraph)

    def _listener(self, sentence: Sentence, *, calling: bool) -> CharacterId | None:
        """Someone who answers the last speaker here has put the phone down."""
        humans = [person for person in self._company if not self._is_animal(person)]
        likely = (
            [sentence.to, self._newcomer, *self._speakers, self._replies.get(sentence.id)] if sentence.speaker else []
        )
        selves = (sentence.speaker, *sentence.seen[:1])
        listener = next((each for each in (*likely, *humans) if each in self._company and each not in selves), None)
        if sentence.speaker and not sentence.voice:
            if listener in self._speakers[:1] and not (sentence.continues or calling):
                self._bearings[sentence.speaker] = replace(self._of(sentence.speaker), on_phone=False)
            self._speakers = unique((sentence.speaker, self._newcomer, *self._speakers))[:2]
            self._newcomer = None
        return listener


def _replies(sentences: Sequence[Sentence]) -> dict[LineId, CharacterId]:
    """The next other person to speak after each line of speech."""
    replies = {}
    coming: tuple[CharacterId, ...] = ()
    for sentence in reversed(sentences):
        if sentence.speaker and not sentence.voice:
            coming = unique((sentence.speaker, *coming))[:2]
            if len(coming) > 1:
                replies[sentence.id] = coming[1]
    return replies
