"""Making one step's checkpoint."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from scenelab_assets.engine.answering import Answering
from scenelab_assets.engine.checkpoint import Checkpoint, Header, versions_of
from scenelab_assets.engine.configuration import configuration, release
from scenelab_assets.engine.faults import Sparing
from scenelab_assets.engine.items import Answered
from scenelab_assets.engine.orders import Orders
from scenelab_assets.engine.ports import Files
from scenelab_assets.engine.shelf import Shelf
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import changes
from scenelab_assets.engine.step import Step, parameters
from scenelab_assets.film.pictures import Picture
from scenelab_resources.errors import Waiting
from scenelab_resources.models.contract import OFFLINE, ImageRequest, TextRequest


class Blocked(Waiting):
    code = "blocked"

    def __init__(self, episode: str, blockers: Mapping[str, str]) -> None:
        step_id, change = next(iter(blockers.items()))
        others = f" and {len(blockers) - 1} more steps are" if len(blockers) > 1 else " is"
        super().__init__(
            f"{step_id}{others} blocked: {change}, and paid results would have to be made again.",
            f"`scenelab run {episode} --keep` adopts them; `scenelab run {episode} --force` redoes them.",
            details={"steps": list(blockers)},
        )


@dataclass(frozen=True)
class Built:
    checkpoint: Checkpoint
    changed: bool
    """False where the old checkpoint was still right, and no work was done."""
    answers: Mapping[str, Answered[Any, Any]] = field(default_factory=dict)
    requests: Collection[TextRequest | ImageRequest] = ()
    """In a forecast, the calls that a run would make."""


@dataclass
class _NotedFiles:
    """Notes what a step makes, so that losing it makes the step stale."""

    files: Files
    made: list[str] = field(default_factory=list)

    def make(self, suffix: str, content: Callable[[], bytes]) -> str:
        self.made.append(self.files.make(suffix, content))
        return self.made[-1]

    def read(self, path: str) -> bytes:
        return self.files.read(path)

    def locate(self, path: str) -> Path | None:
        return self.files.locate(path)

    def missing(self, paths: Collection[str]) -> set[str]:
        return self.files.missing(paths)


def _kept_configurations(step: Step, situation: Situation, orders: Orders) -> list[str]:
    """Settle a block as ordered, and return the earlier configurations whose answers count."""
    now = configuration(step, situation.settings).hash
    verdicts = dict(situation.verdicts.get((step.id, now), {}))
    if blocker := situation.blocker(step):
        if not orders.keep and step.id not in orders.force:
            raise Blocked(situation.draft.episode, {step.id: blocker})
        then = situation.checkpoints[step.id].header.configuration.hash
        inherited = [older for older, kept in situation.verdicts.get((step.id, then), {}).items() if kept]
        given = dict.fromkeys([then, *inherited], orders.keep)
        verdicts |= given
        if orders.models:
            situation.store.give_verdict(step.id, now, given)
    return [older for older, kept in verdicts.items() if kept]


def settle_blocks(steps: Iterable[Step], situation: Situation, orders: Orders) -> None:
    """At a run's start, so that the choice of force or keep outlives an interruption."""
    for step in filter(situation.blocker, steps):
        _kept_configurations(step, situation, orders)


def _is_current(step: Step, situation: Situation) -> bool:
    checkpoint = situation.checkpoints.get(step.id)
    if not checkpoint or checkpoint.header.failed or checkpoint.header.deferred:
        return False
    return not changes(situation, step, situation.store.superseded() if checkpoint.header.takes else ())


async def build(step: Step, situation: Situation, orders: Orders) -> Built:
    """Bring one step up to date with its parents as they are in `situation`, and record it there."""
    old = situation.checkpoints.get(step.id)
    forced = step.id in orders.force and not situation.blocker(step)
    if old and not forced and await asyncio.to_thread(_is_current, step, situation):
        return Built(old, changed=False)
    kept = await asyncio.to_thread(_kept_configurations, step, situation, orders)

    warnings: list[str] = []
    files = _NotedFiles(situation.files)
    tools: dict[str, object] = {
        **situation.given,
        "decisions": situation.decisions_for(step),
        "registry": situation.registry,
        "files": files,
        "warn": warnings.append,
        "invested": situation.invested,
        "forced": forced,
    }

    sparing = await asyncio.to_thread(Sparing, step, situation)

    def arguments(function: Callable[..., Any]) -> dict[str, object]:
        if step.resume_sensitive:
            tools["previous"] = old.as_previous if old and old.readable else None
        return {name: tools[name] if name in tools else situation.value(name) for name in parameters(function)}

    def shelved(**given: object) -> Shelf:
        return Shelf(step, situation, step.function(**given), kept)

    answering = None
    answers: dict[str, Answered[Any, Any]] = {}
    if step.fan_out:
        answering = await asyncio.to_thread(
            lambda: Answering(sparing.run(shelved, arguments(step.function)), orders, sparing, forced=forced)
        )
        tools["answers"] = answers = await answering.answer()

    def conclude() -> Checkpoint:
        if step.fan_out and not step.collector:
            result = {key: answered.answer for key, answered in answers.items()}
        else:
            last = step.collector or step.function
            result = last(**arguments(last)) if step.by_scene == "items" else sparing.run(last, arguments(last))
        if trespass := set(getattr(result, "modified", ())) - set(step.modifies_checkpoints):
            raise ValueError(f"{step.id} may not modify {', '.join(sorted(trespass))}")
        takes = {key: answering.shelf.take_of(q) for key, q in answering.shelf.by_key.items()} if answering else {}
        pictures = [each.answer.path for each in answers.values() if isinstance(each.answer, Picture)]
        failed = {key: each.reason for key, each in answers.items() if each.standing == "failed"}
        data, left_out = step.result.dump_json(result), tuple(sorted(sparing.left_out))
        entries = previous.items() if left_out and isinstance(previous := tools.get("previous"), dict) else ()
        held = {key: entry for key, entry in entries if sparing.scene_of(key) in left_out}
        # A deferred item keeps its last answer, which the model is shown when its turn comes.
        last_takes = old.header.takes if old and step.by == "text" else {}
        earlier = {key: last_takes.get(key, "") for key, each in answers.items() if each.standing == "deferred"}
        header = Header(
            step_id=step.id,
            schema_version=step.schema_version,
            configuration=configuration(step, situation.settings),
            release=release(),
            inputs=situation.inputs(step, takes),
            versions=versions_of(step, result, data, left_out),
            takes={key: take.id if take else earlier.get(key, "") for key, take in takes.items()},
            paid=sum(take.model != str(OFFLINE) for take in takes.values() if take),
            files=tuple(dict.fromkeys(filter(None, files.made + pictures))),
            failed=sparing.failed | failed | (answering.not_redone if answering else {}),
            deferred=tuple(key for key, each in answers.items() if each.standing == "deferred"),
            left_out=left_out,
            held=step.result.dump_json(held).decode() if held else "",
            flagged={k: a.reason for k, a in answers.items() if a.reason and a.standing in ("answered", "edited")},
            establishes=tuple(getattr(result, "establishes", ())),
            warnings=tuple(dict.fromkeys(warnings)),
        )
        checkpoint = Checkpoint(step, header, data)
        checkpoint.result = result
        return checkpoint

    situation.checkpoints[step.id] = checkpoint = await asyncio.to_thread(conclude)
    return Built(checkpoint, True, answers, answering.requests if answering else ())
