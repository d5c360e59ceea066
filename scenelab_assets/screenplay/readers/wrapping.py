"""Korean lines break inside words as well as between them. The script's own unbroken text shows which."""

import re
from collections import Counter
from itertools import pairwise
from math import exp, log

from scenelab_assets.screenplay.readers.rows import Row

_WORD = re.compile("[가-힣]+")


def mend_words(rows: list[Row]) -> None:
    """Take the space out of each joint that falls inside a word."""
    breaks = [
        (above, row)
        for above, row in pairwise(rows)
        if row.joint and re.fullmatch("[가-힣]{2}", above.text[-1:] + row.text[:1])
    ]
    # A space at the end of a line tells something only in a file where some lines have none.
    if 0.1 * len(breaks) < sum(above.ends_in_space for above, _ in breaks) < 0.85 * len(breaks):
        breaks = [(above, row) for above, row in breaks if not above.ends_in_space]
    if not breaks:
        return
    spelling = _Spelling(rows)
    ratios = [exp(spelling.evidence_of_one_word(above.text, row.text)) for above, row in breaks]
    # The share of breaks that fall inside words is the file's own, and is near 0 where lines break at spaces only.
    share = 0.5
    for _round in range(10):
        chances = [share * ratio / (share * ratio + 1 - share) for ratio in ratios]
        share = sum(chances) / (len(chances) + 1)
    for (_, row), chance in zip(breaks, chances, strict=True):
        row.joint = "" if chance > 0.5 else " "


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

    def evidence_of_one_word(self, above: str, below: str) -> float:
        """Log odds. The weights are a logistic fit to scripts wrapped on purpose, where the truth is known."""
        left, right = _WORD.findall(above[-20:])[-1], _WORD.findall(below[:20])[0]
        end, start = left[-1], right[0]
        return (
            5.0
            + 0.5 * _ratio(self.anywhere[end] - self.last[end], self.last[end])
            + 0.6 * _ratio(self.anywhere[start] - self.first[start], self.first[start])
            + 1.0 * _ratio(self.joined[end + start], self.spaced[end + start])
            + 2.9 * (left + right in self.words)
            - 1.4 * ((left in self.words) + (right in self.words))
            - 1.1 * min(len(left + right), 7)
        )


def _ratio(one: int, other: int) -> float:
    return log((one + 0.5) / (other + 0.5))
