"""What the words of an insert are on: a page, a card, a sign or a screen."""

from random import Random

from scenelab_assets.drawing.canvas.outlines import oval, rectangle, rounded, smoothed
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.figures.looks import Getup
from scenelab_assets.drawing.inserts.hands import LINE, draw_hand
from scenelab_assets.film.boxes import Box, around, middle_of
from scenelab_assets.film.frame import Thing
from scenelab_assets.film.shots import ScreenText

_MONITORS = ("screen", "laptop", "clock")
_PLATES = {"badge": 0.16, "number_plate": 0.24}
"""Half the width of each, as a share of the frame's."""


def draw_carrier(pen: Pen, words: ScreenText, thing: Thing | None, holder: Getup | None, outdoors: bool) -> Box:
    """The thing that the words are on, as large as the frame allows. Returns the room that it has for them."""
    width, height = pen.image.size
    unit, long = min(width, height) / 100, len(words.text) > 160
    if words.kind == "sign" and thing and thing.drawn in _PLATES and not holder:
        return _plate(pen, width * _PLATES[thing.drawn], unit)
    phone = words.kind == "screen" and not (thing and thing.shape in _MONITORS)
    half = min(width * 0.42, height * (0.8 if long else 0.36 if phone else 0.62))
    share = 0.43 if long or phone else 0.33 if words.kind == "sign" else 0.39
    tall = min(height * share, half * (1.9 if phone else 1.35))
    left, _, right, bottom = box = around((width / 2, height / 2), half, tall)
    grip = (left + unit, bottom - unit * 18)
    if holder:
        draw_hand(pen, grip, unit * 420, holder, fist=False, behind=True)
    if thing and thing.drawn == "wad":
        _crumpled(pen, box)
    elif words.kind == "paper" and thing and thing.shape == "card":
        pen.shape(rounded(box, unit * 3), 252, LINE)
        pen.line([(left + unit * 8, bottom - unit * 8), (right - unit * 8, bottom - unit * 8)], LINE, 150)
    elif words.kind == "paper":
        _page(pen, box, unit)
    elif words.kind == "sign":
        for x in (left + half * 0.35, right - half * 0.35) if outdoors and not holder else ():
            pen.shape(rectangle(x - unit * 2, bottom, x + unit * 2, height + 20), 130, LINE)
        pen.shape(rounded(box, unit * 2), 248, LINE)
        pen.shape(rounded(around((width / 2, height / 2), half - unit * 2.5, tall - unit * 2.5), unit), 248, 4, 90)
    else:
        _screen(pen, box, unit, phone)
        if thing and thing.form == "ringing_phone":
            _buzz(pen, box, unit)
    if holder:
        draw_hand(pen, grip, unit * 420, holder, fist=False, behind=False)
    return around((width / 2, height / 2), half - unit * 8, tall - unit * 9)


def _page(pen: Pen, box: Box, unit: float) -> None:
    (left, top, right, bottom), fold = box, unit * 7
    pen.fill(rectangle(left + 22, top + 22, right + 22, bottom + 22), 140)
    pen.shape([(left, top), (right - fold, top), (right, top + fold), (right, bottom), (left, bottom)], 252, LINE)
    pen.shape([(right - fold, top), (right, top + fold), (right - fold, top + fold)], 215, LINE * 0.6)


def _screen(pen: Pen, box: Box, unit: float, phone: bool) -> None:
    (width, height), (left, top, right, bottom), bezel = pen.image.size, box, unit * 2.4
    if not phone:
        pen.shape(rectangle(width / 2 - unit * 9, bottom, width / 2 + unit * 9, height + 20), 96, LINE)
    low = bottom + (unit * 30 if phone and width > height else 0)
    pen.shape(rounded((left, top, right, low), unit * (8 if phone else 2)), 46, LINE)
    lit = Pen(pen.image)
    lit.fill(rounded((left + bezel, top + bezel, right - bezel, low - bezel), unit * (6 if phone else 1)), 244)
    if phone:
        lit.fill(rounded(around((width / 2, top + unit * 5.5), unit * 8, unit * 1.4), unit * 1.4), 46)


def _plate(pen: Pen, half: float, unit: float) -> Box:
    middle = (pen.image.width / 2, pen.image.height / 2)
    pen.shape(rounded(around(middle, half, half * 0.38), unit * 2), 248, LINE)
    return around(middle, half * 0.88, half * 0.3)


def _crumpled(pen: Pen, box: Box) -> None:
    (left, top, right, bottom), chance = box, Random(0)
    x, y = middle_of(box)
    rim = oval(0, 0, (right - left) * 0.52, (bottom - top) * 0.54, 17)
    edge = [(x + across * (share := chance.uniform(0.78, 1.06)), y + down * share) for across, down in rim]
    pen.shape(edge, 248, LINE)
    for (a, b), (c, d) in zip(edge[::2], edge[1::2], strict=False):
        pen.shape([(a, b), (c, d), (x + (a - x) * 0.45, y + (d - y) * 0.5)], chance.choice((206, 228)), 4, 130)


def _buzz(pen: Pen, box: Box, unit: float) -> None:
    y = box[1] + unit * 24
    for edge, way in ((box[0], -1), (box[2], 1)):
        for out in (5, 10, 15):
            x, tall = edge + way * out * unit, (out + 5) * unit
            pen.stroke(smoothed([(x, y - tall), (x + way * tall / 3, y), (x, y + tall)]), LINE * 2)
