"""The costume that a line puts someone in, for the rest of its segment, and the age that it gives them throughout."""

from collections.abc import Iterable, Iterator

from scenelab_assets.drawing.figures.costumes import costume_put_on
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import Shot
from scenelab_assets.film.words import names
from scenelab_assets.records import CharacterId, LineId, ShotId
from scenelab_assets.screenplay.scenes import Scene, Scenes
from scenelab_assets.steps.shots.reading.teenagers import teenagers_by_segment
from scenelab_assets.steps.shots.reading.voice_overs import mentions_of

Attire = dict[CharacterId, str]
OLD_AGE, INFANCY = "old_age", "infancy"
"""An age is worn like a costume, since the same character is of another age in other scenes."""
_TODDLING = 4
"""Years of age, at most."""
_AGED_FOR = 3
"""How many more scenes someone stays old for, after the one that ages them."""


def attire_by_shot(scenes: Scenes, entities: Entities, shots: Iterable[Shot]) -> dict[ShotId, Attire]:
    by_segment = _ages(scenes, entities)
    for segment, teenagers in teenagers_by_segment(scenes, entities):
        by_segment[segment] = teenagers | by_segment.get(segment, {})
    by_line: dict[LineId, Attire] = {}
    for line in scenes.lines_by_id().values():
        named = mentions_of(line, entities).characters if line.kind == "action" else ()
        if len(named) == 1 and (costume := costume_put_on(line.text)) is not None:
            by_segment[line.segment] = {**by_segment.get(line.segment, {}), named[0]: costume}
        by_line[line.id] = by_segment.get(line.segment, {})
    return {shot.id: by_line.get(shot.covers[-1], {}) if shot.covers else {} for shot in shots}


def _soon_after(scenes: Iterable[Scene]) -> Iterator[str]:
    """The ids of those scenes' segments that are in the story's present."""
    return (
        each.id for scene in scenes for each in scene.segments if each.kind not in ("flashback", "dream", "montage")
    )


def _ages(scenes: Scenes, entities: Entities) -> dict[str, Attire]:
    """For each segment, who is older or younger in it than their build says."""
    ages: dict[str, Attire] = {}
    lines = ((at, line) for at, scene in enumerate(scenes.scenes) for line in scene.lines if line.kind == "action")
    for at, line in lines:
        named = mentions_of(line, entities).characters
        if len(named) == 1 and "grown_old" in names.signs().meanings(line.text):
            for segment in (line.segment, *_soon_after(scenes.scenes[at + 1 : at + 1 + _AGED_FOR])):
                ages.setdefault(segment, {})[named[0]] = OLD_AGE
        for child in (who for who in named if entities.characters[who].build in names.YOUNG):
            character = entities.characters[child]
            grown = entities.characters.get(character.variant_of or "", character)
            known = (character.name, grown.name, *grown.aliases) if any(map(str.isdigit, line.text)) else ()
            if any(0 < (names.age_in(name, line.text) or 0) <= _TODDLING for name in known):
                ages.setdefault(line.segment, {})[child] = INFANCY
    return ages
