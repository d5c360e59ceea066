"""A prop that fills the frame, in a hand or on a surface."""

from random import Random

from scenelab_assets.drawing.canvas.forms import Form, Part
from scenelab_assets.drawing.canvas.glyphs import glyph_of
from scenelab_assets.drawing.canvas.outlines import oval, rectangle, rounded
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import Pixel, View
from scenelab_assets.drawing.figures.costumes import dressed
from scenelab_assets.drawing.figures.looks import Look
from scenelab_assets.drawing.inserts.backings import BACKINGS
from scenelab_assets.film.boxes import Box, around
from scenelab_assets.film.frame import Camera, Figure, Frame, Thing
from scenelab_assets.film.people.physiques import PEOPLE
from scenelab_assets.film.spaces import Point

LINE = 7
_TABLE = 212
_LIT = {"screen_picture": (0.39, 0.45, 0.33), "phone_picture": (0.49, 0.43, 0.24)}
"""How far down each the middle of its picture is, and half the picture's width and height, as shares of its own."""
_SOMEONE = Figure(name="", tone=1, build="adult", at=Point(x=0, y=0), facing=0)


def holder_of(frame: Frame) -> Look | None:
    if frame.insert and frame.insert.drift == "rising":
        return None
    holders = (
        figure for figure in frame.figures if figure.build in PEOPLE and figure.holds and figure.holds == frame.insert
    )
    holder = next(holders, _SOMEONE if frame.surface == "hand" else None)
    return dressed(holder) if holder else None


def _table(pen: Pen, upright: bool) -> None:
    width, height = pen.image.size
    pen.fill(rectangle(0, 0, width, height), 234)
    edge = height * 0.56 if upright else -20
    pen.shape(rectangle(-20, edge, width + 20, height + 20), _TABLE, 4, 110)
    for plank in (0.62, 0.71, 0.84) if upright else (0.16, 0.46, 0.76, 1.06):
        pen.line([(0, height * plank), (width, height * plank - (0 if upright else width * 0.08))], 4, _TABLE - 36)


def draw_surface(pen: Pen, frame: Frame, upright: bool) -> None:
    """From the side for what stands on it, and from above for what lies flat."""
    if frame.surface in BACKINGS:
        BACKINGS[frame.surface](pen)
        return
    if frame.surface == "table":
        _table(pen, upright)
        return
    (width, height), chance = pen.image.size, Random(0)
    edge = height * 0.42 if upright and frame.surface == "floor" else -20
    pen.fill(rectangle(0, 0, width, height), 236)
    pen.shape(rectangle(-20, edge, width + 20, height + 20), 226 if frame.surface == "wall" else 190, 4, 110)
    if frame.surface == "floor" and not frame.plan.interior:
        for _ in range(46):
            x, y, size = chance.uniform(0, width), chance.uniform(edge + 30, height), chance.uniform(8, 26)
            pen.shape(oval(x, y, size, size * 0.55), chance.choice((160, 214)), 3, 120)
            pen.line([(x + 60, y - size * 2), (x + 72, y), (x + 88, y - size * 2.4)], 4, 120)
        return
    # Floorboards and bricks both lie in courses, with their joints staggered.
    course = height / (7 if frame.surface == "wall" else 5)
    length = course * (2.4 if frame.surface == "wall" else 6)
    for row in range(8):
        y = edge + row * course
        pen.line([(0, y), (width, y)], 4, 150)
        for x in range(round(row % 2 * length / 2), width, round(length)):
            pen.line([(x, y), (x, y + course)], 4, 150)


def draw_prop(pen: Pen, shape: str, holder: Look | None, shadow: float | None, place: int = 0, among: int = 1) -> Box:
    """It has that place in a row of so many, and no shadow if it rests on nothing."""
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
            pen.fill(
                oval(middle[0] + 60, origin[1] + (bottom - 2) * scale, (right - left) * scale * 0.52, 50, 48), shadow
            )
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
    """In the lit part of a screen that fills that box."""
    (left, top, right, bottom), (down, wide, tall) = box, _LIT[screen.form]
    x, y = (left + right) / 2, top + (bottom - top) * down
    half, high = (right - left) * wide, (bottom - top) * tall
    pen.fill(rounded(around((x, y), half, high), 0), 232)
    glyph = glyph_of(shown.drawn)
    left, top, right, bottom = glyph.box
    scale = 1.9 * min(half / (right - left), high / (bottom - top))
    glyph.draw(pen, (x - (left + right) / 2 * scale, y - (top + bottom) / 2 * scale), scale, LINE * 0.6)


def draw_hand(pen: Pen, grip: Pixel, scale: float, look: Look, fist: bool, behind: bool) -> None:
    """Coming in from the lower left. Its parts are (right, down, radius) in centimetres from the grip."""
    width, height = pen.image.size
    view = View(Camera(at=Point(x=0, y=0), height=0, heading=90, pitch=0, field_of_view=90), width, height)

    def form(tone: float, *pieces: tuple[tuple[float, float, float], ...], rooted: bool = False) -> Form:
        x, y, unit = grip[0] - width / 2, grip[1] - height / 2, scale / 100
        spots = ([((x + a * unit, view.focal, -y - b * unit), r * unit) for a, b, r in piece] for piece in pieces)
        return Form(view, *(Part(balls, tone, rooted) for balls in spots))

    if behind:
        palm = form(
            look.skin,
            ((-8.5, 8, 2.7), (-4.5, 3.5, 3.5), (-1, 3, 2.8), (-3.5, 0, 2.2)),
            ((-8.5, 8, 2.7), (-13, 13.5, 2.9)),
        )
        fingers = [
            form(look.skin - 10, ((-2 + at * 0.6, -0.8 + at * 1.7, 1.1), (3.4 + at * 0.5, -2.4 + at * 1.9, 0.95)))
            for at in range(4)
        ]
        forms = [*([] if fist else fingers[::-1]), palm, form(look.top, ((-13, 13.5, 3.8), (-42, 48, 6.5)))]
    else:
        fingers = [
            form(look.skin, ((-1.6 - at * 0.3, -1.6 + at * 1.85, 1.05), (1.9 - at * 0.35, -1.4 + at * 1.9, 1)))
            for at in range(4)
        ]
        ball, knuckle, tip = (
            ((-5.6, 3, 2), (-3.6, -1.6, 1.25), (0.4, -3, 1))
            if fist
            else ((-5.4, 4.4, 2.1), (-2.4, 1.2, 1.3), (0, -0.4, 1.1))
        )
        forms = [*(fingers[::-1] if fist else []), form(look.skin, (ball, knuckle), (knuckle, tip), rooted=True)]
    for part in forms:
        part.paint(pen, LINE * 0.9)
