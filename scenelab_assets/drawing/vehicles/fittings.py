"""What opens or shines on a vehicle: its door and boot, its lamps and beacon, and the cable that it hangs from."""

import math

from scenelab_assets.drawing.canvas.forms import Form, Mass
from scenelab_assets.drawing.canvas.pen import PAPER, Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.vehicles.models import GLASS, Vehicle
from scenelab_assets.film.vectors import Axes, Vector

_WITHIN = 36
"""The grey of its inside, through an open door or boot."""


def draw_boot(pen: Pen, view: View, axes: Axes, vehicle: Vehicle, line: float, *, laden: bool) -> None:
    if not vehicle.boot:
        return
    tip, hinge, sill = vehicle.boot
    for (a, b), tone in (((hinge, sill), _WITHIN), ((tip, hinge), vehicle.hulls[0].tone - 30)):
        corners = ((a, -0.76), (a, 0.76), (b, 0.76), (b, -0.76))
        pen.shape(view.clipped([axes.at(ahead, left, up) for (ahead, up), left in corners]), tone, line)
    if laden:
        ahead, up = sill[0] + 0.24, sill[1] + 0.17
        Form(view, Mass([(axes.at(ahead, -0.55, up), 0.13), (axes.at(ahead, 0.3, up), 0.18)], 246)).paint(pen, line)
        Form(view, Mass([(axes.at(ahead, 0.57, up), 0.11)], 200)).paint(pen, line)


def draw_door(pen: Pen, view: View, axes: Axes, vehicle: Vehicle, line: float) -> None:
    """An open door on the driver's side. It swings wider for a lens ahead, from which it would hide the opening."""
    swing = 0.3 if view.facing(axes.at(0.85, 0, 0), axes.ahead) > 0 else -0.6

    def leaf(*marks: tuple[float, float]) -> list[Vector]:
        return [axes.at(0.85 + swing * out, 0.9 + 0.9 * out, up) for out, up in marks]

    gap = ((-0.32, 0.34), (0.85, 0.34), (0.85, 0.95), (0.27, 1.38), (-0.32, 1.38))
    pen.shape(view.clipped([axes.at(ahead, 0.89, up) for ahead, up in gap]), _WITHIN, line)
    pen.shape(view.clipped(leaf((0, 0.32), (1, 0.32), (1, 1.42), (0.5, 1.42), (0, 0.95))), vehicle.hulls[0].tone, line)
    pen.shape(view.clipped(leaf((0.14, 0.98), (0.92, 0.98), (0.92, 1.35), (0.53, 1.35))), GLASS + 70, line * 0.7)


def draw_beams(pen: Pen, view: View, axes: Axes, nose: float) -> None:
    """The beams of its headlamps, which tell its nose from its tail."""
    for left in (-0.6, 0.6):
        cone = [axes.at(nose, left, 0.6), axes.at(nose + 3.2, left * 2, 0.05), axes.at(nose + 3.2, left * 0.4, 1)]
        if len(pixels := view.clipped(cone)) > 2:
            pen.draw.polygon(pixels, fill=250)


def draw_skid(pen: Pen, view: View, axes: Axes, nose: float) -> None:
    """Black tracks behind it, and smoke off its tyres."""
    for left in (-0.8, 0.8):
        track = [axes.at(0.8 - nose - back / 2, left + 0.3 * math.sin(back / 3), 0.02) for back in range(13)]
        if len(seen := [point for point in track if view.shows(point)]) > 1:
            pen.line(view.pixels(seen), 0.3 * view.scale(seen[0]), 10)
        puffs = [(axes.at(-nose - back, left, 0.3 + back / 5), 0.25 + back / 8) for back in (0, 0.6, 1.3)]
        for puff in (each for each in puffs if view.shows(each[0])):
            Form(view, Mass([puff], PAPER)).paint(pen, 2)


def draw_glint(pen: Pen, view: View, at: Vector) -> None:
    """A lamp that is on, whatever the hour."""
    if view.shows(at):
        (x, y), reach = view.pixel(at), max(0.42 * view.scale(at), 22)
        spikes = ((reach * (0.36 if n % 2 else 1), n * math.pi / 8) for n in range(16))
        pen.draw.polygon([(x + r * math.cos(a), y + r * math.sin(a)) for r, a in spikes], PAPER, 60, 2)


def draw_sling(pen: Pen, view: View, axes: Axes, line: float) -> None:
    hook = axes.at(0, 0, 2.8)
    for end in (axes.at(-1.7, 0, 0.95), axes.at(1.6, 0, 0.85), axes.at(0, 0, 30)):
        if len(cable := view.clipped([hook, end])) > 1:
            pen.line(cable, line * 1.6)
