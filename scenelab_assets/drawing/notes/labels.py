"""The names of props whose drawings only stand in for them, lettered small beside each."""

from collections.abc import Iterator, Sequence

from PIL import Image

from scenelab_assets.drawing.canvas.glyphs import glyph_of
from scenelab_assets.drawing.canvas.lettering import one_line
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.body import side_shown
from scenelab_assets.drawing.figures.handling import shape_in_hand
from scenelab_assets.drawing.fonts import font
from scenelab_assets.drawing.notes.tags import Tag
from scenelab_assets.film.boxes import Box, around, covered, middle_of
from scenelab_assets.film.frame import Figure, Frame, Thing
from scenelab_assets.film.people.physiques import PEOPLE
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.vectors import Vector, between

_TYPE = 24
_WIDEST = 260


def stand_ins_of(frame: Frame, view: View) -> list[Tag]:
    """A tag for each prop in view whose drawing only stands in for it."""
    held = ((each.holds, at) for each in frame.figures for at in _hand_of(each, frame, view))
    placed = ((each.thing, (each.at.x, each.at.y, each.height + 0.08)) for each in frame.things)
    return [
        Tag(thing.name, _box_of(thing, at, view))
        for thing, at in (*held, *placed)
        if thing and thing.labelled and view.depth(at) > 0.3 and view.shows(at)
    ]


def _hand_of(figure: Figure, frame: Frame, view: View) -> Iterator[Vector]:
    """Where a stand-in is held, unless the gesture has put it away."""
    if figure.holds and figure.holds.labelled and figure.build in PEOPLE:
        bones = skeleton(figure, frame.plan, side_shown(view, figure))
        holding = [side for side in (-1, 1) if shape_in_hand(figure, bones, side) == figure.holds.shape]
        yield from (between(wrist, tips, 0.6) for *_, wrist, tips in map(bones.arm, holding[:1]))


def _box_of(thing: Thing, at: Vector, view: View) -> Box:
    half = min(max(glyph_of(thing.drawn).metres, 0.12), 0.3) * view.scale(at) / 2
    return around(view.pixel(at), half, half)


def draw_labels(image: Image.Image, labels: Sequence[Tag], keep_clear: Sequence[Box]) -> None:
    """Labels are square and grey, so that none is taken for a person's tag."""
    pen, taken = Pen(image), [*keep_clear, *(each.head for each in labels)]
    for each in labels:
        text = one_line(each.text, _TYPE, _WIDEST)
        places = _places(image.size, each.head, font(_TYPE).getlength(text) / 2 + 8)
        box = min(places, key=lambda box: covered(box, taken))
        (x, y), (to_x, to_y) = middle_of(box), middle_of(each.head)
        for width, tone in ((4, PAPER), (2, INK)):
            pen.line([(x, y), (x + (to_x - x) * 0.85, y + (to_y - y) * 0.85)], width, tone)
        pen.draw.rectangle(box, 226, INK)
        pen.draw.text((x, y - 1), text, INK, font(_TYPE), "mm")
        taken.append(box)


def _places(size: tuple[int, int], thing: Box, half: float) -> Iterator[Box]:
    (x, y), tall = middle_of(thing), _TYPE * 0.68
    across, down = thing[2] - x + half + 22, thing[3] - y + tall + 16
    for right, below in ((1, 0.6), (-1, 0.6), (0, 1), (1, -0.6), (-1, -0.6), (0, -1)):
        middle = x + right * across, y + below * down
        inside = [
            min(max(at, room + 8), most - room - 8) for at, room, most in zip(middle, (half, tall), size, strict=True)
        ]
        yield around((inside[0], inside[1]), half, tall)
