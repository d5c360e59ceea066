"""How long a script runs in the standard format, whatever format it came in."""

from collections.abc import Iterable
from math import ceil

from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.screenplay.elements import Element, ElementKind

ROWS_A_PAGE = 55
_COLUMNS: dict[ElementKind, int] = {"dialogue": 35, "parenthetical": 25}
_ACTION_COLUMNS = 61
_RAGGED = 1.04
"""Rows break between words, and so are not quite full."""


def printed_rows(kind: ElementKind, text: str) -> int:
    """The rows of one element, with the blank ones above it."""
    width = len(text) * (2 if has_hangul(text) else 1)
    return ceil(_RAGGED * width / _COLUMNS.get(kind, _ACTION_COLUMNS)) + (kind not in _COLUMNS) + (kind == "heading")


def eighths_of(elements: Iterable[Element]) -> int:
    return max(1, round(8 * sum(printed_rows(each.kind, each.text) for each in elements) / ROWS_A_PAGE))
