"""Where people stand, sit and lie in a scene. Each keeps a mark for as long as their posture stays the same."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from scenelab_assets.film.bodies import bearing
from scenelab_assets.film.entities import Build
from scenelab_assets.film.floor_plans import Spot, beds, door, inside, is_clear, seats
from scenelab_assets.film.sets import FloorPlan, Opening, Point, Side
from scenelab_assets.film.shots import CameraFlow, Performance, Pose
from scenelab_assets.film.vectors import turn
from scenelab_assets.records import CharacterId, Record

RESTING: tuple[Pose, ...] = ("sitting", "lying")
OUTWARDS: dict[Side, float] = {"east": 0, "north": 90, "west": 180, "south": 270}
ELBOW_ROOM = 0.62
_SHOULDERS = 0.42
_TALKING_DISTANCE = 1.3
_LOWEST_CEILING = 1.9
_BULK: dict[Build, float] = {"crowd": 1.4, "horse": 1.0, "beast": 0.9}


class Mark(Record):
    character: CharacterId
    at: Point
    facing: float
    """Degrees anticlockwise from east."""
    pose: Pose
    moves_to: Point | None = None


def gap(a: Point, b: Point) -> float:
    return math.hypot(a.x - b.x, a.y - b.y)


def step(start: Point, heading: float, distance: float) -> Point:
    way = math.radians(heading)
    return Point(x=round(start.x + distance * math.cos(way), 2), y=round(start.y + distance * math.sin(way), 2))


def master_heading(plan: FloorPlan) -> float:
    return round(bearing(plan.cameras[0].at, plan.cameras[0].towards)) if plan.cameras else 90


def is_cramped(plan: FloorPlan) -> bool:
    """Whether the ceiling is too low to stand under, as a car's is."""
    return plan.interior and plan.height < _LOWEST_CEILING


def opening_used(plan: FloorPlan, figure: Performance) -> Opening | None:
    return next((opening for opening in plan.openings if opening.kind == figure.beside), None)


def clear_near(plan: FloorPlan, wish: Point, taken: Sequence[tuple[Point, float]], bulk: float = 0) -> Point:
    """The nearest place to stand that is out of the furniture, and away from each taken place by its radius."""

    def nearby() -> Iterator[Point]:
        yield wish
        towards = bearing(wish, plan.centre_of_action)
        for ring in range(1, 16):
            for way in (0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180):
                yield step(wish, towards + way, ring * 0.25)

    def free(point: Point, squeeze: float) -> bool:
        apart = all(gap(point, at) >= max((room + bulk) * squeeze, _SHOULDERS) for at, room in taken)
        return apart and is_clear(plan, point, max((0.28 + bulk / 2) * squeeze, 0.1))

    # A room too small for everyone to have their space packs them closer.
    return next((point for squeeze in (1, 0.6, 0) for point in nearby() if free(point, squeeze)), wish)


class Blocking:
    """One segment's marks. Ask for its shots in order: a seat goes to whoever sits first.

    `opening` is how each person is first seen. In a car, the first of them drives.
    """

    def __init__(
        self,
        plan: FloorPlan,
        flow: CameraFlow,
        builds: Mapping[CharacterId, Build],
        opening: Mapping[CharacterId, Performance],
    ) -> None:
        self.plan, self._flow, self._builds = plan, flow, builds
        self._heading = master_heading(plan)
        self._seats, self._beds = _in_order_of_taking(plan), beds(plan)
        self._resting: dict[tuple[CharacterId, Pose], tuple[Point, float]] = {}
        self._standing: dict[CharacterId, Point] = {}
        self._latest = dict(opening)
        people = dict.fromkeys((*(opening if is_cramped(plan) else ()), *flow.axis, *flow.left_to_right))
        if self._beds and any(figure.pose == "lying" and not figure.fallen for figure in opening.values()):
            self._seats.sort(key=lambda seat: gap(seat.at, self._beds[0].at))
        rests = [self._furniture(person, self._pose(person)) for person in people]
        self._anchor = next(filter(None, rests), None)
        for person in flow.axis:
            self._footing(person)

    def marks(self, figures: Sequence[Performance]) -> list[Mark]:
        """One for each figure, and then for those out of frame whom they look at."""
        self._latest |= {figure.character: figure for figure in figures}
        framed = {figure.character for figure in figures}
        others = dict.fromkeys(f.attends for f in figures if f.attends and f.attends not in framed)
        marks: list[Mark] = []
        for figure in figures:
            marks.append(self._played(figure, marks))
        return marks + [self._usual(other) for other in others]

    def _pose(self, person: CharacterId) -> Pose:
        if is_cramped(self.plan):
            return "sitting"
        return self._latest[person].pose if person in self._latest else "standing"

    def _usual(self, person: CharacterId) -> Mark:
        pose = self._pose(person)
        if rest := self._furniture(person, pose):
            return Mark(character=person, at=rest[0], facing=rest[1], pose=pose)
        at = self._footing(person)
        if pose == "lying":
            return Mark(character=person, at=at, facing=self._room_to_lie(at), pose=pose)
        # Inwards and towards the camera, whoever else is there, so that a newcomer turns nobody.
        on_the_right = turn(self._heading, bearing(self.plan.centre_of_action, at)) < 0
        facing = bearing(at, self._anchor[0]) if self._anchor else self._heading + (145 if on_the_right else 215)
        return Mark(character=person, at=at, facing=round(facing) % 360, pose=pose)

    def _played(self, figure: Performance, placed: Sequence[Mark]) -> Mark:
        mark = self._usual(figure.character)
        if mark.pose in RESTING:
            return mark
        at, facing, moves_to = mark.at, mark.facing, None
        if opening := opening_used(self.plan, figure):
            # To one side of it, so that the camera sees both.
            wall = OUTWARDS[opening.wall]
            wish = step(inside(self.plan, opening), wall + 90, opening.width / 2 + 0.1)
            at = clear_near(self.plan, wish, [(each.at, ELBOW_ROOM) for each in placed])
            return mark.model_copy(update={"at": at, "facing": (wall - 70) % 360})
        if figure.passage in ("enters", "exits"):
            way_out = door(self.plan)
            others = [*(each.at for each in placed), *(p for c, p in self._standing.items() if c != figure.character)]
            share = 0.7 if figure.passage == "enters" else 0.45
            wish = step(at, bearing(at, way_out), min(gap(at, way_out) * share, 2.5))
            at = clear_near(self.plan, wish, [(other, ELBOW_ROOM) for other in others])
            moves_to = mark.at if figure.passage == "enters" else way_out
        elif figure.passage == "crosses":
            # Travel keeps to one screen direction, left to right, and comes a little towards the lens.
            ends = (step(at, self._heading - way, far) for far in (1.8, 1.1) for way in (125, 150, 100))
            moves_to = next((end for end in ends if is_clear(self.plan, end)), step(at, self._heading - 125, 0.8))
        if moves_to and gap(at, moves_to) > 0.2:
            facing = bearing(at, moves_to)
        elif figure.attends and figure.attends != figure.character:
            other = next((each for each in placed if each.character == figure.attends), self._usual(figure.attends))
            if figure.touching and gap(at, other.at) > ELBOW_ROOM:
                reach = 0.9 if "pointing" in (figure.pose, other.pose) else 0.56
                at = clear_near(self.plan, step(other.at, bearing(other.at, at), reach), [(other.at, reach - 0.04)])
            moves_to, facing = None, bearing(at, other.at) + self._cheat(figure)
        return mark.model_copy(update={"at": at, "facing": round(facing) % 360, "moves_to": moves_to})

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

    def _furniture(self, person: CharacterId, pose: Pose) -> tuple[Point, float] | None:
        """The seat or bed that is theirs, if the pose needs one and there is one."""
        if pose == "lying" and self._latest[person].fallen:
            return None
        if pose in RESTING and (person, pose) not in self._resting:
            abed = self._resting.get((person, "lying"))
            if pose == "sitting" and abed:
                self._resting[person, pose] = step(abed[0], abed[1], -0.45), abed[1]
            elif pose == "sitting" and self._seats:
                seat = self._seats.pop(0)
                self._resting[person, pose] = seat.at, seat.facing
            elif pose == "lying" and (places := self._free_beds()):
                self._resting[person, pose] = places[0]
        return self._resting.get((person, pose))

    def _free_beds(self) -> list[tuple[Point, float]]:
        places = [
            (step(bed.at, bed.facing + 90, aside), bed.facing)
            for bed in self._beds
            for aside in ((0.33, -0.33) if bed.fixture.width >= 1.35 else (0,))
        ]
        sofas = (each for each in self.plan.fixtures if each.kind.endswith("sofa") and each.width > 1.6)
        places += [(sofa.at, (sofa.facing + 90) % 360) for sofa in sofas]
        return [place for place in places if place not in self._resting.values()]

    def _footing(self, person: CharacterId) -> Point:
        if person not in self._standing:
            taken = [(at, 0.85 + self._bulk(other)) for other, at in self._standing.items()]
            taken += [(at, 0.85) for at, _ in self._resting.values()]
            self._standing[person] = clear_near(self.plan, self._wish(person), taken, self._bulk(person))
        return self._standing[person]

    def _bulk(self, person: CharacterId) -> float:
        return _BULK.get(self._builds.get(person, "adult"), 0)

    def _wish(self, person: CharacterId) -> Point:
        """The two of the axis face each other across the master's view, and the rest stand beside and behind."""
        order, axis = self._flow.left_to_right, self._flow.axis
        if self._anchor and not self._bulk(person):
            at, facing = self._anchor
            aside = math.copysign(1, turn(facing, bearing(at, self.plan.centre_of_action)))
            abed = any(pose == "lying" and rest == self._anchor for (_, pose), rest in self._resting.items())
            return step(at, facing + aside * (95 if abed else 40), _TALKING_DISTANCE)
        ends = sorted(order.index(each) for each in axis if each in order) or [0]
        at_place = order.index(person) if person in order else len(order)
        half = _TALKING_DISTANCE / 2
        if at_place in ends:
            across, back = (-half if at_place == ends[0] else half), 0.0
        elif ends[0] < at_place < ends[-1]:
            across, back = 0, 0.9 * (at_place - ends[0])
        else:
            side, rank = (1, at_place - ends[-1] - 1) if at_place > ends[-1] else (-1, ends[0] - at_place - 1)
            across, back = side * (half + 0.75 * (1 + rank % 2)), 0.6 + 0.5 * rank % 3
        back += 1.6 * (self._builds.get(person) == "crowd")
        return step(step(self.plan.centre_of_action, self._heading - 90, across), self._heading, back)


def _in_order_of_taking(plan: FloorPlan) -> list[Spot]:
    """The two that suit a conversation best, then those nearest to them. A car fills from the driver's seat."""
    spots = seats(plan)
    wheels = [fixture.at for fixture in plan.fixtures if "wheel" in fixture.kind]
    if wheels and is_cramped(plan):
        return sorted(spots, key=lambda spot: gap(spot.at, wheels[0]))

    def awkwardness(pair: tuple[int, int]) -> float:
        a, b = (spots[at] for at in pair)
        line = bearing(a.at, b.at)
        craning = (abs(turn(a.facing, line)) + abs(turn(b.facing, line + 180))) / 180
        return abs(gap(a.at, b.at) - 1.2) + craning**2 * 0.8 + sum(pair) * 0.04

    if len(spots) < 3:
        return spots
    best = min(combinations(range(min(len(spots), 10)), 2), key=awkwardness)
    first, second = (spots[at] for at in best)
    rest = (spot for at, spot in enumerate(spots) if at not in best)
    return [first, second, *sorted(rest, key=lambda spot: round(gap(spot.at, first.at) + gap(spot.at, second.at), 1))]
