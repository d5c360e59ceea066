"""The sensors and the schedule. Importing drafts and estimating costs are services, and are handed in."""

import logging
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Protocol

import dagster as dg
from dagster_async_executor import async_executor

from scenelab_assets.engine.items import digest
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.alerts import send_alerts
from scenelab_assets.orchestration.assets import EPISODES, PARTITION_TAG, run_config
from scenelab_assets.orchestration.checks import episode_checks
from scenelab_assets.orchestration.dead_runs import fail_dead_runs, successors
from scenelab_assets.orchestration.graph import RESOURCES, asset_keys, assets, job_of
from scenelab_assets.orchestration.home import Episode, Home, open_home
from scenelab_assets.orchestration.instance import console_from
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.orchestration.situations import settings_of
from scenelab_assets.orchestration.watch import Watched, in_time, look_over, remember
from scenelab_resources.settings import environment

TakeIn = Callable[[Home, logging.Logger], Collection[Episode]]
_NOT_YET_RUNNING = [dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING]
_CHECKS_JOB = dg.define_asset_job(
    "checks",
    dg.AssetSelection.checks(episode_checks),
    description="Evaluate an episode's checks. It makes nothing and spends nothing.",
    executor_def=dg.in_process_executor,
)


class Mend(Protocol):
    def __call__(self, home: Home, sightings: Iterable[Watched]) -> Iterable[tuple[Episode, Sequence[Step]]]: ...


def sync_partitions(home: Home, instance: dg.DagsterInstance) -> None:
    """One for each episode and no other, since Dagster accepts any text as a key."""
    assert EPISODES.name
    # In this order, so that an episode made in between cannot lose its partition.
    known, wanted = set(instance.get_dynamic_partitions(EPISODES.name)), [each.key for each in home.episodes()]
    if new := [key for key in wanted if key not in known]:
        instance.add_dynamic_partitions(EPISODES.name, new)
    for key in known.difference(wanted):
        instance.delete_dynamic_partition(EPISODES.name, key)


@cache
def _checks_job() -> dg.JobDefinition:
    alone = dg.Definitions(assets=assets(), asset_checks=[episode_checks], jobs=[_CHECKS_JOB], resources=RESOURCES)
    return alone.resolve_job_def(_CHECKS_JOB.name)


def publish_checks(home: Home, instance: dg.DagsterInstance) -> list[str]:
    """For each episode that has changed. It runs right here: in the queue it could wait an hour behind paid runs."""
    sync_partitions(home, instance)
    published = []
    for each in in_time(look_over(home)):
        if each.last_run and each.published != (state := digest(each.found + each.last_run.run_id)):
            _checks_job().execute_in_process(
                instance=instance,
                tags={PARTITION_TAG: each.episode.key},
                run_config=console_from("ERROR"),
                raise_on_error=False,
            )
            remember(home, each.episode, published=state)
            published.append(each.episode.key)
    return published


def _requests(instance: dg.DagsterInstance, mend: Mend, only: Collection[str] | None = None) -> list[dg.RunRequest]:
    sync_partitions(home := open_home(), instance)
    runs = instance.get_runs(dg.RunsFilter(statuses=_NOT_YET_RUNNING))
    busy = {run.tags.get(PARTITION_TAG) for run in runs}
    idle = [each for each in look_over(home) if each.episode.key not in busy]
    chosen = [each for each in idle if only is None or each.episode.key in only]
    return [
        dg.RunRequest(
            partition_key=episode.key,
            asset_selection=asset_keys(steps),
            run_config=run_config(RunOptions(batch=settings_of(home, episode.project).batch_api)),
        )
        for episode, steps in mend(home, in_time(chosen))
    ]


def definitions(take_in: TakeIn, mend: Mend) -> dg.Definitions:
    seconds, on = environment().sensor_seconds, dg.DefaultSensorStatus.RUNNING
    everything = job_of("everything", "Bring an episode up to date.", "auxiliary", "analysis", "image")

    @dg.sensor(minimum_interval_seconds=seconds, default_status=on)
    def lineage_watch(context: dg.SensorEvaluationContext) -> dg.SkipReason:
        """Keeps a partition for each episode, and evaluates an episode's checks when anything under it changes."""
        published = publish_checks(open_home(), context.instance)
        return dg.SkipReason(f"Checked {', '.join(published)}." if published else "Nothing has changed.")

    @dg.sensor(minimum_interval_seconds=seconds, default_status=on)
    def alerts(context: dg.SensorEvaluationContext) -> dg.SkipReason:
        """One message when an episode stays stale, or is blocked, partial, failed or out of budget; one on recovery."""
        titles = dict.fromkeys(message.title for message in send_alerts(open_home(), context.log))
        return dg.SkipReason(f"Sent: {'; '.join(titles)}." if titles else "Nothing to tell.")

    @dg.sensor(job=everything, minimum_interval_seconds=seconds, default_status=on)
    def inbox(context: dg.SensorEvaluationContext) -> list[dg.RunRequest] | dg.SkipReason:
        """Imports each script that is dropped in the inbox folder as a draft, and boards it as the schedule would."""
        keys = [episode.key for episode in take_in(open_home(), context.log)]
        requests = _requests(context.instance, mend, keys) if keys else []
        return requests or dg.SkipReason(f"Imported {', '.join(keys)}." if keys else "The inbox is empty.")

    @dg.sensor(job=everything, minimum_interval_seconds=seconds, default_status=on)
    def dead_runs(context: dg.SensorEvaluationContext) -> list[dg.RunRequest] | dg.SkipReason:
        """Fails each run whose process is gone. If it came through the queue, the rest of its work is queued again."""
        fail_dead_runs(open_home(), context.instance)
        return successors(open_home(), context.instance) or dg.SkipReason("Nothing to queue again.")

    @dg.schedule(
        job=everything,
        cron_schedule=environment().mend_cron,
        execution_timezone="UTC",
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )
    def mend_episodes(context: dg.ScheduleEvaluationContext) -> list[dg.RunRequest] | dg.SkipReason:
        """Runs each episode's stale and missing steps. It spends only within the project's standing budget."""
        # Dagster wants a key on each run of a tick. The inbox's have none, since a sensor never uses a key again.
        requests = [each.with_replaced_attrs(run_key=each.partition_key) for each in _requests(context.instance, mend)]
        return requests or dg.SkipReason("There is nothing that can be mended without a person.")

    return dg.Definitions(
        assets=assets(),
        asset_checks=[episode_checks],
        jobs=[
            job_of("analysis", "From the script to a card for each shot.", "auxiliary", "analysis"),
            job_of("images", "Sheets, plates, stills and the board.", "image"),
            everything,
            _CHECKS_JOB,
        ],
        sensors=[lineage_watch, alerts, inbox, dead_runs],
        schedules=[mend_episodes],
        resources=RESOURCES,
        executor=async_executor,
    )
