"""Flat marks on a face: drawers, panes, dials, rows of books, the seams of a floor."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random

from scenelab_assets.drawing.canvas.solids import Face
from scenelab_assets.drawing.scenery.notation import Phrase
from scenelab_assets.film.vectors import Vector

Outline = Sequence[tuple[float, float]]
Surface = Callable[[float, float], Vector]
"""From across and up a face, each 0 to 1, to the set's space."""

_SQUARE: Outline = ((0, 0), (1, 0), (1, 1), (0, 1))
_INK = 90
_SHARES = {"tight": 1, "apart": 0.55, "narrow": 0.25, "scattered": 0.3}
"""How much of its cell a repeated mark fills."""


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
    "panel": _SQUARE,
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
_STROKES: dict[str, Outline] = {
    "line": ((0, 0), (1, 1)),
    "rows": ((0, 0.5), (1, 0.5)),
    "bars": ((0.5, 0), (0.5, 1)),
    "zigzag": ((0, 0.4), (0.3, 0.4), (0.4, 1), (0.55, 0), (0.65, 0.4), (1, 0.4)),
    "wave": ((0, 0), (0.3, 0.3), (0.5, 1), (0.7, 0.3), (1, 0)),
    "ring": _arc(0, 360, 14),
}


def marks(phrase: Phrase, surface: Surface, tone: int) -> Iterator[Face]:
    """What a phrase draws on a face of this tone."""
    name = next((word for word in phrase.words if word in OUTLINES or word in _STROKES), None)
    if name is None or len(phrase.numbers) not in (0, 4):
        raise phrase.refused(f"a mark is one of {', '.join([*OUTLINES, *_STROKES])}, with four numbers or none")
    chance = Random(str(phrase))
    own = phrase.tone if phrase.tone is not None else _INK if name in _STROKES else tone
    outlined, lit = "bare" not in phrase.words, "lit" in phrase.words
    for left, bottom, width, height in _cells(phrase, name in _STROKES, chance):
        points = tuple(surface(left + x * width, bottom + y * height) for x, y in OUTLINES.get(name) or _STROKES[name])
        if name not in _STROKES and width * height < 0:
            points = points[::-1]  # Drawn upside down, it must still face the front.
        if name in _STROKES:
            yield from (Face(pair, own, outlined) for pair in pairwise(points))
        elif "mixed" in phrase.words:
            yield Face(
                points, max(0, min(255, own + int(chance.random() * 110) - 55)), outlined, lit and chance.random() < 0.6
            )
        else:
            yield Face(points, own, outlined, lit, outside="outside" in phrase.words)


def _cells(phrase: Phrase, stroke: bool, chance: Random) -> Iterator[tuple[float, float, float, float]]:
    """The left, bottom, width and height of each repeat."""
    left, right, bottom, top = phrase.numbers or (0, 1, 0, 1)
    width, height = (right - left) / phrase.columns, (top - bottom) / phrase.rows
    share = next((_SHARES[word] for word in phrase.words if word in _SHARES), 1 if stroke else 0.86)
    across, up = (share if count > 1 else 1 for count in (phrase.columns, phrase.rows))
    for row in range(phrase.rows):
        for column in range(phrase.columns):
            x, y = (chance.random(), chance.random()) if "scattered" in phrase.words else (0.5, 0.5)
            short = 1 - 0.35 * chance.random() if "uneven" in phrase.words else 1
            corner = left + (column + (1 - across) * x) * width, bottom + (row + (1 - up) * y) * height
            yield *corner, width * across, height * up * short


def between_corners(corners: Sequence[Vector]) -> Surface:
    """The surface of a four-sided face, given anticlockwise from its bottom left."""
    (ax, ay, az), (bx, by, bz), (cx, cy, cz), (dx, dy, dz) = corners

    def at(across: float, up: float) -> Vector:
        a, b, c, d = (1 - across) * (1 - up), across * (1 - up), across * up, (1 - across) * up
        return a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy, a * az + b * bz + c * cz + d * dz

    return at
