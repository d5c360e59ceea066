"""Shots that a person inserts, splits, merges or moves."""

from scenelab_assets.steps.shots.listing.restructuring import InsertShot, MergeShots, MoveShot, SplitShot
from scenelab_tests.steps.shots.boards import shot_with
from scenelab_tests.steps.shots.scripts import KITCHEN
from scenelab_tests.workshop import Workshop

REWRITE = KITCHEN.replace("NORA\nYou sold", "Owen kneels by the oven.\n\nNORA\nYou sold")


def order(workshop):
    return [shot.id for shot in workshop["shot_extract"].shots]


def test_an_inserted_shot_has_a_panel_and_outlives_force_and_redrafts():
    workshop = Workshop(KITCHEN, density="key")
    anchor = shot_with(workshop, "Tuesday").id
    workshop.decide("shot_extract", anchor, InsertShot(moment="Steam rises past Owen's face.", size="close_up"))
    (made,) = (shot for shot in workshop["shot_extract"].shots if shot.planner == "person")
    workshop.run("shot_extract", force=frozenset({"shot_extract"}))
    workshop.redraft(REWRITE)
    assert order(workshop).index(made.id) == order(workshop).index(anchor) + 1
    assert "Steam rises" in workshop["shot_director"][made.id].description


def test_a_split_gives_the_second_half_a_lasting_id_and_can_be_undone():
    workshop = Workshop(KITCHEN)
    whole = shot_with(workshop, "by the stove")
    workshop.decide("shot_extract", whole.id, SplitShot(at=whole.lines[1]))
    second = shot_with(workshop, "by the stove").id
    assert shot_with(workshop, "at the table").id == whole.id != second
    workshop.redraft(REWRITE)
    assert shot_with(workshop, "by the stove").id == second
    workshop.decisions.clear()
    assert shot_with(workshop, "by the stove") == whole


def test_a_merge_captions_both_under_the_first():
    workshop = Workshop(KITCHEN)
    first, second = shot_with(workshop, "Which half"), shot_with(workshop, "never gave")
    workshop.decide("shot_extract", first.id, MergeShots(other=second.id))
    workshop.redraft(REWRITE)
    assert shot_with(workshop, "never gave").lines == first.lines + second.lines
    assert second.id not in order(workshop)


def test_a_moved_shot_stays_moved():
    workshop = Workshop(KITCHEN)
    moved, target = shot_with(workshop, "the frost").id, shot_with(workshop, "Which half").id
    workshop.decide("shot_extract", moved, MoveShot(before=target))
    workshop.redraft(REWRITE)
    assert order(workshop).index(moved) == order(workshop).index(target) - 1


def test_an_inserted_shot_takes_the_place_of_a_cut_neighbour_and_goes_with_its_scene():
    workshop = Workshop(KITCHEN)
    cut = shot_with(workshop, "stands up").id
    workshop.decide("shot_extract", cut, InsertShot(moment="The chair tips."))
    kept = [id_ for id_ in order(workshop) if id_ != cut]
    workshop.redraft(KITCHEN.replace("Nora stands up.\n\n", ""))
    assert order(workshop) == kept
    workshop.redraft("EXT. MOOR - DAY\n\nA crow rises.\n")
    assert all(shot.planner == "rules" for shot in workshop["shot_extract"].shots)
