"""Connections to SQLite or Postgres, and the few statements that differ between them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url, select
from sqlalchemy.exc import ArgumentError

from scenelab_resources.database.tables import project
from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_resources.patience import patient
from scenelab_resources.settings import Environment

T = TypeVar("T")
_SQLITE_PATIENCE_SECONDS = 60
_POSTGRES_CONNECT_SECONDS = 10
_VALUES_A_STATEMENT = 5000


def postgres_url(environment: Environment) -> URL | None:
    if not environment.database_url:
        return None
    try:
        url = make_url(environment.database_url.get_secret_value())
    except ArgumentError:
        url = None
    if not url or url.get_backend_name() not in ("postgres", "postgresql"):
        raise BadInput("SCENELAB_DATABASE_URL is not a Postgres address.", "It reads postgresql://USER@HOST/NAME.")
    # SQLAlchemy would choose psycopg 3, under which Dagster's NOTIFY fails.
    return url.set(drivername="postgresql+psycopg2")


def sqlite_engine(url: URL | str, *pragmas: str, **options: Any) -> Engine:
    engine = create_engine(url, connect_args={"timeout": _SQLITE_PATIENCE_SECONDS}, max_overflow=-1, **options)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def postgres_engine(url: URL, **options: Any) -> Engine:
    """An engine which, during a run, waits for a server that is restarting."""
    engine = create_engine(url, pool_pre_ping=True, **options)

    @event.listens_for(engine, "do_connect")
    def connect(dialect: Any, _: object, arguments: Any, named: Any) -> Any:
        return patient(dialect.connect)(*arguments, **({"connect_timeout": _POSTGRES_CONNECT_SECONDS} | named))

    return engine


class Database:
    def __init__(self, environment: Environment) -> None:
        if url := postgres_url(environment):
            # Without batches, psycopg2 makes a round trip for each row of an update or an upsert.
            self.engine = postgres_engine(url, pool_size=5, max_overflow=15, executemany_mode="values_plus_batch")
        else:
            try:
                environment.folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                cause = f"The home folder {environment.folder} cannot be made: {error.strerror}."
                raise ScenelabError(cause, "Set SCENELAB_HOME to another.", code="storage_failed") from error
            url = URL.create("sqlite", database=str(environment.folder / "scenelab.db"))
            self.engine = sqlite_engine(url, "foreign_keys=ON")
        self.is_sqlite = self.engine.dialect.name == "sqlite"

    def read(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def frozen(self) -> Iterator[Connection]:
        """A connection that reads every table as it was at one moment."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        """A transaction that writes. On SQLite it takes the write lock at once, so what it reads stays true."""
        with self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection


def lock_project(connection: Connection, project_id: int) -> None:
    """Make all who write a project's shared rows take turns. On SQLite, `Database.begin` has seen to that already."""
    connection.execute(select(project.c.id).where(project.c.id == project_id).with_for_update(key_share=True))


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]], on: Sequence[str]) -> None:
    """Insert the rows, or set just the columns that they name where `on` matches. Row ids are kept."""
    if rows:
        statement = _insert(connection, table)
        values = {name: statement.excluded[name] for name in rows[0] if name not in on}
        update = statement.on_conflict_do_update(index_elements=on, set_=values) if values else None
        connection.execute(statement.on_conflict_do_nothing() if update is None else update, rows)


def insert_new(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """Insert those of the rows that are not there yet."""
    if rows:
        connection.execute(_insert(connection, table).on_conflict_do_nothing(), rows)


def _insert(connection: Connection, table: Table) -> Any:
    return import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table)


def in_chunks(values: Sequence[T]) -> Iterator[Sequence[T]]:
    """The values in parts short enough for an `IN` list, which both databases limit."""
    return (values[at : at + _VALUES_A_STATEMENT] for at in range(0, len(values), _VALUES_A_STATEMENT))
