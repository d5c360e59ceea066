"""Pairing the items of an old sequence with those of a new one, in near-linear time."""

from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence


class Alignment:
    """One-to-one pairs of positions."""

    def __init__(self, old: int, new: int) -> None:
        self.old, self.new = old, new
        self.old_of: dict[int, int] = {}
        self.taken: set[int] = set()

    def pair(self, new: int, old: int) -> None:
        self.old_of[new] = old
        self.taken.add(old)

    def is_free(self, new: int, old: int) -> bool:
        return new not in self.old_of and old not in self.taken

    def pair_best(self, scored: Iterable[tuple[float, int, int]]) -> None:
        """Take each `(score, new, old)` that is still free, the highest first."""
        for _, new, old in sorted(scored, key=lambda each: (-each[0], each[1:])):
            if self.is_free(new, old):
                self.pair(new, old)

    def gaps(self) -> dict[int, tuple[int, int]]:
        """Where each unpaired new item would be in the old order, going by the pair before and the one after."""
        sides: list[dict[int, int]] = []
        for order, drift in ((range(self.new), 0), (reversed(range(self.new)), self.old - self.new)):
            sides.append({})
            for new in order:
                if new in self.old_of:
                    drift = self.old_of[new] - new
                else:
                    sides[-1][new] = new + drift
        return {new: (ahead, sides[1][new]) for new, ahead in sides[0].items()}

    def pair_equals(self, old: Sequence[Hashable], new: Sequence[Hashable]) -> None:
        """Unique items first, then the runs around them, so that twins are told apart by their neighbours."""
        olds: dict[Hashable, list[int]] = defaultdict(list)
        news: dict[Hashable, list[int]] = defaultdict(list)
        for keys, groups, paired in ((old, olds, self.taken), (new, news, self.old_of)):
            for index, key in enumerate(keys):
                if index not in paired:
                    groups[key].append(index)
        for key, (first, *twins) in news.items():
            if not twins and len(olds[key]) == 1:
                self.pair(first, olds[key][0])
        for start, origin in [*self.old_of.items(), (-1, -1), (self.new, self.old)]:
            for step in (1, -1):
                i, j = start + step, origin + step
                while 0 <= i < self.new and 0 <= j < self.old and self.is_free(i, j) and new[i] == old[j]:
                    self.pair(i, j)
                    i, j = i + step, j + step
        gaps = self.gaps()
        for key, group in news.items():
            waiting = [index for index in group if index in gaps]
            free = [index for index in olds[key] if index not in self.taken] if waiting else []
            if len(free) != len(waiting):
                self.pair_best((-miss(gaps[i], j), i, j) for i in waiting for j in nearest(free, gaps[i][0], 3))
                waiting, free = [i for i in waiting if i not in self.old_of], [j for j in free if j not in self.taken]
            for i, j in zip(waiting, free, strict=False):
                self.pair(i, j)


def miss(expected: tuple[int, int], position: int) -> int:
    """How far a position is outside the gap where it was expected."""
    return max(0, min(expected) - position, position - max(expected))


def nearest(positions: Sequence[int], to: int, each_side: int) -> Sequence[int]:
    middle = bisect(positions, to)
    return positions[max(0, middle - each_side) : middle + each_side]


def longest_rising(values: Sequence[int]) -> set[int]:
    """The most values that are already in order. All the others have moved."""
    tails: list[int] = []
    before: dict[int, int | None] = {}
    for value in values:
        length = bisect_left(tails, value)
        before[value] = tails[length - 1] if length else None
        tails[length : length + 1] = [value]
    kept, last = set(), tails[-1] if tails else None
    while last is not None:
        kept.add(last)
        last = before[last]
    return kept
