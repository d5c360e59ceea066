"""Finding known phrases in a sentence, as they are written, whatever their case."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from scenelab_assets.film.words.terms import Hit

Meaning = TypeVar("Meaning")

_OPENING = re.compile(r"\b(?:[0-9A-Za-z_]+\b|.)", re.DOTALL)
"""How a phrase opens: with a whole English word, or else with its first character."""
_EDGE = re.compile(r"\b")


class Senses(Generic[Meaning]):
    """Phrases, each with all its meanings. English ones are whole words; Korean ones begin a word, and take any ending.

    They are looked up by how they open, since a pattern of them all takes longer to compile than a script to search.
    """

    def __init__(self, listed: Iterable[tuple[str, Meaning]]) -> None:
        self._meanings: dict[str, list[Meaning]] = {}
        for phrase, meaning in listed:
            self._meanings.setdefault(phrase.casefold(), []).append(meaning)
        self._by_opening: dict[str, list[str]] = {}
        for phrase in sorted(self._meanings, key=len, reverse=True):
            opening = _OPENING.match(phrase)
            self._by_opening.setdefault(opening[0] if opening else phrase[:1], []).append(phrase)

    def find(self, text: str) -> list[tuple[Meaning, Hit]]:
        """From left to right, the longest phrase at each place."""
        folded, starts = _openings(text)
        if not (shared := self._by_opening.keys() & starts.keys()):
            return []
        found: list[tuple[Meaning, Hit]] = []
        end = 0
        for start, opening in sorted([(at, each) for each in shared for at in starts[each]]):
            for phrase in self._by_opening[opening] if start >= end else ():
                if folded.startswith(phrase, start) and (
                    not phrase.isascii() or _EDGE.match(folded, start + len(phrase))
                ):
                    end = start + len(phrase)
                    found += [(meaning, Hit(phrase, text, start, end)) for meaning in self._meanings[phrase]]
                    break
        return found

    def meanings(self, text: str) -> list[Meaning]:
        return list(dict.fromkeys([meaning for meaning, _ in self.find(text)]))


class Phrases(Senses[str]):
    """Phrases by meaning. One that is listed twice has the last of its meanings."""

    def __init__(self, meanings: Mapping[str, Iterable[str]]) -> None:
        super().__init__({phrase.casefold(): meaning for meaning in meanings for phrase in meanings[meaning]}.items())


@lru_cache(maxsize=1 << 12)
def _openings(text: str) -> tuple[str, Mapping[str, Sequence[int]]]:
    """The text in lower case, and where each `_OPENING` stands in it."""
    folded = text.lower() if len(text.lower()) == len(text) else text
    starts: dict[str, list[int]] = {}
    for opening in _OPENING.finditer(folded):
        starts.setdefault(opening[0], []).append(opening.start())
    return folded, starts
