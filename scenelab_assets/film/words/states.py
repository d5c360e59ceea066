"""What goes on after the line that says it, from `vocabulary/states.toml`."""

from functools import cache, lru_cache
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.film.words.phrases import Senses
from scenelab_assets.film.words.terms import comma_separated
from scenelab_assets.records import Record

Sign = Literal[
    "strolls", "at_a_run", "stops", "lets_go", "time_passes", "continuous", "telephone", "ringing", "on_a_call",
    "together", "one_seat", "motionless", "still_down", "keeps_at", "nurses", "may_sit",
    "dries_tears", "meal", "low_table", "answers", "unbinds", "binds", "to_a_post", "to_a_door", "dragged",
    "each_other", "shaded", "back_turned", "turns_round", "sits_down", "jump_cut",
]  # fmt: skip


class States(Record):
    lasts: dict[str, int]
    kept_up: dict[str, int]
    outlasts: dict[str, frozenset[str]]
    to_a_thing: dict[str, str]
    to_anothers: dict[str, str]
    stooping: frozenset[str]
    bearing: frozenset[str]
    on_the_move: frozenset[str]
    from_where_they_are: frozenset[str]
    out_of_bed: frozenset[str]
    props_up: frozenset[str]
    dozing: frozenset[str]
    signs: dict[Sign, list[str]]


@cache
def states() -> States:
    return vocabulary.load("states", States)


@cache
def _signs() -> Senses[str]:
    return Senses((phrase, sign) for sign, lists in states().signs.items() for phrase in comma_separated(*lists))


@lru_cache(maxsize=1 << 14)
def signs_in(text: str) -> frozenset[str]:
    return frozenset(_signs().meanings(text))
