"""The board as it stands now: the present draft's shots, each with its picture and the truth about that picture."""

import time
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from functools import lru_cache
from threading import Lock
from typing import Any

from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.forecast import Forecast, forecast
from scenelab_assets.engine.items import Answers
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import survey, to_run
from scenelab_assets.exports.board import Board
from scenelab_assets.exports.numbering import with_scenes
from scenelab_assets.film.cards import Card
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services.estimates import Estimate, estimate_of
from scenelab_assets.services.marking import board_ahead, last_board, shots_of, with_doubts
from scenelab_assets.services.narrowing import is_settled, narrowed, scenes_touched, shot_steps
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_assets.steps.shots.scene_detail import scene_detail
from scenelab_assets.steps.shots.t2i_review import t2i_review
from scenelab_resources.errors import NotFound

_OUTLOOKS_KEPT = 8
_RESTS_A_FORECAST = 5
"""During a run, a forecast is used for this many times as long as it took, so that readers do not starve the run."""
_SECONDS_FOR_A_RENEWAL = 0.1
"""How long a reader waits for the next, before it makes do with the last."""
_renewals = ThreadPoolExecutor(1, "forecast")

Running = Callable[[], bool]
"""Whether a run is at work. It is asked last, since one may have begun while the situation was being read."""


@dataclass(frozen=True)
class _Ground:
    """What a forecast reads, apart from the decisions and what names its slot."""

    made: object
    """The checkpoints and takes, to which a run adds."""
    superseded: Collection[str]
    lost: set[str]

    def only_adds_to(self, earlier: "_Ground") -> bool:
        return self.superseded == earlier.superseded and self.lost <= earlier.lost


@dataclass(frozen=True)
class Outlook:
    board: Board
    ahead: Forecast
    """Of the whole episode. Decisions about shots since then are in the other fields alone."""
    cards: Mapping[str, Card]
    flags: Mapping[tuple[str, str], str]
    """By step and key: why a person should look at it again."""
    undrawn: frozenset[str]
    """The shots whose stills a run would draw."""
    estimate: Estimate | None
    """Of that run. None where it takes another forecast to tell."""
    decisions: frozenset[Decision]
    ground: _Ground
    good_until: float

    def card(self, shot: str) -> Card | None:
        return self.cards.get(shot) or _cards(self.ahead.situation).get(shot)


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


def _ground(situation: Situation) -> _Ground:
    checkpoints = tuple(situation.checkpoints.values())
    lost = situation.files.missing([path for each in checkpoints for path in each.header.files])
    return _Ground((checkpoints, situation.store.generation(), situation.verdicts), situation.store.superseded(), lost)


def _cards(situation: Situation) -> dict[str, Card]:
    detail, review = (situation.checkpoints[step.id].result for step in (scene_detail, t2i_review))
    cards: dict[str, Card] = review.cards(detail)
    return cards


def _flags(situation: Situation) -> dict[tuple[str, str], str]:
    return {(id_, key): why for id_, each in situation.checkpoints.items() for key, why in each.header.flagged.items()}


def _whole(situation: Situation, ground: _Ground) -> Outlook:
    started, statuses = time.monotonic(), survey(situation)
    steps = to_run(situation, statuses)
    if statuses[storyboard.id].unsound:
        ahead = forecast(situation, steps)
        board = board_ahead(situation, ahead)
    elif last := last_board(situation):
        ahead, board = Forecast(situation, {}, ()), with_doubts(last, situation)
    else:
        raise NotFound(f"{situation.draft.episode} has no board.")
    return Outlook(
        board=board,
        ahead=Forecast(ahead.situation, {id_: _pending(each) for id_, each in ahead.answers.items()}, ()),
        cards={},
        flags=_flags(ahead.situation),
        undrawn=frozenset(ahead.pending(scene_image_pipeline)),
        estimate=estimate_of(ahead.requests) if ahead.answers or not steps else None,
        decisions=frozenset(situation.decisions),
        ground=ground,
        good_until=time.monotonic() + (time.monotonic() - started) * _RESTS_A_FORECAST,
    )


def _pending(answers: Answers[Any, Any]) -> Answers[Any, Any]:
    return {key: each for key, each in answers.items() if each.standing == "pending"}


def _on_forecast(situation: Situation, known: Outlook) -> Situation:
    """With the forecast's checkpoints for all that comes before the shot steps."""
    local, ahead = {step.id for step in shot_steps(situation)}, known.ahead.situation
    before = {id_: each for id_, each in ahead.checkpoints.items() if id_ not in local}
    return replace(situation, checkpoints=situation.checkpoints | before, registry=ahead.registry)


def _patched(situation: Situation, known: Outlook, scenes: Collection[str]) -> Outlook:
    ahead = forecast(narrowed(_on_forecast(situation, known), scenes), shot_steps(situation))
    part = board_ahead(situation, replace(ahead, answers={**known.ahead.answers, **ahead.answers}))
    board = with_scenes(known.board, part.scenes).model_copy(
        update={"floor_plans": known.board.floor_plans | part.floor_plans}
    )
    redone = {shot.shot_id for shot in shots_of(part)}
    flags = {about: why for about, why in known.flags.items() if about[1] not in redone}
    return replace(
        known,
        board=board,
        flags=flags | {about: why for about, why in _flags(ahead.situation).items() if about[1] in redone},
        cards={**known.cards, **_cards(ahead.situation)},
        undrawn=(known.undrawn - redone).union(ahead.pending(scene_image_pipeline)),
        estimate=known.estimate if known.estimate == Estimate() and not ahead.requests else None,
        decisions=frozenset(situation.decisions),
    )


def _since(situation: Situation, known: Outlook | None, ground: _Ground, *, lagging: bool) -> set[str] | None:
    """The scenes that the outlook is behind in; None if it is of no use.

    While runs only add takes, an outlook errs one way: it shows as missing or stale what has since been drawn.
    """
    if known and (known.ground == ground or (lagging and ground.only_adds_to(known.ground))):
        return scenes_touched(situation, known.decisions.symmetric_difference(situation.decisions))
    return None


def _never() -> bool:
    return False


def _renew(slot: _Slot, situation: Situation, ground: _Ground) -> None:
    if not slot.renewal and slot.outlook and slot.outlook.ground != ground:
        if time.monotonic() < slot.outlook.good_until:
            return
        slot.renewal = _renewals.submit(_whole, situation, ground)
        wait([slot.renewal], _SECONDS_FOR_A_RENEWAL)
    if slot.renewal and slot.renewal.done():
        renewed, slot.renewal = slot.renewal, None
        slot.outlook = renewed.result()


def outlook_of(situation: Situation, running: Running = _never) -> Outlook:
    """A forecast takes seconds on a feature, so it is kept, and after a decision about a shot one scene is redone."""
    slot, ground = _slot(situation), _ground(situation)
    with slot.lock:
        lagging = bool(slot.outlook and slot.outlook.ground != ground and running())
        if lagging and _since(situation, slot.outlook, ground, lagging=True) is not None:
            _renew(slot, situation, ground)
        scenes = _since(situation, slot.outlook, ground, lagging=lagging)
        if not slot.outlook or scenes is None:
            slot.outlook, slot.renewal = _whole(situation, ground), None
        elif scenes and not situation.wrapped:
            slot.outlook = _patched(situation, slot.outlook, scenes)
        return slot.outlook


def former_outlook(situation: Situation) -> Outlook:
    """Of a draft that has been replaced. If it was wholly drawn, the runs of later drafts add nothing to it."""
    known = _slot(situation).outlook
    if known and not known.undrawn and known.estimate == Estimate():
        scenes = _since(situation, known, _ground(situation), lagging=True)
        if scenes is not None:
            return _patched(situation, known, scenes) if scenes else known
    return outlook_of(situation)


def settled(situation: Situation, running: Running = _never) -> Situation:
    """For finding things and trying decisions out: what a run would make before the shot steps is there already."""
    if situation.wrapped or is_settled(situation):
        return situation
    known = _slot(situation).outlook
    if not known or _since(situation, known, _ground(situation), lagging=running()) is None:
        known = outlook_of(situation, running)
    return _on_forecast(situation, known)


def run_of(home: Home, episode: Episode) -> Running:
    return lambda: episode.status == "running" or home.episode(episode.id).status == "running"


def board_of(situation: Situation) -> Board:
    return outlook_of(situation).board


def current_board(home: Home, episode: Episode) -> Board:
    return board_of(situation_of(home, episode))
