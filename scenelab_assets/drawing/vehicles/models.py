"""The shape of each vehicle: side profiles drawn out to a width, on wheels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from scenelab_assets.drawing.canvas.forms import Bead
from scenelab_assets.drawing.canvas.outlines import rectangle
from scenelab_assets.drawing.canvas.view import Pixel

GLASS = 96
Tube = tuple[int, tuple[Bead, ...]]
"""A tone, and balls that are joined into one rounded part."""


@dataclass(frozen=True, slots=True)
class Hull:
    profile: tuple[Pixel, ...]
    """(ahead, up), anticlockwise as seen from its right."""
    half_width: float
    tone: int = 214
    windows: tuple[Sequence[Pixel], ...] = ()
    glazed: tuple[int, ...] = ()
    """The edges of the profile that are windscreens."""
    lamps: tuple[int, ...] = ()
    """The edges that have lamps."""
    bow: float = math.inf
    """Ahead of this it narrows to a point."""
    decals: tuple[Sequence[Pixel], ...] = ()
    """Painted on its sides."""
    decal_tone: int = 60


@dataclass(frozen=True, slots=True)
class Vehicle:
    hulls: tuple[Hull, ...] = ()
    """From the lowest up."""
    axles: tuple[float, ...] = ()
    wheel: float = 0.33
    """Its radius."""
    track: float = 0
    """From the middle of an axle to a wheel. It is 0 on two wheels."""
    tubes: tuple[Tube, ...] = ()
    beacon: Pixel | None = None
    """Where a light flashes on it."""
    boot: tuple[Pixel, Pixel, Pixel] | None = None
    """The tip of its raised lid, the hinge, and the sill."""


def _row(start: float, step: float, count: int, low: float, high: float) -> tuple[Sequence[Pixel], ...]:
    return tuple(rectangle(start + step * at, low, start + step * (at + 0.82), high) for at in range(count))


def _frame(radius: float, *joints: Pixel) -> tuple[Tube, ...]:
    return tuple((90, ((a[0], 0, a[1], radius), (b[0], 0, b[1], radius))) for a, b in pairwise(joints))


_WING_TIPS = tuple((ahead, left, 1.4, 0.04) for left in (5, -5) for ahead in (0.2, -0.5))
MODELS = {
    "car": Vehicle(
        (
            Hull(
                ((-2.1, 0.26), (2.1, 0.26), (2.2, 0.42), (2.17, 0.74), (1.0, 0.93), (-2.08, 0.95), (-2.2, 0.45)),
                0.88,
                lamps=(2, 5),
            ),
            Hull(
                ((-1.6, 0.95), (1.0, 0.93), (0.3, 1.43), (-1.0, 1.45)),
                0.8,
                glazed=(1, 3),
                windows=(
                    ((-0.3, 0.98), (0.78, 0.98), (0.25, 1.36), (-0.3, 1.37)),
                    ((-1.38, 0.99), (-0.4, 0.98), (-0.4, 1.37), (-0.95, 1.38)),
                ),
            ),
        ),
        (-1.3, 1.35),
        0.34,
        0.9,
        boot=((-1.95, 1.75), (-1.55, 0.97), (-2.16, 0.82)),
    ),
    "truck": Vehicle(
        (
            Hull(((-3, 0.45), (3, 0.45), (3, 1.3), (-3, 1.3)), 1.05, 176, lamps=(1, 3)),
            Hull(
                ((1.3, 1.3), (3, 1.3), (2.6, 2.3), (1.3, 2.3)),
                1.05,
                176,
                (((1.7, 1.45), (2.75, 1.45), (2.48, 2.15), (1.7, 2.15)),),
                (1,),
            ),
            Hull(((-3, 1.3), (1.2, 1.3), (1.2, 3), (-3, 3)), 1.1, 238),
        ),
        (-1.8, 2),
        0.48,
        1.08,
    ),
    "bus": Vehicle(
        (
            Hull(((-5, 0.35), (5, 0.35), (5, 1.35), (-5, 1.35)), 1.25, 170, lamps=(1, 3)),
            Hull(((-5, 1.35), (5, 1.35), (4.85, 3), (-5, 3)), 1.25, 232, _row(-4.7, 1.36, 7, 1.6, 2.65), (1, 3)),
        ),
        (-2.8, 3.1),
        0.5,
        1.27,
    ),
    "train": Vehicle(
        (
            Hull(((-9, 0.5), (9, 0.5), (8.8, 1.7), (-9, 1.7)), 1.45, 150, lamps=(1,)),
            Hull(((-9, 1.7), (8.8, 1.7), (7.7, 3.5), (-9, 3.5)), 1.45, 228, _row(-8.5, 1.6, 10, 2.05, 2.95), (1,)),
        ),
        (-7.2, -6, 5.4, 6.6),
        0.42,
        1.47,
    ),
    "boat": Vehicle(
        (
            Hull(((-2.4, 0), (0.8, 0), (2.2, 0), (3, 1), (0.8, 0.85), (-2.6, 0.8)), 0.95, 190, bow=0.8),
            Hull(((-1.3, 0.82), (0.7, 0.85), (0.3, 1.9), (-1.3, 1.9)), 0.62, 240, _row(-1.1, 0.7, 2, 1.25, 1.72), (1,)),
        )
    ),
    "bicycle": Vehicle(
        (),
        (-0.52, 0.55),
        0.34,
        tubes=(
            *_frame(0.016, (-0.2, 0.8), (-0.52, 0.34), (-0.08, 0.3), (0.4, 0.8), (-0.2, 0.8), (-0.08, 0.3)),
            *_frame(0.016, (0.55, 0.34), (0.35, 1)),
            (50, ((0.35, 0.26, 1, 0.016), (0.35, -0.26, 1, 0.016))),
            (50, ((-0.29, 0, 0.89, 0.04), (-0.1, 0, 0.89, 0.02))),
        ),
    ),
    "motorbike": Vehicle(
        (),
        (-0.7, 0.75),
        0.32,
        tubes=(
            *_frame(0.03, (0.75, 0.32), (0.42, 1.02)),
            (130, ((-0.2, 0, 0.42, 0.17), (0.2, 0, 0.45, 0.19))),
            (215, ((-0.85, 0.1, 0.4, 0.045), (-0.1, 0.1, 0.27, 0.035))),
            (56, ((-0.85, 0, 0.8, 0.06), (-0.15, 0, 0.72, 0.1))),
            (200, ((0, 0, 0.78, 0.11), (0.28, 0, 0.82, 0.15))),
            (250, ((0.58, 0, 0.88, 0.09),)),
            (50, ((0.4, 0.33, 1.05, 0.02), (0.4, -0.33, 1.05, 0.02))),
        ),
    ),
    "plane": Vehicle(
        (),
        (2.2,),
        0.3,
        0.9,
        tubes=(
            (206, ((1.6, 0, 1.1, 0.12), (-0.2, 0, 1.1, 0.08), *_WING_TIPS)),
            (206, ((-3.2, 0, 1.7, 0.05), (-4.1, 1.7, 1.7, 0.04), (-4.1, -1.7, 1.7, 0.04))),
            (150, ((-2.8, 0, 1.8, 0.06), (-4, 0, 1.7, 0.06), (-4.3, 0, 3.2, 0.05), (-3.9, 0, 3.2, 0.05))),
            (90, ((2.2, 0.9, 0.3, 0.04), (2, 0, 1, 0.04))),
            (90, ((2.2, -0.9, 0.3, 0.04), (2, 0, 1, 0.04))),
            (236, ((3.8, 0, 1.3, 0.3), (2.4, 0, 1.4, 0.68), (0, 0, 1.4, 0.68), (-4, 0, 1.7, 0.18))),
            (GLASS, ((2.3, 0, 1.85, 0.3), (1.2, 0, 1.95, 0.36))),
        ),
    ),
}
