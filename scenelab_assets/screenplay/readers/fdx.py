"""Final Draft's XML."""

from collections.abc import Iterator

from scenelab_assets.screenplay.readers import limits
from scenelab_assets.screenplay.readers.cover import credits
from scenelab_assets.screenplay.readers.markup import Node, parse
from scenelab_assets.screenplay.readers.rows import Document, tidy
from scenelab_assets.screenplay.readers.word_processors import Paragraph, as_rows
from scenelab_assets.screenplay.readers.words import kind_of_style

_PLANNING = ("Outline", "Note", "Summary")
"""Paragraph types that Final Draft shows while writing and leaves out of the script."""


def read(text: str) -> Document:
    root = parse(tidy(text).lstrip(), "Final Draft file")
    if root.tag != "FinalDraft":
        raise limits.damaged("Final Draft file")
    paragraphs = [paragraph for node in root.iterfind("Content/Paragraph") for paragraph in _paragraphs(node)]
    # A script pasted in from elsewhere is all of one type, and is read by its layout instead.
    pasted = len(paragraphs) > 5 and not any(paragraph.kind in ("speaker", "heading") for paragraph in paragraphs)
    for paragraph in paragraphs:
        paragraph.kind = None if pasted else paragraph.kind or "action"
    cover = as_rows([Paragraph(_text(node)) for node in root.iterfind("TitlePage/Content/Paragraph")])
    return Document(as_rows(paragraphs), *credits(cover))


def _text(node: Node) -> str:
    runs = ((run.text or "", run.get("Style", "")) for run in node.iterfind("Text"))
    return "".join(text.upper() if "AllCaps" in style else text for text, style in runs)


def _paragraphs(node: Node) -> Iterator[Paragraph]:
    style = node.get("Type", "")
    text = _text(node)
    if (text or node.find("DualDialogue") is None) and not style.startswith(_PLANNING):
        yield Paragraph(text, kind_of_style(style), label=node.get("Number") or None)
    speakers = 0
    for side in node.iterfind("DualDialogue/Paragraph"):
        for paragraph in _paragraphs(side):
            speakers += paragraph.kind == "speaker"
            paragraph.dual = speakers > 1
            yield paragraph
