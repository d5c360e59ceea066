"""A mannequin's arms and hands, with what they hold."""

from collections.abc import Iterator
from typing import Literal

from scenelab_assets.drawing.canvas.forms import Ball, Form, Mass
from scenelab_assets.drawing.figures.body import JUST, Body, Layer
from scenelab_assets.drawing.figures.handling import prop_painter, shape_in_hand
from scenelab_assets.film.people.reaching import SHOULDERS
from scenelab_assets.film.vectors import ORIGIN, Axes, between, cross, moved

_HandShape = Literal["open", "closed", "pointing"]
_FINGERS = ((0.027, 0.96), (0.009, 1.02), (-0.01, 0.97), (-0.028, 0.85))
"""Metres towards the thumb, and the share of the hand's length that each reaches."""


def arm_layers(body: Body, side: int) -> Iterator[Layer]:
    view, figure, bones = body.view, body.figure, body.bones
    shoulder, elbow, wrist, tips = bones.arm(side)
    calling, held = figure.on_phone and side == body.ear, shape_in_hand(figure, bones, side)
    upper, lower = _depths(body, side, calling=calling)
    yield upper, _sleeve(body, (shoulder, 0.05), (between(shoulder, elbow, 0.35), 0.051), (elbow, 0.043))
    if calling:
        yield lower, _phone(body)
    elif held:
        yield lower, prop_painter(view, figure, bones, side, body.line)
    fore = _sleeve(body, (elbow, 0.043), (between(elbow, wrist, 0.3), 0.043), (between(elbow, wrist, 0.93), 0.031))
    hand = _hand(body, side, "closed" if held else _empty_hand(body, side))
    for form in (hand, fore) if view.depth(tips) > view.depth(wrist) - 0.06 else (fore, hand):
        yield lower, form


def _depths(body: Body, side: int, *, calling: bool) -> tuple[float, float]:
    """How far behind the trunk the upper arm is, and the forearm."""
    view, bones, doing = body.view, body.bones, body.bones.hands[side]
    shoulder, elbow, wrist, tips = bones.arm(side)
    upper = body.behind(shoulder, SHOULDERS) - 0.05 * bones.physique.scale
    lower = body.behind(between(elbow, wrist, 0.7), 0.25) - 0.03
    at_the_face = doing and doing.anchor == "head" and view.depth(tips) < view.depth(bones.head.origin) + 0.03
    if at_the_face or (calling and view.facing(bones.head.origin, bones.head.ahead) > -0.3):
        return upper, min(lower, upper, 0) - JUST
    if view.depth(wrist) < view.depth(elbow) + 0.1:
        return upper, min(lower, upper) - JUST
    return upper, upper + JUST if upper < -0.12 else max(lower, upper + JUST)


def _sleeve(body: Body, *balls: Ball) -> Form:
    girth = body.bones.physique.scale * body.bones.physique.girth
    return Form(body.view, Mass([(at, radius * girth) for at, radius in balls], body.look.top, rooted=True))


def _phone(body: Body) -> Form:
    corners = ((-0.12, 0.4, 0.02), (0.05, 0.43, 0.11), (0.33, 0.37, -0.33), (0.16, 0.36, -0.42))
    balls = [(body.bones.head.at(ahead, left * body.ear, up), 0.009) for ahead, left, up in corners]
    return Form(body.view, Mass(balls, 44))


def _empty_hand(body: Body, side: int) -> _HandShape:
    if doing := body.bones.hands[side]:
        return "pointing" if doing.grip == "point" else "closed" if doing.grip == "fist" else "open"
    if body.figure.pose == "pointing" and side == -1:
        return "pointing"
    return "closed" if body.figure.pose == "running" else "open"


def _hand(body: Body, side: int, shape: _HandShape) -> Form:
    bones = body.bones
    wrist, tips = bones.arm(side)[2:]
    scale = bones.physique.scale * bones.physique.girth**0.5 * 0.95
    # The thumb's side is square to the hand, in the plane in which the arm swings, and a little inwards.
    along = moved(tips, wrist, -1)
    swing = moved(ORIGIN, cross(along, bones.chest.left), 5.2 / bones.physique.scale)
    palm = Axes(wrist, along, moved(swing, bones.chest.left, -0.45 * side))

    def part(*balls: tuple[float, float, float]) -> Mass:
        """Each ball is (share of the hand's length, metres towards the thumb, radius)."""
        return Mass([(palm.at(share, aside, 0), radius * scale) for share, aside, radius in balls], body.look.skin)

    reach = 1 if shape == "open" else 0.68
    parts = [part((0, 0, 0.025), (0.48, 0.018, 0.021), (0.48, -0.018, 0.02))]
    if body.view.scale(wrist) > 500:
        parts += [part((0.5, aside, 0.0115), (length * reach, aside * 0.92, 0.0092)) for aside, length in _FINGERS]
    else:
        parts.append(part((0.5, 0, 0.03), (0.9 * reach, 0, 0.02)))
    if shape == "pointing":
        parts.append(part((0.5, 0.025, 0.012), (1.15, 0.025, 0.0095)))
    return Form(body.view, *parts, part((0.18, 0.015, 0.017), (0.6, 0.048 if shape == "open" else 0.036, 0.0105)))
