"""Dual dialogue, which is printed side by side."""

import re
from dataclasses import replace
from itertools import pairwise

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Row

_CELL = re.compile(r"\S+(?: {1,2}\S+)*")
_CUE_INDENT, _SPEECH_INDENT = 30, 20
_LEAST_APART = 18


def columns_in_turn(rows: list[Row]) -> list[Row]:
    """Put the right-hand speech after the left-hand one."""
    result: list[Row] = []
    right: list[Row] = []
    divide = 0
    for row, below in pairwise([*rows, Row("", gap=1)]):
        if row.gap or row.kind:
            result += right
            right = []
        if right:
            for side in (result, right):
                if own := [text for at, text in _cells(row) if (at >= divide) == (side is right)]:
                    side.append(replace(row, text=" ".join(own), indent=_SPEECH_INDENT))
        elif "    " in row.text and not below.gap and not row.kind and _are_two_cues(cells := _cells(row)):
            (left_at, left), (right_at, other) = cells
            # Speech starts to the left of its cue, so the line between the columns does too.
            divide = (left_at + len(left) + right_at) // 2 - 4
            result.append(replace(row, text=left, kind="speaker", indent=_CUE_INDENT))
            right = [replace(row, text=other, kind="speaker", indent=_CUE_INDENT, dual=True)]
        else:
            result.append(row)
    return result + right


def _cells(row: Row) -> list[tuple[int, str]]:
    return [(row.indent + cell.start(), cell[0]) for cell in _CELL.finditer(row.text)]


def _are_two_cues(cells: list[tuple[int, str]]) -> bool:
    names = len(cells) == 2 and all(shapes.is_name(text) and text[-1] not in ".:,!" for _, text in cells)
    return names and cells[0][0] > 3 and cells[1][0] - cells[0][0] >= _LEAST_APART
