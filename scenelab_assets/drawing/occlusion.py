"""What is painted of a set, and in which order, so that the near hides the far and nothing hides a face."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from scenelab_assets.drawing.canvas.forms import Array
from scenelab_assets.drawing.canvas.view import NEAR, View
from scenelab_assets.drawing.players import Cel
from scenelab_assets.drawing.scenery.solids import Scenery, Solid, box_round
from scenelab_assets.film.vectors import Vector, moved

Layer = tuple[float, Solid | Cel]
"""Something to paint, after its metres from the lens."""
_CORNERS = np.array([[(corner >> axis) & 1 for axis in range(3)] for corner in range(8)], dtype=bool)


def _stacked(boxes: list[tuple[Vector, Vector]]) -> Array:
    return np.array(boxes).reshape(-1, 2, 3)


def _footprints(view: View, boxes: Array) -> tuple[Array, Array]:
    """Each box's left, top, right and bottom on the canvas, and its nearest and farthest depth."""
    rows = np.array(view.rows)
    seen = np.where(_CORNERS, boxes[:, 1:], boxes[:, :1]) @ rows[:, :3].T + rows[:, 3]
    depths = seen[..., 2]
    # Measured from the frame's middle, a corner behind the lens lands far out on its own side.
    middle = np.array([view.width, view.height]) / 2
    pixels = (seen[..., :2] - middle * seen[..., 2:]) / np.maximum(seen[..., 2:], NEAR) + middle
    return np.hstack([pixels.min(axis=1), pixels.max(axis=1)]), np.stack([depths.min(axis=1), depths.max(axis=1)], 1)


def _far_to_near(view: View, boxes: Array, reaches: Array) -> NDArray[np.intp]:
    """Where a plane parts two boxes, the one on the lens's side is painted later. Otherwise distance decides.

    Distance alone would put a long table over the person who stands before its far end.
    """
    low, high, eye = boxes[:, 0], boxes[:, 1], np.array(view.eye)
    cannot_hide, meet = np.zeros((len(boxes),) * 2, dtype=bool), np.ones((len(boxes),) * 2, dtype=bool)
    for axis in range(3):
        parted = high[:, axis, None] <= low[:, axis] + 0.02
        cannot_hide |= parted & (eye[axis] > high[:, axis, None]) | (parted & (eye[axis] < low[:, axis])).T
    for axis in range(2):
        meet &= reaches[:, axis, None] < reaches[:, axis + 2]
    earlier = cannot_hide & ~cannot_hide.T & meet & meet.T
    by_distance = np.argsort(-np.linalg.norm((low + high) / 2 - eye, axis=1), kind="stable")
    waits: list[list[int]] = [[] for _ in by_distance]
    for later, first in np.argwhere(earlier[np.ix_(by_distance, by_distance)].T).tolist():
        waits[later].append(first)
    return by_distance[_in_turn(waits)]


def _in_turn(waits: list[list[int]]) -> list[int]:
    """The numbers from 0 up, but each after those that it waits for. Unlike `graphlib`, this puts up with a cycle."""
    order, entered = [], set()
    stack = [(-1, iter(range(len(waits))))]
    while stack:
        following = next((other for other in stack[-1][1] if other not in entered), None)
        if following is None:
            order.append(stack.pop()[0])
        else:
            entered.add(following)
            stack.append((following, iter(waits[following])))
    return order[:-1]


def painting_order(
    built: Scenery, view: View, cast: Sequence[Cel], heads: Sequence[tuple[Vector, float]], focus: float
) -> list[Layer]:
    """The solids and players in view, each with its depth. What a crew would carry out of the way is left out."""
    solids, boxes = built.solids, _stacked([solid.box for solid in built.solids])
    reaches = np.concatenate([boxes, _stacked([box_round(player.reach, 0.3) for player in cast])])
    areas, depths = _footprints(view, reaches)
    shown = (
        (depths[:, 1] > NEAR) & (areas[:, :2] < (view.width, view.height)).all(axis=1) & (areas[:, 2:] > 0).all(axis=1)
    )
    count, owners = len(solids), np.array(built.owners, dtype=int)
    looming = shown[:count] & _looming(view, focus, areas[:count], depths[:count])
    shown[:count] &= ~np.isin(owners, owners[looming]) & ~_before_a_face(view, boxes, heads)
    kept = np.flatnonzero(shown)
    cores = np.concatenate([boxes, _stacked([player.core for player in cast])])
    items: list[Solid | Cel] = [*solids, *cast]
    middles = depths.mean(axis=1).tolist()
    return [(middles[at], items[at]) for at in kept[_far_to_near(view, cores[kept], areas[kept])].tolist()]


def _looming(view: View, focus: float, areas: Array, depths: Array) -> NDArray[np.bool_]:
    """Pieces that rise far into the frame from well before the action. The rest of their fixture goes with them."""
    inside = np.clip(areas, 0, (view.width, view.height) * 2) / ((view.width, view.height) * 2)
    share = (inside[:, 2] - inside[:, 0]) * (inside[:, 3] - inside[:, 1])
    large = ((depths[:, 1] < focus * 0.75) & (share > 0.3)) | ((depths[:, 1] < focus * 0.55) & (share > 0.05))
    return np.asarray(large & (inside[:, 1] < 0.6))


def _before_a_face(view: View, boxes: Array, heads: Sequence[tuple[Vector, float]]) -> NDArray[np.bool_]:
    """Pieces that the line from the lens to a face passes through, or that the lens is inside."""
    blocking = ((boxes[:, 0] < view.eye) & (boxes[:, 1] > view.eye)).all(axis=1)
    for head, size in heads:
        way = np.array(moved(head, view.eye, -1)) + 1e-9
        crossings = (boxes + np.array([[-1], [1]]) * size * 0.4 - view.eye) / way
        enters, leaves = crossings.min(axis=1).max(axis=1), crossings.max(axis=1).min(axis=1)
        blocking |= (enters < leaves) & (leaves > 0) & (leaves < 1)
    return np.asarray(blocking)
