"""A run's progress in `step_run`, written by the thread that keeps its lease alive, so that no step waits on it."""

import logging
import threading
from contextlib import suppress

from sqlalchemy.exc import SQLAlchemyError

from scenelab_assets.orchestration.leases import Lease
from scenelab_resources.database import tables
from scenelab_resources.database.connection import upsert
from scenelab_resources.database.tables import now
from scenelab_resources.models.contract import CallCancelled
from scenelab_resources.patience import patient

_BEAT_SECONDS = 0.4


class Journal:
    def __init__(self, lease: Lease) -> None:
        self.lease = lease
        self.told_to_stop = self.given_up_for_dead = False
        self._rows: dict[str, dict[str, object]] = {}
        self._written: dict[str, dict[str, object]] = {}
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._beat, name="heartbeat", daemon=True)
        self._thread.start()

    def note(self, step_id: str, **values: object) -> None:
        blank = {"status": "running", "done": 0, "total": 0, "error": None}
        self._rows[step_id] = {**self._rows.get(step_id, blank), **values}

    def progress(self, step_id: str, done: int, total: int) -> None:
        self.note(step_id, done=done, total=total)

    def heed(self) -> None:
        if self.told_to_stop:
            raise CallCancelled.run()

    def unfinished(self) -> list[str]:
        return [step_id for step_id, row in self._rows.items() if row["status"] == "running"]

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        with suppress(SQLAlchemyError):
            patient(self._write)()

    def _beat(self) -> None:
        while not self._closed.wait(_BEAT_SECONDS):
            try:
                self._write()
            except SQLAlchemyError as error:
                logging.getLogger("scenelab").info("A heartbeat was missed: %s", error)

    def _write(self) -> None:
        rows = dict(self._rows)
        run = {"episode_id": self.lease.episode.id, "run_id": self.lease.run_id, "updated_at": now()}
        news = [
            {**run, "step_id": step_id, **row} for step_id, row in rows.items() if row != self._written.get(step_id)
        ]
        with self.lease.home.database.begin() as connection:
            if (asked := self.lease.renew(connection)) is None:
                # These rows may be another run's by now.
                self.told_to_stop = self.given_up_for_dead = True
                return
            self.told_to_stop |= asked
            upsert(connection, tables.step_run, news, on=("episode_id", "step_id"))
        self._written = rows
