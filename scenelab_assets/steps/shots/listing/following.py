"""Which segment each shot belongs to in a new draft: the one that has its lines, in whichever scene."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from scenelab_assets.film.shots import Shot
from scenelab_assets.records import LineId, SegmentId
from scenelab_assets.steps.shots.reading.passages import Passage


def by_new_segment(shots: Iterable[Shot], passages: Sequence[Passage]) -> dict[SegmentId, list[Shot]]:
    segment_with = {sentence.id: passage.segment.id for passage in passages for sentence in passage.sentences}
    found = defaultdict(list)
    for shot in shots:
        segment = _with_most_of(shot, segment_with)
        found[segment].append(shot if segment == shot.segment else shot.model_copy(update={"segment": segment}))
    return found


def _with_most_of(shot: Shot, segment_with: Mapping[LineId, SegmentId]) -> SegmentId:
    """On a tie, and once all its lines are cut, it stays where it was."""
    lines = Counter({shot.segment: 0})
    lines.update(segment_with[line] for line in shot.covers if line in segment_with)
    return lines.most_common(1)[0][0]
