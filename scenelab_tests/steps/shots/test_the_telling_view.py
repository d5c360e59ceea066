import pytest

from scenelab_tests.steps.shots.scripts import SHED, after_a_talk, figure, frame_with, shot_with, shown
from scenelab_tests.workshop import Workshop


@pytest.mark.parametrize(
    ("line", "gesture"),
    [
        ("Nora whistles.", "whistle"),
        ("Nora shouts.", "call_out"),
        ("Nora shouts at Owen.", "shout"),
        ("Nora stares straight ahead.", "stare_ahead"),
        ("Under Nora the plank gives way and she falls.", "fall"),
        ("미정, 휘파람을 분다.", "whistle"),
        ("미정, 나가려다가.", "look_back"),
    ],
)
def test_the_gesture_is_the_one_that_tells(line, gesture):
    assert shown(after_a_talk(line), line)["NORA" if line.isascii() else "미정"].gesture == gesture


@pytest.mark.parametrize(
    ("before", "field", "value"),
    [
        ("Nora looks up at the rafters.", "gesture", "look_up"),
        ("Nora pulls up her trouser leg.", "gesture", "bare_shin"),
        ("Nora punches Owen.", "expression", "angry"),
        ("Tear gas pours in.", "expression", "pained"),
    ],
)
def test_a_speech_is_made_as_the_line_before_left_the_speaker(before, field, value):
    workshop = after_a_talk(f"{before}\n\nNORA\nWell, well.\n")
    assert getattr(shown(workshop, "Well, well")["NORA"], field) == value


def test_a_step_towards_someone_shows_both_and_the_camera_waits():
    frame = frame_with(after_a_talk("Owen sighs.\n\nNORA\n(walking over)\nWell, well.\n"), "Well, well")
    assert (len(frame.figures), frame.movement) == (2, "static")
    assert figure(frame, "Nora").moves_to


@pytest.mark.parametrize(
    ("first", "second"),
    [("Nora turns to see", "OWEN at the far wall."), ("In one breath the tables turn.", "Owen punches Nora.")],
)
def test_a_line_that_leads_into_the_next_shares_its_shot(first, second):
    workshop = after_a_talk(f"Nora sighs.\n\nOWEN\nWell.\n\n{first}\n\n{second}\n")
    assert shot_with(workshop, first) == shot_with(workshop, second)


def test_too_many_things_for_an_insert_get_none():
    assert shot_with(after_a_talk("Ten thousand roses."), "roses").role != "insert"


def test_eyes_fixed_on_one_thing_are_on_nobody():
    line = "Nora sits, eyes fixed on the far end."
    assert shown(Workshop(SHED + line, density="full"), line)["NORA"].attends is None


@pytest.mark.parametrize("line", ["Nora kisses Owen.", "Nora's hand strokes Owen's cheek."])
def test_a_slight_touch_is_seen_from_near(line):
    assert shot_with(after_a_talk(line), line).size == "medium"


def test_a_look_out_of_the_window_outlasts_a_fidget():
    line = "Nora sits and scratches her head. She looks out the window."
    assert shown(after_a_talk(line), "scratches")["NORA"].gesture == "look_out"
