"""The hand that holds the prop of an insert."""

from scenelab_assets.drawing.canvas.forms import Form, Mass
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import Pixel, View
from scenelab_assets.drawing.figures.costumes import dressed
from scenelab_assets.drawing.figures.looks import Getup
from scenelab_assets.film.frame import Camera, Figure, Frame
from scenelab_assets.film.people.physiques import PEOPLE
from scenelab_assets.film.spaces import Point

LINE = 7
"""The weight of every outline in an insert."""
_SOMEONE = Figure(name="", tone=1, build="adult", at=Point(x=0, y=0), facing=0)
_Piece = tuple[tuple[float, float, float], ...]
"""Balls, each (right, down, radius) in centimetres from the grip."""
_PALM = ((-8.5, 8, 2.7), (-4.5, 3.5, 3.5), (-1, 3, 2.8), (-3.5, 0, 2.2))
_WRIST, _SLEEVE = ((-8.5, 8, 2.7), (-13, 13.5, 2.9)), ((-13, 13.5, 3.8), (-42, 48, 6.5))
_OPEN = [((-2 + at * 0.6, -0.8 + at * 1.7, 1.1), (3.4 + at * 0.5, -2.4 + at * 1.9, 0.95)) for at in (3, 2, 1, 0)]
_CURLED = [((-1.6 - at * 0.3, -1.6 + at * 1.85, 1.05), (1.9 - at * 0.35, -1.4 + at * 1.9, 1)) for at in (3, 2, 1, 0)]
_THUMB = ((-5.4, 4.4, 2.1), (-2.4, 1.2, 1.3), (0, -0.4, 1.1))
_THUMB_OF_A_FIST = ((-5.6, 3, 2), (-3.6, -1.6, 1.25), (0.4, -3, 1))


def holder_of(frame: Frame) -> Getup | None:
    """The look of whoever holds the prop of an insert, if anyone does."""
    if frame.insert and frame.insert.drift == "rising":
        return None
    holders = (
        figure for figure in frame.figures if figure.build in PEOPLE and figure.holds and figure.holds == frame.insert
    )
    holder = next(holders, _SOMEONE if frame.surface == "hand" else None)
    return dressed(holder) if holder else None


def draw_hand(pen: Pen, grip: Pixel, scale: float, look: Getup, fist: bool, behind: bool) -> None:
    """The parts of a hand that are `behind` its prop, or those before it. It comes in from the lower left."""
    width, height = pen.image.size
    view = View(Camera(at=Point(x=0, y=0), height=0, heading=90, pitch=0, field_of_view=90), width, height)

    def form(tone: float, *pieces: _Piece, rooted: bool = False) -> Form:
        x, y, unit = grip[0] - width / 2, grip[1] - height / 2, scale / 100
        spots = ([((x + a * unit, view.focal, -y - b * unit), r * unit) for a, b, r in piece] for piece in pieces)
        return Form(view, *(Mass(balls, tone, rooted) for balls in spots))

    if behind:
        forms = [] if fist else [form(look.skin - 10, finger) for finger in _OPEN]
        forms += form(look.skin, _PALM, _WRIST), form(look.top, _SLEEVE)
    else:
        thumb = _THUMB_OF_A_FIST if fist else _THUMB
        forms = [form(look.skin, finger) for finger in _CURLED] if fist else []
        forms.append(form(look.skin, thumb[:2], thumb[1:], rooted=True))
    for part in forms:
        part.paint(pen, LINE * 0.9)
