"""Gestures that the rest of a sentence makes more exact, from `vocabulary/exact.toml`."""

from collections.abc import Callable
from functools import cache, lru_cache

from pydantic import Field

from scenelab_assets import vocabulary
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import comma_separated
from scenelab_assets.records import Record

NAMED = "named"
"""A cue that anyone has who is named first in a sentence, whatever they do."""


class Variant(Record):
    of: tuple[str, ...]
    given: tuple[str, ...]
    gesture: str = Field(alias="is")


class _VariantWords(Record):
    variants: tuple[Variant, ...]


@cache
def variants() -> tuple[Variant, ...]:
    return vocabulary.load("exact", _VariantWords).variants


@cache
def _variants_by_cue() -> dict[str, list[Variant]]:
    found: dict[str, list[Variant]] = {}
    for variant in variants():
        for cue in variant.of:
            found.setdefault(cue, []).append(variant)
    return found


@cache
def _finder(listed: str) -> Callable[[str], bool]:
    """A phrase that is listed with a leading `-` may be inside a word."""
    phrases = comma_separated(listed)
    words, anywhere = Phrases({listed: phrases}), [each[1:] for each in phrases if each.startswith("-")]
    return lambda text: bool(words.find(text)) or any(map(text.__contains__, anywhere))


@lru_cache(maxsize=1 << 14)
def made_exact(cue: str, text: str, people: int) -> str:
    """The gesture that a sentence naming so many people makes of a cue, or else the cue itself."""
    known = gestures()
    alone = people < 2 and not (cue in known and known[cue].takes_two)
    for each in _variants_by_cue().get(cue, ()):
        possible = each.gesture in known and not (alone and known[each.gesture].takes_two)
        if possible and all(_finder(listed)(text) for listed in each.given):
            return each.gesture
    return cue
