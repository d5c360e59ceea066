"""The arrows of people, props and vehicles that move: straight, round a corner, weaving, or up on a hook."""

import math

from scenelab_assets.drawing.canvas.pen import PAPER, Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.notes.arrows import SOLID, arrowhead, draw_arrow
from scenelab_assets.film.boxes import Box, bounds
from scenelab_assets.film.frame import Frame, Placed
from scenelab_assets.film.geometry import axes_at
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.props import VEHICLES
from scenelab_assets.film.vectors import Vector, between

_SHAFT = 22
_BEND = 2.4
"""The radius of a turn, in metres."""


def draw_travels(pen: Pen, frame: Frame, view: View) -> list[Box]:
    boxes = []
    for figure in frame.figures:
        if figure.moves_to and view.shows(head := head_of(figure, frame.plan), 0.3):
            x, y = figure.at.x, figure.at.y
            # As near the floor as leaves it room in the frame.
            z = next((z for z in (0.1, 0.5, 0.9) if view.pixel((x, y, z))[1] < view.height * 0.8), head[2] * 0.76)
            clear = ANIMALS[figure.build].length * 0.6 if figure.build in ANIMALS else 0.5
            boxes.append(_straight(pen, view, (x, y, z), (figure.moves_to.x, figure.moves_to.y, z), clear))
    boxes += [_course(pen, view, placed) for placed in frame.things]
    return [box for box in boxes if box]


def _straight(pen: Pen, view: View, start: Vector, end: Vector, clearance: float) -> Box | None:
    """An arrow from just clear of what moves towards where it goes, as far as the frame allows."""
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
    return draw_arrow(pen, (path[0], neck), 26, 38 * min(1.35, max(0.8, nearing)), SOLID)


def _travel_in_close(pen: Pen, view: View, start: Vector, onwards: Vector, edge: float) -> Box:
    """An arrow with no room to lie along the way. It points sideways, up for away from the lens, or down for nearer."""
    x = view.pixel(start)[0]
    across = (view.pixel(onwards)[0] - x) / view.scale(start)
    away = view.depth(onwards) - view.depth(start)
    length = math.hypot(across, away * 0.7) or 1
    dx, dy = across / length * edge * 0.75, -away * 0.7 / length * edge * 0.75
    x = min(max(x + math.copysign(view.width * 0.26, across), edge * 1.5), view.width - edge * 1.5)
    y = view.height - edge * 2.6
    return draw_arrow(pen, ((x - dx, y - dy), (x + dx, y + dy)), 26, 40, SOLID)


def _course(pen: Pen, view: View, placed: Placed) -> Box | None:
    start = (placed.at.x, placed.at.y, placed.height + 0.3)
    if not (placed.moves_to and view.shows(start, 2)):
        return None
    if path := [point for point in _winding(placed) if view.shows(point)][1:]:
        return _winding_arrow(pen, view, path) if len(path) > 2 else None
    clear = math.hypot(*VEHICLES[placed.thing.shape][:2]) if placed.thing.shape in VEHICLES else 0.2
    return _straight(pen, view, start, (placed.moves_to.x, placed.moves_to.y, start[2]), clear)


def _winding(placed: Placed) -> list[Vector]:
    """The path of a vehicle that does not go straight, or else nothing."""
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
    head = arrowhead(shaft, 2 * _SHAFT, 1, 1.5)
    pen.line(shaft, _SHAFT + 10, PAPER)
    pen.shape(head, SOLID, 5, PAPER)
    pen.line(shaft, _SHAFT, SOLID)
    return bounds([*shaft, *head])
