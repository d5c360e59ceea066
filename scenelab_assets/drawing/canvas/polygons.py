"""Painting the flat faces of sets and vehicles."""

from collections.abc import Sequence

from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.solids import Face
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.film.vectors import Vector

_SET_INK = 62


def paint_face(pen: Pen, view: View, face: Face, line: float, ink: float = _SET_INK) -> None:
    if len(face.points) == 2 or is_seen(view.eye, face.points):
        _paint(pen, view, face, line, ink)


def is_seen(eye: Vector, points: Sequence[Vector]) -> bool:
    """By Newell's normal, which holds for a polygon with a hollow or with three corners in line."""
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
