"""Carrying the ids of scenes, segments and lines from one draft to the next."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from scenelab_assets.records import gist, scene_of
from scenelab_assets.screenplay.likeness import Renaming
from scenelab_assets.screenplay.pairing import pair_scenes
from scenelab_assets.screenplay.rewording import as_divided_before, pair_lines
from scenelab_assets.screenplay.scenes import Line, Scene, Scenes, Segment

RETIRED_LINES = 5000
"""How many lines of earlier versions are kept, beyond as many as the last draft had. The oldest go first."""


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
        return draft.model_copy(update={"serials": dict(_Serials(draft).last)})
    renamed, serials = Renaming(previous.scenes, draft.scenes), _Serials(previous)
    sources = pair_scenes(previous, draft.scenes, renamed)
    versions = defaultdict(list)
    for scene in (*previous.scenes, *previous.retired):
        versions[scene.id].append(scene)
    scenes = []
    for index, scene in enumerate(draft.scenes):
        if source := sources.get(index):
            others = [each for each in versions[source.id] if each is not source]
            scenes.append(_carried(scene, [source, *others], renamed, serials))
        else:
            scenes.append(_numbered(scene, serials.next("S"), scene.lines, {}, {}, serials))
    retired = _retired(previous, scenes)
    known = {"S", *(scene.id for scene in (*scenes, *retired))}
    last = {prefix: serial for prefix, serial in serials.last.items() if scene_of(prefix) in known}
    return draft.model_copy(update={"scenes": tuple(scenes), "retired": retired, "serials": last})


def _carried(scene: Scene, versions: list[Scene], renamed: Renaming, serials: _Serials) -> Scene:
    source, lines = versions[0], scene.lines
    if _wording(scene) == _wording(source):
        earlier = dict(enumerate(source.lines))
    else:
        lines = tuple(as_divided_before(lines, source))
        earlier = pair_lines(lines, versions, renamed)
    line_ids = {index: line.id for index, line in earlier.items()}
    votes = Counter((lines[index].segment, earlier[index].segment) for index in sorted(earlier))
    return _numbered(scene, source.id, lines, line_ids, _segment_ids(scene, versions, votes), serials)


def _wording(scene: Scene) -> list[tuple[str | None, str]]:
    return [(line.speaker, line.text) for line in scene.lines]


def _segment_ids(scene: Scene, versions: Sequence[Scene], votes: Counter[tuple[str, str]]) -> dict[str, str]:
    """A segment is the one that had its place and time, or else most of its lines."""
    new = {where(segment): segment.id for segment in scene.segments}

    def alike(among: Sequence[Scene]) -> list[tuple[str, str]]:
        return [(new[key], each.id) for version in among for each in version.segments if (key := where(each)) in new]

    by_lines = [pair for pair, _ in votes.most_common()]
    first = (scene.segments[0].id, versions[0].segments[0].id)
    ids: dict[str, str] = {}
    taken = set()
    for segment, was in (*alike(versions[:1]), *by_lines, *alike(versions[1:]), first):
        if segment not in ids and was not in taken:
            ids[segment] = was
            taken.add(was)
    return ids


def where(segment: Segment) -> Hashable:
    """All that later steps can tell of a segment's place and time."""
    setting = segment.setting
    return segment.kind, setting.interior, setting.phase, *map(gist, (setting.place, setting.period, setting.weather))


def _numbered(
    scene: Scene,
    id_: str,
    lines: Sequence[Line],
    line_ids: dict[int, str],
    segment_ids: dict[str, str],
    serials: _Serials,
) -> Scene:
    parts = {each.id: segment_ids.get(each.id) or serials.next(f"{id_}_G") for each in scene.segments}
    numbered = []
    for index, line in enumerate(lines):
        ids = {"id": line_ids.get(index) or serials.next(f"{id_}_L"), "segment": parts[line.segment]}
        numbered.append(line if (line.id, line.segment) == tuple(ids.values()) else line.model_copy(update=ids))
    segments = tuple(each.model_copy(update={"id": parts[each.id]}) for each in scene.segments)
    return scene.model_copy(update={"id": id_, "segments": segments, "lines": tuple(numbered)})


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
