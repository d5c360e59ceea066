"""Projects, and the names of their episodes."""

import re
import secrets
import unicodedata
from itertools import count

from sqlalchemy import Connection, select

from scenelab_assets.orchestration.home import LONGEST_NAME, Home, Project, checked_name
from scenelab_resources.database import tables
from scenelab_resources.database.connection import insert_new


def ensure_project(home: Home, name: str) -> Project:
    with home.database.begin() as connection:
        return _ensure(connection, checked_name(name))


def _ensure(connection: Connection, name: str) -> Project:
    insert_new(connection, tables.project, [{"name": name, "folder": f"{name}-{secrets.token_hex(4)}"}])
    row = connection.execute(select(tables.project).filter_by(name=name)).one()
    insert_new(connection, tables.project_settings, [{"project_id": row.id}])
    return Project(row.id, row.name, row.folder)


def slug(title: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title).lower())
    return "-".join(words)[: LONGEST_NAME - 6].strip("-") or "script"


def unused_name(wanted: str, taken: set[str]) -> str:
    names = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)
