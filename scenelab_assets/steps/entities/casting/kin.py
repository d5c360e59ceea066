"""Whom `his mother` means, once the script has said so: `his mother ADA`."""

from collections.abc import Iterator, Mapping, Sequence

from scenelab_assets.film.entities import Character
from scenelab_assets.film.words import names
from scenelab_assets.film.words.terms import Hit

_OWNERS = {"his": "man", "her": "woman"}
_NEXT_TO = 3
"""Characters between a word of kin and the name that it introduces."""


class Kin:
    """Takes the lines in story order, and learns who is whose relative."""

    def __init__(self, characters: Mapping[str, Character]) -> None:
        self._characters = characters
        self._ties: dict[tuple[str, str], str] = {}

    def meant_in(self, text: str, named: Sequence[tuple[Hit, str]], met: Sequence[str]) -> Iterator[tuple[Hit, str]]:
        """`named` are the line's own names, and `met` those of its scene before it, the latest last."""
        for hit in names.roles_in(text) if text.isascii() else ():
            role = next((same[0] for same in names.people().synonyms if hit.key in same), hit.key)
            earlier = [*met, *(id_ for other, id_ in named if other.end <= hit.start)]
            if role not in names.people().kin or hit.plural or not (owner := self._owner(hit, earlier)):
                continue
            if introduced := next((id_ for other, id_ in named if 0 < other.start - hit.end <= _NEXT_TO), None):
                self._learn(owner, role, introduced)
            elif relative := self._ties.get((owner, role)):
                younger = (id_ for id_ in earlier if self._characters[id_].variant_of == relative)
                yield hit, next(younger, relative)

    def _owner(self, hit: Hit, earlier: Sequence[str]) -> str | None:
        word = next((word for word in reversed(hit.before[-2:]) if word in (*_OWNERS, "s")), None)
        fitting = (id_ for id_ in reversed(earlier) if word == "s" or self._sex(id_) == _OWNERS.get(word or "", ""))
        owner = next(fitting, None)
        return owner and (self._characters[owner].variant_of or owner)

    def _sex(self, id_: str) -> str | None:
        return names.sex_of(self._characters[id_].build)

    def _learn(self, owner: str, role: str, relative: str) -> None:
        """A tie holds both ways, and someone's mother is their father's wife."""
        self._ties.setdefault((owner, role), relative)
        if back := names.people().kin[role].get(self._sex(owner) or ""):
            self._ties.setdefault((relative, back), owner)
        if (father := self._ties.get((owner, "father"))) and (mother := self._ties.get((owner, "mother"))):
            self._ties.setdefault((father, "wife"), mother)
            self._ties.setdefault((mother, "husband"), father)
