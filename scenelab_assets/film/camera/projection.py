"""Where things fall in a camera's frame."""

import math
from collections.abc import Iterable
from functools import lru_cache

from scenelab_assets.film.frame import Camera
from scenelab_assets.film.geometry import above
from scenelab_assets.film.shots import Aspect, ratio
from scenelab_assets.film.vectors import ORIGIN, Axes, Vector, dot


@lru_cache(maxsize=256)
def orientation(heading: float, pitch: float, roll: float = 0) -> Axes:
    """The axes of a camera at the origin."""
    return Axes(ORIGIN).turned(heading, pitch, roll)


def lens_of(camera: Camera) -> Vector:
    return above(camera.at, camera.height)


def axes_of(camera: Camera) -> Axes:
    return orientation(camera.heading, camera.pitch, camera.roll).placed(lens_of(camera))


def spread_of(camera: Camera) -> float:
    """Half the width that the frame takes in, one metre ahead of the lens."""
    return math.tan(math.radians(camera.field_of_view / 2))


def project(camera: Camera, aspect: Aspect, point: Vector) -> Vector:
    """Across the frame from 0 (left) to 1, down it from 0 (top) to 1, and metres ahead: negative behind the lens."""
    return project_all(camera, aspect, [point])[0]


def project_all(camera: Camera, aspect: Aspect, points: Iterable[Vector]) -> list[Vector]:
    _, ahead, left, up = orientation(camera.heading, camera.pitch, camera.roll)
    (east, north, high), spread, shape = lens_of(camera), spread_of(camera), ratio(aspect)
    seen = []
    for x, y, z in points:
        offset = x - east, y - north, z - high
        depth = dot(offset, ahead)
        width = 2 * spread * max(abs(depth), 1e-6)
        seen.append((0.5 - dot(offset, left) / width, 0.5 - dot(offset, up) * shape / width, depth))
    return seen


def in_frame(camera: Camera, aspect: Aspect, point: Vector) -> bool:
    across, down, depth = project(camera, aspect, point)
    return depth > 0 and 0 <= across <= 1 and 0 <= down <= 1
