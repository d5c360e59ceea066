"""How the camera moves, marked with arrows and brackets and named in words."""

import math
from collections.abc import Sequence

from PIL import Image

from scenelab_assets.drawing.canvas.outlines import rectangle, smoothed
from scenelab_assets.drawing.canvas.pen import PAPER, Pen
from scenelab_assets.drawing.canvas.view import Pixel
from scenelab_assets.drawing.notes.arrows import draw_arrow
from scenelab_assets.drawing.notes.tags import label, stamp
from scenelab_assets.film.boxes import Box, around, covered
from scenelab_assets.film.shots import Movement


def draw_camera_move(pen: Pen, movement: Movement, keep_clear: Sequence[Box]) -> list[Box]:
    width, height = pen.image.size
    unit = math.sqrt(width * height) / 24
    kind, _, way = movement.partition("_")
    if kind in ("dolly", "zoom"):
        return _closing_in(pen, unit, inwards=way == "in", framed=kind == "zoom")
    if kind == "handheld":
        for x, y, across, down in _corners(width, height, unit * 0.5):
            for shake in (0, unit * 0.28):
                corner = (x + across * shake, y + down * shake * 0.7)
                pen.haloed_line(_bracket(corner, across * unit * 1.6, down * unit * 1.6), 6, 13)
        return []
    if kind == "static":
        return []
    # A pan or a tilt swings, and so its arrow bends; a track or a crane travels straight.
    bend = unit * 0.9 if kind in ("pan", "tilt") else 0
    if way in ("left", "right"):
        x, y = width - unit * 2.1, height - unit * 1.5
        path = [(x - unit * 4.4, y - bend / 2), (x - unit * 2.2, y + bend), (x, y - bend / 2)]
        path = path if way == "right" else [(width - x, y) for x, y in path]
        other = [(x, height - y) for x, y in path]
    else:
        x, y = width - unit * 1.6, unit * 2.1
        path = [(x - bend / 2, y + unit * 4.4), (x + bend, y + unit * 2.2), (x - bend / 2, y)]
        path = path if way == "up" else [(x, height - y) for x, y in path]
        other = [(width - x, y) for x, y in path]
    path = min(path, other, key=lambda path: sum(covered(around(spot, unit, unit), keep_clear) for spot in path))
    return [draw_arrow(pen, smoothed(path, rounds=3), unit * (0.3 if bend else 0.75), unit * 0.75, PAPER)]


def _bracket(corner: Pixel, across: float, down: float) -> list[Pixel]:
    return [(corner[0] + across, corner[1]), corner, (corner[0], corner[1] + down)]


def _corners(width: float, height: float, inset: float) -> list[tuple[float, float, int, int]]:
    """Each corner of the frame, with the signs of the way inwards."""
    return [
        (x, y, across, down)
        for x, across in ((inset, 1), (width - inset, -1))
        for y, down in ((inset, 1), (height - inset, -1))
    ]


def _closing_in(pen: Pen, unit: float, inwards: bool, framed: bool) -> list[Box]:
    width, height = pen.image.size
    dx, dy = (side / math.hypot(width, height) * unit for side in (width, height))
    if framed:
        inner = rectangle(dx * 3.6, dy * 3.6, width - dx * 3.6, height - dy * 3.6)
        for (x, y), (across, down) in zip(inner, ((1, 1), (-1, 1), (-1, -1), (1, -1)), strict=True):
            pen.haloed_line(_bracket((x, y), across * unit * 1.8, down * unit * 1.8), 5, 12)
    start, end = (0.5, 2.2) if inwards else (3.1, 1.4)
    paths = (
        [(x + across * dx * at, y + down * dy * at) for at in (start, end)]
        for x, y, across, down in _corners(width, height, unit * 0.2)
    )
    return [draw_arrow(pen, path, unit * 0.36, unit * 0.5, PAPER) for path in paths]


def name_camera_move(image: Image.Image, text: str, arrows: list[Box], taken: list[Box]) -> Box:
    """The camera's move in words, beside its arrow, since a dolly and a zoom have like arrows."""
    plate, _ = label(text, False)
    half, tall = plate.width / 2, plate.height / 2
    spots = [
        (left - half - 10 if left + right > image.width else right + half + 10, (top + bottom) / 2)
        for left, top, right, bottom in reversed(arrows)
    ]
    spots += [
        ((left + right) / 2, top - tall - 6)
        for left, top, right, _ in arrows
        if top > 3 * tall and right - left > 2 * half
    ]
    spots += [(x, y) for y in (image.height - tall - 44, tall + 44) for x in (image.width - half - 50, half + 50)]
    box = min((around(spot, half, tall) for spot in spots), key=lambda box: covered(box, taken))
    stamp(image, text, box[:2], dark=False)
    return box
