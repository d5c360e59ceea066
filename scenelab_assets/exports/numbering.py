"""Labels for people. Until a board is locked they are positions; after, no number ever changes or is used again."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, pairwise, product
from string import ascii_uppercase

from scenelab_assets.exports.board import Board, BoardScene, BoardShot, LockedPanel, LockedScene, Revision
from scenelab_assets.exports.panels import Panel, as_text, panels_of
from scenelab_assets.records import gist

# I and O read as 1 and 0 on a slate.
_LETTERS = ascii_uppercase.replace("I", "").replace("O", "")


def panel_digest(panel: Panel) -> str:
    shot = panel.shot
    shown = (gist(panel.scene.heading or ""), gist(as_text(panel.captions)), gist(shot.description), shot.image_basis)
    return hashlib.sha256(repr((shown, shot.camera and shot.camera.model_dump_json())).encode()).hexdigest()[:16]


def _suffixes() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(_LETTERS, repeat=length))


def _stem(label: str) -> str:
    return re.sub(r"(?<=\d)[A-Z]+$", "", label)


def _candidates(before: str | None, after: str | None) -> Iterator[str]:
    """Labels for something new between two locked ones: 12A after 12, A1 before 1, 13 after the last."""
    if after is None and (before is None or _stem(before).isdecimal()):
        return map(str, count(int(_stem(before or "0")) + 1))
    if after is not None and (before is None or _stem(before) == _stem(after)):
        return (letters + after for letters in _suffixes())
    return (_stem(before or "") + letters for letters in _suffixes())


def _labelled(ids: Sequence[str], locked: Mapping[str, str], own: Mapping[str, str]) -> dict[str, str]:
    """A label for each id: its locked one, else its own if that is free, else one from between its neighbours."""
    labels = dict(locked)
    taken = set(labels.values())
    for id_ in ids:
        if id_ not in labels and id_ in own and own[id_] not in taken:
            labels[id_] = own[id_]
            taken.add(own[id_])
    waiting: list[str] = []
    before = None
    for anchor in (*_with_cuts(ids, list(locked)), None):
        if anchor is not None and anchor not in labels:
            waiting.append(anchor)
            continue
        after = labels[anchor] if anchor else None
        for id_, label in zip(waiting, (c for c in _candidates(before, after) if c not in taken), strict=False):
            labels[id_] = label
            taken.add(label)
        waiting, before = [], after
    return labels


def _with_cuts(ids: Sequence[str], locked: Sequence[str]) -> list[str]:
    """The ids, with each locked one that is gone after the survivor that it followed."""
    cut_after: dict[str | None, list[str]] = {None: [], **{id_: [] for id_ in ids}}
    survivor = None
    for id_ in locked:
        if id_ in cut_after:
            survivor = id_
        else:
            cut_after[survivor].append(id_)
    return cut_after[None] + [each for id_ in ids for each in (id_, *cut_after[id_])]


def _numbered_scene(scene: BoardScene, label: str, revision_has: LockedScene | None, locked: bool) -> BoardScene:
    was = {panel.shot_id: panel for panel in revision_has.panels} if revision_has else {}
    panels = {panel.shot.shot_id: panel for panel in panels_of(scene)}
    numbers = _labelled(list(panels), {id_: panel.label.removeprefix(f"{label}.") for id_, panel in was.items()}, {})
    shots, last, spare = [], "0", 0
    for shot in scene.shots:
        last, spare = (numbers[shot.shot_id], 0) if shot.selected else (last, spare + 1)
        number = numbers.get(shot.shot_id, f"{last}+{spare}")
        old = was.get(shot.shot_id)
        revised = locked and shot.selected and (old is None or old.digest != panel_digest(panels[shot.shot_id]))
        shots.append(shot.model_copy(update={"label": f"{label}.{number}", "revised": revised}))
    return scene.model_copy(update={"label": label, "shots": tuple(shots)})


def scene_labels(own: Mapping[str, str], revisions: Sequence[Revision]) -> Mapping[str, str]:
    """By scene id, from the labels that the draft gives in story order."""
    if not revisions:
        return own
    # Labels that merely count the scenes shift with every insert, so they are no claim to a number.
    counting = all(a.isdecimal() and b == str(int(a) + 1) for a, b in pairwise(own.values()))
    return _labelled(list(own), {s.scene_id: s.label for s in revisions[-1].scenes}, {} if counting else own)


def numbered(board: Board) -> Board:
    """Label every scene and shot. Panels count from 1; the unselected shots after `12.3` are `12.3+1`, `12.3+2`."""
    labels = scene_labels({scene.scene_id: scene.label for scene in board.scenes}, board.revisions)
    was = {scene.scene_id: scene for revision in board.revisions[-1:] for scene in revision.scenes}
    scenes = (_numbered_scene(s, labels[s.scene_id], was.get(s.scene_id), bool(was)) for s in board.scenes)
    return board.model_copy(update={"scenes": tuple(scenes)})


def with_scenes(board: Board, scenes: Sequence[BoardScene]) -> Board:
    """With these in place of its own, under the labels that it gives them."""
    new = {scene.scene_id: scene for scene in scenes}
    was = {scene.scene_id: scene for revision in board.revisions[-1:] for scene in revision.scenes}
    merged = (
        _numbered_scene(new[s.scene_id], s.label, was.get(s.scene_id), bool(was)) if s.scene_id in new else s
        for s in board.scenes
    )
    return board.model_copy(update={"scenes": tuple(merged)})


def _omitted_scene(scene: LockedScene) -> BoardScene:
    return BoardScene(
        scene_id=scene.scene_id, label=scene.label, heading=scene.heading, omitted=True,
        location="", interior=False, phase="day", page=0, eighths=0, shots=(),
    )  # fmt: skip


def _with_omitted_shots(scene: BoardScene, was: LockedScene) -> BoardScene:
    shots = {shot.shot_id: shot for shot in scene.shots}
    order = _with_cuts(list(shots), [panel.shot_id for panel in was.panels])
    for panel in was.panels:
        gone = BoardShot(
            shot_id=panel.shot_id, label=panel.label, selected=False, role="action", size="wide", captions=()
        )
        if not (shot := shots.get(panel.shot_id, gone)).selected:
            shots[panel.shot_id] = shot.model_copy(update={"omitted": True})
    return scene.model_copy(update={"shots": tuple(shots[id_] for id_ in order)})


def with_omissions(board: Board) -> Board:
    """The board with a place kept for each locked scene and panel that is no longer on it."""
    if not board.revisions:
        return board
    scenes = {scene.scene_id: scene for scene in board.scenes}
    order = _with_cuts(list(scenes), [scene.scene_id for scene in board.revisions[-1].scenes])
    for was in board.revisions[-1].scenes:
        scene = scenes.get(was.scene_id)
        scenes[was.scene_id] = _with_omitted_shots(scene, was) if scene else _omitted_scene(was)
    return board.model_copy(update={"scenes": tuple(scenes[id_] for id_ in order)})


def locked(board: Board, name: str, date: str) -> Revision:
    """The revision that locking this numbered board records."""
    earlier = {scene.scene_id: scene.panels for revision in board.revisions[-1:] for scene in revision.scenes}
    scenes = []
    for scene in with_omissions(board).scenes:
        digests = {panel.shot.shot_id: panel_digest(panel) for panel in panels_of(scene)}
        # An omitted scene keeps its shots' numbers, in case it comes back.
        kept = earlier[scene.scene_id] if scene.omitted else [s for s in scene.shots if s.selected or s.omitted]
        panels = tuple(LockedPanel(shot_id=s.shot_id, label=s.label, digest=digests.get(s.shot_id)) for s in kept)
        scenes.append(
            LockedScene(
                scene_id=scene.scene_id, label=scene.label, heading=scene.heading, panels=panels, omitted=scene.omitted
            )
        )
    return Revision(name=name, date=date, draft=board.draft, scenes=tuple(scenes))
