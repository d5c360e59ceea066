"""The shot that opens a scene."""

import pytest

from scenelab_tests.steps.shots.boards import frame_with, full_board
from scenelab_tests.workshop import Workshop


def test_a_scene_that_opens_on_a_face_shows_its_place_next():
    workshop = Workshop("INT. BARN - DAY\n\nCLOSE ON NORA's face.\n\nNora kneels beside OWEN.\n\nOWEN\nCareful.")
    assert [shot.role for shot in workshop["shot_extract"].shots[:2]] == ["action", "master"]
    assert all(shot.lines for shot in workshop["shot_extract"].shots)


def test_an_opening_speech_is_made_to_someone():
    workshop = Workshop("INT. BARN - DAY\n\nNORA\nYou sold it.\n\nOWEN nods.")
    assert len(workshop["shot_extract"].shots[0].subjects) == 2


@pytest.mark.parametrize(
    ("heading", "line"), [("EXT. ORCHARD - DAWN", "Dawn breaks."), ("INT. OFFICE - DAY", "A map on the wall.")]
)
def test_an_opening_on_a_view_or_a_thing_has_nobody_in_it(heading, line):
    workshop = full_board(f"{heading}\n\n{line}\n\nNORA\nMorning.\n\nOWEN\nAlready?")
    assert not frame_with(workshop, line).figures


def test_an_opening_hand_over_has_whoever_takes_it():
    line = "ADA, a tall woman, hands over a parcel."
    frame = frame_with(full_board("INT. OFFICE", line, "BRAM, a thin man, frowns."), line)
    assert len(frame.figures) == 2


def test_whoever_bursts_out_later_is_not_in_the_master():
    board = full_board("INT. CORRIDOR", "ADA\nWhat a day.", "BRAM, a thin man, bursts out.", "BRAM\nMove!")
    assert len(next(iter(board["shot_staging"].values())).frame.figures) == 1
