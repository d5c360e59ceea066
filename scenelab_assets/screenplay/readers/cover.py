"""The title page of a printed script."""

import re

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Document, Row
from scenelab_assets.screenplay.readers.words import pattern

_MOST_ROWS = 30


def take_cover(document: Document) -> None:
    """Take a first page that is a title page out of the rows. Front matter without a page of its own stays."""
    rows = document.rows
    front = []
    for row in rows[:_MOST_ROWS]:
        if row.page != rows[0].page or (front and row.new_page) or _starts_script(row):
            break
        front.append(row)
    if not front or len(front) == len(rows):
        return
    title, author = credits(front)
    after = rows[len(front)]
    sparse = (
        all(len(row.text) < 90 for row in front)
        and sum(shapes.is_finished(row.text) for row in front) <= 0.4 * len(front) + 1
    )
    own_page = (after.page != rows[0].page or after.new_page) and sparse and (bool(author) or len(front) <= 12)
    credited = bool(author) and sparse and _starts_script(after) and len(front) <= 12
    if own_page or credited:
        del rows[: len(front)]
    if own_page or author or _keyed(front, "<title_keys>"):
        document.title, document.author = document.title or title, document.author or author


def credits(rows: list[Row]) -> tuple[str, str]:
    """The title and the author."""
    title = _keyed(rows, "<title_keys>") or next((row.text for row in rows), "")
    return re.split(r"\s{4,}", title)[0].strip('"“”<> '), " ".join(_keyed(rows, "<author_keys>").split())


def _starts_script(row: Row) -> bool:
    numbered = pattern(r"(?:<scene_marks>\s*\d|\d{1,2}\. |<unnumbered_scenes>)").match(row.text)
    return bool(
        row.kind in ("heading", "speaker")
        or numbered
        or shapes.numbered_heading(row.text)
        or shapes.is_transition(row.text)
    )


def _keyed(rows: list[Row], keys: str) -> str:
    """What follows a key on its row, or else on the next."""
    for row, below in zip(rows, [*rows[1:], Row("")], strict=False):
        text = re.sub(r"^([가-힣]) +([가-힣])(?= )", r"\1\2", row.text)
        if match := pattern(rf"\[?(?:(?i:an? )?(?i:original |written|story and ))?{keys}(?:\s*[:\]]|\s|$)(.*)").match(
            text
        ):
            value = match[1].strip() or below.text
            if not value[:1].islower() and not pattern("<author_keys>").fullmatch(value):
                return value
    return ""
