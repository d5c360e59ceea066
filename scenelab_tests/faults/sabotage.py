"""Failures at chosen writes, syncs, renames and commits of a process, whether Scenelab's or Dagster's."""

import errno
import os
import signal
import sqlite3
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sqlalchemy.engine.default import DefaultDialect

_TELLING = ("scenelab_assets.", "scenelab_resources.", "dagster._core.storage.", "dagster._core.instance.")


class Point(NamedTuple):
    """One operation, known by its place and its turn there, since threads change the overall order from run to run."""

    kind: str
    place: tuple[str, ...]
    """The calls that led there."""
    turn: int


@dataclass
class Sabotage:
    points: Collection[Point | int] = ()
    """The operations that fail. A number counts all operations, from 0."""
    manner: str = "once"
    """Or `lasting`, for every operation from the first of those on; or `kill`."""
    met: list[Point] = field(default_factory=list)
    struck: list[Point] = field(default_factory=list)
    _turns: Counter = field(default_factory=Counter)

    def _strikes(self, kind):
        if self.manner == "lasting" and self.struck:
            return True
        frames = [
            (frame, line)
            for frame, line in traceback.walk_stack(sys._getframe())
            if frame.f_globals.get("__name__", "").startswith(_TELLING)
        ]
        # Heartbeats come by the clock, and a second try is no operation of its own.
        if threading.current_thread().name == "heartbeat" or any(f.f_code.co_name == "insist" for f, _ in frames):
            return False
        place = tuple(f"{frame.f_code.co_qualname}:{line}" for frame, line in frames)
        point = Point(kind, place, self._turns[kind, place])
        self._turns[kind, place] += 1
        self.met.append(point)
        if strikes := point in self.points or len(self.met) - 1 in self.points:
            self.struck.append(point)
        return strikes

    def _spoil(self, owner, name, kind, error, first=lambda *_: None, counts=lambda *_: True):
        real = getattr(owner, name)

        def spoiled(*arguments, **named):
            if not counts(*arguments) or not self._strikes(kind):
                return real(*arguments, **named)
            first(*arguments)
            if self.manner == "kill":
                os.kill(os.getpid(), signal.SIGKILL)
            raise error()

        setattr(owner, name, spoiled)

    def begin(self):
        """Spoil the chosen operations for the rest of this process's life."""

        def full():
            return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        def database_full():
            return sqlite3.OperationalError("database or disk is full")

        def has_written(dialect, connection):
            return getattr(connection, "in_transaction", True)

        write = Path.write_bytes
        self._spoil(Path, "write_bytes", "write", full, lambda path, data: write(path, data[: len(data) // 2]))
        self._spoil(os, "fsync", "sync", full)
        self._spoil(os, "replace", "rename", full)
        self._spoil(DefaultDialect, "do_commit", "commit", database_full, counts=has_written)
