"""One episode at one moment: all that the engine needs to judge it or to work on it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic_core import to_json

from scenelab_assets.engine.catalog import Catalog
from scenelab_assets.engine.checkpoint import NOT_APPLICABLE, Checkpoint
from scenelab_assets.engine.configuration import code_version, configuration
from scenelab_assets.engine.decisions import Decision, Edit, StepDecisions
from scenelab_assets.engine.given import Draft, Settings, Upload
from scenelab_assets.engine.items import digest
from scenelab_assets.engine.ports import Files, Invested, Store
from scenelab_assets.engine.registry import Registry
from scenelab_assets.engine.step import Step
from scenelab_assets.records import is_shot


@dataclass(frozen=True)
class Situation:
    catalog: Catalog
    draft: Draft
    planning_upload: Upload | None
    settings: Settings
    decisions: Sequence[Decision]
    checkpoints: dict[str, Checkpoint]
    """By step. A build replaces each as it goes."""
    store: Store
    registry: Registry
    files: Files
    invested: Invested
    wrapped: bool = False
    """A filmed episode is frozen: nothing in it is stale."""
    forecast_file: Path | None = None
    """Where its last forecast may be left for other processes. None for a draft that is not the present one."""

    @cached_property
    def given(self) -> Mapping[str, object]:
        settings = {name: getattr(self.settings, name) for name in ("density", "aspect", "style")}
        edited = sorted({each.key for each in self.decisions if each.kind == Edit.__name__ and is_shot(each.key)})
        return {"draft": self.draft, "planning_upload": self.planning_upload, "edited": edited, **settings}

    @cached_property
    def verdicts(self) -> Mapping[tuple[str, str], Mapping[str, bool]]:
        return self.store.verdicts()

    def decisions_for(self, step: Step) -> StepDecisions:
        return StepDecisions(decision for decision in self.decisions if decision.step_id == step.id)

    def applies(self, step: Step) -> bool:
        """The one resolver of applicability. Until a parent has run, whatever it might establish is assumed."""
        match step.applicability:
            case "always" | "on_demand":
                return True
            case "disabled":
                return False
            case "if_planning_doc":
                return self.planning_upload is not None
            case "if_set_design_enabled":
                return self.settings.feature_flags.get("set_design", False)
            case rule:
                parents = [self.checkpoints.get(each.id) for each in self.catalog.parents(step) if self.applies(each)]
                return any(not each or rule.removeprefix("if_") in each.header.establishes for each in parents)

    def version(self, asset: str) -> str:
        step = self.catalog[asset]
        if not self.applies(step):
            return NOT_APPLICABLE
        return checkpoint.header.versions.get(asset, "") if (checkpoint := self.checkpoints.get(step.id)) else ""

    def value(self, asset: str) -> object:
        step = self.catalog[asset]
        return self.checkpoints[step.id].view(asset) if self.applies(step) else None

    def inputs(self, step: Step, keys: Collection[str]) -> dict[str, str]:
        """The present version of everything that the step reads, given the keys of its items."""
        return {
            **{asset: self.version(asset) for asset in step.reads},
            **{name: digest(to_json(self.given[name])) for name in step.parameters if name in self.given},
            "decisions": self.decisions_for(step).version(keys),
            "code": code_version(step),
        }

    def blocker(self, step: Step) -> str | None:
        """What changed, if running the step would throw paid results away and nobody has chosen to."""
        checkpoint = self.checkpoints.get(step.id)
        if not checkpoint or not checkpoint.header.paid or not self.applies(step):
            return None
        then, now = checkpoint.header.configuration, configuration(step, self.settings)
        if then == now or then.hash in self.verdicts.get((step.id, now.hash), {}):
            return None
        return now.changes_from(then)
