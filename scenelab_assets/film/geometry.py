"""Measuring on the floor: metres, and degrees anticlockwise from east."""

import math

from scenelab_assets.film.spaces import Point, Side
from scenelab_assets.film.vectors import Axes, Vector

OUTWARDS: dict[Side, float] = {"east": 0, "north": 90, "west": 180, "south": 270}
INWARD: dict[Side, float] = {"north": 270, "east": 180, "south": 90, "west": 0}


def rounded_point(x: float, y: float) -> Point:
    """A point to the nearest centimetre."""
    return Point(x=round(x, 2), y=round(y, 2))


def whole_degrees(heading: float) -> int:
    """A bearing as a whole number from 0 to 359."""
    return round(heading) % 360


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end.y - start.y, end.x - start.x))


def gap(a: Point, b: Point) -> float:
    return math.hypot(a.x - b.x, a.y - b.y)


def step(start: Point, heading: float, distance: float) -> Point:
    way = math.radians(heading)
    return rounded_point(start.x + distance * math.cos(way), start.y + distance * math.sin(way))


def turn(start: float, end: float) -> float:
    """The shortest way from one bearing to another, in degrees anticlockwise."""
    return (end - start + 180) % 360 - 180


def offset(at: Point, facing: float, ahead: float, left: float) -> Point:
    """The point so many metres ahead of someone who stands and faces so, and so many to their left."""
    return step(step(at, facing, ahead), facing + 90, left)


def right_angle(start: float, towards: float) -> float:
    """90 or -90: the quarter turn from one bearing that goes towards the other."""
    return math.copysign(90, turn(start, towards))


def hand_of(start: float, towards: float) -> float:
    """1 if the shortest turn from one bearing to the other is to the left, and -1 if it is to the right."""
    return math.copysign(1, turn(start, towards))


def fan(heading: float, *turns: float) -> tuple[float, ...]:
    """The bearings at each of those turns from a heading."""
    return tuple((heading + each) % 360 for each in turns)


def flanks(facing: float, heading: float, off: float = 90) -> list[float]:
    """The bearings to the left and right of a facing, the one nearer to `heading` first."""
    return sorted((facing + off, facing - off), key=lambda side: abs(turn(heading, side)))


def beneath(point: Vector) -> Point:
    return Point(x=point[0], y=point[1])


def above(at: Point, height: float) -> Vector:
    return at.x, at.y, height


def axes_at(at: Point, facing: float, height: float = 0) -> Axes:
    return Axes(above(at, height)).turned(facing)
