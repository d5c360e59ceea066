"""What a shot's direction becomes once its set and its marks are known."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film.sets.spots import seats
from scenelab_assets.film.shots import Direction, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.arranging import Placement, as_placed
from scenelab_assets.film.staging.errands import Errand
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.resting import ON_THE_STAIRS
from scenelab_assets.film.vectors import Vector
from scenelab_assets.records import CharacterId

_EYE_LEVEL, _LYING = 1.5, 0.4


def restaged(direction: Direction, placements: Sequence[Placement], plan: FloorPlan, *, furnished: bool) -> Direction:
    """`furnished` is whether the script has anyone on or at a piece of furniture."""
    figures = as_placed(direction.figures, placements)
    if not plan.interior and any(each.pose == "sitting" for each in figures) and not (furnished or seats(plan)):
        figures = tuple(map(_on_the_ground, figures))
    return _in_one_water(_on_one_flight(direction.model_copy(update={"figures": figures})))


def _on_the_ground(figure: Performance) -> Performance:
    return figure.model_copy(update={"on_floor": True}) if figure.pose == "sitting" and not figure.driving else figure


def _recast(direction: Direction, gesture: str, as_: str, features: Sequence[str]) -> Direction:
    figures = (
        each.model_copy(update={"gesture": as_}) if each.gesture == gesture else each for each in direction.figures
    )
    return direction.model_copy(update={"figures": tuple(figures), "features": tuple(features)})


def _on_one_flight(direction: Direction) -> Direction:
    """A climber's flight is drawn under their feet, and needs no other beside it."""
    climbing = any(each.gesture in (*ON_THE_STAIRS, "go_uphill") for each in direction.figures)
    if not (climbing and "stairs" in direction.features):
        return direction
    return _recast(direction, "go_uphill", "step_up", [each for each in direction.features if each != "stairs"])


def _in_one_water(direction: Direction) -> Direction:
    """A wader sinks to the water, and someone with their arms full cannot, so the water rises round them all."""
    if not {"wade", "carry_person"} <= {each.gesture for each in direction.figures}:
        return direction
    return _recast(direction, "wade", "", list(dict.fromkeys(("wading", *direction.features))))


def regarded(
    figures: Sequence[Performance], marks: Mapping[CharacterId, Mark], errand: Errand | None
) -> dict[CharacterId, Vector]:
    """The spot that each has their eyes on: where an errand leads, or someone who lies below them."""
    spots = {}
    for figure in figures:
        mark, other = marks[figure.character], marks.get(figure.attends or "")
        if mark.moves_to and errand and errand.outward:
            spots[figure.character] = (mark.moves_to.x, mark.moves_to.y, _EYE_LEVEL)
        elif other and other.pose == "lying" and mark.pose in ("standing", "kneeling") and not figure.gesture:
            spots[figure.character] = (other.at.x, other.at.y, _LYING)
    return spots
