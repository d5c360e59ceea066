"""Paths on a canvas: ovals, rounded boxes, ribbons and smooth curves."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from scenelab_assets.drawing.canvas.view import Pixel
from scenelab_assets.film.boxes import Box


def ribbon(points: Sequence[Pixel], widths: Sequence[float]) -> list[Pixel]:
    """The outline of a path that has these widths: out along one side, and back along the other."""
    one, other = [], []
    befores, afters = (points[0], *points[:-1]), (*points[1:], points[-1])
    for (x0, y0), (x, y), (x1, y1), width in zip(befores, points, afters, widths, strict=True):
        reach = width / 2 / (math.hypot(x1 - x0, y1 - y0) or 1)
        across, down = (y1 - y0) * reach, (x0 - x1) * reach
        one.append((x + across, y + down))
        other.append((x - across, y - down))
    return one + other[::-1]


@lru_cache(maxsize=32)
def _circle(steps: int) -> tuple[Pixel, ...]:
    return tuple((math.cos(math.tau * step / steps), math.sin(math.tau * step / steps)) for step in range(steps))


def oval(x: float, y: float, half_width: float, half_height: float, steps: int = 28) -> list[Pixel]:
    return [(x + half_width * cos, y + half_height * sin) for cos, sin in _circle(steps)]


def rectangle(left: float, top: float, right: float, bottom: float) -> list[Pixel]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def rounded(box: Box, radius: float) -> list[Pixel]:
    left, top, right, bottom = box
    if not radius:
        return rectangle(*box)
    corners = ((right - radius, bottom - radius), (left + radius, bottom - radius), (left + radius, top + radius))
    points: list[Pixel] = []
    for quarter, corner in enumerate((*corners, (right - radius, top + radius))):
        points += (oval(*corner, radius, radius, 24) * 2)[quarter * 6 : quarter * 6 + 7]
    return points


def smoothed(points: Sequence[Pixel], closed: bool = False, rounds: int = 2) -> list[Pixel]:
    """The path with its corners rounded off, by Chaikin's corner cutting."""
    path = list(points)
    for _ in range(rounds):
        cut: list[Pixel] = []
        for (x0, y0), (x1, y1) in pairwise(path + path[:1] if closed else path):
            across, down = x1 - x0, y1 - y0
            cut += (x0 + across * 0.25, y0 + down * 0.25), (x0 + across * 0.75, y0 + down * 0.75)
        path = cut if closed else [path[0], *cut[1:-1], path[-1]]
    return path


def scaled(boxes: Iterable[Box], factor: float) -> list[Box]:
    return [(left * factor, top * factor, right * factor, bottom * factor) for left, top, right, bottom in boxes]
