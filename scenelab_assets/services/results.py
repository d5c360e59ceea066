"""What a run leaves a person with: its counts, its cost, and the board's files."""

from collections.abc import Sequence
from pathlib import Path

from scenelab_assets import exports
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import survey
from scenelab_assets.exports.board import Board
from scenelab_assets.exports.delivery import Guard, deliver, staging_for
from scenelab_assets.exports.job import Options
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.scopes import scope_of
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.records import Record
from scenelab_assets.services.boards import board_of
from scenelab_assets.services.estimates import Calls
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_resources.models.ledger import totals
from scenelab_resources.notices import warn


class Result(Record):
    episode: str
    scenes: int
    shots: int
    panels: int
    failed: int
    """Items that a model could not answer, for which the rules stand in."""
    calls: Calls
    cost_usd: float | None
    files: tuple[Path, ...]
    run_ids: tuple[str, ...]


def _write(situation: Situation, board: Board, options: Options, stem: Path, guard: Guard) -> list[Path]:
    made = situation.checkpoints[storyboard.id].result
    paths = []
    for format, stored in (("pdf", made.pdf), ("csv", made.csv)):
        paths.append(path := stem.with_name(f"{stem.name}.{format}"))
        if board is made.board and options.scenes is None:
            with staging_for(path) as staging:
                (staging / path.name).write_bytes(situation.files.read(stored))
                deliver(staging, path, guard)
        else:
            exports.write(format, board, situation.files.locate, options, path, guard)  # type: ignore[arg-type]
    return paths


def result_of(
    home: Home,
    episode: Episode,
    run_ids: Sequence[str],
    scenes: str = "",
    out: Path | None = None,
    *,
    overwrite: bool = False,
) -> Result:
    """The board's files are written whenever the board is up to date."""
    situation = situation_of(home, episode)
    headers = [each.header for each in situation.checkpoints.values() if situation.applies(each.step)]
    for header in headers:
        for warning in header.warnings:
            warn(warning)
        for key, reason in list(header.failed.items())[:3]:
            warn(f"{header.step_id} failed for {key}, and the rules stand in: {reason}")
    board, chosen = board_of(situation), scope_of(situation, scenes, ()).scenes
    shown = [scene for scene in board.scenes if not chosen or scene.scene_id in chosen]
    files = []
    if not survey(situation)[storyboard.id].unsound:
        stem = (out or home.folder / "boards").absolute() / episode.key.replace("/", "_")
        options = Options(scenes=tuple(chosen) or None)
        files = _write(situation, board, options, stem, Guard(home.folder / "receipts", overwrite))
    spent = [totals(home.database, run_id=run_id) for run_id in run_ids]
    return Result(
        episode=episode.key,
        scenes=len(shown),
        shots=sum(len(scene.shots) for scene in shown),
        panels=sum(shot.selected for scene in shown for shot in scene.shots),
        failed=sum(len(header.failed) for header in headers),
        calls=Calls(text=sum(each.text for each in spent), image=sum(each.image for each in spent)),
        cost_usd=None if any(each.unpriced for each in spent) else round(sum(each.cost_usd for each in spent), 6),
        files=tuple(files),
        run_ids=tuple(run_ids),
    )
