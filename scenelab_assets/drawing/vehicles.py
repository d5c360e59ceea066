"""Vehicles seen from outside: side profiles drawn out to a width, on wheels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from scenelab_assets.drawing.flesh import Form, Part, line_for
from scenelab_assets.drawing.pen import INK, Pen, oval, rounded
from scenelab_assets.drawing.solids import Face
from scenelab_assets.drawing.stage import is_seen, paint_face
from scenelab_assets.drawing.view import Pixel, View
from scenelab_assets.film.frame import Placed
from scenelab_assets.film.vectors import Axes, Vector

_GLASS = 96


@dataclass(frozen=True, slots=True)
class _Hull:
    profile: tuple[Pixel, ...]
    """(ahead, up), anticlockwise as seen from its right."""
    half_width: float
    tone: int = 214
    windows: tuple[Sequence[Pixel], ...] = ()
    glazed: tuple[int, ...] = ()
    """The edges of the profile that are windscreens."""
    lamps: tuple[int, ...] = ()
    bow: float = math.inf
    """Ahead of this it narrows to a point."""


@dataclass(frozen=True, slots=True)
class _Vehicle:
    hulls: tuple[_Hull, ...] = ()
    """From the lowest up."""
    axles: tuple[float, ...] = ()
    wheel: float = 0.33
    track: float = 0
    tubes: tuple[tuple[int, tuple[tuple[float, float, float, float], ...]], ...] = ()
    """A tone, and balls (ahead, left, up, radius) that are joined into one rounded part."""


def _row(start: float, step: float, count: int, low: float, high: float) -> tuple[Sequence[Pixel], ...]:
    return tuple(rounded((start + step * at, low, start + step * (at + 0.82), high), 0) for at in range(count))


def _frame(radius: float, *joints: Pixel) -> tuple[tuple[int, tuple[tuple[float, float, float, float], ...]], ...]:
    return tuple((90, ((a[0], 0, a[1], radius), (b[0], 0, b[1], radius))) for a, b in pairwise(joints))


_VEHICLES = {
    "car": _Vehicle(
        (
            _Hull(
                ((-2.1, 0.26), (2.1, 0.26), (2.2, 0.42), (2.17, 0.74), (1.0, 0.93), (-2.08, 0.95), (-2.2, 0.45)),
                0.88,
                lamps=(2, 5),
            ),
            _Hull(
                ((-1.6, 0.95), (1.0, 0.93), (0.3, 1.43), (-1.0, 1.45)),
                0.8,
                glazed=(1, 3),
                windows=(
                    ((-0.3, 0.98), (0.78, 0.98), (0.25, 1.36), (-0.3, 1.37)),
                    ((-1.38, 0.99), (-0.4, 0.98), (-0.4, 1.37), (-0.95, 1.38)),
                ),
            ),
        ),
        (-1.3, 1.35),
        0.34,
        0.9,
    ),
    "truck": _Vehicle(
        (
            _Hull(((-3, 0.45), (3, 0.45), (3, 1.3), (-3, 1.3)), 1.05, 176, lamps=(1, 3)),
            _Hull(
                ((1.3, 1.3), (3, 1.3), (2.6, 2.3), (1.3, 2.3)),
                1.05,
                176,
                (((1.7, 1.45), (2.75, 1.45), (2.48, 2.15), (1.7, 2.15)),),
                (1,),
            ),
            _Hull(((-3, 1.3), (1.2, 1.3), (1.2, 3), (-3, 3)), 1.1, 238),
        ),
        (-1.8, 2),
        0.48,
        1.08,
    ),
    "bus": _Vehicle(
        (
            _Hull(((-5, 0.35), (5, 0.35), (5, 1.35), (-5, 1.35)), 1.25, 170, lamps=(1, 3)),
            _Hull(((-5, 1.35), (5, 1.35), (4.85, 3), (-5, 3)), 1.25, 232, _row(-4.7, 1.36, 7, 1.6, 2.65), (1, 3)),
        ),
        (-2.8, 3.1),
        0.5,
        1.27,
    ),
    "train": _Vehicle(
        (
            _Hull(((-9, 0.5), (9, 0.5), (8.8, 1.7), (-9, 1.7)), 1.45, 150, lamps=(1,)),
            _Hull(((-9, 1.7), (8.8, 1.7), (7.7, 3.5), (-9, 3.5)), 1.45, 228, _row(-8.5, 1.6, 10, 2.05, 2.95), (1,)),
        ),
        (-7.2, -6, 5.4, 6.6),
        0.42,
        1.47,
    ),
    "boat": _Vehicle(
        (
            _Hull(((-2.4, 0), (0.8, 0), (2.2, 0), (3, 1), (0.8, 0.85), (-2.6, 0.8)), 0.95, 190, bow=0.8),
            _Hull(
                ((-1.3, 0.82), (0.7, 0.85), (0.3, 1.9), (-1.3, 1.9)), 0.62, 240, _row(-1.1, 0.7, 2, 1.25, 1.72), (1,)
            ),
        )
    ),
    "bicycle": _Vehicle(
        (),
        (-0.52, 0.55),
        0.34,
        tubes=(
            *_frame(0.016, (-0.2, 0.8), (-0.52, 0.34), (-0.08, 0.3), (0.4, 0.8), (-0.2, 0.8), (-0.08, 0.3)),
            *_frame(0.016, (0.55, 0.34), (0.35, 1)),
            (50, ((0.35, 0.26, 1, 0.016), (0.35, -0.26, 1, 0.016))),
            (50, ((-0.29, 0, 0.89, 0.04), (-0.1, 0, 0.89, 0.02))),
        ),
    ),
    "motorbike": _Vehicle(
        (),
        (-0.7, 0.75),
        0.32,
        tubes=(
            *_frame(0.03, (0.75, 0.32), (0.42, 1.02)),
            (130, ((-0.2, 0, 0.42, 0.17), (0.2, 0, 0.45, 0.19))),
            (215, ((-0.85, 0.1, 0.4, 0.045), (-0.1, 0.1, 0.27, 0.035))),
            (56, ((-0.85, 0, 0.8, 0.06), (-0.15, 0, 0.72, 0.1))),
            (200, ((0, 0, 0.78, 0.11), (0.28, 0, 0.82, 0.15))),
            (250, ((0.58, 0, 0.88, 0.09),)),
            (50, ((0.4, 0.33, 1.05, 0.02), (0.4, -0.33, 1.05, 0.02))),
        ),
    ),
    "plane": _Vehicle(
        (),
        (2.2,),
        0.3,
        0.9,
        tubes=(
            (
                206,
                (
                    (1.6, 0, 1.1, 0.12),
                    (-0.2, 0, 1.1, 0.08),
                    (0.2, 5, 1.4, 0.04),
                    (-0.5, 5, 1.4, 0.04),
                    (0.2, -5, 1.4, 0.04),
                    (-0.5, -5, 1.4, 0.04),
                ),
            ),
            (206, ((-3.2, 0, 1.7, 0.05), (-4.1, 1.7, 1.7, 0.04), (-4.1, -1.7, 1.7, 0.04))),
            (150, ((-2.8, 0, 1.8, 0.06), (-4, 0, 1.7, 0.06), (-4.3, 0, 3.2, 0.05), (-3.9, 0, 3.2, 0.05))),
            (90, ((2.2, 0.9, 0.3, 0.04), (2, 0, 1, 0.04))),
            (90, ((2.2, -0.9, 0.3, 0.04), (2, 0, 1, 0.04))),
            (236, ((3.8, 0, 1.3, 0.3), (2.4, 0, 1.4, 0.68), (0, 0, 1.4, 0.68), (-4, 0, 1.7, 0.18))),
            (_GLASS, ((2.3, 0, 1.85, 0.3), (1.2, 0, 1.95, 0.36))),
        ),
    ),
}


def _axes(placed: Placed) -> Axes:
    return Axes((placed.at.x, placed.at.y, placed.height)).turned(placed.facing)


def draw_vehicle(pen: Pen, view: View, placed: Placed) -> None:
    vehicle, axes = _VEHICLES[placed.thing.shape], _axes(placed)
    line = line_for(0.2 * view.scale(axes.origin))
    near = 1 if view.facing(axes.origin, axes.left) > 0 else -1

    def wheels(side: int, treads: bool) -> None:
        for axle in sorted(vehicle.axles, key=lambda axle: -view.depth(axes.at(axle, 0, 0))):
            _wheel(
                pen,
                view,
                axes.placed(axes.at(axle, side * vehicle.track, vehicle.wheel)),
                vehicle,
                side if treads else 0,
                line,
            )

    for side in (-near, near):
        wheels(side, treads=True)
    stacked = sorted(
        vehicle.hulls, key=lambda hull: (hull.profile[0][1], -view.depth(axes.at(hull.profile[0][0], 0, 0)))
    )
    # Seen from below its waist, the lower hull hides the foot of the upper.
    for hull in stacked if not stacked or view.eye[2] > stacked[-1].profile[0][1] else reversed(stacked):
        for face in _faces(hull, axes):
            paint_face(pen, view, face, line, INK)
    for tone, tube in vehicle.tubes:
        Form(view, Part([(axes.at(*ball[:3]), ball[3]) for ball in tube], tone)).paint(pen, line * 0.8)
    if vehicle.track and view.facing(axes.at(0, near * vehicle.track, 0), axes.left) * near > 0:
        wheels(near, treads=False)


def windows_of(view: View, placed: Placed) -> Iterator[list[Pixel]]:
    """The outline of each pane that faces the lens."""
    for hull in _VEHICLES[placed.thing.shape].hulls:
        panes = (
            pane for face in _faces(hull, _axes(placed)) if is_seen(view.eye, face.points) for pane in face.details
        )
        yield from (view.clipped(pane.points) for pane in panes if pane.tone == _GLASS)


def _wheel(pen: Pen, view: View, hub: Axes, vehicle: _Vehicle, side: int, line: float) -> None:
    """Its tread runs inwards from that side, or with 0 only its face is drawn."""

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


def _faces(hull: _Hull, axes: Axes) -> Iterator[Face]:
    nose = max(ahead for ahead, _ in hull.profile)

    def spot(mark: Pixel, across: float) -> Vector:
        taper = 1 if mark[0] <= hull.bow else max(0.03, 1 - 1.5 * (mark[0] - hull.bow) / (nose - hull.bow))
        return axes.at(mark[0], across * hull.half_width * taper, mark[1])

    def panel(a: Pixel, b: Pixel, left: float, right: float, low: float = 0, high: float = 1) -> tuple[Vector, ...]:
        start, end = ((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share) for share in (low, high))
        return spot(start, right), spot(start, left), spot(end, left), spot(end, right)

    for side in (-1, 1):
        windows = tuple(Face(tuple(spot(mark, side) for mark in window), _GLASS) for window in hull.windows)
        for stretch in ([m for m in hull.profile if m[0] <= hull.bow], [m for m in hull.profile if m[0] >= hull.bow]):
            if stretch:
                yield Face(tuple(spot(mark, side) for mark in stretch[::-side]), hull.tone - 16, details=windows)
    for edge, (a, b) in enumerate(zip(hull.profile, hull.profile[1:] + hull.profile[:1], strict=True)):
        details = [Face(panel(a, b, 0.88, -0.88, 0.1, 0.9), _GLASS)] if edge in hull.glazed else []
        if edge in hull.lamps:
            details += [Face(panel(a, b, side * 0.9, side * 0.55, 0.35, 0.75), 252, lit=True) for side in (-1, 1)]
            details.append(Face(panel(a, b, 0.4, -0.4, 0.35, 0.65), 110))
        yield Face(panel(a, b, 1, -1), hull.tone, details=tuple(details))
