"""Korean lines break inside words as well as between them. The script's own unbroken text shows which."""

import re
from collections import Counter
from itertools import pairwise
from math import log

from scenelab_assets.screenplay.readers.rows import Row

_WORD = re.compile("[가-힣]+")


def mend_words(rows: list[Row]) -> None:
    """Take the space out of each joint that falls inside a word."""
    breaks = [
        (above, row) for above, row in pairwise(rows) if row.joint and _WORD.fullmatch(above.text[-1:] + row.text[:1])
    ]
    if not breaks:
        return
    # Where the file keeps the spaces that end its lines, there is nothing to guess.
    if 0.15 < sum(above.ends_in_space for above, _ in breaks) / len(breaks) < 0.85 and len(breaks) > 10:
        for above, row in breaks:
            row.joint = " " if above.ends_in_space else ""
        return
    spelling = _Spelling(rows)
    odds = [
        spelling.odds_of_one_word(_WORD.findall(above.text[-20:])[-1], _WORD.findall(row.text[:20])[0])
        for above, row in breaks
        if above.text and row.text
    ]
    # Where lines break at spaces only, the few breaks that look otherwise are chance.
    if sum(odd > 0 for odd in odds) > 0.2 * len(odds):
        for (_, row), odd in zip(breaks, odds, strict=False):
            row.joint = "" if odd > 0 else " "


class _Spelling:
    def __init__(self, rows: list[Row]) -> None:
        self.words: Counter[str] = Counter()
        self.spaced: Counter[str] = Counter()
        for row, below in zip(rows, [*rows[1:], Row("")], strict=True):
            found = _WORD.findall(row.text)
            whole = found[bool(row.joint) : len(found) - bool(below.joint)]
            self.words.update(whole)
            self.spaced.update(left[-1] + right[0] for left, right in pairwise(found))
        self.joined: Counter[str] = Counter()
        self.first: Counter[str] = Counter()
        self.last: Counter[str] = Counter()
        self.anywhere: Counter[str] = Counter()
        for word, count in self.words.items():
            self.first[word[0]] += count
            self.last[word[-1]] += count
            for at, syllable in enumerate(word):
                self.anywhere[syllable] += count
                self.joined[word[at : at + 2]] += count

    def odds_of_one_word(self, left: str, right: str) -> float:
        """Log odds, from how often each syllable ends or starts a word, the two meet, and each spelling is a word."""
        end, start = left[-1], right[0]
        odds = _ratio(self.anywhere[end] - self.last[end], self.last[end])
        odds += _ratio(self.anywhere[start] - self.first[start], self.first[start])
        odds += 1.5 * _ratio(self.joined[end + start], self.spaced[end + start]) - 0.5
        return odds + 3 * bool(self.words[left + right]) - bool(self.words[left]) - bool(self.words[right]) + 1


def _ratio(one: int, other: int) -> float:
    return log((one + 0.5) / (other + 0.5))
