import pytest

from scenelab_assets.screenplay.readers import read_screenplay
from scenelab_tests.screenplay.readers.files import KOREAN

ENGLISH = "INT. CABIN - NIGHT\n\nOda counts coins.\n\nODA\nNot enough.\n"
NAMES = pytest.mark.parametrize("name", ["a.txt", "a.fountain"])


def opened_with(front, name):
    return read_screenplay(f"{front}\n\n{ENGLISH if front.isascii() else KOREAN}".encode(), name)


@NAMES
@pytest.mark.parametrize(
    ("front", "title", "author"),
    [
        ("마지막 배", "마지막 배", ""),
        ("<겨울 바다>", "겨울 바다", ""),
        ("마지막 배\n각본 미루", "마지막 배", "미루"),
        ("Last of the Ferries", "Last of the Ferries", ""),
        ("BLACK WATER\n\nFADE IN:", "BLACK WATER", ""),
        ("THE FERRY\nby Oda Lind", "THE FERRY", "Oda Lind"),
    ],
)
def test_a_lone_line_above_the_first_heading_is_the_title(name, front, title, author):
    script = opened_with(front, name)
    assert (script.title, script.author) == (title, author)
    assert next(each.kind for each in script.elements if each.kind != "transition") == "heading"


@NAMES
@pytest.mark.parametrize(
    "line",
    [
        "FADE IN:",
        "OVER BLACK",
        "BLACK",
        "A phone rings",
        "Rain.",
        "12",
        "SUPER: 1999",
        "비가 온다",
        "검은 화면",
        "암전",
    ],
)
def test_a_transition_or_action_above_the_first_heading_stays(name, line):
    script = opened_with(line, name)
    assert (script.title, script.elements[0].text) == ("", line)


@pytest.mark.parametrize(
    ("cover", "opening"),
    [
        ("THE FERRY\n\nby Oda Lind", "OVER BLACK\n\nA bell rings."),
        ("THE FERRY\n\nWritten by\n\nOda Lind", "ODA (V.O.)\nI never left."),
        ("마지막 배\n\n각본 미루", "검은 화면\n\n종소리가 울린다."),
    ],
)
def test_an_opening_under_the_title_is_no_part_of_it(cover, opening):
    script = opened_with(f"{cover}\n\n{opening}", "a.txt")
    assert script.title == cover.splitlines()[0]
    assert script.elements == opened_with(opening, "a.txt").elements


def test_a_sentence_that_goes_with_the_title_is_named():
    script = opened_with("THE FERRY\n\nWritten by\n\nOda Lind\n\nA gull hangs in the wind.", "a.txt")
    assert script.doubts == ("Left out with the title page: A gull hangs in the wind.",)
