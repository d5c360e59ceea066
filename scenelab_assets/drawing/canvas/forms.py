"""Rounded bodies. Each part is the skin stretched over a few balls, so it has a true outline from every side."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from scenelab_assets.drawing.canvas.pen import INK, Pen
from scenelab_assets.drawing.canvas.view import NEAR, View
from scenelab_assets.film.vectors import Vector

Array = NDArray[np.float64]
Ball = tuple[Vector, float]
LIGHT = np.array([-0.8, -0.6])
"""On the canvas: from the upper left, whichever way the camera looks."""


@dataclass(frozen=True, slots=True)
class Part:
    balls: Sequence[Ball]
    tone: float
    rooted: bool = False
    """Whether its first ball grows out of the body, so that no line is drawn round it."""


@cache
def compass(points: int) -> Array:
    turns = np.linspace(0, math.tau, points, endpoint=False)
    return np.stack([np.cos(turns), np.sin(turns)], axis=1)


def shaded(tone: float) -> float:
    return tone * 0.87 - 6


def backlight(pen: Pen, edge: Array, ways: Array, width: float) -> None:
    """A pale edge outside the ink, on the side that the light comes from."""
    if pen.rim:
        pen.fill((edge + (ways * 1.5 + LIGHT * 0.7) * width).ravel().tolist(), 225)


class Form:
    """Parts that merge into one shape, as the camera sees them."""

    def __init__(self, view: View, *parts: Part) -> None:
        self._parts: list[tuple[Part, Array, Array, Array, Array]] = []
        for part in parts:
            depths = [view.depth(centre) for centre, _ in part.balls]
            if min(depths) < 2 * NEAR:
                continue
            pixels = view.pixels([centre for centre, _ in part.balls])
            discs = [
                (x, y, radius * view.focal / depth)
                for (x, y), (_, radius), depth in zip(pixels, part.balls, depths, strict=True)
            ]
            if all(y - r > view.height for _, y, r in discs):
                continue
            largest = max(r for _, _, r in discs)
            ways = compass(12 if largest < 9 else 20 if largest < 40 else 36 if largest < 130 else 60)
            table = np.array(discs)
            farthest = (ways @ table[:, :2].T + table[:, 2]).argmax(axis=1)
            chosen = table[farthest]
            # Where it joins the body there is neither line nor shade.
            free = (farthest != 0)[:, None] if part.rooted else np.ones((1, 1))
            edge, shade = chosen[:, :2] + chosen[:, 2:] * ways, (LIGHT - ways) * chosen[:, 2:] * 0.24
            self._parts.append((part, edge, edge + shade * free, ways, ways * (free * 1.6 - 0.6)))

    def backlight(self, pen: Pen, width: float) -> None:
        for _, edge, _, ways, _ in self._parts:
            backlight(pen, edge, ways, width)

    def outline(self, pen: Pen, width: float) -> None:
        """Its silhouette, grown by a line that is heavier away from the light."""
        for _, edge, _, ways, _ in self._parts:
            pen.fill((edge + (ways - LIGHT * 0.3) * width).ravel().tolist(), INK)

    def paint(self, pen: Pen, line: float) -> None:
        for _, edge, _, _, inked in self._parts:
            pen.fill((edge + inked * line).ravel().tolist(), INK)
        for part, edge, _, _, _ in self._parts:
            pen.fill(edge.ravel().tolist(), shaded(part.tone))
        for part, _, lit, _, _ in self._parts:
            pen.fill(lit.ravel().tolist(), part.tone)


def line_for(head: float) -> float:
    """The weight of the line round a body whose head is so many pixels tall."""
    return min(8, 2 + head * 0.014)
