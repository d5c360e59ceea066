"""How a sentence places people against each other, by the words of `vocabulary/placements.toml`."""

from functools import cache, lru_cache
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.film.words.terms import Hit, Phrases
from scenelab_assets.records import Record

Relation = Literal[
    "abreast", "behind", "far", "close", "back_to", "among", "between", "apart", "hails", "looks_on",
    "towards", "away", "follows", "leads", "indoors", "outdoors", "bound", "downstairs", "upstairs",
    "passes", "opposite", "along", "backwards", "doorward",
    "walking", "running", "nothing",
]  # fmt: skip
Link = Literal["alone", "linked", "unlinked", "on_stairs"]


class _Words(Record):
    articles: frozenset[str]
    pronouns: frozenset[str]
    after_a_name: tuple[str, ...]
    idle: frozenset[str]
    leaving_behind: frozenset[str]
    heeding: frozenset[str]
    whither: tuple[str, ...]
    insides: tuple[str, ...]
    clerks: tuple[str, ...]
    keepers: frozenset[str]
    staff: tuple[str, ...]
    raised_floors: frozenset[str]
    eaten_in: frozenset[str]
    eateries: frozenset[str]
    theatres: frozenset[str]
    applause: frozenset[str]
    performers: tuple[str, ...]
    teachers: tuple[str, ...]
    passers: tuple[str, ...]
    corridors: frozenset[str]
    roadways: frozenset[str]
    ways_down: frozenset[str]
    stairways: tuple[str, ...]
    buildings: frozenset[str]
    relations: dict[Relation, dict[Link, tuple[str, ...]]]


@cache
def placement_words() -> _Words:
    return vocabulary.load("placements", _Words)


@cache
def _index() -> tuple[Phrases, dict[str, list[tuple[Relation, Link]]]]:
    """A phrase may mean one thing next to a person and another elsewhere."""
    meanings: dict[str, list[tuple[Relation, Link]]] = {}
    for relation, lists in placement_words().relations.items():
        for link, phrases in lists.items():
            for phrase in phrases:
                meanings.setdefault(phrase.casefold(), []).append((relation, link))
    return Phrases({phrase: (phrase,) for phrase in meanings}), meanings


@lru_cache(maxsize=1 << 14)
def relations_in(text: str) -> tuple[tuple[Relation, Link, Hit], ...]:
    phrases, meanings = _index()
    found = ((*meaning, hit) for phrase, hit in phrases.find(text) for meaning in meanings[phrase])
    return tuple(each for each in found if each[0] != "nothing")
