"""Keeping to one model's requests and tokens a minute. With Redis, every machine shares one allowance."""

import math
import threading
import time
from functools import cache
from typing import TYPE_CHECKING

from scenelab_resources.models.contract import Model, VendorUnusable
from scenelab_resources.models.prices import terms

if TYPE_CHECKING:
    from limits.storage import Storage

_ASK_AGAIN_SECONDS = 0.5
_counting, _connecting = threading.Lock(), threading.Lock()


def shared_storage(redis_url: str) -> "Storage":
    # `limits` reads the version of a module that another thread may still be importing, and then rejects it.
    with _connecting:
        return _storage(redis_url)


@cache
def _storage(redis_url: str) -> "Storage":
    from limits.errors import ConfigurationError
    from limits.storage import Storage, storage_from_string

    try:
        storage = storage_from_string(redis_url or "memory://")
    except ConfigurationError:
        storage = None
    if not isinstance(storage, Storage) or not storage.check():
        raise VendorUnusable(
            "Redis, which shares the vendors' rate limits, cannot be reached.",
            "Check SCENELAB_REDIS_URL, and that scenelab[cluster] is installed.",
        )
    return storage


class Pace:
    """One model's rate limits and recent record. Its methods may wait on Redis, so they belong on a thread."""

    def __init__(self, model: Model, redis_url: str) -> None:
        self._name, self._terms, self._redis_url = f"scenelab/{model}", terms(model), redis_url
        self._resumes = 0.0
        self.answers = 0
        """How many calls have got through."""
        self.lost = 0
        """How many have timed out since the last that got through."""

    def hold(self, seconds: float) -> None:
        """After a 429, nobody calls this model for a while."""
        self._resumes = max(self._resumes, time.monotonic() + seconds)
        if self._redis_url and seconds >= 1:
            shared_storage(self._redis_url).incr(f"{self._name}/held", math.ceil(seconds))

    def delay(self, tokens: int) -> float:
        """Count a call and return 0, or say how many seconds to wait before asking again."""
        if (held := self._resumes - time.monotonic()) > 0:
            return held
        asked = {"requests": (self._terms.requests_per_minute, 1), "tokens": (self._terms.tokens_per_minute, tokens)}
        if not self._redis_url and not any(most for most, _ in asked.values()):
            return 0
        from limits import RateLimitItemPerMinute
        from limits.strategies import MovingWindowRateLimiter, SlidingWindowCounterRateLimiter

        storage = shared_storage(self._redis_url)
        if storage.get(f"{self._name}/held"):
            return _ASK_AGAIN_SECONDS
        # A moving window is exact, but stores an entry for each unit, which is too many for tokens.
        limiters = {"requests": MovingWindowRateLimiter(storage), "tokens": SlidingWindowCounterRateLimiter(storage)}
        windows = [
            (limiters[unit], RateLimitItemPerMinute(most), unit, min(cost, most))
            for unit, (most, cost) in asked.items()
            if most
        ]
        with _counting:
            free = all(limiter.test(limit, self._name, unit, cost=cost) for limiter, limit, unit, cost in windows)
            won = free and all(
                limiter.hit(limit, self._name, unit, cost=cost) for limiter, limit, unit, cost in windows
            )
        return 0 if won else _ASK_AGAIN_SECONDS
