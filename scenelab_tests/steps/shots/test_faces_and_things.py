import pytest

from scenelab_tests.steps.shots.scripts import after_a_talk, shot_with, shown


@pytest.mark.parametrize(
    ("line", "size"),
    [
        ("창문 너머로 스쳐 지나가는 미정의 얼굴.", "close_up"),
        ("망치 따위가 보인다.", "insert"),
        ("Slowly and with great care a gloved hand lifts a knife.", "insert"),
        ("CLOSE ON NORA'S PHONE.", "insert"),
        ("HERO SHOT: Nora, with a hammer.", "full"),
    ],
)
def test_a_line_is_shot_as_close_as_what_it_is_about(line, size):
    assert shot_with(after_a_talk(line), line).size == size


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
    assert getattr(shown(after_a_talk(line), line)["미정"], field) == value


def test_a_speech_that_is_only_a_question_mark_is_a_puzzled_face():
    assert shown(after_a_talk("Owen sighs.\n\nNORA\n...?\n"), "...?")["NORA"].expression == "incredulous"


def test_a_note_on_the_speed_is_no_shot_of_its_own():
    workshop = after_a_talk("What comes next is in slow motion.\n\nNora waves.")
    assert shot_with(workshop, "What comes next") == shot_with(workshop, "Nora waves")
