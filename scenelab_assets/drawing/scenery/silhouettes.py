"""The outlines and strokes that the notation of sets has names for."""

import math
from collections.abc import Sequence

Outline = Sequence[tuple[float, float]]
"""Points across and up a face, each from 0 to 1."""


def _arc(start: float, end: float, steps: int) -> Outline:
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(0.5 + math.cos(angle) / 2, 0.5 + math.sin(angle) / 2) for angle in angles]


def _scalloped(lobes: int = 9) -> Outline:
    points = []
    for lobe in range(lobes):
        for along, bulge in ((0, 0.82), (0.2, 0.95), (0.5, 1), (0.8, 0.95)):
            angle = math.tau * (lobe + along + 0.2 * math.sin(3 * (lobe + along) * math.tau / lobes)) / lobes
            reach = bulge * (0.5 - 0.035 * (lobe * 2 % 3 if along else 1))
            points.append((0.5 + reach * math.cos(angle), 0.5 + reach * math.sin(angle)))
    return points


def _treeline() -> Outline:
    crowns = ((0.8, 0.2, 0.7), (0.55, 0.25, 1), (0.4, 0.15, 0.62), (0.17, 0.23, 0.88), (0, 0.17, 0.6))
    tops = ((x + u * span, 0.35 + (2 * v - 1) * (top - 0.35)) for x, span, top in crowns for u, v in _arc(0, 150, 4))
    return [(0, 0), (1, 0), *tops]


def _burst(spikes: int = 11) -> Outline:
    reaches = (0.26 if corner % 2 else 0.5 - 0.05 * (corner % 3) for corner in range(2 * spikes))
    angles = (math.pi * corner / spikes for corner in range(2 * spikes))
    return [(0.5 + r * math.cos(a), 0.5 + r * math.sin(a)) for r, a in zip(reaches, angles, strict=True)]


def _symmetric(*right: tuple[float, float]) -> Outline:
    return [*right, *((1 - x, y) for x, y in reversed(right) if x != 0.5)]


OUTLINES: dict[str, Outline] = {
    "panel": ((0, 0), (1, 0), (1, 1), (0, 1)),
    "disc": _arc(0, 337.5, 15),
    "arch": [(0, 0), (1, 0), *((x, 0.4 + 0.6 * y) for x, y in _arc(0, 180, 8))],
    "dome": [(x, 2 * y - 1) for x, y in _arc(0, 180, 10)],
    "peak": ((0, 0), (1, 0), (0.5, 1)),
    "pennant": ((0, 1), (0.5, 0), (1, 1)),
    "shade": _symmetric((1, 0), (0.78, 1)),
    "pot": _symmetric((0.82, 0), (1, 1)),
    "rounded": _symmetric((0.88, 0), (0.97, 0.04), (1, 0.14), (1, 0.86), (0.97, 0.96), (0.88, 1)),
    "picket": _symmetric((0.85, 0), (0.85, 0.88), (0.5, 1)),
    "bottle": _symmetric((0.85, 0), (0.85, 0.55), (0.62, 0.72), (0.62, 1)),
    "cross": _symmetric((0.65, 0), (0.65, 0.35), (1, 0.35), (1, 0.65), (0.65, 0.65), (0.65, 1)),
    "cloud": _scalloped(),
    "flight": [(0, 0), (1, 0), *((x / 10, step / 10) for step in range(10, 0, -1) for x in (step, step - 1))],
    "treeline": _treeline(),
    "hoop": [*_arc(0, 360, 16), *((0.09 + 0.82 * x, 0.09 + 0.82 * y) for x, y in _arc(360, 0, 16))],
    "fir": _symmetric((1, 0), (0.7, 0.28), (0.88, 0.25), (0.62, 0.53), (0.76, 0.5), (0.56, 0.76), (0.65, 0.73),
                      (0.5, 1)),
    "trunk": _symmetric((1, 0), (0.75, 0.08), (0.68, 0.65), (1, 1), (0.8, 1), (0.5, 0.78)),
    "tuft": ((0.3, 0), (0.7, 0), (1, 0.7), (0.64, 0.3), (0.72, 0.95), (0.52, 0.4), (0.38, 1), (0.38, 0.33), (0, 0.75)),
    "crag": ((0, 0), (1, 0), (0.94, 0.4), (0.76, 0.62), (0.62, 1), (0.36, 0.88), (0.26, 0.6), (0.08, 0.45)),
    "burst": _burst(),
    "flame": ((0.16, 0), (0.84, 0), (1, 0.26), (0.94, 0.66), (0.8, 0.44), (0.72, 0.82), (0.62, 0.6), (0.44, 1),
              (0.3, 0.7), (0.28, 0.46), (0.12, 0.72), (0, 0.28)),
    "fish": ((0, 0.5), (0.2, 0.1), (0.5, 0.1), (0.78, 0.42), (1, 0), (1, 1), (0.78, 0.58), (0.5, 0.9), (0.2, 0.9)),
}  # fmt: skip
STROKES: dict[str, Outline] = {
    "line": ((0, 0), (1, 1)),
    "rows": ((0, 0.5), (1, 0.5)),
    "bars": ((0.5, 0), (0.5, 1)),
    "zigzag": ((0, 0.4), (0.3, 0.4), (0.4, 1), (0.55, 0), (0.65, 0.4), (1, 0.4)),
    "wave": ((0, 0), (0.3, 0.3), (0.5, 1), (0.7, 0.3), (1, 0)),
    "ring": _arc(0, 360, 14),
}
