"""What is checked before a run may start, whoever asked for it."""

from collections.abc import Collection, Mapping, Sequence

from scenelab_assets.engine.building import Blocked
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import Status
from scenelab_assets.engine.step import Step
from scenelab_resources.errors import Waiting


class StaleUpstream(Waiting):
    code = "STALE_UPSTREAM"


def refuse_if_wrapped(situation: Situation) -> None:
    if situation.wrapped:
        episode = situation.draft.episode
        raise Waiting(f"{episode} is wrapped.", f"`scenelab wrap {episode} --undo` opens it again.", code="wrapped")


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


def preflight(
    situation: Situation, statuses: Mapping[str, Status], steps: Sequence[Step], force: Collection[str], *, keep: bool
) -> None:
    episode = situation.draft.episode
    refuse_if_wrapped(situation)
    if behind := unsound_inputs(situation, statuses, steps):
        remedy = f"scenelab run {episode} {' '.join(step.id for step in behind)}"
        raise StaleUpstream(
            f"STALE_UPSTREAM: {behind[0].id} must run first.",
            f"Run `{remedy}`.",
            details={"upstream": behind[0].id, "remediation": remedy},
        )
    blocked = [statuses[step.id] for step in steps if statuses[step.id].state == "blocked" and step.id not in force]
    if blocked and not keep:
        raise Blocked(episode, {status.step.id: status.causes[0] for status in blocked})
