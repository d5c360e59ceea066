"""A jointed mannequin, with one line round the whole body and finer ones where it passes before itself."""

import math
from collections.abc import Callable, Iterator

from scenelab_assets.drawing.clothes import Trunk
from scenelab_assets.drawing.flesh import Form, Part, line_for
from scenelab_assets.drawing.glyphs import draw_held
from scenelab_assets.drawing.heads import Head
from scenelab_assets.drawing.limbs import Grip, arm_forms, hand_form, leg_forms, skirt_part
from scenelab_assets.drawing.looks import look_of
from scenelab_assets.drawing.pen import Pen
from scenelab_assets.drawing.view import View
from scenelab_assets.film.bodies import bearing, footing, line_of_sight, skeleton
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.sets import FloorPlan
from scenelab_assets.film.vectors import Vector, between, turn

_Layer = tuple[float, Form | Callable[[Pen], None]]
"""Metres behind the trunk, and what is there. Layers at one depth are painted in the order given."""
_JUST = 0.001


def draw_person(pen: Pen, view: View, figure: Figure, plan: FloorPlan | None, stool: bool = False) -> None:
    if stool:
        _stool(pen, view, figure)
    _Mannequin(view, figure, plan).paint(pen)


def _cheat(view: View, figure: Figure) -> float:
    """Degrees by which a face near profile opens towards the lens, as an actor's would, so that both eyes show."""
    if figure.pose == "lying":
        return 0
    off = turn(line_of_sight(figure), bearing(figure.at, view.camera.at))
    return math.copysign(max(0, min((abs(off) - 45) * 0.55, (125 - abs(off)) * 1.2, 26)), off)


class _Mannequin:
    def __init__(self, view: View, figure: Figure, plan: FloorPlan | None) -> None:
        self._view, self._figure, self._look = view, figure, look_of(figure.tone, figure.build)
        ground = footing(figure).turned(line_of_sight(figure) - figure.facing)
        # The phone is cheated to the ear that the lens can see.
        self._ear = 1 if view.facing(ground.origin, ground.left) > 0.3 else -1
        self._bones = bones = skeleton(figure, plan, self._ear, _cheat(view, figure))
        self._line = line_for(bones.physique.head * view.scale(bones.head.origin))
        self._fine = self._line * 0.55
        self._trunk = Trunk(view, bones, self._look)
        self._body = Form(view, *self._trunk.parts())
        in_frame = view.shows(bones.head.origin, 0.3) and view.depth(bones.head.origin) > 0.25
        self._head = Head(view, figure, bones, self._look) if in_frame else None

    def paint(self, pen: Pen) -> None:
        limbs = self._bedclothes() if self._bones.in_bed else (*self._legs(), *self._arm(-1), *self._arm(1))
        layers: list[_Layer] = [*limbs, (0, self._trunk_and_head)]
        forms = [self._body, *(layer for _, layer in layers if isinstance(layer, Form))]
        for form in forms:
            form.backlight(pen, self._line)
        if self._head:
            self._head.backlight(pen)
            self._head.paint_back(pen)
        for form in forms:
            form.outline(pen, self._line)
        for _, layer in sorted(layers, key=lambda layer: -layer[0]):
            if isinstance(layer, Form):
                layer.paint(pen, self._fine)
            else:
                layer(pen)

    def _behind(self, point: Vector, up_the_spine: float) -> float:
        return self._view.depth(point) - self._view.depth(self._bones.chest.at(0, 0, up_the_spine))

    def _bedclothes(self) -> Iterator[_Layer]:
        """An arm is out of them only if there is something to hold."""
        hips, scale = self._bones.hips, self._bones.physique.scale
        spots = [(-0.08, side * 0.38, up, 0.025) for side in (-1, 1) for up in (0.33, -0.98)]
        spots += [(0.04, side * 0.1, up, radius) for side in (-1, 1) for up, radius in ((0.24, 0.115), (-0.86, 0.08))]
        yield -_JUST, Form(self._view, Part([(hips.at(*spot[:3]), spot[3] * scale) for spot in spots], 214))
        if self._figure.holds or self._figure.on_phone:
            yield from ((-2 * _JUST, layer) for _, layer in self._arm(self._ear if self._figure.on_phone else -1))

    def _legs(self) -> Iterator[_Layer]:
        """Under the trunk's hem, unless the knees come well before it."""
        view, bones = self._view, self._bones
        knees = min(self._behind(leg[1], 0 if self._figure.pose == "sitting" else -0.42) for leg in bones.legs)
        depth = -_JUST if knees < -0.25 else 0.5
        for leg in sorted(bones.legs, key=lambda leg: -view.depth(leg[1])):
            yield from ((depth, form) for form in leg_forms(view, bones, self._look, leg))
        if self._look.skirt:
            yield depth, Form(view, skirt_part(bones, self._look))

    def _arm(self, side: int) -> Iterator[_Layer]:
        view, figure, bones = self._view, self._figure, self._bones
        shoulder, elbow, wrist, tips = arm = bones.arms[max(side, 0)]
        calling = figure.on_phone and side == self._ear
        held = figure.holds if side == (-self._ear if figure.on_phone else -1) else None
        upper = self._behind(shoulder, 0.455) - 0.05 * bones.physique.scale
        lower = self._behind(between(elbow, wrist, 0.7), 0.25) - 0.03
        if calling and view.facing(bones.head.origin, bones.head.ahead) > -0.3:
            lower = min(lower, upper, 0) - _JUST
        elif view.depth(wrist) < view.depth(elbow) + 0.1:
            lower = min(lower, upper) - _JUST
        else:
            lower = upper + _JUST if upper < -0.12 else max(lower, upper + _JUST)

        above, below = arm_forms(view, bones, self._look, arm)
        yield upper, above
        if calling:
            yield lower, self._phone()
        elif held:
            way, grip = (1 if view.pixel(tips)[0] >= view.pixel(elbow)[0] else -1), between(wrist, tips, 0.6)
            if view.depth(grip) > 0.3:
                yield lower, lambda pen: draw_held(pen, held.shape, view.pixel(grip), view.scale(grip), way, self._line)
        closed: Grip = "closed" if held or figure.pose == "running" else "open"
        pointing = figure.pose == "pointing" and side == -1 and not held
        hand = hand_form(view, bones, self._look, side, "pointing" if pointing else closed)
        for form in (hand, below) if view.depth(tips) > view.depth(wrist) - 0.06 else (below, hand):
            yield lower, form

    def _phone(self) -> Form:
        corners = ((-0.12, 0.4, 0.02), (0.05, 0.43, 0.11), (0.33, 0.37, -0.33), (0.16, 0.36, -0.42))
        balls = [(self._bones.head.at(ahead, left * self._ear, up), 0.009) for ahead, left, up in corners]
        return Form(self._view, Part(balls, 44))

    def _trunk_and_head(self, pen: Pen) -> None:
        """From the front the jaw hides the neck, and the neck the collar. From behind it is the other way about."""
        view, bones, look, head = self._view, self._bones, self._look, self._head
        throat = (0.175 if look.feminine or look.young else 0.2) * bones.physique.head
        ends = (bones.head.at(-0.05, 0, -0.25), bones.chest.at(0.01, 0, 0.54))
        neck = Form(view, Part([(end, throat) for end in ends], look.skin - 24))
        from_front = view.facing(bones.chest.at(0, 0, 0.5), bones.chest.ahead) > -0.15
        if head and head.frontal <= -0.55:
            head.paint_face(pen)
        if not from_front:
            neck.paint(pen, self._line * 0.8)
        self._body.paint(pen, self._fine)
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


def _stool(pen: Pen, view: View, figure: Figure) -> None:
    ground = footing(figure)
    corners = [(ahead, left) for ahead in (-1, 1) for left in (-1, 1)]
    for ahead, left in corners:
        ends = [(ground.at(ahead * spread, left * spread, up), 0.016) for spread, up in ((0.17, 0.01), (0.12, 0.42))]
        Form(view, Part(ends, 170)).paint(pen, 2)
    Form(view, Part([(ground.at(ahead * 0.16, left * 0.17, 0.43), 0.025) for ahead, left in corners], 200)).paint(
        pen, 2
    )
