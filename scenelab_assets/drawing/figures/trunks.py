"""The trunk of a mannequin, and the marks on its clothes."""

import math
from collections.abc import Sequence

from scenelab_assets.drawing.canvas.forms import Ball, Form, Mass
from scenelab_assets.drawing.canvas.outlines import oval
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import Pixel
from scenelab_assets.drawing.figures.body import Body
from scenelab_assets.film.vectors import moved

_SHIRT = 246


class Trunk:
    def __init__(self, body: Body) -> None:
        self._view, self._bones, self._look = body.view, body.bones, body.look
        girth, curved = body.bones.physique.girth, body.look.feminine and not body.look.young
        # Height, half the distance between a pair of balls, and their radius.
        self._levels = (
            (0.075, (0.078 if curved else 0.062) * girth, 0.096 * girth),
            (0.21, (0.045 if curved else 0.056) * girth, (0.092 if curved else 0.098) * girth),
            (0.36, 0.062 * girth, 0.112 * girth),
            (0.45, 0.06, 0.088 * girth),
            (0.53, 0.01, 0.052),
        )
        self.form = Form(body.view, *self._parts())

    def _parts(self) -> list[Mass]:
        chest, scale = self._bones.chest, self._bones.physique.scale

        def pair(up: float, apart: float, radius: float) -> list[Ball]:
            return [(chest.at(0, side * apart, up), radius * scale) for side in (-1, 1)]

        _, apart, radius = self._levels[0]
        rim = oval(0, 0, radius - 0.008, apart + radius - 0.008, 10)
        hem = [(chest.at(ahead, left, 0.015), 0.014 * scale) for ahead, left in rim]
        waist, ribs = (pair(*level) for level in self._levels[1:3])
        yoke = pair(0.455, self._bones.physique.shoulders, 0.051 * self._bones.physique.girth) + pair(0.5, 0.026, 0.052)
        return [Mass(balls, self._look.top) for balls in (hem + waist, waist + ribs, ribs + yoke)]

    def _section(self, up: float) -> tuple[float, float]:
        """Half the distance between the pair of balls at that height, and their radius."""
        upper = next((at for at, level in enumerate(self._levels) if level[0] > up and at), len(self._levels) - 1)
        (z0, apart0, radius0), (z1, apart1, radius1) = self._levels[upper - 1 : upper + 1]
        share = (up - z0) / (z1 - z0)
        return apart0 + (apart1 - apart0) * share, radius0 + (radius1 - radius0) * share

    def _front(self, marks: Sequence[Pixel], side: int = 1) -> list[Pixel]:
        """Marks are (left, up) on the front of the trunk. A `side` of -1 mirrors them."""
        return self._view.pixels(
            [self._bones.chest.at(self._section(up)[1] * 0.94, left * side, up) for left, up in marks]
        )

    def _hoop(self, up: float) -> list[Pixel]:
        """The half of a ring round the trunk that faces the lens."""
        chest, (apart, radius) = self._bones.chest, self._section(up)
        middle = chest.at(0, 0, up)
        lens = math.atan2(self._view.facing(middle, chest.left), self._view.facing(middle, chest.ahead))
        turns = [lens + math.pi * (step / 10 - 0.5) for step in range(11)]
        ring = [
            chest.at(radius * math.cos(turn), radius * math.sin(turn) + math.copysign(apart, math.sin(turn)), up)
            for turn in turns
        ]
        return self._view.pixels(ring)

    def mark(self, pen: Pen, line: float) -> None:
        look, chest = self._look, self._bones.chest
        if not self._view.shows(moved(chest.origin, chest.up, 0.35), 0.3):
            return
        contrast = look.top + 85 if look.top < 140 else look.top - 95
        hoops = {"stripes": ((0.11, 0.14), (0.185, 0.215), (0.26, 0.29), (0.335, 0.365)), "band": ((0.29, 0.37),)}
        for low, high in hoops.get(look.garment, ()):
            pen.fill(self._hoop(low) + self._hoop(high)[::-1], contrast)
        if self._view.facing(chest.at(0, 0, 0.4), chest.ahead) < 0.2:
            return
        if look.garment in ("jacket", "suit"):
            shirt = _SHIRT if look.top < 200 else 110
            foot = ((0, 0.22),) if look.garment == "suit" else ((0.032, 0.21), (0.04, 0.005))
            opening = ((0.05, 0.525), (0.052, 0.45), (0.035, 0.36), *foot)
            pen.shape(self._front(opening) + self._front(opening[::-1], -1), shirt, line)
            for side in (-1, 1):
                lapel = ((0.052, 0.525), (0.092, 0.465), (0.072, 0.448), (0.088, 0.43), (0.03, 0.3), (0.05, 0.45))
                pen.shape(self._front(lapel, side), look.top - 14, line)
        elif look.garment == "shirt":
            pen.line(self._front(((0, 0.48), (0, 0.45), (0, 0.36), (0, 0.21), (0, 0.02))), line * 0.8)
            for button in self._front([(0.012, up) for up in (0.42, 0.34, 0.26, 0.18, 0.1)]):
                pen.dot(button, line * 1.1, contrast)

    def collar(self, pen: Pen, line: float) -> None:
        """Drawn over the foot of the neck."""
        look, chest = self._look, self._bones.chest
        if self._view.facing(chest.at(0, 0, 0.4), chest.ahead) < 0.2 or look.garment not in ("suit", "shirt"):
            return
        if look.garment == "suit":
            tie = ((0.012, 0.485), (0.008, 0.455), (0.019, 0.33), (0, 0.28))
            pen.shape(self._front(tie) + self._front(tie[::-1], -1), 56, line)
        for side in (-1, 1):
            wing = ((0, 0.485), (0.048, 0.54), (0.066, 0.505), (0.04, 0.455))
            pen.shape(self._front(wing, side), _SHIRT, line)
