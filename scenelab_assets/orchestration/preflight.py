"""What is checked before a run may start, whoever asked for it."""

from collections.abc import Collection, Mapping, Sequence

from scenelab_assets.engine.building import Blocked
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import Status, survey
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.lineage import fault_under_stills, first_at_fault, stale_upstream, unsound_inputs
from scenelab_resources.errors import Waiting


def refuse_if_wrapped(situation: Situation) -> None:
    if situation.wrapped:
        episode = situation.draft.episode
        raise Waiting(f"{episode} is wrapped.", f"`scenelab wrap {episode} --undo` opens it again.", code="wrapped")


def preflight_stills(situation: Situation, shots: Collection[str] = (), *, custom_prompt: bool = False) -> None:
    """Raises `StaleUpstream` unless these stills (by default, all) can be drawn from what there is now."""
    refuse_if_wrapped(situation)
    if fault := fault_under_stills(situation, survey(situation), shots, custom_prompt=custom_prompt):
        raise fault


def preflight(
    situation: Situation, statuses: Mapping[str, Status], steps: Sequence[Step], force: Collection[str], *, keep: bool
) -> None:
    refuse_if_wrapped(situation)
    if behind := unsound_inputs(situation, statuses, steps):
        raise stale_upstream(situation, statuses, first_at_fault(situation, behind), behind)
    blocked = [statuses[step.id] for step in steps if statuses[step.id].state == "blocked" and step.id not in force]
    if blocked and not keep:
        raise Blocked(situation.draft.episode, {status.step.id: status.causes[0] for status in blocked})
