"""A patient is in the sickroom that their visitor comes back to, though the scene may never say so."""

from collections.abc import Collection, Mapping, Sequence

from scenelab_assets.film.entities import Mentions
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.screenplay.scenes import Line

_ABED = frozenset(("lies", "lying"))


class Sickbeds:
    """Takes the segments in story order."""

    def __init__(self, mentions: Mapping[str, Mentions]) -> None:
        self._mentions = mentions
        self._visited: dict[tuple[str, str], str] = {}
        """Whom each visitor last found in each room."""

    def patient(self, room: str, place: str, lines: Sequence[Line], present: Collection[str]) -> str | None:
        if "sickroom" not in named_in([place]):
            return None
        action = [line for line in lines if line.kind == "action"]
        if "empty" in named_in(line.text for line in action[:2]):
            return None
        lying = (self._mentions.get(line.id) for line in action if _ABED.intersection(named_in([line.text])))
        abed = [each.characters[0] for each in lying if each and each.characters]
        patient = next(filter(None, (*abed, *(self._visited.get((room, id_)) for id_ in present))), None)
        if patient:
            self._visited |= {(room, id_): patient for id_ in present if id_ != patient}
        return patient
