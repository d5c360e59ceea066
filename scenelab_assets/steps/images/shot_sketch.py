"""The blocking sketch of each panel."""

from collections.abc import Iterator

from pydantic import Field

from scenelab_assets.engine.items import Item
from scenelab_assets.engine.step import drawing_step
from scenelab_assets.exports.words import words_for
from scenelab_assets.film.frame import Frame, Staging
from scenelab_assets.records import ShotId


class NotedFrame(Frame):
    move_name: str = Field("", exclude=True)
    """As the board's captions have it. It is in no fingerprint, since wording is no reason to buy a still again."""


@drawing_step()
def shot_sketch(shot_staging: dict[ShotId, Staging]) -> Iterator[Item[NotedFrame]]:
    """Sketch each shot through its camera."""
    for shot, staging in shot_staging.items():
        name = words_for("ko").terms[staging.frame.movement] if staging.korean else ""
        yield Item(shot, NotedFrame.model_construct(**dict(staging.frame), move_name=name))


@shot_sketch.offline
def in_grey(frame: NotedFrame) -> bytes:
    from scenelab_assets.drawing.sketch import sketch

    return sketch(frame, frame.move_name)
