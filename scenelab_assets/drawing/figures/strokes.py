"""What a board artist adds round a body to show what it does: motion lines, impact stars and notes."""

import math
from collections.abc import Callable, Sequence

from scenelab_assets.drawing.canvas.outlines import oval, smoothed
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.drawing.canvas.view import Pixel, View
from scenelab_assets.film.people.skeleton import Skeleton
from scenelab_assets.film.people.stances import Stroke, StrokeKind


def draw_strokes(pen: Pen, view: View, bones: Skeleton, strokes: Sequence[Stroke], line: float) -> None:
    for stroke in strokes:
        points = [bones.place(stroke.anchor, offset) for offset in stroke.path]
        if all(view.depth(point) > 0.4 for point in points) and view.shows(points[0], 0.5):
            size = view.scale(points[0]) * (1.45 if stroke.anchor in ("head", "chest") else 1) / 10
            _KINDS[stroke.kind](pen, view.pixels(points), size, max(6.5, line * 1.5))


def _inked(pen: Pen, path: Sequence[Pixel], line: float) -> None:
    pen.haloed_line(path, line, line * 2)


def _from(centre: Pixel, angle: float, distance: float) -> Pixel:
    return centre[0] + math.cos(angle) * distance, centre[1] + math.sin(angle) * distance


def _angle(start: Pixel, end: Pixel) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _shake(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    for side in (0, math.pi):
        for radius in (1.05, 1.4):
            _inked(pen, [_from(path[0], side + step * 0.13, size * radius) for step in range(-3, 4)], line * 0.8)


def _shiver(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    x, y = path[0]
    for out in (-2.6, -2.15, 2.15, 2.6):
        _inked(
            pen, [(x + size * (out + 0.1 * (-1) ** step), y + size * step * 0.3) for step in range(-3, 4)], line * 0.8
        )


def _trail(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    curve, across = smoothed(path, rounds=3), _angle(path[0], path[-1]) + math.pi / 2
    for lane in (-1, 0, 1):
        points = [_from(point, across, lane * size * 0.4) for point in curve[abs(lane) * len(curve) // 4 :]]
        pen.stroke(points, line * 2.4, PAPER)
        pen.stroke(points, line * 1.3)


def _arrow(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    curve = smoothed(path)
    way = _angle(curve[max(-3, -len(curve))], curve[-1])
    _inked(pen, curve, line * 1.2)
    pen.shape([_from(curve[-1], way + turn, line * 3.6) for turn in (0, 2.2, -2.2)], INK, 2, PAPER)


def _dots(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    way, length = _angle(path[0], path[-1]), math.dist(path[0], path[-1])
    for dash in range(4):
        _inked(pen, [_from(path[0], way, length * (dash + end) / 3.5) for end in (0, 0.5)], line * 0.8)


def _star(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    spikes = (1, 0.42, 0.75, 0.38)
    pen.shape([_from(path[0], at * math.tau / 16, size * spikes[at % 4]) for at in range(16)], PAPER, line * 0.7)


def _rays(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    way, length = _angle(path[0], path[-1]), max(math.dist(path[0], path[-1]), size * 1.6)
    spread = min(0.55, size * 1.6 / length)
    for ray in (-1, 0, 1):
        _inked(pen, [_from(path[0], way + ray * spread, far) for far in (min(length * 0.6, size * 1.4), length)], line)


def _drops(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    way, length = _angle(path[0], path[-1]), math.dist(path[0], path[-1])
    radius = max(line, length * 0.11)
    for turn, share in ((0, 0.1), (0.3, 0.6), (-0.15, 1)):
        x, y = _from(path[0], way + turn, length * share)
        pen.shape([(x, y - radius * 2.2), *oval(x, y, radius, radius, 8)[:5]], 236, line * 0.45)


def _fumes(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    x, y = path[0]
    for wisp in (0, 0.55):
        curl = smoothed([(x + size * (wisp + 0.3 * (step % 2)), y - size * (step * 0.6 + wisp)) for step in range(5)])
        pen.stroke(curl, line * 2.4, PAPER)
        pen.stroke(curl, line * 1.2, 90)


def _notes(pen: Pen, path: Sequence[Pixel], size: float, line: float) -> None:
    size *= 0.75
    for x, y in (path[0], (path[0][0] + size * 0.9, path[0][1] - size * 0.6)):
        stem = x + size * 0.18
        _inked(pen, [(stem, y), (stem, y - size * 0.85), (stem + size * 0.32, y - size * 0.6)], line * 0.8)
        pen.fill(oval(x, y, size * 0.22, size * 0.17, 12), INK)


_KINDS: dict[StrokeKind, Callable[[Pen, Sequence[Pixel], float, float], None]] = {
    "shake": _shake, "shiver": _shiver, "trail": _trail, "arrow": _arrow, "dots": _dots, "star": _star, "rays": _rays,
    "drops": _drops, "fumes": _fumes, "notes": _notes,
}  # fmt: skip
