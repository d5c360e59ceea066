"""What would not cut together, or is not what the script says."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from scenelab_assets.engine.step import code_step
from scenelab_assets.film.camera.axis import Axis, side_of
from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.shots import Direction, Finding, Findings, SceneDirection, Shot, Shots, is_a_detail
from scenelab_assets.film.staging.shooting.headings import SMALLEST_TURN
from scenelab_assets.records import SegmentId, ShotId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.composing.finishing import jumps

_Sides = dict[tuple[SegmentId, Axis], bool]
"""The side from which each line of action was first shot."""


@code_step(by_scene="wholly")
def scene_verify(
    scene_segment: Scenes,
    entity_extractor: Entities,
    shot_extract: Shots,
    scene_director: dict[SegmentId, SceneDirection],
    shot_director: dict[ShotId, Direction],
    shot_staging: dict[ShotId, Staging],
) -> Findings:
    """Find uncovered lines, voices in frame, crossed axes, jump cuts, unknown ids and subjects out of frame."""
    findings = [*_uncovered(scene_segment, shot_extract), *_jump_cuts(shot_extract, shot_staging)]
    sides: _Sides = {}
    for shot in shot_extract.shots:
        if staging := shot_staging.get(shot.id):
            findings += _unknown(shot, shot_director[shot.id], staging, entity_extractor)
            findings += _voices(shot, staging, scene_director[shot.segment])
            findings += _crossed(shot, staging, sides)
            findings += _out_of_frame(shot, staging)
    return Findings(findings=tuple(findings))


def _uncovered(scenes: Scenes, shots: Shots) -> Iterator[Finding]:
    captions = Counter(line for shot in shots.shots for line in shot.lines)
    for scene in scenes.scenes:
        for line in scene.lines:
            if captions[line.id] != 1:
                message = f"Scene {scene.label}: “{line.text[:60]}” is under {captions[line.id]} shots, and not one."
                yield Finding(rule="uncovered_line", shot=None, message=message)


def _unknown(shot: Shot, direction: Direction, staging: Staging, entities: Entities) -> Iterator[Finding]:
    held = (figure.holds for figure in direction.figures if figure.holds)
    for id_ in dict.fromkeys((*shot.subjects, *staging.characters, *direction.props, *held)):
        if id_ not in entities.characters and id_ not in entities.props:
            yield Finding(rule="unknown_id", shot=shot.id, message=f"{id_} is no character or prop of this script.")


def _voices(shot: Shot, staging: Staging, direction: SceneDirection) -> Iterator[Finding]:
    for character, figure in zip(staging.characters, staging.frame.figures, strict=True):
        if character in direction.heard:
            yield Finding(
                rule="voice_in_frame", shot=shot.id, message=f"{figure.name} is only heard here, but is drawn."
            )


def _crossed(shot: Shot, staging: Staging, sides: _Sides) -> Iterator[Finding]:
    """The first shot along a line settles its side, for as long as the two people stay where they are."""
    if not staging.axis:
        return
    start, end = sorted(staging.axis, key=lambda point: (point.x, point.y))
    camera = staging.frame.camera
    side = side_of((start, end), camera) > 0
    if sides.setdefault((shot.segment, (start, end)), side) != side or side_of(staging.axis, camera) <= 0:
        message = "The camera is across the line of action, so these two swap sides of the screen."
        yield Finding(rule="crossed_axis", shot=shot.id, message=message)


def _out_of_frame(shot: Shot, staging: Staging) -> Iterator[Finding]:
    frame = staging.frame
    if frame.size == "insert" or is_a_detail(shot.role, shot.size):
        return
    for figure in frame.figures[: 1 if shot.role == "over_the_shoulder" else None]:
        if not in_frame(frame.camera, frame.aspect, head_of(figure, frame.plan)):
            yield Finding(rule="out_of_frame", shot=shot.id, message=f"{figure.name}'s head is outside the frame.")


def _jump_cuts(shots: Shots, stagings: Mapping[ShotId, Staging]) -> Iterator[Finding]:
    """Only neighbours in the shot list can jump: a shot without a panel still comes between two that have one."""
    for first, second in pairwise(shots.shots):
        before, after = stagings.get(first.id), stagings.get(second.id)
        if after and after.characters and first.segment == second.segment and jumps(before, after):
            name = after.frame.figures[0].name
            message = f"{name} is seen at the size of the shot before, from under {SMALLEST_TURN}° away."
            yield Finding(rule="jump_cut", shot=second.id, message=message)
