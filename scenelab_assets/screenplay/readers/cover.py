"""The title page of a printed script, or the title alone above its first scene."""

import re
import unicodedata
from itertools import takewhile

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Document, Row
from scenelab_assets.screenplay.readers.words import pattern

_MOST_ROWS = 24
_MOST_ROWS_UNCREDITED = 6
_LONGEST_TITLE = 40
_SENTENCE = re.compile(r" [a-z]+$| [a-z]{5}| [a-z]{3}s\b|[\u11ab\u11b9\u11bb]\u1103\u1161$")
"""English not in title case, or in decomposed letters the Korean endings ㄴ다, ㅄ다 and ㅆ다 (so not 바다)."""


def take_cover(document: Document) -> None:
    """Take a title page out of the rows. Front matter that holds sentences, such as a synopsis, stays."""
    rows = document.rows
    front = list(takewhile(lambda row: _is_front(row, rows[0]), rows[: _MOST_ROWS + 1]))
    if not front or len(front) == len(rows):
        return
    title, author = credits(front)
    after = rows[len(front)]
    credited = bool(author or _keyed(front, "<title_keys>"))
    sentences = [row.text for row in front if len(row.text) > 90 or shapes.is_finished(row.text)]
    own_page = after.page != rows[0].page or after.new_page
    if credited:
        is_cover = len(front) <= _MOST_ROWS and len(sentences) <= len(front) // 4 + own_page
    else:
        is_cover = own_page and not sentences and len(front) <= _MOST_ROWS_UNCREDITED
    if is_cover:
        del rows[: len(front)]
        if not own_page:
            document.doubts += (f"Left out with the title page: {text[:80]}" for text in sentences)
        skipped = after.page - 1 if after.page else 0
        for row in rows:
            row.page -= skipped
    if is_cover or credited:
        document.title, document.author = document.title or title, document.author or author


def take_title(document: Document) -> None:
    """Once rows have their kinds: take a title that stands alone, or with its author, above the first heading."""
    rows = document.rows
    start = next((index for index, row in enumerate(rows) if row.kind == "heading"), 0)
    front = list(takewhile(lambda row: row.kind != "transition", rows[:start]))
    if document.title or not 0 < len(front) <= 3 or any(row.kind != "transition" for row in rows[len(front) : start]):
        return
    title, author = credits(front)
    signed = author and author in front[-1].text
    credited = signed and front[1:] and pattern(r"<author_keys>\b").match(front[1].text)
    if any(map(str.isalpha, title)) and (credited or (len(front) == 1 and _is_title(front[0].text))):
        document.title, document.author = title, document.author or (author if credited else "")
        del rows[: len(front)]


def _is_title(text: str) -> bool:
    for_the_screen = pattern(r"[(\[]|\W*(?:<openings>\b|<blanks>\W*$|<labels>\s*[:：])|.*[,:–—-]$").match(text)
    return len(text) <= _LONGEST_TITLE and not (
        for_the_screen
        or re.search(r"\s{4}", text)
        or shapes.is_finished(text)
        or _SENTENCE.search(unicodedata.normalize("NFD", text))
        or (text.isupper() and shapes.is_direction(text))
        or shapes.is_episode_title(text)
        or shapes.is_act_break(text)
    )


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
        or (row is not first and shapes.opens_the_film(row.text))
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
