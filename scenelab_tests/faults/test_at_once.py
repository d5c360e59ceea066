"""Things that happen while a run is going on."""

import json
import logging
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from scenelab_assets.orchestration.home import open_home
from scenelab_tests.commands import EPISODE, draft, not_current, panels, scenelab, states
from scenelab_tests.faults.aftermath import SHEETS, assert_sound, finish, job, repeated, rows
from scenelab_tests.faults.holding import held
from scenelab_tests.faults.processes import Command
from scenelab_tests.servers import eventually
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import Production


def test_a_second_run_of_an_episode_waits_for_the_first_and_buys_nothing(sheets, simulator):
    with held(simulator) as (first, _), Command(*SHEETS) as second:
        eventually(lambda: rows("episode_run", status="queued"))
        simulator.release()
        results = [json.loads(each.wait().out) for each in (first, second)]
    assert [each["calls"] for each in results] == [simulator.counts, {"text": 0, "image": 0}]
    assert_sound()


def test_a_run_begins_while_another_of_its_process_is_logging():
    """Were it to wait for that one's handler, it would hold the lock of all logging, which that one needs."""
    production, busy = Production(script(1)).run("screenplay"), logging.Handler()
    with ThreadPoolExecutor(1) as thread, busy.lock:
        thread.submit(production.run, "text_cleanup").result(60)
    assert production.states()["text_cleanup"] == "fresh"


def test_a_draft_and_an_edit_that_arrive_during_a_run_leave_its_pictures_stale(simulator):
    with held(simulator, (*job(), "--density", "full")) as (command, _):
        draft(script(1).replace("turns away", "sits down"))
        first, *_, last = panels()
        scenelab("shot", "edit", EPISODE, first, "--size", "extreme_close_up")
        simulator.release()
        result = json.loads((outcome := command.wait()).out)
    assert (outcome.status, result["files"]) == (3, [])
    assert any("has changed since" in warning for warning in result["warnings"])
    assert {first, last} <= not_current()
    assert states()["storyboard"] == "stale"
    finish("run", EPISODE, "--yes")
    assert "sits down" in panels()[last]["text"]
    assert not repeated(simulator.calls)


def test_two_episodes_that_meet_a_character_and_a_place_at_once_share_one_id_and_one_sheet(database, simulator):
    simulator.text_latency = simulator.image_latency = 0.5
    for episode, scene in {"ferry/1": 0, "ferry/2": 12}.items():
        draft(script([scene]), episode=episode)
    scenelab("config", "ferry", "llm_config.entity_t2i=openai", "llm_config.ref_image_gen=gemini")
    with Command("run", "ferry/1", *SHEETS[2:]) as one, Command("run", "ferry/2", *SHEETS[2:]) as other:
        assert [each.wait().status for each in (one, other)] == [0, 0]
    first, second = rows("episode_run")
    assert max(first.created_at, second.created_at) < min(first.finished_at, second.finished_at)
    names = Counter(each.name.lower() for each in rows("entity_canon") if each.short_id[0] in "CL")
    assert names == {"nora": 1, "felix": 1, "bakery": 1}
    assert sorted(take.key for take in rows("take", step_id="ref_image_gen")) == ["C01", "C02"]
    assert simulator.image == 2
    assert not repeated(simulator.calls)
    assert_sound()


def test_gc_and_check_beside_a_run_leave_it_alone(sheets, simulator):
    with held(simulator) as (command, _):
        files = open_home().files(open_home().project("ferry"))
        unlisted = files.make(".jpg", lambda: b"Its row is still to come.")
        assert scenelab("gc", "--older-than", 0)["freed_bytes"] == 0
        assert files.locate(unlisted)
        assert scenelab("check")["ok"]
        simulator.release()
        assert command.wait().status == 0
    assert_sound()
