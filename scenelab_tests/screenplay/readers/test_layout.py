import pytest

from scenelab_tests.screenplay.readers.files import SCRIPT, fountain, pdf, printed, read, texts, typed

SHOOTING = [
    """\
     LOW TIDE - Blue Rev. 3/4/26                              1.

12A  INT. FERRY CABIN - NIGHT                                 12A

     Oda counts coins.                                          *

                           ODA
               If the harbour is shut
                           (MORE)

                                                   (CONTINUED)""",
    """\
     LOW TIDE - Blue Rev. 3/4/26                              2.
12A  CONTINUED: (2)                                           12A

                           ODA (CONT'D)
               we sleep aboard.

13   OMITTED                                                  13

14   EXT: QUAY - DAWN                                         14

               ODA                       PIM
     Take the rope, it is      Which rope do you
     by your foot.             mean?""",
]


@pytest.mark.parametrize("content", ["\f".join(SHOOTING), pdf(*SHOOTING)], ids=["text", "pdf"])
def test_a_shooting_script_loses_its_furniture_and_keeps_its_numbers(content):
    script = read(content)
    assert [(each.text, each.label, each.page, each.dual) for each in script.elements] == [
        ("INT. FERRY CABIN - NIGHT", "12A", 1, False),
        ("Oda counts coins.", None, 1, False),
        ("ODA", None, 1, False),
        ("If the harbour is shut we sleep aboard.", None, 1, False),
        ("OMITTED", "13", 2, False),
        ("EXT: QUAY - DAWN", "14", 2, False),
        ("ODA", None, 2, False),
        ("Take the rope, it is by your foot.", None, 2, False),
        ("PIM", None, 2, True),
        ("Which rope do you mean?", None, 2, True),
    ]
    assert script.doubts == ("Scenes marked as omitted: 13.",)


def test_page_numbers_in_a_text_give_its_pages_and_other_numbers_stay():
    script = read(f"{printed()}\n2.\n\n{printed()}\n3.\n\n{printed()}\n451\n")
    assert [each.text for each in script.elements if each.text[0].isdigit()] == ["451"]
    assert script.pages == 3


def test_a_short_first_page_of_script_is_not_a_title_page():
    assert texts(f"By Monday the ice has gone.\n\nOda waits.\f{printed()}", "action")[:2] == [
        "By Monday the ice has gone.",
        "Oda waits.",
    ]


def test_action_that_runs_on_from_speech_at_the_same_margin_is_action():
    text = """INT. SHED - DAY

               ODA
Hand me the saw.
Pim looks along the wall of tools and takes down a hammer.

               PIM
This one?
Oda sighs.

               ODA
Oda is what my friends call me.
"""
    assert texts(text, "dialogue") == ["Hand me the saw.", "This one?", "Oda is what my friends call me."]


def test_a_text_with_no_blank_lines_and_no_margins_is_read_by_shape():
    script = SCRIPT * 3
    assert typed("\n".join(text for _, text in script)) == script


def test_a_double_spaced_script_reads_as_a_single_spaced_one():
    assert typed(printed(SCRIPT * 3).replace("\n", "\n\n")) == SCRIPT * 3


def test_capitalised_action_and_camera_directions_are_not_speakers():
    text = fountain() + "\nCLOSE ON THE TIN\nIt is empty.\n\nA WAVE\nbreaks over the rail.\n"
    assert set(texts(text, "speaker")) == {"ODA", "RENÉ"}


@pytest.mark.parametrize(
    ("line", "label", "heading"),
    [
        ("7. BOAT SHED. INT. DAY", "7", "BOAT SHED. INT. DAY"),
        ("A7   BOAT SHED - NIGHT   A7", "A7", "BOAT SHED - NIGHT"),
        ("FLASHBACK - INT. SHED", None, "FLASHBACK - INT. SHED"),
        ("INT. ROOM 12", None, "INT. ROOM 12"),
        ("INT. SHED - DAY      *8", "8", "INT. SHED - DAY"),
    ],
)
def test_forms_of_heading(line, label, heading):
    first = read(f"{line}\n\nDust hangs in the air.").elements[0]
    assert (first.kind, first.label, first.text) == ("heading", label, heading)


def test_a_numbered_shot_stays_in_its_scene_and_is_a_doubt():
    script = read("1   INT. SHED - DAY   1\n\nDust.\n\n2   THE SAW   2\n\nRust.")
    assert [each.kind for each in script.elements] == ["heading", "action", "action", "action"]
    assert script.doubts[0].endswith(": 2.")


def test_a_play_with_names_before_colons_has_speakers():
    text = "SCENE 1\n\nA shed.\n\nOda: Saw.\nPim: This?\nOda: No.\nPim: Ah.\nNOTE: lights dim."
    assert texts(text, "speaker") == ["Oda", "Pim", "Oda", "Pim"]
