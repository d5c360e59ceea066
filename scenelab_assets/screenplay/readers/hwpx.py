"""Hancom's HWPX: zipped OWPML. Headers, footers and hidden comments are not read."""

import re
from collections.abc import Iterator

from scenelab_assets.screenplay.readers import limits
from scenelab_assets.screenplay.readers.markup import Archive, Node, blocks, value, whole_number
from scenelab_assets.screenplay.readers.rows import Document
from scenelab_assets.screenplay.readers.word_processors import Counters, Paragraph, as_rows

BODY = "Contents/section0.xml"

_SECTION = re.compile(r"Contents/section(\d{1,4})\.xml")
_UNITS_A_COLUMN = 720
_UNREAD = {"header", "footer", "hiddenComment", "fieldBegin", "secPr"}
_CHARACTERS = {"tab": "\t", "lineBreak": "\n", "nbSpace": " ", "fwSpace": " ", "hyphen": "-"}


def read(archive: Archive) -> Document:
    archive.kind = "HWPX file"
    if archive.xml("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise limits.locked()
    sections = sorted((int(match[1]), name) for name in archive.names if (match := _SECTION.fullmatch(name)))
    hangul = _Hwpx(archive.xml("Contents/header.xml"))
    bodies = (blocks(archive.xml(name), hangul.paragraph, _UNREAD) for _, name in sections)
    return Document(as_rows([paragraph for body in bodies for paragraph in body]))


class _Hwpx:
    def __init__(self, header: Node) -> None:
        self.indents = {
            shape.get("id"): whole_number(value(shape, ".//margin/left", "value")) // _UNITS_A_COLUMN
            for shape in header.iter("paraPr")
        }
        heads = {
            (series.get("id"), whole_number(head.get("level", "")) - 1): head
            for series in header.iter("numbering")
            for head in series.iterfind("paraHead[@numFormat='DIGIT']")
        }
        self.numbers = {
            shape.get("id"): (*key, heads[key].text or "", whole_number(heads[key].get("start", "")) or 1)
            for shape in header.iter("paraPr")
            for heading in shape.iterfind("heading[@type='NUMBER']")
            if (key := (heading.get("idRef"), whole_number(heading.get("level", "")))) in heads
        }
        self.counters = Counters()

    def paragraph(self, node: Node) -> Iterator[Paragraph]:
        shape = node.get("paraPrIDRef")
        text = "".join(piece for run in node.iterfind("run/t") for piece in _pieces(run))
        if shape in self.numbers and text.strip():
            text = self.counters.next(*self.numbers[shape]) + text
        yield Paragraph(text, indent=self.indents.get(shape, 0), new_page=node.get("pageBreak") == "1")
        yield from blocks(node, self.paragraph, _UNREAD)


def _pieces(run: Node) -> Iterator[str]:
    deleted = False
    yield run.text or ""
    for mark in run:
        deleted = mark.tag == "deleteBegin" or (deleted and mark.tag != "deleteEnd")
        if not deleted:
            yield _CHARACTERS.get(mark.tag, "") + (mark.tail or "")
