"""Word's DOCX, with tracked changes accepted. Headers, footers and comments are not read."""

import re
from collections.abc import Iterator
from functools import cache

from scenelab_assets.screenplay.readers.markup import Archive, Node, blocks, value, whole_number
from scenelab_assets.screenplay.readers.rows import Document
from scenelab_assets.screenplay.readers.word_processors import Counters, Paragraph, as_rows
from scenelab_assets.screenplay.readers.words import kind_of_style

BODY = re.compile(r"word/document\d*\.xml")
"""Word for the web may number it."""

_TWIPS_A_COLUMN = 144
_TWIPS_OF_A_GAP = 120
_LONGEST_INHERITANCE = 10
_UNREAD = {"del", "moveFrom", "Fallback", "pPr", "rPr", "rt"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read(archive: Archive, body: str) -> Document:
    archive.kind = "Word file"
    return Document(as_rows(list(blocks(archive.xml(body), _Docx(archive).paragraph, _UNREAD))))


def _is_on(node: Node | None) -> bool:
    return node is not None and node.get("val") not in ("0", "false", "off")


class _Docx:
    def __init__(self, archive: Archive) -> None:
        self.styles = {style.get("styleId"): style for style in archive.xml("word/styles.xml").iterfind("style")}
        numbering = archive.xml("word/numbering.xml")
        levels = {
            series.get("abstractNumId"): {level.get("ilvl"): level for level in series.iterfind("lvl")}
            for series in numbering.iterfind("abstractNum")
        }
        self.lists = {
            num.get("numId"): levels.get(value(num, "abstractNumId"), {}) for num in numbering.iterfind("num")
        }
        self.notes = {
            (f"{kind}Reference", note.get("id")): note
            for kind in ("footnote", "endnote")
            for note in archive.xml(f"word/{kind}s.xml")
        }
        self.counters = Counters()
        self.inherited = cache(self._inherited)

    def _inherited(self, style_id: str) -> dict[str, str]:
        """The default style is passed over: what every paragraph has sets none apart."""
        chain: list[Node] = []
        while (style := self.styles.get(style_id)) is not None and len(chain) < _LONGEST_INHERITANCE:
            if style.get("default") != "1":
                chain.append(style)
            style_id = value(style, "basedOn")
        return {name: setting for style in reversed(chain) for name, setting in _settings(style).items()}

    def paragraph(self, node: Node) -> Iterator[Paragraph]:
        style_id = value(node, "pPr/pStyle")
        settings = self.inherited(style_id) | _settings(node)
        attached: list[Node] = []
        text = "".join(self._runs(node, attached))

        def number(name: str) -> int:
            return whole_number(settings.get(name, ""))

        series = settings.get("numId.val")
        level = self.lists.get(series, {}).get(str(number("ilvl.val")))
        if level is not None and text.strip() and value(level, "numFmt").startswith("decimal"):
            start = whole_number(value(level, "start"))
            text = self.counters.next(series, number("ilvl.val"), value(level, "lvlText"), start or 1) + text
        left = (number("ind.left") or number("ind.start")) + number("ind.firstLine") - number("ind.hanging")
        yield Paragraph(
            text.upper() if "caps" in settings else text,
            kind_of_style(value(self.styles[style_id], "name") if style_id in self.styles else style_id),
            indent=left // _TWIPS_A_COLUMN,
            align=settings.get("jc.val", ""),
            space_above=number("spacing.before") >= _TWIPS_OF_A_GAP,
            space_below=number("spacing.after") >= _TWIPS_OF_A_GAP,
            new_page=_is_on(node.find("pPr/pageBreakBefore")),
        )
        for part in attached:
            yield from blocks(part, self.paragraph, _UNREAD)

    def _runs(self, parent: Node, attached: list[Node]) -> Iterator[str]:
        for node in parent:
            if node.tag == "t":
                yield (node.text or "").upper() if _is_on(parent.find("rPr/caps")) else node.text or ""
            elif node.tag in _CHARACTERS:
                yield "\f" if node.get("type") == "page" else _CHARACTERS[node.tag]
            elif node.tag == "txbxContent":
                attached.append(node)
            elif (note := self.notes.pop((node.tag, node.get("id")), None)) is not None:
                attached.append(_without_references(note))
            elif node.tag not in _UNREAD:
                yield from self._runs(node, attached)


def _without_references(note: Node) -> Node:
    """A note cannot have notes, and a chain of them would have no end."""
    for node in note.iter():
        node.attrib.pop("id", None)
    return note


def _settings(node: Node) -> dict[str, str]:
    """The paragraph format of a style or a paragraph, as `ind.left`."""
    nodes = [*node.iterfind("pPr/*"), *node.iterfind("pPr/numPr/*")]
    settings = {f"{each.tag}.{name}": setting for each in nodes for name, setting in each.attrib.items()}
    return settings | ({"caps": ""} if _is_on(node.find("rPr/caps")) else {})
