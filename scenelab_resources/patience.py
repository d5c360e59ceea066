"""Sitting out a failure of the disk, the store or the database, so that a reply which was paid for is not lost to it.

Only a run is patient. Anything else has nothing to lose, and fails at once.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from scenelab_resources.errors import ScenelabError

P = ParamSpec("P")
T = TypeVar("T")
# By name, since SQLAlchemy, each driver and botocore have their own, and most of those are never imported.
_OUTAGES = {"OperationalError", "InterfaceError", "BotoCoreError"}
_LONGEST_PAUSE = 2


def is_outage(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return not isinstance(error, FileNotFoundError)
    return any(kind.__name__ in _OUTAGES for kind in type(error).__mro__)


def in_brief(error: BaseException) -> str:
    """The first line of an error's message; of a database error, the driver's own, without the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")


class StorageFailed(ScenelabError):
    code = "storage_failed"

    @classmethod
    def by(cls, error: BaseException) -> "StorageFailed":
        remedy = "Mend that, and run it again: all that was stored is kept."
        return cls(f"The disk, the store or the database failed: {in_brief(error)}.", remedy)


@dataclass
class Patience:
    seconds: float
    worn_out_by: BaseException | None = None
    """Once a write has been given up, nothing more may be paid for."""
    waiting: set[int] = field(default_factory=set)
    """The threads that are trying again."""

    def insist(self, work: Callable[[], T], first_failure: BaseException) -> T:
        from tenacity import Retrying, retry_if_exception, stop_after_delay, wait_exponential

        if not self.waiting:
            logging.getLogger("scenelab").warning(
                "%s. Trying again for up to %g s.", in_brief(first_failure), self.seconds
            )
        self.waiting.add(threading.get_ident())
        try:
            return Retrying(
                retry=retry_if_exception(lambda error: is_outage(error) and not self.worn_out_by),
                wait=wait_exponential(0.05, _LONGEST_PAUSE),
                stop=stop_after_delay(self.seconds),
                reraise=True,
            )(work)
        except Exception as error:
            if is_outage(error):
                self.worn_out_by = self.worn_out_by or error
            raise
        finally:
            self.waiting.discard(threading.get_ident())


_patience: ContextVar[Patience | None] = ContextVar("patience", default=None)


@contextmanager
def being_patient(seconds: float) -> Iterator[Patience]:
    token = _patience.set(patience := Patience(seconds))
    try:
        yield patience
    finally:
        _patience.reset(token)


def patient(work: Callable[P, T]) -> Callable[P, T]:
    """During a run, try the work again through an outage. It must be safe to do twice."""

    @wraps(work)
    def tried(*arguments: P.args, **named: P.kwargs) -> T:
        try:
            return work(*arguments, **named)
        except Exception as error:
            patience = _patience.get()
            if not patience or patience.worn_out_by or not is_outage(error):
                raise
            return patience.insist(partial(work, *arguments, **named), error)

    return tried


def is_struggling() -> bool:
    """Whether a reply that arrived now might find nowhere to go."""
    return bool((patience := _patience.get()) and patience.waiting)
