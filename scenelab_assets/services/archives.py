"""A whole project as one zip file, to keep or to move between installations and databases.

It holds `scenelab.json`, `project.db`, `files/` and `episodes/<episode>/<step>/manifest.json`. The rows are a SQLite
database with our own tables, so an old archive is brought up to date by the same migrations as an old home.
"""

import re
import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel
from sqlalchemy import Connection, select
from sqlalchemy.exc import SQLAlchemyError

from scenelab_assets.engine.checkpoint import Checkpoint
from scenelab_assets.engine.given import Draft, Settings, Upload
from scenelab_assets.engine.ports import Files
from scenelab_assets.orchestration.home import Home, Project, checked_name
from scenelab_assets.orchestration.situations import drafts_in, situation_of
from scenelab_assets.services.projects import new_folder
from scenelab_assets.services.renaming import renamed
from scenelab_assets.steps import catalog
from scenelab_resources.database import tables
from scenelab_resources.database.connection import Database
from scenelab_resources.database.copying import copy_project
from scenelab_resources.database.migrations import make_ready, revision_of, revisions
from scenelab_resources.errors import BadInput, NotFound, TooLarge
from scenelab_resources.notices import warn
from scenelab_resources.settings import Environment
from scenelab_resources.storage.disk import names_in, remove_folder, replacing, write_atomically
from scenelab_resources.storage.files import FILE_NAME, FileLost, name_for
from scenelab_resources.storage.manifests import Manifests

FORMAT = 1
MOST_ENTRIES = 1_000_000
MOST_BYTES = 100 * 10**9
MOST_BYTES_A_FILE = 10**9
MOST_GROWTH = 100
"""How many times its own size an archive may unpack to."""
_LABEL, _ROWS = "scenelab.json", "project.db"
_ENTRY = re.compile(rf"files/(?P<file>{FILE_NAME.pattern})|episodes/(?P<episode>[\w-]+)/(?P<step>\w+)/manifest\.json")


class _Label(BaseModel):
    format: int
    entries: int = 0


@contextmanager
def _scratch_database() -> Iterator[tuple[Database, Path]]:
    with TemporaryDirectory() as folder:
        database = Database(Environment.model_construct(home=Path(folder)))
        try:
            yield database, Path(database.engine.url.database or "")
        finally:
            database.engine.dispose()


def export_project(home: Home, project: Project, out: Path, *, overwrite: bool = False) -> None:
    """Safe beside a run: checkpoints are read first, then the rows that they name, then the files that those name."""
    if out.exists() and not (overwrite and out.is_file()):
        raise BadInput(f"{out} exists.", "Choose another path, or pass --overwrite.", code="would_overwrite")
    with replacing(out) as partial, ZipFile(partial, "w") as archive, _scratch_database() as (scratch, rows):
        for episode in home.episodes_of(project):
            for step_id, checkpoint in situation_of(home, episode).checkpoints.items():
                name = f"episodes/{episode.name}/{step_id}/manifest.json"
                archive.writestr(name, checkpoint.as_manifest(), ZIP_DEFLATED)
        make_ready(scratch, may_migrate=True)
        with home.database.frozen() as source, scratch.begin() as target:
            copy_project(source, project.id, target, {})
        scratch.engine.dispose()
        archive.write(rows, _ROWS, ZIP_DEFLATED)
        files = home.files(project)
        for name in filter(FILE_NAME.fullmatch, names_in(files.folder)):
            try:
                archive.writestr(f"files/{name}", files.read(name))
            except FileLost:
                warn(f"The file {name} is damaged, and was left out.")
        archive.writestr(_LABEL, _Label(format=FORMAT, entries=len(archive.infolist()) + 1).model_dump_json())


def _damaged(why: object) -> BadInput:
    return BadInput(
        f"The archive is damaged, or is not Scenelab's: {why}.", "Nothing was imported.", code="bad_archive"
    )


def _newer() -> BadInput:
    return BadInput("The archive is from a newer Scenelab.", "Upgrade this one.", code="newer_archive")


def _check_contents(archive: ZipFile, packed: int) -> None:
    entries = archive.infolist()
    limit = min(MOST_BYTES, MOST_GROWTH * max(packed, 10**6))
    too_big = any(each.file_size > MOST_BYTES_A_FILE for each in entries if each.filename != _ROWS)
    if len(entries) > MOST_ENTRIES or too_big or sum(each.file_size for each in entries) > limit:
        raise TooLarge(f"The archive is over the limit of {MOST_ENTRIES:,} files, or {limit:,} bytes unpacked.")
    if (label := _Label.model_validate_json(archive.read(_LABEL))).format > FORMAT:
        raise _newer()
    if odd := [name for name in archive.namelist() if name not in (_LABEL, _ROWS) and not _ENTRY.fullmatch(name)]:
        raise _damaged(f"it has the path {odd[0][:100]!r}, which is outside what an archive holds")
    if len(set(archive.namelist())) != label.entries:
        raise _damaged("files are missing from it")


def _check_database(connection: Connection) -> None:
    sound = connection.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
    programs = "SELECT count(*) FROM sqlite_master WHERE type IN ('view', 'trigger') OR sql LIKE 'CREATE VIRTUAL%'"
    if not sound or connection.exec_driver_sql(programs).scalar() or not (revision := revision_of(connection)):
        raise _damaged("its tables are not sound")
    if revision not in revisions():
        raise _newer()


def _check_rows(connection: Connection) -> tuple[int, str, dict[str, int]]:
    """Returns the project's id and name, and its episodes' ids by name."""
    project = connection.execute(select(tables.project)).one()
    settings = connection.execute(select(tables.project_settings).filter_by(project_id=project.id)).one()
    Settings(**settings.settings_json, llm_config=settings.llm_config_json, feature_flags=settings.feature_flags)
    drafts = {(row.episode_id, row.number): row.uploads for row in connection.execute(select(tables.draft))}
    episodes = connection.execute(select(tables.episode)).all()
    for episode in episodes:
        Upload.model_validate(drafts[episode.id, episode.draft_number][0])
        if checked_name(episode.name) != episode.name:
            raise _damaged(f"{episode.name!r} is no episode's name")
    if settings.standing_budget_usd is not None:
        warn("The standing budget was not imported, since it is consent to spend. `scenelab config` sets one.")
    return project.id, project.name, {episode.name: episode.id for episode in episodes}


def _unpack(archive: ZipFile, folder: Path, files: Files, old_name: str, drafts: Mapping[str, list[Draft]]) -> None:
    """`drafts` are by episode name. The files go first, since a board under a new name is printed again."""
    steps = {step.id: step for step in catalog()}
    for entry in filter(None, map(_ENTRY.fullmatch, sorted(archive.namelist(), reverse=True))):
        content = archive.read(entry[0])
        if name := entry["file"]:
            if name_for(content, Path(name).suffix) != name:
                raise _damaged(f"{entry[0]} is not what its name says")
            write_atomically(folder / entry[0], content)
        elif (episode := entry["episode"]) in drafts and entry["step"] in steps:
            checkpoint = Checkpoint.from_manifest(steps[entry["step"]], content)
            own = renamed(checkpoint, f"{old_name}/{episode}", drafts[episode], files)
            manifest = content if own is checkpoint else own.as_manifest()
            Manifests(folder / "episodes" / episode).write(entry["step"], manifest)


def _import(home: Home, archive: ZipFile, scratch: Database, name: str | None) -> int:
    with scratch.read() as source:
        _check_database(source)
    make_ready(scratch, may_migrate=True)
    with scratch.read() as source:
        old_id, old_name, episodes = _check_rows(source)
        if home.projects(tables.project.c.name == (name := checked_name(name or old_name))):
            raise BadInput(f"There is a project {name} already.", "Import it under another --name.", code="name_taken")
        folder = home.folder_of(project := Project(0, name, new_folder(name)))
        drafts = {each: drafts_in(source, id_, f"{name}/{each}") for each, id_ in episodes.items()}
        changes = {
            tables.project: {"name": name, "folder": project.folder},
            tables.project_settings: {"standing_budget_usd": None},
            tables.episode: {"run_id": None, "status": "imported"},
        }
        try:
            _unpack(archive, folder, home.files(project), old_name, drafts)
            with home.database.begin() as target:
                return copy_project(source, old_id, target, changes)  # type: ignore[arg-type]
        except BaseException:
            remove_folder(folder)
            raise


def import_project(home: Home, file: Path, name: str | None = None) -> Project:
    """Whole or not at all."""
    if not file.is_file():
        raise NotFound(f"There is no file {file}.")
    try:
        with ZipFile(file) as archive, _scratch_database() as (scratch, rows):
            _check_contents(archive, file.stat().st_size)
            with archive.open(_ROWS) as packed, rows.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            return home.project(_import(home, archive, scratch, name))
    except (BadZipFile, zlib.error, EOFError, RuntimeError, LookupError, ValueError, TypeError) as error:
        raise _damaged(str(error).partition("\n")[0].rstrip(".")) from error
    except SQLAlchemyError as error:
        if getattr(error, "connection_invalidated", False):
            raise
        raise _damaged(f"its rows cannot be used ({str(getattr(error, 'orig', error))[:100]})") from error
