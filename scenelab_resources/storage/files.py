"""A project's pictures, uploads and documents, each named by the hash of its content.

Hashing them all for each `status` would be slow. So a local file that is known to be whole is sealed: the microseconds
of its modification time are set from its name and size. Any other write breaks the seal, and it is hashed again.
"""

import hashlib
import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from scenelab_resources.errors import ScenelabError
from scenelab_resources.patience import patient
from scenelab_resources.storage.disk import is_local, names_in, write_atomically

FILE_NAME = re.compile(r"[0-9a-f]{32}(\.[a-z0-9]{1,10})?")
DAMAGED = "-damaged"
"""The ending of a file that was set aside."""
_SECOND = 10**9


def name_for(content: bytes, suffix: str) -> str:
    return hashlib.sha256(content).hexdigest()[:32] + suffix


def is_whole(name: str, content: bytes) -> bool:
    return name_for(content, Path(name).suffix) == name


def _sealed_time(name: str, found: os.stat_result) -> int:
    return found.st_mtime_ns // _SECOND * _SECOND + (int(name[:8], 16) + found.st_size) % 10**6 * 1000


def _seal(file: Path, found: os.stat_result, *, whole: bool) -> None:
    # A file that cannot be sealed is merely hashed each time.
    with suppress(OSError):
        if whole != (found.st_mtime_ns == (sealed := _sealed_time(file.name, found))):
            os.utime(file, ns=(found.st_atime_ns, sealed if whole else sealed - _SECOND // 2))


@patient
def _verified(file: Path) -> bytes | None:
    """The content of a local file, unless it is gone or damaged."""
    try:
        found, content = file.stat(), file.read_bytes()
    except FileNotFoundError:
        return None
    _seal(file, found, whole=(whole := is_whole(file.name, content)))
    return content if whole else None


def _is_sound(folder: Path, name: str) -> bool:
    if not FILE_NAME.fullmatch(name):
        return False
    try:
        # Each read of a board asks this of every picture, and making a Path takes longer than the look.
        found = os.stat(f"{folder}/{name}")  # noqa: PTH116
    except FileNotFoundError:
        return False
    return found.st_mtime_ns == _sealed_time(name, found) or _verified(folder / name) is not None


class FileLost(ScenelabError):
    code = "file_lost"


class ContentFiles:
    """The store of one project. A damaged file counts as a missing one."""

    def __init__(self, folder: Path, cache: Path) -> None:
        """`cache` holds this machine's copies of a remote store's files."""
        self.folder, self.is_remote = folder, not is_local(folder)
        self.copies = cache if self.is_remote else folder
        self._present: set[str] = set()

    def make(self, suffix: str, content: Callable[[], bytes]) -> str:
        made = content()
        path = name_for(made, suffix)
        if self.is_remote:
            write_atomically(self.folder / path, made)
        self._keep_copy(path, made)
        self._present.add(path)
        return path

    def read(self, path: str) -> bytes:
        content = None
        if FILE_NAME.fullmatch(path) and (content := _verified(self.copies / path)) is None:
            content = self._fetch(path)
        if content is None:
            self._present.discard(path)
            remedy = "A run makes a picture again; `scenelab check` says what else is lost."
            raise FileLost(f"The stored file {path} is missing or damaged.", remedy)
        return content

    def locate(self, path: str) -> Path | None:
        found = _is_sound(self.copies, path) or (FILE_NAME.fullmatch(path) and self._fetch(path) is not None)
        return self.copies / path if found else None

    def missing(self, paths: Collection[str]) -> set[str]:
        """The paths that are not in the store. One that has been seen is not looked for again."""
        if unseen := set(paths) - self._present:
            if self.is_remote:
                self._present = set(names_in(self.folder))
            else:
                self._present.update(path for path in unseen if _is_sound(self.folder, path))
        return set(paths) - self._present

    @patient
    def in_store(self, path: str) -> bytes | None:
        """The store's own content, hashed afresh whatever copy or seal there is. None if it is gone or damaged."""
        if not self.is_remote:
            return _verified(self.folder / path)
        with suppress(FileNotFoundError):
            if is_whole(path, content := (self.folder / path).read_bytes()):
                return content
            # A remote store has no seals, so the file is renamed, and every machine then finds it missing.
            self.set_aside(path)
        return None

    def put_back(self, path: str) -> bool:
        """Restore a lost file from this machine's copy. False if there is no whole copy."""
        content = _verified(self.copies / path) if FILE_NAME.fullmatch(path) else None
        if content is not None and self.is_remote:
            write_atomically(self.folder / path, content)
        return content is not None

    def set_aside(self, path: str) -> None:
        with suppress(FileNotFoundError):
            (self.folder / path).rename(self.folder / f"{path}{DAMAGED}")

    def _fetch(self, path: str) -> bytes | None:
        if not self.is_remote or (content := self.in_store(path)) is None:
            return None
        self._keep_copy(path, content)
        return content

    def _keep_copy(self, path: str, content: bytes) -> None:
        write_atomically(copy := self.copies / path, content)
        with suppress(OSError):
            _seal(copy, copy.stat(), whole=True)
