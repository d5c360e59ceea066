"""Who is in a car and in which seat, and who is outside it, shot by shot."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile

from scenelab_assets.film.shots import Direction, Shot
from scenelab_assets.film.staging.vehicles.riding import SEATS, Seat, Seats, take_seat
from scenelab_assets.film.words.names import YOUNG
from scenelab_assets.records import CharacterId, LineId, SceneId, SegmentId, ShotId
from scenelab_assets.steps.shots.continuity.kerbside import Kerb
from scenelab_assets.steps.shots.continuity.riding_words import (
    BACK_SEATS,
    NAMED_SEATS,
    doers_of,
    has_a_car,
    is_a_ride,
    says,
)
from scenelab_assets.steps.shots.reading.clauses.spans import spans_in
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

_OUTSIDE: Seat = "outside"
_NEAR_SENTENCES = 2


def seats_by_shot(
    passages: Sequence[Passage], shots: Sequence[Shot], directions: Mapping[ShotId, Direction]
) -> dict[ShotId, Seats]:
    """The seats of each shot that has any, as its lines leave people, unless they get in or out during it."""
    drivers: dict[SegmentId, CharacterId] = {}
    for shot in shots:
        for figure in directions[shot.id].figures if shot.id in directions else ():
            if figure.driving:
                drivers.setdefault(shot.segment, figure.character)
    after = _seats_by_line(passages, drivers)
    found: dict[ShotId, Seats] = {}
    for shot in shots:
        during = [after.get(line, {}) for line in shot.covers]
        doors = {who: seat for seats in during for who, seat in seats.items() if seat not in SEATS}
        if seats := {**(during[0 if shot.role == "master" else -1] if during else {}), **doors}:
            found[shot.id] = seats
    return found


def _seats_by_line(passages: Sequence[Passage], drivers: Mapping[SegmentId, CharacterId]) -> dict[LineId, Seats]:
    after: dict[LineId, Seats] = {}
    rides: dict[SceneId, Seats] = {}
    backs: dict[SceneId, dict[CharacterId, Seat]] = {}
    resumed: dict[SceneId, list[LineId]] = {}
    alighted: dict[SceneId, set[CharacterId]] = {}
    for passage in passages:
        scene = passage.scene.id
        if is_a_ride(passage):
            speakers = {each.speaker for each in passage.sentences}
            left = dict.fromkeys(sorted(alighted.get(scene, set()) - speakers), _OUTSIDE)
            seats = _seated(passage, drivers)
            behind = backs.setdefault(scene, {})
            seats = {**seats, **{who: behind[who] for who in seats if who in behind and seats[who] == "front"}}
            behind |= {who: seat for who, seat in seats.items() if seat in BACK_SEATS}
            rides[scene] = {**seats, **left}
            resumed[scene] = [each.id for each in dropwhile(lambda it: not it.resumes, passage.sentences)]
            for each in passage.sentences:
                after[each.id] = {**rides[scene], **_at_its_doors(each, passage)}
        elif passage.interior and says("buses", passage.place):
            if driver := next(_all_who("wheel", passage), None):
                after |= {each.id: {driver: "wheel"} for each in passage.sentences}
        elif scene in rides and _opens_by_alighting(passage):
            riders = {who: seat for who, seat in rides[scene].items() if seat in SEATS}
            after |= Kerb(passage, riders).followed()
            alighted[scene] = riders.keys() - after[passage.sentences[-1].id].keys()
            for line in resumed[scene]:
                after[line] = {**after[line], **dict.fromkeys(sorted(alighted[scene]), "alighting")}
        else:
            after |= _at_the_kerb(passage)
    return after


@lru_cache(maxsize=512)
def _at_the_kerb(passage: Passage) -> Mapping[LineId, Seats]:
    """The seats at each line of a scene outside a car, if there is one."""
    return Kerb(passage).followed() if any(has_a_car(passage, each) for each in passage.sentences) else {}


def _all_who(kind: str, passage: Passage) -> Iterator[CharacterId]:
    return (who for each in passage.sentences for who in doers_of(kind, each, passage))


def _at_its_doors(sentence: Sentence, passage: Passage) -> Seats:
    """Who is out of their seat for this line of a scene in a car."""
    loading = sentence.kind == "action" and says("loading", sentence.text)
    found: dict[CharacterId, Seat] = dict.fromkeys(sentence.seen if loading else (), _OUTSIDE)
    found |= dict.fromkeys(doers_of("alighting", sentence, passage), "alighting")
    return found | dict.fromkeys(doers_of("boarding", sentence, passage), "boarding")


def _opens_by_alighting(passage: Passage) -> bool:
    first = (
        each.text for each in passage.sentences[:_NEAR_SENTENCES] if each.kind == "action" and not passage.interior
    )
    return any(says("alighting", text) or says("emerging", text) for text in first)


@lru_cache(maxsize=512)
def driver_of(passage: Passage) -> CharacterId | None:
    """Whom a scene in a car puts at the wheel. They have been there since it began."""
    return next(_all_who("wheel", passage), None) if is_a_ride(passage) else None


@lru_cache(maxsize=512)
def outsiders(passage: Passage) -> frozenset[CharacterId]:
    """Who is outside the car: people with no seat who appear late, where the action looks out of it."""
    actions = [each.text for each in passage.sentences if each.kind == "action"]
    known: set[CharacterId] = set()
    outside = set(_all_who("leaning", passage)).difference(passage.seen[:1])
    at = -1
    for sentence in passage.sentences:
        at += sentence.kind == "action"
        new = set(sentence.seen) - known
        near = " ".join(actions[max(0, at - _NEAR_SENTENCES) : at + _NEAR_SENTENCES]) if known and new else ""
        if near and (says("halt", near) or (says("outside", near) and not sentence.spoken)):
            outside |= {who for who in new if not says("drivers", passage.people[who].name)}
        # A crowd that turns up late has not been in the car.
        outside |= {who for who in new if at > _NEAR_SENTENCES and passage.people[who].is_crowd}
        known |= new
    seated = (who for kind in (*NAMED_SEATS, "boarding") for who in _all_who(kind, passage))
    return frozenset(outside.difference(seated) if outside else ())


def _seated(passage: Passage, drivers: Mapping[SegmentId, CharacterId]) -> Seats:
    """Everyone's seat. If no driver is named, a cabbie, the directed driver or the owner has the wheel."""
    place = passage.place.lower()
    seats: dict[CharacterId, Seat] = dict.fromkeys(sorted(outsiders(passage)), _OUTSIDE)
    for kind, wishes in NAMED_SEATS.items():
        for who in _all_who(kind, passage):
            take_seat(seats, who, wishes)
    people = [passage.people[who] for who in passage.seen]
    hired = says("hired", place)
    likely = [each.id for each in people if says("drivers", each.name)]
    if not hired:
        likely += filter(None, [drivers.get(passage.segment.id), *(span.person for span in spans_in(place, people))])
    for who in likely:
        take_seat(seats, who, ("wheel",))
    packed = any(each.is_crowd for each in people)
    for person in people:
        grown = person.build not in (*YOUNG, "dog", "cat")
        take_seat(seats, person.id, (*BACK_SEATS, "front") if hired or packed else tuple(SEATS)[not grown :])
    return seats
