"""An episode's checkpoints: `<step>/manifest.json`, each with its last few versions in `<step>/archive/`."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from scenelab_resources.notices import warn
from scenelab_resources.storage.disk import names_in, write_atomically

T = TypeVar("T")
ARCHIVES_KEPT = 5


class Manifests:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, step_id: str) -> Path:
        return self.folder / step_id / "manifest.json"

    def archives(self, step_id: str) -> list[Path]:
        """The newest first."""
        folder = self.folder / step_id / "archive"
        return [folder / name for name in reversed(names_in(folder)) if name.removesuffix(".json").isdigit()]

    def write(self, step_id: str, manifest: bytes) -> None:
        archives = self.archives(step_id)
        serial = int(archives[0].stem) + 1 if archives else 1
        # The manifest goes first: an archive without one would read as a loss.
        write_atomically(self.path(step_id), manifest)
        write_atomically(self.folder / step_id / "archive" / f"{serial:08}.json", manifest)
        for old in archives[ARCHIVES_KEPT - 1 :]:
            old.unlink(missing_ok=True)

    def read(self, step_id: str, parse: Callable[[bytes], T]) -> T | None:
        """A manifest that is lost, or that `parse` rejects with `ValueError`, comes back from its newest archive."""
        try:
            return parse(self.path(step_id).read_bytes())
        except FileNotFoundError:
            fault = "lost"
        except ValueError:
            fault = "damaged"
        for archive in self.archives(step_id):
            try:
                found = parse(manifest := archive.read_bytes())
            except (ValueError, FileNotFoundError):
                continue
            write_atomically(self.path(step_id), manifest)
            warn(f"The checkpoint of {step_id} was {fault}, and has been restored from its archive.")
            return found
        if fault == "damaged":
            warn(f"The checkpoint of {step_id} is damaged and has no sound archive; the next run makes it again.")
        return None
