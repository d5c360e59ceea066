import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenelab_assets.screenplay.sentences import divided, sentences


@pytest.mark.parametrize(
    "parted",
    [
        "Dr. Okafor waits at No. 5.|MRS. LUND does not.",
        "It is 6 a.m.|The U.S. Mail van is late.",
        "J. R. Lund pays $4.50.|So do I.|Why?|Habit!",
        'The sign says "CLOSED. GO HOME."|She knocks.',
        "Otto (60. Tired.) sits.|He waits... and waits...|Then he leaves.",
        '"Go!" she shouts.',
        "...and that was that.|...Right?",
        "문이 열린다.|미자, 들어온다.\0불을 켠다.",
        "쾅! 하고 닫히는 문.|그게... 아니라고요...|정말?",
        "1. 나루터",
    ],
)
def test_a_paragraph_parts_only_where_a_sentence_ends(parted):
    text = parted.replace("|", " ").replace("\0", "")
    assert sentences(text) == parted.replace("\0", "|").split("|")


@given(st.text(alphabet='Ab다1 .!?…"()\n'))
def test_no_character_is_lost(text):
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())


def test_a_text_can_be_divided_as_another_was():
    assert divided('He stops, "turns" - runs', ["hestops", "turns", "runs"]) == ["He stops,", '"turns" -', "runs"]
    assert divided("He stops", ["she", "stops"]) is None
