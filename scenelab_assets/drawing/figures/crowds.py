"""A crowd as the people who make it up."""

import math
from collections.abc import Iterator
from random import Random

from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.costumes import TEENAGE, TEENAGE_BOYS, are_youths, builds_of
from scenelab_assets.drawing.figures.looks import youthful
from scenelab_assets.film.frame import Figure, Frame
from scenelab_assets.film.geometry import bearing, gap, step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import CROWD_RADIUS
from scenelab_assets.film.people.skeleton import footing
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.tables import party_places
from scenelab_assets.film.spaces import FloorPlan, Point

_A_CHAIR = 0.45
_A_GROUP = 4
"""So many are found room for, even in an aisle."""
_ABREAST = 4
"""So few stand in a row across the picture, where none hides another."""


def extras_of(crowd: Figure, plan: FloorPlan, view: View | None = None) -> Iterator[Figure]:
    chance, builds = Random(crowd.tone), builds_of(crowd)
    young = are_youths(crowd.name) or crowd.wearing in (TEENAGE, TEENAGE_BOYS)
    seated = crowd.pose == "sitting" and not crowd.on_floor
    party, taken = party_places(plan, crowd.at, crowd.facing) if seated else [], list[Point]()
    for order, build in enumerate(builds[: len(party) or None]):
        # A sunflower's spiral spreads them evenly, seen from any side.
        # Whoever does what only one can is out in front.
        middle = footing(crowd).at(-1.3 * bool(order and stance_of(crowd.gesture).solo), 0, 0)
        spot = footing(crowd).placed(middle).turned(order * 137.5).at(CROWD_RADIUS * 0.95 * math.sqrt(order / 9), 0, 0)
        if view and len(builds) <= _ABREAST:
            across = footing(crowd).placed(middle).turned(bearing(crowd.at, view.camera.at) - crowd.facing)
            apart = 1.7 if crowd.pose == "lying" else 0.68
            spot = across.at(-0.25 * order, apart * ((order + 1) // 2) * (-1) ** order, 0)
        at, way = party[order] if party else (Point(x=spot[0], y=spot[1]), crowd.facing)
        placed = bool(party) or not order or stance_of(crowd.gesture).water is not None
        if not placed and len(taken) < _A_GROUP and not is_clear(plan, at):
            at = _squeezed_in(crowd, plan, taken) or at
        if placed or is_clear(plan, at):
            taken.append(at)
            facing = way + chance.uniform(-25, 25)
            gesture = stance_of(crowd.gesture)
            facing += chance.uniform(-50, 50) if gesture.together else 0
            speaking = crowd.speaking and order % 2 == 0
            tone = youthful(crowd.tone + order * 5) if young else crowd.tone + order * 5
            changes = {"build": build, "at": at, "facing": facing, "tone": tone, "speaking": speaking}
            made = gesture.varied if gesture.varied and order % 3 == 2 else crowd.gesture
            # One kicks or throws, and the rest look on. Nor does a crowd carry what the line does not name.
            made = "" if gesture.solo and (order or (gesture.tool and not crowd.holds)) else made
            alone = {
                "holds": crowd.holds if made and not (gesture.solo and order) else None,
                "on_phone": False,
                "embracing": False,
                "partner": None,
            }
            yield crowd.model_copy(update={**changes, **alone, "gesture": made})


def _squeezed_in(crowd: Figure, plan: FloorPlan, taken: list[Point]) -> Point | None:
    near = (step(crowd.at, crowd.facing + way, far) for far in (0.6, 1.1) for way in (90, -90, 45, -45, 0, 180))
    return next((at for at in near if is_clear(plan, at) and all(gap(at, each) > _A_CHAIR for each in taken)), None)


def upstages(extra: Figure, frame: Frame, view: View) -> bool:
    """Whether one of a crowd would stand in, or in front of, someone with a name."""
    spot = head_of(extra)
    for figure in frame.figures:
        if figure.build != "crowd" and gap(extra.at, figure.at) < _A_CHAIR:
            return True
        if figure.build != "crowd" and view.shows(head := head_of(figure, frame.plan)):
            apart = abs(view.pixel(spot)[0] - view.pixel(head)[0]) / view.scale(spot)
            if apart < 0.42 and view.depth(spot) < view.depth(head) + 0.4:
                return True
    return False
