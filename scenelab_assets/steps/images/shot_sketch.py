"""The blocking sketch of each panel."""

from collections.abc import Iterator

from scenelab_assets.engine.items import Item
from scenelab_assets.engine.step import drawing_step
from scenelab_assets.film.frame import Frame, Staging
from scenelab_assets.records import ShotId


@drawing_step()
def shot_sketch(shot_staging: dict[ShotId, Staging]) -> Iterator[Item[Frame]]:
    """Sketch each shot through its camera."""
    for shot, staging in shot_staging.items():
        yield Item(shot, staging.frame)


@shot_sketch.offline
def in_grey(frame: Frame) -> bytes:
    from scenelab_assets.drawing.sketch import sketch

    return sketch(frame)
