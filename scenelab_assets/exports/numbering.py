"""Labels for people. Until a board is locked they are positions; after, no number ever changes or is used again."""

import hashlib
import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, pairwise, product
from pathlib import PurePath
from string import ascii_uppercase

from scenelab_assets.exports.board import Board, BoardScene, BoardShot, LockedPanel, LockedScene, Revision
from scenelab_assets.exports.panels import Panel, as_text, panels_of, shot_number
from scenelab_assets.records import gist

# I and O read as 1 and 0 on a slate.
_LETTERS = ascii_uppercase.replace("I", "").replace("O", "")


def panel_digest(panel: Panel) -> str:
    shot = panel.shot
    shown = (gist(panel.scene.heading or ""), gist(as_text(panel.captions)), gist(shot.description), shot.image_basis)
    return hashlib.sha256(repr((shown, shot.camera and shot.camera.model_dump_json())).encode()).hexdigest()[:16]


def is_as_locked(panel: Panel, digest: str | None) -> bool:
    """A pinned picture may have been locked under its file's name, and is the same picture once it is unpinned."""
    if digest is None or digest == panel_digest(panel):
        return digest is not None
    if panel.shot.image_state == "stale" or not panel.shot.image:
        return False
    by_file = panel.shot.model_copy(update={"image_basis": PurePath(panel.shot.image).stem})
    return digest == panel_digest(Panel(panel.scene, by_file, panel.captions))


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


def _labelled(
    ids: Sequence[str], locked: Mapping[str, str], given: Mapping[str, str], own: Mapping[str, str]
) -> dict[str, str]:
    """For each id: the label locked or given since, else its own if that is free, else one between its neighbours."""
    taken = set(locked.values())
    labels = {id_: given[id_] for id_ in ids if id_ in given and given[id_] not in taken} | dict(locked)
    taken.update(given.values())
    for id_ in ids:
        if id_ not in labels and id_ in own and own[id_] not in taken:
            labels[id_] = own[id_]
            taken.add(own[id_])
    waiting: list[str] = []
    before = None
    for anchor in (*_with_cuts({id_: labels.get(id_, "") for id_ in ids}, locked), None):
        if anchor is not None and anchor not in labels:
            waiting.append(anchor)
            continue
        after = labels[anchor] if anchor else None
        for id_, label in zip(waiting, (c for c in _candidates(before, after) if c not in taken), strict=False):
            labels[id_] = label
            taken.add(label)
        waiting, before = [], after
    return labels


def _comes_before(label: str, other: str) -> bool:
    """12, A12A, 12A, 13. A label that is no such number comes before none."""
    found = [re.search(r"([A-Z]*)(\d{1,9})([A-Z]*)(\+\d+)?$", each) for each in (label, other)]
    ranks = [(int(each[2]), each[3], not each[1]) for each in found if each]
    return len(ranks) == 2 and ranks[0] < ranks[1]


def _with_cuts(labels: Mapping[str, str], locked: Mapping[str, str]) -> list[str]:
    """The ids, with each locked one that is gone after the survivor that it followed, and any lower numbers since."""
    cut_after: dict[str | None, deque[str]] = defaultdict(deque)
    survivor = None
    for id_ in locked:
        if id_ in labels:
            survivor = id_
        else:
            cut_after[survivor].append(id_)
    order, cuts = [], cut_after[None]
    for id_, label in labels.items():
        while cuts and (id_ in locked or not _comes_before(label, locked[cuts[0]])):
            order.append(cuts.popleft())
        order.append(id_)
        cuts = cut_after[id_] if id_ in locked else cuts
    return [*order, *cuts]


def _by_scene(given: Mapping[str, str]) -> Mapping[str, Mapping[str, str]]:
    """The shots' numbers, and under the empty name the scenes'."""
    scenes: dict[str, dict[str, str]] = defaultdict(dict)
    for key, number in given.items():
        scene, _, id_ = key.rpartition("/")
        scenes[scene][id_] = number
    return scenes


def _with_given(board: Board) -> Board:
    """Noting the numbers that it shows and its latest lock lacks."""
    if not board.revisions:
        return board
    shown = {scene.scene_id: scene.label for scene in board.scenes}
    shown |= {
        f"{s.scene_id}/{shot.shot_id}": shot_number(s, shot) for s in board.scenes for shot in s.shots if shot.selected
    }
    for scene in board.revisions[-1].scenes:
        for key in (scene.scene_id, *(f"{scene.scene_id}/{panel.shot_id}" for panel in scene.panels)):
            shown.pop(key, None)
    return board.model_copy(update={"given": shown | board.given})


def _numbered_scene(
    scene: BoardScene, label: str, revision_has: LockedScene | None, given: Mapping[str, str], locked: bool
) -> BoardScene:
    was = {panel.shot_id: panel for panel in revision_has.panels} if revision_has else {}
    panels = {panel.shot.shot_id: panel for panel in panels_of(scene)}
    held = {id_: panel.label.removeprefix(f"{label}.") for id_, panel in was.items()}
    numbers = _labelled(list(panels), held, given, {})
    shots, last, spare = [], "0", 0
    for shot in scene.shots:
        last, spare = (numbers[shot.shot_id], 0) if shot.selected else (last, spare + 1)
        number = numbers.get(shot.shot_id, f"{last}+{spare}")
        old = was.get(shot.shot_id)
        revised = locked and shot.selected and not is_as_locked(panels[shot.shot_id], old.digest if old else None)
        shots.append(shot.model_copy(update={"label": f"{label}.{number}", "revised": revised}))
    return scene.model_copy(update={"label": label, "shots": tuple(shots)})


def scene_labels(own: Mapping[str, str], revisions: Sequence[Revision], given: Mapping[str, str]) -> Mapping[str, str]:
    """By scene id, from the labels that the draft gives in story order."""
    if not revisions:
        return own
    # Labels that merely count the scenes shift with every insert, so they are no claim to a number.
    counting = all(a.isdecimal() and b == str(int(a) + 1) for a, b in pairwise(own.values()))
    held = {scene.scene_id: scene.label for scene in revisions[-1].scenes}
    return _labelled(list(own), held, _by_scene(given)[""], {} if counting else own)


def numbered(board: Board) -> Board:
    """Label every scene and shot. Panels count from 1; the unselected shots after `12.3` are `12.3+1`, `12.3+2`."""
    labels = scene_labels({scene.scene_id: scene.label for scene in board.scenes}, board.revisions, board.given)
    was = {scene.scene_id: scene for revision in board.revisions[-1:] for scene in revision.scenes}
    given = _by_scene(board.given)
    scenes = (
        _numbered_scene(s, labels[s.scene_id], was.get(s.scene_id), given[s.scene_id], bool(was)) for s in board.scenes
    )
    return _with_given(board.model_copy(update={"scenes": tuple(scenes)}))


def with_scenes(board: Board, scenes: Sequence[BoardScene]) -> Board:
    """With these in place of its own, under the labels that it gives them."""
    new, given = {scene.scene_id: scene for scene in scenes}, _by_scene(board.given)
    was = {scene.scene_id: scene for revision in board.revisions[-1:] for scene in revision.scenes}
    merged = (
        _numbered_scene(new[s.scene_id], s.label, was.get(s.scene_id), given[s.scene_id], bool(was))
        if s.scene_id in new
        else s
        for s in board.scenes
    )
    return _with_given(board.model_copy(update={"scenes": tuple(merged)}))


def _omitted_scene(scene: LockedScene) -> BoardScene:
    return BoardScene(
        scene_id=scene.scene_id, label=scene.label, heading=scene.heading, omitted=True,
        location="", interior=False, phase="day", page=0, eighths=0, shots=(),
    )  # fmt: skip


def _with_omitted_shots(scene: BoardScene, was: LockedScene) -> BoardScene:
    shots = {shot.shot_id: shot for shot in scene.shots}
    order = _with_cuts({s.shot_id: s.label for s in scene.shots}, {p.shot_id: p.label for p in was.panels})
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
    order = _with_cuts(
        {s.scene_id: s.label for s in board.scenes}, {s.scene_id: s.label for s in board.revisions[-1].scenes}
    )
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
