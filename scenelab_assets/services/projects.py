"""Projects, and the names of their episodes."""

import re
import secrets
import unicodedata
from contextlib import ExitStack
from itertools import count

from sqlalchemy import Connection, delete, select, update

from scenelab_assets.orchestration.home import LONGEST_NAME, Episode, Home, Project, checked_name
from scenelab_assets.orchestration.leases import holding
from scenelab_resources.database import tables
from scenelab_resources.database.connection import insert_new
from scenelab_resources.errors import Conflict
from scenelab_resources.storage.disk import remove_folder


def new_folder(name: str) -> str:
    return f"{name}-{secrets.token_hex(4)}"


def ensure_project(home: Home, name: str) -> Project:
    with home.database.begin() as connection:
        return _ensure(connection, checked_name(name))


def create_project(home: Home, title: str) -> Project:
    """Never one that is there already, which may be someone else's."""
    name = checked_name(slug(title))
    folder = new_folder(name)
    with home.database.begin() as connection:
        insert_new(connection, tables.project, [{"name": name, "folder": folder}])
        if (project := _ensure(connection, name)).folder != folder:
            raise Conflict(f"There is a project {name} already.", "Choose another name.")
    return project


def _ensure(connection: Connection, name: str) -> Project:
    insert_new(connection, tables.project, [{"name": name, "folder": new_folder(name)}])
    row = connection.execute(select(tables.project).filter_by(name=name)).one()
    insert_new(connection, tables.project_settings, [{"project_id": row.id}])
    return Project(row.id, row.name, row.folder)


def slug(title: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title).lower())
    return "-".join(words)[: LONGEST_NAME - 6].strip("-") or "script"


def unused_name(wanted: str, taken: set[str]) -> str:
    names = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)


def delete_project(home: Home, project: Project) -> None:
    with ExitStack() as held:
        for episode in home.episodes_of(project):
            held.enter_context(holding(home, episode))
        with home.database.begin() as connection:
            connection.execute(delete(tables.project).filter_by(id=project.id))
    remove_folder(home.folder_of(project))
    remove_folder(home.cache_of(project))


def delete_episode(home: Home, episode: Episode) -> None:
    """Its takes, and what it spent, stay the project's."""
    with holding(home, episode), home.database.begin() as connection:
        for shared in (tables.image_asset, tables.model_call):
            connection.execute(update(shared).filter_by(episode_id=episode.id).values(episode_id=None))
        connection.execute(delete(tables.episode).filter_by(id=episode.id))
    remove_folder(home.manifests(episode).folder)
    home.forecast_file(episode).unlink(missing_ok=True)
