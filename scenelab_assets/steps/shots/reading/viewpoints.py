"""Through whose eyes a line looks."""

import re

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.words.cues import cues_in
from scenelab_assets.records import CharacterId
from scenelab_assets.screenplay.scenes import Line


def viewer(line: Line, entities: Entities) -> CharacterId | None:
    """Whose point of view a line calls for: `NORA'S POV`, `수아의 시점`."""
    cues = cues_in(line.text) if line.kind not in ("dialogue", "parenthetical", "transition") else ()
    if not (cue := next((cue for cue in cues if cue.name == "pov"), None)):
        return None
    owner = re.findall(r"\w{2,}", line.text[: cue.start].casefold())[-1:]
    there = entities.segments[line.segment].characters
    names = ((person, entities.characters[person].name.casefold()) for person in there)
    return next((person for person, name in names for word in owner if _calls(word, name)), None)


def _calls(word: str, name: str) -> bool:
    """Whether the word is part of the name or, in Korean, holds the given name."""
    return word in name.split() if name.isascii() else name[-2:] in word
