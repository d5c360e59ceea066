from hypothesis import given, settings
from hypothesis import strategies as st

from scenelab_assets.film.staging.shooting.setups import set_up
from scenelab_tests.steps.shots.boards import frames, full_board, shot_with
from scenelab_tests.steps.shots.scripts import CALL, FARM, FOUR, KITCHEN, ROAD, script_of
from scenelab_tests.workshop import Workshop


def redrawn(before, after):
    return {shot for shot, frame in after.items() if frame not in before.values()}


def test_a_reworded_speech_changes_no_frame_or_description():
    workshop = full_board(FARM)
    before, directions = frames(workshop), workshop["shot_director"]
    workshop.redraft(FARM.replace("I sold half of it.", "I sold only half of it. Sit down, cry, and run to the truck."))
    assert frames(workshop) == before
    assert workshop["shot_director"] == directions


def test_an_edited_action_line_changes_only_its_own_frame():
    workshop = full_board(FARM)
    before, edited = frames(workshop), shot_with(workshop, "runs after").id
    workshop.redraft(FARM.replace("Owen runs after it.", "Owen walks after it."))
    assert redrawn(before, frames(workshop)) == {edited}


def test_an_inserted_scene_changes_no_other_panel():
    workshop = Workshop(FARM)
    before = frames(workshop)
    workshop.redraft("\n".join((KITCHEN, "EXT. POND - DUSK\n\nA STRANGER watches Nora.\n", ROAD, CALL)))
    after = frames(workshop)
    assert {shot: after[shot] for shot in before} == before
    assert len(after) == len(before) + 1


def test_a_cut_shot_lends_its_serial_to_no_other_and_gets_it_back():
    workshop = Workshop(KITCHEN)
    cut, first = shot_with(workshop, "walks out").id, {shot.id for shot in workshop["shot_extract"].shots}
    workshop.redraft(KITCHEN.replace("Owen walks out.\n\n", ""))
    assert cut not in {shot.id for shot in workshop["shot_extract"].shots}
    added = KITCHEN.replace("NORA\nWhich half?", "Nora kneels to gather the spilt apples.\n\nNORA\nWhich half?")
    workshop.redraft(added)
    assert shot_with(workshop, "kneels").id not in first
    assert shot_with(workshop, "walks out").id == cut


@settings(max_examples=12)
@given(st.lists(st.tuples(st.integers(1, 12), st.sampled_from(["cut", "add", "extend"])), min_size=1, max_size=3))
def test_going_back_to_a_draft_gives_its_shots_again(edits):
    workshop = Workshop(KITCHEN)
    first = workshop["shot_extract"].shots
    paragraphs = KITCHEN.split("\n\n")
    for at, edit in edits:
        changed = {"cut": [], "add": ["Owen kneels.", paragraphs[at]], "extend": [paragraphs[at] + " So be it."]}
        paragraphs[at : at + 1] = changed[edit]
        workshop.redraft("\n\n".join(paragraphs))
        shots = workshop["shot_extract"].shots
        assert [line for shot in shots for line in shot.lines] == [
            line.id for line in workshop["scene_segment"].scenes[0].lines
        ]
        assert len({shot.id for shot in shots}) == len(shots)
    workshop.redraft(KITCHEN)
    assert workshop["shot_extract"].shots == first


def test_an_edit_solves_only_the_cameras_that_it_changes():
    workshop = full_board("INT. KITCHEN", *FOUR)
    frames(workshop)
    solved = set_up.cache_info().misses
    workshop.redraft(script_of("INT. KITCHEN", *FOUR, "EXT. DESERT", "ZED waits."))
    frames(workshop)
    assert set_up.cache_info().misses - solved <= 2
