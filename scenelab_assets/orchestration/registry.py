"""A project's ids and other facts that are decided once, in the database."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection, select

from scenelab_assets.engine.registry import Registry
from scenelab_resources.database import tables
from scenelab_resources.database.connection import Database, insert_new, lock_project
from scenelab_resources.patience import patient

_settled = tables.settled.c


@dataclass(frozen=True)
class DatabaseRegistry(Registry):
    database: Database
    project_id: int

    @patient
    def known(self, topic: str) -> dict[str, str]:
        with self.database.read() as connection:
            return self._read(connection, topic)

    @patient
    def extend(self, topic: str, additions: Callable[[dict[str, str]], dict[str, str]]) -> dict[str, str]:
        if not additions(known := self.known(topic)):
            return known
        with self.database.begin() as connection:
            lock_project(connection, self.project_id)
            new = additions(known := self._read(connection, topic))
            rows = [{"project_id": self.project_id, "topic": topic, "key": k, "value": v} for k, v in new.items()]
            insert_new(connection, tables.settled, rows)
        return known | new

    def _read(self, connection: Connection, topic: str) -> dict[str, str]:
        query = select(_settled.key, _settled.value).filter_by(project_id=self.project_id, topic=topic)
        return {key: value for key, value in connection.execute(query.order_by(_settled.id))}  # noqa: C416
