"""Where someone is in a shot, and putting them somewhere else."""

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import step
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


def put(mark: Mark, at: Point, facing: float, onwards: float = 0) -> Mark:
    """There, and going so many metres further."""
    moves_to = step(at, facing, onwards) if onwards else None
    return mark.model_copy(update={"at": at, "facing": round(facing) % 360, "moves_to": moves_to})


def moved_to(figure: Figure, at: Point, facing: float, **more: object) -> Figure:
    """There and standing still, unless `more` fields say otherwise."""
    return figure.model_copy(update={"at": at, "facing": round(facing) % 360, "moves_to": None, **more})
