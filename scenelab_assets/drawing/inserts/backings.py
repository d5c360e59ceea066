"""What is behind the prop of an insert."""

from collections.abc import Callable
from random import Random

from scenelab_assets.drawing.canvas.outlines import oval, rectangle, rounded
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import Pixel
from scenelab_assets.film.boxes import Box
from scenelab_assets.film.frame import Frame, Surface

_TABLE = 212
_SPLINTERS = (
    (0.3, 0.5), (0.36, 0.44), (0.33, 0.3), (0.42, 0.36), (0.46, 0.2), (0.52, 0.34), (0.61, 0.24), (0.6, 0.4),
    (0.7, 0.46), (0.62, 0.56), (0.66, 0.74), (0.55, 0.68), (0.5, 0.84), (0.44, 0.68), (0.34, 0.74), (0.37, 0.58),
)  # fmt: skip


def _at(pen: Pen, *shares: Pixel) -> list[Pixel]:
    return [(across * pen.image.width, down * pen.image.height) for across, down in shares]


def _panel(pen: Pen, shares: Box, tone: float, radius: float = 0) -> None:
    first, last = _at(pen, shares[:2], shares[2:])
    pen.shape(rounded((*first, *last), radius), tone, 5, 70)


def _door(pen: Pen) -> None:
    _panel(pen, (-0.1, -0.1, 1.1, 1.1), 232)
    _panel(pen, (0.1, -0.1, 0.9, 1.1), 150)
    _panel(pen, (0.13, -0.1, 0.87, 1.1), 190)
    _panel(pen, (0.19, 0.08, 0.74, 1.1), 202)
    ((x, y),) = _at(pen, (0.805, 0.6))
    for radius, tone in ((0.036, 130), (0.025, 236)):
        pen.shape(oval(x, y, radius * pen.image.width, radius * pen.image.width), tone, 5, 50)


def _holed_door(pen: Pen) -> None:
    _door(pen)
    pen.shape(_at(pen, *_SPLINTERS), 45, 9, 245)


def _duct(pen: Pen) -> None:
    """The view along a duct, to its dark far end."""
    _panel(pen, (-0.1, -0.1, 1.1, 1.1), 130)
    pen.shape(_at(pen, (0, 1), (0.4, 0.5), (0.6, 0.5), (1, 1)), 185, 5, 50)
    pen.shape(_at(pen, (0, 0), (0.4, 0.22), (0.6, 0.22), (1, 0)), 95, 5, 50)
    for far in (0.2, 0.5, 0.75):
        left, top, bottom = 0.4 * far, 0.22 * far, 1 - 0.5 * far
        pen.line(_at(pen, (left, top), (1 - left, top), (1 - left, bottom), (left, bottom), (left, top)), 7, 60)
    _panel(pen, (0.4, 0.22, 0.6, 0.5), 25)


def _seat(pen: Pen) -> None:
    """A car's seat, with its belt."""
    _panel(pen, (-0.1, -0.1, 1.1, 1.1), 95)
    _panel(pen, (0.14, -0.3, 0.86, 0.34), 150, 70)
    _panel(pen, (0.08, 0.28, 0.92, 1.06), 176, 110)
    for across in (0.26, 0.38, 0.5, 0.62, 0.74):
        pen.line(_at(pen, (across, 0), (across, 0.28), (across * 1.1 - 0.05, 1)), 4, 120)
    pen.shape(_at(pen, (0.76, -0.02), (0.82, -0.02), (0.95, 0.5), (0.89, 0.52)), 55, 4, 30)
    _panel(pen, (0.88, 0.48, 0.96, 0.62), 225, 14)


def _chest(pen: Pen) -> None:
    """A shirt front, from the chin down, with a pocket under the middle of the frame."""
    _panel(pen, (-0.1, -0.1, 1.1, 1.1), 225)
    pen.shape(_at(pen, (-0.1, 0.2), (0.12, 0.04), (0.4, 0.04), (0.78, 0.2), (0.93, 1.1), (-0.1, 1.1)), 110, 7, 30)
    pen.shape(_at(pen, (0.14, -0.1), (0.36, -0.1), (0.36, 0.08), (0.25, 0.26), (0.14, 0.08)), 232, 7, 30)
    for edge in (0.09, 0.41):
        pen.shape(_at(pen, (0.25, 0.26), ((edge * 2 + 0.25) / 3, 0.02), (edge, 0.1), (edge, 0.32)), 150, 7, 30)
    pen.line(_at(pen, (0.25, 0.26), (0.25, 1.1), (0.76, 1.1), (0.74, 0.5)), 6, 40)
    for x, y in _at(pen, (0.23, 0.45), (0.23, 0.68), (0.23, 0.91)):
        pen.shape(oval(x, y, 20, 20), 235, 4, 30)
    _panel(pen, (0.37, 0.66, 0.63, 1.05), 125, 20)


def _bumper(pen: Pen) -> None:
    """The back of a car."""
    _panel(pen, (-0.1, -0.1, 1.1, 1.1), 205)
    for left in (0.06, 0.8):
        _panel(pen, (left, 0.7, left + 0.14, 1.02), 40, 40)
        _panel(pen, (0.02, -0.2, 0.98, 0.8), 150, 90)
    _panel(pen, (0.16, -0.2, 0.84, 0.1), 225, 50)
    for left in (0.035, 0.855):
        _panel(pen, (left, 0.24, left + 0.11, 0.44), 240, 26)
    _panel(pen, (0, 0.7, 1, 0.87), 100, 50)


def _table(pen: Pen, upright: bool) -> None:
    width, height = pen.image.size
    pen.fill(rectangle(0, 0, width, height), 234)
    edge = height * 0.56 if upright else -20
    pen.shape(rectangle(-20, edge, width + 20, height + 20), _TABLE, 4, 110)
    for plank in (0.62, 0.71, 0.84) if upright else (0.16, 0.46, 0.76, 1.06):
        pen.line([(0, height * plank), (width, height * plank - (0 if upright else width * 0.08))], 4, _TABLE - 36)


_BACKINGS: dict[Surface, Callable[[Pen], None]] = {
    "door": _door, "holed_door": _holed_door, "duct": _duct, "seat": _seat, "chest": _chest, "bumper": _bumper,
}  # fmt: skip


def draw_surface(pen: Pen, frame: Frame, upright: bool) -> None:
    """The frame's surface: from the side for an `upright` prop, and from above for one that lies flat."""
    if frame.surface in _BACKINGS:
        _BACKINGS[frame.surface](pen)
        return
    if frame.surface == "table":
        _table(pen, upright)
        return
    (width, height), chance = pen.image.size, Random(0)
    edge = height * 0.42 if upright and frame.surface == "floor" else -20
    pen.fill(rectangle(0, 0, width, height), 236)
    pen.shape(rectangle(-20, edge, width + 20, height + 20), 226 if frame.surface == "wall" else 190, 4, 110)
    if frame.surface == "floor" and not frame.plan.interior:
        for _ in range(46):
            x, y, size = chance.uniform(0, width), chance.uniform(edge + 30, height), chance.uniform(8, 26)
            pen.shape(oval(x, y, size, size * 0.55), chance.choice((160, 214)), 3, 120)
            pen.line([(x + 60, y - size * 2), (x + 72, y), (x + 88, y - size * 2.4)], 4, 120)
        return
    # Floorboards and bricks both lie in courses, with their joints staggered.
    course = height / (7 if frame.surface == "wall" else 5)
    length = course * (2.4 if frame.surface == "wall" else 6)
    for row in range(8):
        y = edge + row * course
        pen.line([(0, y), (width, y)], 4, 150)
        for x in range(round(row % 2 * length / 2), width, round(length)):
            pen.line([(x, y), (x, y + course)], 4, 150)
