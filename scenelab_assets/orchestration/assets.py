"""One factory makes every step's assets from its declaration."""

import asyncio
import warnings
from collections.abc import Iterator
from contextvars import ContextVar
from threading import Event
from typing import Any

import dagster as dg
from dagster._utils.interrupts import check_captured_interrupt
from pydantic import create_model

from scenelab_assets.engine.checkpoint import NOT_APPLICABLE
from scenelab_assets.engine.configuration import code_version
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.metadata import declared_metadata, result_metadata
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.orchestration.run import Run, running
from scenelab_assets.orchestration.situations import checkpoint_of
from scenelab_assets.orchestration.sources import news_of, source_of
from scenelab_assets.steps import catalog
from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_resources.io_managers import CheckpointIOManager
from scenelab_resources.storage.manifests import Manifests

# Data versions and partitioned checks are not yet stable in Dagster, whose version is pinned for that reason.
for _category in (dg.BetaWarning, dg.PreviewWarning):
    warnings.filterwarnings("ignore", category=_category, module="scenelab_assets")

EPISODES = dg.DynamicPartitionsDefinition(name="scenelab_episode")
PARTITION_TAG = "dagster/partition"
RUN_RESOURCE = "scenelab"
IO_MANAGER = "scenelab_checkpoints"
STOPPING: ContextVar[Event] = ContextVar("stopping")
"""Set by a command that runs the job in its own process, and hears Ctrl-C itself."""

_fields: dict[str, Any] = {name: (field.annotation, field) for name, field in RunOptions.model_fields.items()}
RunConfig = create_model("RunConfig", __base__=dg.Config, **_fields)


def run_config(options: RunOptions) -> dict[str, object]:
    return {"resources": {RUN_RESOURCE: {"config": options.model_dump(exclude_defaults=True)}}}


def _failure(error: ScenelabError) -> dg.Failure:
    metadata = {name: dg.MetadataValue.text(str(value)) for name, value in error.as_json().items()}
    return dg.Failure(str(error), metadata=metadata, allow_retries=False)


def episode_key(run: dg.DagsterRun) -> str:
    if not (key := run.tags.get(PARTITION_TAG)):
        raise BadInput("A run is for one episode.", "Choose one partition, or launch a backfill.")
    return key


def _selected_steps(context: dg.InitResourceContext) -> list[Step]:
    assert context.run
    assert context.instance
    keys = context.run.step_keys_to_execute
    if not keys and (snapshot := context.run.execution_plan_snapshot_id):
        keys = context.instance.get_execution_plan_snapshot(snapshot).step_keys_to_execute
    return [step for step in catalog() if not keys or step.id in keys]


@dg.resource(
    config_schema=RunConfig.to_config_schema().as_field(),
    description="The run's options, and its hold on the episode.",
)
def episode_run(context: dg.InitResourceContext) -> Iterator[Run]:
    assert context.run
    options = RunOptions(**context.resource_config)
    interrupted = stopping.is_set if (stopping := STOPPING.get(None)) else check_captured_interrupt
    try:
        key, steps = episode_key(context.run), _selected_steps(context)
        with running(open_home(), key, context.run.run_id, steps, options, interrupted) as run:
            yield run
    except ScenelabError as error:
        raise _failure(error) from None


def _manifests(key: str) -> Manifests:
    return open_home().manifests(open_home().episode(key))


def _load(key: str, asset: str) -> object:
    checkpoint = checkpoint_of(open_home(), open_home().episode(key), asset)
    return checkpoint.view(asset) if checkpoint else None


@dg.io_manager(description="Writes each checkpoint atomically, archives it, and projects it to rows.")
def checkpoints() -> CheckpointIOManager:
    return CheckpointIOManager(_manifests, _load)


def assets_of(step: Step) -> dg.AssetsDefinition:
    sources = list(filter(None, [source_of(step)]))
    specs = [
        dg.AssetSpec(
            name,
            deps=[*(each for each in step.reads if not step.facets or each not in step.facets[name].ignores), *sources],
            description=step.description,
            group_name=step.stage,
            code_version=code_version(step),
            kinds={step.by},
            metadata=declared_metadata(step),
            partitions_def=EPISODES,
        ).with_io_manager_key(IO_MANAGER)
        for name in step.assets
    ]

    # Dagster takes any return annotation for that of a tuple of outputs.
    @dg.multi_asset(name=step.id, specs=specs, required_resource_keys={RUN_RESOURCE}, description=step.description)
    async def make(context: dg.AssetExecutionContext):  # type: ignore[no-untyped-def]
        run: Run = getattr(context.resources, RUN_RESOURCE)
        planned = context.get_step_execution_context().execution_plan.step_keys_to_execute
        try:
            built = await run.make(step, planned)
        except ScenelabError as error:
            raise _failure(error) from None
        made = run.made(step, built)
        metadata = await asyncio.to_thread(result_metadata, run, step, built, run.seconds[step.id])
        if news := news_of(context.instance, run.situation, step):
            context.log_event(news)
            # Dagster noted the inputs' versions before the step began, and would take this one for a later change.
            context.get_step_execution_context().fetch_external_input_asset_version_info()
        for name in step.assets:
            version = built.checkpoint.header.versions[name] if built else NOT_APPLICABLE
            yield dg.Output(made, output_name=name, metadata=metadata[name], data_version=dg.DataVersion(version))

    return make
