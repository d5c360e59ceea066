"""Each step's state, why, and the command that mends it."""

from collections.abc import Mapping

from sqlalchemy import select

from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import State, Status, remedy_for, survey
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.leases import bury_dead_runs
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.records import Record
from scenelab_resources.database import tables

_WORST_FIRST: tuple[State, ...] = ("running", "failed", "blocked", "stale", "missing", "partial")


class StepStatus(Record):
    step_id: str
    state: State
    causes: tuple[str, ...]
    manifest: str
    remedy: str = ""
    done: int = 0
    total: int = 0
    """With `done`, the progress of a running step."""
    run_id: str | None = None
    """The Dagster run that last worked on it."""

    def why(self, most: int) -> str:
        return "; ".join(cause.removesuffix(".") for cause in self.causes[:most])


class EpisodeStatus(Record):
    episode: str
    title: str
    draft: int
    wrapped: bool
    state: State
    remedy: str
    steps: tuple[StepStatus, ...]
    flags: tuple[str, ...]
    """Canon and edits that a person should look at again."""


def _step_statuses(home: Home, episode: Episode, statuses: Mapping[str, Status]) -> list[StepStatus]:
    bury_dead_runs(home)
    with home.database.read() as connection:
        runs = {
            row.step_id: row for row in connection.execute(select(tables.step_run).filter_by(episode_id=episode.id))
        }
    manifests, steps = home.manifests(episode), []
    for step_id, status in statuses.items():
        state, causes, run = status.state, status.causes, runs.get(step_id)
        if run and run.status == "running":
            state, causes = "running", ()
        elif run and run.error and state in ("stale", "missing", "partial"):
            state, causes = "failed" if run.status == "failed" else state, (run.error, *causes)
        steps.append(
            StepStatus(
                step_id=step_id,
                state=state,
                causes=causes,
                manifest=str(manifests.path(step_id)),
                remedy=remedy_for(episode.key, state),
                **({"done": run.done, "total": run.total, "run_id": run.run_id} if run else {}),
            )
        )
    return steps


def episode_status(home: Home, episode: Episode, situation: Situation | None = None) -> EpisodeStatus:
    situation = situation or situation_of(home, episode)
    steps = _step_statuses(home, episode, survey(situation))
    wanted = {each.state for each in steps if situation.catalog[each.step_id].runs_by_default}
    state: State = next((worst for worst in _WORST_FIRST if worst in wanted), "fresh")
    headers = [checkpoint.header for checkpoint in situation.checkpoints.values()]
    return EpisodeStatus(
        episode=episode.key,
        title=episode.title,
        draft=situation.draft.number,
        wrapped=episode.wrapped,
        state=state,
        remedy=remedy_for(episode.key, state),
        steps=tuple(steps),
        flags=tuple(f"{each.step_id} {key}: {why}" for each in headers for key, why in each.flagged.items()),
    )
