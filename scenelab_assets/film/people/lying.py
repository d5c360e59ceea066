"""What someone lies on, and which way up."""

import math

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, turn
from scenelab_assets.film.people.physiques import Physique
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.fixtures import covers, fixture_kind
from scenelab_assets.film.sets.floor import master_heading
from scenelab_assets.film.sets.spots import BED_HEIGHT
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.vectors import Axes

_ON_THE_BACK, _ON_THE_FRONT = 45, 135
"""Degrees of roll. Between them, someone lies on their side."""


def bed_under(figure: Figure, plan: FloorPlan | None) -> Fixture | None:
    """The bed, sofa or bench at a figure's mark."""
    under = (fixture for fixture in (plan.fixtures if plan else ()) if covers(fixture, figure.at))
    return next((fixture for fixture in under if fixture_kind(fixture.kind).use in ("bed", "seat")), None)


def ground_of(figure: Figure, physique: Physique, plan: FloorPlan | None) -> Axes:
    """The space that a pose is written in. Someone lying is on their back, feet towards their facing."""
    ground = Axes((figure.at.x, figure.at.y, 0))
    if figure.pose != "lying":
        return ground.turned(figure.facing)
    bed = bed_under(figure, plan)
    along = figure.facing if bed is None else bed.facing + (90 if bed.width > 1.3 * bed.depth else 0)
    ground = ground.turned(along)
    rolled = rolled_by(figure)
    lift = (0.095 + 0.1 * abs(math.sin(math.radians(rolled)))) * physique.scale
    feet = ground.at(physique.stature / 2, 0, lift + (min(bed.height, BED_HEIGHT) if bed else 0))
    return ground.placed(feet).turned(pitch=90).turned(math.copysign(rolled, turn(along, _faced(figure, plan))))


def is_propped(figure: Figure) -> bool:
    return figure.pose == "lying" and (figure.propped or stance_of(figure.gesture).propped)


def rolled_by(figure: Figure) -> float:
    """Degrees by which someone who lies is turned from their back. Two who touch as they lie turn to each other."""
    if figure.pose != "lying" or is_propped(figure):
        return 0
    return stance_of(figure.gesture).rolled or (55 if figure.gesture and figure.partner and figure.partner.lies else 0)


def is_on_one_side(figure: Figure) -> bool:
    return _ON_THE_BACK < rolled_by(figure) < _ON_THE_FRONT


def is_on_the_elbows(figure: Figure) -> bool:
    """Someone on their front comes up to speak, or to lift their head."""
    return rolled_by(figure) > _ON_THE_FRONT and (figure.speaking or stance_of(figure.gesture).head[1] > 50)


def _faced(figure: Figure, plan: FloorPlan | None) -> float:
    """The way that someone lying turns: to whoever they look at, or else to the master shot's camera."""
    if figure.looks_at:
        return bearing(figure.at, figure.looks_at)
    return (master_heading(plan) if plan else 90) + 180
