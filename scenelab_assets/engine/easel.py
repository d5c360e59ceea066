"""Where the offline rules draw: on every core for a large job, and on a thread for a small one."""

import asyncio
import gc
import multiprocessing
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from scenelab_assets.engine.faults import RuleFault
from scenelab_assets.film.pictures import Picture

_WORTH_A_POOL = 60
_MOST_WORKERS = 8

Rules = Callable[[Any], bytes | Picture]
Drawing = bytes | Picture | RuleFault


def _draw(rules: Rules, subjects: Sequence[object]) -> list[Drawing]:
    drawings: list[Drawing] = []
    for subject in subjects:
        try:
            drawings.append(rules(subject))
        except Exception as error:
            drawings.append(RuleFault.of(error))
    return drawings


def _start_worker() -> None:
    """It ignores Ctrl-C, and ends with its parent."""
    import signal

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    # Drawing makes many small objects, and next to no garbage.
    gc.set_threshold(50_000)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


class Easel:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._thread = asyncio.Semaphore()

    def expect(self, pictures: int) -> None:
        # A daemon process, such as a Celery prefork worker, may have no children.
        if pictures >= _WORTH_A_POOL and not self._pool and not multiprocessing.current_process().daemon:
            workers = min(os.cpu_count() or 1, _MOST_WORKERS)
            self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)

    async def draw(self, rules: Rules, subjects: Sequence[object]) -> list[Drawing]:
        if self._pool:
            return await asyncio.wrap_future(self._pool.submit(_draw, rules, subjects))
        async with self._thread:
            return await asyncio.to_thread(_draw, rules, subjects)

    def dismiss(self) -> None:
        """Give the processes' memory back, once they have drawn what they were given. `expect` starts others."""
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
