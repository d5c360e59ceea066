from typing import get_args

import pytest

from scenelab_assets.film.shots import WIDE_FRAMINGS, Size
from scenelab_tests.steps.shots.boards import shot_with
from scenelab_tests.steps.shots.scripts import CALL, FARM, KITCHEN, KOREAN, talk
from scenelab_tests.workshop import Workshop


@pytest.mark.parametrize(("script", "suffix"), [(FARM, ".fountain"), (KOREAN, ".txt")])
def test_every_line_is_captioned_once_in_script_order(script, suffix):
    workshop = Workshop(script, suffix)
    lines = [line.id for scene in workshop["scene_segment"].scenes for line in scene.lines]
    assert [line for shot in workshop["shot_extract"].shots for line in shot.lines] == lines


def test_no_shot_spans_the_two_ends_of_an_intercut():
    workshop = Workshop(CALL)
    segment = {line.id: line.segment for scene in workshop["scene_segment"].scenes for line in scene.lines}
    assert all({segment[line] for line in shot.covers} == {shot.segment} for shot in workshop["shot_extract"].shots)
    assert shot_with(workshop, "a week").segment != shot_with(workshop, "Two.").segment


def test_a_scene_without_lines_has_a_shot():
    first = Workshop("EXT. ORCHARD - DAWN\n\n" + KITCHEN)["shot_extract"].shots[0]
    assert (first.role, first.lines) == ("establishing", ())


def test_a_scene_opens_wide_and_comes_closer():
    shots = Workshop(talk(16))["shot_extract"].shots
    sizes = [get_args(Size).index(shot.size) for shot in shots]
    assert shots[0].size in WIDE_FRAMINGS
    assert sizes[0] < sizes[2] < sizes[-1]
    assert {"two_shot", "over_the_shoulder", "single"} <= {shot.role for shot in shots}


def test_a_voice_plays_over_the_picture_that_is_there():
    workshop = Workshop(FARM)
    assert shot_with(workshop, "goodbyes") == shot_with(workshop, "speeds past")


def test_a_long_paragraph_is_several_shots():
    workshop = Workshop(
        "EXT. YARD - DAY\n\nNORA drags the ladder across the wet grass and props it against the wall. "
        "OWEN watches from the gate with his arms folded and says nothing at all.\n"
    )
    assert shot_with(workshop, "drags") != shot_with(workshop, "watches")


def test_the_script_can_ask_for_a_size():
    workshop = Workshop(KITCHEN.replace("Nora stands up.", "EXTREME CLOSE UP on Nora, unblinking."))
    assert shot_with(workshop, "unblinking").size == "extreme_close_up"


def test_owning_something_in_the_scene_does_not_put_one_in_it():
    workshop = Workshop(KITCHEN + "\nINT. BARN - DAY\n\nNora folds Owen's coat.\n\nINT. LOFT - DAY\n\nOwen's face.\n")
    assert len(shot_with(workshop, "coat").subjects) == len(shot_with(workshop, "Owen's face").subjects) == 1
