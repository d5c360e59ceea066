"""Props as small flat drawings, read from `glyphs.toml`, that serve in a hand, on a table and filling an insert."""

import cmath
import math
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import tomli

from scenelab_assets.drawing.canvas.notation import Phrase, phrases
from scenelab_assets.drawing.canvas.outlines import oval, rounded, smoothed
from scenelab_assets.drawing.canvas.pen import INK, Pen
from scenelab_assets.drawing.canvas.view import Pixel
from scenelab_assets.film.boxes import Box, bounds


@dataclass(frozen=True, slots=True)
class _Mark:
    kind: str
    tone: float
    points: list[Pixel]
    width: float = 0


@dataclass(frozen=True, slots=True)
class Glyph:
    metres: float
    """The true length of 100 of its units."""
    grip: Pixel
    marks: tuple[_Mark, ...]
    box: Box
    fist: bool
    """Whether it is gripped, rather than held between thumb and fingers."""
    upright: bool
    """Whether it stands on a table, rather than lying flat."""

    def draw(
        self,
        pen: Pen,
        origin: Pixel,
        scale: float,
        line: float,
        way: int = 1,
        tilt: float = 0,
        shadow: float | None = None,
    ) -> None:
        """`way` -1 mirrors it. With `shadow`, only its silhouette is drawn, in that tone."""
        cos, sin = scale * math.cos(math.radians(tilt)), scale * math.sin(math.radians(tilt))
        for mark in self.marks:
            points = [(origin[0] + way * (x * cos - y * sin), origin[1] + x * sin + y * cos) for x, y in mark.points]
            if mark.kind == "rod":
                pen.line(points, mark.width * scale + line * 2, INK if shadow is None else shadow)
                pen.line(points, mark.width * scale, mark.tone if shadow is None else shadow)
            elif mark.kind == "line":
                if shadow is None:
                    pen.line(points, mark.width * scale, mark.tone)
            elif shadow is not None or mark.kind == "tint":
                pen.fill(points, mark.tone if shadow is None else shadow)
            else:
                pen.shape(points, mark.tone, min(line, 1 + scale * 1.5))


def _mark(phrase: Phrase) -> _Mark:
    kind, tone, numbers = phrase.words[0], phrase.tone or 0, list(phrase.numbers)
    width = numbers.pop(0) if kind in ("line", "rod", "hoop") else 0
    if kind == "rect":
        left, top, right, bottom, radius = numbers
        return _Mark("shape", tone, rounded((left, top, right, bottom), radius))
    if kind in ("oval", "hoop"):
        points = oval(numbers[0], numbers[1], numbers[2], numbers[3], 40)
        return _Mark("rod", tone, points + points[:1], width) if width else _Mark("shape", tone, points)
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    return _Mark(kind, tone, smoothed(points, closed=not width) if "smooth" in phrase.words else points, width)


class _WrittenGlyph(NamedTuple):
    metres: float
    grip: list[float]
    marks: str
    fist: bool = False
    upright: bool = False


@cache
def glyphs() -> dict[str, _WrittenGlyph]:
    """Every prop's drawing, as it is written."""
    entries = tomli.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {shape: _WrittenGlyph(**entry) for shape, entry in entries.items()}


@lru_cache(maxsize=64)
def glyph_of(shape: str) -> Glyph:
    """A shape that has no drawing is a box."""
    metres, (x, y), text, fist, upright = glyphs().get(shape) or glyphs()["box"]
    marks = tuple(map(_mark, phrases(text, whole=1)))
    return Glyph(metres, (x, y), marks, bounds([point for mark in marks for point in mark.points]), fist, upright)


def draw_held(
    pen: Pen, shape: str, grip: Pixel, pixels_a_metre: float, way: int, line: float, tilt: float, centred: bool
) -> None:
    glyph = glyph_of(shape)
    scale = _legible(glyph) * pixels_a_metre
    held = (0j if centred else complex(*glyph.grip)) * cmath.rect(scale, math.radians(tilt))
    glyph.draw(pen, (grip[0] - way * held.real, grip[1] - held.imag), scale, line, way, tilt)


def long_axis(shape: str) -> float:
    """The way from a prop's grip to its far end, in degrees clockwise from the right."""
    glyph = glyph_of(shape)
    offsets = [complex(*point) - complex(*glyph.grip) for mark in glyph.marks for point in mark.points]
    longest = max(map(abs, offsets))
    return math.degrees(cmath.phase(sum(each for each in offsets if abs(each) > longest * 0.8)))


def draw_resting(pen: Pen, shape: str, foot: Pixel, pixels_a_metre: float, line: float) -> None:
    glyph = glyph_of(shape)
    scale = _legible(glyph) * pixels_a_metre
    glyph.draw(pen, (foot[0], foot[1] - glyph.box[3] * scale), scale, line)


def _legible(glyph: Glyph) -> float:
    """Metres to the unit. A ring at its true size would be a speck."""
    return max(glyph.metres, min(0.13, glyph.metres * 1.3)) / 100
