"""What one segment leaves for another: a patient in bed, or everyone as they were a moment ago."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.succession import Succession
from scenelab_assets.film.words.states import signs_in, states
from scenelab_assets.records import CharacterId, LineId, SegmentId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.continuity.as_found import Legacy, place_cues
from scenelab_assets.steps.shots.continuity.bearings import STANDING, Bearing
from scenelab_assets.steps.shots.continuity.tracking import Moment, follow, last_visit
from scenelab_assets.steps.shots.reading.passages import Passage
from scenelab_assets.steps.shots.reading.read_through import passages

Followed = tuple[Passage, Mapping[LineId, Moment]]
_VISITS_AHEAD = 3
_REVERIES = ("flashback", "dream", "insert")


def followed(scenes: Scenes, entities: Entities, links: Mapping[SegmentId, SegmentId]) -> Iterator[Followed]:
    """Each segment with its moments, starting from what earlier segments have left for it."""
    written = passages(scenes, entities)
    beds = _Beds(written, entities, links)
    last: Followed | None = None
    # The last segment that was no reverie.
    present: Followed | None = None
    callers: frozenset[CharacterId] = frozenset()
    ringing: frozenset[CharacterId] = frozenset()
    for passage in written:
        left = _left_for(passage, last, entities) if last else {}
        if present and present is not last and not _is_a_reverie(passage):
            left = _come_back_to(passage, present, entities) or left
        callers = callers if last and _a_call_goes_on(passage, last[0]) else frozenset()
        if len(passage.speakers) == 1:
            left |= {who: replace(left.get(who, STANDING), on_phone=True) for who in callers & {*passage.speakers}}
        moments = beds.follow(passage, Legacy(left=left, ringing=ringing))
        last, ended = (passage, moments), _at_the_end(moments.values())
        ringing = frozenset(who for who, each in ended.items() if each.on_phone)
        callers = callers.difference(ended) | ringing
        present = present if _is_a_reverie(passage) else last
        yield last


class _Beds:
    """Who is left in each room's bed: a patient, or someone lying awake, is found there on the next visit."""

    def __init__(self, written: Sequence[Passage], entities: Entities, links: Mapping[SegmentId, SegmentId]) -> None:
        succession = Succession(links)
        self._last_visit = {each.segment.id: last_visit(each.segment.id, entities, succession) for each in written}
        self._next_visit = {self._last_visit[each.segment.id]: each for each in reversed(written)}
        self._left_abed: dict[SegmentId, frozenset[CharacterId]] = {}

    def follow(self, passage: Passage, legacy: Legacy) -> Mapping[LineId, Moment]:
        """Follow a segment with whoever is in its bed. Segments must come in order."""
        segment, place = passage.segment.id, place_cues(passage)
        abed = self._left_abed.get(self._last_visit[segment], frozenset())
        if abed and "sickroom" in place:
            # A bed whose patient is not heard of again is free for the next.
            abed &= {person for each in (passage, *self._visits_after(segment)) for person in each.people}
        moments = follow(passage, replace(legacy, abed=abed))
        if "sickroom" in place and not _patients(moments.values(), abed):
            # A script need not say at once who it is that lies there.
            later = (_patients(follow(visit).values(), frozenset()) for visit in self._visits_after(segment))
            abed = next(filter(None, later), frozenset())
            moments = follow(passage, replace(legacy, abed=abed))
        if "bed_place" in place:
            self._left_abed[segment] = (_patients if "sickroom" in place else _wakeful)(moments.values(), abed)
        return moments

    def _visits_after(self, segment: SegmentId) -> Iterator[Passage]:
        for _ in range(_VISITS_AHEAD):
            if not (visit := self._next_visit.get(segment)):
                break
            yield visit
            segment = visit.segment.id


def _patients(moments: Iterable[Moment], found: frozenset[CharacterId]) -> frozenset[CharacterId]:
    return found | {person for moment in moments for person, each in moment.bearings.items() if each.abed}


def _wakeful(moments: Iterable[Moment], found: frozenset[CharacterId]) -> frozenset[CharacterId]:
    """Who is left awake in bed. `found` are those who were in it as the segment began."""
    last = _at_the_end(moments)
    wakeful = {person for person, each in last.items() if each.abed and not each.asleep}
    return frozenset(wakeful | {person for person in found if person not in last or last[person].abed})


def _at_the_end(moments: Iterable[Moment]) -> dict[CharacterId, Bearing]:
    return {person: each for moment in moments for person, each in moment.bearings.items()}


def _left_for(passage: Passage, last: Followed, entities: Entities) -> dict[CharacterId, Bearing]:
    """People stay as they were if the action runs on in one place. To another they bring only whom they carry."""
    earlier, moments = last
    continuous = "continuous" in signs_in(passage.scene.heading or "")
    if not (continuous or earlier.scene is passage.scene) or _is_a_cut(earlier, passage):
        return {}
    left = _at_the_end(moments.values())
    if not _in_one_place(passage, earlier, entities):
        return {
            person: Bearing(gesture=each.gesture, partner=each.partner)
            for person, each in left.items()
            if each.gesture in states().bearing and each.partner in passage.people
        }
    if continuous and earlier.scene is not passage.scene:
        return {who: _with_what_is_there(each, passage) for who, each in left.items()}
    return {who: Bearing("sitting", fallen=each.fallen) for who, each in left.items() if each.pose == "sitting"}


def _with_what_is_there(bearing: Bearing, passage: Passage) -> Bearing:
    """Someone's bearing from an earlier scene, without the partner or the prop that this one never names."""
    bearing = bearing if bearing.partner in (None, *passage.people) else bearing.at_rest()
    return bearing if bearing.holds in passage.articles else replace(bearing, holds=None)


def _a_call_goes_on(passage: Passage, earlier: Passage) -> bool:
    """Whether a call outlasts the cut: no time passes, or the same people talk on from street to street."""
    outdoors = not (passage.interior or earlier.interior) and {*passage.speakers} == {*earlier.speakers} != set()
    return outdoors or "continuous" in signs_in(passage.scene.heading or "")


def _is_a_reverie(passage: Passage) -> bool:
    """A flashback, or pictures over which people who are elsewhere go on talking."""
    voices = {each.voice for each in passage.sentences if each.speaker}
    return passage.segment.kind in _REVERIES or (bool(voices) and None not in voices)


def _come_back_to(passage: Passage, present: Followed, entities: Entities) -> dict[CharacterId, Bearing]:
    """After a flashback, those who sat in this place are sitting there still."""
    left = _at_the_end(present[1].values()) if _in_one_place(passage, present[0], entities) else {}
    sitters = {who: each for who, each in left.items() if each.pose == "sitting"}
    return {who: Bearing("sitting", fallen=b.fallen, abed=b.abed, sat_at=b.sat_at) for who, b in sitters.items()}


def _in_one_place(one: Passage, other: Passage, entities: Entities) -> bool:
    here, there = entities.segments[one.segment.id], entities.segments[other.segment.id]
    return (here.location, here.space) == (there.location, there.space)


def _is_a_cut(one: Passage, other: Passage) -> bool:
    kinds = {one.segment.kind, other.segment.kind}
    return "intercut" in kinds or (len(kinds) > 1 and kinds != {"main", "montage"})
