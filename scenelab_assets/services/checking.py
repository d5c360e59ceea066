"""Looking through the store for what is lost or damaged.

It is safe beside a run, since it reads what refers to a thing before the thing itself.
"""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Literal

from sqlalchemy import select

from scenelab_assets.engine.checkpoint import Checkpoint
from scenelab_assets.engine.step import Step
from scenelab_assets.orchestration.home import Episode, Home, Project
from scenelab_assets.orchestration.leases import bury_dead_runs
from scenelab_assets.orchestration.projecting import projector
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.orchestration.spares import holds_ids
from scenelab_assets.orchestration.takes import TakeStore
from scenelab_assets.records import Record
from scenelab_assets.steps import catalog
from scenelab_resources.database import tables
from scenelab_resources.database.copying import belongs
from scenelab_resources.storage.disk import names_in
from scenelab_resources.storage.files import FILE_NAME

_REPAIR = "`scenelab check --repair` mends it."
_READERS = 8


class Damage(Record):
    kind: Literal["database", "checkpoint", "archive", "takes", "rows", "result", "original", "damaged"]
    where: str
    subject: str = ""
    """A step or a file."""
    what: str
    remedy: str = ""
    harmless: bool = False
    """Whether nothing that is shown, or could be needed, depends on it."""


def _database(home: Home) -> Iterator[Damage]:
    """Postgres enforces its own keys, and has its own tools for the rest."""
    if home.database.is_sqlite:
        with home.database.read() as connection:
            faults = [each for each in connection.exec_driver_sql("PRAGMA integrity_check").scalars() if each != "ok"]
            strays = set(connection.exec_driver_sql("PRAGMA foreign_key_check").scalars())
        for fault in (*faults, *(f"rows of {table} have no owner" for table in sorted(strays))):
            yield Damage(kind="database", where="database", what=f"It is damaged: {fault}.", remedy="Restore a backup.")


def sound_checkpoint(step: Step, file: Path) -> Checkpoint | None:
    """Raises `FileNotFoundError` if there is no file."""
    try:
        return Checkpoint.from_manifest(step, file.read_bytes())
    except ValueError:
        return None


def damaged_archives(step: Step, archives: Iterable[Path]) -> Iterator[Path]:
    for archive in archives:
        try:
            if not sound_checkpoint(step, archive):
                yield archive
        except FileNotFoundError:
            continue


def _checkpoint(home: Home, episode: Episode, step: Step, found: dict[str, Checkpoint]) -> Iterator[Damage]:
    manifests, finding = home.manifests(episode), partial(Damage, where=episode.key, subject=step.id, remedy=_REPAIR)
    with home.database.read() as connection:
        status = connection.scalar(select(tables.step_run.c.status).filter_by(episode_id=episode.id, step_id=step.id))
    spare = manifests.spares.get(step.id) if manifests.spares else None
    has_run = status in ("completed", "partial") and step.applicability == "always"
    archives = manifests.archives(step.id)
    try:
        checkpoint = sound_checkpoint(step, manifests.path(step.id))
    except FileNotFoundError:
        if has_run or spare or archives:
            yield finding(kind="checkpoint", what=f"The checkpoint of {step.id} is lost.")
        return
    if not checkpoint:
        yield finding(kind="checkpoint", what=f"The checkpoint of {step.id} is damaged.")
        return
    found[step.id], takes = checkpoint, set(filter(None, checkpoint.header.takes.values()))
    if any(damaged_archives(step, archives)):
        yield finding(kind="archive", what=f"An archive of {step.id} is damaged.")
    elif holds_ids(step.id) and episode.status != "running" and spare != checkpoint.as_manifest():
        yield finding(kind="archive", what=f"The spare copy of {step.id} is out of date.", harmless=True)
    if unknown := takes - TakeStore(home, episode).by_id(takes).keys():
        what = f"{step.id} shows {len(unknown)} takes that the database lacks, as if it were older than the files."
        remedy = f"Restore both from one backup, or `scenelab run {episode.key} {step.id} --force`."
        yield finding(kind="takes", what=what, remedy=remedy)


def _originals(home: Home, project: Project) -> Iterator[tuple[str, str, str]]:
    """Each file that no run can make again, with what it is and the remedy for losing it."""
    keys = {each.id: each.key for each in home.episodes_of(project)}
    owners = (tables.draft, tables.project_settings, tables.decision, tables.snapshot)
    with home.database.read() as connection:
        rows = [connection.execute(select(each).where(belongs(each, project.id))).all() for each in owners]
    for row in rows[0]:
        for upload in row.uploads:
            what = f"draft {row.number} of {keys.get(row.episode_id)}"
            yield upload["path"], what, f"Import {row.file_name} again, or restore the file from a backup."
    for row in rows[1]:
        if row.planning_path:
            yield row.planning_path, "the planning document", "Give it again with --planning-doc."
    for row in rows[2]:
        for name in FILE_NAME.finditer(row.value) if not row.undone_at else ():
            if name[1]:
                what = f"decision {row.id} ({row.summary}, for {row.key})"
                yield name[0], what, "Pin the picture again, or undo that with `scenelab decisions`."
    for row in rows[3]:
        for path in row.manifests.values():
            yield path, f"snapshot {row.id}", "Restore the file from a backup, or delete the snapshot."


def _files(home: Home, project: Project, made: Mapping[Episode, Mapping[str, Checkpoint]]) -> Iterator[Damage]:
    files, originals = home.files(project), list(_originals(home, project))
    names = list(filter(FILE_NAME.fullmatch, names_in(files.folder)))
    with ThreadPoolExecutor(_READERS) as readers:
        whole = dict(zip(names, readers.map(lambda name: files.in_store(name) is not None, names), strict=True))

    def loss(path: str, of: str) -> str:
        return f"The file {path} of {of} is {'damaged' if path in whole else 'missing'}."

    needed = {path for path, _, _ in originals}
    for path, what, remedy in originals:
        if not whole.get(path):
            yield Damage(kind="original", where=project.name, subject=path, what=loss(path, what), remedy=remedy)
    for episode, checkpoints in made.items():
        steps = {path: id_ for id_, each in reversed(list(checkpoints.items())) for path in each.header.files}
        remedy = f"`scenelab run {episode.key}` makes it again; --repair does so if that is free."
        for path, step_id in steps.items():
            if not whole.get(path):
                yield Damage(kind="result", where=episode.key, subject=path, what=loss(path, step_id), remedy=remedy)
        needed.update(steps)
    for path in names:
        if not whole[path] and path not in needed and (files.folder / path).exists():
            what = loss(path, "an earlier take")
            yield Damage(kind="damaged", where=project.name, subject=path, what=what, remedy=_REPAIR, harmless=True)


def _checkpoints(home: Home, episode: Episode) -> tuple[dict[str, Checkpoint], list[Damage]]:
    """The sound ones, in the catalog's order. Several are read at once, since a remote store is slow to answer."""
    found: dict[str, Checkpoint] = {}
    with ThreadPoolExecutor(_READERS) as readers:
        findings = list(chain(*readers.map(lambda step: list(_checkpoint(home, episode, step, found)), catalog())))
    return {step.id: found[step.id] for step in catalog() if step.id in found}, findings


def _project(home: Home, project: Project) -> Iterator[Damage]:
    made: dict[Episode, dict[str, Checkpoint]] = {}
    for episode in home.episodes_of(project):
        checkpoints, findings = _checkpoints(home, episode)
        yield from findings
        # Reading a situation would restore a lost checkpoint, and hide from a second look what the first has found.
        if episode.status != "running" and not any(each.kind == "checkpoint" for each in findings):
            situation = situation_of(home, episode)
            if behind := projector(home, episode, situation).behind():
                what = f"Its rows are behind its checkpoints: {', '.join(behind)}."
                yield Damage(kind="rows", where=episode.key, what=what, remedy=_REPAIR, harmless=True)
            checkpoints = {id_: each for id_, each in checkpoints.items() if situation.applies(each.step)}
        made[episode] = checkpoints
    yield from _files(home, project, made)


def check_store(home: Home, projects: Iterable[Project]) -> list[Damage]:
    if damage := list(_database(home)):
        return damage
    bury_dead_runs(home)
    return [finding for project in projects for finding in _project(home, project)]
