"""Warnings on their way to whoever asked: a command's output, a response's `warnings`, or else the log."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_notices: ContextVar[list[str] | None] = ContextVar("notices", default=None)


def warn(message: str) -> None:
    if (notices := _notices.get()) is None:
        logging.getLogger("scenelab").warning(message)
    elif message not in notices:
        notices.append(message)


def gathered() -> list[str]:
    return list(_notices.get() or ())


@contextmanager
def gathering() -> Iterator[None]:
    token = _notices.set([])
    try:
        yield
    finally:
        _notices.reset(token)
