"""What the pictures of one scene must agree on."""

from collections.abc import Iterator

from scenelab_assets.engine.items import Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import WEATHERS, Continuity
from scenelab_assets.film.words.cues import first_of, named_in
from scenelab_assets.records import Prose, Record
from scenelab_assets.screenplay.scenes import Scenes, SceneSetting
from scenelab_assets.steps.shots.reading.read_through import passages

_CONDITIONS = {
    "wrecked": "The place is wrecked, with debris lying about.",
    "burning": "A fire is burning, and lights the scene.",
    "unlit": "The lights are off.",
}
_OPENING_LINES = 3
"""What is described this early holds for the whole scene. Later, it is something that happens."""


class SceneAction(Record):
    setting: SceneSetting
    action: tuple[Prose, ...] = ()


def is_unlit(continuity: Continuity) -> bool:
    return "unlit" in named_in(continuity.notes)


@text_step(answer=Continuity, by_scene="wholly")
def scene_consistency(scene_segment: Scenes, entity_extractor: Entities) -> Iterator[Item[SceneAction]]:
    """Note what must stay fixed across each scene: weather, light, damage and what people carry throughout."""
    for passage in passages(scene_segment, entity_extractor):
        action = tuple(each.text for each in passage.sentences if each.kind == "action")
        setting = passage.setting
        yield Item(passage.segment.id, SceneAction(setting=setting, action=action), by_rules=not action)


@scene_consistency.offline
def as_it_opens(scene: SceneAction) -> Continuity:
    opening = named_in(scene.action[:_OPENING_LINES])
    outdoors = () if scene.setting.interior else scene.action[:_OPENING_LINES]
    stated = scene.setting.weather
    # A heading gives the weather in a word, which in Korean is too short to look for in a sentence.
    weather = first_of(WEATHERS, named_in([stated, f"{stated} 내리는", *outdoors]))
    notes = tuple(note for cue, note in _CONDITIONS.items() if cue in opening)
    return Continuity(notes=notes, weather=weather or "clear")
