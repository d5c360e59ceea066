"""Copying one project's rows from any database to any other."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, insert, select

from scenelab_resources.database import tables

_ROWS_AT_ONCE = 2000
CARRIED = (
    tables.project, tables.project_settings, tables.episode, tables.draft, tables.decision, tables.snapshot,
    tables.snapshot_decision, tables.take, tables.image_asset, tables.verdict, tables.settled, tables.model_call,
    tables.batch_call,
    tables.scene, tables.scene_still, tables.entity_canon, tables.entity_episode_link, tables.relation_fact,
    tables.relation_participant, tables.character_outlook, tables.background, tables.spare_manifest,
)  # fmt: skip
"""Owners first. Runs, leases, alerts and accounts belong to an installation, and stay behind."""


def belongs(table: Table, project_id: int) -> ColumnElement[bool]:
    if table is tables.project:
        return table.c.id == project_id
    key = next(key for column in table.columns for key in column.foreign_keys if not column.nullable)
    return key.parent.in_(select(key.column).where(belongs(key.column.table, project_id)))


def copy_project(
    source: Connection, project_id: int, target: Connection, changes: Mapping[Table, Mapping[str, object]]
) -> int:
    """Rows get new ids, in their old order, and the columns in `changes`. Returns the project's new id."""
    new_ids: dict[Table, dict[int | None, int | None]] = {}
    for table in CARRIED:
        has_serial, new_ids[table] = table.autoincrement_column is not None, {None: None}
        owners = {key.parent.name: new_ids[key.column.table] for key in table.foreign_keys}
        found = source.execute(select(table).where(belongs(table, project_id)).order_by(*table.primary_key))
        for some in found.partitions(_ROWS_AT_ONCE):
            rows: list[dict[str, Any]] = [row._asdict() | dict(changes.get(table, {})) for row in some]
            for row in rows:
                row.update({name: ids[row[name]] for name, ids in owners.items()})
            if has_serial:
                old = [row.pop("id") for row in rows]
                new = target.scalars(insert(table).returning(table.c.id, sort_by_parameter_order=True), rows)
                new_ids[table].update(zip(old, new, strict=True))
            else:
                target.execute(insert(table), rows)
    return new_ids[tables.project][project_id] or 0
