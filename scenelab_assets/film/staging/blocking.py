"""Where people stand, sit and lie in a scene. Each keeps a mark for as long as their posture stays the same."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from scenelab_assets.film.entities import Build
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, gap, step, turn
from scenelab_assets.film.people.bodies import ANIMALS
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.sets.floor import (
    ELBOW_ROOM,
    OUTWARDS,
    Place,
    beside,
    clear_near,
    is_cramped,
    master_heading,
    opening_of,
    standing_at,
)
from scenelab_assets.film.sets.floor_plans import door, inside, is_clear
from scenelab_assets.film.sets.stations import Station
from scenelab_assets.film.shots import CameraFlow, Performance, Pose
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.partners import brought_together, pairs, rehearsed
from scenelab_assets.film.staging.seating import Seating
from scenelab_assets.records import CharacterId, Record

RESTING: tuple[Pose, ...] = ("sitting", "lying")
_TALKING_DISTANCE = 1.15
_TOO_FAR_TO_TALK = 2.2
_BULK: dict[Build, float] = {"crowd": 1.4, "horse": 1.0, "beast": 0.9}
_FLANKS = ((0.8, 0.45), (1.55, 0.15), (1.2, 1.3), (0.4, 1.5), (2.3, 0.7), (1.95, 1.7))
"""Metres out from one of the axis, and back from the master's camera. Each is seen between those before it."""


class Mark(Record):
    character: CharacterId
    at: Point
    facing: float
    """Degrees anticlockwise from east."""
    pose: Pose
    moves_to: Point | None = None


Playing = tuple[tuple[Performance, ...], tuple[tuple[CharacterId, Station], ...]]
"""A shot's figures, and the furniture that the script has anyone at by then."""


@lru_cache(maxsize=2048)
def block(
    plan: FloorPlan, flow: CameraFlow, builds: tuple[Build, ...], shots: tuple[Playing, ...]
) -> tuple[tuple[Mark, ...], ...]:
    """Each shot's marks. `builds` go with `flow.left_to_right`. Kept, so that a change blocks only its segment."""
    shots = tuple((rehearsed(figures), stations) for figures, stations in shots)
    opening: dict[CharacterId, Performance] = {}
    found_at: dict[CharacterId, Station] = {}
    for figures, stations in shots:
        new = {figure.character: figure for figure in figures if figure.character not in opening}
        found_at |= {person: station for person, station in stations if person in new}
        opening |= new
    blocking = _Blocking(plan, flow, dict(zip(flow.left_to_right, builds, strict=True)), opening, found_at)
    return tuple(tuple(blocking.marks(figures, dict(stations))) for figures, stations in shots)


class _Blocking:
    """One segment's marks. Ask for its shots in order: a seat goes to whoever sits first.

    `opening` is how each person is first seen. `stations` is the furniture that the
    script has them at by then.
    """

    def __init__(
        self,
        plan: FloorPlan,
        flow: CameraFlow,
        builds: Mapping[CharacterId, Build],
        opening: Mapping[CharacterId, Performance],
        stations: Mapping[CharacterId, Station],
    ) -> None:
        self.plan, self._flow, self._builds = plan, flow, builds
        self._heading = master_heading(plan)
        patient = any(figure.pose == "lying" and not figure.fallen for figure in opening.values())
        self._seating = Seating(plan, by_the_bed=patient)
        self._standing: dict[CharacterId, Point] = {}
        self._latest, self._stations = dict(opening), stations
        people = dict.fromkeys((*(opening if is_cramped(plan) else ()), *flow.axis, *flow.left_to_right))
        # People gather round a patient, or one of the axis who sits. Any other sitter finds a seat that moves nobody.
        hosts = [p for p in people if p in flow.axis or self._pose(p) == "lying" or is_cramped(plan)]
        rests = [self._furniture(person, self._pose(person)) for person in hosts]
        self._anchor = next(filter(None, rests), None)
        for person in flow.axis:
            self._footing(person)
        for person in sorted(opening, key=lambda person: self._pose(person) in RESTING):
            if not self._furniture(person, self._pose(person)):
                self._footing(person)

    def marks(self, figures: Sequence[Performance], stations: Mapping[CharacterId, Station]) -> list[Mark]:
        """One for each figure, and then for those out of frame whom they look at."""
        self._latest |= {figure.character: figure for figure in figures}
        self._stations = stations
        framed = [figure.character for figure in figures]
        others = dict.fromkeys(f.attends for f in figures if f.attends and f.attends not in framed)
        marks: list[Mark] = []
        for figure in sorted(figures, key=lambda figure: self._builds.get(figure.character) in ANIMALS):
            marks.append(self._played(figure, marks, figures))
        marks.sort(key=lambda mark: framed.index(mark.character))
        return self._met(figures, marks) + [self._usual(other) for other in others]

    def _met(self, figures: Sequence[Performance], marks: Sequence[Mark]) -> list[Mark]:
        """With partners brought together, and a bather in the bath."""
        bodies = [
            Figure(name="", tone=0, build=self._builds.get(mark.character, "adult"), on_floor=figure.on_floor,
                   gesture=figure.gesture, at=mark.at, facing=mark.facing, pose=mark.pose, moves_to=mark.moves_to)
            for figure, mark in zip(figures, marks, strict=True)
        ] if any(figure.gesture for figure in figures) else []  # fmt: skip
        moves = (
            {name: getattr(body, name) for name in ("at", "facing", "pose", "moves_to")}
            for body in brought_together(bodies, pairs(figures), self.plan)
        )
        return [mark.model_copy(update=next(moves, {})) for mark in marks]

    def _pose(self, person: CharacterId) -> Pose:
        if is_cramped(self.plan):
            return "sitting"
        return self._latest[person].pose if person in self._latest else "standing"

    def _usual(self, person: CharacterId) -> Mark:
        pose = self._pose(person)
        if rest := self._furniture(person, pose):
            return Mark(character=person, at=rest[0], facing=rest[1], pose=pose)
        if pose not in RESTING and (place := self._station(person) or self._attending(person)):
            return Mark(character=person, at=place[0], facing=place[1], pose=pose)
        at = self._footing(person)
        if pose == "lying":
            return Mark(character=person, at=at, facing=self._room_to_lie(at), pose=pose)
        # Inwards and towards the camera, whoever else is there, so that a newcomer turns nobody.
        on_the_right = turn(self._heading, bearing(self.plan.centre_of_action, at)) < 0
        facing = bearing(at, self._anchor[0]) if self._anchor else self._heading + (145 if on_the_right else 215)
        return Mark(character=person, at=at, facing=round(facing) % 360, pose=pose)

    def _station(self, person: CharacterId) -> Place | None:
        """Of two who are sent to one place, the second stands next to the first."""
        station = self._stations.get(person)
        if not (station and (place := standing_at(self.plan, station))):
            return None
        taken = [(at, ELBOW_ROOM) for at in self._seating.taken]
        for other in (other for other, theirs in self._stations.items() if theirs == station):
            at = clear_near(self.plan, place[0], taken) if taken else place[0]
            if other == person:
                break
            taken.append((at, 0.8))
        return at, place[1]

    def _attending(self, person: CharacterId) -> Place | None:
        """One of the axis comes to the counter that the other is behind, or to the seat that they have taken."""
        if person not in self._flow.axis or len(self._flow.axis) < 2 or self._bulk(person):
            return None
        other = next(each for each in self._flow.axis if each != person)
        station, pose = self._stations.get(other), self._pose(other)
        if pose in RESTING:
            rest = self._furniture(other, pose)
            own = self._footing(person)
            if not rest or rest == self._anchor:
                return None
            if gap(rest[0], own) < _TOO_FAR_TO_TALK and abs(turn(rest[1], bearing(rest[0], own))) < 80:
                return None
            at, wish = rest[0], self._near(rest)
        elif station and station.behind and (place := self._station(other)):
            at, wish = place[0], step(place[0], place[1] + 22, 1.5)
        else:
            return None
        wish = clear_near(self.plan, wish, [(at, 0.85)])
        return wish, round(bearing(wish, at)) % 360

    def _played(self, figure: Performance, placed: Sequence[Mark], figures: Sequence[Performance]) -> Mark:
        mark = self._usual(figure.character)
        if mark.pose in RESTING:
            return mark
        at, facing, moves_to = mark.at, mark.facing, None
        if opening := opening_of(self.plan, figure.beside):
            wish, facing = beside(self.plan, opening)
            if any(hand and hand.anchor in ("front", "bench") for hand in stance_of(figure.gesture).arms):
                # Near enough to touch it.
                wall = OUTWARDS[opening.wall]
                wish, facing = step(inside(self.plan, opening, 0.4), wall + 90, 0.3), (wall - 48) % 360
            at = clear_near(self.plan, wish, [(each.at, ELBOW_ROOM) for each in placed])
            return mark.model_copy(update={"at": at, "facing": facing})
        if figure.passage in ("enters", "exits"):
            way_out, alone = door(self.plan), len(figures) == 1
            others = [each.at for each in placed]
            others += [p for c, p in self._standing.items() if c != figure.character and not alone]
            far = min(gap(at, way_out) * (0.7 if figure.passage == "enters" else 0.45), 2.2)
            if alone and opening_of(self.plan, "door"):
                far = max(far, gap(at, way_out) - (0.4 if figure.passage == "enters" else 1.1))
            wish = step(at, bearing(at, way_out), far)
            at = clear_near(self.plan, wish, [(other, ELBOW_ROOM) for other in others])
            moves_to = mark.at if figure.passage == "enters" else way_out
        elif figure.passage == "crosses":
            waiting = (each for each in figures if each.character == figure.attends and each.passage == "stays")
            if host := next((self._usual(each.character).at for each in waiting), None):
                # Towards whoever they are with.
                start = step(host, bearing(host, at), max(gap(host, at), 2))
                at = clear_near(self.plan, start, [(host, 1.2), *((each.at, ELBOW_ROOM) for each in placed)])
                moves_to = step(host, bearing(host, at), 0.45)
            else:
                at, moves_to = self._crossing(mark, placed)
        if moves_to and gap(at, moves_to) > 0.2:
            facing = bearing(at, moves_to)
        elif figure.attends and figure.attends != figure.character:
            other = next((each for each in placed if each.character == figure.attends), self._usual(figure.attends))
            if figure.touching and gap(at, other.at) > ELBOW_ROOM:
                reach = 0.9 if "pointing" in (figure.pose, other.pose) else 0.56
                at = clear_near(self.plan, step(other.at, bearing(other.at, at), reach), [(other.at, reach - 0.04)])
            moves_to, facing = None, bearing(at, other.at) + self._cheat(figure)
        elif is_known(figure.gesture) and not self._station(figure.character):
            # So that the master sees the gesture's outline.
            side = turn(self._heading + 180, facing)
            facing = self._heading + 180 + math.copysign(stance_of(figure.gesture).view, side)
        return mark.model_copy(update={"at": at, "facing": round(facing) % 360, "moves_to": moves_to})

    def _crossing(self, mark: Mark, placed: Sequence[Mark]) -> tuple[Point, Point]:
        """Travel keeps to one screen direction, left to right, and comes a little towards the lens."""
        at, animal = mark.at, self._builds.get(mark.character) in ANIMALS
        leader = next((each for each in placed if each.moves_to and (animal or each.pose == mark.pose)), None)
        if leader and not self._bulk(mark.character) and not self._bulk(leader.character):
            # People walk abreast. An animal, or a second runner, follows.
            follows = mark.pose == "running" or animal
            wish = step(leader.at, leader.facing + (185 if follows else 60), 1.9 if follows else 0.8)
            at = clear_near(self.plan, wish, [(each.at, ELBOW_ROOM) for each in placed])
            return at, step(at, leader.facing, 1.1 if follows else 1.8)
        if mark.character in self._stations and self._station(mark.character):
            start = step(at, bearing(at, self.plan.centre_of_action), 1.1)
            return clear_near(self.plan, start, [(at, 0.8), *((each.at, ELBOW_ROOM) for each in placed)]), at
        ends = (step(at, self._heading - way, far) for far in (1.8, 1.1) for way in (125, 150, 100))
        return at, next((end for end in ends if is_clear(self.plan, end)), step(at, self._heading - 125, 0.8))

    def _room_to_lie(self, at: Point) -> float:
        """The way for a body on the floor that fouls least, across the master's view if that will do."""

        def fouls(way: float) -> int:
            ends = [step(at, way, along) for along in (-0.9, -0.5, 0.5, 0.9)]
            feet = sum(gap(end, other) < 0.6 for end in ends for other in self._standing.values() if other != at)
            return feet + sum(not is_clear(self.plan, end) for end in ends)

        return min((self._heading - way for way in (90, 270, 130, 230, 50, 180)), key=fouls) % 360

    def _cheat(self, figure: Performance) -> float:
        """Actors open their shoulders to the camera's side of the line."""
        order = self._flow.left_to_right
        if figure.touching or figure.character not in order or figure.attends not in order:
            return 0
        return math.copysign(22, order.index(figure.character) - order.index(figure.attends))

    def _furniture(self, person: CharacterId, pose: Pose) -> Place | None:
        """The seat or bed that is theirs, if the pose needs one and there is one."""
        animal = self._builds.get(person) in ANIMALS and not is_cramped(self.plan)
        if pose not in RESTING or animal or (pose == "lying" and self._latest[person].fallen):
            return None
        if pose == "lying":
            return self._seating.bed(person)
        if person in self._latest and self._latest[person].on_floor and not is_cramped(self.plan):
            return None
        afoot = [at for other, at in self._standing.items() if other != person and self._pose(other) not in RESTING]
        return self._seating.seat(person, None if is_cramped(self.plan) else self._stations.get(person), afoot)

    def _footing(self, person: CharacterId) -> Point:
        if person not in self._standing:
            taken = [(at, 0.85 + self._bulk(other)) for other, at in self._standing.items()]
            taken += [(at, 0.85) for at in self._seating.taken]
            self._standing[person] = clear_near(self.plan, self._wish(person), taken, self._bulk(person))
        return self._standing[person]

    def _bulk(self, person: CharacterId) -> float:
        return _BULK.get(self._builds.get(person, "adult"), 0)

    def _wish(self, person: CharacterId) -> Point:
        """The two of the axis face each other across the master's view, and the rest stand beside and behind."""
        order, axis = self._flow.left_to_right, self._flow.axis
        if self._anchor and not self._bulk(person):
            at, wish = self._anchor[0], self._near(self._anchor)
            if person in axis or person not in order:
                return wish
            # The rest fan out from there, across the master's view and away from the one who rests.
            outwards = math.copysign(90, turn(self._heading, bearing(at, wish)))
            across, back = _FLANKS[sum(each not in axis for each in self._standing) % len(_FLANKS)]
            return step(step(wish, self._heading + outwards, across), self._heading, back)
        ends = sorted(order.index(each) for each in axis if each in order) or [0]
        at_place = order.index(person) if person in order else len(order)
        half = _TALKING_DISTANCE / 2
        if at_place in ends:
            across, back = (-half if at_place == ends[0] else half), 0.0
        elif ends[0] < at_place < ends[-1]:
            across, back = 0.3 * ((at_place - ends[0] - 1) % 2), 0.85 * (at_place - ends[0])
        else:
            side, rank = (1, at_place - ends[-1] - 1) if at_place > ends[-1] else (-1, ends[0] - at_place - 1)
            out, back = _FLANKS[rank % len(_FLANKS)]
            across = side * (half + out)
        back += 1.6 * (self._builds.get(person) == "crowd")
        return step(step(self.plan.centre_of_action, self._heading - 90, across), self._heading, back)

    def _near(self, rest: Place) -> Point:
        """Where to stand to talk to someone who sits or lies there."""
        at, facing = rest
        aside = math.copysign(1, turn(facing, bearing(at, self.plan.centre_of_action)))
        abed = rest in self._seating.lying.values()
        return step(at, facing + aside * (95 if abed else 40), _TALKING_DISTANCE + 0.1)
