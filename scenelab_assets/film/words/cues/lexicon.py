"""The phrases that give cues, from `vocabulary/directing.toml` and `vocabulary/gestures.toml`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from scenelab_assets import vocabulary
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.terms import comma_separated
from scenelab_assets.records import Record

Voice = Literal["over", "off", "phone"]

ENGLISH_WORD = re.compile(r"[a-zé]+")


class DirectingWords(Record):
    denials: list[str]
    endings: list[str]
    whole_words: list[str]
    joiners: str
    adverbs: list[str]
    voices: dict[Voice, list[str]]
    cues: dict[str, list[str]]


class FoundPhrase(NamedTuple):
    """A phrase in a sentence."""

    cues: list[str]
    start: int
    end: int


@cache
def directing_words() -> DirectingWords:
    return vocabulary.load("directing", DirectingWords)


def phrases(listed: Iterable[str]) -> list[str]:
    return comma_separated(*map(str.casefold, listed))


def meanings(*, english: bool) -> Iterator[tuple[str, list[str]]]:
    """Each phrase of one language, with the cues that it gives. A gesture's broad cue comes before its own name."""
    of_cues = (([name], listed) for name, listed in directing_words().cues.items())
    of_gestures = (([*filter(None, [each.cue]), name], each.words) for name, each in gestures().items())
    for cues, listed in (*of_cues, *of_gestures):
        yield from ((phrase, cues) for phrase in phrases(listed) if bool(ENGLISH_WORD.search(phrase)) == english)
