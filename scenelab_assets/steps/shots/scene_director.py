"""The mood and light of a scene, and who is seen in it."""

from collections import Counter
from collections.abc import Iterator

from scenelab_assets.engine.items import BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import SceneDirection
from scenelab_assets.film.time import TimePhase
from scenelab_assets.records import Record
from scenelab_assets.screenplay.scenes import Scenes, SceneSetting, SegmentKind
from scenelab_assets.steps.shots.reading.doers import deeds
from scenelab_assets.steps.shots.reading.passages import Person, Sentence, directions, seen_in, unique
from scenelab_assets.steps.shots.reading.read_through import passages

_MOODS = {
    "fights": "violent", "runs": "urgent", "afraid": "tense", "angry": "heated", "sad": "sombre", "happy": "warm",
    "touches": "tender",
}  # fmt: skip
_CUES_FOR_A_MOOD = 4
"""Every picture of the scene has its mood, so one word must not tip it."""
_LIGHT: dict[TimePhase, tuple[str, str]] = {
    "dawn": ("cold first light, long soft shadows", "dim blue light from the windows"),
    "morning": ("low, clear morning sun", "slanting morning light from the windows"),
    "day": ("even daylight", "soft daylight from the windows"),
    "dusk": ("low golden sun, long shadows", "warm, fading light from the windows"),
    "night": ("night, with pools of light and deep shadow", "lamplight, with dark corners"),
}
"""For each time of day: outdoors, and indoors."""


class SceneSides(Record):
    setting: SceneSetting
    kind: SegmentKind = "main"
    people: tuple[Person, ...] = ()
    lines: tuple[Sentence, ...] = ()


@text_step(answer=SceneDirection, by_scene="wholly")
def scene_director(scene_segment: Scenes, entity_extractor: Entities) -> Iterator[Item[SceneSides]]:
    """Set each scene's mood and light, and say who is seen, only heard or imagined."""
    for passage in passages(scene_segment, entity_extractor):
        subject = SceneSides(
            setting=passage.setting,
            kind=passage.segment.kind,
            people=passage.people_of(passage.sentences),
            lines=passage.sentences,
        )
        yield Item(passage.segment.id, subject, by_rules=not passage.sentences)


@scene_director.offline
def from_the_action(scene: SceneSides) -> SceneDirection:
    people = {person.id: person for person in scene.people}
    shown = seen_in(scene.lines)
    imagined = unique(
        line.seen[-1] for line in scene.lines if any(cue == "imagined" for _, cue in deeds(line, people)) and line.seen
    )
    felt = Counter(_MOODS[cue] for cue in directions(scene.lines) if cue in _MOODS).most_common(1)
    plain = {"dream": "dreamlike", "flashback": "remembered"}.get(scene.kind, "natural")
    return SceneDirection(
        mood=felt[0][0] if felt and felt[0][1] >= _CUES_FOR_A_MOOD else plain,
        light=_LIGHT[scene.setting.phase][bool(scene.setting.interior)],
        seen=tuple(person for person in shown if person not in imagined),
        heard=tuple(person for person in people if person not in shown),
        imagined=imagined,
    )


@scene_director.check
def nobody_is_both(scene: SceneSides, answer: SceneDirection) -> None:
    if set(answer.heard) & {*answer.seen, *answer.imagined}:
        raise BadAnswer("`heard` is for those who are never in the picture, so none of them can be seen or imagined.")
