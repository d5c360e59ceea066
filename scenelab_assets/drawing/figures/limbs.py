"""A mannequin's arms, hands and legs."""

from collections.abc import Sequence
from typing import Literal

from scenelab_assets.drawing.canvas.forms import Form, Part
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.looks import Look
from scenelab_assets.film.people.skeleton import Skeleton
from scenelab_assets.film.vectors import Vector, between, cross, moved

Grip = Literal["open", "closed", "pointing"]
_SHOES = 50


def leg_forms(view: View, bones: Skeleton, look: Look, leg: Sequence[Vector], *, barefoot: bool = False) -> list[Form]:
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
        look.skin if barefoot else _SHOES,
    )
    return [Form(view, shoe), Form(view, thigh, shin)]


def skirt_part(bones: Skeleton, look: Look) -> Part:
    radius = bones.physique.scale * bones.physique.girth
    balls = [(leg[0], 0.094 * radius) for leg in bones.legs]
    for (hip, knee, *_), side in zip(bones.legs, (-1, 1), strict=True):
        balls.append((between(hip, knee, 0.96), 0.062 * radius))
        hem = bones.hips.placed(between(hip, knee, 0.98))
        balls += [
            (hem.at(ahead, side * out, 0.02), 0.03 * radius) for ahead, out in ((0.06, 0.03), (0, 0.07), (-0.09, 0.03))
        ]
    return Part(balls, look.legs)


def arm_forms(view: View, bones: Skeleton, look: Look, arm: Sequence[Vector]) -> tuple[Form, Form]:
    """Above the elbow, and below it."""
    shoulder, elbow, wrist, _ = arm
    radius = bones.physique.scale * bones.physique.girth
    upper = ((shoulder, 0.05), (between(shoulder, elbow, 0.35), 0.051), (elbow, 0.043))
    fore = ((elbow, 0.043), (between(elbow, wrist, 0.3), 0.043), (between(elbow, wrist, 0.93), 0.031))
    above, below = (Part([(at, r * radius) for at, r in balls], look.top, rooted=True) for balls in (upper, fore))
    return Form(view, above), Form(view, below)


def hand_form(view: View, bones: Skeleton, look: Look, side: int, grip: Grip) -> Form:
    wrist, tips = bones.arms[max(side, 0)][2:]
    scale = bones.physique.scale * bones.physique.girth**0.5 * 0.95
    # The thumb's side is square to the hand, in the plane in which the arm swings, and a little inwards.
    swing = cross(moved(tips, wrist, -1), bones.chest.left)
    thumbward = moved(moved((0, 0, 0), swing, 5.2 / bones.physique.scale), bones.chest.left, -0.45 * side)

    def part(*balls: tuple[float, float, float]) -> Part:
        """Each ball is (share of the hand's length, metres towards the thumb, radius)."""
        return Part(
            [(moved(between(wrist, tips, share), thumbward, aside), r * scale) for share, aside, r in balls], look.skin
        )

    reach = 1 if grip == "open" else 0.68
    parts = [part((0, 0, 0.025), (0.48, 0.018, 0.021), (0.48, -0.018, 0.02))]
    if view.scale(wrist) > 500:
        fingers = ((0.027, 0.96), (0.009, 1.02), (-0.01, 0.97), (-0.028, 0.85))
        parts += [part((0.5, aside, 0.0115), (length * reach, aside * 0.92, 0.0092)) for aside, length in fingers]
    else:
        parts.append(part((0.5, 0, 0.03), (0.9 * reach, 0, 0.02)))
    if grip == "pointing":
        parts.append(part((0.5, 0.025, 0.012), (1.15, 0.025, 0.0095)))
    return Form(view, *parts, part((0.18, 0.015, 0.017), (0.6, 0.048 if grip == "open" else 0.036, 0.0105)))
