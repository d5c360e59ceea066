"""Marking each panel of a board with the truth about its picture."""

from collections.abc import Iterator, Mapping

from scenelab_assets.engine.faults import FAULT
from scenelab_assets.engine.forecast import Pending
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_assets.exports.board import Board, BoardShot
from scenelab_assets.records import is_shot, scene_of
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.images.storyboard import storyboard

_STAGES = {
    "script": "the script",
    "entities": "the cast, props or clothes",
    "shots": "the direction",
    "sets": "the set",
    "images": "a picture",
}


def work_of(step: Step) -> str:
    """In a director's words. Each sentence that is made of these has its Korean in `documents.reasons.toml`."""
    return _STAGES.get(step.stage, _STAGES["shots"])


def shots_of(board: Board) -> Iterator[BoardShot]:
    return (shot for scene in board.scenes for shot in scene.shots)


def last_board(situation: Situation) -> Board | None:
    """As the last run left it."""
    checkpoint = situation.checkpoints.get(storyboard.id)
    return checkpoint.result.board if checkpoint and checkpoint.readable else None


def _reason_for(shot: BoardShot, reasons: Mapping[str, str]) -> str:
    owners = (shot.shot_id, shot.scene_id, *shot.entity_ids)
    return next((reasons[owner] for owner in owners if owner in reasons), "")


def _by_owner(situation: Situation, reasons: Mapping[str, Mapping[str, str]]) -> dict[str, str]:
    """From reasons by step and key to reasons by shot, scene or entity, for the steps that bear on a picture."""
    steps = situation.catalog.with_ancestors([scene_image_pipeline])
    owned = ((key.partition("/")[0], why) for step in steps for key, why in reasons.get(step.id, {}).items())
    return {owner if is_shot(owner) else scene_of(owner): why for owner, why in owned}


def _with_shots(board: Board, shots: Mapping[str, BoardShot]) -> Board:
    if not shots:
        return board
    scenes = [scene.but(shots=tuple(shots.get(shot.shot_id, shot) for shot in scene.shots)) for scene in board.scenes]
    return board.but(scenes=tuple(scenes))


def with_doubts(board: Board, situation: Situation) -> Board:
    """Say on each panel that an offline answer stood in behind it, or that its canon or an edit is in doubt."""
    reasons = {
        step_id: {
            key: why if why.startswith(FAULT) else f"The rules stood in for a model on {work_of(each.step)}: {why}"
            for key, why in each.header.failed.items()
        }
        | each.header.flagged
        for step_id, each in situation.checkpoints.items()
    }
    doubts = _by_owner(situation, reasons)
    doubted = ((shot, _reason_for(shot, doubts)) for shot in shots_of(board) if shot.selected and not shot.reason)
    return _with_shots(board, {shot.shot_id: shot.but(reason=why) for shot, why in doubted if why})


def board_ahead(situation: Situation, ahead: Situation, pending: Pending) -> Board:
    """The forecast's board, with the last run's picture, marked stale, wherever a run would make another."""
    board, last = last_board(ahead), last_board(situation)
    assert board
    before = {shot.shot_id: shot for shot in shots_of(last)} if last else {}
    lost = situation.files.missing([shot.image for shot in before.values() if shot.image])
    asked = {
        step.id: dict.fromkeys(pending.get(step.id, ()), f"A model must look again at {work_of(step)}.")
        for step in situation.catalog
        if step.by == "text"
    }
    undecided = _by_owner(situation, asked)
    then, now = (each.checkpoints.get(scene_image_pipeline.id) for each in (situation, ahead))
    restyled = then and now and not then.header.configuration.draws_like(now.header.configuration)
    change = "The model or the style has changed." if restyled else "What it shows has changed."
    marked = {}
    for shot in shots_of(board):
        old = before.get(shot.shot_id)
        undrawn = shot.image_state == "stale" or (not shot.image and shot.image_state != "failed")
        if shot.selected and undrawn and old and old.image:
            why = old.reason if old.image_state == "stale" else change
            image, why = (None, "Its picture's file is gone or damaged.") if old.image in lost else (old.image, why)
            marked[shot.shot_id] = shot.but(image=image, image_state="stale", reason=why)
        elif shot.image_state == "current" and (why := _reason_for(shot, undecided)):
            marked[shot.shot_id] = shot.but(image_state="stale", reason=why)
    return with_doubts(_with_shots(board, marked), ahead)
