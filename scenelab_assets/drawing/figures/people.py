"""A jointed mannequin, with one line round the whole body and finer ones where it passes before itself."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from scenelab_assets.drawing.canvas.forms import Form, Part, line_for
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.clothes import Trunk
from scenelab_assets.drawing.figures.costumes import dressed, worn_by
from scenelab_assets.drawing.figures.handling import prop_painter, scenery_for, shape_in_hand
from scenelab_assets.drawing.figures.heads import Head
from scenelab_assets.drawing.figures.limbs import Grip, arm_forms, hand_form, leg_forms, skirt_part
from scenelab_assets.drawing.figures.sides import near_side
from scenelab_assets.drawing.figures.strokes import draw_strokes
from scenelab_assets.drawing.figures.water import above_water, draw_bubbles, under_water
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, turn
from scenelab_assets.film.people.bodies import SUNKEN, feet_in_a_pool, water_round
from scenelab_assets.film.people.lying import is_propped
from scenelab_assets.film.people.posture import line_of_sight
from scenelab_assets.film.people.skeleton import footing, skeleton
from scenelab_assets.film.people.stances import Piece, stance_of
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.vectors import UP, Vector, between, cross, moved

_Layer = tuple[float, Form | Callable[[Pen], None]]
"""Metres behind the trunk, and what is there. Layers at one depth are painted in the order given."""
_JUST = 0.001
_OFF_THE_GROUND = 1.2


def draw_people(
    pen: Pen, view: View, figures: Sequence[Figure], plan: FloorPlan | None, mount: Callable[[Pen], None] | None = None
) -> None:
    """One person; or two who touch, or a rider and a `mount`, whose limbs pass both before and behind the other."""
    mannequins = sorted((_Mannequin(view, figure, plan) for figure in figures), key=lambda each: -each.depth)
    entwined = len(mannequins) > 1 or mount is not None
    for each in mannequins if entwined else ():
        each.paint(pen, each.far)
    if mount:
        mount(pen)
    for each in mannequins:
        each.paint(pen, [layer for layer in each.layers if not (entwined and layer in each.far)])
    for each in mannequins[:-1]:
        each.repaint(pen, each.near)
    for each in mannequins:
        each.mark(pen)


def draw_touch(pen: Pen, view: View, figure: Figure, plan: FloorPlan) -> None:
    """Again, over a partner who was painted later: the nearer arm if it is busy, and the strokes."""
    mannequin = _Mannequin(view, figure, plan)
    mannequin.repaint(pen, mannequin.near if mannequin.reaches else ())
    mannequin.mark(pen)


def _cheat(view: View, figure: Figure) -> float:
    """Degrees by which a face near profile opens towards the lens, as an actor's would, so that both eyes show."""
    gesture = stance_of(figure.gesture)
    if figure.pose == "lying" or gesture.closes or gesture.head[0] > 40:
        return 0
    off = turn(line_of_sight(figure), bearing(figure.at, view.camera.at))
    most = 10 if any(hand and hand.anchor == "head" for hand in gesture.arms) else 26
    return math.copysign(max(0, min((abs(off) - 45) * 0.55, (125 - abs(off)) * 1.2, most)), off)


class _Mannequin:
    def __init__(self, view: View, figure: Figure, plan: FloorPlan | None) -> None:
        self._view, self._figure, self._look = view, figure, dressed(figure)
        self._gesture = gesture = stance_of(figure.gesture)
        self._water = water_round(figure, plan)
        self._costume = None if gesture.bare else worn_by(figure)
        if gesture.bare:
            self._look = replace(self._look, top=self._look.skin - 8, garment="jumper")
        self._ear = near_side(view, figure)
        self._bones = bones = skeleton(figure, plan, self._ear, _cheat(view, figure))
        self._line = line_for(bones.physique.head * view.scale(bones.head.origin))
        self._fine = self._line * 0.55
        self._sunken = figure.gesture in SUNKEN and view.depth(bones.head.origin) > 0.4
        self._trunk = Trunk(view, bones, self._look)
        self._body = Form(view, *self._trunk.parts())
        in_frame = view.shows(bones.head.origin, 0.3) and view.depth(bones.head.origin) > 0.25
        self._head = Head(view, figure, bones, self._look) if in_frame else None
        self._core: _Layer = (0, self._trunk_and_head)

        side = 1 if view.facing(bones.hips.origin, bones.hips.left) > 0 else -1
        # An arm round someone at one's side goes behind them.
        side = -bones.lead if gesture.meets == "beside" else side
        self.near, self.far = list(self._arm(side)), list(self._arm(-side))
        scenery = self._scenery(plan)
        if bones.in_bed:
            limbs = list(self._bedclothes())
            self.near, self.far = limbs[1:], []
        elif gesture.water is not None or self._water:
            limbs = [*self.far, *self.near]
        else:
            legs = list(self._legs(to_the_knee=feet_in_a_pool(figure, plan)))
            limbs = [*legs, *self.far, *self.near]
            astride = gesture.meets == "over" or figure.gesture.startswith(("ride", "borne"))
            self.far = [layer for layer in self.far if layer[0] > 0 or gesture.meets == "beside"] + legs[: 2 * astride]
        self.layers = [*scenery, *limbs, self._core]
        self.reaches = bones.hands[side] is not None and not self._sunken
        self.depth = 0 if gesture.meets == "over" else view.depth(between(bones.head.origin, bones.hips.origin, 0.7))

    def paint(self, pen: Pen, layers: Sequence[_Layer]) -> None:
        whole = self._core in layers
        forms = [*[self._body] * whole, *(layer for _, layer in layers if isinstance(layer, Form))]
        with self._dry(pen):
            for form in forms:
                form.backlight(pen, self._line)
            if self._head and whole:
                self._wear(pen, behind=True)
                self._head.backlight(pen)
                self._head.paint_back(pen)
            for form in forms:
                form.outline(pen, self._line)
            self.repaint(pen, layers)

    def repaint(self, pen: Pen, layers: Sequence[_Layer]) -> None:
        for _, layer in sorted(layers, key=lambda layer: -layer[0]):
            if isinstance(layer, Form):
                layer.paint(pen, self._fine)
            else:
                layer(pen)

    def mark(self, pen: Pen) -> None:
        draw_strokes(pen, self._view, self._bones, self._gesture.marks, self._line)
        if self._sunken:
            draw_bubbles(pen, self._view, self._bones.head.origin, self._line)

    def _dry(self, pen: Pen) -> AbstractContextManager[None]:
        if self._water is None:
            return nullcontext()
        if self._sunken:
            return under_water(pen, self._view, self._bones.head.origin)
        x, y, _ = self._bones.chest.at(0, 0, 0.15)
        return above_water(pen, self._view, moved((x, y, self._water), self._view.axes.ahead, -0.1), self._line)

    def _scenery(self, plan: FloorPlan | None) -> list[_Layer]:
        """A table is under whatever is put on it, and a door or a post is beyond the body."""
        furniture, pieces = scenery_for(self._figure, plan)
        under = [(-_JUST / 2 if self._gesture.at == "table" else 0.6, form) for _, form in self._solids(furniture)]
        # So are the stairs or the ladder that someone is on, and a wall at their back.
        at_the_back = all(piece.anchor == "floor" and max(piece.points)[0] < 0 for piece in pieces)
        beyond = 3 if at_the_back or self._gesture.pelvis[1] > _OFF_THE_GROUND else 0
        return under + [(min(depth, -_JUST) if under else depth + beyond, form) for depth, form in self._solids(pieces)]

    def _solids(self, pieces: Sequence[Piece]) -> Iterator[_Layer]:
        for piece in pieces:
            points = [self._bones.place(piece.anchor, offset) for offset in piece.points]
            depth = sum(self._behind(point, 0.25) for point in points) / len(points)
            yield depth, Form(self._view, Part([(point, piece.radius) for point in points], piece.tone))

    def _wear(self, pen: Pen, behind: bool) -> None:
        """A hat goes over the hair, and a veil behind it. A badge is seen only from the front."""
        for piece in self._costume.wears if self._costume else ():
            axes = self._bones.anchors[piece.anchor]
            points = [axes.at(*offset) for offset in piece.points]
            depth = sum(map(self._view.depth, points)) / len(points) - self._view.depth(axes.origin)
            if (depth > 0.03) == behind:
                Form(self._view, Part([(point, piece.radius) for point in points], piece.tone)).paint(pen, self._fine)

    def _behind(self, point: Vector, up_the_spine: float) -> float:
        return self._view.depth(point) - self._view.depth(self._bones.chest.at(0, 0, up_the_spine))

    def _bedclothes(self) -> Iterator[_Layer]:
        """An arm is out of them only if it has something to hold or to do."""
        hips, scale = self._bones.hips, self._bones.physique.scale
        # They lie flat, however the sleeper has turned.
        hips = hips._replace(ahead=(0, 0, scale), left=cross(hips.up, UP))
        spots = [(-0.08, side * 0.38, up, 0.025) for side in (-1, 1) for up in (0.33, -0.98)]
        spots += [(0.04, side * 0.1, up, radius) for side in (-1, 1) for up, radius in ((0.24, 0.115), (-0.86, 0.08))]
        if is_propped(self._figure):
            spots = [(ahead, side, min(up, 0.06), radius) for ahead, side, up, radius in spots]
            spots += [(0.4, side * 0.2, -0.4, 0.09) for side in (-1, 1) if self._gesture.feet]
        yield -_JUST, Form(self._view, Part([(hips.at(*spot[:3]), spot[3] * scale) for spot in spots], 214))
        figure, bones = self._figure, self._bones
        for side in sorted((-1, 1), key=lambda side: -self._view.depth(bones.arms[max(side, 0)][0])):
            holds = side == self._ear if figure.on_phone else figure.holds and side == bones.holder
            if bones.hands[side] or figure.propped or holds:
                yield from ((-2 * _JUST, layer) for _, layer in self._arm(side))

    def _legs(self, *, to_the_knee: bool) -> Iterator[_Layer]:
        """Under the trunk's hem, unless the knees come well before it."""
        view, bones = self._view, self._bones
        knees = min(self._behind(leg[1], 0 if self._figure.pose == "sitting" else -0.42) for leg in bones.legs)
        depth = -_JUST if knees < -0.25 else 0.5
        legs = [(*leg[:2], *(moved(leg[1], UP, -down) for down in (0.02, 0.03))) for leg in bones.legs]
        for leg in sorted(legs if to_the_knee else bones.legs, key=lambda leg: -view.depth(leg[1])):
            for form in leg_forms(view, bones, self._look, leg, barefoot=to_the_knee or self._gesture.barefoot):
                yield depth, form
        if self._look.skirt:
            yield depth, Form(view, skirt_part(bones, self._look))

    def _arm(self, side: int) -> Iterator[_Layer]:
        view, figure, bones = self._view, self._figure, self._bones
        *_, wrist, tips = arm = bones.arms[max(side, 0)]
        calling = figure.on_phone and side == self._ear
        held, doing = shape_in_hand(figure, bones, side), bones.hands[side]
        upper, lower = self._arm_depths(side, calling=calling)
        above, below = arm_forms(view, bones, self._look, arm)
        yield upper, above
        if calling:
            yield lower, self._phone()
        elif held:
            yield lower, prop_painter(view, figure, bones, side, self._line)
        clenched = doing.grip == "fist" if doing else figure.pose == "running"
        closed: Grip = "closed" if held or clenched else "open"
        pointing = not held and (doing.grip == "point" if doing else figure.pose == "pointing" and side == -1)
        hand = hand_form(view, bones, self._look, side, "pointing" if pointing else closed)
        for form in (hand, below) if view.depth(tips) > view.depth(wrist) - 0.06 else (below, hand):
            yield lower, form

    def _arm_depths(self, side: int, *, calling: bool) -> tuple[float, float]:
        """How far behind the trunk the upper arm is, and the forearm."""
        view, bones, doing = self._view, self._bones, self._bones.hands[side]
        shoulder, elbow, wrist, tips = bones.arms[max(side, 0)]
        upper = self._behind(shoulder, 0.455) - 0.05 * bones.physique.scale
        lower = self._behind(between(elbow, wrist, 0.7), 0.25) - 0.03
        at_the_face = doing and doing.anchor == "head" and view.depth(tips) < view.depth(bones.head.origin) + 0.03
        if at_the_face or (calling and view.facing(bones.head.origin, bones.head.ahead) > -0.3):
            return upper, min(lower, upper, 0) - _JUST
        if view.depth(wrist) < view.depth(elbow) + 0.1:
            return upper, min(lower, upper) - _JUST
        return upper, upper + _JUST if upper < -0.12 else max(lower, upper + _JUST)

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
        self._wear(pen, behind=False)


def draw_stool(pen: Pen, view: View, figure: Figure) -> None:
    ground = footing(figure)
    corners = [(ahead, left) for ahead in (-1, 1) for left in (-1, 1)]
    for ahead, left in corners:
        ends = [(ground.at(ahead * spread, left * spread, up), 0.016) for spread, up in ((0.17, 0.01), (0.12, 0.42))]
        Form(view, Part(ends, 170)).paint(pen, 2)
    seat = [(ground.at(ahead * 0.16, left * 0.17, 0.43), 0.025) for ahead, left in corners]
    Form(view, Part(seat, 200)).paint(pen, 2)
