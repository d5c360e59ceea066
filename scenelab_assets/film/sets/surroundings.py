"""Whether a story is set in a city, which decides what a bare `ROAD` or `HOUSE` looks like."""

from collections.abc import Iterable
from functools import cache

from scenelab_assets import vocabulary
from scenelab_assets.records import Record

_FEWEST = 4
_TIMES_AS_MANY = 4


class _SurroundingWords(Record):
    city: frozenset[str]
    country: frozenset[str]
    out_of_town: tuple[str, ...]
    in_a_city: dict[str, str]


@cache
def _words() -> _SurroundingWords:
    return vocabulary.load("surroundings", _SurroundingWords)


def is_a_city(kinds: Iterable[str]) -> bool:
    """Whether nearly all of those sets that belong to either a city or the country are a city's."""
    telling = [kind in _words().city for kind in kinds if kind in _words().city or kind in _words().country]
    return sum(telling) >= max(_FEWEST, _TIMES_AS_MANY * telling.count(False))


def in_a_city(kind: str, said: str) -> str:
    """The city's set for that kind, unless what is said of the place takes it out of town."""
    folded = said.casefold()
    return kind if any(sign in folded for sign in _words().out_of_town) else _words().in_a_city.get(kind, kind)
