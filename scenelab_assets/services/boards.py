"""The board as it stands now. A forecast is dear, so each episode's outlook is kept for as long as it is true."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock

from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import Board
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.estimates import Estimate
from scenelab_assets.services.narrowing import is_settled, scenes_touched
from scenelab_assets.services.outlooks import Ground, Outlook, ground_of, on_forecast, patched, whole_outlook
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
def _slot_for(*given: object) -> _Slot:
    return _Slot()


def _slot(situation: Situation) -> _Slot:
    """The registry stands for the project, in its database."""
    settings = situation.settings.model_dump_json()
    return _slot_for(situation.registry, situation.draft, situation.planning_upload, settings, situation.wrapped)


def _scenes_behind(situation: Situation, known: Outlook | None, ground: Ground, *, lagging: bool) -> set[str] | None:
    """The scenes that the outlook is behind in; None if it is of no use.

    While runs only add takes, an outlook errs one way: it shows as missing or stale what has since been drawn.
    """
    if known and (known.ground == ground or (lagging and ground.only_adds_to(known.ground))):
        return scenes_touched(situation, known.decisions.symmetric_difference(situation.decisions))
    return None


def _caught_up(situation: Situation, known: Outlook | None, ground: Ground, *, lagging: bool) -> Outlook | None:
    """The outlook with the scenes that it is behind in worked out again; None if it is of no use."""
    scenes = _scenes_behind(situation, known, ground, lagging=lagging)
    if not known or scenes is None:
        return None
    return patched(situation, known, scenes) if scenes else known


def _never() -> bool:
    return False


def _renew(slot: _Slot, situation: Situation, ground: Ground) -> None:
    """During a run: work the next outlook out on another thread, and take it up once it is ready."""
    if not slot.renewal and slot.outlook and slot.outlook.ground != ground:
        if time.monotonic() < slot.outlook.good_until:
            return
        slot.renewal = _renewals.submit(whole_outlook, situation, ground)
        wait([slot.renewal], _SECONDS_FOR_A_RENEWAL)
    if slot.renewal and slot.renewal.done():
        renewed, slot.renewal = slot.renewal, None
        slot.outlook = renewed.result()


def _worked_out(situation: Situation, ground: Ground) -> Outlook:
    remember(situation, outlook := whole_outlook(situation, ground))
    return outlook


def outlook_of(situation: Situation, running: Running = _never) -> Outlook:
    """The kept one, if it holds. After a decision about a shot, only that scene is worked out again."""
    slot, ground = _slot(situation), ground_of(situation)
    with slot.lock:
        lagging = bool(slot.outlook and slot.outlook.ground != ground and running())
        if lagging and _scenes_behind(situation, slot.outlook, ground, lagging=True) is not None:
            _renew(slot, situation, ground)
        if not slot.outlook or _scenes_behind(situation, slot.outlook, ground, lagging=lagging) is None:
            slot.outlook, slot.renewal = recall(situation, ground) or _worked_out(situation, ground), None
        if (scenes := _scenes_behind(situation, slot.outlook, ground, lagging=lagging)) and not situation.wrapped:
            slot.outlook = patched(situation, slot.outlook, scenes)
        return slot.outlook


def remembered_outlook(situation: Situation) -> Outlook | None:
    """The outlook, if another process has left it. Nothing is forecast whole, and nothing is written."""
    ground = ground_of(situation)
    return _caught_up(situation, recall(situation, ground), ground, lagging=False)


def former_outlook(situation: Situation) -> Outlook:
    """Of a draft that has been replaced. If it was wholly drawn, the runs of later drafts add nothing to it."""
    known = _slot(situation).outlook
    if known and not known.undrawn and known.estimate == Estimate():
        return _caught_up(situation, known, ground_of(situation), lagging=True) or outlook_of(situation)
    return outlook_of(situation)


def settled(situation: Situation, running: Running = _never) -> Situation:
    """For finding things and trying decisions out: what a run would make before the shot steps is there already."""
    if situation.wrapped or is_settled(situation):
        return situation
    known = _slot(situation).outlook
    if not known or _scenes_behind(situation, known, ground_of(situation), lagging=running()) is None:
        known = outlook_of(situation, running)
    return on_forecast(situation, known)


def run_of(home: Home, episode: Episode) -> Running:
    return lambda: episode.status == "running" or home.episode(episode.id).status == "running"


def board_of(situation: Situation) -> Board:
    return outlook_of(situation).board


def current_board(home: Home, episode: Episode) -> Board:
    return board_of(situation_of(home, episode))
