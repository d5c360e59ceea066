"""Which lines share a shot."""

import pytest

from scenelab_tests.steps.shots.boards import after_a_talk, shot_with
from scenelab_tests.workshop import Workshop


def test_a_size_on_a_line_of_its_own_is_for_the_next_line():
    workshop = after_a_talk("CLOSE UP.\n\nNora, unblinking.")
    assert shot_with(workshop, "CLOSE UP") == shot_with(workshop, "unblinking")


def test_two_who_talk_as_they_walk_stay_in_one_frame():
    script = "EXT. LANE - DAY\n\nNORA and OWEN walk side by side.\n\nNORA\nFar?\n\nOWEN\nA mile.\n\nNORA\nGood."
    assert shot_with(Workshop(script), "Good.").role == "two_shot"


def test_a_blow_has_its_own_shot_after_a_lesser_gesture():
    workshop = after_a_talk("Nora shrugs. Nora punches Owen.")
    assert shot_with(workshop, "shrugs") != shot_with(workshop, "punches")


def test_a_note_on_the_speed_is_no_shot_of_its_own():
    workshop = after_a_talk("What comes next is in slow motion.\n\nNora waves.")
    assert shot_with(workshop, "What comes next") == shot_with(workshop, "Nora waves")


@pytest.mark.parametrize(
    ("first", "second"),
    [("Nora turns to see", "OWEN at the far wall."), ("In one breath the tables turn.", "Owen punches Nora.")],
)
def test_a_line_that_leads_into_the_next_shares_its_shot(first, second):
    workshop = after_a_talk(f"Nora sighs.\n\nOWEN\nWell.\n\n{first}\n\n{second}\n")
    assert shot_with(workshop, first) == shot_with(workshop, second)
