"""Snapshots of an episode: its draft, decisions, settings and checkpoints, and with those the takes that it shows."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial

from sqlalchemy import delete, insert, select, update

from scenelab_assets.engine.checkpoint import Checkpoint
from scenelab_assets.engine.situation import Situation
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.leases import holding
from scenelab_assets.orchestration.preflight import refuse_if_wrapped
from scenelab_assets.orchestration.situations import drafts_in, situation_of
from scenelab_assets.projections import NotProjected, Projector
from scenelab_assets.records import Record
from scenelab_assets.services.former import keep_board
from scenelab_assets.services.marking import last_board
from scenelab_assets.services.numbers import hold_numbers
from scenelab_assets.services.renaming import renamed
from scenelab_resources.database import tables
from scenelab_resources.database.connection import in_chunks, insert_new
from scenelab_resources.database.tables import now
from scenelab_resources.errors import BadInput, NotFound
from scenelab_resources.notices import warn
from scenelab_resources.storage.files import FileLost

LONGEST_TITLE = 200
_SETTINGS = ("settings_json", "llm_config_json", "feature_flags", "planning_path")
_snapshot, _decision = tables.snapshot.c, tables.decision.c


class Snapshot(Record):
    id: int
    name: str
    draft_number: int
    created_at: datetime


class Restored(Record):
    restored: tuple[str, ...]
    """The steps whose checkpoints came back."""
    synced_data: dict[str, int]
    """Rows, by projection."""
    safety_snapshot: int
    """Holds the episode as it was a moment before."""


def snapshots_of(home: Home, episode: Episode) -> list[Snapshot]:
    query = select(*(_snapshot[name] for name in Snapshot.model_fields)).filter_by(episode_id=episode.id)
    with home.database.read() as connection:
        return [Snapshot(**row._asdict()) for row in connection.execute(query.order_by(_snapshot.id))]


def find_snapshot(home: Home, episode: Episode, name: str | int) -> Snapshot:
    """By id, or the newest of that name."""
    known = snapshots_of(home, episode)
    if found := [each for each in known if str(each.id) == str(name)] or [each for each in known if each.name == name]:
        return found[-1]
    raise NotFound(f"{episode.key} has no snapshot {name}.", f"`scenelab snapshot list {episode.key}` lists them.")


def take_snapshot(home: Home, episode: Episode, name: str = "") -> Snapshot:
    if len(name) > LONGEST_TITLE or not name.isprintable():
        raise BadInput(f"A snapshot's name is one line of up to {LONGEST_TITLE} characters.")
    situation = situation_of(home, episode)
    manifests = {id_: situation.files.make(".json", each.as_manifest) for id_, each in situation.checkpoints.items()}
    settings = select(*(tables.project_settings.c[each] for each in _SETTINGS)).filter_by(project_id=episode.project.id)
    with home.database.begin() as connection:
        row = {"episode_id": episode.id, "name": name, "draft_number": situation.draft.number, "manifests": manifests}
        new = insert(tables.snapshot).values(settings=connection.execute(settings).one()._asdict(), **row)
        id_ = connection.execute(new.returning(_snapshot.id)).scalar_one()
        links = [{"snapshot_id": id_, "decision_id": each.id} for each in situation.decisions]
        insert_new(connection, tables.snapshot_decision, links)
    return find_snapshot(home, episode, id_)


def delete_snapshot(home: Home, snapshot: Snapshot) -> None:
    with home.database.begin() as connection:
        connection.execute(delete(tables.snapshot).filter_by(id=snapshot.id))


def stored_checkpoints(situation: Situation, manifests: Mapping[str, str]) -> dict[str, Checkpoint]:
    checkpoints = {}
    for step in situation.catalog:
        try:
            if step.id in manifests:
                checkpoints[step.id] = Checkpoint.from_manifest(step, situation.files.read(manifests[step.id]))
        except (FileLost, ValueError):
            warn(f"The snapshot's checkpoint of {step.id} is lost, so that step is stale.")
    return checkpoints


def _choose_its_takes(situation: Situation, checkpoint: Checkpoint, superseded: set[str]) -> None:
    store = situation.store
    if takes := list(store.by_id(superseded.intersection(checkpoint.header.takes.values())).values()):
        configurations = {checkpoint.header.configuration.hash, *(take.config_hash for take in takes)}
        chosen = partial(store.chosen, checkpoint.step.id, {take.address for take in takes})
        store.add(takes, [rival.id for each in configurations for rival in chosen([each]).values()])


def _warn_the_series(home: Home, safety: Snapshot) -> None:
    """Name the decisions that other episodes lose too, since their people did not ask for that."""
    links = select(tables.snapshot_decision.c.decision_id).filter_by(snapshot_id=safety.id)
    shared = _decision.episode_id.is_(None) | _decision.onward
    undone = select(_decision.summary).where(_decision.id.in_(links), _decision.undone_at.is_not(None), shared)
    with home.database.read() as connection:
        summaries = connection.scalars(undone.order_by(_decision.id)).all()
    warn("The series' settings, looks and sheets are as they were then too, which other episodes may feel.")
    for summary in summaries:
        warn(f"Undone in other episodes too, until snapshot {safety.id} is restored: {summary}")


def restore_snapshot(home: Home, episode: Episode, snapshot: Snapshot) -> Restored:
    """The database first: if this is cut short, the checkpoints are merely stale."""
    with holding(home, episode):
        refuse_if_wrapped(before := situation_of(home, episode))
        hold_numbers(home, episode)
        keep_board(home, episode, before)
        safety = take_snapshot(home, episode, f"Before restoring snapshot {snapshot.id}")
        with home.database.begin() as connection:
            row = connection.execute(select(tables.snapshot).filter_by(id=snapshot.id)).one()
            links = select(tables.snapshot_decision.c.decision_id).filter_by(snapshot_id=snapshot.id)
            for ids in in_chunks([each.id for each in before.decisions]):
                later = update(tables.decision).where(_decision.id.in_(ids), _decision.id.not_in(links))
                connection.execute(later.values(undone_at=now()))
            connection.execute(update(tables.decision).where(_decision.id.in_(links)).values(undone_at=None))
            connection.execute(update(tables.episode).filter_by(id=episode.id).values(draft_number=row.draft_number))
            drafts = drafts_in(connection, episode.id, episode.key)
            settings = {name: row.settings[name] for name in _SETTINGS}
            connection.execute(
                update(tables.project_settings).filter_by(project_id=episode.project.id).values(settings)
            )
        checkpoints, superseded = stored_checkpoints(before, row.manifests), set(before.store.superseded())
        if board := last_board(replace(before, checkpoints=checkpoints)):
            checkpoints = {id_: renamed(each, board.episode, drafts, before.files) for id_, each in checkpoints.items()}
        for step_id, checkpoint in checkpoints.items():
            _choose_its_takes(before, checkpoint, superseded)
            home.manifests(episode).write(step_id, checkpoint.as_manifest())
        if lost := before.files.missing({path for each in checkpoints.values() for path in each.header.files}):
            warn(f"{len(lost)} of the snapshot's files are missing, so what shows them is stale.")
        if len(home.episodes_of(episode.project)) > 1:
            _warn_the_series(home, safety)
        try:
            rows = Projector(home.database, episode.project.id, episode.id, situation_of(home, episode)).anew()
        except NotProjected as error:
            rows = {}
            warn(str(error))
    return Restored(restored=tuple(checkpoints), synced_data=rows, safety_snapshot=safety.id)
