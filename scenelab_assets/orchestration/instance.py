"""The Dagster instance that belongs to a home, and running steps on it from this process."""

import os
import warnings
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from pathlib import Path
from threading import Event

import dagster as dg
import yaml
from dagster._core.execution.api import execute_run

from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.assets import EPISODES, PARTITION_TAG, STOPPING, run_config
from scenelab_assets.orchestration.dead_runs import fail_dead_runs
from scenelab_assets.orchestration.graph import any_steps, asset_keys
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.options import RunOptions
from scenelab_resources.patience import being_patient
from scenelab_resources.settings import Environment, bundled
from scenelab_resources.storage.disk import write_atomically


def _dagster_yaml(environment: Environment) -> bytes:
    plain = bundled("dagster.yaml").read_bytes()
    if not environment.cluster and not environment.max_runs:
        return plain
    settings = yaml.safe_load(plain)
    if environment.max_runs:
        settings["run_queue"]["max_concurrent_runs"] = environment.max_runs
    if environment.cluster:
        settings["run_launcher"] = {"module": "scenelab_assets.orchestration.cluster", "class": "WorkerLauncher"}
    return str(yaml.safe_dump(settings)).encode()


def dagster_home(home: Home) -> Path:
    """`SCENELAB_DAGSTER_HOME` names a deployment's own; otherwise it is ours, with our `dagster.yaml`."""
    if theirs := os.environ.get("SCENELAB_DAGSTER_HOME"):
        return Path(theirs)
    ours = home.folder / ("dagster/cluster" if home.environment.cluster else "dagster") / "dagster.yaml"
    settings = _dagster_yaml(home.environment)
    if not ours.exists() or ours.read_bytes() != settings:
        write_atomically(ours, settings)
    return ours.parent


@cache
def instance_of(home: Home) -> dg.DagsterInstance:
    instance = dg.DagsterInstance.from_config(str(dagster_home(home)))
    # Dagster would configure all logging anew as each run begins, which deadlocks with a run that is logging an event.
    handlers = instance.get_yaml_python_handlers() if instance.get_python_log_dagster_handler_config() else []
    instance.get_yaml_python_handlers = lambda: handlers  # type: ignore[method-assign]
    return instance


def add_partition(home: Home, key: str) -> None:
    assert EPISODES.name
    if not instance_of(home).has_dynamic_partition(EPISODES.name, key):
        instance_of(home).add_dynamic_partitions(EPISODES.name, [key])


def console_from(level: str) -> dict[str, object]:
    """Run config that keeps Dagster's lesser messages off the console. Its UI has them all."""
    return {"loggers": {"console": {"config": {"log_level": level}}}}


def create_run(home: Home, episode: Episode, steps: Sequence[Step], options: RunOptions) -> dg.DagsterRun:
    with being_patient(home.environment.patience_seconds):
        fail_dead_runs(home, instance_of(home))
        add_partition(home, episode.key)
        job = dg.reconstructable(any_steps)
        return instance_of(home).create_run_for_job(
            job.get_definition(),
            run_config=run_config(options) | console_from("CRITICAL"),
            tags={PARTITION_TAG: episode.key},
            job_code_origin=job.get_python_origin(),
            asset_selection=frozenset(asset_keys(steps)),
        )


def execute_created(home: Home, run: dg.DagsterRun, stopping: Event) -> None:
    """Run to the end, quietly. Its outcome is in `episode_run`."""
    STOPPING.set(stopping)
    execute_run(dg.reconstructable(any_steps), run, instance_of(home))


def execute(home: Home, episode: Episode, steps: Sequence[Step], options: RunOptions, stopping: Event) -> str:
    """Create a run, wait for its end, and return its id."""
    # The context goes along, so that the run's warnings reach whoever asked.
    # On the main thread Dagster would take the signals for itself, and a second Ctrl-C would go unheard.
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(1) as thread:
        run = create_run(home, episode, steps, options)
        thread.submit(copy_context().run, execute_created, home, run, stopping).result()
    return run.run_id
