"""Where someone is in a shot, and putting them somewhere else."""

from typing import TypeVar

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import step, whole_degrees
from scenelab_assets.film.shots import Pose
from scenelab_assets.film.spaces import Point
from scenelab_assets.records import CharacterId, Record


class Mark(Record):
    character: CharacterId
    at: Point
    facing: float
    """Degrees anticlockwise from east."""
    pose: Pose
    moves_to: Point | None = None


_Someone = TypeVar("_Someone", Mark, Figure)


def put(who: _Someone, at: Point, facing: float, onwards: float = 0, /, **more: object) -> _Someone:
    """Someone at a new place: standing still, or going `onwards` metres further. `more` are other fields to change."""
    moves_to = step(at, facing, onwards) if onwards else None
    return who.but(at=at, facing=whole_degrees(facing), moves_to=moves_to).but(**more)
