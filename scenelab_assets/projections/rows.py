"""Writing an episode's rows: only those that differ, under the ids that they already have."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, insert, select, update

from scenelab_resources.database import tables
from scenelab_resources.database.connection import in_chunks

Columns = Mapping[str, object]


@dataclass(frozen=True)
class Rows:
    """The rows of one table that belong to one episode or project, by a key that is unique among them."""

    connection: Connection
    table: Table
    owned: ColumnElement[bool]
    owner: Columns
    """The columns that make a new row meet `owned`."""
    key: tuple[str, ...]

    def _found(self, *names: str) -> dict[Any, tuple[Any, ...]]:
        """Each row's id and these columns, by its key: a tuple, if that has several columns."""
        width = len(self.key)
        query = select(*(self.table.c[name] for name in (*self.key, "id", *names))).where(self.owned)
        return {row[0] if width == 1 else row[:width]: row[width:] for row in self.connection.execute(query).all()}

    def ids(self) -> dict[Any, int]:
        return {key: id_ for key, (id_,) in self._found().items()}

    def _update(self, rows: Mapping[Any, Columns], found: Mapping[Any, tuple[Any, ...]], names: Sequence[str]) -> None:
        """Write the rows that differ from what `_found` gave for these `names`."""
        place = {name: index for index, name in enumerate(names, 1)}
        changes = [
            {"row_id": found[key][0], **row}
            for key, row in rows.items()
            if any(found[key][place[name]] != value for name, value in row.items())
        ]
        if changes:
            self.connection.execute(update(self.table).where(self.table.c.id == bindparam("row_id")), changes)

    def upsert(self, wanted: Mapping[Any, Columns], *, others: Columns | None = None, add: bool = True) -> int:
        """Set the `wanted` columns, adding the rows that are missing if it may `add`; and set `others` on the rest.

        Returns how many of the wanted rows there now are.
        """
        names = list(next(iter(wanted.values()), others or {}))
        found = self._found(*names)

        kept = {key: row for key, row in wanted.items() if key in found}
        rest = {key: others for key in found if key not in wanted} if others else {}
        for rows in (kept, rest):
            self._update(rows, found, names)
        new = [
            {**self.owner, **dict(zip(self.key, key if isinstance(key, tuple) else (key,), strict=True)), **row}
            for key, row in wanted.items()
            if add and key not in found
        ]
        if new:
            self.connection.execute(insert(self.table), new)
        return len(kept) + len(new)

    def replace(self, wanted: Mapping[Any, Columns]) -> int:
        """Upsert these, and delete the owner's other rows."""
        for gone in in_chunks([id_ for key, id_ in self.ids().items() if key not in wanted]):
            self.connection.execute(delete(self.table).where(self.table.c.id.in_(gone)))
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
