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
