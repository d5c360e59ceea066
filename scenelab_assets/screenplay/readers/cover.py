"""The title page of a printed script."""

import re
from itertools import takewhile

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Document, Row
from scenelab_assets.screenplay.readers.words import pattern

_MOST_ROWS = 24
_MOST_ROWS_UNCREDITED = 6


def take_cover(document: Document) -> None:
    """Take a title page out of the rows. Front matter that holds sentences, such as a synopsis, stays."""
    rows = document.rows
    front = list(takewhile(lambda row: _is_front(row, rows[0]), rows[: _MOST_ROWS + 1]))
    if not front or len(front) == len(rows):
        return
    title, author = credits(front)
    after = rows[len(front)]
    credited = bool(author or _keyed(front, "<title_keys>"))
    sentences = sum(len(row.text) > 90 or shapes.is_finished(row.text) for row in front)
    own_page = after.page != rows[0].page or after.new_page
    if credited:
        is_cover = len(front) <= _MOST_ROWS and sentences <= len(front) // 4 + own_page
    else:
        is_cover = own_page and not sentences and len(front) <= _MOST_ROWS_UNCREDITED
    if is_cover:
        del rows[: len(front)]
        skipped = after.page - 1 if after.page else 0
        for row in rows:
            row.page -= skipped
    if is_cover or credited:
        document.title, document.author = document.title or title, document.author or author


def credits(rows: list[Row]) -> tuple[str, str]:
    """The title and the author."""
    plain = (
        row.text
        for row in rows
        if not re.search(r"\d\.\d", row.text) and not pattern("<cover_words>").fullmatch(_unspaced(row.text))
    )
    title = _keyed(rows, "<title_keys>") or _unspaced(next(plain, ""))
    return re.split(r"\s{4,}", title)[0].strip('"“”<> '), " ".join(_keyed(rows, "<author_keys>").split())


def _is_front(row: Row, first: Row) -> bool:
    if row.page != first.page or (row.new_page and row is not first) or row.kind in ("heading", "speaker"):
        return False
    numbered = pattern(r"<scene_marks>\s*\d|\d{1,2}\. |<unnumbered_scenes>").match(row.text)
    return not (
        numbered
        or shapes.numbered_heading(row.text)
        or shapes.is_transition(row.text)
        or shapes.is_episode_title(row.text)
    )


def _unspaced(text: str) -> str:
    """Covers space out their letters, as in `각 본`."""
    return re.sub(r"(?<!\S)\w(?: +\w(?!\S))+", lambda letters: letters[0].replace(" ", ""), text)


def _keyed(rows: list[Row], keys: str) -> str:
    """What follows a key on its row, or else on the next."""
    key = pattern(
        rf"(?:^|/ )\[?(?i:(?:an? )?(?:original )?(?:story and )?){keys}"
        rf"(?:\s*[:\]]|\s|$|(?<=[가-힣])(?=[가-힣 ]{{2,4}}$))(.*)"
    )
    for row, below in zip(rows[:_MOST_ROWS], [*rows[1:_MOST_ROWS], Row("")], strict=False):
        if match := key.search(_unspaced(row.text)):
            value = match[1].strip() or below.text
            if ":" in row.text or not (
                re.search(r"\b(?!and|de|van|von)[a-z]{3}", value) or (shapes.is_finished(value) and len(value) > 25)
            ):
                return value
    return ""
