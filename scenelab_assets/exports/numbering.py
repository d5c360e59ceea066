"""Labels for people. Until a board is locked they are positions; after, no number ever changes or is used again."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import PurePath

from scenelab_assets.exports.board import Board, BoardScene, BoardShot, LockedPanel, LockedScene, Revision
from scenelab_assets.exports.labels import labelled, with_cuts
from scenelab_assets.exports.panels import Panel, as_text, panels_of, shot_number
from scenelab_assets.records import gist


def panel_digest(panel: Panel) -> str:
    shot = panel.shot
    shown = (gist(panel.scene.heading or ""), gist(as_text(panel.captions)), gist(shot.description), shot.image_basis)
    return hashlib.sha256(repr((shown, shot.camera and shot.camera.model_dump_json())).encode()).hexdigest()[:16]


def is_as_locked(panel: Panel, digest: str | None) -> bool:
    """Whether the panel shows and says what it did when it was locked with this digest."""
    if digest is None or digest == panel_digest(panel):
        return digest is not None
    if panel.shot.image_state == "stale" or not panel.shot.image:
        return False
    # A pinned picture was locked under its file's name, and is still the same picture once it is unpinned.
    by_file = panel.shot.but(image_basis=PurePath(panel.shot.image).stem)
    return digest == panel_digest(Panel(panel.scene, by_file, panel.captions))


def _last_locked(revisions: Sequence[Revision]) -> dict[str, LockedScene]:
    """The scenes of the latest lock, by id; none if there has been no lock."""
    return {scene.scene_id: scene for revision in revisions[-1:] for scene in revision.scenes}


def _by_scene(given: Mapping[str, str]) -> Mapping[str, Mapping[str, str]]:
    """The numbers given to each scene's shots, by scene id. The scenes' own are under an empty id."""
    scenes: dict[str, dict[str, str]] = defaultdict(dict)
    for key, number in given.items():
        scene, _, id_ = key.rpartition("/")
        scenes[scene][id_] = number
    return scenes


def _with_given(board: Board) -> Board:
    """The board, with `given` holding every number that it shows and its latest lock lacks."""
    if not board.revisions:
        return board
    shown = {scene.scene_id: scene.label for scene in board.scenes}
    shown |= {
        f"{s.scene_id}/{shot.shot_id}": shot_number(s, shot) for s in board.scenes for shot in s.shots if shot.selected
    }
    for scene in board.revisions[-1].scenes:
        for key in (scene.scene_id, *(f"{scene.scene_id}/{panel.shot_id}" for panel in scene.panels)):
            shown.pop(key, None)
    return board.but(given=shown | board.given)


def _numbered_scene(
    scene: BoardScene, label: str, lock: Mapping[str, LockedScene], given: Mapping[str, str]
) -> BoardScene:
    was = {panel.shot_id: panel for panel in lock[scene.scene_id].panels} if scene.scene_id in lock else {}
    panels = {panel.shot.shot_id: panel for panel in panels_of(scene)}
    held = {id_: panel.label.removeprefix(f"{label}.") for id_, panel in was.items()}
    numbers = labelled(list(panels), held, given, {})
    shots, last, spare = [], "0", 0
    for shot in scene.shots:
        last, spare = (numbers[shot.shot_id], 0) if shot.selected else (last, spare + 1)
        number = numbers.get(shot.shot_id, f"{last}+{spare}")
        old = was.get(shot.shot_id)
        revised = bool(lock) and shot.selected and not is_as_locked(panels[shot.shot_id], old.digest if old else None)
        shots.append(shot.but(label=f"{label}.{number}", revised=revised))
    return scene.but(label=label, shots=tuple(shots))


def scene_labels(own: Mapping[str, str], revisions: Sequence[Revision], given: Mapping[str, str]) -> Mapping[str, str]:
    """Each scene's label, by id, from the labels that the draft gives in story order."""
    if not revisions:
        return own
    # Labels that merely count the scenes shift with every insert, so they are no claim to a number.
    counting = all(a.isdecimal() and b == str(int(a) + 1) for a, b in pairwise(own.values()))
    held = {id_: scene.label for id_, scene in _last_locked(revisions).items()}
    return labelled(list(own), held, _by_scene(given)[""], {} if counting else own)


def numbered(board: Board) -> Board:
    """Label every scene and shot. Panels count from 1; the unselected shots after `12.3` are `12.3+1`, `12.3+2`."""
    labels = scene_labels({scene.scene_id: scene.label for scene in board.scenes}, board.revisions, board.given)
    was, given = _last_locked(board.revisions), _by_scene(board.given)
    scenes = (_numbered_scene(s, labels[s.scene_id], was, given[s.scene_id]) for s in board.scenes)
    return _with_given(board.but(scenes=tuple(scenes)))


def with_scenes(board: Board, scenes: Sequence[BoardScene]) -> Board:
    """The board with these scenes in place of its own, numbered under the labels that it already gives them."""
    new = {scene.scene_id: scene for scene in scenes}
    was, given = _last_locked(board.revisions), _by_scene(board.given)
    merged = (
        _numbered_scene(new[s.scene_id], s.label, was, given[s.scene_id]) if s.scene_id in new else s
        for s in board.scenes
    )
    return _with_given(board.but(scenes=tuple(merged)))


def _omitted_scene(scene: LockedScene) -> BoardScene:
    return BoardScene(
        scene_id=scene.scene_id, label=scene.label, heading=scene.heading, omitted=True,
        location="", interior=False, phase="day", page=0, eighths=0, shots=(),
    )  # fmt: skip


def _with_omitted_shots(scene: BoardScene, was: LockedScene) -> BoardScene:
    shots = {shot.shot_id: shot for shot in scene.shots}
    order = with_cuts({s.shot_id: s.label for s in scene.shots}, {p.shot_id: p.label for p in was.panels})
    for panel in was.panels:
        gone = BoardShot(
            shot_id=panel.shot_id, label=panel.label, selected=False, role="action", size="wide", captions=()
        )
        if not (shot := shots.get(panel.shot_id, gone)).selected:
            shots[panel.shot_id] = shot.but(omitted=True)
    return scene.but(shots=tuple(shots[id_] for id_ in order))


def with_omissions(board: Board) -> Board:
    """The board with a place kept for each locked scene and panel that is no longer on it."""
    if not board.revisions:
        return board
    scenes = {scene.scene_id: scene for scene in board.scenes}
    order = with_cuts(
        {s.scene_id: s.label for s in board.scenes}, {s.scene_id: s.label for s in board.revisions[-1].scenes}
    )
    for was in board.revisions[-1].scenes:
        scene = scenes.get(was.scene_id)
        scenes[was.scene_id] = _with_omitted_shots(scene, was) if scene else _omitted_scene(was)
    return board.but(scenes=tuple(scenes[id_] for id_ in order))


def locked(board: Board, name: str, date: str) -> Revision:
    """The revision that locking this numbered board records."""
    earlier = _last_locked(board.revisions)
    scenes = []
    for scene in with_omissions(board).scenes:
        digests = {panel.shot.shot_id: panel_digest(panel) for panel in panels_of(scene)}
        # An omitted scene keeps its shots' numbers, in case it comes back.
        kept = earlier[scene.scene_id].panels if scene.omitted else [s for s in scene.shots if s.selected or s.omitted]
        panels = tuple(LockedPanel(shot_id=s.shot_id, label=s.label, digest=digests.get(s.shot_id)) for s in kept)
        scenes.append(
            LockedScene(
                scene_id=scene.scene_id, label=scene.label, heading=scene.heading, panels=panels, omitted=scene.omitted
            )
        )
    return Revision(name=name, date=date, draft=board.draft, scenes=tuple(scenes))
