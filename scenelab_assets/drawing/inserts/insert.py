"""An insert: its prop or its words, before a surface or the blurred set."""

from PIL import Image

from scenelab_assets.drawing.canvas.glyphs import glyph_of
from scenelab_assets.drawing.canvas.light import light_of
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.inserts.backings import draw_surface
from scenelab_assets.drawing.inserts.carriers import draw_carrier
from scenelab_assets.drawing.inserts.hands import holder_of
from scenelab_assets.drawing.inserts.props import draw_drift, draw_on_screen, draw_prop, draw_wake
from scenelab_assets.drawing.scene import draw_scene
from scenelab_assets.film.boxes import Box, bounds
from scenelab_assets.film.camera.solving import frame_on, solve
from scenelab_assets.film.frame import Frame, Placed, Thing
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.traffic import corners_of
from scenelab_assets.film.shots import ScreenText


def words_to_read(frame: Frame) -> ScreenText | None:
    """Words that are on something in the story, as a SUPER is not."""
    return frame.screen_text if frame.screen_text and frame.screen_text.kind != "super" else None


def draw_insert(frame: Frame, view: View) -> tuple[Image.Image, list[Box]]:
    """The picture, and the boxes that its props or its words fill."""
    words, holder = words_to_read(frame), holder_of(frame)
    if frame.insert and is_vehicle(frame.insert.shape) and not words:
        return _vehicle(frame, view, frame.insert)
    drawn, afloat = frame.insert.drawn if frame.insert else "box", frame.surface == "nothing"
    on_a_post = words and words.kind == "sign" and frame.surface not in ("chest", "bumper")
    on_a_surface, light = not (holder or afloat or on_a_post), light_of(frame)
    canvas = Image.new("L", (view.width, view.height)) if on_a_surface else _blurred_set(frame, view)
    # Even at night a prop is lit, as a face is.
    pen = Pen(canvas, light.on_figures())
    if on_a_surface:
        draw_surface(pen, frame, upright=not words and glyph_of(drawn).upright)
    if words:
        return canvas, [draw_carrier(pen, words, frame.insert, holder, not frame.plan.interior)]
    pictured = drawn.endswith("_picture")
    row = [drawn, *(each.drawn for each in frame.beside_it if not (holder or pictured))]
    shadow = None if afloat else light.figure_white * 0.66
    boxes = [draw_prop(pen, each, holder, shadow, place, len(row)) for place, each in enumerate(row)]
    if frame.insert and pictured and frame.beside_it:
        draw_on_screen(pen, frame.insert, boxes[0], frame.beside_it[0])
    if frame.insert and frame.insert.moving and not holder:
        draw_wake(pen, boxes[0])
    if frame.insert and frame.insert.drift and not holder:
        draw_drift(pen, boxes[0], frame.insert.drift == "rising")
    return canvas, boxes


def _blurred_set(frame: Frame, view: View) -> Image.Image:
    heading = frame.camera.heading
    level = solve((), size="medium", angle="eye_level", lens=35, aspect=frame.aspect, heading=heading, plan=frame.plan)
    behind = frame.but(figures=(), things=(), size="insert", camera=level)
    return draw_scene(behind, View(level, view.width, view.height))


def _vehicle(frame: Frame, view: View, thing: Thing) -> tuple[Image.Image, list[Box]]:
    placed = Placed(thing=thing, at=frame.plan.centre_of_action, facing=frame.camera.heading + 235)
    camera = frame_on(corners_of(placed), aspect=frame.aspect, heading=frame.camera.heading)
    view = View(camera, view.width, view.height)
    alone = frame.but(camera=camera, figures=(), things=(placed,), size="medium_close_up")
    return draw_scene(alone, view), [bounds(view.pixels(corners_of(placed)))]
