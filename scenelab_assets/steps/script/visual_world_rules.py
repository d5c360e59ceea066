from collections.abc import Iterator

from scenelab_assets.engine.items import Answers, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import World
from scenelab_assets.records import Record
from scenelab_assets.screenplay.elements import Language
from scenelab_assets.screenplay.scenes import Scenes


class Premise(Record):
    language: Language


@text_step(answer=World, canon=True)
def visual_world_rules(scene_segment: Scenes) -> Iterator[Item[Premise]]:
    """Decide the period, region and palette that every picture shares, and what must never appear."""
    yield Item("world", Premise(language=scene_segment.language))


@visual_world_rules.offline
def plain_world(premise: Premise) -> World:
    return World(period="present day", region="South Korea" if premise.language == "ko" else "", palette="", never=())


@visual_world_rules.collect
def the_world(answers: Answers[Premise, World]) -> World:
    (answered,) = answers.values()
    return answered.answer
