"""The board as it stands now.

That takes a forecast, which is dear. So an outlook is used for as long as its `Ground` holds: the one in this process's
memory, or else the one that another process left in a file (`remembering`). Only then is one worked out (`outlooks`).
"""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock
from typing import TypeGuard

from scenelab_assets.engine.registry import Registry
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import Board
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.estimates import Estimate
from scenelab_assets.services.grounds import Ground, ground_of
from scenelab_assets.services.narrowing import is_settled
from scenelab_assets.services.outlooks import Outlook, caught_up, on_forecast, whole_outlook
from scenelab_assets.services.remembering import recall, remember

_OUTLOOKS_KEPT = 8
_SECONDS_FOR_A_RENEWAL = 0.1
"""How long a reader waits for the next, before it makes do with the last."""
_renewals = ThreadPoolExecutor(1, "forecast")

Running = Callable[[], bool]
"""Whether a run is at work. It is asked last, since one may have begun while the situation was being read."""


@dataclass
class _Slot:
    lock: Lock = field(default_factory=Lock)
    outlook: Outlook | None = None
    renewal: Future[Outlook] | None = None


@lru_cache(maxsize=_OUTLOOKS_KEPT)
def _slot_for(project: Registry, given: str) -> _Slot:
    """One for each draft and settings, so that trying another draft out does not displace the present one's."""
    return _Slot()


def _never() -> bool:
    return False


def _will_do(known: Outlook | None, ground: Ground, running: Running) -> TypeGuard[Outlook]:
    """During a run it may lag, since it errs one way: it shows as missing or stale what has since been drawn."""
    return known is not None and (ground == known.ground or (ground.only_adds_to(known.ground) and running()))


def _renewed(slot: _Slot, known: Outlook, situation: Situation, ground: Ground) -> Outlook:
    """For an outlook that lags behind a run: the next is worked out on another thread, and taken once it is ready."""
    if not slot.renewal and time.monotonic() >= known.good_until:
        slot.renewal = _renewals.submit(whole_outlook, situation, ground)
        wait([slot.renewal], _SECONDS_FOR_A_RENEWAL)
    if not slot.renewal or not slot.renewal.done():
        return known
    renewal, slot.renewal = slot.renewal, None
    return renewal.result() if ground.only_adds_to(renewal.result().ground) else known


def outlook_of(situation: Situation, running: Running = _never) -> Outlook:
    ground = ground_of(situation)
    slot = _slot_for(situation.registry, ground.given)
    with slot.lock:
        known = slot.outlook
        if not _will_do(known, ground, running):
            slot.renewal = None
            if not (known := recall(situation, ground)):
                remember(situation, known := whole_outlook(situation, ground))
        elif known.ground != ground:
            known = _renewed(slot, known, situation, ground)
        slot.outlook = caught_up(situation, known)
        return slot.outlook


def remembered_outlook(situation: Situation) -> Outlook | None:
    """The outlook, if another process has left it. Nothing is forecast whole, and nothing is written."""
    known = recall(situation, ground_of(situation))
    return known and caught_up(situation, known)


def former_outlook(situation: Situation) -> Outlook:
    """Of a draft that has been replaced. If it was wholly drawn, the runs of later drafts add nothing to it."""
    ground = ground_of(situation)
    known = _slot_for(situation.registry, ground.given).outlook
    if known and not known.undrawn and known.estimate == Estimate() and ground.only_adds_to(known.ground):
        return caught_up(situation, known)
    return outlook_of(situation)


def settled(situation: Situation, running: Running = _never) -> Situation:
    """For finding things and trying decisions out: what a run would make before the shot steps is there already."""
    if situation.wrapped or is_settled(situation):
        return situation
    ground = ground_of(situation)
    known = _slot_for(situation.registry, ground.given).outlook
    return on_forecast(situation, known if _will_do(known, ground, running) else outlook_of(situation, running))


def run_of(home: Home, episode: Episode) -> Running:
    return lambda: episode.status == "running" or home.episode(episode.id).status == "running"


def board_of(situation: Situation) -> Board:
    return outlook_of(situation).board


def current_board(home: Home, episode: Episode) -> Board:
    return board_of(situation_of(home, episode))
