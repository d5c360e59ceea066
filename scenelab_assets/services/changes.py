"""The change report: what a draft or a run would alter, and what that would cost."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from scenelab_assets.engine.forecast import Forecast, as_if_run, forecast
from scenelab_assets.engine.situation import Situation
from scenelab_assets.exports.board import SOUND, Board, BoardShot
from scenelab_assets.exports.numbering import with_scenes
from scenelab_assets.orchestration.home import Episode, Home
from scenelab_assets.orchestration.scopes import labels_now, scenes_now, scope_of
from scenelab_assets.records import Record, is_shot, scene_of
from scenelab_assets.screenplay.changes import SceneChange, compare
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.services.boards import former_outlook, outlook_of
from scenelab_assets.services.drafts import at_draft
from scenelab_assets.services.estimates import Estimate, estimate_of
from scenelab_assets.services.former import FormerDraft, kept_board
from scenelab_assets.services.marking import board_ahead, last_board, shots_of
from scenelab_assets.services.narrowing import is_settled, narrowed, shot_steps
from scenelab_assets.services.outlooks import Outlook
from scenelab_assets.services.running import Plan, Request, plan_run
from scenelab_assets.steps.images.scene_image_pipeline import scene_image_pipeline
from scenelab_assets.steps.images.storyboard import storyboard
from scenelab_assets.steps.script.scene_segment import scene_segment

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


def _change(shot: BoardShot, change: str, old: BoardShot | None, new_image: str | None = None) -> PanelChange:
    return PanelChange(
        shot_id=shot.shot_id,
        scene_id=shot.scene_id,
        label=shot.label,
        change=change,
        old_image=old.image if old else None,
        new_image=new_image,
        old_text=_text(old),
        new_text="" if change == "cut" else _text(shot),
    )


def _scene_changes(before: Scenes, old: Mapping[str, str], after: Situation) -> tuple[SceneChange, ...]:
    """`old` are the earlier board's labels, which on a locked board are not the draft's."""
    after = as_if_run(after, scene_segment)
    new, labelled = labels_now(after), []
    for change in compare(before, scenes_now(after)):
        label = (old if change.kind == "cut" else new)[change.scene]
        was = None if change.kind == "added" else old[change.scene]
        other = change.split_from or change.merged_into
        labelled.append(change.but(label=label, old_label=was, other_label=other and (new.get(other) or old[other])))
    return tuple(labelled)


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


def _coming(plan: Plan, known: Outlook | None, *, whole: bool) -> tuple[Board | None, Collection[str], Estimate]:
    """The board as the plan would find it, if it gets that far; the shots that it would draw; and its cost."""
    # The outlook takes a failed picture's stand-in for final, and an estimate may not.
    retries = any(each.header.failed for each in plan.situation.checkpoints.values())
    if known and known.estimate and whole and not retries:
        return known.board, known.undrawn, known.estimate
    part = _where_needed(plan, known.board) if known else None
    ahead = part or plan.ahead()
    reaches_the_board = storyboard in plan.steps or not plan.steps
    board = board_ahead(plan.situation, ahead.situation, ahead.pending) if reaches_the_board else None
    if known and part and board:
        board = with_scenes(known.board, board.scenes)
    return board, ahead.pending.get(scene_image_pipeline.id, ()), estimate_of(ahead.requests)


def _panels(board: Board) -> dict[str, BoardShot]:
    return {shot.shot_id: shot for shot in shots_of(board) if shot.selected}


def _panels_before(before: Situation | None, after: Situation) -> dict[str, BoardShot]:
    """As the last run left them, unless that run was of another draft than `before`."""
    if not (last := last_board(after)):
        return {}
    if before and last.draft != before.draft.number:
        return {id_: shot for id_, shot in _panels(former_outlook(before).board).items() if shot.image}
    return _panels(last)


def _cuts(old: Mapping[str, BoardShot], new: Mapping[str, BoardShot]) -> list[PanelChange]:
    return [_change(shot, "cut", shot) for id_, shot in old.items() if id_ not in new]


def _to_come(
    old: Mapping[str, BoardShot], new: Mapping[str, BoardShot], undrawn: Collection[str]
) -> Iterator[PanelChange]:
    """What a run will do to the panels that it does not leave alone."""
    for id_, shot in new.items():
        was = old.get(id_)
        if shot.image_state not in SOUND:
            yield _change(shot, "new" if not was else "redrawn" if id_ in undrawn else "reviewed", was)
        elif old and (not was or (shot.image_state == "current" and was.image != shot.image)):
            yield _change(shot, "reused", was, shot.image)


def _own_image(shot: BoardShot) -> str | None:
    """None for a stale panel, whose picture is that of another draft or decision."""
    return shot.image if shot.image_state in SOUND else None


def _differing(
    old: Mapping[str, BoardShot], new: Mapping[str, BoardShot], undrawn: Collection[str]
) -> Iterator[PanelChange]:
    """The panels whose pictures are not what they were. Two that are both undrawn differ if their subjects do."""
    for id_, shot in new.items():
        if not (was := old.get(id_)):
            yield _change(shot, "new", None, _own_image(shot))
        elif shot.image_state == "stale" and id_ not in undrawn:
            yield _change(shot, "reviewed", was)
        elif was.image != _own_image(shot) or (not was.image and was.image_basis != shot.image_basis):
            yield _change(shot, "redrawn", was, _own_image(shot))


def _report(
    plan: Plan, estimate: Estimate, changed: Sequence[PanelChange], cut: Sequence[PanelChange], panels: int
) -> ChangeReport:
    return ChangeReport(
        episode=plan.situation.draft.episode,
        draft=plan.situation.draft.number,
        steps=[step.id for step in plan.steps],
        scenes=(),
        panels=[*changed, *cut],
        panels_kept=panels - len(changed),
        estimate=estimate,
    )


def change_report(
    before: Situation | None, after: Situation, request: Request = _EVERYTHING, known: Outlook | None = None
) -> ChangeReport:
    """Scenes and panels are compared with those of the draft `before`; without it, panels with the last run's.

    `known` is the outlook of `after`, which saves time for a caller that has it.
    """
    plan = plan_run(after, request)
    board, undrawn, estimate = _coming(plan, known, whole=request == _EVERYTHING)
    old, new = (_panels_before(before, after), _panels(board)) if board else ({}, {})
    report = _report(plan, estimate, list(_to_come(old, new, undrawn)), _cuts(old, new), len(new))
    if not before:
        return report
    before = as_if_run(before, scene_segment)
    scenes = _scene_changes(scenes_now(before), labels_now(before), known.ahead if known else after)
    return report.but(scenes=scenes)


def draft_report(before: Situation | None, after: Situation) -> ChangeReport:
    """Its forecast is kept, so that trying a draft, storing it and reading its board take one between them."""
    return change_report(before, after, known=outlook_of(after))


def former_draft(home: Home, episode: Episode, situation: Situation, number: int) -> FormerDraft:
    """As its last run left it. A draft that never ran takes a forecast."""
    before = at_draft(home, episode, situation, number)
    if number != situation.draft.number and (kept := kept_board(home, episode, number)):
        return kept
    outlook = former_outlook(before)
    return FormerDraft(scenes_now(outlook.ahead), outlook.board)


def changes_since(then: FormerDraft, after: Situation, now: Outlook) -> ChangeReport:
    """From an earlier draft's board to the present one, whether or not a run has drawn it yet."""
    plan = plan_run(after, _EVERYTHING)
    _, undrawn, estimate = _coming(plan, now, whole=True)
    old, new = {id_: shot.but(image=_own_image(shot)) for id_, shot in _panels(then.board).items()}, _panels(now.board)
    labels = {scene.scene_id: scene.label for scene in then.board.scenes}
    report = _report(plan, estimate, list(_differing(old, new, undrawn)), _cuts(old, new), len(new))
    gone = after.files.missing([each.old_image for each in report.panels if each.old_image])
    panels = tuple(each.but(old_image=None) if each.old_image in gone else each for each in report.panels)
    return report.but(panels=panels, scenes=_scene_changes(then.scenes, labels, now.ahead))
