"""What the sensor does with runs that came through the queue. `test_cluster` has a real one die."""

from datetime import timedelta

import dagster as dg
import pytest
from dagster._core.remote_origin import RegisteredCodeLocationOrigin, RemoteJobOrigin, RemoteRepositoryOrigin
from sqlalchemy import insert

from scenelab_assets.orchestration import dead_runs
from scenelab_assets.orchestration.assets import PARTITION_TAG, run_config
from scenelab_assets.orchestration.graph import any_steps
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.instance import add_partition, instance_of
from scenelab_assets.orchestration.options import RunOptions
from scenelab_resources.database import tables
from scenelab_tests.commands import EPISODE, draft
from scenelab_tests.faults.aftermath import rows
from scenelab_tests.simulator.scripts import script

QUEUE = RemoteJobOrigin(
    RemoteRepositoryOrigin(RegisteredCodeLocationOrigin("scenelab"), "__repository__"), "everything"
)
FORCED = ["scene_summary", "ref_image_gen"]


@pytest.fixture
def instance():
    draft(script(1))
    add_partition(open_home(), EPISODE)
    return instance_of(open_home())


def queued(instance, status=dg.DagsterRunStatus.STARTED, tags=(), **options):
    code = dg.reconstructable(any_steps)
    return instance.create_run_for_job(
        code.get_definition(),
        status=status,
        run_config=run_config(RunOptions(**options)),
        tags={PARTITION_TAG: EPISODE, **dict(tags)},
        job_code_origin=code.get_python_origin(),
        remote_job_origin=QUEUE,
        asset_selection=frozenset(map(dg.AssetKey, FORCED)),
    )


def on_a_worker(run, seconds_left):
    """It has spent three dollars on its first step."""
    whose = {"run_id": run.run_id, "episode_id": 1}
    lease = {"status": "running", "machine": "elsewhere", "expires_at": tables.now() + timedelta(seconds=seconds_left)}
    call = {"project_id": 1, "step_id": FORCED[0], "kind": "text", "model": "m", "status": "sent", "cost_usd": 3}
    with open_home().database.begin() as connection:
        connection.execute(insert(tables.episode_run).values(whose | lease))
        connection.execute(insert(tables.model_call).values(whose | call))


def tick(instance):
    dead_runs.fail_dead_runs(open_home(), instance)
    return dead_runs.successors(open_home(), instance)


def test_a_successor_has_what_is_left_of_the_budget_and_forces_nothing_twice(instance):
    alive, dead = queued(instance), queued(instance, yes=True, budget=10, force=FORCED)
    on_a_worker(alive, 600)
    on_a_worker(dead, -1)
    (request,) = tick(instance)
    assert [instance.get_run_by_id(each.run_id).is_failure for each in (alive, dead)] == [False, True]
    assert request.run_config == run_config(RunOptions(yes=True, budget=7, force=FORCED[1:]))
    assert set(request.asset_selection) == set(map(dg.AssetKey, FORCED))
    assert [call.status for call in rows("model_call")] == ["sent", "lost"]


def test_an_episode_that_kills_its_worker_every_time_is_left_alone_in_the_end(instance):
    tags, deaths = {}, 0
    while tags is not None and deaths < 10:
        on_a_worker(queued(instance, tags=tags), -1)
        tags, deaths = next((request.tags for request in tick(instance)), None), deaths + 1
    assert deaths == dead_runs.MOST_DEATHS


def test_a_run_that_never_took_its_lease_is_given_time_and_a_studios_other_runs_are_not_touched(instance, monkeypatch):
    started, lost = queued(instance), queued(instance, dg.DagsterRunStatus.STARTING)
    theirs = instance.add_run(dg.DagsterRun("dailies", tags={PARTITION_TAG: EPISODE}))
    assert tick(instance) == []
    monkeypatch.setattr(dead_runs, "SILENCE", timedelta())
    assert [request.run_key for request in tick(instance)] == [started.run_id]
    monkeypatch.setattr(dead_runs, "WAIT_FOR_A_WORKER", timedelta())
    assert lost.run_id in [request.run_key for request in tick(instance)]
    assert not instance.get_run_by_id(theirs.run_id).is_finished
