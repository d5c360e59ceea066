"""The notation in which fixtures, sets and props are drawn: phrases of words, numbers and a grey, between semicolons.

    box 0 100 0 100 0 90 =200 ; front panel 5 95 10 90 =230 3x2

docs/sets.md has the words and numbers of fixtures and sets, and `glyphs.toml` those of props.
"""

import re
from functools import cache
from typing import NamedTuple

from scenelab_resources.errors import BadInput


class Phrase(NamedTuple):
    words: tuple[str, ...]
    numbers: tuple[float, ...]
    tone: int | None
    columns: int = 1
    rows: int = 1

    def __str__(self) -> str:
        return " ".join((*self.words, *(f"{number * 100:g}" for number in self.numbers)))

    def refused(self, why: str) -> BadInput:
        return BadInput(f"The set vocabulary cannot be drawn at '{self}': {why}.", code="bad_vocabulary")


@cache
def phrases(text: str, whole: int = 100) -> tuple[Phrase, ...]:
    """Each number is divided by `whole`, so that percentages become fractions."""
    return tuple(_phrase(tokens, whole) for each in re.split(r"[;\n]", text) if (tokens := each.split()))


def _phrase(tokens: list[str], whole: int) -> Phrase:
    words, numbers, tone, repeats = [], [], None, (1, 1)
    for token in tokens:
        if re.fullmatch(r"-?\d*\.?\d+", token):
            numbers.append(float(token) / whole)
        elif re.fullmatch(r"=\d+", token):
            tone = min(255, int(token[1:]))
        elif grid := re.fullmatch(r"([1-9]\d?)x([1-9]\d?)", token):
            repeats = (int(grid[1]), int(grid[2]))
        else:
            words.append(token)
    return Phrase(tuple(words), tuple(numbers), tone, *repeats)
