"""Rounded bodies. Each part is the skin stretched over a few balls, so it has a true outline from every side."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scenelab_assets.drawing.canvas.pen import INK, Pen
from scenelab_assets.drawing.canvas.view import NEAR, View
from scenelab_assets.film.vectors import Axes, Vector

Array = NDArray[np.float64]
Points = NDArray[np.complex128]
"""Points or directions on the canvas, each as x + yj, which numpy adds and scales much faster than pairs."""
Ball = tuple[Vector, float]
"""A centre in the set's space, and a radius."""
Bead = tuple[float, float, float, float]
"""A ball in something's own axes: ahead, left, up and radius."""
LIGHT = complex(-0.8, -0.6)
"""The way to the light on the canvas: the upper left, whichever way the camera looks."""


class Mass(NamedTuple):
    balls: Sequence[Ball]
    tone: float
    rooted: bool = False
    """Whether its first ball grows out of the body, so that no line is drawn round it."""


def balls_at(axes: Axes, beads: Iterable[Bead]) -> list[Ball]:
    return [(axes.at(ahead, left, up), radius) for ahead, left, up, radius in beads]


class Compass(NamedTuple):
    """Directions evenly round a circle. An outline is a shape's farthest point in each."""

    pairs: Array
    ways: Points
    inked: Points
    """How far the line round a silhouette reaches in each, which is farther away from the light."""
    rimmed: Points
    """How far a rim of light reaches beyond it, which is farther towards the light."""
    shaded: Points
    """How far in from the edge of a ball of radius 1 its shade reaches."""


@cache
def compass(points: int) -> Compass:
    turns = np.linspace(0, math.tau, points, endpoint=False)
    ways = np.cos(turns) + 1j * np.sin(turns)
    pairs = np.stack([ways.real, ways.imag], axis=1)
    return Compass(pairs, ways, ways - LIGHT * 0.3, ways * 1.5 + LIGHT * 0.7, (LIGHT - ways) * 0.24)


def flat(points: Points) -> list[float]:
    """As x, y, x, y and so on, which Pillow reads fastest."""
    coordinates: list[float] = points.view(np.float64).tolist()
    return coordinates


def backlight(pen: Pen, edge: Points, round_it: Compass, width: float) -> None:
    """A pale edge outside the ink, on the side that the light comes from."""
    if pen.rim:
        pen.fill(flat(edge + round_it.rimmed * width), 225)


class _Seen(NamedTuple):
    """A part on the canvas."""

    tone: float
    compass: Compass
    edge: Points
    lit: Points
    """The edge of what is not in shade."""
    outwards: Points
    """Which way its line lies from each point of the edge."""


def _seen(view: View, part: Mass) -> _Seen | None:
    """None for a part that is too near the lens, or below the frame."""
    (a, b, c, d), (e, f, g, h), (i, j, k, m) = view.rows
    discs, largest, top = [], 0.0, math.inf
    for (x, y, z), metres in part.balls:
        if (depth := i * x + j * y + k * z + m) < 2 * NEAR:
            return None
        down, radius = (e * x + f * y + g * z + h) / depth, metres * view.focal / depth
        discs.append(((a * x + b * y + c * z + d) / depth, down, radius))
        largest, top = max(largest, radius), min(top, down - radius)
    if top > view.height:
        return None
    round_it = compass(12 if largest < 9 else 20 if largest < 40 else 36 if largest < 130 else 60)
    table = np.array(discs)
    centres, radii = table[:, :2], table[:, 2]
    farthest = (round_it.pairs @ centres.T + radii).argmax(axis=1)
    reach = radii[farthest].astype(np.complex128)
    edge = centres.view(np.complex128)[:, 0][farthest] + reach * round_it.ways
    if not part.rooted:
        return _Seen(part.tone, round_it, edge, edge + reach * round_it.shaded, round_it.ways)
    # Where it joins the body there is neither line nor shade.
    lit = np.where(farthest, edge + reach * round_it.shaded, edge)
    return _Seen(part.tone, round_it, edge, lit, np.where(farthest, round_it.ways, round_it.ways * -0.6))


class Form:
    """Parts that merge into one shape, as the camera sees them."""

    def __init__(self, view: View, *parts: Mass) -> None:
        self._parts = [seen for part in parts if (seen := _seen(view, part))]

    def backlight(self, pen: Pen, width: float) -> None:
        for part in self._parts:
            backlight(pen, part.edge, part.compass, width)

    def outline(self, pen: Pen, width: float) -> None:
        """Its silhouette in ink, grown by the width of a line."""
        for part in self._parts:
            pen.fill(flat(part.edge + part.compass.inked * width), INK)

    def paint(self, pen: Pen, line: float) -> None:
        for part in self._parts:
            pen.fill(flat(part.edge + part.outwards * line), INK)
        for part in self._parts:
            pen.fill(flat(part.edge), part.tone * 0.87 - 6)
        for part in self._parts:
            pen.fill(flat(part.lit), part.tone)


def line_for(head: float) -> float:
    """The weight of the line round a body whose head is so many pixels tall."""
    return min(8, 2 + head * 0.014)
