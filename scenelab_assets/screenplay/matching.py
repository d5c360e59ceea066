"""Carrying the ids of scenes, segments and lines from one draft to the next."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from scenelab_assets.records import gist, scene_of
from scenelab_assets.screenplay.aligning import Alignment
from scenelab_assets.screenplay.likeness import Renaming
from scenelab_assets.screenplay.pairing import pair_scenes
from scenelab_assets.screenplay.rewording import as_divided_before, line_key, pair_lines
from scenelab_assets.screenplay.scenes import Scene, Scenes, Segment

RETIRED_LINES = 5000
"""How many lines of earlier versions are kept, beyond as many as the last draft had. The oldest go first."""

_TELLING_BYTES = 24
"""So much text is not the same in two scenes by chance."""


@dataclass
class _Heir:
    """A scene of the new draft, under its lasting id, and the earlier ids that its parts will take."""

    scene: Scene
    segment_ids: dict[str, str]
    line_ids: dict[int, str]


class _Serials:
    """Counts only upward, so an id never comes to mean something else."""

    def __init__(self, previous: Scenes) -> None:
        self.last = Counter(previous.serials)
        if not previous.serials:
            for scene in previous.scenes:
                for id_ in (scene.id, *(each.id for each in scene.segments), *(each.id for each in scene.lines)):
                    prefix = id_.rstrip("0123456789")
                    self.last[prefix] = max(self.last[prefix], int(id_[len(prefix) :]))

    def next(self, prefix: str) -> str:
        self.last[prefix] += 1
        return f"{prefix}{self.last[prefix]}"


def match(draft: Scenes, previous: Scenes | None) -> Scenes:
    """The draft that `segment` made, under the ids that its scenes, segments and lines had before."""
    if previous is None:
        return draft.but(serials=dict(_Serials(draft).last))
    renamed, serials = Renaming(previous.scenes, draft.scenes), _Serials(previous)
    sources = pair_scenes(previous, draft.scenes, renamed)
    versions = defaultdict(list)
    for scene in (*previous.scenes, *previous.retired):
        versions[scene.id].append(scene)
    heirs = []
    for index, scene in enumerate(draft.scenes):
        if source := sources.get(index):
            heirs.append(_heir(scene, [source, *(each for each in versions[source.id] if each is not source)], renamed))
        else:
            heirs.append(_Heir(scene.but(id=serials.next("S")), {}, {}))
    _settle_claims(heirs, previous)
    _follow_moved_lines(heirs, previous, renamed)
    scenes = [_numbered(heir, serials) for heir in heirs]
    retired = _retired(previous, scenes)
    known = {"S", *(scene.id for scene in (*scenes, *retired))}
    last = {prefix: serial for prefix, serial in serials.last.items() if scene_of(prefix) in known}
    former = previous.former_names | {now: previous.former_names.get(was, was) for was, now in renamed.names.items()}
    former = {name: was for name, was in former.items() if name != was}
    return draft.but(scenes=tuple(scenes), retired=retired, serials=last, former_names=former)


def _heir(scene: Scene, versions: list[Scene], renamed: Renaming) -> _Heir:
    source, lines = versions[0], scene.lines
    if _wording(scene) == _wording(source):
        earlier = dict(enumerate(source.lines))
    else:
        lines = tuple(as_divided_before(lines, source))
        earlier = pair_lines(lines, versions, renamed)
    votes = Counter((lines[index].segment, earlier[index].segment) for index in sorted(earlier))
    return _Heir(
        scene.but(id=source.id, lines=lines),
        _segment_ids(scene, versions, votes),
        {index: line.id for index, line in earlier.items()},
    )


def _settle_claims(heirs: list[_Heir], previous: Scenes) -> None:
    """A line that has been in two scenes may be claimed by both. The one that had it last keeps it."""
    last_in = {line.id: scene.id for scene in previous.scenes for line in scene.lines}
    holders: dict[str, str] = {}
    for heir in heirs:
        for id_ in heir.line_ids.values():
            if id_ not in holders or last_in.get(id_) == heir.scene.id:
                holders[id_] = heir.scene.id
    for heir in heirs:
        heir.line_ids = {index: id_ for index, id_ in heir.line_ids.items() if holders[id_] == heir.scene.id}


def _follow_moved_lines(heirs: list[_Heir], previous: Scenes, renamed: Renaming) -> None:
    """Keep the ids of lines that a split, a merge or a paste took to another scene."""
    claimed = {id_ for heir in heirs for id_ in heir.line_ids.values()}
    lost = [(scene, line) for scene in previous.scenes for line in scene.lines if line.id not in claimed]
    found = [(heir, index) for heir in heirs for index in range(len(heir.scene.lines)) if index not in heir.line_ids]
    if not lost or not found:
        return
    alignment = Alignment(len(lost), len(found))
    keys = [line_key(heir.scene.lines[index]) for heir, index in found]
    alignment.pair_equals([line_key(line, renamed) for _, line in lost], keys)
    moves = defaultdict(list)
    for new, old in alignment.old_of.items():
        moves[found[new][0].scene.id, lost[old][0].id].append((new, old))
    for pairs in moves.values():
        heir, origin = found[pairs[0][0]][0], lost[pairs[0][1]][0]
        whole = len(pairs) in (len(heir.scene.lines), len(origin.lines))
        if whole or sum(len(keys[new][1].encode()) for new, _ in pairs) >= _TELLING_BYTES:
            heir.line_ids |= {found[new][1]: lost[old][1].id for new, old in pairs}


def _wording(scene: Scene) -> list[tuple[str | None, str]]:
    return [(line.speaker, line.text) for line in scene.lines]


def _segment_ids(scene: Scene, versions: Sequence[Scene], votes: Counter[tuple[str, str]]) -> dict[str, str]:
    """A segment is the one that had its place and time, or else most of its lines."""
    new = {where(segment): segment.id for segment in scene.segments}

    def alike(among: Sequence[Scene]) -> list[tuple[str, str]]:
        return [(new[key], each.id) for version in among for each in version.segments if (key := where(each)) in new]

    by_lines = [pair for pair, _ in votes.most_common()]
    first = [(now.id, was.id) for now in scene.segments[:1] for was in versions[0].segments[:1]]
    ids: dict[str, str] = {}
    taken = set()
    for segment, was in (*alike(versions[:1]), *by_lines, *alike(versions[1:]), *first):
        if segment not in ids and was not in taken:
            ids[segment] = was
            taken.add(was)
    return ids


def where(segment: Segment) -> Hashable:
    """All that later steps can tell of a segment's place and time."""
    setting = segment.setting
    return segment.kind, setting.interior, setting.phase, *map(gist, (setting.place, setting.period, setting.weather))


def _numbered(heir: _Heir, serials: _Serials) -> Scene:
    scene = heir.scene
    parts = {each.id: heir.segment_ids.get(each.id) or serials.next(f"{scene.id}_G") for each in scene.segments}
    lines = []
    for index, line in enumerate(scene.lines):
        ids = {"id": heir.line_ids.get(index) or serials.next(f"{scene.id}_L"), "segment": parts[line.segment]}
        lines.append(line if (line.id, line.segment) == tuple(ids.values()) else line.but(**ids))
    segments = tuple(each.but(id=parts[each.id]) for each in scene.segments)
    return scene.but(segments=segments, lines=tuple(lines))


def _version(scene: Scene) -> Hashable:
    lines = tuple((line.id, line.segment, line.speaker, line.text) for line in scene.lines)
    return scene.id, scene.heading, lines


def _retired(previous: Scenes, scenes: Sequence[Scene]) -> tuple[Scene, ...]:
    seen = set(map(_version, scenes))
    room = RETIRED_LINES + sum(1 + len(scene.lines) for scene in previous.scenes)
    superseded = [scene for scene in previous.scenes if _version(scene) not in seen]
    if not superseded and len(scenes) == len(previous.scenes):
        return previous.retired
    kept = []
    for scene in (*superseded, *previous.retired):
        if (version := _version(scene)) not in seen and (room := room - 1 - len(scene.lines)) >= 0:
            seen.add(version)
            kept.append(scene)
    return tuple(kept)
