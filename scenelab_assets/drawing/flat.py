"""Flat artwork, which a PDF keeps as vectors and `paint` turns into pixels. Points from the top left corner."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from scenelab_assets.drawing.fonts import font

if TYPE_CHECKING:
    from PIL.Image import Image

Spot = tuple[float, float]

INK, GREY, RULE, WASH, WHITE = "#16181d", "#666b75", "#c5c8ce", "#eff0f2", "#ffffff"
RED, AMBER, BLUE = "#b3261e", "#9a5b00", "#1d5bb0"


@dataclass(frozen=True, slots=True)
class Shape:
    """A polygon or, with two points, a line. A colour may end in two more digits, for its opacity."""

    points: tuple[Spot, ...]
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.5


@dataclass(frozen=True, slots=True)
class Text:
    """One line, from the left end of its baseline."""

    x: float
    y: float
    text: str
    size: float
    colour: str = INK
    bold: bool = False


Artwork = Shape | Text


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    return font(1000).getlength(character) / 1000


def width_of(text: str, size: float) -> float:
    return sum(map(_advance, text)) * size


def centred(x: float, y: float, text: str, size: float, colour: str = INK, bold: bool = False) -> Text:
    return Text(x - width_of(text, size) / 2, y + size * 0.37, text, size, colour, bold)


def box(x: float, y: float, width: float, height: float, fill: str | None = None, stroke: str | None = None) -> Shape:
    return Shape(((x, y), (x + width, y), (x + width, y + height), (x, y + height)), fill, stroke)


def line(start: Spot, end: Spot, colour: str = RULE, weight: float = 0.5) -> Shape:
    return Shape((start, end), None, colour, weight)


def towards(start: Spot, degrees: float, distance: float) -> Spot:
    """Degrees run anticlockwise from the right, as they do on a floor plan."""
    return start[0] + distance * math.cos(math.radians(degrees)), start[1] - distance * math.sin(math.radians(degrees))


def disc(centre: Spot, radius: float, fill: str | None, stroke: str | None = None) -> Shape:
    return Shape(tuple(towards(centre, degrees, radius) for degrees in range(0, 360, 15)), fill, stroke, 0.7)


def paint(artwork: Iterable[Artwork], width: float, height: float, scale: float) -> "Image":
    """The artwork as an image, at `scale` pixels to the point."""
    from PIL import Image, ImageDraw

    fine = scale * 2  # Pillow does not smooth edges.
    image = Image.new("RGB", (round(width * fine), round(height * fine)), WHITE)
    pen = ImageDraw.Draw(image, "RGBA")
    for piece in artwork:
        if isinstance(piece, Text):
            face = font(round(piece.size * fine))
            pen.text(
                (piece.x * fine, piece.y * fine), piece.text, piece.colour, face, "ls", stroke_width=piece.bold / 2
            )
            continue
        points = [(x * fine, y * fine) for x, y in piece.points]
        if piece.fill:
            pen.polygon(points, piece.fill)
        if piece.stroke:
            path = [*points, *points[:2]] if points[2:] else points
            pen.line(path, piece.stroke, max(1, round(piece.weight * fine)), "curve")
    return image.reduce(2)
