"""Movement as boards mark it: hollow arrows for the camera, and solid ones for whatever moves before it."""

import math
from collections.abc import Sequence

from scenelab_assets.drawing.canvas.outlines import rectangle, ribbon, smoothed
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.drawing.canvas.view import Pixel, View
from scenelab_assets.film.boxes import Box, around, bounds, overlap
from scenelab_assets.film.shots import Movement
from scenelab_assets.film.vectors import Vector, between

_SOLID = 34


def _arrow(pen: Pen, path: Sequence[Pixel], tail: float, neck: float, tone: int) -> Box:
    """The path ends at the arrow's neck, and the head goes on from there."""
    last = len(path) - 1
    sides = ribbon(path, [tail + (neck - tail) * at / last for at in range(last + 1)])
    (x0, y0), (x, y) = path[-2:]
    length = math.hypot(x - x0, y - y0) or 1
    dx, dy = (x - x0) / length * neck, (y - y0) / length * neck
    head = [(x + dy * 1.2, y - dx * 1.2), (x + dx * 1.7, y + dy * 1.7), (x - dy * 1.2, y + dx * 1.2)]
    outline = sides[: last + 1] + head + sides[last + 1 :]
    pen.shape(outline, tone, 5, INK if tone == PAPER else PAPER)
    return bounds(outline)


def draw_travel(pen: Pen, view: View, start: Vector, end: Vector, clearance: float) -> Box | None:
    """From just clear of what moves towards where it goes, as far as the frame allows."""
    metres = math.dist(start, end)
    if metres < 0.15:
        return None
    reach = max(metres, clearance + 0.8)
    steps = [between(start, end, (clearance + (reach - clearance) * step / 24) / metres) for step in range(25)]
    edge = min(view.width, view.height) * 0.1
    path = [
        (x, y)
        for step, (x, y) in zip(steps, view.pixels(steps), strict=True)
        if view.shows(step) and edge < x < view.width - edge and edge < y < view.height - edge
    ]
    if len(path) < 2 or math.dist(path[0], path[-1]) < edge * 0.9:
        return _travel_in_close(pen, view, start, between(start, end, 0.3 / metres), edge)
    share = min(1, view.width * 0.28 / math.dist(path[0], path[-1]))
    neck = (path[0][0] + (path[-1][0] - path[0][0]) * share, path[0][1] + (path[-1][1] - path[0][1]) * share)
    nearing = view.depth(start) / max(view.depth(between(start, end, 1 / metres)), 0.3)
    return _arrow(pen, (path[0], neck), 26, 38 * min(1.35, max(0.8, nearing)), _SOLID)


def _travel_in_close(pen: Pen, view: View, start: Vector, onwards: Vector, edge: float) -> Box:
    """With no room to lay it along the way, it points sideways, up for away from the lens, or down for towards it."""
    x = view.pixel(start)[0]
    across = (view.pixel(onwards)[0] - x) / view.scale(start)
    away = view.depth(onwards) - view.depth(start)
    length = math.hypot(across, away * 0.7) or 1
    dx, dy = across / length * edge * 0.75, -away * 0.7 / length * edge * 0.75
    x = min(max(x + math.copysign(view.width * 0.26, across), edge * 1.5), view.width - edge * 1.5)
    y = view.height - edge * 2.6
    return _arrow(pen, ((x - dx, y - dy), (x + dx, y + dy)), 26, 40, _SOLID)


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
                bracket = [
                    (corner[0] + across * unit * 1.6, corner[1]),
                    corner,
                    (corner[0], corner[1] + down * unit * 1.6),
                ]
                pen.line(bracket, 13, PAPER)
                pen.line(bracket, 6)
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
    path = min(
        path, other, key=lambda path: sum(overlap(around(spot, unit, unit), box) for spot in path for box in keep_clear)
    )
    return [_arrow(pen, smoothed(path, rounds=3), unit * (0.3 if bend else 0.75), unit * 0.75, PAPER)]


def _corners(width: float, height: float, inset: float) -> list[tuple[float, float, int, int]]:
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
            bracket = [(x + across * unit * 1.8, y), (x, y), (x, y + down * unit * 1.8)]
            pen.line(bracket, 12, PAPER)
            pen.line(bracket, 5)
    start, end = (0.5, 2.2) if inwards else (3.1, 1.4)
    return [
        _arrow(pen, [(x + across * dx * at, y + down * dy * at) for at in (start, end)], unit * 0.36, unit * 0.5, PAPER)
        for x, y, across, down in _corners(width, height, unit * 0.2)
    ]
