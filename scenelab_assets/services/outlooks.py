"""An outlook: the board that a forecast foresees, with each panel marked. Made whole, or a few scenes at a time."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace

from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.forecast import Pending, forecast
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.staleness import survey, to_run
from scenelab_assets.exports.board import Board
from scenelab_assets.exports.numbering import with_scenes
from scenelab_assets.film.cards import Card
from scenelab_assets.records import scene_of
from scenelab_assets.services.estimates import Estimate, estimate_of
from scenelab_assets.services.grounds import Ground
from scenelab_assets.services.marking import board_ahead, last_board, shots_of, with_doubts
from scenelab_assets.services.narrowing import narrowed, shot_steps
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_assets.steps.shots.scene_detail import scene_detail
from scenelab_assets.steps.shots.t2i_review import t2i_review
from scenelab_resources.errors import NotFound

_RESTS_A_FORECAST = 5
"""During a run, a forecast is used for this many times as long as it took, so that readers do not starve the run."""


@dataclass(frozen=True)
class Outlook:
    board: Board
    ahead: Situation
    """As a run would leave it. Decisions about shots since the whole forecast are not in this, nor in `pending`."""
    pending: Pending
    cards: Mapping[str, Card]
    flags: Mapping[tuple[str, str], str]
    """By step and key: why a person should look at it again."""
    undrawn: frozenset[str]
    """The shots whose stills a run would draw."""
    estimate: Estimate | None
    """Of that run. None where it takes another forecast to tell."""
    decisions: frozenset[Decision]
    ground: Ground
    good_until: float = 0
    """During a run, no newer one is begun before this time."""

    def card(self, shot: str) -> Card | None:
        return self.cards.get(shot) or _cards(self.ahead).get(shot)


def _cards(situation: Situation) -> dict[str, Card]:
    detail, review = (situation.checkpoints[step.id].result for step in (scene_detail, t2i_review))
    cards: dict[str, Card] = review.cards(detail)
    return cards


def _flags(situation: Situation) -> dict[tuple[str, str], str]:
    return {(id_, key): why for id_, each in situation.checkpoints.items() for key, why in each.header.flagged.items()}


def outlook_from(
    situation: Situation, ground: Ground, ahead: Situation, pending: Pending, estimate: Estimate | None
) -> Outlook:
    """From a whole forecast. `ahead` is the situation itself if nothing has changed since its last run."""
    if not (last := last_board(ahead)):
        raise NotFound(f"{situation.draft.episode} has no board.")
    as_it_is = ahead is situation and not pending
    return Outlook(
        board=with_doubts(last, situation) if as_it_is else board_ahead(situation, ahead, pending),
        ahead=ahead,
        pending=pending,
        cards={},
        flags=_flags(ahead),
        undrawn=pending.get(scene_image_pipeline.id, frozenset()),
        estimate=estimate,
        decisions=frozenset(situation.decisions),
        ground=ground,
    )


def whole_outlook(situation: Situation, ground: Ground) -> Outlook:
    """Quick for an episode that is up to date, and seconds for a stale feature."""
    started, statuses = time.monotonic(), survey(situation)
    steps = to_run(situation, statuses)
    if statuses[storyboard.id].unsound:
        ahead = forecast(situation, steps)
        outlook = outlook_from(situation, ground, ahead.situation, ahead.pending, estimate_of(ahead.requests))
    else:
        # What a run over a few scenes left out is still to be asked or drawn.
        deferred = {each.step_id: frozenset(each.deferred) for each in ground.headers if each.deferred}
        outlook = outlook_from(situation, ground, situation, deferred, None if steps else Estimate())
    return replace(outlook, good_until=time.monotonic() + (time.monotonic() - started) * _RESTS_A_FORECAST)


def on_forecast(situation: Situation, known: Outlook) -> Situation:
    """With the forecast's checkpoints for all that comes before the shot steps."""
    local, ahead = {step.id for step in shot_steps(situation)}, known.ahead
    before = {id_: each for id_, each in ahead.checkpoints.items() if id_ not in local}
    return replace(situation, checkpoints=situation.checkpoints | before, registry=ahead.registry)


def caught_up(situation: Situation, known: Outlook) -> Outlook:
    """The known outlook, with just those scenes worked out again whose shots have had a decision made or undone."""
    scenes = {scene_of(each.key) for each in known.decisions.symmetric_difference(situation.decisions)}
    if not scenes or situation.wrapped:
        return known
    ahead = forecast(narrowed(on_forecast(situation, known), scenes), shot_steps(situation))
    part = board_ahead(situation, ahead.situation, {**known.pending, **ahead.pending})
    board = with_scenes(known.board, part.scenes).but(floor_plans=known.board.floor_plans | part.floor_plans)
    redone = {shot.shot_id for shot in shots_of(part)}
    flags = {about: why for about, why in known.flags.items() if about[1] not in redone}
    return replace(
        known,
        board=board,
        flags=flags | {about: why for about, why in _flags(ahead.situation).items() if about[1] in redone},
        cards={**known.cards, **_cards(ahead.situation)},
        undrawn=(known.undrawn - redone).union(ahead.pending.get(scene_image_pipeline.id, ())),
        estimate=known.estimate if known.estimate == Estimate() and not ahead.requests else None,
        decisions=frozenset(situation.decisions),
    )
