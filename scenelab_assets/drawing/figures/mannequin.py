"""A jointed mannequin, with one line round the whole body and finer ones where it passes before itself."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext

from scenelab_assets.drawing.canvas.forms import Form, Mass
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.arms import arm_layers
from scenelab_assets.drawing.figures.body import JUST, Body, Layer
from scenelab_assets.drawing.figures.costumes import worn_by
from scenelab_assets.drawing.figures.handling import scenery_for
from scenelab_assets.drawing.figures.heads import Head
from scenelab_assets.drawing.figures.legs import bedclothes, leg_layers
from scenelab_assets.drawing.figures.strokes import draw_strokes
from scenelab_assets.drawing.figures.trunks import Trunk
from scenelab_assets.drawing.figures.water import above_water, draw_bubbles, under_water
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.people.bodies import SUNKEN, feet_in_a_pool, water_round
from scenelab_assets.film.people.stances import Piece
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.vectors import between, moved

_OFF_THE_GROUND = 1.2
"""A pelvis higher than this, in metres, is up a ladder or some stairs."""


class Mannequin:
    """`layers` is all but its trunk and head. `near` and `far` are those that pass before and behind a partner."""

    def __init__(self, view: View, figure: Figure, plan: FloorPlan | None) -> None:
        self._body = body = Body(view, figure, plan)
        self._view, self._bones, self._line = view, body.bones, body.line
        bones, gesture = body.bones, body.gesture
        self._water = water_round(figure, plan)
        self._costume = None if gesture.bare else worn_by(figure)
        self._fine = self._line * 0.55
        self._sunken = figure.gesture in SUNKEN and view.depth(bones.head.origin) > 0.4
        self._trunk = Trunk(body)
        in_frame = view.shows(bones.head.origin, 0.3) and view.depth(bones.head.origin) > 0.25
        self._head = Head(body) if in_frame else None

        # An arm round someone at one's side goes behind them.
        side = -bones.lead if gesture.meets == "beside" else view.near_side(bones.hips)
        self.near, self.far = list(arm_layers(body, side)), list(arm_layers(body, -side))
        scenery = self._scenery(plan)
        if bones.in_bed:
            self.near, self.far = list(self._arms_out_of_bed()), []
            limbs = [(-JUST, bedclothes(body)), *self.near]
        elif gesture.water is not None or self._water:
            limbs = [*self.far, *self.near]
        else:
            legs = list(leg_layers(body, to_the_knee=feet_in_a_pool(figure, plan)))
            limbs = [*legs, *self.far, *self.near]
            astride = gesture.meets == "over" or figure.gesture.startswith(("ride", "borne"))
            self.far = [layer for layer in self.far if layer[0] > 0 or gesture.meets == "beside"] + legs[: 2 * astride]
        self.layers = [*scenery, *limbs]
        self.reaches = bones.hands[side] is not None and not self._sunken
        self.depth = 0 if gesture.meets == "over" else view.depth(between(bones.head.origin, bones.hips.origin, 0.7))

    def paint(self, pen: Pen, layers: Sequence[Layer], *, whole: bool) -> None:
        """Paint some of its layers inside one outline, and if `whole` its trunk and head among them."""
        forms = [self._trunk.form] if whole else []
        forms += (layer for _, layer in layers if isinstance(layer, Form))
        with self._in_water(pen):
            for form in forms:
                form.backlight(pen, self._line)
            if self._head and whole:
                self._wear(pen, behind=True)
                self._head.backlight(pen)
                self._head.paint_back(pen)
            for form in forms:
                form.outline(pen, self._line)
            self.repaint(pen, [*layers, (0, self._trunk_and_head)] if whole else layers)

    def repaint(self, pen: Pen, layers: Sequence[Layer]) -> None:
        """Paint some of its layers, with only their fine lines."""
        for _, layer in sorted(layers, key=lambda layer: -layer[0]):
            if isinstance(layer, Form):
                layer.paint(pen, self._fine)
            else:
                layer(pen)

    def mark(self, pen: Pen) -> None:
        draw_strokes(pen, self._view, self._bones, self._body.gesture.marks, self._line)
        if self._sunken:
            draw_bubbles(pen, self._view, self._bones.head.origin, self._line)

    def _in_water(self, pen: Pen) -> AbstractContextManager[None]:
        if self._water is None:
            return nullcontext()
        if self._sunken:
            return under_water(pen, self._view, self._bones.head.origin)
        x, y, _ = self._bones.chest.at(0, 0, 0.15)
        return above_water(pen, self._view, moved((x, y, self._water), self._view.axes.ahead, -0.1), self._line)

    def _scenery(self, plan: FloorPlan | None) -> list[Layer]:
        """A table is under whatever is put on it, and a door or a post is beyond the body."""
        furniture, pieces = scenery_for(self._body.figure, plan)
        gesture = self._body.gesture
        under = [(-JUST / 2 if gesture.at == "table" else 0.6, form) for _, form in self._solids(furniture)]
        # So are the stairs or the ladder that someone is on, and a wall at their back.
        at_the_back = all(piece.anchor == "floor" and max(piece.points)[0] < 0 for piece in pieces)
        beyond = 3 if at_the_back or gesture.pelvis[1] > _OFF_THE_GROUND else 0
        return under + [(min(depth, -JUST) if under else depth + beyond, form) for depth, form in self._solids(pieces)]

    def _solids(self, pieces: Sequence[Piece]) -> Iterator[Layer]:
        for piece in pieces:
            points = [self._bones.place(piece.anchor, offset) for offset in piece.points]
            depth = sum(self._body.behind(point, 0.25) for point in points) / len(points)
            yield depth, Form(self._view, Mass([(point, piece.radius) for point in points], piece.tone))

    def _wear(self, pen: Pen, behind: bool) -> None:
        """A hat goes over the hair, and a veil behind it. A badge is seen only from the front."""
        for piece in self._costume.wears if self._costume else ():
            axes = self._bones.anchors[piece.anchor]
            points = [axes.at(*offset) for offset in piece.points]
            depth = sum(map(self._view.depth, points)) / len(points) - self._view.depth(axes.origin)
            if (depth > 0.03) == behind:
                Form(self._view, Mass([(point, piece.radius) for point in points], piece.tone)).paint(pen, self._fine)

    def _arms_out_of_bed(self) -> Iterator[Layer]:
        """An arm is over the bedclothes only if it has something to hold or to do."""
        figure, bones = self._body.figure, self._bones
        for side in sorted((-1, 1), key=lambda side: -self._view.depth(bones.arm(side)[0])):
            holds = side == self._body.ear if figure.on_phone else figure.holds and side == bones.holder
            if bones.hands[side] or figure.propped or holds:
                yield from ((-2 * JUST, layer) for _, layer in arm_layers(self._body, side))

    def _trunk_and_head(self, pen: Pen) -> None:
        """From the front the jaw hides the neck, and the neck the collar. From behind it is the other way about."""
        view, bones, look, head = self._view, self._bones, self._body.look, self._head
        throat = (0.175 if look.feminine or look.young else 0.2) * bones.physique.head
        ends = (bones.head.at(-0.05, 0, -0.25), bones.chest.at(0.01, 0, 0.54))
        neck = Form(view, Mass([(end, throat) for end in ends], look.skin - 24))
        from_front = view.facing(bones.chest.at(0, 0, 0.5), bones.chest.ahead) > -0.15
        if head and head.frontal <= -0.55:
            head.paint_face(pen)
        if not from_front:
            neck.paint(pen, self._line * 0.8)
        self._trunk.form.paint(pen, self._fine)
        self._trunk.mark(pen, self._fine)
        if from_front:
            neck.paint(pen, self._line * 0.7)
            self._trunk.collar(pen, self._fine)
        if head:
            if head.frontal > -0.55:
                head.paint_face(pen)
            elif head.hangs:
                head.paint_back(pen)
            head.paint_front(pen)
        self._wear(pen, behind=False)
