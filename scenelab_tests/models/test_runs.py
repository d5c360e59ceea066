"""Whole runs, through the command line, Dagster and the vendors' SDKs, against the simulator."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scenelab_tests.benchmarks.models import facts
from scenelab_tests.commands import (
    EPISODE,
    EXAMPLES,
    board,
    not_current,
    panels,
    pictures,
    printed,
    saved,
    scenelab,
    shot_saying,
)
from scenelab_tests.faults.aftermath import rows
from scenelab_tests.simulator import KEYS, Faults
from scenelab_tests.simulator.scripts import script

PAID = ("--text", "openai", "--images", "gemini", "--yes")
NO_CALLS = {"text": 0, "image": 0}


class Desk:
    """Commands for which the simulator counts afresh. Their exit status must be `status`."""

    def __init__(self, simulator):
        self._simulator = simulator

    def run(self, *arguments, status=0):
        self._simulator.reset()
        return scenelab("run", EPISODE, *arguments, status=status)

    def board(self, text, *options, **named):
        self._simulator.reset()
        return board(text, "--density", "full", *options, name="script.txt", **named)


@pytest.fixture
def desk(simulator, home):
    return Desk(simulator)


def drawn(simulator):
    return [call for call in simulator.calls if call.kind == "image"]


@pytest.mark.parametrize(("vendor", "example"), [("openai", "the_night_ferry.fountain"), ("gemini", "last_bus.txt")])
def test_a_vendor_boards_a_whole_episode_as_estimated_and_leaves_no_key(desk, simulator, home, vendor, example):
    text = (EXAMPLES / example).read_text(encoding="utf-8")
    models = ("--text", vendor, "--images", vendor, "--density", "standard")
    desk.board(text, *models, status=3)
    assert simulator.counts == NO_CALLS
    estimate = scenelab("plan", EPISODE)

    done = printed("run", EPISODE, "--yes", "--json")
    result = json.loads(done.out)
    assert (done.status, result["failed"], result["calls"]) == (0, 0, simulator.counts)
    assert {call.fate for call in simulator.calls} == {"answered"}
    assert not not_current()
    for kind, made in result["calls"].items():
        assert estimate["calls"][kind] == pytest.approx(made, rel=0.2)
    assert estimate["cost_usd"] == pytest.approx(result["cost_usd"], rel=0.25)
    prompts = "\n".join(call.prompt for call in drawn(simulator))
    # Signs keep their words, and people the names by which sheets and sketches label them.
    kept = ["“[^”]*”", *sorted({name for shot in panels().values() for name in shot["characters"]}, key=len)[::-1]]
    assert re.findall("[가-힣]+", re.sub("|".join(kept), "", prompts)) == []
    spent = scenelab("costs", EPISODE)
    assert (spent["calls"], spent["cost_usd"]) == (result["calls"], result["cost_usd"])
    assert desk.board(text, *models)["calls"] == simulator.counts == NO_CALLS
    assert holding(KEYS.values(), home, done.out + done.err) == []


def holding(secrets, home, printed):
    """The files, the Dagster logs and the tables among them, in which a secret is to be found."""
    contents = {file: file.read_bytes() for file in home.rglob("*") if file.is_file()}
    databases = [file for file, content in contents.items() if content.startswith(b"SQLite format")]
    assert len(databases) > 1
    for file in databases:
        # A long value is split over a database's pages.
        with closing(sqlite3.connect(file)) as connection:
            contents[file] += "".join(connection.iterdump()).encode()
    contents["the terminal"] = printed.encode()
    return [name for name, content in contents.items() if any(secret.encode() in content for secret in secrets)]


def test_a_bad_key_stops_the_run_keeps_what_arrived_and_is_written_nowhere(desk, simulator, home, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", "AIza-bad-8d41c0")
    done = printed("board", saved(script(2)), "--episode", EPISODE, *PAID, "--json")
    error = json.loads(done.out)["error"]
    assert (done.status, error["code"]) == (1, "vendor_unusable")
    assert "GEMINI_API_KEY" in error["message"]
    assert holding(["8d41c0"], home, done.out + done.err) == []
    answered = {(call.step, call.data) for call in simulator.calls if call.kind == "text"}

    monkeypatch.setenv("GEMINI_API_KEY", KEYS["GEMINI_API_KEY"])
    desk.run("--yes")
    assert answered
    assert answered.isdisjoint((call.step, call.data) for call in simulator.calls)


def test_a_missing_key_is_found_before_anything_is_spent(desk, simulator, monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY")
    assert "GEMINI_API_KEY" in desk.board(script(1), *PAID, status=1)["error"]["message"]
    assert simulator.counts == NO_CALLS


def test_spent_quota_and_a_budget_each_stop_the_run_and_nothing_is_paid_for_twice(desk, simulator):
    whole = desk.board(script(4), *PAID, episode="other/1")["calls"]
    paid = []

    stopped = desk.board(script(4), *PAID, "--budget", "0.3", status=3)
    assert stopped["error"]["code"] == "budget_spent"
    assert 0.15 < scenelab("costs", EPISODE)["cost_usd"] <= 0.3
    paid += drawn(simulator)

    simulator.fate_of = lambda call: "quota" if len(drawn(simulator)) >= 5 else None
    assert desk.run("--yes", status=1)["error"]["code"] == "vendor_unusable"
    assert sum(call.fate == "quota" for call in drawn(simulator)) <= 15
    paid += drawn(simulator)

    simulator.fate_of = lambda call: None
    desk.run("--yes")
    paid += drawn(simulator)
    assert sum(call.fate == "answered" for call in paid) == whole["image"]
    assert not not_current()


def test_a_standing_budget_is_consent(desk, simulator):
    desk.board(script(1), *PAID[:-1], status=3)
    scenelab("config", "ferry", "budget=5")
    result = desk.run()
    assert scenelab("costs", "ferry")["standing_budget"]["left_usd"] == pytest.approx(5 - result["cost_usd"])


def test_what_an_imported_copy_shares_with_its_original_was_spent_once(desk, simulator, tmp_path):
    scenelab("draft", EPISODE, saved(script(1)))
    scenelab("config", "ferry", "images=gemini")
    once = desk.run("world_guide", "--yes")["cost_usd"]
    scenelab("project", "export", "ferry", "--out", tmp_path / "ferry.zip")
    scenelab("project", "import", tmp_path / "ferry.zip", "--name", "copy")
    assert [scenelab("costs", *of)["cost_usd"] for of in ([], ["ferry"], ["copy"])] == [once] * 3
    scenelab("run", "copy/1", "world_guide", "--force", "--yes")
    assert scenelab("costs")["calls"] == simulator.counts == {"text": 0, "image": 2}


def test_a_run_through_faults_ends_complete_and_right(desk, simulator):
    desk.board(script(4), *PAID, episode="clean/1")
    simulator.faults = Faults(limited=0.1, erred=0.03, invalid=0.1, cut_off=0.1)
    simulator.script("limited", "invalid", "cut_off", "erred")
    result = desk.board(script(4), *PAID)
    assert (result["failed"], result["calls"]) == (0, simulator.counts)
    assert facts(panels().values()) == facts(panels("clean/1").values())


def test_a_few_scenes_are_reused_by_the_full_run(desk, simulator):
    whole = desk.board(script(4), *PAID, episode="other/1")
    trial = desk.board(script(4), *PAID, "--scenes", "1-2")
    assert trial["cost_usd"] < 0.7 * whole["cost_usd"]
    tried = {shot: picture for shot, picture in pictures().items() if shot.startswith(("S1_", "S2_"))}
    rest = desk.board(script(4), *PAID)
    assert trial["calls"]["image"] + rest["calls"]["image"] == whole["calls"]["image"]
    assert len(tried) == 8
    assert tried.items() <= pictures().items()


def test_a_rewrite_pays_only_for_what_it_changes(desk, simulator):
    first = script(4)
    desk.board(first, *PAID)
    before = pictures()
    edited = desk.board(first.replace("turns away and leans", "sits down and weeps"), *PAID)["calls"]
    assert edited["text"] <= 15
    assert 1 <= edited["image"] <= 3
    assert desk.board(first, *PAID)["calls"] == NO_CALLS
    assert pictures() == before
    assert desk.board(first.replace("I will not hear one more word", "Enough", 1), *PAID)["calls"]["image"] == 0
    desk.board(script([0, 1, 7, 2, 3]), *PAID)
    assert before.items() < pictures().items()


def test_another_provider_or_style_is_blocked_until_the_old_results_are_kept_or_redone(desk, simulator):
    desk.board(script(1), *PAID)
    before = pictures()
    blocked = desk.board(script(1), "--images", "openai", "--yes", status=3)
    assert (blocked["error"]["code"], simulator.counts) == ("blocked", NO_CALLS)
    assert desk.run("--keep")["calls"] == NO_CALLS
    assert pictures() == before

    assert desk.board(script(1), "--style", "Woodcut.", "--yes", status=3)["error"]["code"] == "blocked"
    desk.run("--force", "--yes")
    assert {(call.vendor, "Woodcut." in call.prompt) for call in drawn(simulator)} == {("openai", True)}
    assert set(before.values()).isdisjoint(pictures().values())


def test_a_refused_picture_is_softened_once_and_then_its_sketch_stands_in_marked(desk, simulator):
    text = script(1).replace("turns away and stretches by the door", "juggles")
    simulator.fate_of = lambda call: "refused" if call.kind == "image" and "juggles" in call.prompt else None
    assert desk.board(text, *PAID, status=1)["failed"] == 1
    assert len({call.prompt for call in simulator.calls if call.fate == "refused"}) == 2
    (failed,) = (shot for shot in panels().values() if shot["image_state"] != "current")
    assert (failed["image_state"], "IMAGE_SAFETY" in failed["reason"]) == ("failed", True)
    assert Path(failed["image"]).is_file()

    simulator.fate_of = lambda call: None
    assert desk.run("--yes")["calls"] == {"text": 0, "image": 1}
    assert not not_current()


def test_a_forced_redraw_that_is_refused_leaves_the_earlier_picture_and_says_so(desk, simulator):
    desk.board(script(1).replace("turns away and stretches by the door", "juggles"), "--images", "gemini", "--yes")
    before, juggling = pictures(), shot_saying("juggles")
    simulator.fate_of = lambda call: "refused" if "juggles" in call.prompt else None
    result = desk.run("scene_image_pipeline", "--force", "--yes", status=1)
    assert result["failed"] == 1
    assert any(f"({juggling}), and its earlier result stays" in warning for warning in result["warnings"])
    assert before.items() & pictures().items() == {(juggling, before[juggling])}
    assert not not_current()
    assert desk.run()["calls"] == NO_CALLS


def test_a_plate_is_bought_only_once_a_panel_is_drawn_from_it_and_is_then_kept(desk, simulator):
    def plates():
        return {each["name"]: each["calls"]["image"] for each in scenelab("costs")["steps"]}["background_render"]

    text = f"{script(1)}\nINT. ATTIC - NIGHT\n\nNora crosses the room.\n"
    desk.board(text)
    attic = shot_saying("crosses")
    scenelab("shot", "edit", EPISODE, attic, "--size", "close_up")
    desk.board(text, "--images", "gemini", "--yes")
    assert plates() == 1
    scenelab("shot", "edit", EPISODE, attic, "--size", "wide")
    assert scenelab("plan", EPISODE)["calls"]["image"] == desk.run("--yes")["calls"]["image"] == 2
    assert (plates(), not_current()) == (2, set())
    bought = rows("background")
    scenelab("shot", "edit", EPISODE, attic, "--size", "close_up")
    assert (desk.run()["calls"], rows("background")) == (NO_CALLS, bought)


def test_the_vision_check_redraws_a_faulty_picture_once(desk, simulator):
    text = script(1).replace("turns away and stretches by the door", "juggles")
    desk.board(text, *PAID[:-1], status=3)
    scenelab("config", "ferry", "vision_check=true")
    simulator.override(
        "vision_check", lambda asked, _: {"fault": "Show three balls." if "juggles" in asked["brief"] else None}
    )
    desk.run("--yes")
    assert ["Show three balls." in call.prompt for call in drawn(simulator) if "juggles" in call.prompt] == [
        False,
        True,
    ]
    assert sum(call.step == "vision_check" for call in simulator.calls) == simulator.image - 1


def test_a_wrong_pointer_is_asked_again_alone_with_the_reason(desk, simulator):
    def astray(subject, answer):
        simulator.override("shot_extract", None)
        return answer | {"shots": [answer["shots"][0] | {"first_line": "line99"}]}

    simulator.override("shot_extract", astray)
    assert desk.board(script(2), "--text", "gemini", "--yes")["failed"] == 0
    _, again = (call.items for call in simulator.calls if call.step == "shot_extract")
    assert ["line99" in item["rejected"] for item in again] == [True]


def test_a_local_server_boards_an_episode_without_consent_or_cost(desk, simulator):
    result = desk.board(script(1), "--text", "local")
    assert (result["cost_usd"], result["calls"]) == (0, simulator.counts)
    assert simulator.text > 10


def test_the_doctor_spends_nothing_and_names_what_is_wrong(home, simulator, monkeypatch):
    scenelab("doctor")
    monkeypatch.setenv("GEMINI_API_KEY", "AIza-bad-8d41c0")
    done = printed("doctor", "--images", "openai:gpt-image-2", "--text", "local:absent", "--json")
    checks = {check["name"]: check for check in json.loads(done.out)["checks"]}
    assert (done.status, checks["database"]["state"], checks["openai:gpt-6-luna"]["state"]) == (1, "ok", "ok")
    assert "GEMINI_API_KEY" in checks["gemini:gemini-4-hydrogen"]["detail"]
    assert "2027-02-10" in checks["openai:gpt-image-2"]["detail"]
    assert "It serves small" in checks["local:absent"]["detail"]
    assert "8d41c0" not in done.out + done.err
    assert simulator.counts == NO_CALLS
