"""Asset checks: the staleness function's verdict and three inspections, for one episode."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import dagster as dg

from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import Status, survey
from scenelab_assets.engine.step import Step
from scenelab_assets.film.backgrounds import bg_catalog_hash, floor_plan_id, semantic_key, shot_binding_hash
from scenelab_assets.orchestration.assets import EPISODES, episode_key
from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.lineage import CATALOG, STAMPED, fault_under_stills, stale_upstream
from scenelab_assets.orchestration.metadata import Metadata, table
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.orchestration.sources import news_of
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.sets.master_plan import MasterPlan, validate_ids
from scenelab_assets.steps.shots.scene_verify import scene_verify
from scenelab_resources.errors import ScenelabError

Statuses = Mapping[str, Status]
_MOST_ROWS = 50


def _passed(description: str) -> dg.AssetCheckResult:
    return dg.AssetCheckResult(passed=True, description=description)


def _lineage(step: Step, situation: Situation, statuses: Statuses) -> dg.AssetCheckResult:
    fault = fault_under_stills(situation, statuses) if step is scene_image_pipeline else None
    if not fault and step.id in statuses[step.id].unsound:
        behind = [each for each in situation.catalog.with_ancestors([step]) if statuses[each.id].unsound]
        fault = stale_upstream(situation, statuses, step, behind)
    if not fault:
        return _passed("It was made from what there is now.")
    fields = fault.lineage.model_dump(exclude={"steps"}) | {
        "missing_in_render": ", ".join(fault.lineage.missing_in_render)
    }
    return dg.AssetCheckResult(passed=False, description=fault.cause, metadata={"code": fault.code, **fields})


def catalog_faults(plan: MasterPlan) -> Iterator[str]:
    entries, bases = plan.background_catalog, dict[str, str]()
    shots = [shot for entry in entries.values() for shot in entry.applies_to_shots]
    try:
        validate_ids(entries.values(), plan.shot_background_map, [*shots, *plan.shot_background_map])
    except ScenelabError as error:
        yield error.cause
    if len({entry.semantic_key for entry in entries.values()}) < len(entries):
        yield "Two backgrounds have one semantic key."
    for bg_id, entry in entries.items():
        base = bases.setdefault(entry.depends_on_fp, bg_id)
        if entry.semantic_key != semantic_key(entry.loc_id, entry.space_key, entry.time_phase, entry.state_class):
            yield f"The semantic key of {bg_id} is not that of its fields."
        if entry.depends_on_fp != floor_plan_id(entry.loc_id, entry.space_key):
            yield f"{bg_id} is linked to the floor plan of another space."
        if entry.depends_on_bg != ("" if base == bg_id else base):
            yield f"{bg_id} does not depend on the first background of its space."
    if plan.bg_catalog_hash != bg_catalog_hash({bg_id: entry.hashed() for bg_id, entry in entries.items()}):
        yield "bg_catalog_hash is not that of the catalog."
    if plan.shot_binding_hash != shot_binding_hash(plan.shot_background_map):
        yield "shot_binding_hash is not that of the binding."


def _catalog_integrity(situation: Situation, statuses: Statuses) -> dg.AssetCheckResult:
    step = situation.catalog[CATALOG]
    if not (faults := list(catalog_faults(situation.checkpoints[step.id].result))):
        return _passed("Ids, keys, links and hashes agree.")
    remedy = f"scenelab run {situation.draft.episode} {step.id} --force"
    return dg.AssetCheckResult(passed=False, description=" ".join(faults[:5]), metadata={"remediation": remedy})


def _findings(situation: Situation, statuses: Statuses) -> dg.AssetCheckResult:
    if not (found := situation.checkpoints[scene_verify.id].result.findings):
        return _passed("Nothing was found.")
    return dg.AssetCheckResult(
        passed=False,
        severity=dg.AssetCheckSeverity.WARN,
        description=f"Findings: {len(found)}.",
        metadata={"findings": table((each.model_dump() for each in found), _MOST_ROWS)},
    )


def _picture_files(situation: Situation, statuses: Statuses) -> dg.AssetCheckResult:
    headers = [each.header for each in situation.checkpoints.values() if situation.applies(each.step)]
    gone = situation.files.missing([path for header in headers for path in header.files])
    if not gone:
        return _passed("Every file is there.")
    rows = ({"step": header.step_id, "file": path} for header in headers for path in header.files if path in gone)
    metadata: Metadata = {"missing": table(rows, _MOST_ROWS), "remediation": f"scenelab run {situation.draft.episode}"}
    return dg.AssetCheckResult(passed=False, description=f"Files missing: {len(gone)}.", metadata=metadata)


_LINEAGE = "Fails with STALE_UPSTREAM when anything that it consumed has changed, directly or further up."
_CHECKS: dict[tuple[str, str], tuple[str, Callable[[Situation, Statuses], dg.AssetCheckResult]]] = {
    **{(step.id, "lineage"): (_LINEAGE, partial(_lineage, step)) for step in (*STAMPED, scene_image_pipeline)},
    (CATALOG, "catalog_integrity"): ("Ids, keys, floor-plan links and both hashes agree.", _catalog_integrity),
    (scene_verify.id, "findings"): ("Coverage, the axis, jump cuts, and who is in frame.", _findings),
    (scene_image_pipeline.id, "picture_files"): ("Every step's pictures are in the store.", _picture_files),
}


def _result(key: dg.AssetCheckKey, situation: Situation, statuses: Statuses) -> dg.AssetCheckResult:
    asset = key.asset_key.to_user_string()
    checkpoint = situation.checkpoints.get(situation.catalog[asset].id)
    if situation.wrapped:
        result = _passed("The episode is wrapped.")
    elif not checkpoint or not (checkpoint.readable or key.name == "lineage"):
        result = _passed("There is nothing to check yet.")
    else:
        result = _CHECKS[asset, key.name][1](situation, statuses)
    return result._replace(asset_key=key.asset_key, check_name=key.name)


@dg.multi_asset_check(
    name="episode_checks",
    specs=[
        dg.AssetCheckSpec(name, asset=asset, description=description, partitions_def=EPISODES)
        for (asset, name), (description, _) in _CHECKS.items()
    ],
    can_subset=True,
)
def episode_checks(context: dg.AssetCheckExecutionContext) -> Iterator[dg.AssetCheckResult]:
    situation = situation_of(open_home(), open_home().episode(episode_key(context.run)))
    statuses = survey(situation)
    for step in () if situation.wrapped else situation.catalog:
        if news := news_of(context.instance, situation, step):
            context.op_execution_context.log_event(news)
    for key in sorted(context.selected_asset_check_keys):
        yield _result(key, situation, statuses)
