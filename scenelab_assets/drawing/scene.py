"""The set and its players as the camera sees them, before anything is written on the picture."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageFilter

from scenelab_assets.drawing.canvas.light import Light, light_of
from scenelab_assets.drawing.canvas.outlines import oval
from scenelab_assets.drawing.canvas.pen import OVERSIZE, Pen
from scenelab_assets.drawing.canvas.polygons import Face, paint_face
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.effects import draw_wet_glass
from scenelab_assets.drawing.figures.water import draw_pool
from scenelab_assets.drawing.occlusion import Layer, painting_order
from scenelab_assets.drawing.players import Cel, players
from scenelab_assets.drawing.scenery import scenery
from scenelab_assets.drawing.scenery.solids import Scenery
from scenelab_assets.film.frame import Frame
from scenelab_assets.film.geometry import beneath, gap
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import head_size
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.shots import Size
from scenelab_assets.film.spaces import Point
from scenelab_assets.film.vectors import Axes, Vector

_OUT_OF_FOCUS: dict[Size, tuple[float, float]] = {
    "medium_close_up": (0.7, 0.14),
    "close_up": (0.9, 0.22),
    "extreme_close_up": (3, 0.38),
    "insert": (3, 0.38),
}
"""How far the set is blurred, and how far it is faded."""
_BACKGROUND_LENS = 68
"""Degrees along the frame's longer side."""
_BACKGROUND = 1.5
"""A face so many metres behind the subject is in the background."""
_FLAT = 0.05
"""A fixture no deeper than this is flat on its wall."""
_SOFT = 4
"""A set that is out of focus is drawn this many times smaller."""


class _Air(NamedTuple):
    """What lightens or darkens the greys of one shot."""

    light: Light
    fade: float
    """How far the whole set is faded, to keep the eye on the figures."""
    focus: float
    """Metres from the lens at which haze begins."""


def draw_scene(frame: Frame, view: View) -> Image.Image:
    light, built, cast = light_of(frame), scenery(frame.plan), list(players(frame, view))
    heads, focus = _faces_and_focus(frame, view)
    wide = _cheated(frame, view, focus)
    order = painting_order(built, wide, cast, heads, wide.depth(heads[0][0]) if heads else focus)
    order = _hands_on_top(order, frame, built)
    behind = _first_player(order)
    blur, fade = _OUT_OF_FOCUS.get(frame.size, (0, 0.06 if heads else 0))
    air = _Air(light, fade, focus - view.depth(wide.eye))

    small = View(wide.camera, view.width // _SOFT, view.height // _SOFT) if blur else view
    pen = Pen(Image.new("L", (small.width, small.height), light.zenith))
    _backdrop(pen, small, frame, built.shell, air)
    for pool in (player.pool for player in cast if player.pool):
        draw_pool(pen.under(light.on_set(fade)), small, pool)
    _shadows(pen.image, small, cast)
    _paint(pen, small, order[:behind], air, soft=bool(blur))
    if blur:
        pen = Pen(_enlarged(pen.image, blur, view))
    _paint(pen, view, [each for each in order[behind:] if wide is view or isinstance(each[1], Cel)], air)
    return pen.image


def _faces_and_focus(frame: Frame, view: View) -> tuple[list[tuple[Vector, float]], float]:
    """The place and size of each head that nothing may hide, and the metres from the lens to the subject."""
    heads = [(head_of(figure, frame.plan), head_size(figure)) for figure in frame.figures]
    heads = [(head, size) for head, size in heads if view.shows(head)]
    centre = frame.plan.centre_of_action
    focus = view.depth(heads[0][0] if heads else (centre.x, centre.y, 1))
    if heads and frame.figures[0].touches:
        # What is being used is not struck for the sake of a face far behind it.
        heads = [(head, size) for head, size in heads if view.depth(head) < focus + _BACKGROUND]
    return heads, focus


def _paint(pen: Pen, view: View, layers: Sequence[Layer], air: _Air, soft: bool = False) -> None:
    light, fade, focus = air
    for depth, item in layers:
        haze = light.haze(depth - focus)
        if isinstance(item, Cel):
            item.paint(pen.under(light.on_figures(max(item.fade, haze * 0.6)), light.rim))
            continue
        faded = pen.under(light.on_set(fade + (1 - fade) * haze))
        for face in item.seen_from(view.eye):
            paint_face(faded, view, face, 1 if soft else 3 if depth < 14 else 2)


def _enlarged(small: Image.Image, blur: float, view: View) -> Image.Image:
    softened = small.filter(ImageFilter.BoxBlur(blur)) if blur >= 1 else small
    # Smoothly to the panel's own size; the rest of the way is undone when the canvas is halved.
    softened = softened.resize((view.width // OVERSIZE, view.height // OVERSIZE), Image.Resampling.BILINEAR)
    return softened.resize((view.width, view.height), Image.Resampling.NEAREST)


def _hands_on_top(layers: list[Layer], frame: Frame, built: Scenery) -> list[Layer]:
    """A flat thing that a hand is on, such as a door, is behind everyone, however far along its wall they stand."""
    spots, fixtures = [beneath(each.touches) for each in frame.figures if each.touches], frame.plan.fixtures
    flat = {at for at, each in enumerate(fixtures) if each.depth < _FLAT and any(gap(each.at, s) < 1 for s in spots)}
    touched = [solid for solid, owner in zip(built.solids, built.owners, strict=True) if owner in flat]
    first = _first_player(layers)
    return layers[:first] + sorted(layers[first:], key=lambda each: each[1] not in touched)


def _first_player(layers: Sequence[Layer]) -> int:
    return next((at for at, (_, item) in enumerate(layers) if isinstance(item, Cel)), len(layers))


def _cheated(frame: Frame, view: View, focus: float) -> View:
    """Behind a close single the set is drawn through a wider lens, as an artist would, so that the place still tells.

    The camera comes in as the lens widens, which leaves whatever touches the figure where it was.
    """
    single = len(frame.figures) == 1 and frame.figures[0].pose != "lying" and not frame.things
    single = single and not frame.figures[0].regards
    camera = frame.camera
    closer = math.tan(math.radians(camera.field_of_view / 2)) / math.tan(math.radians(_BACKGROUND_LENS / 2))
    closer *= max(1, view.height / view.width)
    if not single or frame.size not in ("medium_close_up", "close_up") or closer > 0.9 or is_cramped(frame.plan):
        return view
    x, y, z = view.axes.at(focus * (1 - closer), 0, 0)
    field = 2 * math.degrees(math.atan(view.width / 2 / view.focal / closer))
    changes = {"at": Point(x=x, y=y), "height": z, "field_of_view": field}
    return View(camera.but(**changes), view.width, view.height)


def _backdrop(pen: Pen, view: View, frame: Frame, shell: Sequence[Face], air: _Air) -> None:
    light, fade, _ = air
    if not frame.plan.interior:
        _sky(pen, view, frame, light)
    faded = pen.under(light.on_set(max(fade, 0.62 if light.fog else 0.06)))
    beyond = pen.under(light.through_windows(fade))
    for face in shell:
        paint_face(beyond if face.outside else faded, view, face, max(1, min(view.width, view.height) / 520), 104)
        if face.outside:
            draw_wet_glass(pen, view, face, frame)


def _sky(pen: Pen, view: View, frame: Frame, light: Light) -> None:
    """Bands from the zenith's grey down to the horizon's, and the moon or a low sun where the frame has room."""
    level = Axes(view.eye).turned(frame.camera.heading)
    top = min(0.55, view.height / view.focal * 0.6)
    for band in range(16):
        high, low = top * (16 - band) / 16, top * (15 - band) / 16 if band < 15 else -50
        sheet = [level.at(10, side * 400, rise * 10) for side, rise in ((1, high), (-1, high), (-1, low), (1, low))]
        pen.fill(view.clipped(sheet), light.zenith + (light.horizon - light.zenith) * (band + 1) / 16)
    sunless = all(each.kind != "sunset" for each in frame.plan.fixtures)
    wide = frame.size in ("extreme_wide", "wide")
    if sunless and wide and frame.weather == "clear" and frame.phase in ("night", "dawn", "dusk"):
        across, rise = view.width / view.focal * 0.3, top * (0.5 if frame.phase == "night" else 0.2)
        disc = oval(-across, rise, *(view.height / view.focal * (0.035 if frame.phase == "night" else 0.06),) * 2)
        pen.fill(view.clipped([level.at(1, left, up) for left, up in disc]), 240 if frame.phase == "night" else 255)


def _shadows(image: Image.Image, view: View, cast: Sequence[Cel]) -> None:
    for player in cast:
        outline = view.clipped(player.shadow) if player.shadow else []
        if len(outline) > 2:
            xs, ys = zip(*outline, strict=True)
            left, top = int(min(xs)), int(min(ys))
            mask = Image.new("L", (int(max(xs)) - left + 1, int(max(ys)) - top + 1), 0)
            Pen(mask).fill([(x - left, y - top) for x, y in outline], 62)
            image.paste(0, (left, top), mask)
