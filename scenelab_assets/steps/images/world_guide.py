from collections.abc import Iterator

from scenelab_assets.engine.items import Answers, Brief, Item
from scenelab_assets.engine.step import image_step
from scenelab_assets.film.entities import World
from scenelab_assets.film.pictures import Picture


class StyleFrame(Brief):
    world: World


@image_step()
def world_guide(visual_world_rules: World) -> Iterator[Item[StyleFrame]]:
    """Draw the style frame that every other picture refers to."""
    yield Item("world", StyleFrame(world=visual_world_rules))


@world_guide.offline
def sample_panel(frame: StyleFrame) -> bytes:
    from scenelab_assets.drawing.sheets import style_frame

    return style_frame(", ".join(filter(None, (frame.world.region, frame.world.period))))


@world_guide.collect
def the_frame(answers: Answers[StyleFrame, Picture]) -> Picture:
    return answers["world"].answer
