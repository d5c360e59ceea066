"""PDF. Its text comes in drawing order, so rows are rebuilt from where each word stands."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double
from itertools import pairwise
from math import atan2, cos, degrees, radians, sin
from statistics import median
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from scenelab_assets.screenplay.readers import limits
from scenelab_assets.screenplay.readers.rows import Document, Row, tidy, width
from scenelab_resources.errors import BadInput

_PDFIUM = threading.Lock()
"""PDFium is not safe on two threads, even with two documents."""
# PDFium gives a hyphen at the end of a line as one of these, with no line break after it.
_HYPHENS = "\x02\ufffe"
_WORD = re.compile(rf"[^\s{_HYPHENS}]+[{_HYPHENS}]?|[{_HYPHENS}]")
_UNREADABLE = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_FEWEST_WORDS = 8
"""A page of images with fewer words than this is a scan, perhaps with a stamp or a number on it."""


class _Word(NamedTuple):
    text: str
    left: float
    right: float
    down: float
    size: float
    angle: int
    spaced: bool


def read(content: bytes) -> Document:
    pages, scans = _load(content)
    sample = "".join(word.text for page in pages for word in page[:200])
    if not sample or len(scans) > 0.8 * len(pages) or len(_UNREADABLE.findall(sample)) > 0.3 * len(sample):
        cause = "It has no readable text: it is a scan, or its letters are pictures."
        raise BadInput(cause, "Run it through OCR, or export it again from the writer's program.", code="scanned_pdf")
    doubts = [f"These pages are scans, and were not read: {', '.join(map(str, scans))}."] if scans else []
    pages, marks = _without_watermarks(pages)
    if marks:
        doubts.append(f"Left out as a watermark: {marks[:80]}")
    return Document(_rows(pages), doubts=doubts)


def _load(content: bytes) -> tuple[list[list[_Word]], list[int]]:
    pages, scans, characters = [], [], 0
    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(content)) as pdf:
            limits.within(len(pdf), limits.MAX_PAGES, "pages")
            for number in range(len(pdf)):
                with closing(pdf[number]) as page, closing(page.get_textpage()) as text:
                    characters += text.count_chars()
                    limits.within(characters, limits.MAX_CHARACTERS, "characters")
                    pages.append(list(_words(text)))
                    if len(pages[-1]) < _FEWEST_WORDS and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
                        scans.append(number + 1)
    except pypdfium2.PdfiumError as error:
        secured = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise limits.locked() if secured else limits.damaged("PDF") from error
    return pages, scans


def _words(page: pypdfium2.PdfTextPage) -> Iterator[_Word]:
    handle, count = page.raw, page.count_chars()
    text = page.get_text_range()
    if len(text) != count:
        text = "".join(chr(min(raw.FPDFText_GetUnicode(handle, index), 0x10FFFF)) for index in range(count))
    x, y, box, matrix = c_double(), c_double(), raw.FS_RECTF(), raw.FS_MATRIX()

    def measured(start: int, end: int) -> Iterator[_Word]:
        raw.FPDFText_GetMatrix(handle, start, matrix)
        raw.FPDFText_GetCharOrigin(handle, start, x, y)
        raw.FPDFText_GetLooseCharBox(handle, end - 1, box)
        left, down, right, top, bottom = x.value, -y.value, box.right, -box.top, -box.bottom
        angle = round(degrees(atan2(matrix.b, matrix.a))) if matrix.b or matrix.a < 0 else 0
        if angle:
            along, across = cos(radians(angle)), sin(radians(angle))
            corners = [(box.left, top), (box.left, bottom), (right, top), (right, bottom)]
            left, down = left * along - down * across, left * across + down * along
            right = max(px * along - py * across for px, py in corners)
            top, *_, bottom = sorted(px * across + py * along for px, py in corners)
        size = bottom - top
        # Text drawn far apart can come with no space between.
        if end - start > 1 and not (top - 2 <= down <= bottom + 2 and 0 < right - left < 1.2 * size * (end - start)):
            for index in range(start, end):
                yield from measured(index, index + 1)
        elif abs(left) + abs(right) + abs(down) + abs(size) < 1e6:
            spaced = (
                text[end : end + 1] == " " and not text[end - 1].isascii() and not raw.FPDFText_IsGenerated(handle, end)
            )
            word = text[start : end - 1] + "-" if text[end - 1] in _HYPHENS else text[start:end]
            # PDFium may give an emoji as its two halves.
            if word := word.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore"):
                yield _Word(word, left, right, down, size, angle, spaced)

    for match in _WORD.finditer(text):
        yield from measured(*match.span())


def _without_watermarks(pages: list[list[_Word]]) -> tuple[list[list[_Word]], str]:
    """A watermark is at a slant to the rest of its page, or is huge and on most pages."""
    huge = 2 * median(word.size for page in pages for word in page)
    repeats = Counter(text for page in pages for text in {word.text for word in page if word.size > huge})
    level = Counter(word.angle for page in pages for word in page).most_common(1)[0][0]
    kept: list[list[_Word]] = []
    marks: dict[str, None] = {}
    for page in pages:
        angles = Counter(word.angle for word in page)
        upright = next((angle for angle, count in angles.most_common(1) if angle % 90 == 0 and count > 20), level)
        kept.append([])
        for word in page:
            if abs(word.angle - upright) > 5 or (word.size > huge and repeats[word.text] > max(2, len(pages) / 2)):
                marks[word.text] = None
            else:
                kept[-1].append(word)
    return kept, " ".join(marks)


def _lines(words: list[_Word]) -> list[list[_Word]]:
    lines: list[list[_Word]] = []
    for word in sorted(words, key=lambda word: word.down):
        if lines and word.down - lines[-1][0].down <= 0.4 * word.size:
            lines[-1].append(word)
        else:
            lines.append([word])
    return [sorted(line, key=lambda word: word.left) for line in lines]


def _rows(pages: list[list[_Word]]) -> list[Row]:
    column = max(
        1.0, median([(word.right - word.left) / width(word.text) for page in pages for word in page[:100]] or [1])
    )
    lined = [_lines(page) for page in pages]
    steps = sorted(below[0].down - line[0].down for lines in lined for line, below in pairwise(lines))
    pitch = max(1.0, min(steps[len(steps) // 6], 4.5 * column)) if steps else 1.0
    margin = min((line[0].left for lines in lined for line in lines), default=0.0)
    rows = []
    for number, lines in enumerate(lined, start=1):
        for above, line in pairwise([[], *lines]):
            gap = max(0, int((line[0].down - above[0].down) / pitch - 0.4)) if above else 1
            pieces = [line[0].text]
            for before, word in pairwise(line):
                space = (word.left - before.right) / column
                pieces += (" " * (min(round(space), 100) if space > 2.4 else space > 0.2), word.text)
            if text := " ".join(tidy("".join(pieces)).strip().splitlines()):
                indent = round((line[0].left - margin) / column)
                rows.append(Row(text, indent, gap, number, ends_in_space=line[-1].spaced))
    return rows
