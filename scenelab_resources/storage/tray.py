"""Where a paid reply lies from the moment that it arrives until it is stored as a take.

Storing waits its turn for threads, the disk and the database. This is one write to this machine, neither synced nor
renamed, which outlives the process. So whoever reads a reply must check that it is whole.
"""

import time
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from pathlib import Path

from scenelab_resources.storage.disk import files_under

_SECONDS_KEPT = 30 * 24 * 3600


class Tray(MutableMapping[str, bytes]):
    """A failure of the disk is not raised here: storing the take meets it next, and sits it out."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            for file in files_under(folder):
                if file.path.stat().st_mtime < time.time() - _SECONDS_KEPT:
                    file.path.unlink()

    def __setitem__(self, name: str, reply: bytes) -> None:
        with suppress(OSError):
            (self._folder / name).write_bytes(reply)

    def __getitem__(self, name: str) -> bytes:
        try:
            return (self._folder / name).read_bytes()
        except OSError:
            raise KeyError(name) from None

    def __delitem__(self, name: str) -> None:
        with suppress(OSError):
            (self._folder / name).unlink()

    def __iter__(self) -> Iterator[str]:
        return (file.path.name for file in files_under(self._folder))

    def __len__(self) -> int:
        return sum(1 for _ in self)
