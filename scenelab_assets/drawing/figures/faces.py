"""Eyes, brows, nose and mouth, drawn on the skull's own surface so that they turn with it."""

import math
from collections.abc import Sequence

from scenelab_assets.drawing.canvas.forms import line_for
from scenelab_assets.drawing.canvas.outlines import oval, smoothed
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.drawing.canvas.view import Pixel, View
from scenelab_assets.drawing.figures.looks import Look
from scenelab_assets.drawing.figures.moods import Mark, mood_of
from scenelab_assets.drawing.figures.skull import on_face
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.people.skeleton import Skeleton
from scenelab_assets.film.vectors import dot, moved

_EYES_APART = 0.148
_CREASE = 165


def _sunk(up: float) -> float:
    """The eyes lie in sockets, behind the line of the brow and the cheek."""
    return max(0.004, 0.045 - max(0, abs(up) - 0.06) * 0.28)


class Features:
    def __init__(self, view: View, figure: Figure, bones: Skeleton, look: Look) -> None:
        self._view, self._axes, self._look = view, bones.head, look
        self._mood, self._speaking, self._gaze = mood_of(figure), figure.speaking, bones.gaze
        self._size = bones.physique.head * view.scale(bones.head.origin)
        self._line = line_for(self._size) * (1.5 if self._size > 1100 else 1)
        towards = moved(view.eye, bones.head.origin, -1)
        self._ahead, self._left = (dot(towards, axis) / dot(axis, axis) for axis in bones.head[1:3])
        steps = 4 if self._size < 150 else 8 if self._size < 700 else 16
        self._across = [2 * step / steps - 1 for step in range(steps + 1)]

    def _drawn(self, marks: Sequence[Pixel]) -> list[Pixel]:
        """Marks are (left, up) on the face. Those that have turned out of sight are left out."""
        spots = (on_face(left, up) for left, up in marks)
        shown = [
            spot
            for spot, slope in spots
            if self._ahead - spot[0] + (self._left - spot[1]) * slope > -0.08 * abs(self._left)
        ]
        if len(shown) < len(marks) * 0.35:
            return []
        return self._view.pixels([self._axes.at(ahead - _sunk(up), left, up) for ahead, left, up in shown])

    def paint(self, pen: Pen) -> None:
        for mark in self._mood.marks if self._size > 70 else ():
            self._mark(pen, mark)
        for side in (-1, 1):
            if -side * self._left > 3.2 * self._ahead:
                continue
            self._eye(pen, side)
            if self._size > 44:
                self._brow(pen, side)
            if self._look.old and self._size > 130:
                for crease in (
                    ((0.09, -0.19), (0.15, -0.25), (0.17, -0.34)),
                    ((0.1, -0.06), (0.17, -0.09), (0.24, -0.055)),
                    ((0, 0.235), (0.1, 0.24), (0.2, 0.22)),
                ):
                    pen.stroke(
                        self._drawn(smoothed([(left * side, up) for left, up in crease])), self._line * 0.6, _CREASE
                    )
        self._mouth(pen)
        self.nose(pen)

    def _mark(self, pen: Pen, mark: Mark) -> None:
        path = self._drawn(smoothed(mark.path, closed=mark.fill is not None, rounds=1))
        if mark.fill is not None:
            pen.fill(path, mark.fill)
        if mark.ink is not None:
            pen.line(path + path[:1] * (mark.fill is not None), self._line * 0.5, mark.ink)

    def _eye(self, pen: Pen, side: int) -> None:
        centre, lids = side * _EYES_APART, self._mood.lids
        half = 0.08 if self._look.young or self._look.feminine else 0.074
        tall = half * (0.6 if self._look.young else 0.5 - 0.06 * self._look.heavy) * lids
        glance = math.sin(math.radians(self._gaze)) * 0.06
        if self._size < 100 and lids:
            pen.fill(self._drawn(oval(centre + glance, 0, 0.036, 0.042, 8)), INK)
            return

        def lid(share: float, height: float) -> Pixel:
            arch = max(0, 1 - share * share) ** 0.8
            return centre + share * half, height * arch * (
                1 - 0.22 * share * side * math.copysign(1, height)
            ) + share * side * 0.005 - 0.006

        upper = self._drawn([lid(share, tall or -0.022) for share in self._across])
        if lids:
            lower = self._drawn([lid(share, -tall * 0.62) for share in self._across])
            pen.fill(upper + lower[::-1], PAPER)
            middle = (centre + glance, 0.003 + self._mood.glance)
            for radius, tone in ((0.037, 40), (0.031, 104), (0.018, 10)) if self._size > 260 else ((0.038, 36),):
                disc = []
                for left, up in oval(*middle, radius, radius, len(self._across) * 2):
                    share = (left - centre) / half
                    disc.append((left, min(lid(share, tall)[1], max(lid(share, -tall * 0.62)[1], up))))
                pen.fill(self._drawn(disc), tone)
            if self._size > 200:
                pen.fill(self._drawn(oval(middle[0] - 0.012, middle[1] + 0.008, 0.008, 0.008, 10)), PAPER)
                crease = [lid(share * 0.9, tall * 0.8) for share in self._across]
                pen.stroke(self._drawn([(left, up + 0.027) for left, up in crease]), self._line * 0.5, _CREASE)
            pen.stroke(lower, self._line * 0.45, 110)
        pen.stroke(upper, max(2.5, self._size * (0.021 if self._look.feminine else 0.015)))

    def _brow(self, pen: Pen, side: int) -> None:
        inner, outer = (rise + side * self._mood.skew * 0.7 for rise in self._mood.brow)
        arch = (
            (0.062, 0.098 + inner),
            (0.13, 0.116 + inner * 0.6 + outer * 0.3),
            (0.205, 0.122 + outer),
            (0.262, 0.088 + outer),
        )
        weight = (0.02 if self._look.feminine or self._look.young else 0.034) * (1 + 0.3 * self._look.heavy)
        path = self._drawn(smoothed([(left * side, up) for left, up in arch]))
        pen.stroke(path, max(2, self._size * weight), min(self._look.hair_tone * 0.7, 110))

    def nose(self, pen: Pen) -> None:
        reach = 0.5 if self._look.young else 0.85 if self._look.feminine else 1
        reach *= 1 + 0.2 * self._look.heavy
        turned = abs(self._left) / (math.hypot(self._ahead, self._left) or 1)
        near = math.copysign(1, self._left)

        def spots(*marks: tuple[float, float, float]) -> list[Pixel]:
            return self._view.pixels(
                [self._axes.at(0.385 + out * reach, left * near, up * (0.55 + 0.45 * reach)) for out, left, up in marks]
            )

        if turned > 0.22:
            ridge = smoothed(
                spots((0, 0, 0.02), (0.025, 0, -0.05), (0.115, 0, -0.17), (0.085, 0, -0.21), (0.005, 0, -0.225))
            )
            pen.fill(ridge + spots((-0.04, 0.06, -0.2), (-0.03, 0.03, 0)), self._look.skin)
            pen.line(ridge[0 if turned > 0.8 else 2 :], self._line * (0.9 if turned > 0.8 else 0.62))
            if self._size > 130 and self._ahead > -1:
                wing = smoothed(
                    spots((0.045, 0.025, -0.205), (0.01, 0.06, -0.21), (-0.01, 0.078, -0.185), (0.005, 0.06, -0.15))
                )
                pen.stroke(wing, self._line * 0.7, 80)
            return
        away = (
            near if self._view.pixel(self._axes.at(0, near, 0))[0] > self._view.pixel(self._axes.origin)[0] else -near
        )
        flank = away * near
        pen.fill(
            smoothed(
                spots(
                    (0, 0.035 * flank, 0.03), (0.08, 0.02 * flank, -0.16), (0.02, 0, -0.23), (0, 0.085 * flank, -0.2)
                ),
                closed=True,
            ),
            self._look.skin - 26,
        )
        base = spots(
            (0, -0.066, -0.18),
            (0.01, -0.05, -0.212),
            (0.03, -0.028, -0.205),
            (0.04, 0, -0.23),
            (0.03, 0.028, -0.205),
            (0.01, 0.05, -0.212),
            (0, 0.066, -0.18),
        )
        pen.stroke(smoothed(base), self._line * 0.8, 50)

    def _mouth(self, pen: Pen) -> None:
        mood = self._mood
        gape = max(mood.gape, 0.056) if self._speaking else mood.gape
        half = mood.mouth * (0.86 if self._speaking else 1) * (0.8 if self._look.young else 1 + 0.12 * self._look.heavy)
        level = -0.29 if self._look.young else -0.312

        def lip(drop: float, width: float = 1) -> list[Pixel]:
            curve = ((share * width, drop * (1 - share * share) ** 0.6) for share in self._across)
            return self._drawn(
                [(x * half, level + mood.smile * (x * x - 0.4) + mood.skew * x * 0.6 - sag) for x, sag in curve]
            )

        upper, lower = lip(-gape * 0.2), lip(gape * 0.8)
        if self._look.feminine and not self._look.young and self._size > 100:
            pen.fill(lip(-gape * 0.2 - 0.018) + lip(gape * 0.8 + 0.028)[::-1], 178)
        elif self._size > 130:
            pen.stroke(
                [(x, y + self._size * (0.045 + gape * 0.8)) for x, y in lip(0.004, 0.42)],
                self._line * 0.9,
                _CREASE + 15,
            )
        if gape:
            pen.fill(upper + lower[::-1], PAPER if mood.gritted else 52)
            if mood.gritted:
                pen.stroke(lip(gape * 0.3), self._line * 0.5)
            elif self._size > 130:
                pen.fill(upper + lip(min(0.018, gape * 0.2) if mood.smile < 0.03 else 0.016, 0.86)[::-1], PAPER)
            pen.stroke(lower, self._line * 0.6)
        pen.stroke(upper, self._line * 0.85)
