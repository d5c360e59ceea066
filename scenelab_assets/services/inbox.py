"""Scripts that are dropped in a folder become drafts. Where a file lies says which episode it is."""

import logging
import time
from collections.abc import Iterator
from pathlib import Path

from scenelab_assets.orchestration.alerts import Message, destinations
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.watch import in_time
from scenelab_assets.services.drafts import import_draft, key_for
from scenelab_assets.services.projects import slug
from scenelab_assets.services.uploads import File
from scenelab_resources.database.tables import now
from scenelab_resources.errors import BadInput, ScenelabError

IMPORTED, REFUSED = "_imported", "_refused"
SETTLED_SECONDS = 5
_UNFINISHED = (".part", ".partial", ".crdownload", ".tmp")


def _dropped(folder: Path) -> Iterator[Path]:
    """Not an editor's lock file, a download in progress, or a link to somewhere else."""
    for path in folder.iterdir():
        hidden = path.name.startswith((".", "~")) or path.name in (IMPORTED, REFUSED)
        if not hidden and not path.is_symlink() and path.suffix not in _UNFINISHED:
            yield from _dropped(path) if path.is_dir() else [path] if path.is_file() else []


def _has_settled(path: Path) -> bool:
    # A copy may carry an old modification time, but not an old change time.
    return time.time() - path.stat().st_ctime >= SETTLED_SECONDS


def _key(home: Home, place: Path, file: File) -> str:
    match place.parent.parts:
        case ():
            return key_for(home, file)
        case (project,):
            return f"{slug(project)}/{slug(place.stem)}"
        case (project, episode):
            return f"{slug(project)}/{slug(episode)}"
    raise BadInput("It lies too deep.", "Put it in the inbox, in PROJECT/ or in PROJECT/EPISODE/.")


def _put_away(path: Path, folder: Path) -> Path:
    """In a folder for this moment, so that no file replaces an earlier one of its name."""
    (kept := folder / f"{now():%Y%m%dT%H%M%S.%f}").mkdir(parents=True)
    return path.rename(kept / path.name)


def take_in(home: Home, log: logging.Logger) -> list[Episode]:
    """Import what has arrived, oldest first. No file is deleted, and one that is refused lies beside the reason."""
    (inbox := home.environment.inbox_folder).mkdir(parents=True, exist_ok=True)
    episodes = []
    for path in in_time(sorted(filter(_has_settled, _dropped(inbox)), key=lambda path: (path.stat().st_mtime, path))):
        try:
            file = File.at(path)
            episodes.append(import_draft(home, _key(home, path.relative_to(inbox), file), file))
        except ScenelabError as error:
            kept = _put_away(path, inbox / REFUSED)
            kept.with_name("_why.txt" if kept.name != "_why.txt" else "why.txt").write_text(f"{error}\n", "utf-8")
            name = path.name.encode(errors="replace").decode()
            for send in destinations(home, log).values():
                send(Message(f"{name} was not imported", str(error), "failure"))
        else:
            _put_away(path, inbox / IMPORTED)
    return episodes
