"""The one function that says what is stale, for the CLI, the API, the asset checks, the sensor and the schedule."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from scenelab_assets.engine.configuration import configuration
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step

State = Literal["fresh", "stale", "missing", "partial", "blocked", "running", "failed", "not_applicable"]

_WAITS = "must run first"
_NAMES = {
    "code": "Scenelab's rules or vocabulary",
    "decisions": "a decision",
    "edited": "which shots are edited",
    "draft": "the draft",
    "planning_upload": "the planning document",
}


@dataclass(frozen=True)
class Status:
    step: Step
    state: State
    causes: tuple[str, ...] = ()
    unsound: tuple[str, ...] = ()
    """Those of its assets that later steps may not build on."""


def own_causes(causes: Iterable[str]) -> tuple[str, ...]:
    """Without the causes that only say that a parent is behind."""
    return tuple(cause for cause in causes if not cause.endswith(_WAITS))


def remedy_for(episode: str, state: State) -> str:
    """The command that mends a step in this state, if it needs mending."""
    if state == "blocked":
        return f"scenelab run {episode} --keep (or --force)"
    return f"scenelab run {episode}" if state in ("stale", "missing", "partial", "failed") else ""


def changes(situation: Situation, step: Step, superseded: Collection[str]) -> dict[str, str]:
    """What has changed under a step's checkpoint, as causes by input. Its parents are taken as they are."""
    header = situation.checkpoints[step.id].header
    causes = {
        name: f"{_NAMES.get(name, name)} changed"
        for name, version in situation.inputs(step, header.takes).items()
        if header.inputs.get(name) != version
    }
    if header.configuration != (now := configuration(step, situation.settings)) and "code" not in causes:
        causes["configuration"] = now.changes_from(header.configuration)
    if redone := [key for key, take in header.takes.items() if take in superseded]:
        causes["takes"] = f"another take was chosen for {_some(redone)}"
    if lost := situation.files.missing(header.files):
        causes["files"] = f"{len(lost)} of its files are missing"
    return causes


def survey(situation: Situation) -> dict[str, Status]:
    """Each step's state, in catalog order. Staleness passes from asset to asset, so a facet can stay fresh."""
    superseded = situation.store.superseded()
    unsound: set[str] = set()
    statuses: dict[str, Status] = {}
    for step in situation.catalog:
        checkpoint = situation.checkpoints.get(step.id)
        if not situation.applies(step):
            statuses[step.id] = Status(step, "not_applicable")
        elif situation.wrapped:
            statuses[step.id] = Status(step, "fresh" if checkpoint else "not_applicable", ("the episode is wrapped",))
        elif not checkpoint:
            statuses[step.id] = Status(step, "missing", ("it has not run",), step.assets)
        else:
            causes = {asset: f"{asset} {_WAITS}" for asset in step.reads if asset in unsound}
            causes |= changes(situation, step, superseded)
            if blocker := situation.blocker(step):
                statuses[step.id] = Status(step, "blocked", (blocker,), step.assets)
            elif causes:
                statuses[step.id] = Status(step, "stale", tuple(causes.values()), _affected(step, causes))
            else:
                gaps = [f"{key}: {reason}" for key, reason in checkpoint.header.failed.items()]
                if deferred := checkpoint.header.deferred:
                    gaps.append(f"the chosen scenes left out {len(deferred)} of its items")
                statuses[step.id] = Status(step, "partial" if gaps else "fresh", tuple(gaps))
        unsound.update(statuses[step.id].unsound)
    return statuses


def to_run(
    situation: Situation, statuses: Mapping[str, Status], targets: Iterable[Step] = (), also: Collection[Step] = ()
) -> list[Step]:
    """The steps that bring the targets (by default, all but those run on demand) up to date, if `also` are redone."""
    catalog = situation.catalog
    wanted = catalog.with_ancestors(list(targets) or (step for step in catalog if step.runs_by_default))
    behind = [step for step in wanted if statuses[step.id].state not in ("fresh", "not_applicable")]
    return [step for step in catalog.with_descendants([*behind, *also]) if step in wanted]


def _affected(step: Step, causes: Collection[str]) -> tuple[str, ...]:
    ignored = {name: facet.ignores for name, facet in step.facets.items()}
    return tuple(asset for asset in step.assets if any(cause not in ignored.get(asset, ()) for cause in causes))


def _some(keys: list[str]) -> str:
    return ", ".join(keys[:3]) + (f" and {len(keys) - 3} more" if len(keys) > 3 else "")
