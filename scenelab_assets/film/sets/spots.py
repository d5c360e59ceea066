"""Where on a floor plan people can sit, lie and come in, and where props can rest."""

from typing import NamedTuple

from scenelab_assets.film.geometry import INWARD, gap, rounded_point
from scenelab_assets.film.sets.fixtures import Use, direction_of, fixture_kind
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan, Opening, Point

_SEAT_HEIGHT = 0.45
BED_HEIGHT = 0.55
_SEAT_WIDTH = 0.62


class Spot(NamedTuple):
    at: Point
    facing: float
    height: float
    fixture: Fixture


def seats(plan: FloorPlan) -> list[Spot]:
    """A spot for each person who can sit, facing as they would, the nearest to the action first."""
    spots = []
    for seat in _used_as("seat", plan):
        count = max(1, int(seat.width / _SEAT_WIDTH))
        cos, sin = direction_of(seat)
        for index in range(count):
            aside = (index - (count - 1) / 2) * _SEAT_WIDTH
            at = rounded_point(seat.at.x - sin * aside, seat.at.y + cos * aside)
            spots.append(Spot(at, seat.facing, _SEAT_HEIGHT, seat))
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
    """The point so many metres into the room from the middle of a door or window."""
    across = {"north": plan.depth - step, "east": plan.width - step}.get(opening.wall, step)
    x, y = (opening.centre, across) if opening.wall in ("north", "south") else (across, opening.centre)
    return rounded_point(x, y)


def kind_hung(plan: FloorPlan, opening: Opening) -> str:
    kind = set_kind(plan.kind, plan.interior)
    return kind.door if opening.kind == "door" else kind.window


def hung(plan: FloorPlan, opening: Opening) -> Fixture:
    """The door or window that is drawn in an opening."""
    name = kind_hung(plan, opening)
    height, at = min(fixture_kind(name).size[2], plan.height * 0.95), inside(plan, opening, 0)
    return Fixture(kind=name, at=at, width=opening.width, depth=0, height=height, facing=INWARD[opening.wall])


def is_off_the_openings(plan: FloorPlan, at: Point, width: float) -> bool:
    """Whether something that wide can go there on a wall."""
    return all(gap(at, inside(plan, each, 0)) > (width + each.width) / 2 for each in plan.openings)


def _used_as(use: Use, plan: FloorPlan) -> list[Fixture]:
    return [fixture for fixture in plan.fixtures if fixture_kind(fixture.kind).use == use]


def _nearest_first(spots: list[Spot], plan: FloorPlan) -> list[Spot]:
    centre = plan.centre_of_action
    return sorted(spots, key=lambda spot: round(gap(spot.at, centre), 1))
