"""Points and directions in a set's space: metres, x east, y north, z up."""

import math
from typing import NamedTuple

Vector = tuple[float, float, float]
UP: Vector = (0, 0, 1)


def moved(point: Vector, direction: Vector, distance: float = 1) -> Vector:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance, point[2] + direction[2] * distance


def between(a: Vector, b: Vector, share: float = 0.5) -> Vector:
    return moved(a, moved(b, a, -1), share)


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(vector: Vector) -> Vector:
    return moved((0, 0, 0), vector, 1 / (math.hypot(*vector) or 1))


def jointed(root: Vector, end: Vector, first: float, second: float, bend: Vector) -> tuple[Vector, Vector]:
    """The joint and the end of a limb of two bones, which goes as near to `end` as it can and bends that way."""
    way = unit(moved(end, root, -1))
    span = min(max(math.dist(root, end), abs(first - second) + 1e-3), first + second - 1e-3)
    along = (first * first - second * second + span * span) / (2 * span)
    aside = unit(moved(bend, way, -dot(bend, way)))
    return moved(moved(root, way, along), aside, math.sqrt(max(0, first**2 - along**2))), moved(root, way, span)


class Axes(NamedTuple):
    """Something's own space: where it is, and which way is ahead, to its left and above it."""

    origin: Vector
    ahead: Vector = (1, 0, 0)
    left: Vector = (0, 1, 0)
    up: Vector = UP

    def at(self, ahead: float, left: float, up: float) -> Vector:
        o, a, s, u = self
        return (
            o[0] + a[0] * ahead + s[0] * left + u[0] * up,
            o[1] + a[1] * ahead + s[1] * left + u[1] * up,
            o[2] + a[2] * ahead + s[2] * left + u[2] * up,
        )

    def towards(self, ahead: float, left: float, up: float) -> Vector:
        """That direction, one metre long."""
        return unit(moved(self.at(ahead, left, up), self.origin, -1))

    def placed(self, origin: Vector) -> "Axes":
        return Axes(origin, self.ahead, self.left, self.up)

    def scaled(self, factor: float) -> "Axes":
        return Axes(self.origin, *(moved((0, 0, 0), axis, factor) for axis in self[1:]))

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> "Axes":
        """To its left, then nose up, then leaning to its right, in degrees."""
        ahead, left = _rotated(self.ahead, self.left, yaw)
        ahead, up = _rotated(ahead, self.up, pitch)
        left, up = _rotated(left, up, roll)
        return Axes(self.origin, ahead, left, up)


def _rotated(a: Vector, b: Vector, degrees: float) -> tuple[Vector, Vector]:
    if not degrees:
        return a, b
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return moved(moved((0, 0, 0), a, cos), b, sin), moved(moved((0, 0, 0), b, cos), a, -sin)
