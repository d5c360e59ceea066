"""Which earlier scene each scene of a new draft is. Numbers are no evidence, since writers renumber."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scenelab_assets.records import gist
from scenelab_assets.screenplay.aligning import Alignment, miss, nearest
from scenelab_assets.screenplay.headings import parse_heading
from scenelab_assets.screenplay.likeness import PhraseIndex, Phrases, Renaming, phrases_of
from scenelab_assets.screenplay.scenes import Scene, Scenes

# The share of phrases that makes two scenes one, and what a shared place and a shared position each take off it.
_ALIKE = 0.4
_SAME_PLACE = 0.2
_SAME_POSITION = 0.2


def pair_scenes(previous: Scenes, new: Sequence[Scene], renamed: Renaming) -> dict[int, Scene]:
    """By position in the new draft: the earlier version that it comes from, which may be a retired one."""
    live = {scene.id: index for index, scene in enumerate(previous.scenes)}
    keys = [_key(scene) for scene in new]
    alignment = Alignment(len(live), len(new))
    alignment.pair_equals([_key(scene, renamed) for scene in previous.scenes], keys)
    if len(alignment.old_of) == len(new):
        return {index: previous.scenes[old] for index, old in alignment.old_of.items()}
    # A scene that an earlier draft cut takes a position past the end, at its latest version.
    old, positions = list(previous.scenes), dict(live)
    for scene in previous.retired:
        if positions.setdefault(scene.id, len(old)) == len(old):
            old.append(scene)
    returned = _returned(previous.retired, keys, positions, alignment, renamed)
    alignment.pair_best(_candidates(old, new, alignment, renamed))
    return {index: returned.get(index, old[position]) for index, position in alignment.old_of.items()}


def _key(scene: Scene, renamed: Renaming | None = None) -> tuple[str, str, str]:
    speakers = [line.speaker for line in scene.lines if line.speaker]
    turns = (speaker for index, speaker in enumerate(speakers) if not index or speaker != speakers[index - 1])
    parts = (scene.heading or "", " ".join(line.text for line in scene.lines), " ".join(turns))
    heading, text, cast = (gist(renamed(part) if renamed else part) for part in parts)
    return heading, text, cast


def _returned(
    retired: Sequence[Scene],
    keys: Sequence[tuple[str, str, str]],
    positions: dict[str, int],
    alignment: Alignment,
    renamed: Renaming,
) -> dict[int, Scene]:
    """Pair the scenes that are word for word as some earlier draft had them."""
    versions = defaultdict(list)
    for scene in reversed(retired):
        versions[_key(scene, renamed)].append(scene)
    returned = {}
    for index, expected in alignment.gaps().items():
        twins = versions[keys[index]]
        while twins and positions[twins[-1].id] in alignment.taken:
            twins.pop()
        if free := [scene for scene in reversed(twins[-8:]) if positions[scene.id] not in alignment.taken]:
            in_place = (scene for scene in free if not miss(expected, positions[scene.id]))
            returned[index] = next(in_place, free[0])
            alignment.pair(index, positions[returned[index].id])
    return returned


def _candidates(
    old: Sequence[Scene], new: Sequence[Scene], alignment: Alignment, renamed: Renaming
) -> Iterator[tuple[float, int, int]]:
    gaps = alignment.gaps()
    free = [index for index in range(len(old)) if index not in alignment.taken]
    had = {index: phrases_of(old[index]) for index in free}
    places = {index: gist(renamed(_place(old[index]))) for index in free}
    by_place = defaultdict(list)
    for position in free:
        by_place[places[position]].append(position)
    index_of_phrases = PhraseIndex(had)
    for index, expected in gaps.items():
        has, place = phrases_of(new[index]), gist(_place(new[index]))
        nearby = [each for pool in (free, by_place[place]) for at in expected for each in nearest(pool, at, 2)]
        for position in {*index_of_phrases.closest(has, 4), *nearby}:
            distance = miss(expected, position) if position < alignment.old else len(old)
            score = _score(had[position], has, places[position] == place, distance)
            if score and old[position].omitted == new[index].omitted:
                yield score, index, position


def _place(scene: Scene) -> str:
    return parse_heading(scene.heading).place if scene.heading else ""


def _score(had: Phrases, has: Phrases, same_place: bool, distance: int) -> float:
    """Zero if they are different scenes. The part of a split or merge that has most of the text scores highest."""
    shared = len(had & has)
    needed = _ALIKE - _SAME_PLACE * same_place - _SAME_POSITION * (not distance)
    # A phrase or two in common is chance, unless the scenes are hardly longer than that.
    evidence = shared / ((min if shared > 3 else max)(len(had), len(has)) or 1)
    if evidence < needed - 1e-9:
        return 0
    return 2 * shared / (len(had) + len(has) or 1) + 0.1 * same_place + 0.05 / (1 + distance)
