"""A jointed mannequin, with one line round the whole body and finer ones where it passes before itself."""

from collections.abc import Callable, Sequence
from functools import partial

from scenelab_assets.drawing.clothes import Trunk
from scenelab_assets.drawing.flesh import Form, Part, line_for
from scenelab_assets.drawing.glyphs import draw_held
from scenelab_assets.drawing.heads import Head
from scenelab_assets.drawing.looks import Look, look_of
from scenelab_assets.drawing.pen import Pen
from scenelab_assets.drawing.view import View
from scenelab_assets.film.bodies import Skeleton, footing, skeleton
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.sets import FloorPlan
from scenelab_assets.film.vectors import Vector, between, moved

_SHOES = 50
_Layer = tuple[float, Callable[[], None]]
"""How far behind the trunk something is, and how to paint it."""


def draw_person(pen: Pen, view: View, figure: Figure, plan: FloorPlan | None, stool: bool = False) -> None:
    ground = footing(figure)
    if stool:
        for ahead, left in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            leg = [(ground.at(ahead * spread, left * spread, up), 0.016) for spread, up in ((0.17, 0.01), (0.12, 0.42))]
            Form(view, Part(leg, 170)).paint(pen, 2)
        seat = [(ground.at(ahead * 0.16, left * 0.17, 0.43), 0.025) for ahead in (-1, 1) for left in (-1, 1)]
        Form(view, Part(seat, 200)).paint(pen, 2)
    # The phone is cheated to the ear that the lens can see.
    ear = 1 if view.facing(ground.origin, ground.left) > 0.3 else -1
    bones, look = skeleton(figure, plan, ear), look_of(figure.tone, figure.build)
    size = bones.physique.head * view.scale(bones.head.origin)
    line = line_for(size)
    fine = line * 0.55
    trunk = Trunk(view, bones, look)
    body = Form(view, *trunk.parts())
    forms = [body]
    layers: list[_Layer] = []

    def add(form: Form, behind: float) -> None:
        forms.append(form)
        layers.append((behind, partial(form.paint, pen, fine)))

    def nearness(point: Vector, height: float) -> float:
        return view.depth(point) - view.depth(bones.chest.at(0, 0, height))

    knees = min(nearness(leg[1], -0.42 if figure.pose != "sitting" else 0) for leg in bones.legs)
    lap = -0.001 if knees < -0.25 else 0.5
    for leg in sorted(bones.legs, key=lambda leg: -view.depth(leg[1])):
        for form in _leg(view, bones, look, leg):
            add(form, lap)
    if look.skirt:
        add(Form(view, _skirt(bones, look)), lap)
    for side, (shoulder, elbow, wrist, tips) in zip((-1, 1), bones.arms, strict=True):
        radius = bones.physique.scale * bones.physique.girth
        upper = Part(
            [(shoulder, 0.05 * radius), (between(shoulder, elbow, 0.35), 0.051 * radius), (elbow, 0.043 * radius)],
            look.top,
            rooted=True,
        )
        cuff = between(elbow, wrist, 0.93)
        fore = Part(
            [(elbow, 0.043 * radius), (between(elbow, wrist, 0.3), 0.043 * radius), (cuff, 0.031 * radius)],
            look.top,
            rooted=True,
        )
        behind = nearness(shoulder, 0.455) - 0.05 * bones.physique.scale
        reach = nearness(between(elbow, wrist, 0.7), 0.25) - 0.03
        calling = figure.on_phone and side == ear
        if calling:
            reach = (
                min(reach, behind - 0.01, -0.01) if view.facing(bones.head.origin, bones.head.ahead) > -0.3 else reach
            )
        if figure.pose == "lying" and behind > 0:
            reach = behind
        if behind < 0 and reach > 0:
            reach = behind + 0.0001
        add(Form(view, upper), behind)
        if not calling and (reach < 0 or behind > 0):
            reach = (
                min(reach, behind - 0.0001)
                if view.depth(wrist) < view.depth(elbow) + 0.1
                else max(reach, behind + 0.0001)
            )
        holding = figure.holds is not None and side == (-ear if figure.on_phone else -1)
        if calling:
            layers.append((reach + 0.00005, partial(_phone, pen, view, bones, ear, fine)))
        elif holding and figure.holds:
            way = 1 if view.pixel(tips)[0] >= view.pixel(elbow)[0] else -1
            grip = between(wrist, tips, 0.6)
            layers.append(
                (
                    reach + 0.00005,
                    partial(draw_held, pen, figure.holds.shape, view.pixel(grip), view.scale(grip), way, line * 0.8),
                )
            )
        pointing = figure.pose == "pointing" and side == -1 and not holding
        closed = holding or pointing or figure.pose == "running"
        hand = _hand(view, bones, look, wrist, tips, side, closed, pointing, size > 120)
        for form in (hand, Form(view, fore))[:: 1 if view.depth(tips) > view.depth(wrist) - 0.06 else -1]:
            add(form, reach)

    head = (
        Head(view, figure, bones, look)
        if view.shows(bones.head.origin, 0.3) and view.depth(bones.head.origin) > 0.25
        else None
    )
    throat = (0.043 if look.feminine or look.young else 0.05) * bones.physique.head / 0.245
    neck = Form(
        view, Part([(bones.head.at(-0.05, 0, -0.25), throat), (bones.chest.at(0.01, 0, 0.54), throat)], look.skin - 24)
    )
    from_front = view.facing(bones.chest.at(0, 0, 0.5), bones.chest.ahead) > -0.15

    def trunk_and_head() -> None:
        if head and not face_on:
            head.paint_face(pen)
        if not from_front:
            neck.paint(pen, line * 0.8)
        body.paint(pen, fine)
        trunk.mark(pen, fine)
        if from_front:
            neck.paint(pen, fine * 1.3)
            trunk.collar(pen, fine)
        if head:
            if face_on:
                head.paint_face(pen)
            elif head.hangs:
                head.paint_back(pen)
            head.paint_front(pen)

    face_on = head is not None and head.frontal > -0.55
    if head:
        head.paint_back(pen)
    for form in forms:
        form.outline(pen, line)
    for _, paint in sorted([*layers, (0, trunk_and_head)], key=lambda layer: -layer[0]):
        paint()


def _leg(view: View, bones: Skeleton, look: Look, leg: Sequence[Vector]) -> list[Form]:
    hip, knee, ankle, toes = leg
    scale = bones.physique.scale
    radius = scale * bones.physique.girth * (0.85 if look.skirt else 1)
    tone = look.skin - 22 if look.skirt else look.legs
    thigh = Part([(hip, 0.082 * radius), (knee, 0.058 * radius)], tone)
    calf, cuff = between(knee, ankle, 0.3), between(knee, ankle, 0.95)
    shin = Part(
        [(knee, 0.056 * radius), (calf, 0.057 * radius), (cuff, (0.033 if look.skirt else 0.042) * radius)], tone
    )
    heel = moved(between(ankle, toes, -0.12), bones.hips.up, -0.035)
    shoe = Part(
        [
            (ankle, 0.037 * scale),
            (heel, 0.037 * scale),
            (between(ankle, toes, 0.7), 0.04 * scale),
            (toes, 0.031 * scale),
        ],
        _SHOES,
    )
    return [Form(view, shoe), Form(view, thigh, shin)]


def _skirt(bones: Skeleton, look: Look) -> Part:
    radius = bones.physique.scale * bones.physique.girth
    balls = [(leg[0], 0.094 * radius) for leg in bones.legs]
    for (hip, knee, *_), side in zip(bones.legs, (-1, 1), strict=True):
        hem = bones.hips.placed(between(hip, knee, 0.98))
        balls += [
            (hem.at(ahead, side * out, 0.02), 0.03 * radius) for ahead, out in ((0.06, 0.03), (0, 0.07), (-0.09, 0.03))
        ]
    return Part(balls, look.legs)


def _hand(
    view: View,
    bones: Skeleton,
    look: Look,
    wrist: Vector,
    tips: Vector,
    side: int,
    closed: bool,
    pointing: bool,
    near: bool,
) -> Form:
    scale = bones.physique.scale * bones.physique.girth**0.5 * 0.95
    along = moved(tips, wrist, -1)
    # The thumb's side is square to the hand, in the plane in which the arm swings.
    left = bones.chest.left
    thumbward = (
        along[1] * left[2] - along[2] * left[1],
        along[2] * left[0] - along[0] * left[2],
        along[0] * left[1] - along[1] * left[0],
    )
    thumbward = moved(moved((0, 0, 0), thumbward, 5.2 / bones.physique.scale), left, -0.45 * side)

    def spot(share: float, aside: float) -> Vector:
        return moved(between(wrist, tips, share), thumbward, aside)

    parts = [
        Part(
            [(wrist, 0.025 * scale), (spot(0.48, 0.018), 0.021 * scale), (spot(0.48, -0.018), 0.02 * scale)], look.skin
        )
    ]
    reach = 0.68 if closed else 1
    if near:
        for aside, length in ((0.027, 0.96), (0.009, 1.02), (-0.01, 0.97), (-0.028, 0.85)):
            parts.append(
                Part(
                    [(spot(0.5, aside), 0.0115 * scale), (spot(length * reach, aside * 0.92), 0.0092 * scale)],
                    look.skin,
                )
            )
    else:
        parts.append(Part([(spot(0.5, 0), 0.03 * scale), (spot(0.9 * reach, 0), 0.02 * scale)], look.skin))
    if pointing:
        parts.append(Part([(spot(0.5, 0.025), 0.012 * scale), (spot(1.15, 0.025), 0.0095 * scale)], look.skin))
    parts.append(
        Part([(spot(0.18, 0.015), 0.017 * scale), (spot(0.6, 0.036 if closed else 0.048), 0.0105 * scale)], look.skin)
    )
    return Form(view, *parts)


def _phone(pen: Pen, view: View, bones: Skeleton, ear: int, line: float) -> None:
    corners = ((-0.12, 0.4, 0.02), (0.05, 0.43, 0.11), (0.33, 0.37, -0.33), (0.16, 0.36, -0.42))
    balls = [(bones.head.at(ahead, left * ear, up), 0.009) for ahead, left, up in corners]
    Form(view, Part(balls, 44)).paint(pen, line)
