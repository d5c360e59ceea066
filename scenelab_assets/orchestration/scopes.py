"""From what a person names (`1-5,12A`, a shot) to the scope of a run."""

import re
from collections.abc import Collection, Mapping, Sequence

from scenelab_assets.engine.forecast import results_now
from scenelab_assets.engine.items import Scope
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.numbering import scene_labels
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.images.locks import numbers_given, revisions_in
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_assets.steps.script.scene_segment import scene_segment
from scenelab_assets.steps.shots.shot_extract import shot_extract
from scenelab_resources.errors import BadInput


def scenes_now(situation: Situation) -> Scenes:
    """Of the present draft, under the ids that a run has given them or will."""
    scenes: Scenes = results_now(situation, scene_segment)[0]
    return scenes


def labels_now(situation: Situation) -> Mapping[str, str]:
    """By scene id, as the board has them: the draft's own, until the board is locked."""
    own = {scene.id: scene.label for scene in scenes_now(situation).scenes}
    revisions = revisions_in(situation.decisions_for(storyboard))
    return scene_labels(own, revisions, numbers_given(situation.registry, situation.draft.episode, revisions))


def chosen_positions(labels: Sequence[str], choice: str) -> set[int]:
    """A range runs in story order, so `11-13` holds 12A. A label that the script repeats means each of them."""
    positions: dict[str, list[int]] = {}
    for position, label in enumerate(labels):
        positions.setdefault(label.casefold(), []).append(position)
    chosen: set[int] = set()
    for part in filter(None, (part.strip().casefold() for part in choice.split(","))):
        ends = [part] if part in positions else re.split(r"\s*[-–~]\s*", part, maxsplit=1)
        if unknown := [end for end in ends if end not in positions]:
            span = f"The scenes run from {labels[0]} to {labels[-1]}." if labels else ""
            raise BadInput(f"There is no scene {unknown[0].upper()!r}.", span, code="unknown_scene")
        stretches = [
            range(first, last + 1) for first, last in zip(positions[ends[0]], positions[ends[-1]], strict=False)
        ]
        if not all(stretches):
            raise BadInput(f"The range {part!r} runs backwards.", code="unknown_scene")
        chosen.update(*stretches)
    if not chosen:
        raise BadInput(f"{choice!r} names no scene.", "Give labels such as 1-5,12A.", code="unknown_scene")
    return chosen


def chosen_scenes(situation: Situation, choice: str) -> frozenset[str]:
    labels = labels_now(situation)
    ids = [scene.id for scene in scenes_now(situation).scenes]
    return frozenset(ids[position] for position in chosen_positions([labels[id_] for id_ in ids], choice))


def scope_of(situation: Situation, scenes: str, keys: Collection[str]) -> Scope:
    if not scenes and not keys:
        return Scope()
    moved = results_now(situation, shot_extract)[0].moved() if shot_extract.id in situation.checkpoints else {}
    return Scope(chosen_scenes(situation, scenes) if scenes else frozenset(), frozenset(keys), moved)
