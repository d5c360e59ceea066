"""The shape of a head and of its hair, in head heights from the point between the ears: ahead, left and up."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from scenelab_assets.drawing.canvas.forms import Array, Ball
from scenelab_assets.drawing.figures.looks import Hair

# Height, front, back and half width of each slice, from chin to crown.
_SLICES = np.array([
    (-0.5, 0.29, 0.24, 0.03), (-0.49, 0.325, 0.19, 0.075), (-0.465, 0.352, 0.13, 0.125), (-0.42, 0.365, 0.04, 0.185),
    (-0.35, 0.372, -0.1, 0.25), (-0.26, 0.385, -0.25, 0.298), (-0.13, 0.39, -0.38, 0.33), (0, 0.385, -0.44, 0.343),
    (0.1, 0.39, -0.455, 0.347), (0.2, 0.375, -0.445, 0.338), (0.29, 0.338, -0.41, 0.31), (0.37, 0.28, -0.355, 0.263),
    (0.43, 0.21, -0.285, 0.203), (0.47, 0.13, -0.21, 0.14), (0.492, 0.05, -0.13, 0.075), (0.5, -0.03, -0.05, 0.01),
])  # fmt: skip
_SQUARENESS = 2.25
"""Of a slice: 2 is an ellipse, and a face is flatter than that."""


@dataclass(frozen=True, slots=True)
class Cut:
    """A haircut."""

    hairline: tuple[tuple[float, float], ...]
    """Its height at each bearing from the nose, in degrees to the left, as far as the nape."""
    thickness: float
    right: tuple[tuple[float, float], ...] = ()
    """The same to the right, if that differs."""
    hangs: bool = False
    top: float = 0.5
    knots: tuple[tuple[Ball, ...], ...] = ()
    """A bun or a tail."""
    curly: bool = False


_SIDES = (
    (62, 0.16), (70, 0.08), (77, -0.08), (85, -0.08), (90, 0.05), (106, 0.04), (122, -0.17), (150, -0.27), (180, -0.29),
)  # fmt: skip
_DRAWN_BACK = (
    (0, 0.31), (10, 0.27), (28, 0.2), (52, 0.13), (78, -0.03), (88, 0.04), (100, 0.04), (125, -0.17), (180, -0.26),
)  # fmt: skip


def _falling(length: float) -> tuple[tuple[float, float], ...]:
    return (66, -0.06), (76, length * 0.8), (86, length * 0.97), (110, length), (180, length * 1.06)


CUTS: dict[Hair, Cut] = {
    "parted": Cut(
        ((0, 0.26), (18, 0.3), (32, 0.35), (44, 0.27), *_SIDES), 0.075, ((0, 0.26), (25, 0.21), (50, 0.19), *_SIDES)
    ),
    "crop": Cut(((0, 0.265), (12, 0.28), (38, 0.29), (48, 0.26), *_SIDES), 0.042),
    "swept": Cut(((0, 0.31), (15, 0.33), (38, 0.35), (50, 0.27), *_SIDES), 0.09),
    "curls": Cut(((0, 0.27), (10, 0.24), (20, 0.28), (30, 0.23), (40, 0.26), (50, 0.18), *_SIDES), 0.08, curly=True),
    "fringe": Cut(
        ((0, 0.17), (10, 0.24), (15, 0.17), (30, 0.22), (35, 0.16), (50, 0.18), *_SIDES),
        0.055,
        ((0, 0.17), (10, 0.18), (15, 0.23), (25, 0.17), (40, 0.21), (50, 0.15), *_SIDES),
    ),
    "long": Cut(
        ((0, 0.31), (14, 0.36), (30, 0.27), (50, 0.12), *_falling(-0.86)),
        0.055,
        ((0, 0.31), (25, 0.22), (50, 0.09), *_falling(-0.86)),
        hangs=True,
    ),
    "bob": Cut(((0, 0.18), (30, 0.18), (52, 0.15), *_falling(-0.46)), 0.065, hangs=True),
    "ponytail": Cut(
        _DRAWN_BACK,
        0.055,
        knots=(
            (((-0.28, 0, 0.59), 0.11), ((-0.53, 0, 0.47), 0.15)),
            (((-0.53, 0, 0.47), 0.15), ((-0.64, 0, -0.05), 0.13), ((-0.54, 0, -0.62), 0.03)),
        ),
    ),
    "bun": Cut(_DRAWN_BACK, 0.055, knots=((((-0.38, 0, 0.47), 0.18),),)),
    "balding": Cut(((0, 0.3), (58, 0.3), *_SIDES), 0.04, top=0.24),
    "down": Cut(((0, 0.4), (60, 0.36), (110, 0.2), (180, 0.1)), 0.008),
}


def _surface(bearings: Array, heights: Array, slices_at: Array) -> Array:
    front, back, half = (np.interp(slices_at, _SLICES[:, 0], _SLICES[:, column]) for column in (1, 2, 3))
    cos, sin = np.cos(bearings), np.sin(bearings)
    reach = (np.abs(cos) ** _SQUARENESS + np.abs(sin) ** _SQUARENESS) ** (-1 / _SQUARENESS)
    return np.stack([(front + back) / 2 + (front - back) / 2 * cos * reach, half * sin * reach, heights], axis=-1)


@cache
def skull(meridians: int, soft: bool) -> Array:
    """Points all over the head. A soft one has the narrower jaw of a woman or a child."""
    bearings, heights = np.meshgrid(np.linspace(0, math.tau, meridians, endpoint=False), _SLICES[:, 0])
    points = _surface(bearings, heights, heights).reshape(-1, 3)
    points[:, 1] *= np.interp(points[:, 2], (-0.5, -0.38, -0.1), (0.85, 0.92, 1) if soft else (1.25, 1.08, 1))
    return points


@cache
def hair(style: Hair, meridians: int) -> tuple[Array, Array]:
    """Points and normals by meridian, each from the hairline up, starting and ending at the nape."""
    cut = CUTS[style]
    line = np.array([*((-bearing, z) for bearing, z in reversed(cut.right or cut.hairline)), *cut.hairline])
    degrees = np.linspace(-180, 180, meridians + 1)
    # What is left round a bald crown rises from the temples.
    top = np.interp(np.abs(degrees), (65, 85, 110), (0.08, 0.2, cut.top))[:, None] if cut.top < 0.5 else cut.top
    lowest = np.minimum(np.interp(degrees, line[:, 0], line[:, 1])[:, None], top)
    heights = lowest + (top - lowest) * np.sin(np.linspace(0, math.pi / 2, 14))
    bearings = np.radians(degrees)[:, None] + np.zeros_like(heights)
    points = _surface(bearings, heights, np.maximum(heights, 0.08) if cut.hangs else heights)
    normals = (points - (-0.03, 0, 0.05)) / (0.42**2, 0.35**2, 0.45**2)
    if cut.hangs:
        normals[..., 2] = np.maximum(normals[..., 2], 0)
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
    body = np.interp(heights, (-0.9, -0.35, 0.3), (0.3, 1.3, 1) if cut.hangs else (0.2, 0.2, 1))
    return points + normals * (cut.thickness * body)[..., None], normals


@cache
def _slice(step: int) -> tuple[float, float, float]:
    front, back, half = (float(np.interp(step / 200, _SLICES[:, 0], _SLICES[:, column])) for column in (1, 2, 3))
    return (front + back) / 2, (front - back) / 2, half


@lru_cache(maxsize=4096)
def on_face(left: float, up: float) -> tuple[float, float, float]:
    """How far ahead the skull is at that spot, how far ahead a feature is, and how steeply the skin turns to the left.

    Features lie a little under the skull's surface, and the eyes deepest, behind the line of the brow and the cheek.
    """
    middle, depth, half = _slice(round(up * 200))
    share = min(abs(left) / half, 0.98)
    rise = (1 - share**_SQUARENESS) ** (1 / _SQUARENESS)
    ahead, sunk = middle + depth * rise, max(0.004, 0.045 - max(0, abs(up) - 0.06) * 0.28)
    return ahead, ahead - sunk, math.copysign(depth / half * (share / rise) ** (_SQUARENESS - 1), left)
