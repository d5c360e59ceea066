"""Measuring on the floor: metres, and degrees anticlockwise from east."""

import math

from scenelab_assets.film.spaces import Point, Side
from scenelab_assets.film.vectors import Axes

OUTWARDS: dict[Side, float] = {"east": 0, "north": 90, "west": 180, "south": 270}
INWARD: dict[Side, float] = {"north": 270, "east": 180, "south": 90, "west": 0}


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end.y - start.y, end.x - start.x))


def gap(a: Point, b: Point) -> float:
    return math.hypot(a.x - b.x, a.y - b.y)


def step(start: Point, heading: float, distance: float) -> Point:
    way = math.radians(heading)
    return Point(x=round(start.x + distance * math.cos(way), 2), y=round(start.y + distance * math.sin(way), 2))


def turn(start: float, end: float) -> float:
    """The shortest way from one bearing to another, in degrees anticlockwise."""
    return (end - start + 180) % 360 - 180


def axes_at(at: Point, facing: float, height: float = 0) -> Axes:
    return Axes((at.x, at.y, height)).turned(facing)
