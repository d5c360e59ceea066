"""What was last found about each episode, for the sensors and the schedule.

A survey reads every checkpoint, so an episode is surveyed only when its mark has changed: a digest, made for all
episodes by a few queries, of all in the database that bears on it. Files can vanish without a trace there, so the
episodes that have gone longest without a survey get one too, a few at a time.
"""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from typing import Any, Literal, TypeVar

from sqlalchemy import Connection, Row, Select, func, select, update

from scenelab_assets.engine.configuration import code_version
from scenelab_assets.engine.items import digest
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import Status, remedy_for, survey
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.leases import ERRAND, bury_dead_runs
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.steps import catalog
from scenelab_resources.database import tables
from scenelab_resources.database.connection import insert_new
from scenelab_resources.database.tables import now
from scenelab_resources.errors import ScenelabError
from scenelab_resources.models.contract import BudgetSpent

T = TypeVar("T")
Trouble = Literal["", "stale", "blocked", "partial", "failed", "out of budget"]
SWEPT_AT_ONCE = 3
SWEPT_AFTER = timedelta(seconds=60)
_SECONDS_A_TASK = 15
_watch, _run = tables.watch.c, tables.episode_run.c


@dataclass(frozen=True)
class Watched:
    """A row of `watch`, with its episode's last run."""

    episode: Episode
    last_run: Row[*tuple[Any, ...]] | None
    mark: str
    surveyed_at: datetime | None
    found: str
    """A digest of each step's state and inputs."""
    behind: bool
    """Whether a step is stale or missing."""
    trouble: Trouble
    detail: str
    trouble_since: datetime | None
    alerted: dict[str, list[Trouble]]
    """By destination, since the episode was last well."""
    published: str
    attempted: str


def in_time(things: Iterable[T]) -> Iterator[T]:
    """Dagster gives a tick a minute. What is left over waits for the next."""
    deadline = time.monotonic() + _SECONDS_A_TASK
    for thing in things:
        yield thing
        if time.monotonic() > deadline:
            return


def remember(home: Home, episode: Episode, **columns: object) -> None:
    with home.database.begin() as connection:
        connection.execute(update(tables.watch).filter_by(episode_id=episode.id).values(columns))


def _digests(connection: Connection, query: Select[Any]) -> Mapping[int, str]:
    """Of the rows that have each value in their first column."""
    rows = defaultdict(list)
    for row in connection.execute(query):
        rows[row[0]].append(repr(row))
    return {owner: digest("".join(sorted(each))) for owner, each in rows.items()}


def _marks(home: Home, sightings: Iterable[Watched]) -> dict[int, str]:
    decision, take = tables.decision.c, tables.take.c
    of_projects = (
        select(tables.project_settings),
        select(tables.verdict),
        select(decision.project_id, decision.id, decision.seen).where(decision.undone_at.is_(None)),
        select(take.project_id, take.id).where(take.project_id.in_(select(tables.project.c.id)), ~take.chosen),
    )
    with home.database.read() as connection:
        shared = [_digests(connection, query) for query in of_projects]
        projected = _digests(connection, select(tables.projected))
    release = digest(repr([home.environment, *map(code_version, catalog())]))

    def mark(each: Watched) -> str:
        project = [digests.get(each.episode.project.id) for digests in shared]
        return digest(repr((release, project, each.episode, each.last_run, projected.get(each.episode.id))))

    return {each.episode.id: mark(each) for each in sightings}


def _sightings(home: Home) -> list[Watched]:
    times = select(_run.episode_id, func.max(_run.created_at).label("at")).where(_run.status != ERRAND)
    newest = times.group_by(_run.episode_id).subquery()
    is_last = (_run.episode_id == newest.c.episode_id) & (_run.created_at == newest.c.at)
    last = select(_run.episode_id, _run.run_id, _run.status, _run.error).join(newest, is_last)
    episodes = home.episodes()
    with home.database.read() as connection:
        rows = {row.episode_id: row for row in connection.execute(select(tables.watch))}
        runs = {row.episode_id: row for row in connection.execute(last)}
    if new := [{"episode_id": each.id} for each in episodes if each.id not in rows]:
        with home.database.begin() as connection:
            insert_new(connection, tables.watch, new)
        return _sightings(home)
    names = [field.name for field in fields(Watched) if field.name in _watch]
    return [Watched(each, runs.get(each.id), **{n: getattr(rows[each.id], n) for n in names}) for each in episodes]


def _trouble(
    situation: Situation, statuses: Mapping[str, Status], run: Row[*tuple[Any, ...]] | None
) -> tuple[Trouble, str]:
    """The worst of it. A step that has never run is no trouble, nor are scenes that a person chose to leave out."""
    unwell = [each for each in statuses.values() if each.unsound or each.state == "partial"]
    if unwell and run and run.error and (run.status == "failed" or run.error["code"] == BudgetSpent.code):
        return "failed" if run.status == "failed" else "out of budget", run.error["message"]
    for state in ("blocked", "stale", "partial"):
        those = [each for each in unwell if each.state == state]
        if those := [each for each in those if each.unsound or situation.checkpoints[each.step.id].header.failed]:
            others = f" (and {len(those) - 1} more steps)" if len(those) > 1 else ""
            code = "STALE_UPSTREAM: " if state == "stale" else ""
            remedy = remedy_for(situation.draft.episode, state)
            return state, f"{code}{those[0].step.id}{others}: {those[0].causes[0]}. To mend it: {remedy}"
    return "", ""


def _survey(home: Home, sighting: Watched, mark: str) -> None:
    try:
        situation = situation_of(home, sighting.episode)
        statuses = survey(situation)
    except ScenelabError as error:
        trouble, detail, found, behind = "failed", str(error), digest(str(error)), False
    else:
        trouble, detail = _trouble(situation, statuses, sighting.last_run)
        steps = [(each.state, each.causes, situation.inputs(each.step, ())) for each in statuses.values()]
        found = digest(repr((steps, situation.settings)))
        behind = any(each.state in ("stale", "missing") for each in statuses.values())
    since = (sighting.trouble_since or now()) if trouble else None
    told = {"trouble": trouble, "detail": detail, "trouble_since": since}
    remember(home, sighting.episode, mark=mark, surveyed_at=now(), found=found, behind=behind, **told)


def look_over(home: Home) -> list[Watched]:
    """Every episode that is not running, and whose sighting is up to date."""
    bury_dead_runs(home)
    sightings = _sightings(home)
    resting = [each for each in sightings if each.episode.status != "running"]
    marks, long_ago = _marks(home, resting), now() - SWEPT_AFTER
    resting.sort(key=lambda each: each.surveyed_at or datetime.min)
    changed = [each for each in resting if each.mark != marks[each.episode.id]]
    unchanged = (each for each in resting if each.mark == marks[each.episode.id] and not each.episode.wrapped)
    due = changed + [each for each in unchanged if each.surveyed_at and each.surveyed_at < long_ago][:SWEPT_AT_ONCE]
    for each in in_time(due):
        _survey(home, each, marks[each.episode.id])
    latest = _sightings(home) if due else sightings
    current = (each for each in latest if each.mark == marks.get(each.episode.id))
    return [each for each in current if each.episode.status != "running"]
