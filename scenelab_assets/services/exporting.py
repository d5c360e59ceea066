"""Exporting an episode's board as it stands, and locking its numbering."""

import re
from datetime import date
from pathlib import Path

from scenelab_assets import exports
from scenelab_assets.engine.items import digest
from scenelab_assets.engine.staleness import survey
from scenelab_assets.exports import numbering
from scenelab_assets.exports.board import Board, Revision
from scenelab_assets.exports.delivery import OverwriteGuard
from scenelab_assets.exports.job import ExportOptions
from scenelab_assets.exports.typesetting import printable
from scenelab_assets.orchestration.home import LONGEST_NAME, Episode, Home
from scenelab_assets.orchestration.scopes import chosen_positions
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.boards import board_of, current_board
from scenelab_assets.services.decisions import Choice, decide
from scenelab_assets.steps.images.locks import Lock
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_resources.errors import BadInput, Waiting
from scenelab_resources.notices import warn

# The order in which productions colour their revised pages.
_COLOURS = ("White", "Blue", "Pink", "Yellow", "Green", "Goldenrod", "Buff", "Salmon", "Cherry")
_LONGEST_PART = 40


def format_for(out: Path | None, asked: exports.Format | None) -> exports.Format:
    """A file's ending decides what opens it, so it may not be another format's."""
    ending = out.suffix.lower() if out and not out.is_dir() else ""
    fitting = [format for format, name in exports.FILE_NAMES.items() if ending and name.endswith(ending)]
    if asked and fitting and asked not in fitting:
        raise BadInput(f"The format {asked} does not make a {ending} file.", "Change --format or --out.")
    if not asked and ending and not fitting:
        raise BadInput(f"No format makes a {ending} file.", "Give --format, or change --out.")
    return asked or (fitting[0] if fitting else "pdf")


def stem_for(episode: Episode, scenes: str, since: str | None = None) -> str:
    """A part of the board is named for that part, so that it never replaces the whole."""
    limits = {"scenes": scenes.replace(" ", ""), "since": since}
    part = re.sub(r"[^\w,-]+", "_", "".join(f"_{name}_{value}" for name, value in limits.items() if value))
    return episode.file_stem + (part if len(part) <= _LONGEST_PART else f"{part[:_LONGEST_PART]}_{digest(part)[:6]}")


def export_board(
    home: Home,
    episode: Episode,
    format: exports.Format,
    out: Path | None,
    options: ExportOptions,
    *,
    scenes: str = "",
    overwrite: bool = False,
) -> tuple[Path, ...]:
    """Runs nothing: what is stale is marked so. Without `out`, or in a folder, the file is named for the episode."""
    board = current_board(home, episode)
    if scenes:
        known = numbering.with_omissions(board).scenes
        positions = chosen_positions([scene.label for scene in known], scenes)
        options = options.but(scenes=tuple(known[position].scene_id for position in positions))
    if out is None or (format != "images" and (out.is_dir() or not (out.suffix or out.exists()))):
        out = (out or Path()) / f"{stem_for(episode, scenes, options.since)}_{exports.FILE_NAMES[format]}"
    guard = OverwriteGuard(home.folder / "receipts", overwrite)
    exported = exports.write(format, board, home.files(episode.project).locate, options, out, guard)
    for warning in exported.warnings:
        warn(warning)
    return exported.files


def _revision_name(board: Board, wanted: str | None) -> str:
    taken = {revision.name.casefold() for revision in board.revisions}
    if wanted is None:
        rounds = ("", *(f" {round_}" for round_ in range(2, len(taken) + 2)))
        names = (colour + round_ for round_ in rounds for colour in _COLOURS)
        return next(name for name in names if name.casefold() not in taken)
    name = printable(wanted)
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(f"A revision's name has 1 to {LONGEST_NAME} characters.")
    if name.casefold() in taken:
        raise BadInput(f"{board.episode} already has a revision {name!r}.", "Choose another name.")
    return name


def lock_board(home: Home, episode: Episode, name: str | None = None, *, author: str = "") -> tuple[Revision, int]:
    """The new revision, and the id of its decision, which can be undone like any other."""
    situation = situation_of(home, episode)
    statuses = survey(situation)
    if any(statuses[parent.id].unsound for parent in situation.catalog.parents(storyboard)):
        cause = f"{episode.key} is not up to date, so its panels may yet change."
        raise Waiting(cause, f"Run `scenelab run {episode.key}`, then lock it.", code="STALE_UPSTREAM")
    board = board_of(situation)
    revision = numbering.locked(board, _revision_name(board, name), date.today().isoformat())
    choice = Choice(storyboard, "numbering", Lock(revision=revision), f"Lock the numbering as {revision.name}")
    return revision, decide(home, episode, [choice], author=author, situation=situation).decision_ids[0]
