"""The arrow of a vehicle or a prop that moves: straight, round a corner, weaving, or up on a hook."""

import math

from scenelab_assets.drawing.canvas.pen import PAPER, Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.notes.arrows import draw_travel
from scenelab_assets.film.boxes import Box, bounds
from scenelab_assets.film.frame import Placed
from scenelab_assets.film.geometry import axes_at
from scenelab_assets.film.props import VEHICLES
from scenelab_assets.film.vectors import Vector

_TONE, _SHAFT, _BARB = 34, 22, 44
_BEND = 2.4
"""Metres: the radius of a turn."""


def draw_course(pen: Pen, view: View, placed: Placed) -> Box | None:
    start = (placed.at.x, placed.at.y, placed.height + 0.3)
    if not (placed.moves_to and view.shows(start, 2)):
        return None
    if path := [point for point in _winding(placed) if view.shows(point)][1:]:
        return _winding_arrow(pen, view, path) if len(path) > 2 else None
    clear = math.hypot(*VEHICLES[placed.thing.shape][:2]) if placed.thing.shape in VEHICLES else 0.2
    return draw_travel(pen, view, start, (placed.moves_to.x, placed.moves_to.y, start[2]), clear)


def _winding(placed: Placed) -> list[Vector]:
    """Empty for a straight course."""
    axes, shares = axes_at(placed.at, placed.facing, placed.height), [at / 16 for at in range(17)]
    nose = VEHICLES.get(placed.thing.shape, (0,))[0] + 0.3
    if side := ("left" in placed.state) - ("right" in placed.state):
        turns = (share * math.pi * 0.6 for share in shares)
        return [axes.at(nose + _BEND * math.sin(a), side * _BEND * (1 - math.cos(a)), 0.1) for a in turns]
    if "receding" in placed.state:
        return [axes.at(10 * share - 11, 2.4, 0.1) for share in shares]
    if "weaving" in placed.state:
        return [axes.at(nose + 5 * share, 0.8 * math.sin(share * 2.4 * math.pi), 0.1) for share in shares]
    return [axes.at(nose + 0.6, 0, 2 * share) for share in shares if "hoisted" in placed.state]


def _winding_arrow(pen: Pen, view: View, path: list[Vector]) -> Box:
    shaft = view.pixels(path)
    (x0, y0), (x, y) = shaft[-2:]
    length = math.hypot(x - x0, y - y0) or 1
    dx, dy = (x - x0) / length * _BARB, (y - y0) / length * _BARB
    head = [(x + dy, y - dx), (x + dx * 1.5, y + dy * 1.5), (x - dy, y + dx)]
    pen.line(shaft, _SHAFT + 10, PAPER)
    pen.shape(head, _TONE, 5, PAPER)
    pen.line(shaft, _SHAFT, _TONE)
    return bounds([*shaft, *head])
