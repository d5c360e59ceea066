"""The master plan's two hashes, the stamps of the steps that consume them, and `STALE_UPSTREAM`."""

from collections.abc import Collection, Mapping, Sequence

from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import Status, own_causes
from scenelab_assets.engine.step import Step
from scenelab_assets.records import Record
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.sets.background_master_plan import background_master_plan
from scenelab_assets.steps.sets.background_prompt import background_prompt
from scenelab_assets.steps.sets.background_render import background_render
from scenelab_assets.steps.sets.floor_plan_prompt import floor_plan_prompt
from scenelab_assets.steps.shots.scene_detail import scene_detail
from scenelab_resources.errors import Waiting

CATALOG, BINDING = HASHES = ("bg_catalog", "shot_binding")
BEFORE_STILLS = (background_prompt, background_render, scene_detail)
STAMPED = (floor_plan_prompt, *BEFORE_STILLS)


class Lineage(Record):
    """Expected hashes are the master plan's, and observed ones are stamps. None where there is no checkpoint."""

    upstream: str
    expected_bg_catalog_hash: str | None
    observed_bg_catalog_hash: str | None
    expected_shot_binding_hash: str | None
    observed_shot_binding_hash: str | None
    missing_in_render: tuple[str, ...]
    remediation: str
    steps: tuple[str, ...]
    """Those that the remediation runs, in order."""


class StaleUpstream(Waiting):
    code = "STALE_UPSTREAM"

    def __init__(self, lineage: Lineage, why: str) -> None:
        cause = f"{self.code}: {lineage.upstream} {why}."
        super().__init__(cause, f"Run `{lineage.remediation}`.", details=lineage.model_dump(mode="json"))
        self.lineage = lineage


def stamp(situation: Situation, step: Step, asset: str) -> str | None:
    checkpoint = situation.checkpoints.get(step.id)
    return getattr(checkpoint.result, f"consumed_{asset}_hash", None) if checkpoint and checkpoint.readable else None


def _differs(situation: Situation, step: Step, assets: Collection[str]) -> bool:
    return any(stamp(situation, step, asset) != situation.version(asset) for asset in assets if asset in step.reads)


def _observed(situation: Situation, upstream: Step, asset: str) -> str | None:
    """The upstream step's own stamp; if it has none of this kind, the first that differs among the others."""
    if upstream in STAMPED and asset in upstream.reads:
        return stamp(situation, upstream, asset)
    stamps = (stamp(situation, step, asset) for step in BEFORE_STILLS if asset in step.reads)
    return next((each for each in stamps if each != situation.version(asset)), situation.version(asset))


def _unrendered(situation: Situation, shots: Collection[str]) -> list[str]:
    """The backgrounds that these stills need, by their cards or by today's binding, and that have no plate."""
    found = (situation.checkpoints.get(step.id) for step in (background_master_plan, scene_detail, background_render))
    plan, detail, render = (each.result if each and each.readable else None for each in found)
    binding = plan.shot_background_map if plan else {}
    needed = {
        bg_id
        for shot, card in (detail.cards.items() if detail else ())
        if not shots or shot in shots
        for carded in card.needs("background")
        for bg_id in (carded, binding.get(shot, carded))
    }
    return sorted(needed.difference(render.plates if render else ()))


def stale_upstream(
    situation: Situation,
    statuses: Mapping[str, Status],
    upstream: Step,
    behind: Sequence[Step],
    shots: Collection[str] = (),
) -> StaleUpstream:
    """`behind` are the steps that must run, in order."""
    steps = [step.id for step in behind or [upstream]]
    status, unrendered = statuses[upstream.id], _unrendered(situation, shots)
    # A step that is up to date by its own account is redone only when it is forced.
    options = [] if status.unsound else ["--force"]
    if any(statuses[step].state == "blocked" for step in steps):
        options = options or ["--keep"]
    lineage = Lineage(
        upstream=upstream.id,
        expected_bg_catalog_hash=situation.version(CATALOG) or None,
        observed_bg_catalog_hash=_observed(situation, upstream, CATALOG) or None,
        expected_shot_binding_hash=situation.version(BINDING) or None,
        observed_shot_binding_hash=_observed(situation, upstream, BINDING) or None,
        missing_in_render=unrendered,
        remediation=" ".join(["scenelab run", situation.draft.episode, *steps, *options]),
        steps=steps,
    )
    if not status.unsound:
        return StaleUpstream(lineage, f"has no plate for {', '.join(unrendered)}")
    if own := own_causes(status.causes):
        return StaleUpstream(lineage, f"is {status.state}: {'; '.join(own[:3])}")
    root = statuses[steps[0]]
    return StaleUpstream(lineage, f"is stale, since {root.step.id} is {root.state}: {'; '.join(root.causes[:3])}")


def unsound_inputs(situation: Situation, statuses: Mapping[str, Status], steps: Sequence[Step]) -> list[Step]:
    """The steps that must run before these, and are not among them."""
    left_out = [
        situation.catalog[asset]
        for step in steps
        if situation.applies(step)
        for asset in step.reads
        if situation.catalog[asset] not in steps and asset in statuses[situation.catalog[asset].id].unsound
    ]
    return [step for step in situation.catalog.with_ancestors(left_out) if statuses[step.id].unsound]


def first_at_fault(situation: Situation, behind: Sequence[Step]) -> Step:
    """The first whose stamp differs, since that is what a person looks for; else the first of them all."""
    stamped = (step for step in BEFORE_STILLS if step in behind and step.id in situation.checkpoints)
    return next((step for step in stamped if _differs(situation, step, HASHES)), behind[0])


def fault_under_stills(
    situation: Situation, statuses: Mapping[str, Status], shots: Collection[str] = (), *, custom_prompt: bool = False
) -> StaleUpstream | None:
    """Why these stills (by default, all) may not be drawn now. A custom prompt depends on the catalog's hash alone."""
    behind = unsound_inputs(situation, statuses, [scene_image_pipeline])
    if custom_prompt:
        upstream = next((step for step in BEFORE_STILLS if _differs(situation, step, [CATALOG])), None)
    elif behind:
        upstream = first_at_fault(situation, behind)
    else:
        upstream = background_render if _unrendered(situation, shots) else None
    return stale_upstream(situation, statuses, upstream, behind, shots) if upstream else None
