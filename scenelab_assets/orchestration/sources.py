"""Decisions and canon as Dagster's source assets: one for each step that reads them, versioned by episode."""

import dagster as dg

from scenelab_assets.engine.items import digest
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step

_VERSION_TAG = "dagster/data_version"


def source_of(step: Step) -> dg.AssetKey | None:
    """One asset for all decisions would make Dagster call every step stale whenever any was made."""
    if step.canon:
        return dg.AssetKey(f"{step.id}_canon")
    return dg.AssetKey(f"{step.id}_decisions") if "decisions" in step.parameters else None


def source_spec(step: Step, key: dg.AssetKey, partitions: dg.PartitionsDefinition[str]) -> dg.AssetSpec:
    what = "What the project has settled once, and people's edits of it," if step.canon else "What people have decided"
    return dg.AssetSpec(
        key,
        description=f"{what} for `{step.id}`.",
        group_name=step.stage,
        kinds={"database"},
        partitions_def=partitions,
    )


def news_of(instance: dg.DagsterInstance, situation: Situation, step: Step) -> dg.AssetObservation | None:
    """An observation of the step's source, unless Dagster knows this episode's version of it already."""
    if not (key := source_of(step)) or not (checkpoint := situation.checkpoints.get(step.id)):
        return None
    takes, episode, decisions = checkpoint.header.takes, situation.draft.episode, situation.decisions_for(step)
    version = decisions.version(takes)
    if step.canon:
        superseded = situation.store.superseded()
        version += repr([(take, take in superseded) for take in takes.values()])
    version = digest(version)[:16]
    known = instance.fetch_observations(dg.AssetRecordsFilter(key, asset_partitions=[episode]), limit=1).records
    if any(each.asset_observation and each.asset_observation.data_version == version for each in known):
        return None
    return dg.AssetObservation(
        key, partition=episode, metadata={"decisions": len(decisions.all)}, tags={_VERSION_TAG: version}
    )
