from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfWriter

from scenelab_assets.screenplay.readers import MAX_BYTES, limits, read_bytes
from scenelab_resources.errors import BadInput, NotFound, TooLarge
from scenelab_tests.screenplay.readers import files


def saved(save):
    buffer = BytesIO()
    save(buffer)
    return buffer.getvalue()


def scan(kind="PDF"):
    return saved(lambda buffer: Image.new("L", (60, 80)).save(buffer, kind))


def locked_pdf():
    writer = PdfWriter(clone_from=BytesIO(files.pdf()))
    writer.encrypt("secret")
    return saved(writer.write)


ENTITIES = b'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY x "y">]><FinalDraft>&x;</FinalDraft>'
REFUSED = {
    "nothing": (lambda: b"", "empty"),
    "blank lines": (lambda: b" \n\n", "empty"),
    "binary": (lambda: bytes(range(256)) * 9, "binary"),
    "scanned pdf": (scan, "OCR"),
    "picture": (lambda: scan("PNG"), "OCR"),
    "locked pdf": (locked_pdf, "password"),
    "cut pdf": (lambda: files.pdf()[:90], "damaged"),
    "locked hwp": (lambda: files.hwp(flags=3), "password"),
    "distribution hwp": (lambda: files.hwp(flags=5), "distribution"),
    "cut hwp": (lambda: files.hwp()[:1500], "damaged"),
    "locked hwpx": (lambda: files.hwpx(manifest="<encryption-data/>"), "password"),
    "cut docx": (lambda: files.docx()[:-40], "damaged"),
    "cut fdx": (lambda: files.fdx()[:-30], "damaged"),
    "entities": (lambda: ENTITIES, "damaged"),
    "rtf": (lambda: rb"{\rtf1 Rain.}", "Save it as DOCX"),
    "html": (lambda: b"<!DOCTYPE html><p>Rain.", "HTML"),
    "zip": (lambda: files.archive({"a.txt": "Rain."}), "archive"),
}
TOO_LARGE = {
    "bytes": lambda: bytes(MAX_BYTES + 1),
    "characters": lambda: b"a" * (limits.MAX_CHARACTERS + 1),
    "lines": lambda: b"a\n" * (limits.MAX_LINES + 1),
    "pages": lambda: files.pdf(*[""] * (limits.MAX_PAGES + 1)),
    "unpacked bytes": lambda: files.docx(" " * limits.MAX_UNPACKED_BYTES),
    "unpacked bytes of HWP": lambda: files.hwp(bytes(limits.MAX_UNPACKED_BYTES + 1)),
    "levels of nesting": lambda: files.docx("<w:p>" * 101 + "</w:p>" * 101),
    "levels of nesting of HWP": lambda: files.hwp(files.hwp_paragraph("a", level=101)),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_file_the_cause_and_a_way_out(case):
    build, words = REFUSED[case]
    with pytest.raises(BadInput, match=words) as refusal:
        files.read(build(), "draft.bin")
    assert "draft.bin" in refusal.value.cause
    assert refusal.value.remedy


@pytest.mark.parametrize("limit", TOO_LARGE)
def test_a_file_past_a_limit_is_refused_by_name(limit):
    with pytest.raises(TooLarge, match=rf"\d {limit.removesuffix(' of HWP')}"):
        files.read(TOO_LARGE[limit]())


def test_a_scanned_page_among_typed_ones_is_a_doubt():
    writer = PdfWriter(clone_from=BytesIO(files.pdf()))
    writer.append(BytesIO(scan()))
    assert files.read(saved(writer.write)).doubts == ("These pages are scans, and were not read: 2.",)


def test_a_path_that_holds_no_script_is_refused(tmp_path):
    (tmp_path / "empty").touch()
    with pytest.raises(NotFound):
        read_bytes(tmp_path / "missing")
    for path, cause in ((tmp_path, "folder"), (tmp_path / "empty", "empty"), (tmp_path / "empty" / "a", "path")):
        with pytest.raises(BadInput, match=cause):
            read_bytes(path)
