"""Flat marks on a face: drawers, panes, dials, rows of books, the seams of a floor."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from random import Random

from scenelab_assets.drawing.canvas.notation import Phrase
from scenelab_assets.drawing.canvas.polygons import Face
from scenelab_assets.drawing.scenery.silhouettes import OUTLINES, STROKES, Outline
from scenelab_assets.film.vectors import Vector

_INK = 90
_SHARES = {"tight": 1, "apart": 0.55, "narrow": 0.25, "scattered": 0.3}
"""How much of its cell a repeated mark fills."""


class Markings:
    """What phrases draw on a four-sided face of some tone. Most are never seen, so none is placed until it is."""

    def __init__(self, phrases: Sequence[Phrase], corners: Sequence[Vector], tone: int) -> None:
        self._laid, self._corners = [_laid_out(phrase, tone) for phrase in phrases], corners

    @cached_property
    def _faces(self) -> list[Face]:
        return [Face(laid_on(outline, self._corners), *blank[1:]) for laid in self._laid for outline, blank in laid]

    def __iter__(self) -> Iterator[Face]:
        return iter(self._faces)


@lru_cache(maxsize=512)
def _laid_out(phrase: Phrase, tone: int) -> tuple[tuple[Outline, Face], ...]:
    """Each mark's outline on any face, and a face with no points that says how it is painted."""
    name = next((word for word in phrase.words if word in OUTLINES or word in STROKES), None)
    if name is None or len(phrase.numbers) not in (0, 4):
        raise phrase.refused(f"a mark is one of {', '.join([*OUTLINES, *STROKES])}, with four numbers or none")
    chance = Random(str(phrase))
    own = phrase.tone if phrase.tone is not None else _INK if name in STROKES else tone
    outlined, lit = "bare" not in phrase.words, "lit" in phrase.words
    blank = (
        Face((), own, outlined) if name in STROKES else Face((), own, outlined, lit, outside="outside" in phrase.words)
    )
    laid: list[tuple[Outline, Face]] = []
    for left, bottom, width, height in _cells(phrase, name in STROKES, chance):
        outline = [(left + x * width, bottom + y * height) for x, y in OUTLINES.get(name) or STROKES[name]]
        if name in STROKES:
            laid += ((pair, blank) for pair in pairwise(outline))
            continue
        if "mixed" in phrase.words:
            mixed = max(0, min(255, own + int(chance.random() * 110) - 55))
            blank = Face((), mixed, outlined, lit and chance.random() < 0.6)
        # One that is drawn upside down must still face the front.
        laid.append((outline[::-1] if width * height < 0 else outline, blank))
    return tuple(laid)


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


def laid_on(outline: Outline, corners: Sequence[Vector]) -> tuple[Vector, ...]:
    """An outline in the set's space, on a face whose four corners run anticlockwise from its bottom left."""
    (ax, ay, az), (bx, by, bz), (cx, cy, cz), (dx, dy, dz) = corners
    points = []
    for across, up in outline:
        a, b, c, d = (1 - across) * (1 - up), across * (1 - up), across * up, (1 - across) * up
        x, y = a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy
        points.append((x, y, a * az + b * bz + c * cz + d * dz))
    return tuple(points)
