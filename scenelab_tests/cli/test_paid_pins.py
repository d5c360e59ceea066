"""A picture that a person has pinned or supplied is shown as theirs, and none is bought behind it."""

from scenelab_tests.commands import EPISODE, board, draft, panels, photograph, scenelab, shot
from scenelab_tests.simulator.scripts import script


def test_a_pinned_panel_stays_pinned_under_a_rewrite_and_is_not_bought_again(simulator):
    board(script(1), "--images", "gemini", "--density", "full", "--yes")
    rewrite = script(1).replace("Nora kneels", "Nora sits")
    changed = [each["shot_id"] for each in draft(rewrite)["panels"]]
    scenelab("draft", EPISODE, "--revert")
    for id_ in changed:
        shot("pin", id_)
    assert draft(rewrite)["panels"] == [] != changed
    assert {panels()[id_]["image_state"] for id_ in changed} == {"pinned"}
    assert scenelab("run", EPISODE, "--yes")["calls"]["image"] == 0


def test_supplied_pictures_are_not_bought(simulator):
    board(script(1), "--density", "full")
    scenelab("config", "ferry", "images=gemini")
    all_bought = scenelab("plan", EPISODE)["calls"]["image"]
    shot("pin", "S1_Shot1", "--picture", photograph())
    scenelab("entity", "picture", EPISODE, "Nora", photograph())
    assert scenelab("plan", EPISODE)["calls"]["image"] == all_bought - 2
    assert scenelab("run", EPISODE, "--yes")["calls"]["image"] == all_bought - 2
