import pytest

from scenelab_assets.film.geometry import bearing, turn
from scenelab_tests.steps.shots.scripts import SHED, after_a_talk, figure, frame_with, shot_with, shown
from scenelab_tests.workshop import Workshop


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
    assert shown(after_a_talk(line), line)["NORA" if line.isascii() else "미정"].expression == expression


def test_a_remark_on_a_face_is_of_whoever_spoke_last():
    assert shown(after_a_talk("A wicked grin."), "wicked")["OWEN"].expression == "smug"


def test_tears_outlast_their_line_and_then_dry():
    script = (
        SHED + "Nora sobs.\n\nNORA\nGo away.\n\n" + "OWEN\nWait.\n\nNORA\nNo.\n\n" * 3 + "OWEN\nWell?\n\nNORA\nFine."
    )
    workshop = Workshop(script, density="full")
    assert [shown(workshop, words)["NORA"].expression for words in ("Go away", "Fine")] == ["tearful", "neutral"]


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


def test_a_size_on_a_line_of_its_own_is_for_the_next_line():
    workshop = after_a_talk("CLOSE UP.\n\nNora, unblinking.")
    assert shot_with(workshop, "CLOSE UP") == shot_with(workshop, "unblinking")


def test_a_scene_that_opens_on_a_face_shows_its_place_next():
    workshop = Workshop("INT. BARN - DAY\n\nCLOSE ON NORA's face.\n\nNora kneels beside OWEN.\n\nOWEN\nCareful.")
    assert [shot.role for shot in workshop["shot_extract"].shots[:2]] == ["action", "master"]
    assert all(shot.lines for shot in workshop["shot_extract"].shots)


def test_an_opening_speech_is_made_to_someone():
    workshop = Workshop("INT. BARN - DAY\n\nNORA\nYou sold it.\n\nOWEN nods.")
    assert len(workshop["shot_extract"].shots[0].subjects) == 2


def test_a_passenger_looks_out_of_their_own_window():
    script = "INT. CAR - DAY\n\nOWEN drives. NORA sits beside him.\n\nOWEN\nCold?\n\nNORA\nNo.\n\n"
    workshop = Workshop(script + "Nora stares out the window.", density="full")
    nora, owen = figure(frame_with(workshop, "stares"), "NORA"), figure(frame_with(workshop, "drives"), "OWEN")
    assert abs(turn(bearing(nora.at, nora.looks_at), bearing(nora.at, owen.at))) > 120


def test_a_thing_that_is_stared_at_takes_the_eyes_off_the_listener():
    assert shown(after_a_talk("Nora stares at a letter."), "stares")["NORA"].attends is None


def test_an_action_that_cannot_be_drawn_matters_less_than_one_that_can():
    lines = ("Nora recalibrates the lamp.", "Nora waves.")
    undrawn, drawn = (shot_with(after_a_talk(line), line).importance for line in lines)
    assert undrawn < drawn


def test_two_who_talk_as_they_walk_stay_in_one_frame():
    script = "EXT. LANE - DAY\n\nNORA and OWEN walk side by side.\n\nNORA\nFar?\n\nOWEN\nA mile.\n\nNORA\nGood."
    assert shot_with(Workshop(script), "Good.").role == "two_shot"


def test_words_that_pass_between_two_people_are_set_over_both():
    workshop = after_a_talk('Nora hands Owen a note that reads "SOLD".')
    frame = frame_with(workshop, "SOLD")
    assert (len(frame.figures), frame.screen_text.text) == (2, "SOLD")
