"""How close a line of action is shot, and on whom or what."""

import pytest

from scenelab_tests.steps.shots.boards import after_a_talk, full_board, shot_with, shown
from scenelab_tests.steps.shots.scripts import SHED
from scenelab_tests.workshop import Workshop


@pytest.mark.parametrize(
    ("line", "size", "people"),
    [
        ("Nora's face hardens.", "close_up", 1),
        ("Nora frowns at the mud round her feet.", "full", 1),
        ("CLOSE ON Nora's hand.", "close_up", 1),
        ("미정, 웃으며 손가락을 꼽는다.", "medium", 1),
        ("그 옆에 시무룩한 미정.", "medium", 2),
        ("항아리 위에서 울리는 미정 핸드폰.", "insert", 0),
        ("Nora's phone buzzes.", "insert", 0),
        ("핸드폰에 보이는 낡은 지도.", "insert", 0),
    ],
)
def test_a_shot_holds_what_its_line_is_about(line, size, people):
    shot = shot_with(after_a_talk(line), line)
    assert (shot.size, len(shot.subjects)) == (size, people)


def test_an_action_that_cannot_be_drawn_matters_less_than_one_that_can():
    lines = ("Nora recalibrates the lamp.", "Nora waves.")
    undrawn, drawn = (shot_with(after_a_talk(line), line).importance for line in lines)
    assert undrawn < drawn


@pytest.mark.parametrize(
    ("line", "size", "people"),
    [
        ("CLOSE ON Nora's left eye.", "extreme_close_up", 1),
        ("CLOSE ON the fireplace.", "close_up", 0),
        ("CLOSE ON Nora, and we PULL BACK to find Owen.", "medium", 2),
    ],
)
def test_what_is_asked_for_is_framed(line, size, people):
    shot = shot_with(after_a_talk(line), line)
    assert (shot.size, len(shot.subjects)) == (size, people)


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
    ("line", "size"), [("Nora nods.", "medium_close_up"), ("Nora salutes.", "medium"), ("Nora bows.", "full")]
)
def test_a_shot_is_wide_enough_for_its_gesture(line, size):
    assert shot_with(Workshop(SHED + line), line).size == size


def test_a_gesture_in_a_parenthetical_is_in_frame():
    workshop = full_board(SHED + "NORA\n(shrugging)\nIt is all one to me.")
    assert (shot_with(workshop, "all one").size, shown(workshop, "all one")["NORA"].gesture) == ("medium", "shrug")


def test_too_many_things_for_an_insert_get_none():
    assert shot_with(after_a_talk("Ten thousand roses."), "roses").role != "insert"


@pytest.mark.parametrize("line", ["Nora kisses Owen.", "Nora's hand strokes Owen's cheek."])
def test_a_slight_touch_is_seen_from_near(line):
    assert shot_with(after_a_talk(line), line).size == "medium"
