"""How a sentence places people against each other, by the words of `vocabulary/placements.toml`."""

from functools import cache, lru_cache
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.film.words.phrases import Senses
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import Record

Relation = Literal[
    "abreast", "behind", "far", "close", "back_to", "among", "between", "apart", "hails", "looks_on",
    "towards", "away", "follows", "leads", "indoors", "outdoors", "bound", "downstairs", "upstairs",
    "passes", "opposite", "along", "backwards", "doorward",
    "walking", "running", "nothing",
]  # fmt: skip
Link = Literal["alone", "linked", "unlinked", "on_stairs"]


class _PlacementWords(Record):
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
def placement_words() -> _PlacementWords:
    return vocabulary.load("placements", _PlacementWords)


@cache
def _relations() -> Senses[tuple[Relation, Link]]:
    """A phrase may mean one thing next to a person and another elsewhere."""
    return Senses(
        (phrase, (relation, link))
        for relation, lists in placement_words().relations.items()
        for link, phrases in lists.items()
        for phrase in phrases
    )


@lru_cache(maxsize=1 << 14)
def relations_in(text: str) -> tuple[tuple[Relation, Link, Hit], ...]:
    return tuple((relation, link, hit) for (relation, link), hit in _relations().find(text) if relation != "nothing")
