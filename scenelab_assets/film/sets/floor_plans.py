"""The floor plan that the rules give a place, and where on any plan people can stand, sit and lie."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from scenelab_assets.film.sets.fixtures import Use, covers, direction_of, fixture_kind, is_clear
from scenelab_assets.film.sets.layouts import INWARD, Layout, entries, lay_out, mirrored
from scenelab_assets.film.sets.set_kinds import recognise, set_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan, Opening, Point, SpaceKey
from scenelab_assets.records import gist
from scenelab_resources.errors import BadInput

__all__ = [
    "Spot",
    "beds",
    "built",
    "covers",
    "door",
    "hung",
    "inside",
    "is_clear",
    "layout_for",
    "plan_for",
    "seats",
    "surfaces",
]

SEAT_HEIGHT = 0.45
BED_HEIGHT = 0.55
_SEAT_WIDTH = 0.62


class Spot(NamedTuple):
    at: Point
    facing: float
    height: float
    fixture: Fixture


def plan_for(place: str, interior: bool, space: SpaceKey = "main") -> FloorPlan:
    return built(layout_for(place, interior, space), interior)


@lru_cache(maxsize=1024)
def built(layout: Layout, interior: bool) -> FloorPlan:
    """For a layout that is the vocabulary's, or has been checked."""
    try:
        return lay_out(layout, interior)
    except ValueError as error:
        raise _unusable(layout.kind, error) from error


def layout_for(place: str, interior: bool, space: SpaceKey = "main", action: str = "") -> Layout:
    """One that suits the place, and differs a little from those of other places of its kind."""
    name = recognise(place, interior, space, action)
    kind, chance = set_kind(name, interior), Random(gist(place))

    def chosen(text: str) -> str:
        options = [[word.split("|") for word in entry] for entry in entries(text)]
        return ", ".join(" ".join(each[int(chance.random() * len(each))] for each in entry) for entry in options)

    width, depth = (
        length if kind.fixed else round(length * (1 + 0.12 * chance.random()), 1) for length in kind.size[:2]
    )
    sides = {side: chosen(getattr(kind, side)) for side in ("north", "east", "south", "west", "middle")}
    layout = Layout(kind=name, width=width, depth=depth, height=kind.size[2], **sides)
    try:
        return layout if kind.fixed or chance.random() < 0.5 else mirrored(layout)
    except ValueError as error:
        raise _unusable(name, error) from error


def _unusable(name: str, error: ValueError) -> BadInput:
    return BadInput(f"The set {name!r} cannot be built: {error}.", "Mend it in sets.toml.", code="bad_vocabulary")


def seats(plan: FloorPlan) -> list[Spot]:
    """One for each person who can sit, facing as they would, the nearest to the action first."""
    spots = []
    for seat in _used_as("seat", plan):
        count = max(1, int(seat.width / _SEAT_WIDTH))
        cos, sin = direction_of(seat)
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


def hung(plan: FloorPlan, opening: Opening) -> Fixture:
    """The door or window that is drawn in it."""
    kind = set_kind(plan.kind, plan.interior)
    name = kind.door if opening.kind == "door" else kind.window
    height, at = min(fixture_kind(name).size[2], plan.height * 0.95), inside(plan, opening, 0)
    return Fixture(kind=name, at=at, width=opening.width, depth=0, height=height, facing=INWARD[opening.wall])


def _used_as(use: Use, plan: FloorPlan) -> list[Fixture]:
    return [fixture for fixture in plan.fixtures if fixture_kind(fixture.kind).use == use]


def _nearest_first(spots: list[Spot], plan: FloorPlan) -> list[Spot]:
    centre = plan.centre_of_action
    return sorted(spots, key=lambda spot: round(math.hypot(spot.at.x - centre.x, spot.at.y - centre.y), 1))
