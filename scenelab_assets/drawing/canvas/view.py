"""The camera's view of a canvas: perspective, and clipping to what is before the lens."""

import math
from collections.abc import Sequence

from scenelab_assets.film.camera.projection import axes_of
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.vectors import ORIGIN, Axes, Vector, between, dot, moved

Pixel = tuple[float, float]

NEAR = 0.08
"""Metres. Nothing closer to the lens is drawn."""
_BLEED = 40
"""Pixels outside the frame at which shapes are cut, so that no cut edge shows."""


class View:
    def __init__(self, camera: Camera, width: int, height: int) -> None:
        self.camera, self.width, self.height = camera, width, height
        self.axes = axes_of(camera)
        self.eye = self.axes.origin
        self.focal = width / 2 / math.tan(math.radians(camera.field_of_view / 2))
        # A point's pixel is (x / depth, y / depth), and each of the three is linear in the point.
        ahead = self.axes.ahead
        across = moved(moved(ORIGIN, ahead, width / 2), self.axes.left, -self.focal)
        down = moved(moved(ORIGIN, ahead, height / 2), self.axes.up, -self.focal)
        self.rows = tuple((*row, -dot(row, self.eye)) for row in (across, down, ahead))
        right, bottom = width + _BLEED, height + _BLEED
        # In those terms, what is inside each plane makes a * x + b * y + c * depth + offset positive.
        self._planes = (0, 0, 1, -NEAR), (1, 0, _BLEED, 0), (-1, 0, right, 0), (0, 1, _BLEED, 0), (0, -1, bottom, 0)

    def depth(self, point: Vector) -> float:
        i, j, k, m = self.rows[2]
        return i * point[0] + j * point[1] + k * point[2] + m

    def pixels(self, points: Sequence[Vector]) -> list[Pixel]:
        """Where points fall on the canvas. Use `clipped` if any may be behind the lens."""
        (a, b, c, d), (e, f, g, h), (i, j, k, m) = self.rows
        pixels = []
        for x, y, z in points:
            if (depth := i * x + j * y + k * z + m) < NEAR:
                depth = NEAR
            pixels.append(((a * x + b * y + c * z + d) / depth, (e * x + f * y + g * z + h) / depth))
        return pixels

    def pixel(self, point: Vector) -> Pixel:
        return self.pixels((point,))[0]

    def scale(self, point: Vector) -> float:
        """Pixels to the metre at that point."""
        return self.focal / max(self.depth(point), NEAR)

    def shows(self, point: Vector, margin: float = 0) -> bool:
        """Whether a point is in frame, or within `margin` metres of the edge."""
        (x, y), room = self.pixel(point), margin * self.scale(point)
        return self.depth(point) > NEAR and -room <= x <= self.width + room and -room <= y <= self.height + room

    def facing(self, point: Vector, direction: Vector) -> float:
        """The cosine between a direction and the way from that point to the lens."""
        towards = moved(self.eye, point, -1)
        return dot(towards, direction) / (math.hypot(*towards) * math.hypot(*direction) or 1)

    def near_side(self, axes: Axes) -> int:
        """1 if the lens is to the left of those axes, and -1 if it is to their right."""
        return 1 if self.facing(axes.origin, axes.left) > 0 else -1

    def clipped(self, points: Sequence[Vector]) -> list[Pixel]:
        """A polygon or a stroke, cut to what is before the lens and about the frame, so that no coordinate is huge."""
        (a, b, c, d), (e, f, g, h), (i, j, k, m) = self.rows
        seen = [(a * x + b * y + c * z + d, e * x + f * y + g * z + h, i * x + j * y + k * z + m) for x, y, z in points]
        right, bottom = self.width + _BLEED, self.height + _BLEED
        # Cohen and Sutherland's outcodes: a bit for each of the planes that a point is outside.
        any_outside, all_outside = 0, -1
        for x, y, depth in seen:
            code = 1 if depth < NEAR else 0
            code |= (2 if x < -_BLEED * depth else 0) | (4 if x > right * depth else 0)
            code |= (8 if y < -_BLEED * depth else 0) | (16 if y > bottom * depth else 0)
            any_outside |= code
            all_outside &= code
        if all_outside:
            return []
        for bit, plane in enumerate(self._planes if any_outside else ()):
            if any_outside >> bit & 1:
                seen = _cut(seen, *plane)
        return [(x / depth, y / depth) for x, y, depth in seen]


def _cut(points: list[Vector], a: float, b: float, c: float, offset: float) -> list[Vector]:
    """The part of a polygon that is inside a plane."""
    inside, kept = [a * x + b * y + c * depth + offset for x, y, depth in points], []
    for index, here in enumerate(inside):
        before = inside[index - 1]
        if (before >= 0) != (here >= 0):
            kept.append(between(points[index - 1], points[index], before / (before - here)))
        if here >= 0:
            kept.append(points[index])
    return kept
