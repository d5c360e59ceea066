"""The boards of drafts that have been replaced, kept so that comparing one with the present needs no forecast."""

from dataclasses import dataclass
from pathlib import Path

from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_assets.exports.board import Board
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.situations import parsed
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.services.marking import last_board
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_assets.steps.script.scene_segment import scene_segment
from scenelab_resources.patience import patient
from scenelab_resources.storage.disk import write_atomically

FOLDER = "former-drafts"
"""In an episode's folder. What is in it keeps no picture from being collected."""
_KEPT = (scene_segment, storyboard)


@dataclass(frozen=True)
class FormerDraft:
    scenes: Scenes
    board: Board


def _file(home: Home, episode: Episode, draft: int, step: Step) -> Path:
    return home.manifests(episode).folder / FOLDER / f"{draft}-{step.id}.json"


def keep_board(home: Home, episode: Episode, situation: Situation) -> None:
    """Call this before the situation's draft is replaced. Nothing is kept if the last board is another draft's."""
    board = last_board(situation)
    if board and board.draft == situation.draft.number and scene_segment.id in situation.checkpoints:
        for step in _KEPT:
            write_atomically(_file(home, episode, board.draft, step), situation.checkpoints[step.id].as_manifest())


def kept_board(home: Home, episode: Episode, draft: int) -> FormerDraft | None:
    """The draft as its last run left it. None if it never ran, or if the copy is lost, damaged or half replaced."""
    try:
        script, made = (parsed(step, patient(_file(home, episode, draft, step).read_bytes)()) for step in _KEPT)
    except (FileNotFoundError, ValueError):
        return None
    paired = made.header.inputs.get(scene_segment.id) == script.header.versions[scene_segment.id]
    return FormerDraft(script.result, made.result.board) if paired and script.readable and made.readable else None
