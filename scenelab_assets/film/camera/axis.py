"""The line of action, and which side of it a camera is on."""

import math

from scenelab_assets.film.frame import Camera, Figure
from scenelab_assets.film.geometry import bearing, gap, rounded_point, step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import FloorPlan, Point

Axis = tuple[Point, Point]
_OVERHEAD = -70
"""The pitch below which a camera counts as looking straight down."""


def axis_between(left: Figure, right: Figure, plan: FloorPlan) -> Axis | None:
    """The line from one head to the other, reversed if only that side shows the faces of people who sit."""
    start, end = (rounded_point(x, y) for x, y, _ in (head_of(left, plan), head_of(right, plan)))
    if gap(start, end) < 0.3:
        return None
    inwards = bearing(start, end) + 90
    backs = sum(math.cos(math.radians(each.facing - inwards)) for each in (left, right) if each.pose in RESTING)
    return (end, start) if backs > 0.3 else (start, end)


def side_of(axis: Axis, camera: Camera) -> float:
    """How far the camera is to the right of the line, in metres."""
    start, end = axis
    # From overhead, who is on which side depends on the heading, and not on what the lens hangs over.
    at = step(start, camera.heading + 180, 1) if camera.pitch < _OVERHEAD else camera.at
    across = (at.x - start.x) * (end.y - start.y) - (at.y - start.y) * (end.x - start.x)
    return across / max(gap(start, end), 1e-6)


def keeps_to(axis: Axis | None, camera: Camera) -> bool:
    """Whether the camera is clearly on the right of the line, if there is one."""
    return not axis or side_of(axis, camera) > 0.02
