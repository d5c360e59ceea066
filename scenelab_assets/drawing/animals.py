"""Animals, each as a few rounded parts: (ahead, left, up, radius) in metres from the ground under it."""

import math
from dataclasses import dataclass
from itertools import pairwise

from scenelab_assets.drawing.flesh import Form, Part, line_for
from scenelab_assets.drawing.pen import INK, PAPER, Pen
from scenelab_assets.drawing.view import View
from scenelab_assets.film.entities import Build
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, turn
from scenelab_assets.film.people.bodies import head_of, sat_or_lain
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.skeleton import footing
from scenelab_assets.film.vectors import moved

_Ball = tuple[float, float, float, float]
_Piece = tuple[_Ball, ...]
_COATS = (196, 150, 226, 116)
_STRIDE = {"walking": 0.22, "running": 0.55}


@dataclass(frozen=True, slots=True)
class _Anatomy:
    body: tuple[_Piece, ...]
    head: tuple[_Piece, ...]
    legs: tuple[_Piece, ...]
    """The left ones, each a chain from the body down."""
    paired: tuple[_Piece, ...]
    """The left ear, wing or fin."""
    dark: tuple[_Piece, ...]
    """A nose, a beak or a mane."""
    eye: _Ball


_ANATOMY: dict[Build, _Anatomy] = {
    "dog": _Anatomy(
        body=(
            ((0.17, 0, 0.43, 0.135), (-0.1, 0, 0.47, 0.1), (-0.27, 0, 0.46, 0.105)),
            ((0.22, 0, 0.48, 0.1), (0.37, 0, 0.66, 0.07)),
            ((-0.34, 0, 0.52, 0.03), (-0.46, 0, 0.6, 0.028)),
            ((-0.46, 0, 0.6, 0.028), (-0.5, 0, 0.74, 0.01)),
        ),
        head=(((0.41, 0, 0.69, 0.088),), ((0.45, 0, 0.665, 0.055), (0.56, 0, 0.65, 0.038))),
        legs=(
            ((0.2, 0.07, 0.4, 0.06), (0.19, 0.07, 0.2, 0.031), (0.2, 0.07, 0.04, 0.026), (0.235, 0.07, 0.025, 0.027)),
            (
                (-0.26, 0.07, 0.42, 0.08),
                (-0.24, 0.07, 0.27, 0.045),
                (-0.35, 0.07, 0.15, 0.025),
                (-0.32, 0.07, 0.025, 0.028),
            ),
        ),
        paired=(((0.385, 0.07, 0.75, 0.022), (0.37, 0.105, 0.65, 0.035)),),
        dark=(((0.59, 0, 0.665, 0.017),),),
        eye=(0.472, 0.045, 0.718, 0.011),
    ),
    "cat": _Anatomy(
        body=(
            ((0.1, 0, 0.21, 0.07), (-0.14, 0, 0.22, 0.075)),
            ((0.12, 0, 0.23, 0.055), (0.2, 0, 0.31, 0.045)),
            ((-0.19, 0, 0.25, 0.018), (-0.29, 0, 0.31, 0.017)),
            ((-0.29, 0, 0.31, 0.017), (-0.27, 0, 0.46, 0.015)),
        ),
        head=(
            ((0.23, 0.008, 0.33, 0.057), (0.23, -0.008, 0.33, 0.057), (0.272, 0, 0.312, 0.026)),
            ((0.225, 0.035, 0.365, 0.024), (0.23, 0.052, 0.425, 0.002)),
            ((0.225, -0.035, 0.365, 0.024), (0.23, -0.052, 0.425, 0.002)),
        ),
        legs=(
            ((0.11, 0.035, 0.19, 0.034), (0.11, 0.035, 0.09, 0.019), (0.12, 0.035, 0.018, 0.019)),
            ((-0.14, 0.04, 0.19, 0.05), (-0.18, 0.04, 0.08, 0.018), (-0.16, 0.04, 0.018, 0.019)),
        ),
        paired=(),
        dark=(((0.297, 0, 0.32, 0.006),),),
        eye=(0.277, 0.028, 0.345, 0.009),
    ),
    "horse": _Anatomy(
        body=(
            ((0.42, 0, 1.2, 0.32), (-0.05, 0, 1.17, 0.31), (-0.52, 0, 1.25, 0.3)),
            ((0.52, 0, 1.3, 0.25), (0.98, 0, 1.92, 0.125)),
        ),
        head=(((1.04, 0, 1.92, 0.13), (1.06, 0, 1.83, 0.12), (1.38, 0, 1.62, 0.075)),),
        legs=(
            ((0.5, 0.16, 1.05, 0.14), (0.5, 0.15, 0.52, 0.052), (0.49, 0.15, 0.14, 0.04), (0.53, 0.15, 0.055, 0.06)),
            (
                (-0.54, 0.16, 1.15, 0.21),
                (-0.56, 0.16, 0.82, 0.11),
                (-0.74, 0.15, 0.55, 0.055),
                (-0.7, 0.15, 0.14, 0.042),
                (-0.66, 0.15, 0.055, 0.06),
            ),
        ),
        paired=(((0.99, 0.07, 2.03, 0.032), (1.0, 0.09, 2.17, 0.006)),),
        dark=(
            ((0.92, 0, 2.02, 0.06), (0.62, 0, 1.75, 0.075), (0.36, 0, 1.53, 0.03)),
            ((-0.82, 0, 1.42, 0.04), (-1.0, 0, 1.1, 0.09), (-1.02, 0, 0.6, 0.03)),
        ),
        eye=(1.13, 0.105, 1.92, 0.02),
    ),
    "bird": _Anatomy(
        body=(
            ((0.03, 0, 0.19, 0.075), (-0.1, 0, 0.14, 0.03), (0.085, 0, 0.27, 0.038)),
            ((-0.09, 0, 0.14, 0.022), (-0.23, 0.02, 0.09, 0.008), (-0.23, -0.02, 0.09, 0.008)),
        ),
        head=(((0.1, 0, 0.3, 0.044),),),
        legs=(((0.01, 0.025, 0.13, 0.008), (0.0, 0.025, 0.005, 0.004), (0.045, 0.03, 0.004, 0.004)),),
        paired=(((0.02, 0.05, 0.205, 0.042), (-0.16, 0.035, 0.135, 0.006)),),
        dark=(((0.14, 0, 0.298, 0.013), (0.195, 0, 0.29, 0.001)),),
        eye=(0.118, 0.034, 0.312, 0.007),
    ),
    "fish": _Anatomy(
        body=(
            (
                (0.46, 0, 0.58, 0.045),
                (0.28, 0, 0.6, 0.13),
                (0.08, 0, 0.6, 0.16),
                (-0.12, 0, 0.6, 0.12),
                (-0.36, 0, 0.6, 0.035),
            ),
            ((-0.35, 0, 0.6, 0.03), (-0.55, 0, 0.78, 0.006), (-0.46, 0, 0.6, 0.01)),
            ((-0.35, 0, 0.6, 0.03), (-0.55, 0, 0.43, 0.006), (-0.46, 0, 0.6, 0.01)),
            ((0.15, 0, 0.74, 0.01), (-0.02, 0, 0.87, 0.006), (-0.16, 0, 0.69, 0.01)),
        ),
        head=(),
        legs=(),
        paired=(((0.2, 0.13, 0.56, 0.012), (0.05, 0.2, 0.54, 0.008), (0.08, 0.2, 0.45, 0.008)),),
        dark=(((0.5, 0, 0.575, 0.006), (0.43, 0.05, 0.56, 0.004), (0.43, -0.05, 0.56, 0.004)),),
        eye=(0.36, 0.085, 0.63, 0.02),
    ),
    "beast": _Anatomy(
        body=(
            ((0.25, 0, 0.92, 0.4), (-0.5, 0, 0.85, 0.37)),
            ((0.35, 0, 0.98, 0.32), (0.75, 0, 1.04, 0.2)),
            ((-0.88, 0, 0.92, 0.06),),
        ),
        head=(((0.83, 0, 1.06, 0.21),), ((0.92, 0, 1.0, 0.12), (1.1, 0, 0.97, 0.08))),
        legs=(
            ((0.35, 0.22, 0.8, 0.2), (0.36, 0.22, 0.38, 0.125), (0.38, 0.22, 0.1, 0.1), (0.5, 0.22, 0.06, 0.065)),
            ((-0.52, 0.2, 0.75, 0.25), (-0.5, 0.22, 0.38, 0.135), (-0.6, 0.22, 0.1, 0.1), (-0.46, 0.22, 0.06, 0.065)),
        ),
        paired=(((0.76, 0.15, 1.25, 0.06),),),
        dark=(((1.16, 0, 1.0, 0.035),),),
        eye=(0.99, 0.1, 1.12, 0.02),
    ),
}


def coat_of(tone: int) -> int:
    return _COATS[tone % len(_COATS)]


def draw_animal(pen: Pen, view: View, figure: Figure) -> None:
    anatomy, ground, coat = _ANATOMY[figure.build], footing(figure), coat_of(figure.tone)
    head_at = head_of(figure)
    off = turn(figure.facing, bearing(figure.at, view.camera.at))
    if figure.build == "fish" and abs(off) < 55:
        # Head on, a fish is a ball. It swings its tail out, and its head stays where the camera framed it.
        ground = ground.turned(off - math.copysign(55, off))
        swung = head_of(figure.model_copy(update={"facing": figure.facing + off - math.copysign(55, off)}))
        ground = ground.placed(moved(ground.origin, moved(head_at, swung, -1)))
    line = line_for(ANIMALS[figure.build].head * view.scale(head_at))
    near = 1 if view.facing(ground.origin, ground.left) > 0 else -1

    def bent(ball: _Ball) -> _Ball:
        ahead, up = sat_or_lain(figure, ball[0], ball[2])
        return ahead, ball[1], max(up, ball[3]), ball[3]

    def placed(piece: _Piece, tone: float, side: int = 1, rooted: bool = False) -> Part:
        return Part([(ground.at(ahead, left * side, up), radius) for ahead, left, up, radius in piece], tone, rooted)

    def part(piece: _Piece, tone: float, side: int = 1) -> Part:
        return placed(tuple(map(bent, piece)), tone, side)

    def legs(side: int, tone: float) -> list[Form]:
        forms = []
        for order, leg in enumerate(anatomy.legs):
            root, swing = bent(leg[0]), _STRIDE.get(figure.pose, 0.05) * side * (1 if order else -1)
            if leg[0][2] - root[2] > ANIMALS[figure.build].legs / 2:
                # Folded, it lies forward along the ground.
                lower = [(root[0] + (leg[0][2] - up) * 0.62, left * 1.5, r, r) for _, left, up, r in leg[1:]]
            else:
                lower = [(ahead + (leg[0][2] - up) * swing, left, up, r) for ahead, left, up, r in leg[1:]]
            pieces = enumerate(pairwise((root, *lower)))
            forms.append(Form(view, *(placed(piece, tone, side, at == 0) for at, piece in pieces)))
        return forms

    def paired(side: int) -> Form:
        return Form(view, *(part(piece, coat * 0.65, side) for piece in anatomy.paired))

    body = [*legs(-near, coat * 0.85), Form(view, *(part(piece, coat) for piece in anatomy.body)), *legs(near, coat)]
    head = [paired(-near), Form(view, *(part(piece, coat) for piece in anatomy.head))]
    dark = Form(view, *(part(piece, 58) for piece in anatomy.dark))
    coming = view.facing(head_at, ground.ahead) > -0.45
    forms = [head[0], *body, dark, head[1], paired(near)] if coming else [dark, *head, paired(near), *body]
    for form in forms:
        form.backlight(pen, line)
    for form in forms:
        form.outline(pen, line)
    for form in forms:
        form.paint(pen, line * 0.5)
    if figure.build != "horse" and coming:
        dark.paint(pen, line * 0.5)
    ahead, left, up, radius = bent(anatomy.eye)
    for side in (-1, 1):
        eye = ground.at(ahead, left * side, up)
        if view.shows(eye) and view.facing(eye, moved(ground.ahead, ground.left, side * 1.2)) > 0.15:
            (x, y), size = view.pixel(eye), max(2, radius * view.scale(eye))
            pen.dot((x, y), size, INK)
            pen.dot((x - size * 0.3, y - size * 0.3), size * 0.28, PAPER)
