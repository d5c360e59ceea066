"""Dagster's own storage, beside Scenelab's: in the home folder, or in Postgres. `dagster.yaml` names it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any, Self

from dagster._core.storage.event_log import ConsolidatedSqliteEventLogStorage
from dagster._core.storage.legacy_storage import CompositeStorage
from dagster._core.storage.runs import SqliteRunStorage
from dagster._core.storage.schedules import SqliteScheduleStorage
from dagster._serdes import ConfigurableClassData
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, NullPool, event, inspect, text

from scenelab_resources.database.connection import postgres_engine, postgres_url, sqlite_engine
from scenelab_resources.patience import patient
from scenelab_resources.settings import Environment, environment

_SETUP_LOCK = 0x5CE7EDA6
_READY = "scenelab_dagster_ready"


@cache
def _kept_engine(url: str) -> Engine:
    """One engine for good: the stock classes build an engine, and compile each statement anew, for every event."""
    return sqlite_engine(url, "synchronous=NORMAL")


class _EventLog(ConsolidatedSqliteEventLogStorage):
    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        with _kept_engine(self._conn_string).begin() as connection:
            yield connection

    def has_table(self, table_name: str) -> bool:
        with self._connect() as connection:
            return connection.dialect.has_table(connection, table_name)


class _Runs(SqliteRunStorage):
    @contextmanager
    def connect(self) -> Iterator[Connection]:
        with _kept_engine(self._conn_string).begin() as connection:
            yield connection


def _in_folder(folder: Path) -> tuple[Any, ...]:
    folder.mkdir(parents=True, exist_ok=True)
    ready, base = folder / "ready", str(folder)
    # The first process makes the tables. One that was killed part-way leaves no mark, and the next starts again.
    with FileLock(folder / "setup.lock"):
        if not ready.exists():
            for unfinished in folder.glob("*.db*"):
                unfinished.unlink()
        storages = _Runs.from_local(base), _EventLog(base), SqliteScheduleStorage.from_local(base)
        ready.touch()
    return storages


@cache
def _kept_postgres_engine(url: URL) -> Engine:
    """One pool for good: the stock classes connect anew for every event, and give up on a server that restarts."""
    return postgres_engine(url, isolation_level="AUTOCOMMIT", pool_size=2, max_overflow=-1)


def close_connections(settings: Environment) -> None:
    if url := postgres_url(settings):
        _kept_postgres_engine(url).dispose()


def _set_up(url: URL, runs: Any, events: Any, schedules: Any) -> None:
    """Make Dagster's tables under a lock. It would make them one by one, and take the first as proof of the rest."""
    from dagster._core.storage.event_log.schema import SqlEventLogStorageMetadata
    from dagster._core.storage.runs.schema import RunStorageSqlMetadata
    from dagster._core.storage.schedules.schema import ScheduleStorageSqlMetadata
    from dagster._core.storage.sql import stamp_alembic_rev
    from dagster_postgres.run_storage import run_storage
    from dagster_postgres.utils import pg_alembic_config

    with postgres_engine(url, poolclass=NullPool).connect() as connection:
        # Held until the connection closes.
        connection.execute(text("SELECT pg_advisory_lock(:key)"), {"key": _SETUP_LOCK})
        if not inspect(connection).has_table("runs"):
            for metadata in (RunStorageSqlMetadata, SqlEventLogStorageMetadata, ScheduleStorageSqlMetadata):
                metadata.create_all(connection)
            stamp_alembic_rev(pg_alembic_config(run_storage.__file__), connection)
        connection.commit()
        for storage in (runs, schedules):
            storage.migrate()
            storage.optimize()
        events.reindex_events()
        events.reindex_assets()
        connection.execute(text(f"CREATE TABLE IF NOT EXISTS {_READY} ()"))
        connection.commit()


def _for_webserver(storage: Any, url: URL, statement_timeout: int, pool_recycle: int, max_overflow: int) -> None:
    """Replaces `optimize_for_webserver`, whose engine fails once on each connection that a restart has broken."""
    from dagster_postgres.utils import set_pg_statement_timeout

    storage._engine = postgres_engine(url, isolation_level="AUTOCOMMIT", pool_size=1, max_overflow=max_overflow)
    event.listen(storage._engine, "connect", lambda opened, _: set_pg_statement_timeout(opened, statement_timeout))


def _in_postgres(url: URL) -> tuple[Any, ...]:
    from dagster_postgres import PostgresEventLogStorage, PostgresRunStorage, PostgresScheduleStorage

    kinds = PostgresRunStorage, PostgresEventLogStorage, PostgresScheduleStorage
    storages = tuple(kind(url.render_as_string(hide_password=False), should_autocreate_tables=False) for kind in kinds)
    for storage in storages:
        storage._engine = _kept_postgres_engine(url)
        setattr(storage, "optimize_for_webserver", partial(_for_webserver, storage, url))  # noqa: B010
    if not inspect(_kept_postgres_engine(url)).has_table(_READY):
        _set_up(url, *storages)
    return storages


class ScenelabStorage(CompositeStorage):
    @classmethod
    def config_type(cls) -> dict[str, object]:
        return {}

    @classmethod
    def from_config_value(cls, inst_data: ConfigurableClassData | None, config_value: Mapping[str, Any]) -> Self:
        if url := postgres_url(settings := environment()):
            runs, events, schedules = _in_postgres(url)
        else:
            runs, events, schedules = _in_folder(settings.folder / "dagster" / "storage")
        # When an event cannot be stored the executor cancels every step, and the calls in flight with them.
        events.store_event, runs.handle_run_event = patient(events.store_event), patient(runs.handle_run_event)
        # Dagster asks before most queries, and its tables are all there by now.
        events.has_table = cache(events.has_table)
        return cls(runs, events, schedules, inst_data)
