"""The installation's data: its database, its files, and the episodes in them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Row, select

from scenelab_assets.orchestration.spares import SpareManifests
from scenelab_resources.database import tables
from scenelab_resources.database.connection import Database
from scenelab_resources.database.migrations import make_ready
from scenelab_resources.errors import BadInput, NotFound
from scenelab_resources.patience import patient
from scenelab_resources.settings import Environment, environment
from scenelab_resources.storage.disk import storage_root
from scenelab_resources.storage.files import ContentFiles
from scenelab_resources.storage.manifests import Manifests

LONGEST_NAME = 60
_NAME = re.compile(rf"[^\W_][\w-]{{0,{LONGEST_NAME - 1}}}")


def checked_name(name: str) -> str:
    """A project's or an episode's name is part of paths and partition keys, and Dagster checks none of those."""
    name = unicodedata.normalize("NFC", name).lower()
    if not _NAME.fullmatch(name):
        raise BadInput(f"{name!r} cannot be a name.", f"Use up to {LONGEST_NAME} letters, digits, - and _.")
    return name


def split_key(key: str) -> tuple[str, str]:
    project, slash, name = key.partition("/")
    if not slash:
        raise BadInput(f"{key!r} is not an episode.", "An episode reads project/episode; `scenelab status` lists them.")
    return checked_name(project), checked_name(name)


@dataclass(frozen=True)
class Project:
    id: int
    name: str
    folder: str
    """Unique across databases, so that one home can serve several without their files meeting."""


@dataclass(frozen=True)
class Episode:
    id: int
    project: Project
    name: str
    title: str
    status: str
    draft_number: int
    wrapped: bool

    @property
    def key(self) -> str:
        return f"{self.project.name}/{self.name}"

    @property
    def file_stem(self) -> str:
        """What its boards and exports are called."""
        return f"{self.project.name}_{self.name}"

    @property
    def order(self) -> list[str]:
        """Its place in the series: `ep2` comes before `ep10`."""
        return [part.zfill(LONGEST_NAME) if part.isdigit() else part for part in re.split(r"(\d+)", self.name)]


class Home:
    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.folder = environment.folder
        self.root = storage_root(environment)
        self.database = Database(environment)
        make_ready(self.database, may_migrate=environment.migrate)

    def folder_of(self, project: Project) -> Path:
        return self.root / "projects" / project.folder

    def cache_of(self, project: Project) -> Path:
        """Always on this machine, wherever the store is."""
        return self.folder / "cache" / project.folder

    def files(self, project: Project) -> ContentFiles:
        return ContentFiles(self.folder_of(project) / "files", self.cache_of(project))

    def forecast_file(self, episode: Episode) -> Path:
        return self.cache_of(episode.project) / "forecasts" / f"{episode.name}.json"

    def settings_row(self, project: Project) -> Row[*tuple[Any, ...]]:
        with self.database.read() as connection:
            return connection.execute(select(tables.project_settings).filter_by(project_id=project.id)).one()

    def manifests(self, episode: Episode) -> Manifests:
        folder = self.folder_of(episode.project) / "episodes" / episode.name
        return Manifests(folder, SpareManifests(self.database, episode.id))

    def projects(self, *where: ColumnElement[bool]) -> list[Project]:
        with self.database.read() as connection:
            rows = connection.execute(select(tables.project).where(*where).order_by(tables.project.c.name))
            return [Project(row.id, row.name, row.folder) for row in rows]

    def project(self, name_or_id: str | int) -> Project:
        column = tables.project.c.id if isinstance(name_or_id, int) else tables.project.c.name
        if found := self.projects(column == (name_or_id if isinstance(name_or_id, int) else checked_name(name_or_id))):
            return found[0]
        raise NotFound(f"There is no project {name_or_id}.", "`scenelab status` lists what there is.")

    @patient
    def episodes(self, *where: ColumnElement[bool]) -> list[Episode]:
        project = tables.project.c
        query = select(tables.episode, project.name.label("project_name"), project.folder).join(tables.project)
        with self.database.read() as connection:
            rows = connection.execute(query.where(*where)).all()
        episodes = [
            Episode(
                row.id,
                Project(row.project_id, row.project_name, row.folder),
                row.name,
                row.title,
                row.status,
                row.draft_number,
                row.wrapped,
            )
            for row in rows
        ]
        return sorted(episodes, key=lambda episode: (episode.project.name, episode.order))

    def episodes_of(self, project: Project) -> list[Episode]:
        return self.episodes(tables.episode.c.project_id == project.id)

    def find(self, key: str) -> Episode | None:
        project, name = split_key(key)
        return next(iter(self.episodes(tables.project.c.name == project, tables.episode.c.name == name)), None)

    def episode(self, key_or_id: str | int) -> Episode:
        if isinstance(key_or_id, int):
            found = next(iter(self.episodes(tables.episode.c.id == key_or_id)), None)
        else:
            found = self.find(key_or_id)
        if not found:
            raise NotFound(f"There is no episode {key_or_id}.", "`scenelab status` lists what there is.")
        return found


_home_in = cache(Home)


def open_home() -> Home:
    return _home_in(environment())
