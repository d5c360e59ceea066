"""Writing an episode's rows: only those that differ, under the ids that they already have."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, insert, select, update

from scenelab_resources.database import tables
from scenelab_resources.database.connection import in_chunks

Columns = Mapping[str, object]


@dataclass(frozen=True)
class Rows:
    """Those of one table that belong to one owner, by a key that is unique among them."""

    connection: Connection
    table: Table
    owned: ColumnElement[bool]
    owner: Columns
    """What makes a new row one of them."""
    key: tuple[str, ...]

    def _found(self, *names: str) -> dict[Any, tuple[Any, ...]]:
        width = len(self.key)
        query = select(*(self.table.c[name] for name in (*self.key, "id", *names))).where(self.owned)
        return {row[0] if width == 1 else row[:width]: row[width:] for row in self.connection.execute(query)}

    def ids(self) -> dict[Any, int]:
        return {key: id_ for key, (id_,) in self._found().items()}

    def upsert(self, wanted: Mapping[Any, Columns], *, others: Columns | None = None, add: bool = True) -> int:
        """Set just these columns, and on the owner's other rows `others`. Returns how many rows are as wanted."""
        names = list(next(iter(wanted.values()), others or {}))
        found = self._found(*names)

        def differing(rows: Mapping[Any, Columns]) -> list[Columns]:
            held = ((found[key][0], dict(zip(names, found[key][1:], strict=True)), row) for key, row in rows.items())
            return [{"row_id": id_, **row} for id_, old, row in held if any(old[name] != row[name] for name in row)]

        kept = {key: row for key, row in wanted.items() if key in found}
        rest = {key: others for key in found if key not in wanted} if others else {}
        for changes in filter(None, map(differing, (kept, rest))):
            self.connection.execute(update(self.table).where(self.table.c.id == bindparam("row_id")), changes)
        new = [
            {**self.owner, **dict(zip(self.key, key if isinstance(key, tuple) else (key,), strict=True)), **row}
            for key, row in wanted.items()
            if add and key not in found
        ]
        if new:
            self.connection.execute(insert(self.table), new)
        return len(kept) + len(new)

    def keep_only(self, keys: Collection[Any]) -> None:
        for gone in in_chunks([id_ for key, id_ in self.ids().items() if key not in keys]):
            self.connection.execute(delete(self.table).where(self.table.c.id.in_(gone)))

    def replace(self, wanted: Mapping[Any, Columns]) -> int:
        self.keep_only(wanted)
        return self.upsert(wanted)


@dataclass(frozen=True)
class Target:
    """One episode's part of the database, within a transaction that holds its project's lock."""

    connection: Connection
    project_id: int
    episode_id: int

    def rows(self, table: Table, *key: str) -> Rows:
        column, id_ = ("episode_id", self.episode_id) if "episode_id" in table.c else ("project_id", self.project_id)
        return Rows(self.connection, table, table.c[column] == id_, {column: id_}, key)

    @property
    def scenes(self) -> Rows:
        return self.rows(tables.scene, "short_id")

    @property
    def stills(self) -> Rows:
        return self.rows(tables.scene_still, "shot_id")

    @property
    def canon(self) -> Rows:
        return self.rows(tables.entity_canon, "short_id")

    @property
    def links(self) -> Rows:
        return self.rows(tables.entity_episode_link, "entity_id")
