"""The floor plan that the rules give a place, and where on any plan people can stand, sit and lie."""

import math
from functools import lru_cache
from typing import NamedTuple

from scenelab_assets.film.fixtures import Use, fixture_kind
from scenelab_assets.film.layouts import lay_out
from scenelab_assets.film.set_kinds import recognise, set_kind
from scenelab_assets.film.sets import Fixture, FloorPlan, Opening, Point, SpaceKey
from scenelab_assets.records import gist

SEAT_HEIGHT = 0.45
BED_HEIGHT = 0.55
_SEAT_WIDTH = 0.62


class Spot(NamedTuple):
    at: Point
    facing: float
    height: float
    fixture: Fixture


@lru_cache(maxsize=1024)
def plan_for(place: str, interior: bool, space: SpaceKey = "main") -> FloorPlan:
    """A plan that suits the place, and differs a little from that of any other place of its kind."""
    name = recognise(place, interior, space)
    return lay_out(name, set_kind(name, interior), gist(place))


def seats(plan: FloorPlan) -> list[Spot]:
    """One for each person who can sit, facing as they would, the nearest to the action first."""
    spots = []
    for seat in _used_as("seat", plan):
        count = max(1, int(seat.width / _SEAT_WIDTH))
        cos, sin = _direction(seat)
        for index in range(count):
            aside = (index - (count - 1) / 2) * _SEAT_WIDTH
            at = Point(x=round(seat.at.x - sin * aside, 2), y=round(seat.at.y + cos * aside, 2))
            spots.append(Spot(at, seat.facing, SEAT_HEIGHT, seat))
    return _nearest_first(spots, plan)


def beds(plan: FloorPlan) -> list[Spot]:
    """The middle of each bed, facing its foot."""
    return _nearest_first([Spot(bed.at, bed.facing, BED_HEIGHT, bed) for bed in _used_as("bed", plan)], plan)


def surfaces(plan: FloorPlan) -> list[Spot]:
    """The middle of each top that a prop can rest on."""
    tops = _used_as("surface", plan)
    return _nearest_first(
        [Spot(t.at, t.facing, round(t.height * fixture_kind(t.kind).top / 100, 2), t) for t in tops], plan
    )


def door(plan: FloorPlan) -> Point:
    """Where people come in: a step inside the first door or, without one, off to the side of the action."""
    for opening in plan.openings:
        if opening.kind == "door":
            return inside(plan, opening)
    centre = plan.centre_of_action
    return Point(x=round(max(0.3, centre.x - 4), 2), y=centre.y)


def inside(plan: FloorPlan, opening: Opening, step: float = 0.5) -> Point:
    across = {"north": plan.depth - step, "east": plan.width - step}.get(opening.wall, step)
    x, y = (opening.centre, across) if opening.wall in ("north", "south") else (across, opening.centre)
    return Point(x=round(x, 2), y=round(y, 2))


def is_clear(plan: FloorPlan, point: Point, margin: float = 0.2) -> bool:
    """Whether someone can stand there: within the walls, and `margin` from all that stands on the floor."""
    if plan.interior and not (margin <= point.x <= plan.width - margin and margin <= point.y <= plan.depth - margin):
        return False
    return not any(covers(fixture, point, margin) for fixture in plan.fixtures)


def covers(fixture: Fixture, point: Point, margin: float = 0) -> bool:
    east, north = point.x - fixture.at.x, point.y - fixture.at.y
    if abs(east) + abs(north) > fixture.width + fixture.depth + 2 * margin:
        return False
    kind = fixture_kind(fixture.kind)
    cos, sin = _direction(fixture)
    half = kind.footprint / 200
    return (
        kind.use != "clear"
        and abs(east * cos + north * sin) < fixture.depth * half + margin
        and abs(north * cos - east * sin) < fixture.width * half + margin
    )


def _used_as(use: Use, plan: FloorPlan) -> list[Fixture]:
    return [fixture for fixture in plan.fixtures if fixture_kind(fixture.kind).use == use]


def _direction(fixture: Fixture) -> tuple[float, float]:
    return math.cos(math.radians(fixture.facing)), math.sin(math.radians(fixture.facing))


def _nearest_first(spots: list[Spot], plan: FloorPlan) -> list[Spot]:
    centre = plan.centre_of_action
    return sorted(spots, key=lambda spot: round(math.hypot(spot.at.x - centre.x, spot.at.y - centre.y), 1))
