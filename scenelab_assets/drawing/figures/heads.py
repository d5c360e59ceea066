"""A head from any side: skull, ears and hair."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

import numpy as np

from scenelab_assets.drawing.canvas.forms import LIGHT, Array, Compass, Form, Mass, Points, backlight, compass, flat
from scenelab_assets.drawing.canvas.outlines import smoothed
from scenelab_assets.drawing.canvas.pen import INK, Pen
from scenelab_assets.drawing.canvas.view import NEAR, Pixel
from scenelab_assets.drawing.figures.body import Body
from scenelab_assets.drawing.figures.faces import Features
from scenelab_assets.drawing.figures.skull import CUTS, hair, skull

_EAR = (((-0.055, 0.365, 0.0), 0.052), ((-0.02, 0.345, -0.135), 0.036), ((-0.01, 0.32, -0.03), 0.04))
_FOLD = ((0.0, 0.38, -0.01), (-0.05, 0.41, 0.045), (-0.09, 0.41, -0.02), (-0.03, 0.38, -0.12))
_TENTHS = np.linspace(0, 1, 10, endpoint=False)


def _farthest(pixels: Array, round_it: Compass) -> Points:
    """The outline of a cloud of pixels."""
    return np.asarray(pixels.view(np.complex128)[:, 0][(round_it.pairs @ pixels.T).argmax(axis=1)])


def _pixels(points: Points) -> list[Pixel]:
    return list(zip(points.real.tolist(), points.imag.tolist(), strict=True))


def _in_tenths(ring: Points) -> Points:
    """The same closed path, with ten points for each that it had."""
    return np.ravel(ring[:, None] + (np.concatenate((ring[1:], ring[:1])) - ring)[:, None] * _TENTHS)


def _dot(points: Points, way: complex) -> Array:
    return np.asarray(points.real * way.real + points.imag * way.imag)


def _bell(heights: Array, middle: float, width: float) -> Array:
    return np.asarray(np.exp(-(((heights - middle) / width) ** 2)))


def _runs(meridians: Iterable[int], wanted: Sequence[bool]) -> list[list[int]]:
    """Each unbroken run of those that are wanted."""
    return [list(run) for is_wanted, run in groupby(meridians, wanted.__getitem__) if is_wanted]


class Head:
    def __init__(self, body: Body) -> None:
        view, bones, look = body.view, body.bones, body.look
        self._view, self._look, self._axes, self._cut = view, look, bones.head, CUTS[look.hair]
        self._size, self._line, self._features = body.head_pixels, body.line, Features(body)
        self.frontal = view.facing(bones.head.origin, bones.head.ahead)
        """The cosine between the way that it faces and the way to the lens."""
        self._sideways = view.facing(bones.head.origin, bones.head.left)
        self.hangs = self._cut.hangs
        self._compass = compass(20 if self._size < 90 else 48 if self._size < 400 else 96)
        rows = np.array(view.rows)
        self._matrix = (np.array(bones.head[1:]) @ rows[:, :3].T).T
        self._offset = (rows[:, :3] @ bones.head.origin + rows[:, 3])[:, None]
        meridians = 24 if self._size < 90 else 48 if self._size < 220 else 72
        self._skull = _farthest(self._project(skull(meridians, look.feminine or look.young)), self._compass)
        points, normals = hair(look.hair, meridians * (2 if self._size > 400 else 1))
        self._hair = self._project(points)
        self._grows = points[:, -1, 2] - points[:, 0, 2] > 0.01
        self._mass = _farthest(self._hair[self._grows].reshape(-1, 2), self._compass)
        lens = body.lens()
        self._hair_shows = np.einsum("ijk,ijk->ij", np.subtract(lens, points), normals) > -0.12 * math.hypot(*lens)
        metres = bones.physique.head
        knots = [[(bones.head.at(*at), radius * metres) for at, radius in knot] for knot in self._cut.knots]
        self._knots = Form(view, *(Mass(knot, look.hair_tone) for knot in knots))

    def _project(self, points: Array) -> Array:
        """From the head's own space to the canvas."""
        x, y, depth = self._matrix @ points.reshape(-1, 3).T + self._offset
        depth = np.maximum(depth, NEAR)
        return np.stack((x / depth, y / depth), axis=-1).reshape(*points.shape[:-1], 2)

    def _fill(self, pen: Pen, edge: Points, tone: float) -> None:
        """On a large head, an edge of few points is smoothed, or its corners would show."""
        points = list(dict.fromkeys(_pixels(edge.round())))
        pen.fill(smoothed(points, closed=True, rounds=1) if self._size > 260 and len(points) < 100 else points, tone)

    def _inked(self, pen: Pen, edge: Points, ways: Points, tone: float) -> None:
        self._fill(pen, edge + (ways - LIGHT * 0.3) * self._line, INK)
        self._fill(pen, edge, tone)

    def backlight(self, pen: Pen) -> None:
        self._knots.backlight(pen, self._line)
        backlight(pen, self._mass, self._compass, self._line)

    def paint_back(self, pen: Pen) -> None:
        """The hair that is behind the face, and behind the neck too if it is long."""
        if self.frontal > -0.25:
            self._knots.paint(pen, self._line)
        curls = _pixels(_farthest(self._hair[:, 3:].reshape(-1, 2), compass(22))) if self._cut.curly else []
        for curl in curls:
            pen.dot(curl, self._size * 0.06 + self._line, INK)
        self._inked(pen, self._mass, self._compass.ways, self._look.hair_tone)
        for curl in curls:
            pen.dot(curl, self._size * 0.06, self._look.hair_tone)
        if self._cut.hangs:
            middle = self._mass.mean()
            spread = self._mass - middle
            self._fill(pen, middle + spread.real * 0.72 + spread.imag * 0.94j, self._look.hair_tone * 0.62)

    def paint_face(self, pen: Pen) -> None:
        for side in self._ears(near=False):
            self._ear(pen, side)
        if self.frontal < -0.12:
            self._features.nose(pen)
        edge, ways = self._contour()
        self._inked(pen, edge, ways, self._look.skin - 26)
        middle = self._skull.mean()
        self._fill(pen, middle + (edge - middle) * 0.915 + LIGHT * self._size * 0.03, self._look.skin)
        if self.frontal >= -0.12:
            self._features.paint(pen)

    def paint_front(self, pen: Pen) -> None:
        """The hair and the ear that are on the lens's side."""
        self._near_hair(pen)
        for side in self._ears(near=True):
            self._ear(pen, side)
        if self.frontal <= -0.25:
            self._knots.paint(pen, self._line)

    def _ears(self, near: bool) -> list[int]:
        """The sides whose ears show, before the face or behind it."""
        nearest = -0.25 if self.frontal < 0 else 0.12
        showing = {side: self._sideways * side for side in (() if self._cut.hangs else (-1, 1))}
        return [side for side, share in showing.items() if share > -0.4 and (share > nearest) == near]

    def _contour(self) -> tuple[Points, Points]:
        """The skull's outline and its normals. Seen three-quarters on, the far side dips in at the eye."""
        if self._size < 120 or self.frontal < -0.6:
            return self._skull, self._compass.ways
        edge, ways = _in_tenths(self._skull), _in_tenths(self._compass.ways)
        landmarks = self._project(np.array([(0.3, 0, 0), (0.3, 0, 1), (1, 0, 0)]))
        centre, above, ahead = (complex(x, y) for x, y in landmarks.tolist())
        up = (above - centre) / abs(above - centre)
        across = up * 1j * float(np.sign(((ahead - centre) / up).imag))
        height = _dot(edge - centre, up) / self._size
        # The eye's socket and the hollow of the cheek; and in profile, the lips and the dent under them.
        dip = 0.03 * _bell(height, 0.01, 0.075) + 0.022 * max(0, self.frontal) * _bell(height, -0.3, 0.1)
        if in_profile := max(0, abs(self._sideways) - 0.8) * 5:
            dip += in_profile * (0.022 * _bell(height, -0.385, 0.03) - 0.024 * _bell(height, -0.3, 0.055))
        dip *= (_dot(ways, across) > 0.3) * min(1, abs(self._sideways) * 2) * self._size
        return edge - across * dip, ways

    def _ear(self, pen: Pen, side: int) -> None:
        metres = math.hypot(*self._axes.up)
        balls = [(self._axes.at(ahead, left * side, up), radius * metres) for (ahead, left, up), radius in _EAR]
        Form(self._view, Mass(balls, self._look.skin - 6)).paint(pen, self._line * 0.6)
        if self._size > 130 and self.frontal > -0.5:
            fold = self._view.pixels([self._axes.at(ahead, left * side, up) for ahead, left, up in _FOLD])
            pen.stroke(smoothed(fold), self._line * 0.7, 140)

    def _near_hair(self, pen: Pen) -> None:
        """The hair that faces the lens, as strips between meridians, with a line at its edge and a few strands."""
        shows, tone = self._hair_shows, self._look.hair_tone
        count, steps = shows.shape
        first, past = shows.argmax(axis=1).tolist(), (steps - shows[:, ::-1].argmax(axis=1)).tolist()
        roots_up = self._hair.view(np.complex128)[..., 0]
        crown_down = roots_up[:, ::-1].copy()
        seen = (shows.any(axis=1) & self._grows).tolist()

        def start(at: int, beside: int) -> int:
            """A strip starts at much the same height on both its meridians, or it would cut across the face."""
            return int(max(first[at], min(first[beside] - 2, past[at] - 1)))

        for run in _runs(range(count), seen):
            for one, other in pairwise(run):
                strip = flat(roots_up[one, start(one, other) : past[one]])
                strip += flat(crown_down[other, steps - past[other] : steps - start(other, one)])
                if len(strip) > 4:
                    pen.fill(strip, tone)
            for edge in _runs(run, shows[:, 0].tolist()):
                pen.line(_pixels(roots_up[edge, 0]), self._line * 0.6)
            for order, at in enumerate(run[2 :: count // 20] if self._size > 110 and not self._cut.curly else ()):
                strand = roots_up[at, first[at] : past[at]][1 + order % 3 : 8 + order % 2 * 2]
                pen.stroke(_pixels(strand), self._line * 0.8, tone + (44 if tone < 130 else -48))
