"""Which files and takes a project still refers to.

Both are named by long hashes, so the names are looked for in the text of every row and manifest. That may keep a
little too much, and cannot miss a reference that a later table or step adds.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from sqlalchemy import JSON, Connection, Table, Text, cast, select

from scenelab_assets.orchestration.home import Home, Project
from scenelab_assets.orchestration.spares import inflated
from scenelab_assets.services import former
from scenelab_resources.database import tables
from scenelab_resources.database.copying import belongs
from scenelab_resources.storage.disk import files_under
from scenelab_resources.storage.files import FileLost

_HASH = re.compile(r"[0-9a-f]{20,}")
TAKES = (tables.take, tables.image_asset)


def names_in_rows(connection: Connection, project: Project, table: Table) -> set[str]:
    columns = [cast(each, Text) for each in table.columns if isinstance(each.type, Text | JSON)]
    rows = connection.execute(select(*columns).where(belongs(table, project.id))) if columns else ()
    return {name for row in rows for text in filter(None, row) for name in _HASH.findall(text)}


def _owned_tables() -> Collection[Table]:
    """Those whose rows are a project's, and can name a file."""
    owned = {tables.project}
    for table in tables.metadata.sorted_tables:
        if any(key.column.table in owned and not key.parent.nullable for key in table.foreign_keys):
            owned.add(table)
    return owned - {tables.model_call, tables.episode_run}


def _manifests(home: Home, project: Project) -> Iterator[bytes]:
    for file in files_under(home.folder_of(project) / "episodes"):
        if file.path.parent.name != former.FOLDER:
            with suppress(FileNotFoundError):
                yield file.path.read_bytes()
    spares = select(tables.spare_manifest.c.deflated).where(belongs(tables.spare_manifest, project.id))
    snapshots = select(tables.snapshot.c.manifests).where(belongs(tables.snapshot, project.id))
    with home.database.read() as connection:
        yield from map(inflated, connection.scalars(spares))
        paths = {path for manifests in connection.scalars(snapshots) for path in manifests.values()}
    for path in paths:
        with suppress(FileLost):
            yield home.files(project).read(path)


def names_in_use(home: Home, project: Project) -> set[str]:
    """Of takes, and of files without their suffixes, as all but the takes themselves refer to them."""
    names = {name for each in _manifests(home, project) for name in _HASH.findall(each.decode(errors="replace"))}
    with home.database.frozen() as connection:
        return names.union(*(names_in_rows(connection, project, each) for each in _owned_tables() if each not in TAKES))
