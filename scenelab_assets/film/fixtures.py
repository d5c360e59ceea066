"""The kinds of fixture that a floor plan may hold, from `vocabulary/fixtures.toml`, and the floor that they take."""

import math
from functools import cache
from typing import Literal

from pydantic import PositiveFloat, RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.sets import Fixture, FloorPlan, Point
from scenelab_assets.records import Record

Use = Literal["obstacle", "seat", "bed", "surface", "clear"]
"""`clear` leaves the floor free: a rug, a picture, a hanging lamp."""


class FixtureKind(Record):
    size: tuple[PositiveFloat, PositiveFloat, PositiveFloat]
    """Its usual width, depth and height above the floor."""
    use: Use = "obstacle"
    top: float = 100
    """For a surface, its height as a percentage of the fixture's."""
    footprint: float = 100
    """How much of its width and depth stands on the ground, as a percentage: a tree's trunk."""
    parts: str
    """How it is drawn, in the notation of `drawing.scenery.notation`."""


@cache
def fixture_kinds() -> dict[str, FixtureKind]:
    return vocabulary.load("fixtures", RootModel[dict[str, FixtureKind]]).root


def fixture_kind(name: str) -> FixtureKind:
    """A plan outlives the vocabulary that it was made with, so a kind that has gone is a plain block."""
    kinds = fixture_kinds()
    return kinds.get(name, kinds["block"])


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
    cos, sin = direction_of(fixture)
    half = kind.footprint / 200
    return (
        kind.use != "clear"
        and abs(east * cos + north * sin) < fixture.depth * half + margin
        and abs(north * cos - east * sin) < fixture.width * half + margin
    )


def direction_of(fixture: Fixture) -> tuple[float, float]:
    return math.cos(math.radians(fixture.facing)), math.sin(math.radians(fixture.facing))
