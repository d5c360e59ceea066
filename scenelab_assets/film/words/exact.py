"""Gestures that the rest of a sentence makes more exact, from `vocabulary/exact.toml`."""

from collections.abc import Callable
from functools import cache

from pydantic import Field

from scenelab_assets import vocabulary
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.terms import Phrases, comma_separated
from scenelab_assets.records import Record

NAMED = "named"
"""Stands for a cue of whoever a sentence names first, whatever they do."""


class Variant(Record):
    of: tuple[str, ...]
    given: tuple[str, ...]
    gesture: str = Field(alias="is")


class _Words(Record):
    variants: tuple[Variant, ...]


@cache
def variants() -> tuple[Variant, ...]:
    return vocabulary.load("exact", _Words).variants


@cache
def _variants_of(cue: str) -> tuple[Variant, ...]:
    return tuple(each for each in variants() if cue in each.of)


@cache
def _finder(listed: str) -> Callable[[str], bool]:
    phrases = comma_separated(listed)
    anywhere = [each[1:] for each in phrases if each.startswith("-")]
    words = Phrases({listed: tuple(phrases)})
    return lambda text: bool(words.find(text)) or any(each in text for each in anywhere)


def made_exact(cue: str, text: str, people: int) -> str:
    """The cue itself, if nothing in a sentence that names so many people says more."""
    alone = people < 2 and not (cue in gestures() and gestures()[cue].takes_two)
    for each in _variants_of(cue):
        possible = each.gesture in gestures() and not (alone and gestures()[each.gesture].takes_two)
        if possible and all(_finder(listed)(text) for listed in each.given):
            return each.gesture
    return cue
