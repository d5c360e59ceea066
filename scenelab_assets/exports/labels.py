"""Labels for what is inserted among locked ones, as a production gives them: 12A after 12, and A1 before 1."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product
from string import ascii_uppercase

# I and O read as 1 and 0 on a slate.
_LETTERS = ascii_uppercase.replace("I", "").replace("O", "")


def _suffixes() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(_LETTERS, repeat=length))


def _stem(label: str) -> str:
    return re.sub(r"(?<=\d)[A-Z]+$", "", label)


def _candidates(before: str | None, after: str | None) -> Iterator[str]:
    """Labels for something new between two locked ones: 12A after 12, A1 before 1, 13 after the last."""
    if after is None and (before is None or _stem(before).isdecimal()):
        return map(str, count(int(_stem(before or "0")) + 1))
    if after is not None and (before is None or _stem(before) == _stem(after)):
        return (letters + after for letters in _suffixes())
    return (_stem(before or "") + letters for letters in _suffixes())


def labelled(
    ids: Sequence[str], locked: Mapping[str, str], given: Mapping[str, str], own: Mapping[str, str]
) -> dict[str, str]:
    """A label for each id: the one that was `locked`, or `given` since the lock, or else the draft's `own` if free.

    Any other id gets a new label between those of its neighbours.
    """
    taken = set(locked.values())
    labels = {id_: given[id_] for id_ in ids if id_ in given and given[id_] not in taken} | dict(locked)
    taken.update(given.values())
    for id_ in ids:
        if id_ not in labels and id_ in own and own[id_] not in taken:
            labels[id_] = own[id_]
            taken.add(own[id_])
    waiting: list[str] = []
    before = None
    for anchor in (*with_cuts({id_: labels.get(id_, "") for id_ in ids}, locked), None):
        if anchor is not None and anchor not in labels:
            waiting.append(anchor)
            continue
        after = labels[anchor] if anchor else None
        for id_, label in zip(waiting, (c for c in _candidates(before, after) if c not in taken), strict=False):
            labels[id_] = label
            taken.add(label)
        waiting, before = [], after
    return labels


def _comes_before(label: str, other: str) -> bool:
    """Labels run 12, A12A, 12A, 13. False if either is not of that form."""
    found = [re.search(r"([A-Z]*)(\d{1,9})([A-Z]*)(\+\d+)?$", each) for each in (label, other)]
    ranks = [(int(each[2]), each[3], not each[1]) for each in found if each]
    return len(ranks) == 2 and ranks[0] < ranks[1]


def with_cuts(labels: Mapping[str, str], locked: Mapping[str, str]) -> list[str]:
    """The ids of `labels` in order, with the locked ids that are gone put back among them.

    A cut goes after the survivor that it followed, and after any newcomer there whose label comes before its own.
    """
    cut_after: dict[str | None, deque[str]] = defaultdict(deque)
    survivor = None
    for id_ in locked:
        if id_ in labels:
            survivor = id_
        else:
            cut_after[survivor].append(id_)
    order, cuts = [], cut_after[None]
    for id_, label in labels.items():
        while cuts and (id_ in locked or not _comes_before(label, locked[cuts[0]])):
            order.append(cuts.popleft())
        order.append(id_)
        cuts = cut_after[id_] if id_ in locked else cuts
    return [*order, *cuts]
