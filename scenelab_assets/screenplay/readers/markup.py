"""XML, and ZIP archives of it, opened within the limits."""

import lzma
import zipfile
import zlib
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from io import BytesIO, StringIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import iterparse

from scenelab_assets.screenplay.readers import limits
from scenelab_assets.screenplay.readers.word_processors import Paragraph, table_row

Node = Element


def parse(xml: bytes | str, kind: str) -> Node:
    """The root, with the namespace taken off every tag and attribute."""
    depth = count = 0
    try:
        for event, node in iterparse(BytesIO(xml) if isinstance(xml, bytes) else StringIO(xml), ("start", "end")):
            if event == "start":
                depth, count = depth + 1, count + 1
                limits.within(depth, limits.MAX_NESTING, "levels of nesting")
                limits.within(count, limits.MAX_NODES, "XML elements")
            else:
                depth -= 1
                node.tag = node.tag.rpartition("}")[2]
                node.attrib = {name.rpartition("}")[2]: value for name, value in node.attrib.items()}
    except (ParseError, ValueError, LookupError) as error:
        raise limits.damaged(kind) from error
    root: Node = node
    return root


def blocks(parent: Node, read: Callable[[Node], Iterator[Paragraph]], unread: Container[str]) -> Iterator[Paragraph]:
    """The paragraphs under a node, tables included. DOCX and HWPX name theirs alike."""
    for node in parent:
        if node.tag == "p":
            yield from read(node)
        elif node.tag == "tr":
            yield from table_row([list(blocks(cell, read, unread)) for cell in node])
        elif node.tag not in unread:
            yield from blocks(node, read, unread)


def value(node: Node, path: str, attribute: str = "val") -> str:
    found = node.find(path)
    return "" if found is None else found.get(attribute, "")


def whole_number(text: str) -> int:
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 10 else 0


class Archive:
    def __init__(self, content: bytes) -> None:
        self.kind = "ZIP archive (as DOCX and HWPX files are)"
        self._unpacked = 0
        with self._checking():
            self._zip = zipfile.ZipFile(BytesIO(content))
        self.names = set(self._zip.namelist())

    def xml(self, name: str) -> Node:
        """A part that the archive lacks is empty."""
        if name not in self.names:
            return Node("missing")
        entry = self._zip.getinfo(name)
        if entry.flag_bits & 1:
            raise limits.locked()
        self._unpacked += entry.file_size
        limits.within(self._unpacked, limits.MAX_UNPACKED_BYTES, "unpacked bytes")
        with self._checking(), self._zip.open(entry) as part:
            return parse(part.read(entry.file_size), self.kind)

    @contextmanager
    def _checking(self) -> Iterator[None]:
        try:
            yield
        except (
            zipfile.BadZipFile,
            zlib.error,
            lzma.LZMAError,
            EOFError,
            OSError,
            ValueError,
            RuntimeError,
            OverflowError,
        ) as error:
            raise limits.damaged(self.kind) from error
