"""Whatever a frame adds to its set (people, crowds, animals, props and vehicles), each ready to be painted in turn."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from scenelab_assets.drawing.animals import draw_animal
from scenelab_assets.drawing.flesh import line_for
from scenelab_assets.drawing.glyphs import draw_resting
from scenelab_assets.drawing.pen import Pen, oval
from scenelab_assets.drawing.people import draw_person
from scenelab_assets.drawing.vehicles import draw_vehicle
from scenelab_assets.drawing.view import View
from scenelab_assets.film.bodies import ANIMALS, CROWD_RADIUS, extremities, footing, head_of
from scenelab_assets.film.entities import Build
from scenelab_assets.film.fixtures import covers, is_clear
from scenelab_assets.film.frame import Figure, Frame, Placed
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets import Fixture, FloorPlan, Point
from scenelab_assets.film.traffic import corners_of
from scenelab_assets.film.vectors import Vector

_EXTRAS: tuple[Build, ...] = ("man", "woman", "adult", "woman", "man", "old_man", "woman", "man", "adult")


@dataclass(frozen=True, slots=True)
class Player:
    core: tuple[Vector, Vector]
    """The box that decides what it is before and behind. A sitter's is only the spine, which no table cuts through."""
    reach: list[Vector]
    """Points that bound all of it."""
    shadow: list[Vector]
    paint: Callable[[Pen], None]
    fade: float = 0


def players(frame: Frame, view: View) -> Iterator[Player]:
    for figure in frame.figures:
        if figure.build == "crowd":
            extras = (extra for extra in _extras(figure, frame.plan) if not _upstages(extra, frame, view))
            yield from (_figure(extra, view, frame.plan, 0.22) for extra in extras)
        else:
            yield _figure(figure, view, frame.plan, 0.56 if figure.imagined else 0)
    for placed in frame.things:
        yield _thing(placed, view)


def _extras(crowd: Figure, plan: FloorPlan) -> Iterator[Figure]:
    chance = Random(crowd.tone)
    for order, build in enumerate(_EXTRAS):
        # A sunflower's spiral spreads them evenly, seen from any side.
        spot = footing(crowd).turned(order * 137.5).at(CROWD_RADIUS * 0.95 * math.sqrt(order / len(_EXTRAS)), 0, 0)
        at = Point(x=spot[0], y=spot[1])
        if not order or is_clear(plan, at):
            facing = crowd.facing + chance.uniform(-25, 25)
            speaking = crowd.speaking and order % 2 == 0
            changes = {"build": build, "at": at, "facing": facing, "tone": crowd.tone + order * 5, "speaking": speaking}
            yield crowd.model_copy(update=changes | {"holds": None, "on_phone": False, "embracing": False})


def _upstages(extra: Figure, frame: Frame, view: View) -> bool:
    """Whether one of a crowd would stand in, or in front of, someone with a name."""
    spot = head_of(extra)
    for figure in frame.figures:
        if figure.build != "crowd" and view.shows(head := head_of(figure, frame.plan)):
            apart = abs(view.pixel(spot)[0] - view.pixel(head)[0]) / view.scale(spot)
            if apart < 0.42 and view.depth(spot) < view.depth(head) + 0.4:
                return True
    return False


def _figure(figure: Figure, view: View, plan: FloorPlan, fade: float) -> Player:
    head, ground = head_of(figure, plan), footing(figure)
    reach = [head, *extremities(figure, plan)]
    floor = max(0, min(z for _, _, z in reach) - 0.15) if figure.pose == "lying" else 0
    low = 0.5 if figure.pose == "sitting" else floor + 0.15
    x, y = figure.at.x, figure.at.y
    core = ((x - 0.04, y - 0.04, low), (x + 0.04, y + 0.04, max(head[2], low + 0.1)))
    if figure.build in ANIMALS:
        long, wide = (ANIMALS[figure.build].length * share for share in (0.42, 0.18))
        paint = partial(draw_animal, view=view, figure=figure)
    else:
        long, wide = {"lying": (0.98, 0.36), "running": (0.55, 0.26), "walking": (0.48, 0.26)}.get(
            figure.pose, (0.3, 0.32)
        )
        paint = partial(draw_person, view=view, figure=figure, plan=plan, stool=_needs_a_seat(figure, plan))
    shadow = [] if floor else [ground.at(ahead, left, 0) for ahead, left in oval(0.05, 0, long, wide, 20)]
    return Player(core, reach, shadow, paint, fade)


def _needs_a_seat(figure: Figure, plan: FloorPlan) -> bool:
    def bears(fixture: Fixture) -> bool:
        return fixture.height > 0.2 and covers(fixture, figure.at, 0.05)

    return figure.pose == "sitting" and figure.build != "baby" and not any(map(bears, plan.fixtures))


def _thing(placed: Placed, view: View) -> Player:
    if is_vehicle(placed.thing.shape):
        corners = corners_of(placed)
        shadow = [] if placed.thing.shape == "plane" else corners[:4]
        return Player(box_round(corners), corners, shadow, partial(draw_vehicle, view=view, placed=placed))
    foot = (placed.at.x, placed.at.y, placed.height)

    def paint(pen: Pen) -> None:
        if view.shows(foot, 0.5) and view.depth(foot) > 0.3:
            draw_resting(pen, placed.thing.shape, view.pixel(foot), view.scale(foot), line_for(0.2 * view.scale(foot)))

    return Player((foot, (foot[0] + 0.01, foot[1] + 0.01, foot[2] + 0.1)), [foot], [], paint)


def box_round(points: list[Vector], margin: float = 0) -> tuple[Vector, Vector]:
    xs, ys, zs = zip(*points, strict=True)
    return (min(xs) - margin, min(ys) - margin, min(zs) - margin), (
        max(xs) + margin,
        max(ys) + margin,
        max(zs) + margin,
    )
