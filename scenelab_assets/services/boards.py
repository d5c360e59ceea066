"""The board as it stands now: the present draft's shots, each with its picture and the truth about that picture."""

import time
from collections.abc import Collection, Mapping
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
from scenelab_assets.services.marking import board_ahead, last_board, shots_of, with_doubts
from scenelab_assets.services.narrowing import is_settled, narrowed, scenes_touched, shot_steps
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_assets.steps.shots.scene_detail import scene_detail
from scenelab_assets.steps.shots.t2i_review import t2i_review
from scenelab_resources.errors import NotFound

__all__ = ["board_ahead", "board_of", "current_board", "last_board", "outlook_of", "settled", "shots_of"]

_OUTLOOKS_KEPT = 8
_RESTS_A_FORECAST = 5
"""During a run, a forecast is used for this many times as long as it took, so that readers do not starve the run."""


@dataclass(frozen=True)
class Outlook:
    board: Board
    ahead: Forecast
    """Of the whole episode. Decisions about shots since then are in `board` and `cards` alone."""
    cards: Mapping[str, Card]
    decisions: frozenset[Decision]
    ground: object
    """All else that it was made from."""
    superseded: Collection[str]
    good_until: float

    def card(self, shot: str) -> Card | None:
        return self.cards.get(shot) or _cards(self.ahead.situation).get(shot)


@dataclass
class _Slot:
    lock: Lock = field(default_factory=Lock)
    outlook: Outlook | None = None


@lru_cache(maxsize=_OUTLOOKS_KEPT)
def _slot_for(*given: object) -> _Slot:
    return _Slot()


def _slot(situation: Situation) -> _Slot:
    """The registry stands for the project, in its database."""
    settings = situation.settings.model_dump_json()
    return _slot_for(situation.registry, situation.draft, situation.planning_upload, settings, situation.wrapped)


def _ground(situation: Situation) -> object:
    checkpoints = tuple(situation.checkpoints.values())
    lost = situation.files.missing([path for each in checkpoints for path in each.header.files])
    return checkpoints, situation.store.generation(), situation.verdicts, lost


def _cards(situation: Situation) -> dict[str, Card]:
    detail, review = (situation.checkpoints[step.id].result for step in (scene_detail, t2i_review))
    cards: dict[str, Card] = review.cards(detail)
    return cards


def _whole(situation: Situation, ground: object) -> Outlook:
    started, statuses, superseded = time.monotonic(), survey(situation), situation.store.superseded()
    if statuses[storyboard.id].unsound:
        ahead = forecast(situation, to_run(situation, statuses))
        board = board_ahead(situation, ahead)
        ahead = replace(ahead, answers={id_: _pending(each) for id_, each in ahead.answers.items()}, requests=())
    elif last := last_board(situation):
        ahead, board = Forecast(situation, {}, ()), with_doubts(last, situation)
    else:
        raise NotFound(f"{situation.draft.episode} has no board.")
    good_until = time.monotonic() + (time.monotonic() - started) * _RESTS_A_FORECAST
    return Outlook(board, ahead, {}, frozenset(situation.decisions), ground, superseded, good_until)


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
    cards = {**known.cards, **_cards(ahead.situation)}
    return replace(known, board=board, cards=cards, decisions=frozenset(situation.decisions))


def _since(situation: Situation, known: Outlook, ground: object, *, running: bool) -> set[str] | None:
    """The scenes that the outlook is behind in; None if it is of no use.

    While a run only adds takes, an outlook errs one way: it shows as missing or stale what has since been drawn.
    """
    recent = running and time.monotonic() < known.good_until and known.superseded == situation.store.superseded()
    if recent or known.ground == ground:
        return scenes_touched(situation, known.decisions.symmetric_difference(situation.decisions))
    return None


def outlook_of(situation: Situation, *, running: bool = False) -> Outlook:
    """A forecast takes seconds on a feature, so it is kept, and after a decision about a shot one scene is redone."""
    slot, ground = _slot(situation), _ground(situation)
    with slot.lock:
        scenes = _since(situation, slot.outlook, ground, running=running) if slot.outlook else None
        if not slot.outlook or scenes is None:
            slot.outlook = _whole(situation, ground)
        elif scenes and not situation.wrapped:
            slot.outlook = _patched(situation, slot.outlook, scenes)
        return slot.outlook


def settled(situation: Situation, *, running: bool = False) -> Situation:
    """For finding things and trying decisions out: what a run would make before the shot steps is there already."""
    if situation.wrapped or is_settled(situation):
        return situation
    known = _slot(situation).outlook
    if not known or _since(situation, known, _ground(situation), running=running) is None:
        known = outlook_of(situation, running=running)
    return _on_forecast(situation, known)


def board_of(situation: Situation) -> Board:
    return outlook_of(situation).board


def current_board(home: Home, episode: Episode) -> Board:
    return board_of(situation_of(home, episode))
