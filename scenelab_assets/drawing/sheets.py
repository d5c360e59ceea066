"""Reference sheets, drawn by the same hand as the sketches, for boards that no image model makes."""

from PIL import Image

from scenelab_assets.drawing.canvas.lettering import fitted
from scenelab_assets.drawing.canvas.pen import INK, OVERSIZE, PAPER, Pen, jpeg
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.animals import draw_animal
from scenelab_assets.drawing.figures.people import draw_people
from scenelab_assets.drawing.inserts.props import draw_prop
from scenelab_assets.drawing.sketch import sketch
from scenelab_assets.drawing.vehicles import draw_vehicle
from scenelab_assets.film.camera.solving import frame_on, solve
from scenelab_assets.film.entities import Build
from scenelab_assets.film.frame import Figure, Frame, Placed, Thing
from scenelab_assets.film.people.bodies import extremities, head_of
from scenelab_assets.film.people.physiques import ANIMALS, head_size
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.floor_plans import plan_for
from scenelab_assets.film.sets.traffic import corners_of
from scenelab_assets.film.shots import Aspect, ScreenText
from scenelab_assets.film.spaces import Point
from scenelab_assets.film.vectors import UP, moved

_WIDTH, _HEIGHT, _CAPTION = 1280, 720, 120
_ORIGIN = Point(x=0, y=0)


def figure_sheet(name: str, tone: int, build: Build, note: str = "") -> bytes:
    """A figure from the front, the side and behind, and its face."""
    canvas = _canvas()
    cell = (canvas.width // 4, canvas.height)
    for column, facing in enumerate((280, 0, 110, 240)):
        figure = Figure(name=name, tone=tone, build="adult" if build == "crowd" else build, at=_ORIGIN, facing=facing)
        head, size = head_of(figure), head_size(figure)
        if column == 3 and build not in ANIMALS:
            ends = [moved(head, UP, rise * size) for rise in (0.6, -1.1)]
            points = [moved(end, (1, 0, 0), side * size) for end in ends for side in (-0.6, 0.6)]
        else:
            side_on = figure.but(facing=0)
            points = [moved(head_of(side_on), UP, size * 0.7), *extremities(side_on), (0, 0, -0.05)]
        view = View(frame_on(points, aspect="9:16", heading=90, lens=85, pitch=-3), *cell)
        pen = Pen(Image.new("L", cell, PAPER))
        if build in ANIMALS:
            draw_animal(pen, view, figure)
        else:
            draw_people(pen, view, [figure], None)
        canvas.paste(pen.image, (column * cell[0], 0))
    return _captioned(canvas, name, note)


def prop_sheet(thing: Thing, note: str = "") -> bytes:
    canvas = _canvas()
    if is_vehicle(thing.shape):
        placed = Placed(thing=thing, at=_ORIGIN, facing=325)
        draw_vehicle(Pen(canvas), View(frame_on(corners_of(placed), aspect="2.39", heading=90), *canvas.size), placed)
    else:
        draw_prop(Pen(canvas), thing.shape, None, 226)
    return _captioned(canvas, thing.name, note)


def style_frame(note: str = "", aspect: Aspect = "16:9") -> bytes:
    """A sample panel that shows the hand in which the board is drawn, with the note as its SUPER."""
    plan = plan_for("living room", interior=True)
    x, y = plan.centre_of_action.x, plan.centre_of_action.y
    figures = (
        Figure(name="", tone=1, build="man", at=Point(x=x - 0.6, y=y), facing=335, speaking=True),
        Figure(name="", tone=2, build="woman", at=Point(x=x + 0.6, y=y), facing=205),
    )
    camera = solve(figures, size="medium_wide", angle="eye_level", lens=35, aspect=aspect, heading=90, plan=plan)
    words = ScreenText(kind="super", text=note) if note.strip() else None
    return sketch(Frame(plan=plan, phase="day", aspect=aspect, camera=camera, figures=figures, screen_text=words))


def _canvas() -> Image.Image:
    return Image.new("L", (_WIDTH * OVERSIZE, (_HEIGHT - _CAPTION) * OVERSIZE), PAPER)


def _captioned(canvas: Image.Image, name: str, note: str) -> bytes:
    pen = Pen(Image.new("L", (_WIDTH, _HEIGHT), PAPER))
    pen.image.paste(canvas.reduce(OVERSIZE))
    top = _HEIGHT - _CAPTION
    pen.line([(0, top), (_WIDTH, top)], 2)
    for text, left, right, largest, tone in ((name, 32, 420, 44, INK), (note, 450, _WIDTH - 32, 24, 80)):
        fitted(text, right - left, _CAPTION - 16, largest).write(pen, (left, top, right, _HEIGHT), tone, centred=False)
    return jpeg(pen.image)
