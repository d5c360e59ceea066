"""The assets and their jobs."""

from collections.abc import Iterable
from functools import cache

import dagster as dg
from dagster._core.definitions.unresolved_asset_job_definition import UnresolvedAssetJobDefinition
from dagster_async_executor import async_executor

from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.assets import EPISODES, IO_MANAGER, RUN_RESOURCE, assets_of, checkpoints, episode_run
from scenelab_assets.orchestration.sources import source_of, source_spec
from scenelab_assets.steps import catalog

RESOURCES = {RUN_RESOURCE: episode_run, IO_MANAGER: checkpoints}


@cache
def assets() -> list[dg.AssetsDefinition | dg.AssetSpec]:
    sources = (source_spec(step, key, EPISODES) for step in catalog() if (key := source_of(step)))
    return [*map(assets_of, catalog()), *sources]


def asset_keys(steps: Iterable[Step]) -> list[dg.AssetKey]:
    return [dg.AssetKey(asset) for step in steps for asset in step.assets]


def job_of(name: str, description: str, *categories: str) -> UnresolvedAssetJobDefinition:
    steps = [step for step in catalog() if step.category in categories and step.runs_by_default]
    selection = dg.AssetSelection.assets(*asset_keys(steps)).without_checks()
    return dg.define_asset_job(name, selection, description=description, executor_def=async_executor)


def any_steps() -> dg.JobDefinition:
    """The job of which a command runs a part. It is built alone, which is much quicker than all the definitions."""
    job = dg.define_asset_job("everything", executor_def=async_executor)
    return dg.Definitions(assets=assets(), jobs=[job], resources=RESOURCES).resolve_job_def(job.name)
