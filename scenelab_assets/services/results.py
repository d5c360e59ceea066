"""What a run leaves a person with: its counts, its cost, and the board's files."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import cast

from scenelab_assets import exports
from scenelab_assets.engine.faults import FAULT
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import changes, survey
from scenelab_assets.exports.board import Board
from scenelab_assets.exports.delivery import OverwriteGuard, deliver, staging_for
from scenelab_assets.exports.job import ExportOptions
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.scopes import scope_of
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.records import Record
from scenelab_assets.services.boards import board_of
from scenelab_assets.services.estimates import Calls
from scenelab_assets.services.exporting import stem_for
from scenelab_assets.services.marking import work_of
from scenelab_assets.services.running import Request
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_resources.errors import BadInput
from scenelab_resources.models.ledger import totals
from scenelab_resources.notices import warn


class Result(Record):
    episode: str
    scenes: int
    shots: int
    panels: int
    failed: int
    """Items that a model could not answer, for which something stands in, or at which a rule raised."""
    overtaken: bool = False
    """Whether a draft or a decision came during a run of every step, so that no board was written."""
    calls: Calls
    cost_usd: float | None
    files: tuple[Path, ...]
    run_ids: tuple[str, ...]


def _write(situation: Situation, board: Board, options: ExportOptions, path: Path, guard: OverwriteGuard) -> None:
    made, format = situation.checkpoints[storyboard.id].result, cast(exports.Format, path.suffix[1:])
    if board is made.board and options.scenes is None:
        with staging_for(path) as staging:
            (staging / path.name).write_bytes(situation.files.read(getattr(made, format)))
            deliver(staging, path, guard)
    else:
        for warning in exports.write(format, board, situation.files.locate, options, path, guard).warnings:
            warn(warning)


def _beside_any_work(write: Callable[[Path], None], wanted: Path) -> Path:
    """The run may have cost money, so a file in the way gets a neighbour and not an error."""
    path, number = wanted, 1
    while True:
        try:
            write(path)
        except BadInput as error:
            if error.code != "would_overwrite":
                raise
            number += 1
            path = wanted.with_stem(f"{wanted.stem} ({number})")
        else:
            if path != wanted:
                warn(f"{wanted} is not as Scenelab left it, so it was kept, out of date. The board is {path.name}.")
            return path


def _was_overtaken(situation: Situation) -> bool:
    """Whether a draft or a decision has come since some step was made."""
    made = (each for each in situation.checkpoints.values() if situation.applies(each.step))
    return any({"draft", "decisions"} & changes(situation, each.step, ()).keys() for each in made)


def result_of(home: Home, episode: Episode, request: Request, run_ids: Sequence[str], out: Path | None) -> Result:
    """The board's files are written whenever the board is up to date."""
    situation = situation_of(home, episode)
    headers = [each.header for each in situation.checkpoints.values() if situation.applies(each.step)]
    board, chosen = board_of(situation), scope_of(situation, request.scenes, ()).scenes
    for header in headers:
        # The storyboard's are of every panel, and a part of the board gives its own as it is written.
        for warning in () if chosen and header.step_id == storyboard.id else header.warnings:
            warn(warning)
        for key, reason in list(header.failed.items())[:3]:
            instead = "its earlier result stays" if header.takes.get(key) else "the rules stand in"
            said = f"A model failed on {work_of(situation.catalog[header.step_id])} ({key}), and {instead}: {reason}"
            warn(f"{key} failed. {reason}" if reason.startswith(FAULT) else said)
    shown = [scene for scene in board.scenes if not chosen or scene.scene_id in chosen]
    files, overtaken = [], False
    if not survey(situation)[storyboard.id].unsound:
        stem = (out or home.folder / "boards").absolute() / stem_for(episode, request.scenes)
        options = ExportOptions(scenes=tuple(chosen) or None)
        write = partial(_write, situation, board, options, guard=OverwriteGuard(home.folder / "receipts"))
        files = [_beside_any_work(write, stem.with_suffix(suffix)) for suffix in (".pdf", ".csv")]
    elif run_ids and _was_overtaken(situation):
        overtaken = not request.steps
        remedy = f"`scenelab run {episode.key}` brings it up to date."
        warn(f"{episode.key} has changed since some of its steps ran, so no board was written. {remedy}")
    spent = [totals(home.database, run_id=run_id) for run_id in run_ids]
    return Result(
        episode=episode.key,
        scenes=sum(not scene.omitted for scene in shown),
        shots=sum(len(scene.shots) for scene in shown),
        panels=sum(shot.selected for scene in shown for shot in scene.shots),
        failed=sum(len(header.failed) for header in headers),
        overtaken=overtaken,
        calls=Calls(text=sum(each.text for each in spent), image=sum(each.image for each in spent)),
        cost_usd=None if any(each.unpriced for each in spent) else round(sum(each.cost_usd for each in spent), 6),
        files=tuple(files),
        run_ids=tuple(run_ids),
    )
