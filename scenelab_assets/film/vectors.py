"""Points and directions in a set's space: metres, x east, y north, z up."""

import math
from typing import NamedTuple

Vector = tuple[float, float, float]
ORIGIN: Vector = (0, 0, 0)
UP: Vector = (0, 0, 1)


def moved(point: Vector, direction: Vector, distance: float = 1) -> Vector:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance, point[2] + direction[2] * distance


def between(a: Vector, b: Vector, share: float = 0.5) -> Vector:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(vector: Vector) -> Vector:
    return moved(ORIGIN, vector, 1 / (math.hypot(*vector) or 1))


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
        (x, y, z), (ax, ay, az), (lx, ly, lz), (ux, uy, uz) = self
        return (
            x + ax * ahead + lx * left + ux * up,
            y + ay * ahead + ly * left + uy * up,
            z + az * ahead + lz * left + uz * up,
        )

    def towards(self, ahead: float, left: float, up: float) -> Vector:
        """That direction, one metre long."""
        return unit(moved(self.at(ahead, left, up), self.origin, -1))

    def placed(self, origin: Vector) -> "Axes":
        return Axes(origin, self.ahead, self.left, self.up)

    def scaled(self, factor: float) -> "Axes":
        origin, ahead, left, up = self
        return Axes(origin, moved(ORIGIN, ahead, factor), moved(ORIGIN, left, factor), moved(ORIGIN, up, factor))

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> "Axes":
        """Turned to its left, then nose up, then leaning to its right, in degrees."""
        origin, ahead, left, up = self
        if yaw:
            ahead, left = _rotated(ahead, left, yaw)
        if pitch:
            ahead, up = _rotated(ahead, up, pitch)
        if roll:
            left, up = _rotated(left, up, roll)
        return Axes(origin, ahead, left, up)


def _rotated(a: Vector, b: Vector, degrees: float) -> tuple[Vector, Vector]:
    """Two axes, turned in their own plane from the first towards the second."""
    angle, (ax, ay, az), (bx, by, bz) = math.radians(degrees), a, b
    cos, sin = math.cos(angle), math.sin(angle)
    # Each sum starts from 0.0 so that none comes to -0.0, whose sign would flip a bearing.
    return (
        (0.0 + ax * cos + bx * sin, 0.0 + ay * cos + by * sin, 0.0 + az * cos + bz * sin),
        (0.0 + bx * cos - ax * sin, 0.0 + by * cos - ay * sin, 0.0 + bz * cos - az * sin),
    )
