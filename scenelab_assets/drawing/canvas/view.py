"""The camera's view of a canvas: perspective, and clipping to what is before the lens."""

import math
from collections.abc import Sequence

from scenelab_assets.film.camera.projection import axes_of
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.vectors import Vector, between, dot, moved

Pixel = tuple[float, float]

NEAR = 0.08


class View:
    def __init__(self, camera: Camera, width: int, height: int) -> None:
        self.camera, self.width, self.height = camera, width, height
        self.axes = axes_of(camera)
        self.eye = self.axes.origin
        self.focal = width / 2 / math.tan(math.radians(camera.field_of_view / 2))
        # A point's pixel is (x / depth, y / depth), and each of the three is linear in the point.
        ahead = self.axes.ahead
        across = moved(moved((0, 0, 0), ahead, width / 2), self.axes.left, -self.focal)
        down = moved(moved((0, 0, 0), ahead, height / 2), self.axes.up, -self.focal)
        self.rows = tuple((*row, -dot(row, self.eye)) for row in (across, down, ahead))

    def _seen(self, points: Sequence[Vector]) -> list[Vector]:
        (a, b, c, d), (e, f, g, h), (i, j, k, m) = self.rows
        return [(a * x + b * y + c * z + d, e * x + f * y + g * z + h, i * x + j * y + k * z + m) for x, y, z in points]

    def depth(self, point: Vector) -> float:
        i, j, k, m = self.rows[2]
        return i * point[0] + j * point[1] + k * point[2] + m

    def pixels(self, points: Sequence[Vector]) -> list[Pixel]:
        """For points known to be before the lens."""
        return [(x / depth, y / depth) if depth > NEAR else (x / NEAR, y / NEAR) for x, y, depth in self._seen(points)]

    def pixel(self, point: Vector) -> Pixel:
        return self.pixels((point,))[0]

    def scale(self, point: Vector) -> float:
        """Pixels to the metre there."""
        return self.focal / max(self.depth(point), NEAR)

    def shows(self, point: Vector, margin: float = 0) -> bool:
        """Whether it is in frame, or within `margin` metres of the edge."""
        (x, y), room = self.pixel(point), margin * self.scale(point)
        return self.depth(point) > NEAR and -room <= x <= self.width + room and -room <= y <= self.height + room

    def facing(self, point: Vector, direction: Vector) -> float:
        """The cosine between a direction and the way from that point to the lens."""
        towards = moved(self.eye, point, -1)
        return dot(towards, direction) / (math.hypot(*towards) * math.hypot(*direction) or 1)

    def clipped(self, points: Sequence[Vector]) -> list[Pixel]:
        """A polygon or a stroke, cut just outside the frame, so that no cut edge shows and no coordinate is huge."""
        seen = self._seen(points)
        right, bottom = self.width + 40, self.height + 40
        if not all(d > NEAR and -40 * d < x < right * d and -40 * d < y < bottom * d for x, y, d in seen):
            for a, b, c, offset in (
                (0, 0, 1, -NEAR),
                (1, 0, 40, 0),
                (-1, 0, right, 0),
                (0, 1, 40, 0),
                (0, -1, bottom, 0),
            ):
                seen = _cut(seen, [a * x + b * y + c * d + offset for x, y, d in seen])
                if not seen:
                    break
        return [(x / depth, y / depth) for x, y, depth in seen]


def _cut(points: list[Vector], inside: list[float]) -> list[Vector]:
    if min(inside) >= 0:
        return points
    kept = []
    for index, (point, here) in enumerate(zip(points, inside, strict=True)):
        before = inside[index - 1]
        if (before >= 0) != (here >= 0):
            kept.append(between(points[index - 1], point, before / (before - here)))
        if here >= 0:
            kept.append(point)
    return kept
