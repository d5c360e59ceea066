from pathlib import Path

import pytest

from scenelab_assets.exports.words import words_for
from scenelab_assets.services import boards
from scenelab_assets.services.marking import work_of
from scenelab_assets.steps import catalog
from scenelab_tests.commands import EPISODE, board, draft, not_current, panels, pictures, scenelab, shot
from scenelab_tests.simulator.scripts import script

PAID = ("--text", "openai", "--images", "gemini", "--density", "full", "--yes")


def test_a_redraft_is_estimated_as_it_turns_out(simulator):
    board(script(2), *PAID)
    for rewrite in (
        script(2).replace("BAKERY - DAY", "BAKERY - NIGHT"),
        script(2).replace("turns away and stretches", "sits down and weeps"),
    ):
        estimated = draft(rewrite)["calls"]
        made = scenelab("run", EPISODE, "--yes")["calls"]
        assert abs(estimated["image"] - made["image"]) <= made["image"] // 5 < made["image"]
        assert abs(estimated["text"] - made["text"]) <= made["text"] // 5


def test_a_plain_run_finishes_a_forced_one_that_was_cut_short(simulator, monkeypatch):
    monkeypatch.setenv("SCENELAB_MAX_CONCURRENT_IMAGE_GEN", "1")
    board(script(1), *PAID)
    before, simulator.quota = pictures(), 2
    scenelab("run", EPISODE, "scene_image_pipeline", "--force", "--yes", status=1)
    assert len(not_current()) == len(before) - 2
    simulator.quota = None
    assert scenelab("run", EPISODE, "--yes")["calls"]["image"] == len(before) - 2
    assert not pictures().items() & before.items()

    scenelab("config", "ferry", "images=openai")
    simulator.quota = 1
    scenelab("run", EPISODE, "--force", "--yes", status=1)
    simulator.quota = None
    assert scenelab("run", EPISODE, "--yes")["failed"] == len(not_current()) == 0


def seen(*scenes):
    return {id_: (p["image"], p["image_state"]) for id_, p in panels().items() if p["scene_id"] in scenes}


@pytest.mark.parametrize("part", [("--scenes", "1"), ("--shot", "1.1")])
def test_a_run_of_one_part_leaves_the_other_scenes_panels_as_they_were(simulator, part):
    board(script(3), *PAID)
    draft(script(3).replace("turns away and", "sits down and").replace("OFFICE - NIGHT", "OFFICE - DAY"))
    before = seen("S2", "S3")
    assert all(image and state == "stale" for image, state in before.values())
    for _ in range(2):
        scenelab("run", EPISODE, *part, "--yes")
        assert seen("S2", "S3") == before
    assert "S1_Shot1" not in not_current()
    shot("edit", "S2_Shot1", "--angle", "high")
    assert seen("S2", "S3") == before
    scenelab("run", EPISODE, *part, "--yes")
    Path(before["S3_Shot1"][0]).unlink()
    boards._slot_for.cache_clear()
    assert seen("S3")["S3_Shot1"] == (None, "stale")
    scenelab("run", EPISODE, "--yes")
    assert not_current() == set()


def test_a_panel_that_awaits_a_model_is_not_made_current_by_a_run_of_other_scenes(simulator):
    board(script(2), "--text", "openai", "--density", "full", "--yes")
    draft(script(2).replace("days to think", "weeks to think"))
    scenelab("run", EPISODE, "--scenes", "1", "--yes")
    assert not_current() == seen("S2").keys()


def test_a_run_of_one_scene_first_makes_the_rest_cost_no_more(simulator):
    board(script(2), *PAID)
    before = pictures()
    draft(script(2).replace("days to think", "weeks to think"))
    runs = [scenelab("run", EPISODE, *part, "--yes") for part in (("--scenes", "1"), ("--scenes", "1"), ())]
    assert [run["calls"]["image"] for run in runs] == [0, 0, 0]
    assert pictures() == before and not not_current()


def test_scenes_that_were_never_bought_are_sketches_marked_missing(simulator):
    board(script(2), "--density", "full")
    board(script(2), *PAID, "--scenes", "1")
    assert {state for _, state in seen("S1").values()} == {"current"}
    assert {(bool(image), state) for image, state in seen("S2").values()} == {(True, "missing")}


def test_a_panel_says_why_in_a_directors_words_and_in_korean(simulator):
    board(script(2), *PAID)
    draft(script(2).replace("turns away and", "sits down and"))
    reasons = {panel["reason"] for panel in panels().values()}
    simulator.fate_of = lambda call: "refused" if call.kind == "image" else None
    scenelab("entity", "edit", EPISODE, "C01", "--look", "Tall.")
    warnings = scenelab("run", EPISODE, "--yes", status=1)["warnings"]
    assert any("must look again" in each for each in reasons) and any("failed" in each for each in warnings)
    assert not [step.id for step in catalog() for each in (*reasons, *warnings) if step.id in each]
    for work in {work_of(step) for step in catalog()}:
        said = {f"A model must look again at {work}.", f"The rules stood in for a model on {work}: {{}}"}
        assert said <= words_for("ko").reasons.keys()
    assert reasons - {""} <= words_for("ko").reasons.keys()
