"""How often a password may be tried."""

import math
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from scenelab_assets.orchestration.home import checked_name
from scenelab_resources.errors import BadInput

_BY_PAIR = RateLimitItemPerMinute(5, 5, namespace="pair")
_BY_ADDRESS = RateLimitItemPerMinute(60, 5, namespace="address")
# Looser than the first, so that one stranger cannot lock a person out.
_BY_NAME = RateLimitItemPerMinute(30, 5, namespace="name")


class Throttled(BadInput):
    code = "too_many_attempts"
    http_status = 429


class Throttle:
    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def attempt(self, address: str, name: str) -> None:
        """Counted before the password is looked at, so that attempts made at once count too."""
        name = checked_name(name)
        for limit, *key in ((_BY_PAIR, address, name), (_BY_ADDRESS, address), (_BY_NAME, name)):
            if not self._limiter.hit(limit, *key):
                wait = max(math.ceil(self._limiter.get_window_stats(limit, *key).reset_time - time.time()), 1)
                raise Throttled("Too many attempts.", f"Try again in {wait} seconds.", details={"retry_after": wait})

    def forgive(self, address: str, name: str) -> None:
        self._limiter.clear(_BY_PAIR, address, checked_name(name))
