"""Drawing an animal from its anatomy."""

import math
from itertools import pairwise

from scenelab_assets.drawing.canvas.forms import Bead, Form, Mass, line_for
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.anatomies import Piece, anatomy_of
from scenelab_assets.drawing.figures.costumes import head_count
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, beneath, turn
from scenelab_assets.film.people.bodies import head_of, sat_or_lain
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.skeleton import footing
from scenelab_assets.film.vectors import Axes, Vector, moved

_COATS = (196, 150, 226, 116)
_WAGGING = ("happy", "relieved", "laughing")
_STRIDE = {"walking": 0.22, "running": 0.55}


def _flank_on(view: View, figure: Figure) -> Axes:
    """An animal's axes. End on it would be a ball, so its tail swings out while its head stays where it was framed."""
    ground, off = footing(figure), turn(figure.facing, bearing(figure.at, view.camera.at))
    swing = off - math.copysign(min(max(abs(off), 55), 115), off)
    if not swing or figure.build == "horse" or (figure.moves_to and figure.build != "fish"):
        return ground
    swung = head_of(figure.but(facing=figure.facing + swing))
    return ground.turned(swing).placed(moved(ground.origin, moved(head_of(figure), swung, -1)))


def _eyes(pen: Pen, view: View, ground: Axes, left_eye: Bead, line: float, *, shut: bool) -> None:
    ahead, left, up, radius = left_eye
    for side in (-1, 1):
        eye = ground.at(ahead, left * side, up)
        if view.shows(eye) and view.facing(eye, moved(ground.ahead, ground.left, side * 1.2)) > 0.15:
            (x, y), size = view.pixel(eye), max(2, radius * view.scale(eye))
            if shut:
                pen.line([(x - size * 1.2, y), (x, y + size * 0.5), (x + size * 1.2, y)], line)
            else:
                pen.dot((x, y), size, INK)
                pen.dot((x - size * 0.3, y - size * 0.3), size * 0.28, PAPER)


def _wag(pen: Pen, view: View, tip: Vector, line: float) -> None:
    if view.shows(tip):
        (x, y), metre = view.pixel(tip), view.scale(tip)
        for off in (-0.11, -0.06, 0.06, 0.11):
            arc = ((0.9, -0.04), (1, 0.02), (0.8, 0.08))
            pen.line([(x + off * out * metre, y + down * metre) for out, down in arc], line)


def draw_animal(pen: Pen, view: View, figure: Figure) -> None:
    """A name in the plural has others of its kind behind it."""
    away = footing(figure).turned(bearing(figure.at, view.camera.at) + 180 - figure.facing)
    step = ANIMALS[figure.build].length * 0.55
    for order in reversed(range(head_count(figure.name))):
        at = beneath(away.at(step * order, step * 0.8 * (-1) ** order, 0))
        _draw_one(pen, view, figure.but(at=at) if order else figure)


def _draw_one(pen: Pen, view: View, figure: Figure) -> None:
    anatomy, ground = anatomy_of(figure), _flank_on(view, figure)
    coat = anatomy.coat or _COATS[figure.tone % len(_COATS)]
    head_at = head_of(figure)
    line = line_for(ANIMALS[figure.build].head * view.scale(head_at))
    near = view.near_side(ground)

    def bent(ball: Bead) -> Bead:
        ahead, up = sat_or_lain(figure, ball[0], ball[2])
        return ahead, ball[1], max(up, ball[3]), ball[3]

    def placed(piece: Piece, tone: float, side: int = 1, rooted: bool = False) -> Mass:
        return Mass([(ground.at(ahead, left * side, up), radius) for ahead, left, up, radius in piece], tone, rooted)

    def part(piece: Piece, tone: float, side: int = 1) -> Mass:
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
    if figure.build == "dog" and figure.expression in _WAGGING:
        ahead, _, up, _ = bent(anatomy.body[-1][-1])
        _wag(pen, view, ground.at(ahead, 0, up), line)
    _eyes(pen, view, ground, bent(anatomy.eye), line, shut=figure.expression == "asleep")
