"""Hancom's HWP 5: records in the streams of an OLE file. Headers, footers and hidden comments are not read."""

import re
import struct
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO

import olefile

from scenelab_assets.screenplay.readers import limits
from scenelab_assets.screenplay.readers.rows import Document
from scenelab_assets.screenplay.readers.word_processors import Counters, Paragraph, as_rows, table_row
from scenelab_resources.errors import BadInput

_COMPRESSED, _PASSWORD, _DISTRIBUTION, _DRM = 0x1, 0x2, 0x4, 0x10 | 0x100 | 0x400
_NUMBERING, _PARAGRAPH_SHAPE, _PARAGRAPH, _TEXT, _CONTROL, _LIST, _TABLE = 23, 25, 66, 67, 71, 72, 77
_NUMBERED = 2
_PAGE_BREAK = 0x4
_UNITS_A_COLUMN = 1440
_UNREAD = {name[::-1] for name in (b"head", b"foot", b"tcmt", b"secd")}
_CHARACTERS = {9: "\t", 10: "\n", 24: "-", 30: " ", 31: " "}
_ONE_UNIT_CONTROLS = {0, 10, 13, *range(24, 32)}
_UP_TO_A_CONTROL = re.compile(rb"(?:[\x20-\xff].|.[^\0])*+", re.DOTALL)


@dataclass(slots=True)
class _Record:
    tag: int
    data: bytes
    children: list["_Record"] = field(default_factory=list)


def read(content: bytes) -> Document:
    try:
        with olefile.OleFileIO(BytesIO(content)) as ole:
            info, *sections = _streams(ole)
        hangul = _Hwp(_records(info))
        return Document(as_rows([paragraph for body in sections for paragraph in hangul.blocks(_records(body))]))
    except (
        OSError,
        TypeError,
        ValueError,
        IndexError,
        OverflowError,
        RecursionError,
        struct.error,
        zlib.error,
    ) as error:
        raise limits.damaged("HWP or Office file") from error


def _streams(ole: "olefile.OleFileIO[str]") -> Iterator[bytes]:
    if ole.exists("EncryptedPackage"):
        raise limits.locked()
    if ole.exists("WordDocument"):
        raise limits.unsupported("an old Word file (.doc)", "Save it as DOCX.")
    if not ole.exists("FileHeader"):
        raise limits.unsupported("a damaged HWP file, or another kind of Office file")
    (flags,) = struct.unpack_from("<I", _stream(ole, "FileHeader"), 36)
    if flags & (_PASSWORD | _DRM):
        raise limits.locked()
    if flags & _DISTRIBUTION:
        cause = "It is a distribution copy (배포용 문서), whose text is encrypted."
        raise BadInput(cause, "Ask the writer for an ordinary HWP file, or print it to PDF.", code="locked_file")
    room = limits.MAX_UNPACKED_BYTES
    sections = sum(path[0] == "BodyText" for path in ole.listdir())
    for name in ("DocInfo", *(f"BodyText/Section{number}" for number in range(sections or 1))):
        data = _stream(ole, name)
        if flags & _COMPRESSED:
            inflater = zlib.decompressobj(-zlib.MAX_WBITS)
            data = inflater.decompress(data, room + 1)
            if len(data) <= room and not inflater.eof:
                raise limits.damaged("HWP file")
        room -= len(data)
        limits.within(limits.MAX_UNPACKED_BYTES - room, limits.MAX_UNPACKED_BYTES, "unpacked bytes")
        yield data


def _stream(ole: "olefile.OleFileIO[str]", name: str) -> bytes:
    # olefile follows a looping chain of sectors for as long as the stated size lasts.
    if max(ole.get_size(name), getattr(ole.root, "size", 0)) > limits.MAX_BYTES:
        raise limits.damaged("HWP file")
    return ole.openstream(name).read()


def _records(data: bytes) -> list[_Record]:
    """Each record's level makes it a child of the nearest one before it with a lower level."""
    path = [_Record(0, b"")]
    position = count = 0
    while position < len(data):
        (header,) = struct.unpack_from("<I", data, position)
        level, size, position, count = header >> 10 & 0x3FF, header >> 20, position + 4, count + 1
        if size == 0xFFF:
            (size,), position = struct.unpack_from("<I", data, position), position + 4
        if position + size > len(data):
            raise limits.damaged("HWP file")
        limits.within(level, limits.MAX_NESTING, "levels of nesting")
        limits.within(count, limits.MAX_NODES, "records")
        record = _Record(header & 0x3FF, data[position : position + size])
        del path[level + 1 :]
        path[-1].children.append(record)
        path.append(record)
        position += size
    return path[0].children


def _text(data: bytes) -> str:
    """UTF-16, in which most control characters bring seven more units of their own."""
    pieces = []
    position = 0
    while run := _UP_TO_A_CONTROL.match(data, position):
        pieces.append(run[0].decode("utf-16-le", "replace"))
        if run.end() + 1 >= len(data):
            break
        control = data[run.end()]
        pieces.append(_CHARACTERS.get(control, ""))
        position = run.end() + (2 if control in _ONE_UNIT_CONTROLS else 16)
    return "".join(pieces)


def _templates(numbering: bytes) -> Iterator[str]:
    """For each of the seven levels, its form, or nothing where it does not count in digits."""
    position = 0
    for _level in range(7):
        attributes, length = struct.unpack_from("<I8xH", numbering, position)
        position += 14 + 2 * length
        yield (
            "" if attributes >> 5 & 0xF else numbering[position - 2 * length : position].decode("utf-16-le", "replace")
        )


class _Hwp:
    def __init__(self, info: list[_Record]) -> None:
        records = [record for top in info for record in (top, *top.children)]
        self.shapes = [record.data for record in records if record.tag == _PARAGRAPH_SHAPE]
        numberings = (record.data for record in records if record.tag == _NUMBERING)
        self.templates = {
            (series, level): template
            for series, numbering in enumerate(numberings, start=1)
            for level, template in enumerate(_templates(numbering))
        }
        self.counters = Counters()

    def blocks(self, records: list[_Record]) -> Iterator[Paragraph]:
        for record in records:
            if record.tag == _PARAGRAPH:
                yield self._paragraph(record)
            if any(child.tag == _TABLE for child in record.children):
                yield from self._table(record.children)
            elif record.tag != _CONTROL or record.data[:4] not in _UNREAD:
                yield from self.blocks(record.children)

    def _paragraph(self, record: _Record) -> Paragraph:
        shape, breaks = struct.unpack_from("<8xHxB", record.data)
        text = "".join(_text(child.data) for child in record.children if child.tag == _TEXT)
        attributes, left, series = (
            struct.unpack_from("<Ii22xH", self.shapes[shape]) if shape < len(self.shapes) else (0, 0, 0)
        )
        if attributes >> 23 & 3 == _NUMBERED and text.strip():
            level = attributes >> 25 & 7
            text = self.counters.next(series, level, self.templates.get((series, level), "")) + text
        return Paragraph(text, indent=left // _UNITS_A_COLUMN, new_page=bool(breaks & _PAGE_BREAK))

    def _table(self, records: list[_Record]) -> Iterator[Paragraph]:
        """After the caption and the table's own record, each cell is a list header and then its paragraphs."""
        start = next(index for index, record in enumerate(records) if record.tag == _TABLE)
        yield from self.blocks(records[:start])
        rows: defaultdict[int, list[list[Paragraph]]] = defaultdict(list)
        cell: list[Paragraph] = []
        for record in records[start:]:
            if record.tag == _LIST:
                cell = []
                rows[struct.unpack_from("<10xH", record.data)[0]].append(cell)
            else:
                cell += self.blocks([record])
        for cells in rows.values():
            yield from table_row(cells)
