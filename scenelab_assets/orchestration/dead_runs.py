"""Telling Dagster of runs whose process is gone, and queuing what they left undone.

Dagster cannot know by itself: a command's run has no launcher, and Celery's reports a killed worker as running.
"""

from datetime import UTC, timedelta

import dagster as dg
from sqlalchemy import select

from scenelab_assets.orchestration.assets import PARTITION_TAG, RUN_RESOURCE, run_config
from scenelab_assets.orchestration.graph import asset_keys
from scenelab_assets.orchestration.home import Home
from scenelab_assets.orchestration.leases import DIED, UNFINISHED, bury_dead_runs, request_stop
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.steps import catalog
from scenelab_resources.database import tables
from scenelab_resources.database.tables import now
from scenelab_resources.models.ledger import totals

MOST_DEATHS = 3
"""After as many in a row an episode is left alone, since it may be what kills its worker."""
SILENCE = timedelta(minutes=1)
"""How long a run may be without a lease, before its steps begin or after they end."""
WAIT_FOR_A_WORKER = timedelta(minutes=10)
"""Redis may have lost the run, or a worker taken it and died."""
AFTER_TAG, _DEATHS_TAG, _REQUEUE_TAG = "scenelab/after", "scenelab/deaths", "scenelab/requeue"
_Status = dg.DagsterRunStatus
_UNDER_WAY = [_Status.NOT_STARTED, _Status.STARTING, _Status.STARTED, _Status.CANCELING]


def _is_ours(run: dg.DagsterRun) -> bool:
    """The instance may be a studio's own, with other work in it."""
    if origin := run.job_code_origin:
        return "scenelab_assets" in origin.repository_origin.code_pointer.describe()
    return run.job_name == "checks" and PARTITION_TAG in run.tags


def _is_dead(home: Home, record: dg.RunRecord) -> bool:
    run = record.dagster_run
    with home.database.read() as connection:
        lease = connection.execute(select(tables.episode_run).filter_by(run_id=run.run_id)).first()
    if lease:
        return lease.status not in UNFINISHED and (lease.error == DIED or now() - lease.finished_at > SILENCE)
    silent = now().replace(tzinfo=UTC) - record.update_timestamp
    return _is_ours(run) and silent > (WAIT_FOR_A_WORKER if run.status == _Status.STARTING else SILENCE)


def fail_dead_runs(home: Home, instance: dg.DagsterInstance) -> list[str]:
    bury_dead_runs(home)
    records = instance.get_run_records(dg.RunsFilter(statuses=_UNDER_WAY))
    for record in records:
        # The UI has no way of its own to reach a run that a command began.
        if record.dagster_run.status == _Status.CANCELING:
            request_stop(home, record.dagster_run.run_id)
    dead = [record.dagster_run for record in records if _is_dead(home, record)]
    for run in dead:
        if run.status == _Status.CANCELING:
            instance.report_run_canceled(run, DIED["message"])
            continue
        # Whoever killed a command's run meant to.
        if run.remote_job_origin and run.job_name != "checks" and PARTITION_TAG in run.tags:
            deaths = int(run.tags.get(_DEATHS_TAG, 0)) + (run.status == _Status.STARTED)
            requeue = "due" if deaths < MOST_DEATHS else "no"
            instance.add_run_tags(run.run_id, {_DEATHS_TAG: str(deaths), _REQUEUE_TAG: requeue})
        instance.report_run_failed(run, DIED["message"])
    return [run.run_id for run in dead]


def _options_left(home: Home, run: dg.DagsterRun) -> RunOptions:
    """Its budget is not granted twice, and a step that it had begun to force is not paid for twice."""
    config = run.run_config.get("resources", {})
    options = RunOptions(**config.get(RUN_RESOURCE, {}).get("config", {}))  # type: ignore[attr-defined]
    with home.database.read() as connection:
        begun = set(connection.scalars(select(tables.step_run.c.step_id).filter_by(run_id=run.run_id)))
        begun.update(connection.scalars(select(tables.model_call.c.step_id).filter_by(run_id=run.run_id)))
    spent = totals(home.database, run_id=run.run_id).cost_usd
    force = [name for name in options.force if catalog()[name].id not in begun]
    budget = None if options.budget is None else max(options.budget - spent, 0)
    return options.but(force=force, budget=budget)


def _assets_of(instance: dg.DagsterInstance, run: dg.DagsterRun) -> list[dg.AssetKey]:
    assert run.execution_plan_snapshot_id
    planned = instance.get_execution_plan_snapshot(run.execution_plan_snapshot_id).step_keys_to_execute
    return asset_keys(step for step in catalog() if step.id in planned and step.runs_by_default)


def successors(home: Home, instance: dg.DagsterInstance) -> list[dg.RunRequest]:
    """A dead run stays due until its successor is seen, so a tick that is itself cut short loses nothing."""
    requests = []
    for run in instance.get_runs(dg.RunsFilter(statuses=[_Status.FAILURE], tags={_REQUEUE_TAG: "due"})):
        followed = instance.get_run_ids(dg.RunsFilter(tags={AFTER_TAG: run.run_id}), limit=1)
        if followed or not home.find(key := run.tags[PARTITION_TAG]) or not (assets := _assets_of(instance, run)):
            instance.add_run_tags(run.run_id, {_REQUEUE_TAG: "done" if followed else "no"})
            continue
        requests.append(
            dg.RunRequest(
                run_key=run.run_id,
                partition_key=key,
                asset_selection=assets,
                run_config=run_config(_options_left(home, run)),
                tags={AFTER_TAG: run.run_id, _DEATHS_TAG: run.tags[_DEATHS_TAG]},
            )
        )
    return requests
