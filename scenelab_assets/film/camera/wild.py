"""What must come out of a set for a camera to stand where it does."""

from typing import NamedTuple

from scenelab_assets.film.frame import Camera
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.floor import to_the_walls
from scenelab_assets.film.spaces import Fixture, FloorPlan, Side


class Wild(NamedTuple):
    walls: tuple[Side, ...]
    ceiling: bool
    fixtures: tuple[Fixture, ...]


def wild_for(camera: Camera, plan: FloorPlan) -> Wild:
    """The walls that it is behind, the ceiling if it is above that, and the fixtures that it is inside."""
    return Wild(
        tuple(side for side, room in to_the_walls(plan, camera.at).items() if plan.interior and room <= 0),
        plan.interior and camera.height >= plan.height,
        tuple(each for each in plan.fixtures if each.height > camera.height and covers(each, camera.at)),
    )
