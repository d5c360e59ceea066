"""Where a vehicle stands or passes in an open-air set."""

import math
from collections.abc import Sequence

from scenelab_assets.film.frame import Figure, Placed, Thing
from scenelab_assets.film.geometry import axes_at, gap, step
from scenelab_assets.film.props import VEHICLES
from scenelab_assets.film.sets.fixtures import covers, fixture_kind, standing, with_fixtures
from scenelab_assets.film.sets.floor import master_heading
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.vectors import Vector

CAR = Thing(name="", shape="car")
_KERB = 1.5
"""Metres between people and a vehicle's side."""
_OFFSHORE = 4
_WINDING = frozenset({"left", "right", "weaving"})
_IMMOVABLE = 3
"""Anything narrower is struck to let a vehicle by."""


def can_be_driven_in(plan: FloorPlan) -> bool:
    return not plan.interior or plan.kind == "car_park"


def corners_of(placed: Placed) -> list[Vector]:
    """The corners of the box round a vehicle: the four on the ground, in order, and then the four above them."""
    long, wide, tall = VEHICLES[placed.thing.shape]
    axes = axes_at(placed.at, placed.facing, placed.height)
    return [axes.at(long * a, wide * b, up) for up in (0, tall) for a, b in ((1, 1), (-1, 1), (-1, -1), (1, -1))]


def in_lane(thing: Thing, plan: FloorPlan, people: Sequence[Point], others: Sequence[Placed], moving: bool) -> Placed:
    """A vehicle heading screen right: behind the people if that lane is free, or else before and past them."""
    long, wide, _ = VEHICLES[thing.shape]
    facing = round((master_heading(plan) - 90) / 90) * 90 % 360
    centre = plan.centre_of_action
    aside = [(at.y - centre.y) * (1 if facing == 0 else -1) for at in people] or [0]
    out = wide + _KERB + _OFFSHORE * (thing.shape == "boat")
    behind = [step(centre, facing + 90, max(aside) + out + more) for more in (0, 2.8)]
    before = [step(step(centre, facing + 90, min(aside) - out - more), facing, long + 1.6) for more in (0, 2.8)]
    lanes = [behind[0], before[0], behind[1], before[1]] if people else [centre, before[0], *behind]
    if thing.shape == "boat":
        lanes = behind

    large = [each for each in plan.fixtures if each.width * fixture_kind(each.kind).footprint / 100 > _IMMOVABLE]

    def fouls(at: Point) -> int:
        parked = sum(abs(at.y - other.at.y) < wide + VEHICLES[other.thing.shape].wide for other in others)
        # What stands between the people and the lane would hide it.
        reach = at.y - centre.y + math.copysign(wide, at.y - centre.y)
        across = Point(x=centre.x, y=centre.y + reach / 2), min(long, 3), abs(reach) / 2
        return 9 * parked + sum(_in_the_way(fixture, *across) for fixture in large)

    at = min(lanes, key=fouls)
    return Placed(thing=thing, at=at, facing=facing, moves_to=step(at, facing, long + 2.8) if moving else None)


def carries(placed: Placed, figure: Figure) -> bool:
    return placed.thing.shape == "car" and figure.pose == "sitting" and covers(as_obstacle(placed), figure.at)


def backing(placed: Placed) -> Placed:
    """The vehicle on the same path, tail first."""
    return placed.but(facing=(placed.facing + 180) % 360)


def collided(first: Placed, other: Thing) -> list[Placed]:
    """Two vehicles that have crashed, the other slewed across the first one's nose."""
    long, wide, _ = VEHICLES[other.shape]
    nose = step(first.at, first.facing, VEHICLES[first.thing.shape].long + wide * 0.5)
    facing = (first.facing + 215) % 360
    return [
        first.but(moves_to=None),
        Placed(thing=other, at=step(nose, facing, -long), facing=facing),
    ]


def impact_at(first: Placed) -> Fixture:
    """The burst that marks where a vehicle hit."""
    long, wide, _ = VEHICLES[first.thing.shape]
    towards_the_master = step(step(first.at, first.facing, long), 270, wide + 0.4)
    return standing("impact", towards_the_master, 270)


def made_way(plan: FloorPlan, vehicles: Sequence[Placed]) -> FloorPlan:
    """The set without what stands where the vehicles do."""
    lanes = [(each.at, *VEHICLES[each.thing.shape][:2]) for each in vehicles]
    return with_fixtures(plan, *(each for each in plan.fixtures if not any(_in_the_way(each, *at) for at in lanes)))


def _in_the_way(fixture: Fixture, at: Point, long: float, wide: float) -> bool:
    along, across = (fixture.width, fixture.depth) if fixture.facing % 180 == 90 else (fixture.depth, fixture.width)
    share = fixture_kind(fixture.kind).footprint / 200
    near = abs(fixture.at.x - at.x) < long + along * share and abs(fixture.at.y - at.y) < wide + across * share + 0.5
    return near and fixture.height > 0.3


def as_obstacle(placed: Placed) -> Fixture:
    long, wide, tall = VEHICLES[placed.thing.shape]
    return Fixture(kind="block", at=placed.at, width=2 * wide, depth=2 * long, height=tall, facing=placed.facing)


def telling_part(placed: Placed, people: Sequence[Point]) -> list[Vector]:
    """What a frame must hold of a vehicle: all of it alone, but with people only what leaves them large enough."""
    long, wide, tall = VEHICLES[placed.thing.shape]
    axes = axes_at(placed.at, placed.facing, placed.height)
    ends = [-long, long + (4.5 if _WINDING.intersection(placed.state) else 1.8) * bool(placed.moves_to)]
    if "reversing" in placed.state:
        ends[0] -= 2.5
    if people and long > 3:
        nearest = min((-long, -3, long - 6), key=lambda end: gap(step(placed.at, placed.facing, end + 3), people[0]))
        ends = [nearest, nearest + 6]
    return [axes.at(end, side * wide, up) for end in ends for side in (-1, 1) for up in (-placed.height, tall)]
