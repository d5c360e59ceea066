"""What printing adds to a script: page numbers, running heads, CONTINUED, MORE and revision marks."""

import re
from collections import Counter
from itertools import groupby, pairwise, takewhile

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Row
from scenelab_assets.screenplay.readers.words import pattern

_PAGE_NUMBER = re.compile(
    r"(?:[-–—(\[] ?|(?i:page|pg?\.?) ?)?(\d{1,3})[A-Z]?(?: ?(?:/|of) ?\d{1,3})?\.?(?: ?[-–—)\]쪽])?"
)
_HEAD_AND_NUMBER = re.compile(r"(.{4,}\S) {4,}(\d{1,3})[A-Z]?\.?")
_SCENE = r"\w{0,2}\d\w{0,3}\.?"
_MARK = r"\(\s*(?:<continued>|(?i:more))\s*\)|CONTINUED"
_CARRIED_OVER = rf"(?:{_SCENE}\s+)?(?:{_MARK})[\s:.]*(?:\(\d+\))?(?:\s+{_SCENE})?"
_REVISED = re.compile(r"(?=.{0,80}\b(?:rev\b|revis|draft))(?=.{0,80}\d[/.-]\d\d?[/.-]\d\d)", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")
_RIGHT_MARGIN = 45
_EDGE = 2
"""How many rows at the top and at the foot of a page may be running heads."""


def without_furniture(rows: list[Row]) -> list[Row]:
    """The script's own rows. A text without form feeds gets its pages from the page numbers in it."""
    rows = _without_revision_marks(rows)
    if rows and not rows[0].page:
        rows = _paged_by_numbers(rows)
    heads = _running_heads(rows) if rows and rows[0].page else set()
    kept: list[Row] = []
    gap = 0
    for index, row in enumerate(rows):
        if index in heads or _is_carry_over(row.text, under_cue=bool(kept) and not row.gap and kept[-1].text.isupper()):
            gap = 1
        else:
            row.new_page = row.new_page or bool(gap)
            row.gap, gap = max(row.gap, gap), 0
            kept.append(row)
    return kept


def _is_carry_over(text: str, *, under_cue: bool = False) -> bool:
    """Under a cue, `(continuing)` is the writer's own parenthetical."""
    if under_cue and text.islower() and "more" not in text:
        return False
    return len(text) < shapes.LONGEST_HEADING and bool(pattern(_CARRIED_OVER).fullmatch(text))


def _without_revision_marks(rows: list[Row]) -> list[Row]:
    for row in rows:
        bare = row.text.rstrip("*")
        if bare != row.text and (bare.endswith(("  ", "\t")) or (bare.endswith(" ") and "*" not in bare)):
            row.text = bare.rstrip()
    kept = []
    gap = 0
    for row in rows:
        if row.text == "*" and row.indent > _RIGHT_MARGIN:
            gap += row.gap + 1
        else:
            row.gap, gap = row.gap + gap, 0
            kept.append(row)
    return kept


def _paged_by_numbers(rows: list[Row]) -> list[Row]:
    """A number on a line of its own is a page's only if the one before or after it is next in the count."""
    short = {index: row for index, row in enumerate(rows) if len(row.text) < shapes.LONGEST_HEADING and not row.kind}
    headed = {index: match for index, row in short.items() if (match := _HEAD_AND_NUMBER.fullmatch(row.text))}
    repeats = Counter(match[1] for match in headed.values())
    numbers = [
        (index, int(match[match.lastindex or 0]))
        for index, row in short.items()
        if ((row.gap or row.indent > _RIGHT_MARGIN) and (match := _PAGE_NUMBER.fullmatch(row.text)))
        or ((match := headed.get(index)) and repeats[match[1]] > 2 and _may_be_head(row.text))
    ]
    marks = set()
    for (index, number), (next_index, next_number) in pairwise(numbers):
        if 0 < next_number - number <= 3 and next_index - index > 8:
            marks |= {index, next_index}
    if not marks:
        return rows
    page = 1
    for index, row in enumerate(rows):
        page += index in marks and index > 0
        row.page = page
        row.gap = row.gap or index - 1 in marks
    return [row for index, row in enumerate(rows) if index not in marks]


def _may_be_head(text: str) -> bool:
    numbered = pattern(r"<scene_marks>\s*\d|\d{1,3}\. \S.*\D$").match(text)
    return not (numbered or shapes.numbered_heading(text) or shapes.is_transition(text) or _is_carry_over(text))


def _running_heads(rows: list[Row]) -> set[int]:
    pages = [list(indexes) for _, indexes in groupby(range(len(rows)), key=lambda index: rows[index].page)]
    edges = [{*page[:_EDGE], *page[-_EDGE:]} for page in pages]
    likeness = {index: _DIGITS.sub("", "".join(rows[index].text.split())) for edge in edges for index in edge}
    at_edges = Counter(like for edge in edges for like in {likeness[index] for index in edge})
    inside = {row.text for index, row in enumerate(rows) if index not in likeness}
    ahead = {
        index: int(match[1]) - rows[index].page
        for index in likeness
        if (match := _PAGE_NUMBER.fullmatch(rows[index].text))
    }
    counts = Counter(ahead.values())

    def is_head(index: int) -> bool:
        text = rows[index].text
        if index in ahead:
            in_step = abs(ahead[index]) <= 3 or counts[ahead[index]] > 1
            return rows[index].indent > _RIGHT_MARGIN or (in_step and rows[index].gap > 0)
        repeated = at_edges[likeness[index]] >= max(3, len(pages) // 3) and text not in inside
        return bool(
            _is_carry_over(text)
            or _REVISED.match(text)
            or (repeated and _may_be_head(text) and not _is_cue(rows, index))
        )

    return {
        index
        for page in pages
        for side in (page[:_EDGE], page[: -_EDGE - 1 : -1])
        for index in takewhile(is_head, side)
    }


def _is_cue(rows: list[Row], index: int) -> bool:
    """Someone who talks across many pages is named at the top of each, and is no running head."""
    return shapes.cue(rows[index].text).continued and index + 1 < len(rows) and not rows[index + 1].gap
