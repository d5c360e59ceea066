import re
from itertools import combinations

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from scenelab_assets.drawing.flat import width_of
from scenelab_assets.exports.typesetting import SetParagraph, TextSpan, typeset
from scenelab_assets.film.spaces import Point
from scenelab_tests.exports.boards import WORDS, board, export, line, lines_of, pages_of, scene, shot, story

LAYOUTS = [*(("pdf", count) for count in (1, 3, 4, 6, 12)), ("conti", 6)]


def assert_nothing_clips_or_overlaps(path):
    """By where another reader finds the ink. A badge lies on its picture's corner by design."""
    document = pypdfium2.PdfDocument(path)
    for page in document:
        width, height = page.get_size()
        kinds = (pypdfium2.raw.FPDF_PAGEOBJ_TEXT, pypdfium2.raw.FPDF_PAGEOBJ_IMAGE)
        boxes = [piece.get_bounds() for piece in page.get_objects(kinds)]
        assert boxes
        for left, bottom, right, top in boxes:
            assert 24 < left <= right < width - 24 and 12 < bottom <= top < height - 12
        for a, b in combinations(boxes, 2):
            across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
            is_badge = a[3] - a[1] > 40 and 0 < a[3] - b[3] < 8 and b[0] > a[0]
            assert across < 1 or down < 1 or is_badge, (a, b)
    document.close()


@pytest.mark.parametrize(("format", "per_page"), LAYOUTS)
@pytest.mark.parametrize(("language", "aspect"), [("en", "2.39"), ("ko", "9:16"), ("ko", "16:9")])
def test_every_layout_holds_every_line_whole(tmp_path, format, per_page, language, aspect):
    made = story(language, aspect, scenes=3)
    path, _ = export(tmp_path, format, made, per_page=per_page)
    text = " ".join(pages_of(path))
    assert [line for line in lines_of(made) if line not in text] == []
    assert_nothing_clips_or_overlaps(path)


@pytest.mark.parametrize("per_page", [1, 3, 4, 6, 12])
def test_a_page_holds_the_number_of_panels_asked_for(tmp_path, per_page):
    made = board(*(scene(f"S{s}", *(shot(f"S{s}_Shot{n}", line("Rain.")) for n in range(3))) for s in range(4)))
    path, _ = export(tmp_path, "pdf", made, per_page=per_page)
    assert [page.count("50mm") for page in pages_of(path)] == [0] + [per_page] * (12 // per_page)


def test_pages_have_bookmarks_numbers_and_the_draft(tmp_path):
    path, _ = export(tmp_path, "pdf", story(speech=False), paper="letter")
    reader, pages = PdfReader(path), pages_of(path)
    assert [mark.title for mark in reader.outline] == [f"{n} {WORDS['en']['heading']}" for n in range(1, 5)]
    assert [reader.get_destination_page_number(mark) for mark in reader.outline] == [1, 1, 2, 3]
    assert sorted(map(float, reader.pages[1].mediabox[2:])) == [612, 792]
    assert "The Night Ferry" in pages[0]
    assert all(f"{n} / 4" in page and "Draft 2 · 2026-03-14" in page for n, page in enumerate(pages[1:], 2))
    assert "1.1 Medium close-up · Eye level · 50mm · Dolly in · 2.5s" in pages[1]


def test_a_korean_conti_is_labelled_in_korean(tmp_path):
    path, warnings = export(tmp_path, "conti", story("ko", scenes=1))
    assert "컷 화면 내용 오디오 시간" in pages_of(path)[1]
    assert "바스트샷" in pages_of(path)[1]
    assert not warnings


@pytest.mark.parametrize("format", ["pdf", "conti"])
def test_unselected_shots_keep_their_lines_on_the_page(tmp_path, format):
    opening = scene(
        "S1",
        shot("S1_Shot1", line("Alpha."), selected=False),
        shot("S1_Shot2", line("Bravo.")),
        shot("S1_Shot3", line("Charlie."), selected=False),
        shot("S1_Shot4", line("Delta.")),
    )
    path, _ = export(tmp_path, format, board(opening, scene("S2", shot("S2_Shot1", line("Echo."), selected=False))))
    text = pages_of(path)[1]
    places = [text.index(word) for word in ("1.1", "Alpha", "Bravo", "Charlie", "1.2", "Delta", "No panel", "Echo")]
    assert places == sorted(places)


@pytest.mark.parametrize("format", ["pdf", "conti", "plans", "breakdown"])
def test_endless_text_flows_on_within_the_page(tmp_path, format):
    words = " ".join(f"w{n}x" for n in range(1500))
    long = shot("S1_Shot1", line(words, "NAME " * 90), line("y" * 700), findings=(words,))
    made = board(scene("S1", long, heading="HALL " * 200, summary=words), title="Title " * 200, author="Me " * 200)
    path, _ = export(tmp_path, format, made)
    assert set(words.split()) <= set(" ".join(pages_of(path)).split())
    assert_nothing_clips_or_overlaps(path)


def test_markup_and_code_stay_text(tmp_path):
    text = '#panic("no") *bold* _it_ $x^2$ <b>@ref</b> ]) \\ // = `raw`'
    made = board(scene("S1", shot("S1_Shot1", line(text, text)), heading=text), title=text)
    path, _ = export(tmp_path, "pdf", made, per_page=1)
    assert pages_of(path)[1].count(text) == 4
    assert PdfReader(path).outline[0].title == f"1 {text}"


def test_a_character_that_no_font_has_is_reported(tmp_path):
    _, warnings = export(tmp_path, "pdf", board(scene("S1", shot("S1_Shot1", line("Łódź, 똠방 漢字 ∼🎬")))))
    assert warnings == ("The PDF's fonts lack these characters: 🎬 (U+1F3AC).",)


def test_plans_number_the_cameras_and_name_the_marks(tmp_path):
    path, _ = export(tmp_path, "plans", story(scenes=1))
    text = pages_of(path)[1]
    assert all(label in text for label in ("1, 4", "OSKAR", "fridge", "1 m", "1.3 Medium close-up"))


@pytest.mark.parametrize(
    ("x", "y", "height", "wild"),
    [(3, 1, 1.6, []), (3, -1, 3, ["bottom wall, ceiling"]), (5.5, 3.8, 1.6, ["fridge"]), (3, 4.1, 1.6, [])],
)
def test_plans_say_what_must_come_out_for_a_camera(tmp_path, x, y, height, wild):
    usual = shot("S1_Shot1").set_up
    camera = usual.camera.but(at=Point(x=x, y=y), height=height)
    moved = shot("S1_Shot1", set_up=usual.but(camera=camera))
    path, _ = export(tmp_path, "plans", board(scene("S1", moved)))
    assert re.findall(r"wild: ([a-z, ]+) \(NORA", " ".join(pages_of(path)[1].split())) == wild


def test_plans_list_an_insert_and_give_it_no_position(tmp_path):
    insert = shot("S1_Shot7", camera=shot("S1_Shot7").camera.but(size="insert"))
    path, _ = export(tmp_path, "plans", board(scene("S1", insert)))
    text = pages_of(path)[1]
    assert "1.1 Insert" in text and "high" not in text


def test_the_breakdown_lists_needs_by_scene_and_scenes_by_character(tmp_path):
    path, _ = export(tmp_path, "breakdown", board(scene("S1"), scene("S2", cast=("OSKAR",), eighths=5)))
    _, scenes, characters = pages_of(path)
    assert "INT. Night 1 3/8 NORA, OSKAR NORA: apron kettle" in scenes
    assert "OSKAR 2 2 1, 2 NORA 1 1 3/8 1" in characters


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(st.text("ab가나", min_size=1, max_size=8), min_size=1, max_size=30), min_size=1, max_size=5))
def test_text_that_flows_on_loses_no_word_and_breaks_none(sentences):
    rest, found = [SetParagraph([TextSpan(" ".join(words)) for words in sentences], TextSpan("X"))], []
    while rest:
        block = typeset(rest, 100, 8, 35)
        assert 0 < block.height <= 35.01
        assert all(text.x + width_of(text.text.strip(), 8) <= 100.1 for text in block.texts)
        speaker, *words = " ".join(text.text for text in block.texts).split()
        assert speaker == "X"
        rest, found = block.rest, found + words
    assert found == [word for words in sentences for word in words]


def test_a_korean_page_gives_its_reasons_in_korean(tmp_path):
    reason, findings = "Its picture's file is gone or damaged.", ("은주's head is outside the frame.",)
    lost = shot("S1_Shot1", line("비가 온다."), image=None, image_state="stale", reason=reason, findings=findings)
    text = pages_of(export(tmp_path, "conti", board(scene("S1", lost), language="ko"))[0])[1]
    assert "손상되었습니다" in text and "은주: 머리가" in text and "file" not in text and "head" not in text


def test_the_breakdown_marks_a_voice_and_gives_it_no_outfit(tmp_path):
    voices = (line("Gale warning.", name).but(extension="V.O.") for name in ("RADIO", "NORA"))
    outfits = ("NORA, RADIO: apron", "RADIO: suit")
    made = board(scene("S1", shot("S1_Shot1", *voices), cast=("NORA", "RADIO"), outfits=outfits))
    _, scenes, characters = pages_of(export(tmp_path, "breakdown", made)[0])
    assert "NORA, RADIO (V.O.) NORA: apron kettle" in scenes and "RADIO 1 1 3/8 1 (V.O.)" in characters


def test_plans_say_which_shots_each_of_a_persons_marks_is_for(tmp_path):
    usual = shot("S1_Shot2").set_up
    marks = (usual.marks[0].but(at=Point(x=1, y=3)), usual.marks[1])
    moved = shot("S1_Shot2", set_up=usual.but(marks=marks))
    text = pages_of(export(tmp_path, "plans", board(scene("S1", shot("S1_Shot1"), moved, shot("S1_Shot3"))))[0])[1]
    assert "NORA (1, 3)" in text and "NORA (2)" in text and "OSKAR (" not in text
