"""A crowd as the people who make it up."""

import math
from collections.abc import Iterator
from random import Random

from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.costumes import TEENAGE, TEENAGE_BOYS, are_youths, builds_of
from scenelab_assets.drawing.figures.looks import youthful
from scenelab_assets.film.entities import Build
from scenelab_assets.film.frame import Figure, Frame
from scenelab_assets.film.geometry import bearing, beneath, gap, step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import CROWD_RADIUS
from scenelab_assets.film.people.skeleton import footing
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.tables import party_places
from scenelab_assets.film.spaces import FloorPlan, Point

_A_CHAIR = 0.45
"""Metres that one person takes up."""
_A_GROUP = 4
"""So many are found room for, even in an aisle."""
_ABREAST = 4
"""So few stand in a row across the picture, where none hides another."""


def extras_of(crowd: Figure, plan: FloorPlan, view: View | None = None) -> Iterator[Figure]:
    """Each member of a crowd for whom the set has room."""
    chance, builds, gesture = Random(crowd.tone), builds_of(crowd), stance_of(crowd.gesture)
    seated = crowd.pose == "sitting" and not crowd.on_floor
    party, taken = party_places(plan, crowd.at, crowd.facing) if seated else [], list[Point]()
    for order, build in enumerate(builds[: len(party) or None]):
        at, way = (
            party[order] if party else (_spot(crowd, order, view if len(builds) <= _ABREAST else None), crowd.facing)
        )
        placed = bool(party) or not order or gesture.water is not None
        if not placed and len(taken) < _A_GROUP and not is_clear(plan, at):
            at = _squeezed_in(crowd, plan, taken) or at
        if placed or is_clear(plan, at):
            taken.append(at)
            facing = way + chance.uniform(-25, 25)
            facing += chance.uniform(-50, 50) if gesture.together else 0
            yield _member(crowd, order, build, at, facing)


def _spot(crowd: Figure, order: int, abreast_for: View | None) -> Point:
    ground = footing(crowd)
    # Whoever does what only one can is out in front.
    ground = ground.placed(ground.at(-1.3 * bool(order and stance_of(crowd.gesture).solo), 0, 0))
    if not abreast_for:
        # A sunflower's spiral spreads them evenly, seen from any side.
        return beneath(ground.turned(order * 137.5).at(CROWD_RADIUS * 0.95 * math.sqrt(order / 9), 0, 0))
    across = ground.turned(bearing(crowd.at, abreast_for.camera.at) - crowd.facing)
    apart = 1.7 if crowd.pose == "lying" else 0.68
    return beneath(across.at(-0.25 * order, apart * ((order + 1) // 2) * (-1) ** order, 0))


def _member(crowd: Figure, order: int, build: Build, at: Point, facing: float) -> Figure:
    gesture, tone = stance_of(crowd.gesture), crowd.tone + order * 5
    young = are_youths(crowd.name) or crowd.wearing in (TEENAGE, TEENAGE_BOYS)
    made = gesture.varied if gesture.varied and order % 3 == 2 else crowd.gesture
    # One kicks or throws, and the rest look on. Nor does a crowd carry what the line does not name.
    made = "" if gesture.solo and (order or (gesture.tool and not crowd.holds)) else made
    one = crowd.but(build=build, at=at, facing=facing, tone=youthful(tone) if young else tone)
    alone = one.but(on_phone=False, embracing=False, partner=None)
    return alone.but(gesture=made, holds=crowd.holds if made else None, speaking=crowd.speaking and order % 2 == 0)


def _squeezed_in(crowd: Figure, plan: FloorPlan, taken: list[Point]) -> Point | None:
    near = (step(crowd.at, crowd.facing + way, far) for far in (0.6, 1.1) for way in (90, -90, 45, -45, 0, 180))
    return next((at for at in near if is_clear(plan, at) and all(gap(at, each) > _A_CHAIR for each in taken)), None)


def upstages(extra: Figure, frame: Frame, view: View) -> bool:
    """Whether one of a crowd would stand in, or in front of, someone with a name."""
    spot = head_of(extra)
    for figure in (each for each in frame.figures if each.build != "crowd"):
        if gap(extra.at, figure.at) < _A_CHAIR:
            return True
        if view.shows(head := head_of(figure, frame.plan)):
            apart = abs(view.pixel(spot)[0] - view.pixel(head)[0]) / view.scale(spot)
            if apart < 0.42 and view.depth(spot) < view.depth(head) + 0.4:
                return True
    return False
