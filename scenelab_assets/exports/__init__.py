"""One format a module, each made from a finished board."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal

# `scenelab --help` reads the choices below, and should not wait for more.
if TYPE_CHECKING:
    from scenelab_assets.exports.board import Board, Locate
    from scenelab_assets.exports.delivery import OverwriteGuard
    from scenelab_assets.exports.job import ExportOptions

Format = Literal["pdf", "conti", "csv", "xlsx", "images", "plans", "breakdown", "mp4", "otio", "xml"]
PerPage = Literal[1, 3, 4, 6, 12]
Paper = Literal["a4", "letter"]
Grouping = Literal["story", "setup", "location", "time"]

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


def load(*formats: Format) -> None:
    """Import these writers and their libraries ahead of need."""
    for format in formats:
        import_module(f"{__name__}.{format}")


def write(
    format: Format,
    board: "Board",
    locate: "Locate",
    options: "ExportOptions",
    path: Path,
    guard: "OverwriteGuard | None" = None,
) -> Exported:
    """Write the whole export or none of it. Without a guard, whatever is at `path` is replaced."""
    from scenelab_assets.exports.delivery import deliver, staging_for
    from scenelab_assets.exports.excerpts import excerpt
    from scenelab_assets.exports.job import Job

    # `.` and `..` have no name of their own to stage under.
    path = path.resolve() if path.name in ("", "..") else path.absolute()
    board, changes = excerpt(board, options.scenes, options.since)
    with staging_for(path) as staging, TemporaryDirectory() as scratch:
        job = Job(board, locate, options, changes, path, staging / path.name, Path(scratch))
        import_module(f"{__name__}.{format}").write(job)
        files = deliver(staging, path, guard)
    return Exported(files, job.warnings())
