"""Where things fall in a camera's frame."""

import math

from scenelab_assets.film.frame import Camera
from scenelab_assets.film.shots import Aspect, ratio
from scenelab_assets.film.vectors import Axes, Vector, dot, moved


def axes_of(camera: Camera) -> Axes:
    return Axes((camera.at.x, camera.at.y, camera.height)).turned(camera.heading, camera.pitch, camera.roll)


def project(camera: Camera, aspect: Aspect, point: Vector) -> tuple[float, float, float]:
    """Across the frame from 0 (left) to 1, down it from 0 (top) to 1, and metres ahead: negative behind the lens."""
    axes = axes_of(camera)
    offset = moved(point, axes.origin, -1)
    depth = dot(offset, axes.ahead)
    width = 2 * math.tan(math.radians(camera.field_of_view / 2)) * max(abs(depth), 1e-6)
    return 0.5 - dot(offset, axes.left) / width, 0.5 - dot(offset, axes.up) * ratio(aspect) / width, depth


def in_frame(camera: Camera, aspect: Aspect, point: Vector) -> bool:
    across, down, depth = project(camera, aspect, point)
    return depth > 0 and 0 <= across <= 1 and 0 <= down <= 1
