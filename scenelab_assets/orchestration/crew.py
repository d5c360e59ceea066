"""Working on a run's steps on an event loop of their own, each as soon as its parents are made.

Dagster writes events, checkpoints and rows on its loop, and holds it meanwhile. Here no reply waits for that, and no
call either: Dagster's op only collects what its step has made.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager
from contextvars import copy_context
from threading import Thread
from typing import Generic, TypeVar

K = TypeVar("K")
T = TypeVar("T")


class Crew(Generic[K, T]):
    def __init__(
        self,
        parents: Mapping[K, Sequence[K]],
        work: Callable[[K], Awaitable[T]],
        within: AbstractAsyncContextManager[None],
    ) -> None:
        """A task whose parent fails, fails likewise. `within` is entered on the crew's loop, around all the work."""
        self._results: dict[K, Future[T]] = {key: Future() for key in parents}
        for result in self._results.values():
            result.set_running_or_notify_cancel()
        everything = self._work(parents, dict(self._results), work, within)
        self._thread = Thread(target=copy_context().run, args=(asyncio.run, everything), name="crew")
        self._thread.start()

    async def collect(self, key: K) -> T:
        """Once for each, from any loop."""
        return await asyncio.wrap_future(self._results.pop(key))

    def join(self) -> None:
        self._thread.join()

    @staticmethod
    async def _work(
        parents: Mapping[K, Sequence[K]],
        results: dict[K, Future[T]],
        work: Callable[[K], Awaitable[T]],
        within: AbstractAsyncContextManager[None],
    ) -> None:
        tasks: dict[K, asyncio.Task[None]] = {}

        async def in_turn(key: K) -> None:
            result = results.pop(key)
            try:
                for parent in parents[key]:
                    await tasks[parent]
                result.set_result(await work(key))
            except BaseException as error:
                result.set_exception(error)
                raise

        try:
            async with within:
                tasks |= {key: asyncio.create_task(in_turn(key)) for key in parents}
                await asyncio.gather(*tasks.values(), return_exceptions=True)
        except Exception as error:
            # Nobody may be left waiting for work that never began.
            for result in results.values():
                result.set_exception(error)
            raise
