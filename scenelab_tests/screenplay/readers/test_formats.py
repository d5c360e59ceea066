import struct
import unicodedata
import zipfile
from io import BytesIO

import pytest
import typst

from scenelab_assets.screenplay.readers import read_text
from scenelab_tests.screenplay.readers import files
from scenelab_tests.screenplay.readers.files import KOREAN, SCRIPT, read, texts, typed, word_paragraph

INDENTED_WORD = "".join(
    word_paragraph(text, f'<w:ind w:left="{144 * files.INDENTS.get(kind, 0)}"/>') for kind, text in SCRIPT
)
ENGLISH = {
    "a.fountain": files.fountain(),
    "flush.txt": files.fountain(),
    "printed.txt": files.printed(),
    "tabs.txt": files.printed().replace(" " * 8, "\t"),
    "wide gaps.txt": files.printed().replace("\n\n", "\n\n\n"),
    "coloured.txt": files.fountain().replace("ODA counts", "\x1b[32mODA\x1b[0m counts"),
    "mac.txt": files.printed().replace("\n", "\r"),
    "windows.txt": files.printed().replace("\n", "\r\n").encode("cp1252"),
    "utf16.fountain": files.fountain().encode("utf-16"),
    "bom.fountain": files.fountain().encode("utf-8-sig"),
    "a.fdx": files.fdx(),
    "styled.docx": files.docx(),
    "indented.docx": files.docx(INDENTED_WORD),
    "a.pdf": files.pdf(),
    "sideways.pdf": files.pdf(turn="0 1 -1 0 792 0"),
    "a pdf misnamed.fountain": files.pdf(),
}
HANGUL = {
    "cp949.txt": KOREAN.encode("cp949"),
    "utf16.txt": KOREAN.encode("utf-16"),
    "decomposed.txt": unicodedata.normalize("NFD", KOREAN),
    "misnamed.fountain": KOREAN,
    "a.hwp": files.hwp(),
    "uncompressed.hwp": files.hwp(flags=0),
    "a.hwpx": files.hwpx(),
    "a.docx": files.docx("".join(map(word_paragraph, KOREAN.split("\n")))),
}


@pytest.mark.parametrize("name", ENGLISH)
def test_one_english_script_reads_the_same_in_every_format(name):
    assert typed(ENGLISH[name], name) == SCRIPT


@pytest.mark.parametrize("name", HANGUL)
def test_one_korean_script_reads_the_same_in_every_format(name):
    assert read(HANGUL[name], name).elements == read(KOREAN).elements


@pytest.mark.parametrize("name", HANGUL)
def test_a_planning_document_gives_its_text_in_every_format(name):
    content = HANGUL[name]
    assert read_text(content.encode() if isinstance(content, str) else content, name) == KOREAN


def test_accented_capitals_in_utf8_are_not_taken_for_korean():
    assert texts("INT. PRAÇA SÃO JOÃO - DAY\n\nAÇÃO.", "heading") == ["INT. PRAÇA SÃO JOÃO - DAY"]


def test_final_draft_keeps_numbers_runs_and_dual_dialogue_and_leaves_out_notes():
    side = (
        '<Paragraph Type="Character"><Text>{}</Text></Paragraph><Paragraph Type="Dialogue"><Text>Go.</Text></Paragraph>'
    )
    more = (
        '<Paragraph Type="Scene Heading" Number="4A"><Text>int. </Text><Text RevisionID="2">shed</Text>'
        "<ScriptNote><Paragraph><Text>too dark?</Text></Paragraph></ScriptNote></Paragraph>"
        f"<Paragraph><DualDialogue>{side.format('Oda')}{side.format('Pim (V.O.)')}</DualDialogue></Paragraph>"
    )
    heading, first, _, second, _ = read(files.fdx([], more)).elements
    assert (heading.text, heading.label) == ("INT. SHED", "4A")
    assert [(each.text, each.extension, each.dual) for each in (first, second)] == [
        ("ODA", "", False),
        ("PIM", "V.O.", True),
    ]


def test_a_heading_styled_as_action_stays_action_and_is_a_doubt():
    script = read(files.fdx([*SCRIPT, ("action", "EXT. PIER - DAY")]))
    assert script.elements[-1].kind == "action"
    assert "EXT. PIER - DAY" in script.doubts[0]


def test_word_accepts_tracked_changes_and_keeps_boxes_and_notes():
    body = (
        "<w:p><w:del><w:r><w:delText>Old.</w:delText></w:r></w:del><w:ins><w:r><w:t>New.</w:t></w:r></w:ins>"
        f'<w:r><w:txbxContent>{word_paragraph("Boxed.")}</w:txbxContent><w:footnoteReference w:id="2"/></w:r></w:p>'
    )
    notes = f'<w:footnote w:id="2">{word_paragraph("Noted.")}</w:footnote>'
    assert read_text(files.docx(body, footnotes=notes), "a.docx").split() == ["New.", "Boxed.", "Noted."]


def _auto_numbered_docx():
    level = '<w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/><w:lvlText w:val="S#%1."/></w:lvl>'
    numbering = f'<w:abstractNum w:abstractNumId="0">{level}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    body = "".join(word_paragraph(text, '<w:numPr><w:numId w:val="1"/></w:numPr>') for text in ("부엌", "마당"))
    return files.docx(body, numbering=numbering)


def _auto_numbered_hwpx():
    header = (
        '<numbering id="1"><paraHead level="1" numFormat="DIGIT">S#^1.</paraHead></numbering>'
        '<paraPr id="1"><heading type="NUMBER" idRef="1" level="0"/></paraPr>'
    )
    return files.hwpx(files.hwpx_paragraph("부엌", 1) + files.hwpx_paragraph("마당", 1), header)


def _auto_numbered_hwp():
    level = struct.pack("<12xH", 5) + "S#^1.".encode("utf-16-le")
    info = files.record(23, 0, level * 7) + files.record(25, 0, struct.pack("<I26xH", 2 << 23, 1))
    return files.hwp(files.hwp_paragraph("부엌") + files.hwp_paragraph("마당"), info=info)


@pytest.mark.parametrize("build", [_auto_numbered_docx, _auto_numbered_hwpx, _auto_numbered_hwp])
def test_automatic_numbers_make_headings(build):
    assert [(each.label, each.text) for each in read(build()).elements] == [("1", "부엌"), ("2", "마당")]


def test_a_table_row_is_a_name_and_its_speech():
    cells = ("미루", "문 닫았어요.")
    word = "".join(f"<w:tc>{word_paragraph(cell)}</w:tc>" for cell in cells)
    hangul = "".join(f"<tc><subList>{files.hwpx_paragraph(cell)}</subList></tc>" for cell in cells)
    records = b"".join(files.record(72, 2, bytes(16)) + files.hwp_paragraph(cell, 2) for cell in cells)
    for content in (
        files.docx(f"<w:tbl><w:tr>{word}</w:tr></w:tbl>"),
        files.hwpx(files.hwpx_paragraph("", inside=f"<tbl><tr>{hangul}</tr></tbl>")),
        files.hwp(files.hwp_paragraph("") + files.record(71, 1, b" lbt") + files.record(77, 2, b"") + records),
    ):
        assert typed(content) == [("speaker", "미루"), ("dialogue", "문 닫았어요.")]


def test_a_running_head_in_an_hwp_file_is_not_read():
    body = files.hwp_paragraph("비가 온다.") + files.record(71, 1, b"daeh") + files.hwp_paragraph("대외비", 2)
    assert typed(files.hwp(body)) == [("action", "비가 온다.")]


def test_a_pdf_loses_its_cover_and_watermark_and_says_so():
    cover = "\n" * 15 + " " * 24 + "LOW TIDE\n\n" + " " * 23 + "written by\n\n" + " " * 23 + "A. Writer"
    script = read(files.pdf(cover, files.printed(), stamp="DRAFT"))
    assert [(each.kind, each.text) for each in script.elements] == SCRIPT
    assert (script.title, script.author, script.pages) == ("LOW TIDE", "A. Writer", 1)
    assert "DRAFT" in script.doubts[0]


def test_a_pdf_keeps_the_characters_that_come_in_two_halves():
    action = "Oda writes 𝑥 on the wall, and sits down to wait."
    script = read(typst.compile(f"INT. CABIN - NIGHT\n\n{action}\n\n#rotate(40deg)[DRAFT 𝑦]".encode()))
    assert script.elements[-1].text == action
    assert "DRAFT 𝑦" in script.model_dump_json()


def test_a_file_from_word_for_the_web_is_read():
    body = zipfile.ZipFile(BytesIO(files.docx())).read("word/document.xml")
    assert typed(files.archive({"word/document2.xml": body})) == SCRIPT
