"""Writes that are whole or absent, on a local folder or an object store."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, cast

from scenelab_resources.errors import BadInput
from scenelab_resources.patience import patient
from scenelab_resources.settings import Environment

if TYPE_CHECKING:
    from upath import UPath

PARTIAL = ".partial"


def storage_root(environment: Environment) -> Path:
    """A remote root is a `UPath`, which answers to the same calls."""
    if not environment.storage_url:
        return environment.folder
    from upath import UPath

    try:
        # A cached listing would hide what other machines write.
        root = UPath(environment.storage_url, use_listings_cache=False)
        return Path(root.path).absolute() if root.protocol in ("", "file", "local") else cast(Path, root)
    except (ValueError, ImportError) as error:
        raise BadInput(f"SCENELAB_STORAGE_URL cannot be used: {error}.", "S3 needs the extra `cluster`.") from error


def is_local(path: Path) -> bool:
    return isinstance(path, Path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A name to write under, beside the local `path`. The file takes its place only when it is whole and on disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}{PARTIAL}")
    try:
        yield partial
        _sync(partial, os.O_RDWR)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    if os.name == "posix":
        _sync(path.parent, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@patient
def write_atomically(path: Path, content: bytes) -> None:
    if is_local(path):
        with replacing(path) as partial:
            partial.write_bytes(content)
    else:
        path.write_bytes(content)


@patient
def names_in(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder) if is_local(folder) else [path.name for path in folder.iterdir()]  # noqa: PTH208
    except (FileNotFoundError, NotADirectoryError):
        return []
    return sorted(name for name in names if not name.endswith(PARTIAL))


@dataclass(frozen=True)
class StoredFile:
    path: Path
    size: int
    written: datetime
    """In UTC, without a zone."""


def _found(path: Path, status: os.stat_result) -> StoredFile:
    return StoredFile(path, status.st_size, datetime.fromtimestamp(status.st_mtime, UTC).replace(tzinfo=None))


def files_under(folder: Path) -> Iterator[StoredFile]:
    """Every file, at any depth. A remote store is asked for one listing, and not about each file."""
    if is_local(folder):
        for parent, _, names in os.walk(folder):
            for name in names:
                with suppress(FileNotFoundError):
                    yield _found(path := Path(parent, name), path.stat())
        return
    from upath._stat import UPathStatResult

    remote = cast("UPath", folder)
    for name, facts in remote.fs.find(remote.path, detail=True).items():
        status = cast(os.stat_result, UPathStatResult.from_info(facts))
        yield _found(folder / name.removeprefix(remote.path).lstrip("/"), status)


def remove_unless_rewritten(file: StoredFile) -> bool:
    """Remove the file, unless it was written again after it was found, which means that a run now needs it."""
    with suppress(FileNotFoundError):
        if (_found(file.path, file.path.stat()).written - file.written).total_seconds() < 1:
            file.path.unlink()
            return True
    return False


def remove_folder(folder: Path) -> None:
    with suppress(FileNotFoundError):
        if is_local(folder):
            shutil.rmtree(folder)
        else:
            cast("UPath", folder).fs.rm(cast("UPath", folder).path, recursive=True)
