"""Forecasting a few scenes instead of all.

From `shot_selection` on, a shot depends on no other scene. So a decision about a shot can be tried out, and its effect
shown, at the cost of its own scene.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from scenelab_assets.engine.checkpoint import Checkpoint
from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import survey
from scenelab_assets.engine.step import Step
from scenelab_assets.records import Record, is_shot, scene_of
from scenelab_assets.steps.script.scene_segment import scene_segment
from scenelab_assets.steps.shots.shot_extract import shot_extract
from scenelab_assets.steps.shots.shot_selection import shot_selection


def shot_steps(situation: Situation) -> list[Step]:
    return situation.catalog.with_descendants([shot_selection])


def far_reaching(situation: Situation, decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """Those that may bear on more than their own scene."""
    local = {step.id for step in shot_steps(situation)}
    return tuple(each for each in decisions if each.step_id not in local or not is_shot(each.key))


def _with_result(checkpoint: Checkpoint, result: Record) -> Checkpoint:
    changed = Checkpoint(checkpoint.step, checkpoint.header, b"")
    changed.result = result
    return changed


def narrowed(situation: Situation, scenes: Collection[str]) -> Situation:
    """For forecasting `shot_steps` alone, in these scenes and wherever shots that are named after them have gone."""
    # Without the selection, each of those steps is made again.
    checkpoints = {id_: each for id_, each in situation.checkpoints.items() if id_ != shot_selection.id}
    script, shots = checkpoints[scene_segment.id], checkpoints[shot_extract.id]
    scenes = {*scenes, *(scene for shot, scene in shots.result.moved().items() if scene_of(shot) in scenes)}
    kept_scenes = tuple(each for each in script.result.scenes if each.id in scenes)
    kept_shots = tuple(each for each in shots.result.shots if each.scene in scenes)
    checkpoints[scene_segment.id] = _with_result(script, script.result.but(scenes=kept_scenes))
    checkpoints[shot_extract.id] = _with_result(shots, shots.result.but(shots=kept_shots))
    return replace(situation, checkpoints=checkpoints)


def prepare(situation: Situation) -> None:
    """Parse what the shot steps read, so that the first decision does not wait for that."""
    local = shot_steps(situation)
    parents = {each for step in local for each in situation.catalog.parents(step)}.difference(local)
    for step in (*parents, *(each for each in local if each.resume_sensitive)):
        if (checkpoint := situation.checkpoints.get(step.id)) and checkpoint.readable:
            _ = checkpoint.result


def is_settled(situation: Situation) -> bool:
    """Whether a forecast would make nothing again but `shot_steps`."""
    statuses, local = survey(situation), shot_steps(situation)
    before = (step for step in situation.catalog.with_ancestors(local) if step not in local)
    return not situation.wrapped and all(statuses[step.id].state in ("fresh", "not_applicable") for step in before)


def around(situation: Situation, keys: Collection[str]) -> Situation:
    """Narrowed to these shots' scenes, where that gives the same answers about them."""
    if keys and all(is_shot(key) for key in keys) and is_settled(situation):
        return narrowed(situation, set(map(scene_of, keys)))
    return situation
