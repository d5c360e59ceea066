"""Vehicles seen from outside."""

from collections.abc import Iterator

from scenelab_assets.drawing.canvas.forms import Form, Mass, balls_at, line_for
from scenelab_assets.drawing.canvas.outlines import oval
from scenelab_assets.drawing.canvas.pen import INK, Pen
from scenelab_assets.drawing.canvas.polygons import Face, is_seen, paint_face
from scenelab_assets.drawing.canvas.view import Pixel, View
from scenelab_assets.drawing.vehicles.coachwork import model_of
from scenelab_assets.drawing.vehicles.fittings import (
    draw_beams,
    draw_boot,
    draw_door,
    draw_glint,
    draw_skid,
    draw_sling,
)
from scenelab_assets.drawing.vehicles.models import GLASS, Hull, Vehicle
from scenelab_assets.film.frame import Placed
from scenelab_assets.film.geometry import axes_at
from scenelab_assets.film.props import VEHICLES
from scenelab_assets.film.vectors import Axes, Vector


def _axes(placed: Placed) -> Axes:
    axes = axes_at(placed.at, placed.facing, placed.height)
    if "plunging" not in placed.state:
        return axes
    return Axes(axes.at(0, 0, 0.75), axes.towards(0.88, 0, -0.47), axes.left, axes.towards(0.47, 0, 0.88))


def draw_vehicle(pen: Pen, view: View, placed: Placed) -> None:
    vehicle, axes, state = model_of(placed), _axes(placed), placed.state
    line, nose = line_for(0.2 * view.scale(axes.origin)), VEHICLES[placed.thing.shape][0]
    if "braking" in state:
        draw_skid(pen, view, axes, nose)
    if "reversing" in state or ("unnamed_car" in state and "receding" not in state):
        draw_beams(pen, view, axes, nose)
    # What opens on its far side is painted first.
    boot = view.facing(axes.at(1, 0, 0), axes.ahead) < 0
    door = view.near_side(axes) > 0
    for near in (False, True):
        if near:
            _draw_body(pen, view, vehicle, axes, line)
        if "boot" in state and boot == near:
            draw_boot(pen, view, axes, vehicle, line, laden="laden" in state)
        if "door" in state and door == near:
            draw_door(pen, view, axes.placed(axes.at(-1.1 * ("rear" in state), 0, 0)), vehicle, line)
    if "hoisted" in state:
        draw_sling(pen, view, axes, line)
    end = ("approaching" in state) - ("receding" in state)
    lamps = [(end * nose, left, 0.65) for left in (-0.65, 0.65) if end and vehicle.track]
    lamps += [(vehicle.beacon[0], left, vehicle.beacon[1]) for left in (-0.45, 0.45)] if vehicle.beacon else []
    for lamp in lamps:
        draw_glint(pen, view, axes.at(*lamp))


def _draw_body(pen: Pen, view: View, vehicle: Vehicle, axes: Axes, line: float) -> None:
    near = view.near_side(axes)

    def wheels(side: int, treads: bool) -> None:
        for axle in sorted(vehicle.axles, key=lambda axle: -view.depth(axes.at(axle, 0, 0))):
            hub = axes.placed(axes.at(axle, side * vehicle.track, vehicle.wheel))
            _wheel(pen, view, hub, vehicle, side if treads else 0, line)

    for side in (-near, near):
        wheels(side, treads=True)
    stacked = sorted(
        vehicle.hulls, key=lambda hull: (hull.profile[0][1], -view.depth(axes.at(hull.profile[0][0], 0, 0)))
    )
    waist = stacked[:2][-1].profile[0][1] if stacked else 0
    # Seen from below its waist, the lower hull hides the foot of the upper.
    for hull in stacked if not stacked or view.eye[2] - axes.origin[2] > waist else reversed(stacked):
        for face in _faces(hull, axes):
            paint_face(pen, view, face, line, INK)
    for tone, tube in vehicle.tubes:
        Form(view, Mass(balls_at(axes, tube), tone)).paint(pen, line * 0.8)
    if vehicle.track and view.facing(axes.at(0, near * vehicle.track, 0), axes.left) * near > 0:
        wheels(near, treads=False)


def windows_of(view: View, placed: Placed) -> Iterator[list[Pixel]]:
    """The outline of each pane that faces the lens."""
    for hull in model_of(placed).hulls:
        panes = (
            pane for face in _faces(hull, _axes(placed)) if is_seen(view.eye, face.points) for pane in face.details
        )
        yield from (view.clipped(pane.points) for pane in panes if pane.tone == GLASS)


def _wheel(pen: Pen, view: View, hub: Axes, vehicle: Vehicle, side: int, line: float) -> None:
    """A wheel whose tread runs inwards from that side. With a side of 0, only its face is drawn."""

    def disc(share: float, inset: float = 0) -> list[Pixel]:
        rim = oval(0, 0, vehicle.wheel * share, vehicle.wheel * share, 24)
        return view.clipped([hub.at(ahead, -side * inset, up) for ahead, up in rim])

    if vehicle.track:
        for inset in range(12 if side else 0, -1, -1):
            pen.shape(disc(1, inset / 50), 46, line, 46)
        pen.shape(disc(0.55), 205, line * 0.7)
        pen.fill(disc(0.16), 90)
    else:
        rim = disc(0.92)
        pen.line(rim + rim[:1], (0.04 if vehicle.wheel > 0.33 else 0.11) * view.scale(hub.origin), 44)


def _faces(hull: Hull, axes: Axes) -> Iterator[Face]:
    nose = max(ahead for ahead, _ in hull.profile)

    def spot(mark: Pixel, across: float) -> Vector:
        taper = 1 if mark[0] <= hull.bow else max(0.03, 1 - 1.5 * (mark[0] - hull.bow) / (nose - hull.bow))
        return axes.at(mark[0], across * hull.half_width * taper, mark[1])

    def panel(a: Pixel, b: Pixel, left: float, right: float, low: float = 0, high: float = 1) -> tuple[Vector, ...]:
        start, end = ((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share) for share in (low, high))
        return spot(start, right), spot(start, left), spot(end, left), spot(end, right)

    for side in (-1, 1):
        windows = tuple(Face(tuple(spot(mark, side) for mark in window), GLASS) for window in hull.windows)
        windows += tuple(Face(tuple(spot(mark, side) for mark in decal), hull.decal_tone) for decal in hull.decals)
        for stretch in ([m for m in hull.profile if m[0] <= hull.bow], [m for m in hull.profile if m[0] >= hull.bow]):
            if stretch:
                yield Face(tuple(spot(mark, side) for mark in stretch[::-side]), hull.tone - 16, details=windows)
    for edge, (a, b) in enumerate(zip(hull.profile, hull.profile[1:] + hull.profile[:1], strict=True)):
        details = [Face(panel(a, b, 0.88, -0.88, 0.1, 0.9), GLASS)] if edge in hull.glazed else []
        if edge in hull.lamps:
            # Bright lamps and a grille at its nose, and dark ones and a plate at its tail.
            lamp, half, middle = (252, 0.4, 110) if a[0] > 0 else (84, 0.2, 250)
            details += [Face(panel(a, b, side * 0.9, side * 0.55, 0.35, 0.75), lamp, lit=True) for side in (-1, 1)]
            details.append(Face(panel(a, b, half, -half, 0.35, 0.65), middle))
        yield Face(panel(a, b, 1, -1), hull.tone, details=tuple(details))
