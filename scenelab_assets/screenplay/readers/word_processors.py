"""What word processors have in common: paragraphs with a format, automatic numbers, and tables."""

import re
from collections import defaultdict
from dataclasses import dataclass

from scenelab_assets.screenplay.elements import ElementKind
from scenelab_assets.screenplay.readers.rows import Row, rows_of

_COLUMNS = 60
_LEVELS = 10


@dataclass(slots=True)
class Paragraph:
    text: str
    kind: ElementKind | None = None
    indent: int = 0
    align: str = ""
    space_above: bool = False
    space_below: bool = False
    new_page: bool = False
    label: str | None = None
    dual: bool = False


class Counters:
    """The numbers that a word processor prints before paragraphs, and does not store."""

    def __init__(self) -> None:
        self._lists: defaultdict[object, list[int]] = defaultdict(lambda: [0] * _LEVELS)

    def next(self, series: object, level: int, template: str, start: int = 1) -> str:
        """`template` has `%1` or `^1` for the first level's number, as in `S#%1.`"""
        if not template or not 0 <= level < _LEVELS:
            return ""
        counts = self._lists[series]
        counts[level:] = [counts[level] + 1 if counts[level] else start] + [0] * (_LEVELS - level - 1)
        return re.sub(r"[%^]([1-9])", lambda slot: str(counts[int(slot[1]) - 1] or 1), template[:40]) + " "


def table_row(cells: list[list[Paragraph]]) -> list[Paragraph]:
    """Cells read across, parted by tabs, as a name and its speech do. Columns of paragraphs read in turn."""
    filled = [kept for cell in cells if (kept := [paragraph for paragraph in cell if paragraph.text.strip()])]
    if len(filled) > 1 and all(len(cell) == 1 for cell in filled[:-1]):
        first, *rest = filled[-1]
        line = "\t".join(paragraph.text.strip() for paragraph in [*(cell[0] for cell in filled[:-1]), first])
        return [Paragraph(line), *(Paragraph("\t" + paragraph.text) for paragraph in rest)]
    for index, cell in enumerate(filled):
        cell[0].space_above = True
        cell[0].dual = index > 0
    return [paragraph for cell in filled for paragraph in cell]


def as_rows(paragraphs: list[Paragraph]) -> list[Row]:
    rows: list[Row] = []
    gap, new_page = 1, False
    for paragraph in paragraphs:
        gap = gap or paragraph.space_above
        for index, page in enumerate(paragraph.text.split("\f")):
            new_page = new_page or index > 0 or paragraph.new_page
            own = rows_of(page)
            for row in own:
                slack = max(0, _COLUMNS - len(row.text))
                row.indent += max(0, paragraph.indent) + {"center": slack // 2, "right": slack}.get(paragraph.align, 0)
                row.kind, row.label, row.dual = paragraph.kind, paragraph.label, paragraph.dual
                if row.kind in ("heading", "speaker"):
                    row.text = row.text.upper()
                if row.kind == "dialogue" or (row.kind and not row.gap):
                    row.joint = " "
            if own:
                own[0].gap, own[0].new_page = own[0].gap - 1 + (gap or new_page), new_page
                gap, new_page = int(paragraph.space_below), False
            else:
                gap += 1
            rows += own
    return rows
