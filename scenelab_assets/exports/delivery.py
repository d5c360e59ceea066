"""Putting finished files in place: whole, and never over someone's work."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from errno import ENOSPC
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter

from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_resources.storage.disk import replacing

_Receipt = TypeAdapter(dict[str, str])


@dataclass(frozen=True)
class OverwriteGuard:
    """Lets an export replace only what an export left there, untouched since: an annotated PDF is someone's work."""

    receipts: Path
    """A folder that keeps, for each destination, the digests of the files delivered to it."""
    overwrite: bool = False

    def _file(self, path: Path) -> Path:
        # What lies beside the receipts moves with them.
        where, home = path.resolve(), self.receipts.resolve().parent
        where = where.relative_to(home) if where.is_relative_to(home) else where
        return self.receipts / f"{hashlib.sha256(os.fsencode(where)).hexdigest()}.json"

    def delivered(self, path: Path) -> dict[str, str]:
        file = self._file(path)
        return _Receipt.validate_json(file.read_bytes()) if file.exists() else {}

    def record(self, path: Path, digests: dict[str, str]) -> None:
        with replacing(self._file(path)) as partial:
            partial.write_bytes(_Receipt.dump_json(digests))


def _digest(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


@contextmanager
def staging_for(path: Path) -> Iterator[Path]:
    """A hidden folder beside `path`, or in it, since only a rename within one disk is atomic."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path if path.is_dir() else path.parent, prefix=".scenelab-") as folder:
            yield Path(folder)
    except OSError as error:
        cause = f"{path} could not be written: {error.strerror or error}."
        remedy = "Free some space, or choose another place." if error.errno == ENOSPC else "Choose another place."
        raise ScenelabError(cause, remedy, code="cannot_write") from error


def deliver(staging: Path, path: Path, guard: OverwriteGuard | None) -> tuple[Path, ...]:
    """Move all that `staging` holds into the folder of `path`, and remove what the last export left and this lacks."""
    folder = path.parent
    made = sorted((folder / entry.name for entry in staging.iterdir()), key=lambda entry: entry != path)
    for entry in made:
        if entry.exists() and not (entry.is_dir() if (staging / entry.name).is_dir() else entry.is_file()):
            raise BadInput(f"{entry} is in the way, and is not what this format writes.", "Choose another path.")
    new = {file.relative_to(staging).as_posix(): _digest(file) for file in staging.rglob("*") if file.is_file()}
    old = guard.delivered(path) if guard else {}
    present = {name: _digest(folder / name) for name in new | old if (folder / name).is_file()}
    foreign = [name for name in new if name in present and present[name] not in (old.get(name), new[name])]
    if foreign and guard and not guard.overwrite:
        raise BadInput(
            f"{folder / foreign[0]} exists, and Scenelab did not make it, or it has been edited since.",
            "Choose another path, or pass --overwrite.",
            code="would_overwrite",
        )
    # Stills go before the timeline or index that names them.
    for name in sorted(new, key=lambda name: not name.endswith(".jpg")):
        if present.get(name) != new[name]:
            with replacing(folder / name) as partial:
                (staging / name).replace(partial)
    for name in old.keys() - new.keys():
        if present.get(name) == old[name]:
            (folder / name).unlink()
    if guard:
        guard.record(path, new)
    return tuple(made)
