"""Starting a run without waiting for it. It runs on a thread of this process, so it needs no daemon."""

import logging
from dataclasses import dataclass, replace
from threading import Event, Thread

from pydantic import JsonValue
from sqlalchemy import select

from scenelab_assets.orchestration.assets import PARTITION_TAG
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.instance import create_run, execute_created, instance_of
from scenelab_assets.orchestration.leases import bury_dead_runs, request_stop
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.records import Record
from scenelab_assets.services.running import Request, plan_run, require_consent
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_resources.database import tables
from scenelab_resources.errors import NotFound


class RunState(Record):
    run_id: str
    status: str
    """`queued` or `running`; then `completed`, `partial`, `waiting`, `cancelled` or `failed`."""
    error: dict[str, JsonValue] | None = None

    @property
    def finished(self) -> bool:
        return self.status not in ("queued", "running")


@dataclass(frozen=True)
class _Launched:
    thread: Thread
    stopping: Event
    of: tuple[Home, int]
    """The episode's id."""


_launched: dict[str, _Launched] = {}


def launch(home: Home, episode: Episode, request: Request) -> str:
    """Return the id of a new Dagster run, which waits its turn behind any other run of the episode.

    What a run would refuse (stale inputs, a block, spending without consent) is raised here, and no run is made.
    """
    plan = plan_run(situation_of(home, episode), request)
    plan.check()
    if not plan.steps:
        # The caller is owed a run. This one finds its steps up to date.
        catalog = plan.situation.catalog
        plan = replace(plan, steps=[catalog[name] for name in request.steps] or [storyboard])
    require_consent(home, episode, plan, plan.estimate())
    run, stopping = create_run(home, episode, plan.steps, plan.options), Event()

    def work() -> None:
        try:
            execute_created(home, run, stopping)
        except Exception:
            logging.getLogger("scenelab").exception("The run %s broke off.", run.run_id)
        finally:
            del _launched[run.run_id]

    _launched[run.run_id] = launched = _Launched(
        Thread(target=work, name=f"run {run.run_id}"), stopping, (home, episode.id)
    )
    launched.thread.start()
    return run.run_id


def state_of(home: Home, run_id: str, episode: Episode | None = None) -> RunState:
    """Of any run, whoever started it; or of any run of that episode."""
    bury_dead_runs(home)
    # Dagster's record is read first: by the time that it is finished, ours is too.
    run = instance_of(home).get_run_by_id(run_id)
    if not run or (episode and run.tags.get(PARTITION_TAG) != episode.key):
        raise NotFound(f"There is no run {run_id}.")
    with home.database.read() as connection:
        row = connection.execute(select(tables.episode_run).filter_by(run_id=run_id)).first()
    if row:
        return RunState(run_id=run_id, status=row.status, error=row.error)
    return RunState(run_id=run_id, status="cancelled" if run.is_finished else "queued")


def wait_for(home: Home, run_id: str, timeout: float | None = None) -> RunState:
    """For a run that this process launched."""
    if launched := _launched.get(run_id):
        launched.thread.join(timeout)
    return state_of(home, run_id)


def cancel(home: Home, episode: Episode) -> bool:
    """Stop the episode's run, its errands, and the runs that wait behind it. False if there was none."""
    mine = [run for run in list(_launched.values()) if run.of == (home, episode.id)]
    for run in mine:
        run.stopping.set()
    return request_stop(home, episode) or bool(mine)


def stop_launched() -> None:
    """Before the process ends: each run finishes its calls in flight, keeps them, and stops."""
    runs = list(_launched.values())
    for run in runs:
        run.stopping.set()
    for run in runs:
        run.thread.join()
