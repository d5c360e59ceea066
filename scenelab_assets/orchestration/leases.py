"""One run at a time for each episode, under a lease that cannot outlive its process.

On the machine that runs it, a run is alive exactly while its lock file is held. Elsewhere it is alive while its
heartbeat keeps the lease from expiring. A run that waits its turn is `queued`, and is alive by the same rules.
"""

import platform
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from sqlalchemy import Connection, delete, select, update

from scenelab_assets.orchestration.home import Episode, Home
from scenelab_resources.database import tables
from scenelab_resources.database.connection import upsert
from scenelab_resources.database.tables import now
from scenelab_resources.errors import Conflict
from scenelab_resources.patience import patient
from scenelab_resources.storage.disk import write_atomically

if TYPE_CHECKING:
    from filelock import BaseFileLock

_run = tables.episode_run.c
ERRAND = "errand"
"""The status of a run that writes no checkpoint, and so goes on beside the one that has the episode."""
UNFINISHED = ("queued", "running", ERRAND)
DIED = {"code": "run_died", "message": "The run's process died. Run it again: all that had arrived is kept."}


def _lock(home: Home, name: str) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(home.folder / "locks" / f"{name}.lock", thread_local=False)


@cache
def _machine(home: Home) -> str:
    """With a mark of this very disk, since two containers can have one host name and one path."""
    mark = home.folder / "locks" / "machine"
    with _lock(home, mark.name):
        if not mark.exists():
            write_atomically(mark, uuid4().bytes[:4])
    return f"{platform.node()}:{home.folder}:{mark.read_bytes().hex()}"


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


@patient
def _finish(home: Home, run_id: str, status: str, error: Mapping[str, object] | None) -> None:
    with home.database.begin() as connection:
        unfinished = update(tables.episode_run).where(_run.run_id == run_id, _run.status.in_(UNFINISHED))
        connection.execute(unfinished.values(status=status, error=error, finished_at=now()))
        connection.execute(update(tables.episode).filter_by(run_id=run_id).values(run_id=None, status=status))
        steps = update(tables.step_run).filter_by(run_id=run_id, status="running")
        connection.execute(steps.values(status="failed", error=(error or DIED)["message"]))
        connection.execute(delete(tables.claim).filter_by(run_id=run_id))
        # The vendor may bill them, so their cost stands; but no other run need wait for them to settle.
        connection.execute(update(tables.model_call).filter_by(run_id=run_id, status="sent").values(status="lost"))


@patient
def bury_dead_runs(home: Home) -> list[str]:
    """Fail each run whose process is gone, free what it held, and return their ids."""
    query = select(_run.run_id, _run.machine, _run.expires_at).where(_run.status.in_(UNFINISHED))
    with home.database.read() as connection:
        unfinished = connection.execute(query).all()
    dead = [row.run_id for row in unfinished if not _is_alive(home, *row)]
    for run_id in dead:
        _finish(home, run_id, "failed", DIED)
    return dead


def request_stop(home: Home, which: Episode | str) -> bool:
    """Ask an episode's runs, or one by its id, to finish their calls in flight and stop. False if there is none."""
    chosen = _run.run_id == which if isinstance(which, str) else _run.episode_id == which.id
    with home.database.begin() as connection:
        unfinished = update(tables.episode_run).where(chosen, _run.status.in_(UNFINISHED))
        return connection.execute(unfinished.values(stop_requested=True)).rowcount > 0


class Lease:
    def __init__(self, home: Home, episode: Episode, run_id: str) -> None:
        self.home, self.episode, self.run_id = home, episode, run_id
        self.lock = _lock(home, run_id)

    def _expiry(self) -> datetime:
        return now() + timedelta(seconds=self.home.environment.lease_seconds)

    def _row(self, status: str) -> dict[str, object]:
        """Dated now, so that an episode's newest run is the last to have had its turn."""
        whose = {"run_id": self.run_id, "episode_id": self.episode.id, "machine": _machine(self.home)}
        return whose | {"status": status, "expires_at": self._expiry(), "created_at": now(), "error": None}

    @patient
    def take(self) -> bool:
        """False while another run has the episode."""
        bury_dead_runs(self.home)
        if not self.lock.is_locked:
            self.lock.acquire()
        holder, row = tables.episode.c.run_id, self._row("running")
        free = update(tables.episode).filter_by(id=self.episode.id).where(holder.is_(None) | (holder == self.run_id))
        with self.home.database.begin() as connection:
            if taken := connection.execute(free.values(run_id=self.run_id, status="running")).rowcount > 0:
                upsert(connection, tables.episode_run, [row], on=("run_id",))
        return taken

    @patient
    def wait_in_line(self) -> bool:
        """A sign of life from a run that could not take the lease. False once it has been asked to stop."""
        with self.home.database.begin() as connection:
            upsert(connection, tables.episode_run, [self._row("queued")], on=("run_id",))
            return not connection.scalar(select(_run.stop_requested).filter_by(run_id=self.run_id))

    @contextmanager
    def on_an_errand(self) -> Iterator[None]:
        """It can be stopped, and found dead, as any run can. Only a dead one leaves a row."""
        self.lock.acquire()
        try:
            with self.home.database.begin() as connection:
                upsert(connection, tables.episode_run, [self._row(ERRAND)], on=("run_id",))
            yield
        finally:
            try:
                with self.home.database.begin() as connection:
                    connection.execute(delete(tables.episode_run).filter_by(run_id=self.run_id))
            finally:
                _discard(self.lock)

    def renew(self, connection: Connection) -> bool | None:
        """Whether the run has been asked to stop; None if it has been given up for dead."""
        mine = update(tables.episode_run).where(_run.run_id == self.run_id, _run.status.in_(UNFINISHED))
        asked: bool | None = connection.scalar(mine.values(expires_at=self._expiry()).returning(_run.stop_requested))
        return asked

    def give_up(self, status: str, error: Mapping[str, object] | None) -> None:
        try:
            _finish(self.home, self.run_id, status, error)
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
