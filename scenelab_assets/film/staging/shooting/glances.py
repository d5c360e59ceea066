"""Turning eyes and steps towards what a line names."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import OUTWARDS, above, bearing, gap, step, turn, whole_degrees
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.floor import glazed_walls, to_the_walls
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.business.handling import is_free_to_look
from scenelab_assets.film.staging.business.tasks import height_of
from scenelab_assets.film.staging.shooting.tableau import Tableau

_PROFILE = 100
"""Degrees from the lens past which a face is lost."""
_VEER = 100
"""Degrees that a walker will turn to head for something."""
_OVER_THE_SHOULDER = 100


class _Sight(NamedTuple):
    at: Point
    height: float
    watched: bool


def glanced(figures: Sequence[Figure], plan: FloorPlan) -> list[Figure]:
    """The figures with the looks that a camera is set up for: out of a window, back at someone, or after them."""
    going = {each.at for each in figures if each.moves_to}
    return [_looking_after(_looking_back(_looking_out(_eyeing(each, figures), plan)), going) for each in figures]


def _eyeing(figure: Figure, figures: Sequence[Figure]) -> Figure:
    """A stolen look leaves the view that two are sharing."""
    other = next((each for each in figures if each is not figure), None)
    if figure.gesture != "eye" or figure.looks_at or not other:
        return figure
    return figure.but(looks_at=other.at, regards=None)


def _looking_after(figure: Figure, going: Collection[Point]) -> Figure:
    """Whoever watches someone go turns right round, if the neck alone will not do it."""
    idle = figure.pose == "standing" and not (figure.gesture or figure.partner)
    if not (idle and figure.looks_at and figure.looks_at in going):
        return figure
    way = bearing(figure.at, figure.looks_at)
    return figure.but(facing=whole_degrees(way)) if abs(turn(figure.facing, way)) > 70 else figure


def _looking_out(figure: Figure, plan: FloorPlan) -> Figure:
    if figure.gesture != "look_out" or figure.pose != "sitting" or not plan.interior:
        return figure
    room = to_the_walls(plan, figure.at)
    glazed = glazed_walls(plan)
    beside = [wall for wall in room if 45 <= abs(turn(figure.facing, OUTWARDS[wall])) <= 135]
    wall = min(beside, key=lambda wall: room[wall] + 2 * (wall not in glazed))
    way = figure.facing + math.copysign(62, turn(figure.facing, OUTWARDS[wall]))
    return figure.but(looks_at=step(figure.at, way, 2))


def _looking_back(figure: Figure) -> Figure:
    """Someone who already faces whom they turn to would be turned away by the gesture, so the body turns instead."""
    if figure.gesture != "look_back" or not figure.looks_at or figure.partner:
        return figure
    if figure.pose != "standing":
        return figure.but(gesture="glance_back")
    way = bearing(figure.at, figure.looks_at)
    away = way + math.copysign(_OVER_THE_SHOULDER, turn(way, figure.facing))
    return figure.but(facing=whole_degrees(away), gesture="glance_back")


def glancing(tableau: Tableau, features: Sequence[Feature], *, steered: bool) -> tuple[Figure, ...]:
    """The figures of a solved shot, turned to what is in view.

    Anyone looks at what is there to be watched, and other things take only eyes that are on nobody. Whoever walks heads
    for it, if they may be `steered` and it is not behind them.
    """
    found = [(each, fixture) for each in features if each.place != "around" and (fixture := tableau.plainest(each))]
    sights = [
        _Sight(fixture.at, height_of(each, fixture, None if each.watched else 1.6), bool(each.watched))
        for each, fixture in found
    ]
    sights += [_Sight(each.at, each.height, False) for each in tableau.things if not is_vehicle(each.thing.shape)]
    goal = next((fixture.at for each, fixture in found if each.solid), None)
    together = all(each.moves_to for each in tableau.figures)
    talk = len(tableau.figures) > 1 and any(each.speaking for each in tableau.figures)

    def turned(figure: Figure) -> Figure:
        if figure.moves_to:
            return _heading_for(figure, goal) if goal and steered and together else figure
        keen = stance_of(figure.gesture).looks and len(tableau.figures) == 1
        sight = next((each for each in sights if each.watched or keen or not figure.looks_at), None)
        # Someone who speaks with their eyes on nobody can have them on a thing.
        free = is_free_to_look(figure if figure.looks_at else figure.but(speaking=False))
        if not sight or talk or figure.regards or not free:
            return figure
        return _looking(figure, sight.at, sight.height, tableau.camera.at)

    return tuple(map(turned, tableau.figures))


def _heading_for(figure: Figure, goal: Point) -> Figure:
    way = bearing(figure.at, goal)
    if abs(turn(figure.facing, way)) > _VEER or gap(figure.at, goal) < 1.2:
        return figure
    end = step(figure.at, way, min(gap(figure.at, goal) - 0.2, 2.2))
    return figure.but(facing=whole_degrees(way), moves_to=end)


def _looking(figure: Figure, at: Point, height: float, lens: Point) -> Figure:
    """The figure looking at a point, as far as keeps their face in view. Seated or at work, only the head turns."""
    front = bearing(figure.at, lens)
    off = turn(front, bearing(figure.at, at))
    spot = step(figure.at, front + math.copysign(min(abs(off), _PROFILE), off), max(gap(figure.at, at), 0.3))
    gesture = stance_of(figure.gesture)
    changes: dict[str, object] = {"looks_at": spot, "regards": above(spot, round(height, 2))}
    if figure.pose != "sitting" and not gesture.touch:
        changes["facing"] = round(front + math.copysign(min(abs(off), _PROFILE - 25), off)) % 360
    elif gesture.touch or abs(turn(figure.facing, bearing(figure.at, spot))) > 115:
        return figure
    return figure.but(**changes)
