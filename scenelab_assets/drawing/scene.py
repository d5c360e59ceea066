"""The set and its players as the camera sees them, before anything is written on the picture."""

import math
from collections.abc import Sequence

from PIL import Image, ImageFilter

from scenelab_assets.drawing.canvas.light import Light, light_of
from scenelab_assets.drawing.canvas.pen import OVERSIZE, Pen, oval
from scenelab_assets.drawing.canvas.polygons import paint_face
from scenelab_assets.drawing.canvas.solids import Solid
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.effects import draw_wet_glass
from scenelab_assets.drawing.figures.water import draw_pool
from scenelab_assets.drawing.occlusion import painting_order
from scenelab_assets.drawing.players import Player, players
from scenelab_assets.drawing.scenery import scenery
from scenelab_assets.film.frame import Frame
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import head_size
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.shots import Size
from scenelab_assets.film.spaces import Point
from scenelab_assets.film.vectors import Axes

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
"""Metres."""
_FLAT = 0.05
_SOFT = 4
"""A set that is out of focus is drawn this many times smaller."""


def draw_scene(frame: Frame, view: View) -> Image.Image:
    light, cast = light_of(frame), list(players(frame, view))
    heads = [(head_of(figure, frame.plan), head_size(figure)) for figure in frame.figures]
    heads = [(head, size) for head, size in heads if view.shows(head)]
    centre = frame.plan.centre_of_action
    focus = view.depth(heads[0][0] if heads else (centre.x, centre.y, 1))
    if heads and frame.figures[0].touches:
        # What is being used is not struck for the sake of a face far behind it.
        heads = [(head, size) for head, size in heads if view.depth(head) < focus + _BACKGROUND]
    wide = _cheated(frame, view, focus)
    order = painting_order(frame.plan, wide, cast, heads, wide.depth(heads[0][0]) if heads else focus)
    order = _hands_on_top(order, frame)
    focus -= view.depth(wide.eye)
    blur, fade = _OUT_OF_FOCUS.get(frame.size, (0, 0.06 if heads else 0))
    behind = next((at for at, (_, item) in enumerate(order) if isinstance(item, Player)), len(order))

    small = View(wide.camera, view.width // _SOFT, view.height // _SOFT) if blur else view
    pen = Pen(Image.new("L", (small.width, small.height), light.zenith))
    _backdrop(pen, small, frame, light, fade)
    for pool in (player.pool for player in cast if player.pool):
        draw_pool(pen.under(light.on_set(fade)), small, pool)
    _shadows(pen.image, small, cast)

    def paint(pen: Pen, view: View, items: Sequence[tuple[float, Solid | Player]]) -> None:
        for depth, item in items:
            haze = light.haze(depth - focus)
            if isinstance(item, Player):
                item.paint(pen.under(light.on_figures(max(item.fade, haze * 0.6)), light.rim))
                continue
            faded = pen.under(light.on_set(fade + (1 - fade) * haze))
            line = 1 if view is small and blur else 3 if depth < 14 else 2
            for face in item.seen_from(view.eye):
                paint_face(faded, view, face, line)

    paint(pen, small, order[:behind])
    if blur:
        softened = pen.image.filter(ImageFilter.BoxBlur(blur)) if blur >= 1 else pen.image
        # Smoothly to the panel's own size; the rest of the way is undone when the canvas is halved.
        softened = softened.resize((view.width // OVERSIZE, view.height // OVERSIZE), Image.Resampling.BILINEAR)
        pen = Pen(softened.resize((view.width, view.height), Image.Resampling.NEAREST))
    paint(pen, view, [each for each in order[behind:] if wide is view or isinstance(each[1], Player)])
    return pen.image


def _hands_on_top(order: list[tuple[float, Solid | Player]], frame: Frame) -> list[tuple[float, Solid | Player]]:
    """A flat thing that a hand is on, such as a door, is behind everyone, however far along its wall they stand."""
    spots = [Point(x=each.touches[0], y=each.touches[1]) for each in frame.figures if each.touches]
    fixtures, built = frame.plan.fixtures, scenery(frame.plan)
    flat = {at for at, each in enumerate(fixtures) if each.depth < _FLAT and any(gap(each.at, s) < 1 for s in spots)}
    touched = {id(solid) for solid, owner in zip(built.solids, built.owners, strict=True) if owner in flat}
    first = next((at for at, (_, item) in enumerate(order) if isinstance(item, Player)), len(order))
    return order[:first] + sorted(order[first:], key=lambda each: id(each[1]) not in touched)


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
    return View(camera.model_copy(update=changes), view.width, view.height)


def _backdrop(pen: Pen, view: View, frame: Frame, light: Light, fade: float) -> None:
    if not frame.plan.interior:
        _sky(pen, view, frame, light)
    faded = pen.under(light.on_set(max(fade, 0.62 if light.fog else 0.06)))
    beyond = pen.under(light.through_windows(fade))
    for face in scenery(frame.plan).shell:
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
    if (
        sunless
        and frame.weather == "clear"
        and frame.size in ("extreme_wide", "wide")
        and frame.phase in ("night", "dawn", "dusk")
    ):
        across, rise = view.width / view.focal * 0.3, top * (0.5 if frame.phase == "night" else 0.2)
        disc = oval(-across, rise, *(view.height / view.focal * (0.035 if frame.phase == "night" else 0.06),) * 2)
        pen.fill(view.clipped([level.at(1, left, up) for left, up in disc]), 240 if frame.phase == "night" else 255)


def _shadows(image: Image.Image, view: View, cast: Sequence[Player]) -> None:
    for player in cast:
        outline = view.clipped(player.shadow) if player.shadow else []
        if len(outline) > 2:
            xs, ys = zip(*outline, strict=True)
            left, top = int(min(xs)), int(min(ys))
            mask = Image.new("L", (int(max(xs)) - left + 1, int(max(ys)) - top + 1), 0)
            Pen(mask).fill([(x - left, y - top) for x, y in outline], 62)
            image.paste(0, (left, top), mask)
