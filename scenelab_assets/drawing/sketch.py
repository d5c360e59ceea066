"""The blocking sketch: one staged frame as a grey-scale panel."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from scenelab_assets.drawing.canvas.outlines import scaled
from scenelab_assets.drawing.canvas.pen import OVERSIZE, Pen, jpeg
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.effects import draw_weather, treated
from scenelab_assets.drawing.inserts.insert import draw_insert, words_to_read
from scenelab_assets.drawing.notes import writing
from scenelab_assets.drawing.notes.camera_moves import draw_camera_move, name_camera_move
from scenelab_assets.drawing.notes.labels import draw_labels, stand_ins_of
from scenelab_assets.drawing.notes.tags import Tag, draw_tags, name_tags, place_tags, stamp
from scenelab_assets.drawing.notes.travel import draw_travels
from scenelab_assets.drawing.scene import draw_scene
from scenelab_assets.film.boxes import Box
from scenelab_assets.film.frame import Frame
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.shots import Aspect, ratio

_PIXELS = 1280 * 720


class _Drawn(NamedTuple):
    """The oversize picture, and what has yet to be written on it."""

    canvas: Image.Image
    tags: Sequence[Tag]
    stand_ins: Sequence[Tag] = ()
    arrows: Sequence[Box] = ()
    """Those that are on the canvas already, in its own pixels. All other boxes are in the panel's."""
    room: Box | None = None
    """For the words of a page, a sign or a screen."""


def size_of(aspect: Aspect) -> tuple[int, int]:
    """No side is over 1280 pixels, and no frame has more of them than 720p."""
    width = min(1280, math.sqrt(_PIXELS * ratio(aspect)))
    return round(width / 2) * 2, round(width / ratio(aspect) / 2) * 2


def sketch(frame: Frame, move_name: str = "") -> bytes:
    """A JPEG. The same frame always gives the same bytes."""
    return jpeg(panel(frame, move_name))


def panel(frame: Frame, move_name: str = "") -> Image.Image:
    """`move_name` is written in place of the English for the camera's move."""
    size, words, to_read = size_of(frame.aspect), frame.screen_text, words_to_read(frame)
    if not (frame.figures or frame.things or frame.insert or to_read) and _is_a_card(frame):
        return writing.title_card(size, words)
    view = View(frame.camera, size[0] * OVERSIZE, size[1] * OVERSIZE)
    drawn = _insert(frame, view) if frame.insert or (to_read and frame.size == "insert") else _scene(frame, view)
    heads = [tag.head for tag in drawn.tags]
    moves = draw_camera_move(Pen(drawn.canvas), frame.movement, [*drawn.arrows, *scaled(heads, OVERSIZE)])
    image = treated(drawn.canvas.reduce(OVERSIZE), frame.treatment)

    moves = scaled(moves, 1 / OVERSIZE)
    taken = [*scaled(drawn.arrows, 1 / OVERSIZE), *moves]
    if words and drawn.room:
        writing.write_within(image, words, drawn.room)
    elif words:
        taken.append(writing.write_over(image, words, heads, taken))
    if frame.movement != "static":
        name = move_name or frame.movement.replace("_", " ").upper()
        taken.append(name_camera_move(image, name, moves, [*taken, *heads]))
    if frame.seen_by:
        taken.append(stamp(image, f"POV: {frame.seen_by}", (50, 50), dark=True))
    placed = place_tags(image.size, drawn.tags, taken)
    draw_labels(image, drawn.stand_ins, [*taken, *filter(None, placed), *heads])
    draw_tags(image, drawn.tags, placed)
    return image


def _is_a_card(frame: Frame) -> bool:
    return set_kind(frame.plan.kind, frame.plan.interior).card


def _scene(frame: Frame, view: View) -> _Drawn:
    pen, final = Pen(draw_scene(frame, view)), View(frame.camera, *size_of(frame.aspect))
    draw_weather(pen, frame)
    return _Drawn(pen.image, name_tags(frame, final), stand_ins_of(frame, final), draw_travels(pen, frame, view))


def _insert(frame: Frame, view: View) -> _Drawn:
    canvas, boxes = draw_insert(frame, view)
    boxes, words = scaled(boxes, 1 / OVERSIZE), words_to_read(frame)
    named = not words or words.kind == "paper"
    return _Drawn(canvas, _insert_tags(frame, boxes) if named else [], room=boxes[0] if words else None)


def _insert_tags(frame: Frame, boxes: list[Box]) -> list[Tag]:
    """The prop is always named, and those beside it if their drawings need it."""
    things = zip((frame.insert, *frame.beside_it), boxes, strict=False)
    return [
        Tag(thing.name, box)
        for at, (thing, box) in enumerate(things)
        if thing and thing.name and (not at or (thing.labelled and thing != frame.insert))
    ]
