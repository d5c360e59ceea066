"""A rule that raises for one scene, or one sketch, costs only those panels."""

import logging
import re
from contextlib import contextmanager
from unittest.mock import patch

import pypdfium2
import pytest

from scenelab_assets.steps import catalog
from scenelab_assets.steps.shots import shot_extract, shot_staging
from scenelab_tests.commands import EPISODE, board, draft, not_current, panels, pictures, scenelab, states
from scenelab_tests.workshop import Workshop

SCRIPT = """INT. KITCHEN - DAY

ADA (30s) pours tea. BEN (40s) sits at the table.

ADA
You are late.

INT. CELLAR - NIGHT

Ben lifts a lantern. Ada follows him.

BEN
Mind the barrels.

Ada opens a box.

ADA
It is empty.

EXT. ORCHARD - DAY

Ada walks to the gate.
"""
RULES = {
    "beats": (catalog()["beat_extract"], "rules", "Mind the barrels"),
    "mood": (catalog()["scene_director"], "rules", "Mind the barrels"),
    "continuity": (shot_extract, "follow", "Mind the barrels"),
    "direction": (catalog()["shot_director"], "rules", "Mind the barrels"),
    "framing": (shot_staging, "finished", "lifts a lantern"),
}


@contextmanager
def raising(owner, name, words, *, as_for_users=True):
    """That function raises whenever it is given these words."""
    real, log = getattr(owner, name), logging.getLogger("scenelab.rules")

    def broken(*given):
        if re.search(words, repr(given)):
            raise IndexError("no such barrel")
        return real(*given)

    with patch.object(owner, name, broken), patch.object(log, "filters", [] if as_for_users else log.filters):
        yield


def of_the_cellar():
    return {id_ for id_ in panels() if id_.startswith("S2_")}


@pytest.mark.parametrize("rule", ["beats", "continuity", "framing"])
def test_the_other_scenes_are_boarded_and_the_next_run_mends_it(rule, caplog):
    with raising(*RULES[rule]):
        draft(SCRIPT)
        foreseen = {id_: each["reason"] for id_, each in panels().items() if each["image_state"] == "failed"}
        caplog.clear()
        result = scenelab("run", EPISODE, status=1)
    assert result["failed"] == 1
    assert any("at scene 2" in each and "IndexError: no such barrel" in each for each in result["warnings"])
    assert caplog.text.count("Traceback") == 1
    assert list(states().values()).count("partial") == 1
    assert not_current() == of_the_cellar() != set()
    assert foreseen == {id_: each["reason"] for id_, each in panels().items() if each["image_state"] == "failed"}
    assert foreseen.keys() == of_the_cellar()
    assert all("no such barrel" in reason for reason in foreseen.values())
    text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(result["files"][0]))
    assert all(words in text for words in ("You are late.", "Mind the barrels.", "It is empty."))

    scenelab("run", EPISODE)
    assert not not_current()
    assert len(of_the_cellar()) > 1


@pytest.mark.parametrize("rule", RULES)
def test_the_other_scenes_are_staged_as_ever_but_a_test_is_stopped(rule):
    whole = Workshop(SCRIPT)["shot_staging"]
    with raising(*RULES[rule]):
        assert Workshop(SCRIPT)["shot_staging"] == {k: v for k, v in whole.items() if not k.startswith("S2_")}
    with raising(*RULES[rule], as_for_users=False), pytest.raises(AssertionError, match="no such barrel"):
        Workshop(SCRIPT)["shot_staging"]


def test_an_error_that_is_no_scenes_fails_the_step():
    with raising(shot_staging, "happenings_by_shot", ""), pytest.raises(IndexError):
        Workshop(SCRIPT)["shot_staging"]


def test_a_scene_comes_back_with_its_people_on_their_old_sides():
    shop = Workshop(SCRIPT)
    sides = shop["scene_camera_flow"]["S2_G1"].left_to_right
    turned = SCRIPT.replace("Ben lifts a lantern. Ada follows him.", "Ada lifts a lantern. Ben follows her.")
    assert Workshop(turned)["scene_camera_flow"]["S2_G1"].left_to_right != sides
    shop.redraft(turned)
    with raising(*RULES["mood"]):
        assert "S2_G1" not in shop["scene_camera_flow"]
    assert shop["scene_camera_flow"]["S2_G1"].left_to_right == sides


def test_a_sketch_that_cannot_be_drawn_costs_its_own_panel():
    with raising(catalog()["shot_sketch"], "rules", "phase='night'.*size='wide'"):
        result = board(SCRIPT, status=1)
        assert scenelab("check")["problems"] == []
    assert set() < not_current() < of_the_cellar()
    assert {panels()[id_]["image_state"] for id_ in not_current()} == {"failed"}
    assert any(f"at {min(not_current())}, in shot_sketch: IndexError" in each for each in result["warnings"])
    scenelab("run", EPISODE)
    assert not not_current()


@pytest.mark.parametrize("rule", [RULES["direction"], (catalog()["shot_sketch"], "rules", "phase='night'")])
def test_nothing_is_paid_for_twice(rule, simulator):
    paid = ("--text", "openai", "--images", "gemini", "--yes")
    board(SCRIPT, *paid, episode="sound/1")
    needed = simulator.image
    simulator.reset()
    with raising(*rule):
        board(SCRIPT, *paid, status=1)
        assert not_current() == of_the_cellar()
        bought, calls = pictures(), (simulator.text, simulator.image)
        scenelab("run", EPISODE, "--yes", status=1)
        assert (simulator.text, simulator.image) == calls
    scenelab("run", EPISODE, "--yes")
    assert not not_current()
    assert pictures().items() > bought.items()
    assert simulator.image == needed
