"""What changed between two drafts."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Literal

from scenelab_assets.records import LineId, Record, SceneId, gist
from scenelab_assets.screenplay.aligning import longest_rising
from scenelab_assets.screenplay.likeness import PhraseIndex, phrases_in
from scenelab_assets.screenplay.matching import where
from scenelab_assets.screenplay.scenes import Scene, Scenes

_CARRIED_OVER = 0.4

ChangeKind = Literal["added", "cut", "moved", "changed"]


class SceneChange(Record):
    """A scene that both moved and changed has one of each."""

    kind: ChangeKind
    scene: SceneId
    label: str
    """In the new draft or, for a cut scene, the old one. So is `heading`."""
    heading: str | None
    old_label: str | None = None
    """None for an added scene. So is `old_heading`."""
    old_heading: str | None = None
    cosmetic: bool = False
    """Whether only layout, case or punctuation changed, which redraws nothing."""
    setting_changed: bool = False
    """Whether its place or time changed, even if only by what it inherits."""
    lines_added: tuple[LineId, ...] = ()
    lines_cut: tuple[LineId, ...] = ()
    lines_reworded: tuple[LineId, ...] = ()
    lines_moved: tuple[LineId, ...] = ()
    """To or from another scene. They are neither added nor cut."""
    split_from: SceneId | None = None
    """Of an added scene: the one that had its text."""
    merged_into: SceneId | None = None
    """Of a cut scene: the one that now has its text."""
    other_label: str | None = None
    """The label of the scene that it was split from, or merged into."""


def compare(old: Scenes, new: Scenes) -> tuple[SceneChange, ...]:
    """In story order, with the fewest moves that explain it. `new` has been matched to `old`."""
    before = {scene.id: scene for scene in old.scenes if not scene.omitted}
    after = {scene.id: scene for scene in new.scenes if not scene.omitted}
    positions = {id_: position for position, id_ in enumerate(before)}
    unmoved = longest_rising([positions[id_] for id_ in after if id_ in before])
    cut = [scene for scene in reversed(before.values()) if scene.id not in after]
    origins, fates = _carriers(after, before), _carriers(before, after)
    lasting = _line_ids(before.values()) & _line_ids(after.values())
    changes: list[SceneChange] = []

    def cuts_before(position: int) -> Iterator[SceneChange]:
        while cut and positions[cut[-1].id] < position:
            gone = cut.pop()
            yield _change("cut", gone, gone).but(merged_into=fates.get(gone.id))

    for scene in after.values():
        if not (was := before.get(scene.id)):
            changes.append(_change("added", scene, None).but(split_from=origins.get(scene.id)))
            continue
        changes += (
            cuts_before(positions[scene.id]) if positions[scene.id] in unmoved else [_change("moved", scene, was)]
        )
        changes += _edits(was, scene, lasting)
    return (*changes, *cuts_before(len(positions)))


def _change(kind: ChangeKind, scene: Scene, was: Scene | None) -> SceneChange:
    return SceneChange(
        kind=kind,
        scene=scene.id,
        label=scene.label,
        heading=scene.heading,
        old_label=was.label if was else None,
        old_heading=was.heading if was else None,
    )


def _as_written(scene: Scene) -> Hashable:
    lines = tuple((line.id, line.text, line.speaker, line.extension, line.paragraph) for line in scene.lines)
    return scene.heading, lines


def _meanings(scene: Scene) -> dict[str, tuple[str, ...]]:
    return {line.id: tuple(map(gist, (line.text, line.speaker or "", line.extension))) for line in scene.lines}


def _line_ids(scenes: Iterable[Scene]) -> set[str]:
    return {line.id for scene in scenes for line in scene.lines}


def _edits(was: Scene, scene: Scene, lasting: set[str]) -> list[SceneChange]:
    elsewhere = set(map(where, was.segments)) != set(map(where, scene.segments))
    if _as_written(was) == _as_written(scene) and not elsewhere:
        return []
    had, has = _meanings(was), _meanings(scene)
    same = list(had.items()) == list(has.items()) and gist(was.heading or "") == gist(scene.heading or "")
    details = {
        "cosmetic": same and not elsewhere,
        "setting_changed": elsewhere,
        "lines_added": tuple(id_ for id_ in has if id_ not in had and id_ not in lasting),
        "lines_cut": tuple(id_ for id_ in had if id_ not in has and id_ not in lasting),
        "lines_moved": tuple(id_ for id_ in had | has if id_ in lasting and (id_ in had) != (id_ in has)),
        "lines_reworded": tuple(id_ for id_, meaning in has.items() if had.get(id_, meaning) != meaning),
    }
    return [_change("changed", scene, was).but(**details)]


def _carriers(these: dict[str, Scene], others: dict[str, Scene]) -> dict[str, str]:
    """For each scene that only this draft has: the scene of the other draft whose own lines hold its text."""
    lone = [scene for scene in these.values() if scene.id not in others]
    if not lone:
        return {}
    shared = {(scene.id, line.id) for scene in these.values() for line in scene.lines}
    ids = list(others)
    own = ([line.text for line in scene.lines if (scene.id, line.id) not in shared] for scene in others.values())
    texts = {position: phrases_in(lines) for position, lines in enumerate(own) if lines}
    index, carriers = PhraseIndex(texts), {}
    for scene in lone:
        phrases = phrases_in(line.text for line in scene.lines)
        for position in index.closest(phrases, 1):
            if len(phrases & texts[position]) >= max(3, _CARRIED_OVER * min(len(phrases), len(texts[position]))):
                carriers[scene.id] = ids[position]
    return carriers
