"""Painting flat faces, and the order in which things must be painted so that the near hides the far."""

from collections.abc import Sequence

import numpy as np

from scenelab_assets.drawing.flesh import Array
from scenelab_assets.drawing.pen import Pen
from scenelab_assets.drawing.solids import Face, Solid
from scenelab_assets.drawing.view import NEAR, View
from scenelab_assets.film.vectors import Vector

_SET_INK = 62
_CORNERS = np.array([[(corner >> axis) & 1 for axis in range(3)] for corner in range(8)], dtype=bool)


def paint_face(pen: Pen, view: View, face: Face, line: float, ink: float = _SET_INK) -> None:
    if len(face.points) == 2 or is_seen(view.eye, face.points):
        _paint(pen, view, face, line, ink)


def is_seen(eye: Vector, points: Sequence[Vector]) -> bool:
    """By Newell's normal, which holds for a polygon with a hollow or with three corners in line."""
    nx = ny = nz = 0.0
    x0, y0, z0 = points[-1]
    for x, y, z in points:
        nx, ny, nz = nx + (y0 - y) * (z0 + z), ny + (z0 - z) * (x0 + x), nz + (x0 - x) * (y0 + y)
        x0, y0, z0 = x, y, z
    return nx * (eye[0] - x0) + ny * (eye[1] - y0) + nz * (eye[2] - z0) > 0


def _paint(pen: Pen, view: View, face: Face, line: float, ink: float) -> None:
    pixels = view.clipped(face.points)
    if len(pixels) < 2:
        return
    grey = face.tone if face.lit else pen.grey(face.tone)
    if len(face.points) == 2:
        pen.draw.line(pixels, fill=grey, width=max(1, round(line * 0.7)))
        return
    if face.filled:
        pen.draw.polygon(pixels, fill=grey)
    for detail in face.details:
        _paint(pen, view, detail, line * 0.85, ink)
    if face.outlined:
        pen.draw.line([*pixels, pixels[0]], fill=pen.grey(ink), width=max(1, round(line)))


def extents(solids: Sequence[Solid]) -> Array:
    """The lowest and the highest corner of the box round each."""
    clouds = [np.array([point for face in solid.faces for point in face.points]) for solid in solids]
    return np.array([(cloud.min(axis=0), cloud.max(axis=0)) for cloud in clouds]).reshape(-1, 2, 3)


def footprints(view: View, boxes: Array) -> tuple[Array, Array]:
    """Each box's left, top, right and bottom on the canvas, and its nearest and farthest depth."""
    rows = np.array(view.rows)
    seen = np.where(_CORNERS, boxes[:, 1:], boxes[:, :1]) @ rows[:, :3].T + rows[:, 3]
    depths = seen[..., 2]
    # Measured from the frame's middle, a corner behind the lens lands far out on its own side.
    middle = np.array([view.width, view.height]) / 2
    pixels = (seen[..., :2] - middle * seen[..., 2:]) / np.maximum(seen[..., 2:], NEAR) + middle
    return np.hstack([pixels.min(axis=1), pixels.max(axis=1)]), np.stack([depths.min(axis=1), depths.max(axis=1)], 1)


def far_to_near(view: View, boxes: Array, reaches: Array) -> list[int]:
    """Where a plane parts two boxes, the one on the lens's side is painted later. Otherwise distance decides.

    Distance alone would put a long table over the person who stands before its far end.
    """
    low, high, eye = boxes[:, 0], boxes[:, 1], np.array(view.eye)
    parted = high[:, None] <= low[None] + 0.02
    beyond, short = parted & np.greater(eye, high)[:, None], parted & np.less(eye, low)[None]
    cannot_hide = np.asarray((beyond | short.swapaxes(0, 1)).any(axis=2))
    meet = np.asarray((reaches[:, None, :2] < reaches[None, :, 2:]).all(axis=2))
    earlier = cannot_hide & ~cannot_hide.T & meet & meet.T
    by_distance = np.argsort(-np.linalg.norm((low + high) / 2 - eye, axis=1), kind="stable")
    waits: list[list[int]] = [[] for _ in by_distance]
    for later, first in np.argwhere(earlier[np.ix_(by_distance, by_distance)].T).tolist():
        waits[later].append(first)
    order, entered = [], set()
    stack = [(-1, iter(range(len(waits))))]
    while stack:
        following = next((other for other in stack[-1][1] if other not in entered), None)
        if following is None:
            order.append(stack.pop()[0])
        else:
            entered.add(following)
            stack.append((following, iter(waits[following])))
    return [int(by_distance[at]) for at in order[:-1]]
