"""Gathering an episode's situation from the database and the store."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from sqlalchemy import ColumnElement, Connection, or_, select

from scenelab_assets.engine.checkpoint import Checkpoint
from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.given import Draft, Settings, Upload
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.upgrading import carry_over
from scenelab_assets.orchestration.home import Episode, Home, Project
from scenelab_assets.orchestration.registry import DatabaseRegistry
from scenelab_assets.orchestration.takes import TakeStore
from scenelab_assets.records import scene_of
from scenelab_assets.steps import catalog
from scenelab_assets.steps.images.locks import Lock
from scenelab_resources.database import tables
from scenelab_resources.models.contract import OFFLINE

_decision = tables.decision.c
# A server reads the same manifests again and again, and parses each once.
parsed = lru_cache(maxsize=200)(Checkpoint.from_manifest)


def checkpoint_of(home: Home, episode: Episode, name: str) -> Checkpoint | None:
    step = catalog()[name]
    return home.manifests(episode).read(step.id, partial(parsed, step))


def settings_of(home: Home, project: Project) -> Settings:
    """The project's own, over the environment's."""
    row = home.settings_row(project)
    environment = home.environment
    flags = {"set_design": environment.set_design_enabled, "fal_ai": environment.fal_ai_enabled}
    chosen = {"text": environment.text, "images": environment.images} | row.settings_json
    return Settings(**chosen, llm_config=row.llm_config_json, feature_flags=flags | row.feature_flags)


def drafts_in(connection: Connection, episode_id: int, key: str, *where: ColumnElement[bool]) -> list[Draft]:
    rows = connection.execute(select(tables.draft).join(tables.episode).filter_by(id=episode_id).where(*where))
    return [Draft(episode=key, number=r.number, date=r.created_at.date().isoformat(), uploads=r.uploads) for r in rows]


def draft_of(connection: Connection, episode: Episode) -> Draft:
    (draft,) = drafts_in(connection, episode.id, episode.key, tables.draft.c.number == tables.episode.c.draft_number)
    return draft


def decisions_of(home: Home, episode: Episode) -> list[Decision]:
    """Its own, the project's, and those made from an earlier episode onward."""
    earlier = [each.id for each in home.episodes_of(episode.project) if each.order < episode.order]
    reach = or_(
        _decision.episode_id == episode.id,
        _decision.episode_id.is_(None),
        _decision.onward & _decision.episode_id.in_(earlier),
    )
    query = select(_decision.id, _decision.step_id, _decision.key, _decision.kind, _decision.value, _decision.seen)
    query = query.where(_decision.project_id == episode.project.id, _decision.undone_at.is_(None), reach)
    with home.database.read() as connection:
        return [Decision(*row) for row in connection.execute(query.order_by(_decision.id))]


def _invested(home: Home, episode: Episode, decisions: list[Decision]) -> Callable[[str], bool]:
    @cache
    def scenes() -> set[str]:
        paid = select(tables.image_asset.c.key).filter_by(episode_id=episode.id)
        with home.database.read() as connection:
            keys = connection.scalars(paid.where(tables.image_asset.c.model != str(OFFLINE))).all()
        return {scene_of(key) for key in (*keys, *(decision.key for decision in decisions))}

    locked = any(decision.kind == Lock.__name__ for decision in decisions)
    return lambda scene: locked or scene in scenes()


def situation_of(home: Home, episode: Episode, run_id: str = "") -> Situation:
    with home.database.read() as connection:
        draft = draft_of(connection, episode)
    planning_path = home.settings_row(episode.project).planning_path
    decisions = decisions_of(home, episode)
    found = ((step.id, checkpoint_of(home, episode, step.id)) for step in catalog())
    situation = Situation(
        catalog=catalog(),
        draft=draft,
        planning_upload=Upload(path=planning_path) if planning_path else None,
        settings=settings_of(home, episode.project),
        decisions=decisions,
        checkpoints={step_id: checkpoint for step_id, checkpoint in found if checkpoint},
        store=TakeStore(home, episode, run_id),
        registry=DatabaseRegistry(home.database, episode.project.id),
        files=home.files(episode.project),
        invested=_invested(home, episode, decisions),
        wrapped=episode.wrapped,
        forecast_file=home.forecast_file(episode),
    )
    carry_over(situation)
    return situation
