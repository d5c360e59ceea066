"""The notation of `fixtures.toml` and `sets.toml`: a shape a line, each followed by the marks on its faces.

    box 0 100 0 100 0 90 =200 ; front panel 5 95 10 90 =230 3x2

Numbers are percentages: left and right, front and back, bottom and top for a shape; left and right, bottom and top
for a mark. docs/sets.md has the whole of it.
"""

import re
from functools import cache
from typing import NamedTuple

from scenelab_resources.errors import BadInput


class Phrase(NamedTuple):
    words: tuple[str, ...]
    numbers: tuple[float, ...]
    """As fractions."""
    tone: int | None
    columns: int = 1
    rows: int = 1

    def __str__(self) -> str:
        return " ".join((*self.words, *(f"{number * 100:g}" for number in self.numbers)))

    def refused(self, why: str) -> BadInput:
        return BadInput(f"The set vocabulary cannot be drawn at '{self}': {why}.", code="bad_vocabulary")


@cache
def phrases(text: str) -> tuple[Phrase, ...]:
    return tuple(_phrase(tokens) for each in re.split(r"[;\n]", text) if (tokens := each.split()))


def _phrase(tokens: list[str]) -> Phrase:
    words, numbers, tone, repeats = [], [], None, (1, 1)
    for token in tokens:
        if re.fullmatch(r"-?\d*\.?\d+", token):
            numbers.append(float(token) / 100)
        elif re.fullmatch(r"=\d+", token):
            tone = min(255, int(token[1:]))
        elif grid := re.fullmatch(r"([1-9]\d?)x([1-9]\d?)", token):
            repeats = (int(grid[1]), int(grid[2]))
        else:
            words.append(token)
    return Phrase(tuple(words), tuple(numbers), tone, *repeats)
