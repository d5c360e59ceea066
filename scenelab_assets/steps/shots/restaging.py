"""What a shot's direction becomes once its set and its placements are known."""

from collections.abc import Collection, Sequence

from scenelab_assets.film.sets.spots import seats
from scenelab_assets.film.shots import Direction, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.arranging import Placement, as_placed
from scenelab_assets.records import CharacterId

_ON_THE_STAIRS = ("step_up", "step_down")


def restaged(
    direction: Direction, placements: Sequence[Placement], plan: FloorPlan, furnished: Collection[CharacterId]
) -> Direction:
    """`furnished` are those whom the script has on or at some piece of furniture."""
    figures = as_placed(direction.figures, placements)
    if not plan.interior and any(each.pose == "sitting" for each in figures) and not (furnished or seats(plan)):
        figures = tuple(map(_on_the_ground, figures))
    # A climber's flight is drawn under their feet, and needs no other beside it.
    climbing = any(each.gesture in _ON_THE_STAIRS for each in figures)
    features = tuple(each for each in direction.features if not (climbing and each == "stairs"))
    return direction.model_copy(update={"figures": figures, "features": features})


def _on_the_ground(figure: Performance) -> Performance:
    return figure.model_copy(update={"on_floor": True}) if figure.pose == "sitting" and not figure.driving else figure
