"""An episode's checkpoints: `<step>/manifest.json`, each with its last few versions in `<step>/archive/`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar

from scenelab_resources.notices import warn
from scenelab_resources.patience import patient
from scenelab_resources.storage.disk import names_in, write_atomically

T = TypeVar("T")
ARCHIVES_KEPT = 5


class Spares(Protocol):
    """Copies, kept somewhere else, of the manifests that could not be made again."""

    def keep(self, step_id: str, manifest: bytes) -> None: ...

    def get(self, step_id: str) -> bytes | None: ...


class Manifests:
    def __init__(self, folder: Path, spares: Spares | None = None) -> None:
        self.folder, self.spares = folder, spares

    def path(self, step_id: str) -> Path:
        return self.folder / step_id / "manifest.json"

    def archives(self, step_id: str) -> list[Path]:
        """The newest first."""
        folder = self.folder / step_id / "archive"
        return [folder / name for name in reversed(names_in(folder)) if name.removesuffix(".json").isdigit()]

    def write(self, step_id: str, manifest: bytes) -> None:
        # The manifest goes first: an archive without one would read as a loss.
        write_atomically(self.path(step_id), manifest)
        self.archive(step_id, manifest)

    def archive(self, step_id: str, manifest: bytes) -> None:
        archives = self.archives(step_id)
        serial = int(archives[0].stem) + 1 if archives else 1
        write_atomically(self.folder / step_id / "archive" / f"{serial:08}.json", manifest)
        if self.spares:
            self.spares.keep(step_id, manifest)
        for old in archives[ARCHIVES_KEPT - 1 :]:
            patient(old.unlink)(missing_ok=True)

    def read(self, step_id: str, parse: Callable[[bytes], T]) -> T | None:
        """A manifest that is lost, or that `parse` rejects with `ValueError`, comes back from its newest copy."""
        try:
            return parse(patient(self.path(step_id).read_bytes)())
        except FileNotFoundError:
            fault = "lost"
        except ValueError:
            fault = "damaged"
        for source, manifest in self._copies(step_id):
            try:
                found = parse(manifest)
            except ValueError:
                continue
            # If it has only just been written for the first time, it was never lost.
            if fault == "damaged" or not self.path(step_id).exists():
                write_atomically(self.path(step_id), manifest)
                warn(f"The checkpoint of {step_id} was {fault}, and has been restored from {source}.")
            return found
        if fault == "damaged":
            warn(f"The checkpoint of {step_id} is damaged and has no sound archive; the next run makes it again.")
        return None

    def _copies(self, step_id: str) -> Iterator[tuple[str, bytes]]:
        def archived(archives: list[Path]) -> Iterator[tuple[str, bytes]]:
            for archive in archives:
                with suppress(FileNotFoundError):
                    yield "its archive", archive.read_bytes()

        archives = self.archives(step_id)
        yield from archived(archives[:1])
        if self.spares and (spare := self.spares.get(step_id)):
            yield "the database", spare
        yield from archived(archives[1:])
