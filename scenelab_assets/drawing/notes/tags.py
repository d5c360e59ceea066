"""Name tags, placed clear of every face, of each other and of the frame's edge."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from PIL import Image

from scenelab_assets.drawing.canvas.lettering import one_line
from scenelab_assets.drawing.canvas.outlines import rectangle, rounded
from scenelab_assets.drawing.canvas.pen import INK, PAPER, Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.costumes import costume_of
from scenelab_assets.drawing.fonts import font
from scenelab_assets.film.boxes import Box, around, covered, middle_of
from scenelab_assets.film.frame import Frame
from scenelab_assets.film.people.bodies import action_of, head_of
from scenelab_assets.film.people.physiques import head_size

_TYPE = 29
_WIDEST, _HEIGHT = 360, 42
_MARGIN = 10


@dataclass(frozen=True, slots=True)
class Tag:
    text: str
    head: Box
    """What it names."""
    dark: bool = False
    """Reversed out, as it is for whoever speaks."""
    telling: tuple[Box, ...] = ()
    """Busy hands, a tool or a hat, which no tag covers if it has anywhere else to go."""


def name_tags(frame: Frame, view: View) -> list[Tag]:
    tags = []
    for figure in frame.figures:
        head, size = head_of(figure, frame.plan), head_size(figure)
        if view.shows(head, size * 0.3) and figure.name.strip():
            half = size * view.scale(head) / 2
            hat = [(head[0], head[1], head[2] + size * 0.6)] if costume_of(figure.name) else []
            busy = [*action_of(figure, frame.plan), *hat, *([figure.partner.chest] if figure.partner else [])]
            busy += [(head[0], head[1], head[2] - size * below) for below in (1.3, 1.9) if figure.holds]
            telling = tuple(around(spot, half * 0.7, half * 0.7) for spot in view.pixels(busy))
            tags.append(Tag(figure.name, around(view.pixel(head), half * 0.95, half * 1.14), figure.speaking, telling))
    return tags


@lru_cache(maxsize=64)
def label(text: str, dark: bool) -> tuple[Image.Image, Image.Image]:
    """A plate with the text on it, and its mask."""
    line = one_line(text, _TYPE, _WIDEST)
    width = round(font(_TYPE).getlength(line)) + 26
    plate, mask = (Image.new("L", (width * 3, _HEIGHT * 3), 0) for _ in range(2))
    Pen(mask).fill(rounded((0, 0, width * 3 - 1, _HEIGHT * 3 - 1), 24), PAPER)
    Pen(plate).fill(rectangle(-9, -9, width * 3 + 9, _HEIGHT * 3 + 9), PAPER if dark else INK)
    Pen(plate).fill(rounded((5, 5, width * 3 - 6, _HEIGHT * 3 - 6), 19), INK if dark else PAPER)
    plate = plate.reduce(3)
    Pen(plate).draw.text((width / 2, _HEIGHT / 2 - 1), line, PAPER if dark else INK, font(_TYPE), "mm")
    return plate, mask.reduce(3)


def stamp(image: Image.Image, text: str, corner: tuple[float, float], *, dark: bool) -> Box:
    """Put a label on the picture by its top left corner."""
    (plate, mask), (x, y) = label(text, dark), corner
    image.paste(plate, (round(x), round(y)), mask)
    return x, y, x + plate.width, y + plate.height


def place_tags(size: tuple[int, int], tags: Sequence[Tag], keep_clear: Sequence[Box]) -> list[Box | None]:
    """Where each tag goes. A tag with no free place near its head is left out."""
    taken = [*keep_clear, *(tag.head for tag in tags)]
    telling = [box for tag in tags for box in tag.telling]
    places: list[Box | None] = []
    for tag in tags:
        free = list(islice((box for box in _places(size, tag, len(tags) == 1) if not covered(box, taken)), 6))
        clear = (box for box in free if not covered(box, telling))
        places.append(place := next(clear, free[0] if free else None))
        if place:
            taken.append((place[0] - 5, place[1] - 5, place[2] + 5, place[3] + 5))
    return places


def _places(size: tuple[int, int], tag: Tag, alone: bool) -> Iterator[Box]:
    """Where a tag could go, the best first."""
    half, tall = label(tag.text, tag.dark)[0].width / 2, _HEIGHT / 2
    left, top, right, bottom = tag.head
    x, step = (left + right) / 2, _HEIGHT + 8
    above, below = top - tall - 12, bottom + tall + 8 + (bottom - top) * 0.3
    beside = [(right + half + 10, top + tall), (left - half - 10, top + tall)][:: -1 if x < size[0] / 2 else 1]
    rows = [
        (x + shift * half, row)
        for row in (above - step, below + step, above - 2 * step, below + 2 * step, above - 3 * step)
        for shift in (0, -1, 1)
    ]
    corners = [
        (across, down) for down in (size[1], 0) for across in ((0, size[0]) if x < size[0] / 2 else (size[0], 0))
    ]
    # Between two heads, a tag could be taken for either's.
    nearby = [*beside, (x, below)] if alone else [(x, below), *beside]
    for across, down in [(x, above), *nearby, *rows, *(corners if bottom - top > size[1] / 3 else [])]:
        across = min(max(across, _MARGIN + half), size[0] - _MARGIN - half)
        yield around((across, min(max(down, _MARGIN + tall), size[1] - _MARGIN - tall)), half, tall)


def draw_tags(image: Image.Image, tags: Sequence[Tag], places: Sequence[Box | None]) -> None:
    placed = [(tag, box) for tag, box in zip(tags, places, strict=True) if box]
    for tag, box in placed:
        left, top, right, bottom = tag.head
        x, y = middle_of(box)
        # The leader stops at the oval that the head's box holds.
        across, down = x - (left + right) / 2, y - (top + bottom) / 2
        share = 1 / max(1, math.hypot(across * 2 / (right - left), down * 2 / (bottom - top)))
        if y < bottom:
            leader = [(x, y), (x - across * (1 - share), y - down * (1 - share))]
            Pen(image).line(leader, 2, INK if image.crop(box).resize((1, 1)).tobytes()[0] > 120 else PAPER)
    for tag, box in placed:
        stamp(image, tag.text, box[:2], dark=tag.dark)
