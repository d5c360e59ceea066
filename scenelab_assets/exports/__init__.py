"""One format a module, each made from a finished board."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from scenelab_assets.exports import numbering
from scenelab_assets.exports.board import Board, Locate
from scenelab_assets.exports.delivery import Guard, deliver, staging_for
from scenelab_assets.exports.job import Job, Options

Format = Literal["pdf", "conti", "csv", "xlsx", "images", "plans", "breakdown", "mp4", "otio", "xml"]

FILE_NAMES: dict[Format, str] = {
    "pdf": "storyboard.pdf",
    "conti": "conti.pdf",
    "csv": "shot_list.csv",
    "xlsx": "shot_list.xlsx",
    "images": "stills",
    "plans": "plans.pdf",
    "breakdown": "breakdown.pdf",
    "mp4": "animatic.mp4",
    "otio": "timeline.otio",
    "xml": "timeline.xml",
}


@dataclass(frozen=True)
class Exported:
    files: tuple[Path, ...]
    """The path asked for, then any folder made beside it."""
    warnings: tuple[str, ...]


def write(
    format: Format, board: Board, locate: Locate, options: Options, path: Path, guard: Guard | None = None
) -> Exported:
    """Write the whole export or none of it. Without a guard, whatever is at `path` is replaced."""
    path = path.absolute()
    board, changes = numbering.excerpt(board, options.scenes, options.since)
    with staging_for(path) as staging, TemporaryDirectory() as scratch:
        job = Job(board, locate, options, changes, path, staging / path.name, Path(scratch))
        import_module(f"{__name__}.{format}").write(job)
        files = deliver(staging, path, guard)
    return Exported(files, job.warnings())
