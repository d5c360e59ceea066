"""The arrows that mark movement: hollow for the camera, and solid for whatever moves before it."""

import math
from collections.abc import Sequence

from scenelab_assets.drawing.canvas.outlines import ribbon
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.drawing.canvas.view import Pixel
from scenelab_assets.film.boxes import Box, bounds

SOLID = 34


def arrowhead(path: Sequence[Pixel], size: float, wide: float, long: float) -> list[Pixel]:
    """A triangle beyond the end of a path. Its half width and its length are those multiples of `size`."""
    (x0, y0), (x, y) = path[-2:]
    length = math.hypot(x - x0, y - y0) or 1
    dx, dy = (x - x0) / length * size, (y - y0) / length * size
    return [(x + dy * wide, y - dx * wide), (x + dx * long, y + dy * long), (x - dy * wide, y + dx * wide)]


def draw_arrow(pen: Pen, path: Sequence[Pixel], tail: float, neck: float, tone: int) -> Box:
    """The path ends at the arrow's neck, and the head goes on from there."""
    last = len(path) - 1
    sides = ribbon(path, [tail + (neck - tail) * at / last for at in range(last + 1)])
    outline = sides[: last + 1] + arrowhead(path, neck, 1.2, 1.7) + sides[last + 1 :]
    pen.shape(outline, tone, 5, INK if tone == PAPER else PAPER)
    return bounds(outline)
