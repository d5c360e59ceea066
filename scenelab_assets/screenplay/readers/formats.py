"""Which format a file is in, by its content. A format's reader, and its library, is imported when it is needed."""

import re

from scenelab_assets.screenplay.readers import limits, plain
from scenelab_assets.screenplay.readers.rows import Document

_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_FINAL_DRAFT = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!.{0,2000}?>\s*)?<FinalDraft\b", re.DOTALL)
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html)", re.IGNORECASE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_OTHERS: dict[bytes | tuple[bytes, ...], tuple[str, str]] = {
    b"{\\rtf": ("an RTF file", "Save it as DOCX or as plain text."),
    b"HWP Document File V": ("an HWP 3 file", "Open it in Hancom Office and save it as HWP or HWPX."),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*"): ("a picture or a scan", "Run it through OCR."),
}


def extract(content: bytes) -> Document | str:
    """The rows of a document, or the text of a text file."""
    source = _read(content)
    if isinstance(source, str):
        characters, lines = len(source), max(source.count("\n"), source.count("\r"))
    else:
        characters, lines = sum(len(row.text) for row in source.rows), len(source.rows)
    limits.within(characters, limits.MAX_CHARACTERS, "characters")
    limits.within(lines, limits.MAX_LINES, "lines")
    return source


def _read(content: bytes) -> Document | str:
    if content.startswith(b"PK\x03\x04"):
        return _read_archive(content)
    if content.startswith(_OLE):
        from scenelab_assets.screenplay.readers import hwp

        return hwp.read(content)
    if re.search(rb"(?:^|\n)%PDF-\d", content[:1024]):
        from scenelab_assets.screenplay.readers import pdf

        return pdf.read(content)
    for signature, (kind, way_out) in _OTHERS.items():
        if content.startswith(signature):
            raise limits.unsupported(kind, way_out)
    text = plain.decode(content)
    if len(_CONTROL.findall(opening := text[:10_000])) > max(1, len(opening) // 100):
        raise limits.unsupported("a binary file")
    if _FINAL_DRAFT.match(text[:5000]):
        from scenelab_assets.screenplay.readers import fdx

        return fdx.read(text)
    if _MARKUP.match(text):
        raise limits.unsupported("HTML, or XML that is not Final Draft's")
    return text


def _read_archive(content: bytes) -> Document:
    from scenelab_assets.screenplay.readers import docx, hwpx, markup

    archive = markup.Archive(content)
    if body := min(filter(docx.BODY.fullmatch, archive.names), default=None):
        return docx.read(archive, body)
    if hwpx.BODY in archive.names:
        return hwpx.read(archive)
    raise limits.unsupported("an archive other than DOCX or HWPX (such as ZIP, Pages, ODT or Fade In)")
