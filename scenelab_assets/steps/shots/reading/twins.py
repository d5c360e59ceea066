"""Those whom a script says are joined to each other, and so are never seen apart."""

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.words import names
from scenelab_assets.records import CharacterId
from scenelab_assets.screenplay.scenes import Scenes

Joined = tuple[tuple[CharacterId, CharacterId], ...]


def conjoined(scenes: Scenes, entities: Entities) -> Joined:
    action = (line for scene in scenes.scenes for line in scene.lines if line.kind == "action")
    named = ((line, found.characters) for line in action if (found := entities.lines.get(line.id)))
    twos = (who for line, who in named if len(who) == 2 and "conjoined" in names.signs().meanings(line.text))
    pairs: list[tuple[CharacterId, CharacterId]] = []
    for one, other in twos:
        if not any(one in pair or other in pair for pair in pairs):
            pairs.append((one, other))
    return tuple(pairs)
