"""A head from any side: skull, ears and hair."""

from itertools import groupby

import numpy as np

from scenelab_assets.drawing.faces import Features
from scenelab_assets.drawing.flesh import LIGHT, Array, Form, Part, compass, line_for, shaded
from scenelab_assets.drawing.looks import Look
from scenelab_assets.drawing.pen import INK, Pen, smoothed
from scenelab_assets.drawing.skull import CUTS, hair, skull
from scenelab_assets.drawing.view import NEAR, Pixel, View
from scenelab_assets.film.bodies import Skeleton
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.vectors import dot, moved

_EAR = ((0.03, 0.335, 0.03), (-0.03, 0.385, 0.08), (-0.1, 0.41, 0.03), (-0.085, 0.385, -0.1), (-0.01, 0.345, -0.2), (0.04, 0.32, -0.13))  # fmt: skip


class Head:
    def __init__(self, view: View, figure: Figure, bones: Skeleton, look: Look) -> None:
        self._view, self._look, self._axes, self._cut = view, look, bones.head, CUTS[look.hair]
        self._size = bones.physique.head * view.scale(bones.head.origin)
        self._line = line_for(self._size)
        self._features = Features(view, figure, bones, look)
        self.frontal = view.facing(bones.head.origin, bones.head.ahead)
        self._ways = compass(20 if self._size < 90 else 48 if self._size < 400 else 96)
        rows = np.array(view.rows)
        self._matrix = np.array(bones.head[1:]) @ rows[:, :3].T
        self._offset = rows[:, :3] @ bones.head.origin + rows[:, 3]
        meridians = 36 if self._size < 90 else 72
        self._skull = self._hull(self._project(skull(meridians, look.feminine or look.young)))
        points, normals = hair(look.hair, meridians * (2 if self._size > 400 else 1))
        self._hair = self._project(points)
        self._mass = self._hull(self._hair.reshape(-1, 2))
        lens = [dot(moved(view.eye, bones.head.origin, -1), axis) / dot(axis, axis) for axis in bones.head[1:]]
        self._hair_shows = ((np.array(lens) - points) * normals).sum(axis=-1) > 0
        metres = bones.physique.head
        knots = [[(bones.head.at(*at), radius * metres) for at, radius in knot] for knot in self._cut.knots]
        self._knots = Form(view, *(Part(knot, look.hair_tone) for knot in knots))

    def _project(self, points: Array) -> Array:
        seen = points @ self._matrix + self._offset
        return np.asarray(seen[..., :2] / np.maximum(seen[..., 2:], NEAR))

    def _hull(self, pixels: Array) -> Array:
        return pixels[(self._ways @ pixels.T).argmax(axis=1)]

    def _round(self, edge: Array) -> list[Pixel]:
        points = list(dict.fromkeys((x, y) for x, y in edge.tolist()))
        return smoothed(points, closed=True, rounds=1) if self._size > 260 else points

    def _inked(self, pen: Pen, edge: Array, tone: float) -> None:
        pen.fill(self._round(edge + (self._ways - LIGHT * 0.3) * self._line), INK)
        pen.fill(self._round(edge), tone)

    def paint_back(self, pen: Pen) -> None:
        """The hair that is behind the face, and behind the neck too if it is long."""
        if self.frontal > -0.25:
            self._knots.paint(pen, self._line)
        curls = [(x, y) for x, y in self._mass[:: len(self._mass) // 20].tolist()] if self._cut.curly else []
        for curl in curls:
            pen.dot(curl, self._size * 0.05 + self._line, INK)
        self._inked(pen, self._mass, self._look.hair_tone)
        for curl in curls:
            pen.dot(curl, self._size * 0.05, self._look.hair_tone)
        if self._cut.hangs:
            middle = self._mass.mean(axis=0)
            pen.fill(self._round(middle + (self._mass - middle) * (0.72, 0.94)), self._look.hair_tone * 0.62)

    def paint(self, pen: Pen) -> None:
        ears = (
            []
            if self._cut.hangs
            else [(side, self._view.facing(self._axes.origin, self._axes.left) * side) for side in (-1, 1)]
        )
        for side, showing in ears:
            if -0.4 < showing <= 0.12:
                self._ear(pen, side)
        if self.frontal < -0.12:
            self._features.nose(pen)
        # Under hanging hair, seen from behind, the skull's line would show through the gaps between meridians.
        self._inked(pen, self._skull, self._look.skin - 26)
        middle = self._skull.mean(axis=0)
        pen.fill(self._round(middle + (self._skull - middle) * 0.915 + LIGHT * self._size * 0.032), self._look.skin)
        if self.frontal >= -0.12:
            self._features.paint(pen)
        self._near_hair(pen)
        for side, showing in ears:
            if showing > 0.12:
                self._ear(pen, side)
        if self.frontal <= -0.25:
            self._knots.paint(pen, self._line)

    def _ear(self, pen: Pen, side: int) -> None:
        rim = self._view.pixels([self._axes.at(ahead, left * side, up) for ahead, left, up in _EAR])
        edge = smoothed(rim, closed=True, rounds=2 if self._size > 90 else 1)
        pen.fill(edge, self._look.skin - 10)
        pen.line([*edge[-2:], *edge[: len(edge) * 3 // 4]], self._line * 0.7)
        if self._size > 130 and self.frontal > -0.5:
            x, y = (sum(axis) / len(rim) for axis in zip(*rim, strict=True))
            fold = [((a + x) / 2, (b + y) / 2) for a, b in rim[:5]]
            pen.stroke(smoothed(fold), self._line * 0.7, shaded(self._look.skin) - 60)

    def _near_hair(self, pen: Pen) -> None:
        """On each meridian, the stretch of hair that faces the lens."""
        shows, tone = self._hair_shows, self._look.hair_tone
        count, steps = shows.shape
        first, last = shows.argmax(axis=1), steps - 1 - shows[:, ::-1].argmax(axis=1)
        lows, highs = (self._hair[np.arange(count), ends].tolist() for ends in (first, last))
        seen = shows.any(axis=1) & (np.abs(self._hair[:, 0] - self._hair[:, -1]).sum(axis=1) > 0.01)
        runs = [list(run) for visible, run in groupby(range(count), seen.tolist().__getitem__) if visible]
        for run in runs:
            pen.fill([tuple(lows[at]) for at in run] + [tuple(highs[at]) for at in reversed(run)], tone)
        if len(runs) == 2 and seen[0] and seen[-1]:
            runs = [runs[1] + runs[0]]
        for run in runs:
            # The skull's own line lies between the last meridian that shows and the edge of the hair.
            if self._cut.top == 0.5:
                pen.fill([tuple(lows[at]) for at in run] + [tuple(highs[at]) for at in reversed(run)], tone)
            for at_hairline, stretch in groupby(run, (first == 0).tolist().__getitem__):
                if at_hairline:
                    pen.line([tuple(lows[at]) for at in stretch], self._line * 0.6)
        if self._size > 110 and not self._cut.curly:
            sheen = tone + 42 if tone < 130 else tone - 48
            for order, at in enumerate(range(2, count, count // 22)):
                strand = self._hair[at, first[at] + 1 + order % 3 : min(last[at], 9 + order % 2 * 2)].tolist()
                if seen[at] and len(strand) > 2:
                    pen.stroke([(x, y) for x, y in strand], self._line * 0.7, sheen)
