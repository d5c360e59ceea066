"""The blocking sketch: one staged frame as a grey-scale panel."""

import math

from PIL import Image

from scenelab_assets.drawing.canvas.glyphs import glyph_of
from scenelab_assets.drawing.canvas.light import light_of
from scenelab_assets.drawing.canvas.pen import OVERSIZE, Pen, jpeg
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.effects import draw_weather, treated
from scenelab_assets.drawing.figures.costumes import costume_of
from scenelab_assets.drawing.inserts import props as inserts
from scenelab_assets.drawing.inserts import writing
from scenelab_assets.drawing.notes.arrows import draw_camera_move, draw_travel
from scenelab_assets.drawing.notes.courses import draw_course
from scenelab_assets.drawing.notes.labels import draw_labels, stand_ins_of
from scenelab_assets.drawing.notes.tags import Tag, draw_tags, label, place_tags
from scenelab_assets.drawing.scene import draw_scene
from scenelab_assets.film.boxes import Box, around, bounds, overlap
from scenelab_assets.film.camera.solving import frame_on, solve
from scenelab_assets.film.frame import Frame, Placed
from scenelab_assets.film.people.bodies import action_of, head_of
from scenelab_assets.film.people.physiques import ANIMALS, head_size
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.sets.traffic import corners_of
from scenelab_assets.film.shots import Aspect, ratio

_PIXELS = 1280 * 720


def size_of(aspect: Aspect) -> tuple[int, int]:
    """No side is over 1280 pixels, and no frame has more of them than 720p."""
    width = min(1280, math.sqrt(_PIXELS * ratio(aspect)))
    return round(width / 2) * 2, round(width / ratio(aspect) / 2) * 2


def sketch(frame: Frame) -> bytes:
    """A JPEG. The same frame always gives the same bytes."""
    return jpeg(panel(frame))


def panel(frame: Frame) -> Image.Image:
    width, height = size_of(frame.aspect)
    view = View(frame.camera, width * OVERSIZE, height * OVERSIZE)
    words = frame.screen_text
    bare = not (frame.figures or frame.things or frame.insert or (words and words.kind != "super"))
    if bare and set_kind(frame.plan.kind, frame.plan.interior).card:
        return writing.title_card((width, height), words)
    room: Box | None = None
    arrows: list[Box] = []
    stand_ins: list[Tag] = []
    if frame.insert or (words and words.kind != "super" and frame.size == "insert"):
        canvas, boxes = _insert(frame, view)
        room = boxes[0] if words and words.kind != "super" else None
        tags = _insert_tags(frame, boxes) if not room or (words and words.kind == "paper") else []
    else:
        canvas, tags = draw_scene(frame, view), name_tags(frame, View(frame.camera, width, height))
        stand_ins = stand_ins_of(frame, View(frame.camera, width, height))
        draw_weather(Pen(canvas), frame)
        arrows += _travels(Pen(canvas), frame, view)
    heads = [_scaled(tag.head, OVERSIZE) for tag in tags]
    moves = draw_camera_move(Pen(canvas), frame.movement, [*arrows, *heads])
    image = treated(canvas.reduce(OVERSIZE), frame.treatment)

    taken = [_scaled(box, 1 / OVERSIZE) for box in (*arrows, *moves)]
    if words and room:
        writing.write_on_carrier(image, words, room)
    elif words:
        taken.append(writing.write_over(image, words, [tag.head for tag in tags], taken))
    taken += _notes(image, frame, taken[len(arrows) : len(arrows) + len(moves)], [*taken, *(tag.head for tag in tags)])
    if frame.seen_by:
        plate, mask = label(f"POV: {frame.seen_by}", True)
        image.paste(plate, (50, 50), mask)
        taken.append((50, 50, 50 + plate.width, 50 + plate.height))
    if stand_ins:
        named = (box for box in place_tags(image.size, tags, taken) if box)
        draw_labels(image, stand_ins, [*taken, *named, *(tag.head for tag in tags)])
    draw_tags(image, tags, taken)
    return image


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


def _scaled(box: Box, factor: float) -> Box:
    return box[0] * factor, box[1] * factor, box[2] * factor, box[3] * factor


def _insert_tags(frame: Frame, boxes: list[Box]) -> list[Tag]:
    """The prop is always named, and those beside it if their drawings need it."""
    things = zip((frame.insert, *frame.beside_it), boxes, strict=False)
    named = ((thing, box) for at, (thing, box) in enumerate(things) if not at or thing != frame.insert)
    return [
        Tag(thing.name, _scaled(box, 1 / OVERSIZE))
        for thing, box in named
        if thing and thing.name and (thing.labelled or thing == frame.insert)
    ]


def _insert(frame: Frame, view: View) -> tuple[Image.Image, list[Box]]:
    """The picture, and the boxes that its props or its words fill."""
    words = frame.screen_text if frame.screen_text and frame.screen_text.kind != "super" else None
    if frame.insert and is_vehicle(frame.insert.shape) and not words:
        return _vehicle(
            frame, view, Placed(thing=frame.insert, at=frame.plan.centre_of_action, facing=frame.camera.heading + 235)
        )
    holder = inserts.holder_of(frame)
    drawn, afloat = frame.insert.drawn if frame.insert else "box", frame.surface == "nothing"
    if holder or afloat or (words and words.kind == "sign" and frame.surface not in ("chest", "bumper")):
        level = solve(
            (),
            size="medium",
            angle="eye_level",
            lens=35,
            aspect=frame.aspect,
            heading=frame.camera.heading,
            plan=frame.plan,
        )
        behind = frame.model_copy(update={"figures": (), "things": (), "size": "insert", "camera": level})
        canvas = draw_scene(behind, View(level, view.width, view.height))
    else:
        # Even at night a prop is lit, as a face is.
        canvas = Image.new("L", (view.width, view.height))
        upright = not words and glyph_of(drawn).upright
        inserts.draw_surface(Pen(canvas, light_of(frame).on_figures()), frame, upright)
    pen = Pen(canvas, light_of(frame).on_figures())
    if words:
        return canvas, [writing.draw_carrier(pen, words, frame.insert, holder, not frame.plan.interior)]
    pictured = drawn.endswith("_picture")
    row = [drawn, *(each.drawn for each in frame.beside_it if not (holder or pictured))]
    shadow = None if afloat else light_of(frame).figure_white * 0.66
    boxes = [inserts.draw_prop(pen, each, holder, shadow, place, len(row)) for place, each in enumerate(row)]
    if frame.insert and pictured and frame.beside_it:
        inserts.draw_on_screen(pen, frame.insert, boxes[0], frame.beside_it[0])
    if frame.insert and frame.insert.moving and not holder:
        inserts.draw_wake(pen, boxes[0])
    if frame.insert and frame.insert.drift and not holder:
        inserts.draw_drift(pen, boxes[0], frame.insert.drift == "rising")
    return canvas, boxes


def _vehicle(frame: Frame, view: View, placed: Placed) -> tuple[Image.Image, list[Box]]:
    camera = frame_on(corners_of(placed), aspect=frame.aspect, heading=frame.camera.heading)
    view = View(camera, view.width, view.height)
    alone = frame.model_copy(update={"camera": camera, "figures": (), "things": (placed,), "size": "medium_close_up"})
    return draw_scene(alone, view), [bounds(view.pixels(corners_of(placed)))]


def _travels(pen: Pen, frame: Frame, view: View) -> list[Box]:
    boxes = []
    for figure in frame.figures:
        if figure.moves_to and view.shows(head := head_of(figure, frame.plan), 0.3):
            x, y = figure.at.x, figure.at.y
            # As near the floor as leaves it room in the frame.
            z = next((z for z in (0.1, 0.5, 0.9) if view.pixel((x, y, z))[1] < view.height * 0.8), head[2] * 0.76)
            clear = ANIMALS[figure.build].length * 0.6 if figure.build in ANIMALS else 0.5
            boxes.append(draw_travel(pen, view, (x, y, z), (figure.moves_to.x, figure.moves_to.y, z), clear))
    boxes += [draw_course(pen, view, placed) for placed in frame.things]
    return [box for box in boxes if box]


def _notes(image: Image.Image, frame: Frame, arrows: list[Box], taken: list[Box]) -> list[Box]:
    """The camera's move in words, beside its arrow, since a dolly and a zoom have like arrows."""
    if frame.movement == "static":
        return []
    plate, mask = label(frame.movement.replace("_", " ").upper(), False)
    half, tall = plate.width / 2, plate.height / 2
    spots = [
        (left - half - 10 if left + right > image.width else right + half + 10, (top + bottom) / 2)
        for left, top, right, bottom in reversed(arrows)
    ]
    spots += [
        ((left + right) / 2, top - tall - 6)
        for left, top, right, _ in arrows
        if top > 3 * tall and right - left > 2 * half
    ]
    spots += [(x, y) for y in (image.height - tall - 44, tall + 44) for x in (image.width - half - 50, half + 50)]
    boxes = [around(spot, half, tall) for spot in spots]
    box = min(boxes, key=lambda box: sum(overlap(box, other) for other in taken))
    image.paste(plate, (round(box[0]), round(box[1])), mask)
    return [box]
