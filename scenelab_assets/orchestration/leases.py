"""One run at a time for each episode, under a lease that cannot outlive its process.

On the machine that runs it, a run is alive exactly while its lock file is held. Elsewhere it is alive while its
heartbeat keeps the lease from expiring.
"""

import platform
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from sqlalchemy import Connection, delete, insert, select, update

from scenelab_assets.orchestration.home import Episode, Home
from scenelab_resources.database import tables
from scenelab_resources.database.tables import now
from scenelab_resources.errors import Conflict

if TYPE_CHECKING:
    from filelock import BaseFileLock

_run = tables.episode_run.c
DIED = {"code": "run_died", "message": "The run's process died. Run it again: all that had arrived is kept."}


def _machine(home: Home) -> str:
    return f"{platform.node()}:{home.folder}"


def _lock(home: Home, run_id: str) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(home.folder / "locks" / f"{run_id}.lock", thread_local=False)


def _is_alive(home: Home, run_id: str, machine: str, expires_at: datetime) -> bool:
    from filelock import Timeout

    if machine != _machine(home):
        return expires_at > now()
    try:
        with (lock := _lock(home, run_id)).acquire(blocking=False):
            pass
    except Timeout:
        return True
    _discard(lock)
    return False


def _discard(lock: "BaseFileLock") -> None:
    lock.release()
    Path(lock.lock_file).unlink(missing_ok=True)


def _finish(connection: Connection, run_id: str, status: str, error: Mapping[str, object] | None) -> None:
    running = update(tables.episode_run).where(_run.run_id == run_id, _run.status == "running")
    connection.execute(running.values(status=status, error=error, finished_at=now()))
    connection.execute(update(tables.episode).filter_by(run_id=run_id).values(run_id=None, status=status))
    unfinished = update(tables.step_run).filter_by(run_id=run_id, status="running")
    connection.execute(unfinished.values(status="failed", error=(error or DIED)["message"]))
    connection.execute(delete(tables.claim).filter_by(run_id=run_id))


def bury_dead_runs(home: Home) -> list[str]:
    """Fail each run whose process is gone, free what it held, and return their ids."""
    with home.database.read() as connection:
        running = connection.execute(
            select(_run.run_id, _run.machine, _run.expires_at).filter_by(status="running")
        ).all()
    dead = [row.run_id for row in running if not _is_alive(home, *row)]
    for run_id in dead:
        with home.database.begin() as connection:
            _finish(connection, run_id, "failed", DIED)
    return dead


def request_stop(home: Home, episode: Episode) -> bool:
    """Ask the episode's run, wherever it is, to finish its calls in flight and stop. False if there is none."""
    with home.database.begin() as connection:
        running = update(tables.episode_run).filter_by(episode_id=episode.id, status="running")
        return connection.execute(running.values(stop_requested=True)).rowcount > 0


class Lease:
    def __init__(self, home: Home, episode: Episode, run_id: str) -> None:
        self.home, self.episode, self.run_id = home, episode, run_id
        self.lock = _lock(home, run_id)

    def _expiry(self) -> datetime:
        return now() + timedelta(seconds=self.home.environment.lease_seconds)

    def take(self) -> bool:
        """False while another run has the episode."""
        bury_dead_runs(self.home)
        if not self.lock.is_locked:
            self.lock.acquire()
        free = update(tables.episode).filter_by(id=self.episode.id, run_id=None)
        with self.home.database.begin() as connection:
            if not connection.execute(free.values(run_id=self.run_id, status="running")).rowcount:
                return False
            run = {"run_id": self.run_id, "episode_id": self.episode.id, "machine": _machine(self.home)}
            connection.execute(insert(tables.episode_run).values(status="running", expires_at=self._expiry(), **run))
        return True

    def renew(self, connection: Connection) -> bool:
        """False once the run should stop: it was asked to, or it was given up for dead."""
        mine = update(tables.episode_run).filter_by(run_id=self.run_id, status="running")
        return connection.scalar(mine.values(expires_at=self._expiry()).returning(_run.stop_requested)) is False

    def give_up(self, status: str, error: Mapping[str, object] | None) -> None:
        try:
            with self.home.database.begin() as connection:
                _finish(connection, self.run_id, status, error)
        finally:
            _discard(self.lock)


@contextmanager
def holding(home: Home, episode: Episode) -> Iterator[None]:
    """Keep runs away from an episode during a short piece of other work."""
    lease = Lease(home, episode, f"held-{uuid4()}")
    if not lease.take():
        _discard(lease.lock)
        raise Conflict(f"{episode.key} is running.", "Wait for the run, or cancel it.", code="running")
    try:
        yield
    finally:
        lease.give_up(episode.status.replace("running", "completed"), None)
