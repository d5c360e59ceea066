"""The part of a board that an export holds: chosen scenes, or what changed after a revision."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from scenelab_assets.exports.board import Board, BoardScene, BoardShot, LockedScene, Revision
from scenelab_assets.exports.numbering import is_as_locked, with_omissions
from scenelab_assets.exports.panels import panels_of
from scenelab_resources.errors import NotFound


@dataclass(frozen=True)
class SceneRevision:
    scene: BoardScene
    kinds: tuple[Literal["added", "omitted", "moved", "changed", "split_from", "merged_into"], ...]
    other: str = ""
    """The label of the scene that it was split from, or merged into."""


@dataclass(frozen=True)
class Changes:
    since: Revision
    scenes: tuple[SceneRevision, ...]


def _revision(board: Board, name: str) -> Revision:
    for revision in board.revisions:
        if revision.name.casefold() == name.casefold():
            return revision
    known = ", ".join(revision.name for revision in board.revisions)
    remedy = f"Its revisions are: {known}." if known else f"Lock it first: scenelab lock {board.episode}"
    raise NotFound(f"{board.episode} has no revision {name!r}.", remedy)


def _changed_shots(scene: BoardScene, was: LockedScene | None) -> tuple[BoardShot, ...]:
    digests = {panel.shot_id: panel.digest for panel in was.panels} if was else {}
    changed = {p.shot.shot_id: p for p in panels_of(scene) if not is_as_locked(p, digests.get(p.shot.shot_id))}
    shots = []
    for shot in scene.shots:
        if panel := changed.get(shot.shot_id):
            shots.append(shot.but(captions=panel.captions, revised=True))
        elif shot.omitted and digests.get(shot.shot_id):
            shots.append(shot.but(captions=()))
    return tuple(shots)


def _commonest(shots: Iterable[str], scenes: Mapping[str, str]) -> str:
    """The label of the scene that has most of these shots; empty if none has any."""
    votes = Counter(scenes[shot] for shot in shots if shot in scenes)
    return max(votes, key=votes.__getitem__, default="")


def _changes(board: Board, since: Revision) -> Iterator[SceneRevision]:
    was = {scene.scene_id: scene for scene in since.scenes if not scene.omitted}
    order = [scene.scene_id for scene in board.scenes if not scene.omitted]
    blocks = SequenceMatcher(None, list(was), order, autojunk=False).get_matching_blocks()
    in_place = {id_ for block in blocks for id_ in order[block.b : block.b + block.size]}
    then = {panel.shot_id: scene.label for scene in was.values() for panel in scene.panels if panel.digest}
    now = {shot.shot_id: scene.label for scene in board.scenes for shot in scene.shots if shot.captions}
    for whole in board.scenes:
        scene = whole.but(shots=_changed_shots(whole, was.get(whole.scene_id)))
        if scene.scene_id not in was:
            if not scene.omitted:
                other = _commonest((shot.shot_id for shot in whole.shots), then)
                yield SceneRevision(scene, ("split_from" if other else "added",), other)
        elif scene.omitted:
            other = _commonest((panel.shot_id for panel in was[scene.scene_id].panels if panel.digest), now)
            yield SceneRevision(scene, ("merged_into" if other else "omitted",), other)
        elif scene.scene_id not in in_place:
            yield SceneRevision(scene, ("moved", "changed") if scene.shots else ("moved",))
        elif scene.shots:
            yield SceneRevision(scene, ("changed",))


def excerpt(board: Board, scene_ids: Collection[str] | None, since: str | None) -> tuple[Board, Changes | None]:
    """What an export holds: omissions marked, and only the chosen scenes, or only what changed after a revision."""
    board = with_omissions(board)
    wanted = {scene.scene_id for scene in board.scenes} if scene_ids is None else set(scene_ids)
    scenes, changes = [scene for scene in board.scenes if scene.scene_id in wanted], None
    if since is not None:
        revision = _revision(board, since)
        changes = Changes(revision, tuple(c for c in _changes(board, revision) if c.scene.scene_id in wanted))
        scenes = [change.scene for change in changes.scenes if change.kinds != ("moved",)]
    return board.but(scenes=tuple(scenes)), changes
