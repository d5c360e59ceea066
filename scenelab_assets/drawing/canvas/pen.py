"""Flat marks on a grey canvas. Nothing is smoothed here: a sketch is drawn at twice its size and then halved."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from scenelab_assets.drawing.canvas.outlines import ribbon
from scenelab_assets.drawing.canvas.view import Pixel

INK = 22
PAPER = 255
OVERSIZE = 2
Palette = tuple[int, ...]
"""The grey that each tone takes in some light."""
DAYLIGHT: Palette = tuple(range(256))


class Pen:
    """Draws tones as the greys of its palette. With `rim`, figures are edged with light."""

    def __init__(self, image: Image.Image, palette: Palette = DAYLIGHT, rim: bool = False) -> None:
        self.image, self.palette, self.rim = image, palette, rim
        self.draw = ImageDraw.Draw(image)

    def under(self, palette: Palette, rim: bool = False) -> "Pen":
        return Pen(self.image, palette, rim)

    def grey(self, tone: float) -> int:
        return self.palette[0 if tone < 0 else 255 if tone > 255 else int(tone)]

    def fill(self, points: Sequence[Pixel] | Sequence[float], tone: float) -> None:
        if len(points) > 2:
            self.draw.polygon(points, fill=self.grey(tone))

    def line(self, points: Sequence[Pixel], width: float, tone: float = INK) -> None:
        if len(points) < 2:
            return
        self.draw.line(points, fill=self.grey(tone), width=max(1, round(width)))
        if width > 4.5:  # Pillow leaves a wide line's ends and corners square.
            for point in points:
                self.dot(point, width / 2 - 0.7, tone)

    def shape(self, points: Sequence[Pixel], tone: float, width: float, ink: float = INK) -> None:
        if len(points) > 2:
            self.fill(points, tone)
            self.line([*points, points[0]], width, ink)

    def dot(self, centre: Pixel, radius: float, tone: float) -> None:
        self.draw.circle(centre, radius, fill=self.grey(tone))

    def stroke(self, points: Sequence[Pixel], width: float, tone: float = INK) -> None:
        """A brush stroke, thin at both ends."""
        if len(points) < 3 or width < 2.5:
            self.line(points, width, tone)
        else:
            self.fill(ribbon(points, [width * share for share in _taper(len(points))]), tone)

    def haloed_line(self, points: Sequence[Pixel], width: float, halo: float) -> None:
        """A line of ink on a wider one of white, so that it shows against a dark set."""
        self.line(points, halo, PAPER)
        self.line(points, width)


@lru_cache(maxsize=64)
def _taper(points: int) -> tuple[float, ...]:
    return tuple(0.25 + 0.75 * math.sin(math.pi * index / (points - 1)) for index in range(points))


def jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=82)
    return file.getvalue()
