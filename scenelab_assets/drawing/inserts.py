"""A prop that fills the frame, and words that the picture shows: a SUPER, a sign, a screen or a page."""

from random import Random

from PIL import Image

from scenelab_assets.drawing.costumes import dressed
from scenelab_assets.drawing.flesh import Form, Part
from scenelab_assets.drawing.glyphs import glyph_of
from scenelab_assets.drawing.lettering import fitted
from scenelab_assets.drawing.looks import Look
from scenelab_assets.drawing.pen import INK, OVERSIZE, PAPER, Pen, oval, rounded
from scenelab_assets.drawing.view import Box, Pixel, View, around, overlap
from scenelab_assets.film.frame import Camera, Frame
from scenelab_assets.film.people.bodies import PEOPLE
from scenelab_assets.film.shots import ScreenText
from scenelab_assets.film.spaces import Point

_LINE = 7
_TABLE = 212


def holder_of(frame: Frame) -> Look | None:
    holders = (
        figure for figure in frame.figures if figure.build in PEOPLE and figure.holds and figure.holds == frame.insert
    )
    return next((dressed(figure) for figure in holders), None)


def _table(pen: Pen, upright: bool) -> None:
    width, height = pen.image.size
    pen.fill(rounded((0, 0, width, height), 0), 234)
    edge = height * 0.56 if upright else -20
    pen.shape(rounded((-20, edge, width + 20, height + 20), 0), _TABLE, 4, 110)
    for plank in (0.62, 0.71, 0.84) if upright else (0.16, 0.46, 0.76, 1.06):
        pen.line([(0, height * plank), (width, height * plank - (0 if upright else width * 0.08))], 4, _TABLE - 36)


def draw_surface(pen: Pen, frame: Frame, upright: bool) -> None:
    """From the side for what stands on it, and from above for what lies flat."""
    if frame.surface == "table":
        _table(pen, upright)
        return
    (width, height), chance = pen.image.size, Random(0)
    edge = height * 0.42 if upright and frame.surface == "floor" else -20
    pen.fill(rounded((0, 0, width, height), 0), 236)
    pen.shape(rounded((-20, edge, width + 20, height + 20), 0), 226 if frame.surface == "wall" else 190, 4, 110)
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


def draw_prop(pen: Pen, shape: str, holder: Look | None, shadow: float, place: int = 0, among: int = 1) -> Box:
    """It has that place in a row of so many."""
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
        _hand(pen, grip, hand, holder, fist=glyph.fist, behind=True)
        glyph.draw(pen, origin, scale, _LINE)
        _hand(pen, grip, hand, holder, fist=glyph.fist, behind=False)
    else:
        tilt = 0 if glyph.upright else -7
        if glyph.upright:
            pen.fill(
                oval(middle[0] + 60, origin[1] + (bottom - 2) * scale, (right - left) * scale * 0.52, 50, 48), shadow
            )
        else:
            glyph.draw(pen, (origin[0] + 30, origin[1] + 22), scale, _LINE, tilt=tilt, shadow=shadow)
        glyph.draw(pen, origin, scale, _LINE, tilt=tilt)
    return around(middle, (right - left) * scale / 2, (bottom - top) * scale / 2)


def _hand(pen: Pen, grip: Pixel, scale: float, look: Look, fist: bool, behind: bool) -> None:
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
        part.paint(pen, _LINE * 0.9)


def draw_carrier(pen: Pen, words: ScreenText, shape: str | None, holder: Look | None, outdoors: bool) -> Box:
    """The thing that the words are on, as large as the frame allows. Returns the room that it has for them."""
    width, height = pen.image.size
    unit, long = min(width, height) / 100, len(words.text) > 160
    phone = words.kind == "screen" and shape in ("phone", "telephone", None)
    half = min(width * 0.42, height * (0.8 if long else 0.36 if phone else 0.62))
    tall = min(
        height * (0.43 if long or phone else 0.33 if words.kind == "sign" else 0.39), half * (1.9 if phone else 1.35)
    )
    left, top, right, bottom = box = around((width / 2, height / 2), half, tall)
    grip = (left + unit, bottom - unit * 18)
    if holder:
        _hand(pen, grip, unit * 420, holder, fist=False, behind=True)
    if words.kind == "paper":
        pen.fill(rounded((left + 22, top + 22, right + 22, bottom + 22), 0), 140)
        fold = unit * 7
        pen.shape([(left, top), (right - fold, top), (right, top + fold), (right, bottom), (left, bottom)], 252, _LINE)
        pen.shape([(right - fold, top), (right, top + fold), (right - fold, top + fold)], 215, _LINE * 0.6)
    elif words.kind == "sign":
        for x in (left + half * 0.35, right - half * 0.35) if outdoors else ():
            pen.shape(rounded((x - unit * 2, bottom, x + unit * 2, height + 20), 0), 130, _LINE)
        pen.shape(rounded(box, unit * 2), 248, _LINE)
        pen.shape(rounded(around((width / 2, height / 2), half - unit * 2.5, tall - unit * 2.5), unit), 248, 4, 90)
    else:
        if not phone:
            pen.shape(rounded((width / 2 - unit * 9, bottom, width / 2 + unit * 9, height + 20), 0), 96, _LINE)
        low = bottom + (unit * 30 if phone and width > height else 0)
        pen.shape(rounded((left, top, right, low), unit * (8 if phone else 2)), 46, _LINE)
        lit = Pen(pen.image)
        lit.fill(
            rounded(
                (left + unit * 2.4, top + unit * 2.4, right - unit * 2.4, low - unit * 2.4), unit * (6 if phone else 1)
            ),
            244,
        )
        if phone:
            lit.fill(rounded(around((width / 2, top + unit * 5.5), unit * 8, unit * 1.4), unit * 1.4), 46)
    if holder:
        _hand(pen, grip, unit * 420, holder, fist=False, behind=False)
    return around((width / 2, height / 2), half - unit * 8, tall - unit * 9)


def write_on_carrier(image: Image.Image, words: ScreenText, room: Box) -> None:
    left, top, right, bottom = (edge / OVERSIZE for edge in room)
    block = fitted(words.text, right - left, bottom - top, min(image.size) / (7 if words.kind == "sign" else 11))
    block.write(Pen(image), (left, top, right, bottom), INK, centred=words.kind == "sign" or len(block.lines) < 4)


def title_card(size: tuple[int, int], words: ScreenText | None) -> Image.Image:
    """White on black. Its rule tells an empty card from a missing picture."""
    image, (width, height), margin = Image.new("L", size, INK), size, min(size) / 14
    Pen(image).draw.rectangle((margin, margin, width - margin, height - margin), outline=110, width=2)
    if words:
        block = fitted(words.text, width - 4 * margin, height - 4 * margin, min(size) / 9)
        block.write(Pen(image), (0, 0, width, height), PAPER)
    return image


def write_over(image: Image.Image, words: ScreenText, faces: list[Box], arrows: list[Box]) -> Box:
    """A SUPER is white on black, low in the frame. Other words are on a white plate, high up, unless a face is."""
    width, height = image.size
    block = fitted(words.text, width * 0.8, height * (0.7 if len(words.text) > 300 else 0.26), min(image.size) / 15)
    half, tall = block.width / 2 + 22, block.height / 2 + 10
    low, high = height - tall - 26, tall + 24
    places = (
        [(width / 2, low), (width / 2, low - 90), (width / 2, high)]
        if words.kind == "super"
        else [(width / 2, high), (half + 24, high), (width - half - 24, high), (width / 2, low)]
    )
    box = min(
        (around(place, half, tall) for place in places),
        key=lambda box: [sum(overlap(box, other) for other in others) for others in (faces, arrows)],
    )
    ground, ink = (INK, PAPER) if words.kind == "super" else (PAPER, INK)
    Pen(image).draw.rectangle(box, ground, ink, 0 if words.kind == "super" else 4)
    block.write(Pen(image), box, ink)
    return box
