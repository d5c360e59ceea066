"""Small sums on a floor plan that the staging rules share."""

import math

from scenelab_assets.film.geometry import step, turn
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.vectors import Vector


def offset(at: Point, facing: float, ahead: float, left: float) -> Point:
    return step(step(at, facing, ahead), facing + 90, left)


def beneath(point: Vector) -> Point:
    return Point(x=point[0], y=point[1])


def right_angle(start: float, towards: float) -> float:
    """90 or -90: the quarter turn from one bearing that goes towards the other."""
    return math.copysign(90, turn(start, towards))


def flanks(facing: float, heading: float, off: float = 90) -> list[float]:
    """The bearings to the left and right of a facing, the one nearer to `heading` first."""
    return sorted((facing + off, facing - off), key=lambda side: abs(turn(heading, side)))


def with_fixtures(plan: FloorPlan, *fixtures: Fixture) -> FloorPlan:
    """Those, in place of the ones that it has."""
    return plan.model_copy(update={"fixtures": fixtures})
