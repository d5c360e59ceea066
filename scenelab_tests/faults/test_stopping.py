"""Ctrl-C, cancelling, SIGKILL, and a vendor that hangs."""

import signal

import pytest

from scenelab_assets.orchestration import dead_runs
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.instance import instance_of
from scenelab_assets.orchestration.leases import request_stop
from scenelab_tests.benchmarks.kills import kills
from scenelab_tests.commands import EPISODE, draft, printed, scenelab, states
from scenelab_tests.faults.aftermath import SHEETS, assert_sound, code_of, dagster_statuses, finish, repeated, rows
from scenelab_tests.faults.holding import await_heartbeats, held
from scenelab_tests.faults.processes import Command
from scenelab_tests.servers import eventually
from scenelab_tests.simulator.scripts import script


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP], ids=["ctrl-c", "a closed terminal"])
def test_an_interrupt_awaits_the_calls_in_flight_and_keeps_them(sheets, simulator, number):
    with held(simulator) as (command, _):
        command.signal(number)
        await_heartbeats()
        sent = simulator.image
        simulator.release()
        assert code_of(command.wait()) == "cancelled"
    assert simulator.image == sent
    assert len(rows("episode_run", status="cancelled")) == 1
    finish(*SHEETS)
    assert not repeated(simulator.calls)


def test_a_cancel_from_elsewhere_does_the_same(sheets, simulator):
    with held(simulator) as (command, _):
        assert request_stop(open_home(), open_home().episode(EPISODE))
        await_heartbeats()
        simulator.release()
        assert code_of(command.wait()) == "cancelled"
    finish(*SHEETS)
    assert not repeated(simulator.calls)


@pytest.mark.parametrize("blow", ["a second ctrl-c", "sigkill"])
def test_a_run_that_dies_holds_nothing_and_only_its_calls_in_flight_are_paid_again(sheets, simulator, blow):
    with held(simulator) as (command, in_flight):
        assert "running" in states().values()
        while command.process.is_alive():
            command.signal(signal.SIGKILL if blow == "sigkill" else signal.SIGINT)
            command.process.join(1)
        lost = in_flight()
    assert "running" not in states().values()
    assert not rows("claim")
    spent = scenelab("costs")
    assert spent["lost_calls"] == len(lost)
    assert 0 < spent["lost_cost_usd"] < spent["cost_usd"]
    simulator.release()
    finish(*SHEETS)
    assert repeated(simulator.calls) == lost
    assert dagster_statuses()[-2:] == ["FAILURE", "SUCCESS"]


@pytest.mark.parametrize(("step", "vendor"), [("scene_summary", "openai"), ("world_guide", "gemini")])
def test_a_reply_that_has_arrived_outlives_a_kill_while_it_waits_for_the_database(simulator, step, vendor):
    draft(script(3))
    scenelab("config", "ferry", f"llm_config.{step}={vendor}")
    folder, run = open_home().folder, ("run", EPISODE, step, "--yes")
    simulator.hang()
    with Command(*run) as command:
        eventually(lambda: simulator.in_flight)
        with open_home().database.begin():
            simulator.release()
            eventually(lambda: any(each.stat().st_size for each in folder.glob("cache/*/replies/*")))
            command.kill()
    assert not rows("take", step_id=step)
    assert scenelab(*run)["calls"] == {"text": 0, "image": 0}
    assert {take.model.partition(":")[0] for take in rows("take", step_id=step)} == {vendor}
    assert not list(folder.glob("cache/*/replies/*"))
    assert_sound()


def test_a_run_that_dies_in_the_line_for_its_episode_is_failed_too(sheets, simulator):
    with held(simulator) as (first, _):
        with Command(*SHEETS):
            eventually(lambda: rows("episode_run", status="queued"))
        assert len(dead_runs.fail_dead_runs(open_home(), instance_of(open_home()))) == 1
        assert dagster_statuses()[-2:] == ["STARTED", "FAILURE"]
        simulator.release()
        assert first.wait().status == 0
    assert not dead_runs.successors(open_home(), instance_of(open_home()))


def test_kills_at_random_moments_lose_nothing():
    assert [row for row in kills(2, scenes=1) if row.met is False] == []


def test_a_vendor_that_hangs_fails_its_items_and_the_next_run_asks_for_those_alone(simulator, monkeypatch):
    draft(script(1))
    simulator.hang(lambda call: call.step == "scene_summary")
    scenelab("config", "ferry", "llm_config.scene_summary=openai")
    with monkeypatch.context() as impatient:
        impatient.setenv("SCENELAB_CALL_TIMEOUT", "1")
        assert printed("run", EPISODE, "scene_summary", "--yes").status == 1
    assert states()["scene_summary"] == "partial"
    simulator.release()
    simulator.reset()
    assert scenelab("run", EPISODE, "scene_summary", "--yes")["failed"] == 0
    assert [call.step for call in simulator.calls] == ["scene_summary"]


def test_nothing_is_bought_from_the_stand_in_of_a_picture_that_hung(simulator, monkeypatch):
    draft(script(1))
    scenelab("config", "ferry", "images=gemini")
    simulator.hang()
    with monkeypatch.context() as impatient:
        impatient.setenv("SCENELAB_CALL_TIMEOUT", "1")
        assert printed("run", EPISODE, "--yes").status == 1
    assert len({call.prompt for call in simulator.calls}) == 1
    simulator.release()
    simulator.reset()
    estimate = scenelab("plan", EPISODE)["calls"]
    assert scenelab("run", EPISODE, "--yes")["calls"] == estimate
    assert not repeated(simulator.calls)


def test_the_estimate_counts_what_was_drawn_from_a_refused_pictures_stand_in(simulator):
    draft(script(1))
    scenelab("config", "ferry", "images=gemini")
    simulator.script("refused", "refused")
    assert scenelab("run", EPISODE, "--yes", status=1)["failed"] == 1
    estimate = scenelab("run", EPISODE, status=3)["error"]["estimate"]["calls"]
    assert scenelab("run", EPISODE, "--yes")["calls"] == estimate


def test_a_vendor_that_answers_nothing_stops_the_run(simulator, monkeypatch):
    draft(script(3))
    scenelab("config", "ferry", "images=gemini", "density=full")
    scenelab("run", EPISODE, "ref_image_gen", "background_render", "--yes")
    simulator.reset()
    simulator.hang()
    monkeypatch.setenv("SCENELAB_CALL_TIMEOUT", "0.5")
    monkeypatch.setenv("SCENELAB_MAX_CONCURRENT_IMAGE_GEN", "1")
    assert "8 calls in a row" in scenelab("run", EPISODE, "--yes", status=1)["error"]["message"]
    assert simulator.image == 8
