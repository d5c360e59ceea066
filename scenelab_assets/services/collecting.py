"""Freeing the space of what nothing refers to.

A file is written before whatever refers to it. So nothing is touched that is newer than a margin, or than the oldest
run that is going on, and collecting needs no lock.
"""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from pathlib import PurePath

from sqlalchemy import delete, func, select

from scenelab_assets.engine.configuration import by_rules
from scenelab_assets.orchestration.home import Home, Project
from scenelab_assets.orchestration.leases import UNFINISHED, bury_dead_runs
from scenelab_assets.records import Record
from scenelab_assets.services.in_use import TAKES, names_in_rows, names_in_use
from scenelab_assets.steps import catalog
from scenelab_resources.database import tables
from scenelab_resources.database.connection import in_chunks
from scenelab_resources.database.copying import belongs
from scenelab_resources.database.tables import now
from scenelab_resources.models.contract import OFFLINE
from scenelab_resources.storage.disk import PARTIAL, StoredFile, files_under, remove_unless_rewritten
from scenelab_resources.storage.files import DAMAGED, FILE_NAME

_take = tables.take.c
_COARSE = timedelta(seconds=2)
"""How far out a file's time may be."""


class Freed(Record):
    project: str
    takes: int
    files: int
    bytes: int
    too_new: int
    """Files that nothing refers to yet."""


def _horizon(home: Home, project: Project, margin: timedelta) -> datetime:
    bury_dead_runs(home)
    run = tables.episode_run
    oldest = select(func.min(run.c.created_at)).where(belongs(run, project.id), run.c.status.in_(UNFINISHED))
    with home.database.read() as connection:
        started: datetime | None = connection.scalar(oldest)
    return (started - _COARSE if started else now()) - margin


def _outmoded_takes(home: Home, project: Project, in_use: set[str], horizon: datetime) -> list[str]:
    """Free answers of older rules, which no run of this release would look up."""
    rules = {step.id: by_rules(step).hash for step in catalog() if not step.canon}
    free = select(_take.id, _take.step_id, _take.config_hash, _take.answer).filter_by(project_id=project.id)
    free = free.where(_take.model == str(OFFLINE), _take.step_id.in_(rules), _take.created_at < horizon)
    kept = select(tables.verdict.c.earlier_config_hash).filter_by(project_id=project.id, kept=True)
    with home.database.read() as connection:
        return [
            take.id
            for take in connection.execute(free.where(_take.config_hash.not_in(kept)))
            if take.config_hash != rules[take.step_id]
            and take.id not in in_use
            and PurePath(str(json.loads(take.answer).get("path"))).stem not in in_use
        ]


def _unwanted(home: Home, project: Project, in_use: set[str]) -> Iterator[StoredFile]:
    """A file that Scenelab did not name is left alone."""
    files = home.files(project)
    for file in (*files_under(home.folder_of(project)), *(files_under(files.copies) if files.is_remote else ())):
        name = file.path.name
        stored = file.path.parent in (files.folder, files.copies) and FILE_NAME.fullmatch(name.removesuffix(DAMAGED))
        if name.endswith(PARTIAL) or (stored and (name.endswith(DAMAGED) or file.path.stem not in in_use)):
            yield file


def _collect(home: Home, project: Project, margin: timedelta, *, dry_run: bool) -> Freed:
    horizon = _horizon(home, project, margin)
    in_use = names_in_use(home, project)
    takes = _outmoded_takes(home, project, in_use, horizon)
    # The rows go first, then the files.
    with home.database.begin() as connection:
        for ids in in_chunks(takes):
            for id_ in (_take.id, tables.image_asset.c.take_id):
                connection.execute(delete(id_.table).filter_by(project_id=project.id).where(id_.in_(ids)))
        in_use.update(*(names_in_rows(connection, project, table) for table in TAKES))
        if dry_run:
            connection.rollback()
    unwanted = list(_unwanted(home, project, in_use))
    freed = [file for file in unwanted if file.written < horizon and (dry_run or remove_unless_rewritten(file))]
    size, too_new = sum(file.size for file in freed), len(unwanted) - len(freed)
    return Freed(project=project.name, takes=len(takes), files=len(freed), bytes=size, too_new=too_new)


def collect(home: Home, projects: Iterable[Project], margin: timedelta, *, dry_run: bool = False) -> list[Freed]:
    return [_collect(home, project, margin, dry_run=dry_run) for project in projects]
