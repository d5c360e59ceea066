"""What a run would do, found by running the graph with nothing asked, drawn or stored.

Stored answers are used, text rules are applied, and an item that a run would ask or draw is `pending`, with its
previous or offline answer standing in. Estimates, change reports and each panel's staleness all come from this.
"""

import asyncio
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from scenelab_assets.engine.building import build
from scenelab_assets.engine.items import Answers, Scope
from scenelab_assets.engine.orders import Orders
from scenelab_assets.engine.ports import Files
from scenelab_assets.engine.registry import ScratchRegistry
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_resources.models.contract import ImageRequest, TextRequest

Pending = Mapping[str, frozenset[str]]
"""For each step that would be made again, the keys of the items that would be asked or drawn."""


@dataclass(frozen=True)
class ReadOnlyFiles:
    files: Files
    unsaved: Mapping[str, bytes] = field(default_factory=dict)
    """Uploads that are being tried out."""

    def make(self, suffix: str, content: Callable[[], bytes]) -> str:
        return ""

    def read(self, path: str) -> bytes:
        return self.unsaved[path] if path in self.unsaved else self.files.read(path)

    def locate(self, path: str) -> Path | None:
        return self.files.locate(path)

    def missing(self, paths: Collection[str]) -> set[str]:
        return self.files.missing(paths)


@dataclass(frozen=True)
class Forecast:
    situation: Situation
    """As it would be afterwards."""
    answers: Mapping[str, Answers[Any, Any]]
    """Of each step that would be made again."""
    requests: tuple[TextRequest | ImageRequest, ...]

    @cached_property
    def pending(self) -> Pending:
        return {
            step_id: frozenset(key for key, each in answers.items() if each.standing == "pending")
            for step_id, answers in self.answers.items()
        }


def forecast(
    situation: Situation,
    steps: Iterable[Step],
    *,
    scope: Scope | None = None,
    force: Collection[str] = (),
    keep: bool = False,
    carry: bool = False,
    pricing: bool = False,
) -> Forecast:
    """For `steps` in catalog order. A blocked one is taken as forced, unless its results are to be kept."""
    trial = replace(
        situation,
        checkpoints=dict(situation.checkpoints),
        registry=ScratchRegistry(situation.registry),
        files=ReadOnlyFiles(situation.files),
    )
    blocked = [step.id for step in situation.catalog if situation.blocker(step)]
    orders = Orders(None, scope or Scope(), frozenset([*force, *blocked]), keep, carry=carry, pricing=pricing)
    answers: dict[str, Answers[Any, Any]] = {}
    requests: list[TextRequest | ImageRequest] = []

    async def each_step() -> None:
        for step in steps:
            if trial.applies(step):
                built = await build(step, trial, orders)
                requests.extend(built.requests)
                answers[step.id] = built.answers

    asyncio.run(each_step())
    return Forecast(trial, answers, tuple(requests))


def as_if_run(situation: Situation, *steps: Step) -> Situation:
    """The situation with these steps up to date: by their checkpoints if those are fresh, or else by a forecast."""
    ahead = forecast(situation, situation.catalog.with_ancestors(steps), keep=True).situation
    return replace(ahead, files=situation.files)


def results_now(situation: Situation, *steps: Step) -> list[Any]:
    """Each step's result for the present draft, whether or not it has run."""
    checkpoints = as_if_run(situation, *steps).checkpoints
    return [checkpoints[step.id].result for step in steps]
