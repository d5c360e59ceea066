"""Eyes, brows, nose and mouth, drawn on the skull's own surface so that they turn with it."""

import math
from collections.abc import Sequence

from scenelab_assets.drawing.canvas.forms import Form, Mass
from scenelab_assets.drawing.canvas.outlines import oval, smoothed
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.drawing.canvas.view import Pixel
from scenelab_assets.drawing.figures.body import Body
from scenelab_assets.drawing.figures.moods import SkinMark, mood_of
from scenelab_assets.drawing.figures.skull import on_face
from scenelab_assets.film.vectors import Vector

_EYES_APART = 0.148
_CREASE = 165
_WRINKLES = (
    ((0.09, -0.19), (0.15, -0.25), (0.17, -0.34)),
    ((0.1, -0.06), (0.17, -0.09), (0.24, -0.055)),
    ((0, 0.235), (0.1, 0.24), (0.2, 0.22)),
)
_MOUSTACHE = ((0, -0.235), (0.08, -0.24), (0.15, -0.31), (0.07, -0.29), (0, -0.28))
_BEARD = (
    (0, -0.235), (0.1, -0.24), (0.2, -0.22), (0.3, -0.11), (0.31, -0.2), (0.27, -0.32), (0.2, -0.42), (0.12, -0.475),
    (0, -0.495),
)  # fmt: skip
_CHIN = (((0.25, 0, -0.42), 0.15), ((0.3, 0, -0.56), 0.09))
# A nose, as (out from the face, towards the lens's side, up).
_RIDGE = ((0, 0, 0.02), (0.025, 0, -0.05), (0.115, 0, -0.17), (0.085, 0, -0.21), (0.005, 0, -0.225))
_WING = ((0.045, 0.025, -0.205), (0.01, 0.06, -0.21), (-0.01, 0.078, -0.185), (0.005, 0.06, -0.15))
_FLANK = ((0, 0.035, 0.03), (0.08, 0.02, -0.16), (0.02, 0, -0.23), (0, 0.085, -0.2))
_NOSTRILS = (
    (0, -0.066, -0.18), (0.01, -0.05, -0.212), (0.03, -0.028, -0.205), (0.04, 0, -0.23), (0.03, 0.028, -0.205),
    (0.01, 0.05, -0.212), (0, 0.066, -0.18),
)  # fmt: skip


class Features:
    def __init__(self, body: Body) -> None:
        self._view, self._axes, self._look = body.view, body.bones.head, body.look
        self._mood, self._speaking, self._gaze = mood_of(body.figure), body.figure.speaking, body.bones.gaze
        self._size, self._line = body.head_pixels, body.line * (1.5 if body.head_pixels > 1100 else 1)
        self._traits = body.figure.traits
        self._ahead, self._left, _ = body.lens()
        steps = 4 if self._size < 150 else 8 if self._size < 700 else 16
        self._across = [2 * step / steps - 1 for step in range(steps + 1)]

    def _drawn(self, marks: Sequence[Pixel]) -> list[Pixel]:
        """Marks are (left, up) on the face. Those that have turned out of sight are left out."""
        shown, edge_on = [], -0.08 * abs(self._left)
        for left, up in marks:
            ahead, sunk, slope = on_face(left, up)
            if self._ahead - ahead + (self._left - left) * slope > edge_on:
                shown.append(self._axes.at(sunk, left, up))
        return self._view.pixels(shown) if len(shown) >= len(marks) * 0.35 else []

    def _curve(self, marks: Sequence[Pixel], side: int) -> list[Pixel]:
        return self._drawn(smoothed([(left * side, up) for left, up in marks]))

    def paint(self, pen: Pen) -> None:
        for mark in self._mood.marks if self._size > 70 else ():
            self._mark(pen, mark)
        for side in (-1, 1):
            if -side * self._left > 3.2 * self._ahead:
                continue
            self._eye(pen, side)
            if self._size > 44:
                self._brow(pen, side)
            for wrinkle in _WRINKLES if self._look.old and self._size > 130 else ():
                pen.stroke(self._curve(wrinkle, side), self._line * 0.6, _CREASE)
            if "glasses" in self._traits:
                pen.line(self._drawn(oval(side * _EYES_APART, 0, 0.115, 0.085, 20) * 2), self._line * 0.8)
                pen.line(self._curve(((0.035, 0.02), (0.02, 0.03), (0, 0.035)), side), self._line * 0.8)
                pen.line(self._curve(((0.265, 0.02), (0.3, 0.03), (0.34, 0.03)), side), self._line * 0.8)
        self._whiskers(pen)
        self._mouth(pen)
        self.nose(pen)

    def _whiskers(self, pen: Pen) -> None:
        tone, metres = self._look.hair_tone, math.hypot(*self._axes.up)
        if "a beard" in self._traits:
            chin = [(self._axes.at(*at), radius * metres) for at, radius in _CHIN]
            Form(self._view, Mass(chin, tone)).paint(pen, self._line * 0.6)
        for trait, half in (("a beard", _BEARD), ("a moustache", _MOUSTACHE)):
            if trait in self._traits:
                pen.fill(self._curve(half, 1) + self._curve(half, -1)[::-1], tone)
                for side in (-1, 1):
                    pen.line(self._curve(half[: 4 if half is _BEARD else None], side), self._line * 0.5)

    def _mark(self, pen: Pen, mark: SkinMark) -> None:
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
            """The point of a lid so far from the middle of the eye, from -1 to 1. A lower lid's height is negative."""
            arch = height * max(0, 1 - share * share) ** 0.8
            lopsided = 1 - 0.22 * share * side * math.copysign(1, height)
            return centre + share * half, arch * lopsided + share * side * 0.005 - 0.006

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
        arch = [(0.062, 0.098 + inner), (0.13, 0.116 + inner * 0.6 + outer * 0.3)]
        arch += [(0.205, 0.122 + outer), (0.262, 0.088 + outer)]
        weight = (0.02 if self._look.feminine or self._look.young else 0.034) * (1 + 0.3 * self._look.heavy)
        pen.stroke(self._curve(arch, side), max(2, self._size * weight), min(self._look.hair_tone * 0.7, 110))

    def nose(self, pen: Pen) -> None:
        reach = 0.5 if self._look.young else 0.85 if self._look.feminine else 1
        reach *= 1 + 0.2 * self._look.heavy
        turned = abs(self._left) / (math.hypot(self._ahead, self._left) or 1)
        near = math.copysign(1, self._left)

        def spots(marks: Sequence[Vector], side: float = near) -> list[Pixel]:
            squat = 0.55 + 0.45 * reach
            points = [self._axes.at(0.385 + out * reach, left * side, up * squat) for out, left, up in marks]
            return self._view.pixels(points)

        if turned > 0.22:
            ridge = smoothed(spots(_RIDGE))
            pen.fill(ridge + spots(((-0.04, 0.06, -0.2), (-0.03, 0.03, 0))), self._look.skin)
            pen.line(ridge[0 if turned > 0.8 else 2 :], self._line * (0.9 if turned > 0.8 else 0.62))
            if self._size > 130 and self._ahead > -1:
                pen.stroke(smoothed(spots(_WING)), self._line * 0.7, 80)
            return
        # Seen from the front, it is shaded on the side that is to the right of the picture, away from the light.
        rightwards = self._view.pixel(self._axes.at(0, near, 0))[0] > self._view.pixel(self._axes.origin)[0]
        pen.fill(smoothed(spots(_FLANK, near if rightwards else -near), closed=True), self._look.skin - 26)
        pen.stroke(smoothed(spots(_NOSTRILS)), self._line * 0.8, 50)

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
            chin = [(x, y + self._size * (0.045 + gape * 0.8)) for x, y in lip(0.004, 0.42)]
            pen.stroke(chin, self._line * 0.9, _CREASE + 15)
        if gape:
            pen.fill(upper + lower[::-1], PAPER if mood.gritted else 52)
            if mood.gritted:
                pen.stroke(lip(gape * 0.3), self._line * 0.5)
            elif self._size > 130:
                pen.fill(upper + lip(min(0.018, gape * 0.2) if mood.smile < 0.03 else 0.016, 0.86)[::-1], PAPER)
            pen.stroke(lower, self._line * 0.6)
        pen.stroke(upper, self._line * 0.85)
