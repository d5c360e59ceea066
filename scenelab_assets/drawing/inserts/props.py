"""A prop that fills the frame, in a hand or on a surface."""

from scenelab_assets.drawing.canvas.glyphs import glyph_of
from scenelab_assets.drawing.canvas.outlines import oval, rounded
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.figures.looks import Getup
from scenelab_assets.drawing.inserts.hands import LINE, draw_hand
from scenelab_assets.film.boxes import Box, around
from scenelab_assets.film.frame import Thing

_LIT = {"screen_picture": (0.39, 0.45, 0.33), "phone_picture": (0.49, 0.43, 0.24)}
"""For each screen: how far down the middle of its picture is, and half its width and height, as shares of the whole."""


def draw_prop(pen: Pen, shape: str, holder: Getup | None, shadow: float | None, place: int = 0, among: int = 1) -> Box:
    """A prop at that `place` in a row of so many. `shadow` is a tone, or None if it rests on nothing."""
    glyph, (width, height) = glyph_of(shape), pen.image.size
    left, top, right, bottom = glyph.box
    scale = min(width * min(0.68, 0.76 / among) / (right - left), height * 0.66 / (bottom - top))
    if holder:
        # A hand keeps its true size beside the prop, within what a frame can show of both.
        hand = min(max(scale * 100 / glyph.metres, min(width, height) * 2), min(width, height) * 4.6)
        scale = min(scale, hand * max(glyph.metres, 0.08) / 100 * 1.25)
    middle = (width * (0.5 + (place - (among - 1) / 2) * 0.9 / among), height * (0.44 if holder else 0.52))
    origin = (middle[0] - (left + right) / 2 * scale, middle[1] - (top + bottom) / 2 * scale)
    if holder:
        grip = (origin[0] + glyph.grip[0] * scale, origin[1] + min(glyph.grip[1], bottom) * scale)
        draw_hand(pen, grip, hand, holder, fist=glyph.fist, behind=True)
        glyph.draw(pen, origin, scale, LINE)
        draw_hand(pen, grip, hand, holder, fist=glyph.fist, behind=False)
    else:
        tilt = 0 if glyph.upright else -7
        if shadow is not None and glyph.upright:
            foot = origin[1] + (bottom - 2) * scale
            pen.fill(oval(middle[0] + 60, foot, (right - left) * scale * 0.52, 50, 48), shadow)
        elif shadow is not None:
            glyph.draw(pen, (origin[0] + 30, origin[1] + 22), scale, LINE, tilt=tilt, shadow=shadow)
        glyph.draw(pen, origin, scale, LINE, tilt=tilt)
    return around(middle, (right - left) * scale / 2, (bottom - top) * scale / 2)


def draw_wake(pen: Pen, box: Box) -> None:
    """The lines that trail behind a thing that moves."""
    left, top, _, bottom = box
    for share, length in ((0.3, 170), (0.55, 250), (0.8, 140)):
        y = top + (bottom - top) * share
        pen.stroke([(left - 50 - length * part, y) for part in (0, 0.3, 0.7, 1)], LINE * 2.4)


def draw_drift(pen: Pen, box: Box, rising: bool) -> None:
    """An arrow beside a thing that goes up or comes down."""
    left, top, _, bottom = box
    x, way = max(left - 110, 90), -1 if rising else 1
    tail, tip = ((top + bottom) / 2 + way * (bottom - top) * share for share in (-0.3, 0.3))
    outline = ((-14, tail), (14, tail), (14, tip - way * 90), (52, tip - way * 90), (0, tip), (-52, tip - way * 90))
    pen.shape([*((x + across, y) for across, y in outline), (x - 14, tip - way * 90)], 30, 5, 250)


def draw_on_screen(pen: Pen, screen: Thing, box: Box, shown: Thing) -> None:
    """A thing that is shown in the lit part of a screen, which fills that box."""
    (left, top, right, bottom), (down, wide, tall) = box, _LIT[screen.form]
    x, y = (left + right) / 2, top + (bottom - top) * down
    half, high = (right - left) * wide, (bottom - top) * tall
    pen.fill(rounded(around((x, y), half, high), 0), 232)
    glyph = glyph_of(shown.drawn)
    left, top, right, bottom = glyph.box
    scale = 1.9 * min(half / (right - left), high / (bottom - top))
    glyph.draw(pen, (x - (left + right) / 2 * scale, y - (top + bottom) / 2 * scale), scale, LINE * 0.6)
