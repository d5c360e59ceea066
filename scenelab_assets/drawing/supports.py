"""People with what they are in or on: a vehicle, a bath, or a stool where the set has no seat."""

from collections.abc import Sequence

from PIL import Image

from scenelab_assets.drawing.canvas.forms import Form, Mass
from scenelab_assets.drawing.canvas.pen import PAPER, Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.animals import draw_animal
from scenelab_assets.drawing.figures.people import draw_people
from scenelab_assets.drawing.figures.water import draw_bath
from scenelab_assets.drawing.vehicles import draw_vehicle, windows_of
from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import axes_at, bearing, gap, step
from scenelab_assets.film.people.bodies import head_of, water_round
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.skeleton import footing
from scenelab_assets.film.sets.fixtures import BATH, covers
from scenelab_assets.film.spaces import Fixture, FloorPlan


def _draw_alone(pen: Pen, view: View, figure: Figure, plan: FloorPlan | None) -> None:
    if figure.build in ANIMALS:
        draw_animal(pen, view, figure)
    else:
        draw_people(pen, view, [figure], plan)


def draw_ridden(pen: Pen, view: View, car: Placed, riders: Sequence[Figure]) -> None:
    """A vehicle, with its riders seen through its windows."""
    draw_vehicle(pen, view, car)
    inside, glass = Pen(pen.image.copy(), pen.palette, pen.rim), Pen(Image.new("L", pen.image.size, 0))
    for rider in sorted(riders, key=lambda rider: -view.depth(head_of(rider))):
        _draw_alone(inside, view, rider, None)
    for pane in windows_of(view, car):
        glass.fill(pane, PAPER)
    pen.image.paste(inside.image, mask=glass.image)


def draw_bathers(pen: Pen, view: View, one: Figure, other: Figure, plan: FloorPlan) -> None:
    way, apart = bearing(one.at, other.at), gap(one.at, other.at)
    tub = axes_at(step(one.at, way, apart / 2), way)
    draw_bath(pen, view, tub, water_round(one, plan) or 0, has_tub=False, longer=apart / 2)
    for bather in sorted((one, other), key=lambda each: -view.depth(head_of(each))):
        _draw_alone(pen, view, bather, plan)


def draw_on_set(pen: Pen, view: View, figures: Sequence[Figure], plan: FloorPlan) -> None:
    """People, after the seat or the bathwater that each needs."""
    for figure in figures:
        if _needs_a_seat(figure, plan):
            _draw_stool(pen, view, figure)
        if water := water_round(figure, plan):
            tub = next((each for each in plan.fixtures if covers(each, figure.at)), None)
            ground = footing(figure)
            if tub and tub.kind == BATH:
                ground = ground.placed((tub.at.x, tub.at.y, 0))
            if not (tub and tub.kind.endswith("pool")):
                draw_bath(pen, view, ground, water, tub is not None)
    draw_people(pen, view, figures, plan)


def _needs_a_seat(figure: Figure, plan: FloorPlan) -> bool:
    def bears(fixture: Fixture) -> bool:
        return fixture.height > 0.2 and covers(fixture, figure.at, 0.05)

    seated = figure.pose == "sitting" and not figure.on_floor
    return seated and figure.build != "baby" and not any(map(bears, plan.fixtures))


def _draw_stool(pen: Pen, view: View, figure: Figure) -> None:
    ground = footing(figure)
    corners = [(ahead, left) for ahead in (-1, 1) for left in (-1, 1)]
    for ahead, left in corners:
        ends = [(ground.at(ahead * spread, left * spread, up), 0.016) for spread, up in ((0.17, 0.01), (0.12, 0.42))]
        Form(view, Mass(ends, 170)).paint(pen, 2)
    seat = [(ground.at(ahead * 0.16, left * 0.17, 0.43), 0.025) for ahead, left in corners]
    Form(view, Mass(seat, 200)).paint(pen, 2)
