"""A failure at one chosen write, sync, rename or commit of a process, whether Scenelab's or Dagster's."""

import errno
import os
import signal
import sqlite3
import threading
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy.engine.default import DefaultDialect


@dataclass
class Sabotage:
    at: float = float("inf")
    """The operation that fails, from 0."""
    manner: str = "once"
    """Or `lasting`, for every operation from then on; or `kill`."""
    met: list[str] = field(default_factory=list)

    def _strikes(self, kind):
        # Heartbeats come by the clock, and would change the count from run to run.
        if threading.current_thread().name != "heartbeat":
            self.met.append(kind)
            if len(self.met) - 1 == self.at:
                return True
        return self.manner == "lasting" and len(self.met) > self.at

    def _spoil(self, owner, name, kind, error, first=lambda *_: None):
        real = getattr(owner, name)

        def spoiled(*arguments, **named):
            if not self._strikes(kind):
                return real(*arguments, **named)
            first(*arguments)
            if self.manner == "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            raise error()

        setattr(owner, name, spoiled)

    def begin(self):
        """For the rest of this process's life."""

        def full():
            return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        write = Path.write_bytes
        self._spoil(Path, "write_bytes", "write", full, lambda path, data: write(path, data[: len(data) // 2]))
        self._spoil(os, "fsync", "sync", full)
        self._spoil(os, "replace", "rename", full)
        self._spoil(DefaultDialect, "do_commit", "commit", lambda: sqlite3.OperationalError("database or disk is full"))
