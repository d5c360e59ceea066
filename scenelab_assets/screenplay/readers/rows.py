"""What lies between a file and its elements: rows of text, with what the format knows of each."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from scenelab_assets.film.words.terms import HANGUL
from scenelab_assets.screenplay.elements import ElementKind

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]"
)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x85\u2028\u2029]")
_LATIN = re.compile("[A-Za-z]")
# Hancom's word processor keeps its own quotation marks in the private use area.
_HANCOM = {
    "\U000f0850": "‘",
    "\U000f0851": "’",
    "\U000f0852": "“",
    "\U000f0853": "”",
    "\U000f0854": "《",
    "\U000f0855": "》",
}
_HANCOM_MARK = re.compile(f"[{''.join(_HANCOM)}]")


@dataclass(slots=True)
class Row:
    """A printed line, or a paragraph where the format keeps those."""

    text: str
    indent: int = 0
    """In characters, ten to the inch."""
    gap: int = 0
    """Blank lines above it."""
    page: int = 0
    """0 where the format has no pages."""
    kind: ElementKind | None = None
    """From the file's own styles, and later from the rules."""
    label: str | None = None
    dual: bool = False
    new_page: bool = False
    """After a forced page break, or after page furniture."""
    ends_in_space: bool = False
    joint: str | None = None
    """Where it carries on the row before: what goes between them."""


@dataclass(slots=True)
class Document:
    rows: list[Row]
    title: str = ""
    author: str = ""
    doubts: list[str] = field(default_factory=list)


def tidy(text: str) -> str:
    """One kind of line end and of space, composed letters, and nothing invisible."""
    text = _ODD_SPACE.sub(" ", _LINE_END.sub("\n", text)).replace("\u3000", "  ")
    return unicodedata.normalize("NFC", _HANCOM_MARK.sub(lambda mark: _HANCOM[mark[0]], _INVISIBLE.sub("", text)))


def rows_of(text: str) -> list[Row]:
    """The rows of a text whose pages, if it has any, end in form feeds."""
    pages = tidy(text).split("\f")
    rows = []
    for number, page in enumerate(pages, start=1):
        gap = 1
        for line in page.split("\n"):
            if content := line.strip():
                indent = len(line[: line.index(content[0])].expandtabs())
                rows.append(Row(content, indent, gap, number if len(pages) > 1 else 0, ends_in_space=line[-1] == " "))
                gap = 0
            else:
                gap += 1
    return rows


def text_of(rows: Iterable[Row]) -> str:
    return "".join("\n" * bool(row.gap) + row.text + "\n" for row in rows).strip()


def is_korean(text: str) -> bool:
    """A syllable does the work of about three letters."""
    sample = text[:: len(text) // 20_000 + 1]
    return 3 * len(HANGUL.findall(sample)) > len(_LATIN.findall(sample))


def width(text: str) -> int:
    """In columns, of which a Korean syllable takes two."""
    return len(text) if text.isascii() else len(text) + len(HANGUL.findall(text))
