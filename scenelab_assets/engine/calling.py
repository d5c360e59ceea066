"""What asking a text model and an image model have in common."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import dataclass

from scenelab_assets.engine.ports import ModelPort
from scenelab_assets.engine.question import Question
from scenelab_assets.engine.shelf import Shelf
from scenelab_assets.records import Record
from scenelab_resources.models.contract import CallFailed

Outcome = Record | CallFailed


@dataclass(frozen=True)
class CallLine:
    """From one step to its model, and back to its shelf."""

    models: ModelPort
    shelf: Shelf
    keep: Callable[[Mapping[Question, Outcome]], Awaitable[None]]
    tray: MutableMapping[str, bytes]
    resuming: bool
    """Whether a reply that an earlier run left in the tray will do. For a forced step it will not."""

    def clear(self, name: str) -> None:
        """Take a reply out of the tray, if it is there."""
        with suppress(KeyError):
            del self.tray[name]


async def all_of(work: Iterable[Awaitable[None]]) -> None:
    """Wait for all, even after one fails, so that every call in flight is kept."""
    for outcome in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
