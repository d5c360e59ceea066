"""A project's pictures, uploads and documents, each named by the hash of its content."""

import hashlib
import re
from collections.abc import Callable, Collection
from pathlib import Path

from scenelab_resources.errors import ScenelabError
from scenelab_resources.storage.disk import is_local, names_in, write_atomically

FILE_NAME = re.compile(r"[0-9a-f]{32}(\.[a-z0-9]{1,10})?")


def name_for(content: bytes, suffix: str) -> str:
    return hashlib.sha256(content).hexdigest()[:32] + suffix


class FileLost(ScenelabError):
    code = "file_lost"


class ContentFiles:
    def __init__(self, folder: Path, cache: Path) -> None:
        """`cache` holds this machine's copies of a remote store's files."""
        self.folder = folder
        self._copies = folder if is_local(folder) else cache
        self._present: set[str] | None = None

    def make(self, suffix: str, content: Callable[[], bytes]) -> str:
        made = content()
        path = name_for(made, suffix)
        write_atomically(self.folder / path, made)
        if self._copies is not self.folder:
            write_atomically(self._copies / path, made)
        if self._present is not None:
            self._present.add(path)
        return path

    def read(self, path: str) -> bytes:
        content = file.read_bytes() if (file := self.locate(path)) else b""
        if name_for(content, Path(path).suffix) != path:
            raise FileLost(f"The stored file {path} is missing or damaged.", "Run `scenelab check --repair`.")
        return content

    def locate(self, path: str) -> Path | None:
        if not FILE_NAME.fullmatch(path):
            return None
        copy = self._copies / path
        if not copy.is_file() and self._copies is not self.folder and (self.folder / path).is_file():
            write_atomically(copy, (self.folder / path).read_bytes())
        return copy if copy.is_file() else None

    def missing(self, paths: Collection[str]) -> set[str]:
        """From one listing, which is read again only to confirm that something is gone."""
        if paths and (self._present is None or not self._present.issuperset(paths)):
            self._present = set(names_in(self.folder))
        return set(paths) - (self._present or set())
