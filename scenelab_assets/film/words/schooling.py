"""Who is at school, in a story of teenagers."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from scenelab_assets.film.entities import Character
from scenelab_assets.film.words import names

_OFTEN = 3
"""Scenes."""
_A_CLASS = 3
"""Fewer people than this may be the staff, and not a class."""


def is_a_school(heading: str | None) -> bool:
    signs = names.signs().meanings(heading or "")
    return "school" in signs and "primary" not in signs


def pupils(scenes: Iterable[tuple[str | None, Collection[str]]], characters: Mapping[str, Character]) -> frozenset[str]:
    """Those who are often at school and have no title or role. Each scene is given as its heading and its people."""
    met = Counter(id_ for heading, people in scenes if is_a_school(heading) for id_ in set(people))
    found = frozenset(id_ for id_, times in met.items() if times >= _OFTEN and _may_be_a_pupil(characters[id_]))
    return found if len(found) >= _A_CLASS else frozenset()


def _may_be_a_pupil(character: Character) -> bool:
    titled = names.role_of(character.name) or not names.titles().keys().isdisjoint(names.words_of(character.name))
    return character.build in ("man", "woman", "adult") and not titled
