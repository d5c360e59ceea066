"""One export in the making."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from scenelab_assets.exports import Grouping, Paper, PerPage
from scenelab_assets.exports.board import SOUND, Board, BoardShot, Locate
from scenelab_assets.exports.excerpts import Changes
from scenelab_assets.exports.words import Words, words_for
from scenelab_assets.records import Record

_NAMED_IN_A_WARNING = 8


class ExportOptions(Record):
    per_page: PerPage = 6
    paper: Paper = "a4"
    group_by: Grouping = "story"
    scenes: tuple[str, ...] | None = None
    """The ids of the scenes to keep; None for all."""
    since: str | None = None
    """A revision's name: keep only what changed after it."""


@dataclass
class Job:
    board: Board
    locate: Locate
    options: ExportOptions
    changes: Changes | None
    path: Path
    """Where the export will be, for a timeline, which holds the addresses of its stills."""
    out: Path
    """Where to write it. Whatever is written beside it is delivered too."""
    scratch: Path
    _faults: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))

    @property
    def words(self) -> Words:
        return words_for(self.board.language)

    def warn(self, fault: str, where: str) -> None:
        self._faults[fault][where] = None

    def warnings(self) -> tuple[str, ...]:
        """One for each kind of fault, however many panels have it."""
        return tuple(f"{fault}: {_some(list(places))}." for fault, places in self._faults.items())

    def picture(self, shot: BoardShot) -> Path | None:
        file = self.locate(shot.image) if shot.image else None
        return file if file and file.is_file() else None

    def as_found(self, shot: BoardShot, has_picture: bool) -> BoardShot:
        """The shot, marked as missing if its file could not be read. Any picture that is not sound gets a warning."""
        if not has_picture:
            self.warn("No picture, so marked as missing", shot.label)
            if shot.image or shot.image_state != "failed":
                return shot.but(image=None, image_state="missing")
        elif shot.image_state not in SOUND:
            self.warn(f"Marked as {shot.image_state}", shot.label)
        elif shot.image_state == "pinned" and shot.reason:
            self.warn(f"Pinned, and marked to check. {shot.reason.rstrip('.')}", shot.label)
        return shot


def _some(places: list[str]) -> str:
    more = len(places) - _NAMED_IN_A_WARNING
    return ", ".join(places[:_NAMED_IN_A_WARNING]) + (f" and {more} more" if more > 0 else "")
