"""Bringing the tables to this release's shape."""

from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from scenelab_resources.database.connection import Database
from scenelab_resources.errors import ScenelabError
from scenelab_resources.settings import bundled

if TYPE_CHECKING:
    from alembic.config import Config

VERSION_TABLE = "scenelab_version"
"""Dagster keeps its own `alembic_version` in the same Postgres database."""
_MIGRATION_LOCK = 0x5CE7E1AB


def revisions() -> list[str]:
    """The migrations' ids in order, read from the file names, which spares every command Alembic's import."""
    return sorted(file.name.partition("_")[0] for file in bundled("sql/versions").glob("[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return revision


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("sql")).replace("%", "%%"))
    return config


def migrate(database: Database) -> None:
    from alembic import command

    if database.is_sqlite:
        from filelock import FileLock

        # Changing the journal mode does not wait for other connections, as other statements do.
        with FileLock(f"{database.engine.url.database}.lock"), database.read() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    with database.begin() as connection:
        if not database.is_sqlite:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        command.upgrade(alembic_config(connection), "head")


def make_ready(database: Database, *, may_migrate: bool) -> None:
    with database.read() as connection:
        found = revision_of(connection)
    known = revisions()
    if found == known[-1]:
        return
    if found and found not in known:
        raise ScenelabError("The database was written by a newer Scenelab.", "Upgrade this one.", code="newer_database")
    if not may_migrate:
        raise ScenelabError("The database needs migrating.", "Run `scenelab migrate`.", code="migration_needed")
    migrate(database)
