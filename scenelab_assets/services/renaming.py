"""Checkpoints that were made while their project had another name, which is part of a draft and printed on a board."""

from collections.abc import Iterable

from scenelab_assets.engine.checkpoint import Checkpoint
from scenelab_assets.engine.given import Draft
from scenelab_assets.engine.items import digest
from scenelab_assets.engine.ports import Files
from scenelab_assets.services.marking import shots_of
from scenelab_assets.steps.images.storyboard import printed, storyboard


def renamed(checkpoint: Checkpoint, was: str, drafts: Iterable[Draft], files: Files) -> Checkpoint:
    """As if it had been made for whichever of these drafts it was made for when their episode's key was `was`."""
    header, data = checkpoint.header, checkpoint.data
    by_old_version = {digest(each.but(episode=was).model_dump_json()): each for each in drafts}
    draft = by_old_version.get(header.inputs.get("draft", ""))
    if not draft or draft.episode == was:
        return checkpoint
    if checkpoint.step is storyboard and checkpoint.readable:
        board = checkpoint.result.board
        if files.missing([shot.image for shot in shots_of(board) if shot.image]):
            return checkpoint
        board = board.but(episode=draft.episode, title=draft.episode if board.title == was else board.title)
        made = printed(board, files, lambda warning: None)
        data = storyboard.result.dump_json(made)
        header = header.but(versions={storyboard.id: digest(data)}, files=(made.pdf, made.csv))
    inputs = header.inputs | {"draft": digest(draft.model_dump_json())}
    return Checkpoint(checkpoint.step, header.but(inputs=inputs), data)
