"""The costume that a line puts someone in, for the rest of its segment."""

from collections.abc import Iterable

from scenelab_assets.drawing.costumes import costume_put_on
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import Shot
from scenelab_assets.records import CharacterId, LineId, ShotId
from scenelab_assets.screenplay.scenes import Scenes

Attire = dict[CharacterId, str]


def attire_by_shot(scenes: Scenes, entities: Entities, shots: Iterable[Shot]) -> dict[ShotId, Attire]:
    by_segment: dict[str, Attire] = {}
    by_line: dict[LineId, Attire] = {}
    for line in (line for scene in scenes.scenes for line in scene.lines):
        named = entities.lines[line.id].characters if line.kind == "action" and line.id in entities.lines else ()
        if len(named) == 1 and (costume := costume_put_on(line.text)) is not None:
            by_segment[line.segment] = {**by_segment.get(line.segment, {}), named[0]: costume}
        by_line[line.id] = by_segment.get(line.segment, {})
    return {shot.id: by_line.get(shot.covers[-1], {}) if shot.covers else {} for shot in shots}
