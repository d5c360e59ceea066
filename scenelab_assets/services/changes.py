"""The change report: what a draft or a run would alter, and what that would cost."""

from collections.abc import Collection

from scenelab_assets.engine.forecast import Forecast, forecast
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import Board, BoardShot
from scenelab_assets.exports.numbering import with_scenes
from scenelab_assets.orchestration.scopes import labels_now, scenes_now, scope_of
from scenelab_assets.records import Record, is_shot, scene_of
from scenelab_assets.screenplay.changes import SceneChange, compare
from scenelab_assets.services.boards import Outlook, former_outlook, outlook_of
from scenelab_assets.services.estimates import Estimate, estimate_of
from scenelab_assets.services.marking import board_ahead, last_board, shots_of
from scenelab_assets.services.narrowing import is_settled, narrowed, shot_steps
from scenelab_assets.services.running import Plan, Request, plan_run
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.images.storyboard import storyboard

_EVERYTHING = Request()


class PanelChange(Record):
    shot_id: str
    scene_id: str
    label: str
    change: str
    """`new`, `redrawn`, `cut`; `reused`: it gets back a picture that is stored; or `reviewed`: a model looks at it
    again, and it is redrawn only if that differs."""
    old_image: str | None = None
    new_image: str | None = None
    old_text: str = ""
    new_text: str = ""
    """The script lines under it."""


class ChangeReport(Record):
    episode: str
    draft: int
    steps: tuple[str, ...]
    """Those that would run."""
    scenes: tuple[SceneChange, ...]
    panels: tuple[PanelChange, ...]
    panels_kept: int
    estimate: Estimate


def _text(shot: BoardShot | None) -> str:
    return " ".join(caption.text for caption in shot.captions) if shot else ""


def _change(shot: BoardShot, change: str, old: BoardShot | None) -> PanelChange:
    return PanelChange(
        shot_id=shot.shot_id,
        scene_id=shot.scene_id,
        label=shot.label,
        change=change,
        old_image=old.image if old else None,
        old_text=_text(old),
        new_text="" if change == "cut" else _text(shot),
    )


def _scene_changes(before: Situation, after: Situation) -> list[SceneChange]:
    """Under the board's labels, which on a locked board are not the draft's."""
    old, new = labels_now(before), labels_now(after)
    labelled = []
    for change in compare(scenes_now(before), scenes_now(after)):
        label = (old if change.kind == "cut" else new)[change.scene]
        was = None if change.kind == "added" else old[change.scene]
        other = change.split_from or change.merged_into
        labels = {"label": label, "old_label": was, "other_label": other and (new.get(other) or old[other])}
        labelled.append(change.model_copy(update=labels))
    return labelled


def _where_needed(plan: Plan, board: Board) -> Forecast | None:
    """The plan's forecast over just the scenes that have something to ask, if it begins at the shot steps."""
    situation, options, local = plan.situation, plan.options, shot_steps(plan.situation)
    by_shot = options.keys and all(is_shot(key) for key in options.keys)
    if storyboard not in plan.steps or set(plan.steps) - set(local) or (options.force and not by_shot):
        return None
    if not is_settled(situation) or any(situation.blocker(step) for step in local):
        return None
    headers = (each.header for each in situation.checkpoints.values())
    keys = [*options.keys, *(key for header in headers for key in (*header.failed, *header.deferred))]
    keys += [shot.shot_id for shot in shots_of(board) if shot.selected and shot.image_state != "current"]
    scope = scope_of(situation, options.scenes, options.keys)
    return forecast(narrowed(situation, set(map(scene_of, keys))), local, scope=scope, force=options.force)


def _coming(plan: Plan, known: Outlook | None) -> tuple[Board | None, Collection[str], Estimate]:
    """The board as the plan would find it, if it gets that far; the shots that it would draw; and its cost."""
    part = _where_needed(plan, known.board) if known else None
    ahead = part or plan.ahead()
    board = board_ahead(plan.situation, ahead) if storyboard in plan.steps or not plan.steps else None
    if known and part and board:
        board = with_scenes(known.board, board.scenes)
    return board, set(ahead.pending(scene_image_pipeline)), estimate_of(ahead.requests)


def _panels_before(before: Situation | None, after: Situation) -> dict[str, BoardShot]:
    """As the last run left them, unless that run was of another draft than `before`."""
    if not (last := last_board(after)):
        return {}
    if before and last.draft != before.draft.number:
        return {shot.shot_id: shot for shot in shots_of(former_outlook(before).board) if shot.selected and shot.image}
    return {shot.shot_id: shot for shot in shots_of(last) if shot.selected}


def change_report(
    before: Situation | None, after: Situation, request: Request = _EVERYTHING, known: Outlook | None = None
) -> ChangeReport:
    """Scenes and panels are compared with those of the draft `before`; without it, panels with the last run's.

    `known` is the outlook of `after`, which saves time for a caller that has it.
    """
    plan = plan_run(after, request)
    coming: Board | None
    undrawn: Collection[str]
    # The outlook takes a failed picture's stand-in for final, and an estimate may not.
    retries = any(each.header.failed for each in after.checkpoints.values())
    if known and known.estimate and request == _EVERYTHING and not retries:
        coming, undrawn, estimate = known.board, known.undrawn, known.estimate
    else:
        coming, undrawn, estimate = _coming(plan, known)
    panels: list[PanelChange] = []
    kept = 0
    if coming:
        old = _panels_before(before, after)
        new = {shot.shot_id: shot for shot in shots_of(coming) if shot.selected}
        for shot_id, shot in new.items():
            was = old.get(shot_id)
            if shot.image_state in ("current", "pinned"):
                if old and (not was or (shot.image_state == "current" and was.image != shot.image)):
                    panels.append(_change(shot, "reused", was).model_copy(update={"new_image": shot.image}))
                else:
                    kept += 1
            else:
                change = "new" if shot_id not in old else "redrawn" if shot_id in undrawn else "reviewed"
                panels.append(_change(shot, change, was))
        panels += [_change(shot, "cut", shot) for shot_id, shot in old.items() if shot_id not in new]
    return ChangeReport(
        episode=after.draft.episode,
        draft=after.draft.number,
        steps=tuple(step.id for step in plan.steps),
        scenes=_scene_changes(before, known.ahead.situation if known else after) if before else (),
        panels=tuple(panels),
        panels_kept=kept,
        estimate=estimate,
    )


def draft_report(before: Situation | None, after: Situation) -> ChangeReport:
    """Its forecast is kept, so that trying a draft, storing it and reading its board take one between them."""
    return change_report(before, after, known=outlook_of(after))


def changes_since(before: Situation, after: Situation, now: Outlook) -> ChangeReport:
    """From an earlier draft's board to the present one, whether or not a run has drawn it yet."""
    then = former_outlook(before)
    old, new = ({shot.shot_id: shot for shot in shots_of(each.board) if shot.selected} for each in (then, now))
    panels = []
    for id_, shot in new.items():
        drawn = shot.image if shot.image_state in ("current", "pinned") else None
        if id_ not in old or not drawn or drawn != old[id_].image:
            change = _change(shot, "redrawn" if id_ in old else "new", old.get(id_))
            panels.append(change.model_copy(update={"new_image": drawn}))
    cut = [_change(shot, "cut", shot) for id_, shot in old.items() if id_ not in new]
    update = {"panels": (*panels, *cut), "panels_kept": len(new) - len(panels)}
    return change_report(then.ahead.situation, after, known=now).model_copy(update=update)
