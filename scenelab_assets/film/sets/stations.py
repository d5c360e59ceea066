"""The furniture that a line puts someone at, by the words of `vocabulary/furniture.toml`."""

import re
from functools import cache, lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from scenelab_assets import vocabulary
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.words.grammar import either
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import Record

Choice = Literal["rearmost", "outermost", "apart", "cornered", "end", "round", "beside", "rim", "wallside"]


class Furniture(Record):
    """A place to be in a set. Its fields are described in `vocabulary/furniture.toml`."""

    words: tuple[str, ...] = ()
    fixtures: Annotated[tuple[str, ...], Field(min_length=1)]
    central: bool = False
    phrases: tuple[str, ...] = ()
    takes: int = 1
    seat: Choice | None = None
    faced: float = 0
    side: float = 0
    backed: float = 0
    played: float = 0
    throughout: bool = False


class _StationWords(Record):
    behind: tuple[str, ...]
    near: tuple[str, ...]
    upon: tuple[str, ...]
    articles: tuple[str, ...]
    remote: tuple[str, ...]
    furniture: dict[str, Furniture]


class Station(NamedTuple):
    """The furniture that someone is at, and whether they are behind it."""

    furniture: str
    behind: bool = False


@cache
def _words() -> _StationWords:
    return vocabulary.load("furniture", _StationWords)


def furniture(name: str) -> Furniture:
    return _words().furniture[name]


@cache
def _patterns() -> tuple[dict[str, str], re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """What each noun means, and patterns for any noun, the English words before one, and the Korean after."""

    words = _words()
    nouns = {word.casefold(): name for name, each in words.furniture.items() for word in each.words}
    links = either((*words.behind, *words.near, *words.upon))
    before = rf"(?:(\w+) (?:up |down |over |back )?)?\b({links}) (?:(?:{either(words.articles)}|\w+'s) (?:\w+ )?)?$"
    return nouns, re.compile(rf"(?<![a-z]){either(nouns)}(?![a-z])"), re.compile(before), re.compile(f" ?({links})")


@lru_cache(maxsize=1 << 14)
def station_in(text: str) -> Station | None:
    """The last furniture that a text puts someone at: `behind the counter`, `on the sofa`, `계산대 뒤에`."""
    nouns, noun, before, after = _patterns()
    text = text.casefold().replace("’", "'")
    for found in reversed(list(noun.finditer(text))):
        if not found[0].isascii():
            link = (match := after.match(text, found.end())) and match[1]
        else:
            match = before.search(text, max(0, found.start() - 60), found.start())
            link = match and match[1] not in _words().remote and match[2]
        name = nouns[found[0]]
        if link and (link not in _words().upon or fixture_kind(furniture(name).fixtures[0]).use in ("seat", "bed")):
            return Station(name, link in _words().behind)
    return None


@cache
def _phrases() -> Phrases:
    return Phrases({name: each.phrases for name, each in _words().furniture.items()})


@lru_cache(maxsize=1 << 14)
def nook_in(text: str) -> tuple[Station, Hit] | None:
    """The first place that a text names by a phrase: `in the back row`, `구석 자리에`."""
    return next(((Station(name), hit) for name, hit in _phrases().find(text)), None)


def fixtures_for(name: str, plan: FloorPlan) -> list[Fixture]:
    """The plan's fixtures for some furniture, all of the likeliest kind that it has."""
    found = ([each for each in plan.fixtures if each.kind == kind] for kind in furniture(name).fixtures)
    return next(filter(None, found), [])
