"""The kinds of fixture that a floor plan may hold, from `vocabulary/fixtures.toml`, and the floor that they take."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal

from pydantic import PositiveFloat, RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.geometry import gap, step, whole_degrees
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.records import Record

BATH = "bathtub"
Use = Literal["obstacle", "seat", "bed", "surface", "clear"]
"""`clear` leaves the floor free: a rug, a picture, a hanging lamp."""


class FixtureKind(Record):
    size: tuple[PositiveFloat, PositiveFloat, PositiveFloat]
    """Its usual width, depth and height above the floor."""
    use: Use = "obstacle"
    top: float = 100
    """For a surface, its height as a percentage of the fixture's."""
    foot: float = 0
    """For what hangs on a wall, how far up it begins, as a percentage."""
    footprint: float = 100
    """How much of its width and depth stands on the ground, as a percentage: a tree's trunk."""
    door: tuple[float, PositiveFloat, PositiveFloat] | None = None
    """Of a building: how far across its front, as a percentage, and its width and height in metres."""
    opened: str = ""
    """The kind that it is when it stands open."""
    parts: str
    """How it is drawn, in the notation of `drawing.canvas.notation`."""


@cache
def fixture_kinds() -> dict[str, FixtureKind]:
    return vocabulary.load("fixtures", RootModel[dict[str, FixtureKind]]).root


def fixture_kind(name: str) -> FixtureKind:
    """A plan outlives the vocabulary that it was made with, so a kind that has gone is a plain block."""
    kinds = fixture_kinds()
    return kinds.get(name) or kinds["block"]


def standing(kind: str, at: Point, facing: float) -> Fixture:
    """A fixture of that kind at its usual size."""
    width, depth, height = fixture_kind(kind).size
    return Fixture(kind=kind, at=at, width=width, depth=depth, height=height, facing=whole_degrees(facing))


def with_fixtures(plan: FloorPlan, *fixtures: Fixture) -> FloorPlan:
    """The plan with these fixtures in place of its own."""
    return plan.but(fixtures=fixtures)


def first_of_kind(plan: FloorPlan, *kinds: str) -> Fixture | None:
    return next((each for each in plan.fixtures if each.kind in kinds), None)


def nearest(fixtures: Iterable[Fixture], to: Point) -> Fixture | None:
    return min(fixtures, key=lambda each: gap(each.at, to), default=None)


def entrance_of(building: Fixture) -> Fixture | None:
    """The door in a building's front, as a fixture of its own."""
    if not (door := fixture_kind(building.kind).door):
        return None
    front = step(building.at, building.facing, building.depth / 2 + 0.03)
    at = step(front, building.facing + 90, (door[0] / 100 - 0.5) * building.width)
    return Fixture(kind="door", at=at, width=door[1], depth=0, height=door[2], facing=building.facing)


def as_shut(fixtures: Iterable[Fixture], kind: str) -> list[Fixture]:
    """The fixtures of that kind, with any that stand open shut again."""
    either = (kind, fixture_kind(kind).opened)
    return [each.but(kind=kind) for each in fixtures if each.kind in either]


def is_within_walls(plan: FloorPlan, point: Point, margin: float = 0) -> bool:
    """Whether the point is at least `margin` inside an interior's walls. Out of doors there are none."""
    return not plan.interior or (margin <= point.x <= plan.width - margin and margin <= point.y <= plan.depth - margin)


def is_clear(plan: FloorPlan, point: Point, margin: float = 0.2) -> bool:
    """Whether someone can stand there: within the walls, and `margin` from all that stands on the floor."""
    x, y = point.x, point.y
    return is_within_walls(plan, point, margin) and not any(covers_xy(each, x, y, margin) for each in plan.fixtures)


def covers(fixture: Fixture, point: Point, margin: float = 0) -> bool:
    """Whether the point is on the floor that the fixture takes, or within `margin` of it."""
    return covers_xy(fixture, point.x, point.y, margin)


def covers_xy(fixture: Fixture, x: float, y: float, margin: float = 0) -> bool:
    """`covers`, for callers that try many points: making a `Point` costs more than the test."""
    east, north = x - fixture.at.x, y - fixture.at.y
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


def share_floor(one: Fixture, other: Fixture) -> bool:
    def reaches(inner: Fixture, outer: Fixture) -> bool:
        kind = fixture_kind(inner.kind)
        (cos, sin), share = direction_of(inner), kind.footprint / 250
        spots = ((a * inner.depth * share, b * inner.width * share) for a in (-1, 0, 1) for b in (-1, 0, 1))
        return any(covers_xy(outer, inner.at.x + a * cos - b * sin, inner.at.y + a * sin + b * cos) for a, b in spots)

    near = gap(one.at, other.at) < ((one.width + one.depth) + (other.width + other.depth)) / 2
    return near and (reaches(one, other) or reaches(other, one))


def with_room_for(plan: FloorPlan, added: Fixture, room: Fixture, people: Sequence[Point]) -> FloorPlan:
    """The plan with a new fixture, and without what shares the floor with its `room`, unless people are on that."""
    kept = (f for f in plan.fixtures if not share_floor(room, f) or any(covers(f, at) for at in people))
    return with_fixtures(plan, *kept, added)


def direction_of(fixture: Fixture) -> tuple[float, float]:
    return math.cos(math.radians(fixture.facing)), math.sin(math.radians(fixture.facing))
