"""Which earlier line each line of a rewritten scene is."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate, groupby

from scenelab_assets.records import gist
from scenelab_assets.screenplay.aligning import Alignment, miss, nearest
from scenelab_assets.screenplay.likeness import Renaming
from scenelab_assets.screenplay.scenes import Line, Scene
from scenelab_assets.screenplay.sentences import divided

# How alike, out of 100, a rewording must be: in the place of the old line, and anywhere near it.
_IN_PLACE = 50
_MOVED = 75
_REACH = 16
"""Lines, on each side of where one is expected."""
_COMPARED = 1000
"""Letters of a line."""

_RUNS: tuple[Callable[[Line], Hashable], ...] = (
    lambda line: (line.segment, line.kind, line.speaker, line.extension),
    lambda line: (line.paragraph, line.kind),
)
"""Two ways to group lines: adjoining paragraphs, which a change of format may join or part; then single ones."""


def as_divided_before(lines: Sequence[Line], old: Scene) -> list[Line]:
    """Text that changed only in layout, case or punctuation, in the lines that it had."""
    lines = list(lines)
    for run_of in _RUNS:
        known: dict[str, list[list[str]]] = defaultdict(list)
        for _, run in groupby(old.lines, run_of):
            gists = [gist(line.text) for line in run]
            known["".join(gists)].append(gists)
        lines = [line for _, run in groupby(lines, run_of) for line in _redivided(list(run), known)]
    return lines


def pair_lines(lines: Sequence[Line], versions: Sequence[Scene], renamed: Renaming) -> dict[int, Line]:
    """By position. `versions` has the scene's earlier versions, the one that it was paired with first."""
    old = versions[0].lines
    keys = [line_key(line) for line in lines]
    alignment = Alignment(len(old), len(lines))
    old_keys = [line_key(line, renamed) for line in old]
    alignment.pair_equals(old_keys, keys)
    returned: dict[int, Line] = {}
    if len(alignment.old_of) < len(lines):
        returned = _returned(keys, versions, alignment, renamed)
        alignment.pair_best(_reworded(old_keys, keys, alignment, besides=returned))
    return {index: old[position] for index, position in alignment.old_of.items()} | returned


def _redivided(run: list[Line], known: dict[str, list[list[str]]]) -> list[Line]:
    gists = [gist(line.text) for line in run]
    divisions = known.get("".join(gists))
    if not divisions or gists in divisions:
        return run
    if not (pieces := divided(" ".join(each.text for each in run), divisions[0])):
        return run
    ends, source, lines = list(accumulate(map(len, gists))), 0, []
    for start, text in zip(accumulate(map(len, divisions[0]), initial=0), pieces, strict=False):
        while source + 1 < len(run) and ends[source] <= start:
            source += 1
        lines.append(run[source].but(text=text))
    return lines


def line_key(line: Line, renamed: Renaming | None = None) -> tuple[str, str]:
    """Kind is left out, since formats differ on what is a transition or a parenthetical."""
    speaker, text = (gist(renamed(part) if renamed else part) for part in (line.speaker or "", line.text))
    return speaker, text


def _returned(
    keys: Sequence[tuple[str, str]], versions: Sequence[Scene], alignment: Alignment, renamed: Renaming
) -> dict[int, Line]:
    """The lines that are word for word as some earlier draft had them."""
    positions = {line.id: position for position, line in enumerate(versions[0].lines)}
    used = {versions[0].lines[position].id for position in alignment.taken}
    earlier = defaultdict(list)
    for line in reversed([line for version in versions[1:] for line in version.lines if line.id not in used]):
        earlier[line_key(line, renamed)].append(line)
    returned = {}
    for index in alignment.gaps():
        twins = earlier[keys[index]]
        while twins and twins[-1].id in used:
            twins.pop()
        if twins:
            line = returned[index] = twins.pop()
            used.add(line.id)
            if line.id in positions:
                alignment.pair(index, positions[line.id])
    return returned


def _reworded(
    old: Sequence[tuple[str, str]], new: Sequence[tuple[str, str]], alignment: Alignment, besides: dict[int, Line]
) -> Iterator[tuple[float, int, int]]:
    from rapidfuzz import fuzz

    free = [position for position in range(len(old)) if position not in alignment.taken]
    for index, expected in alignment.gaps().items():
        speaker, text = new[index][0], new[index][1][:_COMPARED]
        for position in {each for at in expected for each in nearest(free, at, _REACH) if index not in besides}:
            was_speaker, was = old[position][0], old[position][1][:_COMPARED]
            distance = miss(expected, position)
            score = fuzz.ratio(was, text)
            # A short speech can be reworded past recognition, and is still the speech between the same two lines.
            stands_for = speaker and speaker == was_speaker and expected == (position, position)
            if stands_for or (not distance and min(len(was), len(text)) > 7 and (was in text or text in was)):
                score = max(score, _IN_PLACE)
            if score >= (_MOVED if distance or speaker != was_speaker else _IN_PLACE):
                yield score + 5 / (1 + distance), index, position
