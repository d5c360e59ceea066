"""Finding room to stand on a set's floor."""

import math
from collections.abc import Iterator, Sequence

from scenelab_assets.film.geometry import OUTWARDS, bearing, gap, step, turn, whole_degrees
from scenelab_assets.film.sets.fixtures import fixture_kind, is_clear, nearest
from scenelab_assets.film.sets.spots import inside
from scenelab_assets.film.sets.stations import Station, fixtures_for
from scenelab_assets.film.spaces import Fixture, FloorPlan, Opening, Point, Side

Place = tuple[Point, float]
"""Where someone is, and their facing."""

ELBOW_ROOM = 0.62
SHOULDERS = 0.42
"""Metres across."""
_LOWEST_CEILING = 1.9


def master_heading(plan: FloorPlan) -> float:
    """The way that the master shot looks, which is that of the plan's first camera."""
    return round(bearing(plan.cameras[0].at, plan.cameras[0].towards)) if plan.cameras else 90


def is_cramped(plan: FloorPlan) -> bool:
    """Whether the ceiling is too low to stand under, as a car's is."""
    return plan.interior and plan.height < _LOWEST_CEILING


def to_the_walls(plan: FloorPlan, at: Point) -> dict[Side, float]:
    """Metres from a point to each wall, negative from behind it."""
    return {"east": plan.width - at.x, "north": plan.depth - at.y, "west": at.x, "south": at.y}


def walls_in_view(plan: FloorPlan) -> list[Side]:
    """The four walls, from the one that the master faces to the one at its back."""
    return sorted(OUTWARDS, key=lambda wall: abs(turn(master_heading(plan), OUTWARDS[wall])))


def glazed_walls(plan: FloorPlan) -> set[Side]:
    return {each.wall for each in plan.openings if each.kind == "window"}


def opening_of(plan: FloorPlan, kind: str | None) -> Opening | None:
    return next((opening for opening in plan.openings if opening.kind == kind), None)


def clear_near(plan: FloorPlan, wish: Point, taken: Sequence[tuple[Point, float]], bulk: float = 0) -> Point:
    """The nearest place to stand that is out of the furniture, and away from each taken place by its radius."""

    def nearby() -> Iterator[Point]:
        yield wish
        towards = bearing(wish, plan.centre_of_action)
        for ring in range(1, 16):
            for way in (0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180):
                yield step(wish, towards + way, ring * 0.25)

    def free(point: Point, squeeze: float) -> bool:
        apart = all(gap(point, at) >= max((room + bulk) * squeeze, SHOULDERS) for at, room in taken)
        return apart and is_clear(plan, point, max((0.28 + bulk / 2) * squeeze, 0.1))

    # A room too small for everyone to have their space packs them closer.
    return next((point for squeeze in (1, 0.6, 0) for point in nearby() if free(point, squeeze)), wish)


def beside(plan: FloorPlan, opening: Opening) -> Place:
    """A place to one side of a door or window, so that the camera sees both."""
    wall = OUTWARDS[opening.wall]
    return step(inside(plan, opening), wall + 90, opening.width / 2 + 0.1), (wall - 70) % 360


def fixture_at(plan: FloorPlan, station: Station) -> Fixture | None:
    return nearest(fixtures_for(station.furniture, plan), plan.centre_of_action)


def standing_at(plan: FloorPlan, station: Station) -> Place | None:
    """A place at a station's furniture: behind it if there is room, or else before it and half turned to the room."""
    if opening := opening_of(plan, station.furniture):
        return beside(plan, opening)
    if not (fixture := fixture_at(plan, station)):
        return None
    front, reach = fixture.facing, fixture.depth / 2 + 0.36
    places = [(step(fixture.at, front + 180, reach), front)] * station.behind
    sides = [(step(fixture.at, front + way, fixture.width / 2 + 0.36), front - way * 0.8) for way in (90, -90)]
    if fixture_kind(fixture.kind).use == "bed" or station.furniture == "table":
        places += sorted(sides, key=lambda place: gap(place[0], plan.centre_of_action))
    before = step(fixture.at, front, reach)
    places.append((before, front + math.copysign(105, turn(front, master_heading(plan) + 180))))
    return next(((at, whole_degrees(facing)) for at, facing in places if is_clear(plan, at, 0.2)), None)
