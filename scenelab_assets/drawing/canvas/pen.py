"""Flat marks on a grey canvas. Nothing is smoothed here: a sketch is drawn at twice its size and then halved."""

import io
import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from scenelab_assets.drawing.canvas.view import Pixel
from scenelab_assets.film.boxes import Box

INK = 22
PAPER = 255
OVERSIZE = 2
Palette = tuple[int, ...]
"""The grey that each tone takes in some light."""
DAYLIGHT: Palette = tuple(range(256))


class Pen:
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
        if width > 4.5:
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
        last = len(points) - 1
        if last < 2 or width < 2.5:
            self.line(points, width, tone)
            return
        widths = [width * (0.25 + 0.75 * math.sin(math.pi * index / last)) for index in range(last + 1)]
        self.fill(ribbon(points, widths), tone)


def ribbon(points: Sequence[Pixel], widths: Sequence[float]) -> list[Pixel]:
    """The outline of a path that has these widths: out along one side, and back along the other."""
    one, other = [], []
    for index, ((x, y), width) in enumerate(zip(points, widths, strict=True)):
        (x0, y0), (x1, y1) = points[max(0, index - 1)], points[min(len(points) - 1, index + 1)]
        reach = width / 2 / (math.hypot(x1 - x0, y1 - y0) or 1)
        one.append((x + (y1 - y0) * reach, y - (x1 - x0) * reach))
        other.append((x - (y1 - y0) * reach, y + (x1 - x0) * reach))
    return one + other[::-1]


def oval(x: float, y: float, half_width: float, half_height: float, steps: int = 28) -> list[Pixel]:
    turns = (math.tau * step / steps for step in range(steps))
    return [(x + half_width * math.cos(turn), y + half_height * math.sin(turn)) for turn in turns]


def rounded(box: Box, radius: float) -> list[Pixel]:
    left, top, right, bottom = box
    if not radius:
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    corners = ((right - radius, bottom - radius), (left + radius, bottom - radius), (left + radius, top + radius))
    points: list[Pixel] = []
    for quarter, corner in enumerate((*corners, (right - radius, top + radius))):
        points += (oval(*corner, radius, radius, 24) * 2)[quarter * 6 : quarter * 6 + 7]
    return points


def smoothed(points: Sequence[Pixel], closed: bool = False, rounds: int = 2) -> list[Pixel]:
    """Chaikin's corner cutting."""
    path = list(points)
    for _ in range(rounds):
        pairs = zip(path, path[1:] + (path[:1] if closed else []), strict=False)
        cut = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairs for t in (0.25, 0.75)]
        path = cut if closed else [path[0], *cut[1:-1], path[-1]]
    return path


def jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=82)
    return file.getvalue()
