"""Dagster's own storage, beside Scenelab's: in the home folder, or in Postgres. `dagster.yaml` names it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self

from dagster._core.storage.event_log import ConsolidatedSqliteEventLogStorage
from dagster._core.storage.legacy_storage import CompositeStorage
from dagster._core.storage.runs import SqliteRunStorage
from dagster._core.storage.schedules import SqliteScheduleStorage
from dagster._serdes import ConfigurableClassData
from filelock import FileLock
from sqlalchemy import Connection, Engine

from scenelab_resources.database.connection import postgres_url, sqlite_engine
from scenelab_resources.settings import environment


@cache
def _kept_engine(url: str) -> Engine:
    """The stock classes build an engine, and compile each statement anew, for every event."""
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


def _in_postgres(url: str) -> tuple[Any, ...]:
    from dagster_postgres import PostgresEventLogStorage, PostgresRunStorage, PostgresScheduleStorage

    return PostgresRunStorage(url), PostgresEventLogStorage(url), PostgresScheduleStorage(url)


class ScenelabStorage(CompositeStorage):
    @classmethod
    def config_type(cls) -> dict[str, object]:
        return {}

    @classmethod
    def from_config_value(cls, inst_data: ConfigurableClassData | None, config_value: Mapping[str, Any]) -> Self:
        if url := postgres_url(settings := environment()):
            runs, events, schedules = _in_postgres(url.render_as_string(hide_password=False))
        else:
            runs, events, schedules = _in_folder(settings.folder / "dagster" / "storage")
        return cls(runs, events, schedules, inst_data)
