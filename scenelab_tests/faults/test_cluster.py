"""One cluster, since it is slow to start, and all that must hold across its workers."""

from collections import Counter

import pytest
import redis

from scenelab_assets.orchestration.dead_runs import AFTER_TAG
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.instance import create_run
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.steps import catalog
from scenelab_resources.models.contract import BudgetSpent
from scenelab_resources.models.options import Options
from scenelab_resources.models.pacing import Pace
from scenelab_resources.models.prices import choose_model
from scenelab_resources.storage.disk import names_in
from scenelab_tests.commands import draft, scenelab
from scenelab_tests.faults.aftermath import board_facts, repeated, rows
from scenelab_tests.faults.cluster import MODELS, cluster, kill
from scenelab_tests.faults.holding import await_heartbeats
from scenelab_tests.servers import eventually
from scenelab_tests.simulator.scripts import script

# One cast, in three places.
SEASON = {f"week/{number}": script([scene]) for number, scene in enumerate((0, 3, 6), 1)}
THRIFTY = {f"thrifty/{number}": script([scene]) for number, scene in enumerate((1, 2), 1)}
BUDGET = 0.3
STILLS = "scene_image_pipeline"


def of(project, table, **where):
    return rows(table, project_id=open_home().project(project).id, **where)


def boards_and_sheets():
    return {key: board_facts(key) for key in SEASON}, len(of("week", "model_call", step_id="ref_image_gen"))


def on_one_machine():
    for key, text in SEASON.items():
        draft(text, episode=key)
        scenelab("config", key, *MODELS)
        scenelab("run", key, "--yes")
    return boards_and_sheets()


def worker_of(run):
    return run.machine.split(":")[1].rpartition("/")[2]


def a_429_and_a_budget_hold_for_both(simulator):
    eventually(lambda: len(rows("step_run", step_id="scene_detail", status="completed")) == 2, 600)
    assert len({worker_of(run) for run in rows("episode_run", status="running")}) == 2
    assert simulator.image == 0
    with redis.Redis.from_url(Options.read().redis_url) as shared:
        shared.delete(*shared.keys("*/held"))
    stopped = eventually(lambda: len(found := rows("episode_run", status="waiting")) == 2 and found)
    assert [run.error["code"] for run in stopped] == [BudgetSpent.code] * 2
    assert BUDGET / 2 < sum(call.cost_usd for call in of("thrifty", "model_call")) <= BUDGET


def a_killed_workers_episode_is_finished_by_the_other(site, workers, simulator):
    eventually(lambda: len({call.run_id for call in of("week", "model_call", step_id=STILLS)}) == 2)
    victim = rows("episode_run", status="running")[0]
    kill(workers[worker_of(victim)])
    simulator.release()
    eventually(lambda: sum(run.is_success for run in site.runs()) == len(SEASON), 400)
    (successor,) = [run for run in site.runs() if AFTER_TAG in run.tags]
    assert site.instance.get_run_by_id(victim.run_id).is_failure
    assert (successor.tags[AFTER_TAG], successor.is_success) == (victim.run_id, True)
    assert {call.kind for call in rows("model_call", run_id=successor.run_id)} == {"image"}
    assert worker_of(rows("episode_run", run_id=successor.run_id)[0]) != worker_of(victim)
    drawn = [call for call in simulator.calls if call.kind == "image" and "Charcoal" not in call.prompt]
    assert len(repeated(drawn)) <= len(rows("model_call", run_id=victim.run_id, status="lost"))


def terminate_awaits_the_calls_in_flight(site, simulator):
    simulator.hang()
    steps = catalog().with_descendants([catalog()["ref_image_gen"]])
    run = create_run(open_home(), open_home().episode("week/1"), steps, RunOptions(force=["ref_image_gen"]))
    site.instance.launch_run(run.run_id, None)
    eventually(lambda: simulator.in_flight)
    assert site.instance.run_launcher.terminate(run.run_id)
    await_heartbeats()
    simulator.release()
    assert (
        eventually(lambda: (found := site.instance.get_run_by_id(run.run_id)).is_finished and found).status.value
        == "CANCELED"
    )
    assert {call.status for call in rows("model_call", run_id=run.run_id)} == {"answered"}


def the_store_is_collected_and_mended():
    files = open_home().files(open_home().project("week"))
    orphan = files.make(".jpg", lambda: b"Nothing refers to it.")
    name = of("week", "image_asset", step_id=STILLS)[0].file_path
    assert files.locate(name)
    (files.folder / name).write_bytes(b"Overwritten.")
    assert [each["subject"] for each in scenelab("check", "week", "--repair")["repaired"]] == [name]
    before = set(names_in(files.folder))
    scenelab("gc", "week", "--older-than", 0)
    assert before - set(names_in(files.folder)) == {orphan, f"{name}-damaged"}


@pytest.mark.services
@pytest.mark.timeout(1200)
def test_a_backfill_over_two_workers_gives_one_machines_boards_though_one_is_killed(postgres, simulator):
    with cluster(postgres, lease_seconds=15, sensor_seconds=5, max_runs=2) as site:
        workers = {name: site.start_worker(name) for name in ("north", "south")}
        site.backfill(THRIFTY | SEASON, thrifty=[f"budget={BUDGET}", "style=Charcoal."])
        Pace(choose_model("gemini", "image", "strong"), Options.read().redis_url).hold(3600)
        simulator.hang(lambda call: catalog()[STILLS].prompt[:20] in call.prompt and "Charcoal" not in call.prompt)
        daemon = site.start_daemon()

        a_429_and_a_budget_hold_for_both(simulator)
        a_killed_workers_episode_is_finished_by_the_other(site, workers, simulator)
        kill(daemon)
        outcome = boards_and_sheets()
        assert set(Counter(take.key for take in of("week", "take", step_id="ref_image_gen")).values()) == {1}
        assert simulator.peak_images <= 2 * Options.read().max_concurrent_image_gen
        assert not [*site.folder.rglob("manifest.json"), *site.folder.rglob("*.db")]
        the_store_is_collected_and_mended()
        terminate_awaits_the_calls_in_flight(site, simulator)
    assert outcome == on_one_machine()


def test_a_worker_names_the_settings_that_it_lacks():
    message = scenelab("worker", status=2)["error"]["message"]
    assert all(f"SCENELAB_{name}" in message for name in ("CLUSTER", "DATABASE_URL", "STORAGE_URL", "REDIS_URL"))
