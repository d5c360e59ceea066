"""People, alone or entwined."""

from collections.abc import Callable, Sequence

from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.mannequin import Mannequin
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.spaces import FloorPlan


def draw_people(
    pen: Pen, view: View, figures: Sequence[Figure], plan: FloorPlan | None, mount: Callable[[Pen], None] | None = None
) -> None:
    """One person; or two who touch, or a rider and a `mount`, whose limbs pass both before and behind the other."""
    mannequins = sorted((Mannequin(view, figure, plan) for figure in figures), key=lambda each: -each.depth)
    entwined = len(mannequins) > 1 or mount is not None
    for each in mannequins if entwined else ():
        each.paint(pen, each.far, whole=False)
    if mount:
        mount(pen)
    for each in mannequins:
        each.paint(pen, [layer for layer in each.layers if not (entwined and layer in each.far)], whole=True)
    for each in mannequins[:-1]:
        each.repaint(pen, each.near)
    for each in mannequins:
        each.mark(pen)


def draw_touch(pen: Pen, view: View, figure: Figure, plan: FloorPlan) -> None:
    """Paint a figure's strokes again, and the nearer arm if it is busy, over a partner who was painted later."""
    mannequin = Mannequin(view, figure, plan)
    mannequin.repaint(pen, mannequin.near if mannequin.reaches else ())
    mannequin.mark(pen)
