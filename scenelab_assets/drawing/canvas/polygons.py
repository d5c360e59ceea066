"""The flat faces of sets and vehicles, and how they are painted."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.film.vectors import Vector

_SET_INK = 62


class Face(NamedTuple):
    """A flat polygon, anticlockwise as seen from its visible side; or, with two points, a stroke."""

    points: tuple[Vector, ...]
    tone: int = 230
    """Its grey by day, from 0 (black) to 255."""
    outlined: bool = True
    lit: bool = False
    """Whether it gives light, and so stays bright at night: a lamp, a screen, a window seen from the street."""
    details: Iterable["Face"] = ()
    """Drawn on it, in order, whenever it is drawn: a door on a wall, the handles of a cupboard."""
    filled: bool = True
    """If not, it is only the plane that its details lie in: a railing, a net."""
    outside: bool = False
    """Whether it is seen through a window, and so takes the hour's light and not the room's."""


def paint_face(pen: Pen, view: View, face: Face, line: float, ink: float = _SET_INK) -> None:
    if len(face.points) == 2 or is_seen(view.eye, face.points):
        _paint(pen, view, face, line, ink)


def is_seen(eye: Vector, points: Sequence[Vector]) -> bool:
    """Whether a polygon faces the eye, by Newell's normal, which holds for hollows and for three corners in line."""
    nx = ny = nz = 0.0
    x0, y0, z0 = points[-1]
    for x, y, z in points:
        nx, ny, nz = nx + (y0 - y) * (z0 + z), ny + (z0 - z) * (x0 + x), nz + (x0 - x) * (y0 + y)
        x0, y0, z0 = x, y, z
    return nx * (eye[0] - x0) + ny * (eye[1] - y0) + nz * (eye[2] - z0) > 0


def _paint(pen: Pen, view: View, face: Face, line: float, ink: float) -> None:
    pixels = view.clipped(face.points)
    if len(pixels) < 2:
        return
    grey = face.tone if face.lit else pen.grey(face.tone)
    if len(face.points) == 2:
        pen.draw.line(pixels, fill=grey, width=max(1, round(line * 0.7)))
        return
    if face.filled:
        pen.draw.polygon(pixels, fill=grey)
    for detail in face.details:
        _paint(pen, view, detail, line * 0.85, ink)
    if face.outlined:
        pen.draw.line([*pixels, pixels[0]], fill=pen.grey(ink), width=max(1, round(line)))
