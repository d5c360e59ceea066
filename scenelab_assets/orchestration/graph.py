"""Everything that Dagster loads."""

from functools import cache

import dagster as dg
from dagster._core.definitions.unresolved_asset_job_definition import UnresolvedAssetJobDefinition
from dagster_async_executor import async_executor

from scenelab_assets.orchestration.assets import IO_MANAGER, RUN_RESOURCE, assets_of, checkpoints, episode_run
from scenelab_assets.steps import catalog

_RESOURCES = {RUN_RESOURCE: episode_run, IO_MANAGER: checkpoints}


@cache
def _assets() -> list[dg.AssetsDefinition]:
    return [assets_of(step) for step in catalog()]


def _job(name: str, description: str, *categories: str) -> UnresolvedAssetJobDefinition:
    steps = [step for step in catalog() if step.category in categories and step.applicability != "on_demand"]
    selection = dg.AssetSelection.assets(*(asset for step in steps for asset in step.assets)).without_checks()
    return dg.define_asset_job(name, selection, description=description, executor_def=async_executor)


def definitions() -> dg.Definitions:
    jobs = [
        _job("analysis", "From the script to a card for each shot.", "auxiliary", "analysis"),
        _job("images", "Sheets, plates, stills and the board.", "image"),
        _job("everything", "Bring an episode up to date.", "auxiliary", "analysis", "image"),
    ]
    return dg.Definitions(assets=_assets(), jobs=jobs, resources=_RESOURCES, executor=async_executor)


def any_steps() -> dg.JobDefinition:
    """The job of which a command runs a part. It is built alone, which is much quicker than all the definitions."""
    job = dg.define_asset_job("everything", executor_def=async_executor)
    return dg.Definitions(assets=_assets(), jobs=[job], resources=_RESOURCES).resolve_job_def(job.name)
