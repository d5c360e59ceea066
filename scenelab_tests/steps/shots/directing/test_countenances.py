"""What is on a face, and where its eyes are."""

import pytest

from scenelab_tests.steps.shots.boards import after_a_talk, full_board, performance, shown, shown_after_a_talk
from scenelab_tests.steps.shots.scripts import SHED


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("소스라치는 미정.", "expression", "afraid"),
        ("웃고 있던 미정, 싸늘해진다.", "expression", "angry"),
        ("미정, 고개를 들지 못한다.", "gesture", "look_down"),
        ("미정, 주변을 훑는다.", "gesture", "look_around"),
    ],
)
def test_the_face_does_what_the_line_ends_on(line, field, value):
    assert getattr(shown_after_a_talk(line)["미정"], field) == value


def test_a_speech_that_is_only_a_question_mark_is_a_puzzled_face():
    assert shown(after_a_talk("Owen sighs.\n\nNORA\n...?\n"), "...?")["NORA"].expression == "incredulous"


@pytest.mark.parametrize(
    ("line", "expression"),
    [
        ("Nora fights back tears.", "tearful"),
        ("Nora sobs.", "sobbing"),
        ("Nora smiles, with tears on her cheeks.", "moved"),
        ("Nora winces.", "pained"),
        ("Nora screams.", "screaming"),
        ("Nora smirks.", "smug"),
        ("Nora sighs with relief.", "relieved"),
        ("Nora tears open a sack.", "neutral"),
        ("미정, 안도의 한숨을 쉰다.", "relieved"),
        ("어이없다는 듯 웃는 미정.", "incredulous"),
        ("미정, 태호를 째려본다.", "angry"),
        ("얼굴이 멍투성이가 된 미정.", "bruised"),
        ("미정, 물통을 채우는 중이다.", "neutral"),
    ],
)
def test_a_face_shows_what_the_line_says(line, expression):
    assert shown_after_a_talk(line)["NORA" if line.isascii() else "미정"].expression == expression


def test_a_remark_on_a_face_is_of_whoever_spoke_last():
    assert shown(after_a_talk("A wicked grin."), "wicked")["OWEN"].expression == "smug"


def test_tears_outlast_their_line_and_then_dry():
    script = (
        SHED + "Nora sobs.\n\nNORA\nGo away.\n\n" + "OWEN\nWait.\n\nNORA\nNo.\n\n" * 3 + "OWEN\nWell?\n\nNORA\nFine."
    )
    workshop = full_board(script)
    assert [shown(workshop, words)["NORA"].expression for words in ("Go away", "Fine")] == ["tearful", "neutral"]


def test_a_thing_that_is_stared_at_takes_the_eyes_off_the_listener():
    assert shown(after_a_talk("Nora stares at a letter."), "stares")["NORA"].attends is None


@pytest.mark.parametrize(
    ("line", "expression", "gesture"),
    [
        ("Nora grins, and then her face falls.", "sad", ""),
        ("Nora smiles, incredulous.", "happy", ""),
        ("Nora grins, bruised.", "bruised", "smile"),
        ("Nora stares at the wrench at her feet.", "neutral", "look_down"),
        ("미정, 못마땅한 말투로.", "disgusted", ""),
        ("미정, 태호를 훔쳐본다.", "neutral", "eye"),
    ],
)
def test_the_face_and_the_head_follow_the_line(line, expression, gesture):
    person = shown_after_a_talk(line)["NORA" if line.isascii() else "미정"]
    assert (person.expression, person.gesture) == (expression, gesture)


def test_eyes_fixed_on_one_thing_are_on_nobody():
    line = "Nora sits, eyes fixed on the far end."
    assert shown_after_a_talk(line)["NORA"].attends is None


@pytest.mark.parametrize("line", ["Nora waits, but everyone is laughing.", "Nora does not seem very afraid."])
def test_a_feeling_that_is_denied_or_is_everyone_elses_is_not_on_her_face(line):
    assert shown_after_a_talk(line)["NORA"].expression == "neutral"


def test_a_sleeper_sleeps_on_when_she_is_only_mentioned():
    script = SHED + "Nora is asleep.\n\nNora, a picture of peace."
    assert performance(script, "of peace", "NORA").expression == "asleep"
