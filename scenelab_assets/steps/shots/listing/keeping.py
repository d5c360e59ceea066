"""Keeping shots, and their ids, from one draft to the next."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from scenelab_assets.engine.items import digest
from scenelab_assets.film.shots import Shot, ShotPlan, Shots
from scenelab_assets.records import LineId, SceneId, SegmentId, ShotId, gist
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

_PLANS_KEPT = 20
"""Earlier plans remembered for each segment."""
_EDITED = "*"


def basis_of(sentences: Iterable[Sentence]) -> str:
    """A digest of what lines show. Of a speech only the speaker counts, so rewording one keeps its shot."""
    shown = (
        each.speaker if each.kind == "dialogue" else (gist(each.text), each.seen, each.props)
        for each in sentences
        if not each.rides
    )
    return digest(repr([fact for fact, _ in groupby(shown)]))[:12]


def _wording(passage: Passage) -> str:
    lines = [
        (each.id, each.continues, each.resumes, gist(each.text), each.seen, each.props) for each in passage.sentences
    ]
    return digest(repr(lines))[:12]


def _gives_way(old: Shot, fresh: Sequence[Shot]) -> bool:
    """Whether an old shot yields to a better planner: anything to a model, and a stand-in to the rules."""
    planners = {shot.planner for shot in fresh}
    return (old.planner != "model" and "model" in planners) or (old.planner == "stand_in" and planners == {"rules"})


class Keeper:
    """Turns each segment's fresh plan into its shots, given all that was planned before.

    A shot follows its lines, so the plans of several segments may hold its id. It goes to a segment that reads as it
    did in such a plan; else to the one that has its lines; else to the first that wants it.
    """

    def __init__(self, previous: Shots | None, passages: Sequence[Passage]) -> None:
        previous = previous or Shots(shots=())
        self.serials: dict[SceneId, int] = dict(previous.serials)
        self._plans: dict[SegmentId, list[ShotPlan]] = {}
        for plan in previous.plans:
            self._plans.setdefault(plan.segment, []).append(plan)
        self._wordings = {passage.segment.id: _wording(passage) for passage in passages}
        boarded = dict.fromkeys(shot.segment for shot in previous.shots)
        latest = [plan for segment in boarded for plan in self._plans.get(segment, [])[-1:]]
        self._boarded = _by_new_segment((shot for plan in latest for shot in plan.shots), passages)
        self._holders: dict[ShotId, SegmentId] = {}
        for plan in (*latest, *previous.plans):
            if plan.wording.removesuffix(_EDITED) == self._wordings.get(plan.segment):
                self._claim(plan.shots)
        for segment in self._wordings:
            self._claim(self._boarded.get(segment, ()))

    def _claim(self, shots: Iterable[Shot]) -> None:
        for shot in shots:
            self._holders.setdefault(shot.id, shot.segment)

    def _is_free(self, shot: Shot) -> bool:
        return self._holders.get(shot.id, shot.segment) == shot.segment

    @property
    def plans(self) -> tuple[ShotPlan, ...]:
        return tuple(plan for plans in self._plans.values() for plan in plans[-_PLANS_KEPT:])

    def new_id(self, scene: SceneId) -> ShotId:
        self.serials[scene] = self.serials.get(scene, 0) + 1
        return f"{scene}_Shot{self.serials[scene]}"

    def settle(self, passage: Passage, fresh: Sequence[Shot], *, forced: bool, edited: bool) -> tuple[Shot, ...]:
        """A segment's shots: the old ones that still hold, and `fresh` ones, which have no ids yet, for the rest.

        An edited plan is filed apart, so that undoing the edit finds the other.
        """
        wording, forced = self._wordings[passage.segment.id] + _EDITED * edited, forced or edited
        history = self._plans.setdefault(passage.segment.id, [])
        if same := next((plan for plan in history if plan.wording == wording), None):
            history.remove(same)
            history.append(same)
            if not forced and all(self._is_free(shot) and not _gives_way(shot, fresh) for shot in same.shots):
                return same.shots
        last = self._last(passage, history[-1].shots if history else ())
        standing = [] if forced else [shot for shot in last if not _gives_way(shot, fresh)]
        if not history:
            # A new place is established afresh, whatever shot its first line had elsewhere.
            standing = [shot for shot in standing if passage.sentences[0].id not in shot.covers]
        kept = list(_unchanged(standing, fresh, passage))
        former = [*last, *(shot for plan in reversed(history[:-1]) for shot in plan.shots if self._is_free(shot))]
        shots = (*kept, *self._named(list(_filling(kept, fresh, passage)), kept, former, standing))
        self._claim(shots)
        if same:
            history.pop()
        history.append(ShotPlan(segment=passage.segment.id, wording=wording, shots=shots))
        return shots

    def _last(self, passage: Passage, own: Sequence[Shot]) -> list[Shot]:
        """The shots that have come with their lines, and those of its own last plan that they do not displace."""
        ids = {shot.id for shot in own}
        arrived = [shot for shot in self._boarded.get(passage.segment.id, ()) if shot.id not in ids]
        arrived = list(filter(self._is_free, arrived))
        displaced = {key for shot in arrived for key in _keys(shot)}
        return [*(shot for shot in own if self._is_free(shot) and displaced.isdisjoint(_keys(shot))), *arrived]

    def _named(self, new: list[Shot], kept: list[Shot], former: list[Shot], standing: list[Shot]) -> Iterator[Shot]:
        """The new shots with ids. Each takes that of the former shot that it shares most lines with, the latest on a
        tie."""
        covering: dict[tuple[LineId | None, str], list[int]] = {}
        for at, shot in enumerate(former):
            for key in _keys(shot):
                covering.setdefault(key, []).append(at)
        overlaps = Counter((at, old) for at, shot in enumerate(new) for k in _keys(shot) for old in covering.get(k, ()))
        taken, heirs = {shot.id for shot in kept}, dict[int, Shot]()
        for at, old in sorted(overlaps, key=lambda pair: (-overlaps[pair], pair[1], pair[0])):
            if at not in heirs and former[old].id not in taken:
                heirs[at] = former[old]
                taken.add(former[old].id)
        live = {shot.id: shot for shot in standing}
        for at, shot in enumerate(new):
            id_ = heirs[at].id if at in heirs else self.new_id(shot.scene)
            if (was := live.get(id_)) and was.basis == shot.basis and set(was.subjects[:1]) == set(shot.subjects[:1]):
                yield was.but(lines=shot.lines, covers=shot.covers)
            else:
                # Its importance stays, so that an edit does not change which shots have panels.
                yield shot.but(id=id_, importance=(was or shot).importance)


def _by_new_segment(shots: Iterable[Shot], passages: Sequence[Passage]) -> dict[SegmentId, list[Shot]]:
    """The shots, each under the segment that now has most of its lines. On a tie, or if all are cut, it stays."""
    segment_with = {sentence.id: passage.segment.id for passage in passages for sentence in passage.sentences}
    found: dict[SegmentId, list[Shot]] = {}
    for shot in shots:
        lines = Counter({shot.segment: 0})
        lines.update(segment_with[line] for line in shot.covers if line in segment_with)
        segment = lines.most_common(1)[0][0]
        found.setdefault(segment, []).append(shot.but(segment=segment))
    return found


def _keys(shot: Shot) -> list[tuple[LineId | None, str]]:
    """What two shots of the same thing have in common: a line and, for extras, a role."""
    kind = "" if shot.lines else shot.role
    return [(line, kind) for line in shot.covers] or [(None, kind)]


def _unchanged(old: Sequence[Shot], fresh: Sequence[Shot], passage: Passage) -> Iterator[Shot]:
    """The old shots whose lines are still together, show the same, and have gained no others."""
    sentences = passage.sentences
    place = {sentence.id: at for at, sentence in enumerate(sentences)}
    known = {line for shot in old for line in shot.lines}
    starts = {shot.lines[0] for shot in fresh if shot.lines}
    seen = set(passage.seen)

    def joins(at: int, newcomer: int) -> bool:
        """Whether a new line belongs with its neighbour, as a sentence added to a speech does."""
        if not 0 < at < len(sentences) or sentences[at].id in starts:
            return False
        return sentences[newcomer].rides or (sentences[at].continues and sentences[newcomer].id not in known)

    for shot in old:
        if not shot.covers or shot.covers[0] not in place or not seen.issuperset(shot.subjects):
            continue
        start = place[shot.covers[0]]
        end = start + len(shot.covers)
        run = sentences[start:end]
        whole = tuple(each.id for each in run) == shot.covers and not any(each.resumes for each in run[1:])
        grown = bool(shot.lines) and (joins(start, start - 1) or joins(end, end))
        if whole and basis_of(run) == shot.basis and not grown:
            yield shot


def _filling(kept: Sequence[Shot], fresh: Sequence[Shot], passage: Passage) -> Iterator[Shot]:
    """What the fresh plan gives the lines that no kept shot has."""
    sentences = {sentence.id: sentence for sentence in passage.sentences}
    captioned = {line for shot in kept for line in shot.lines}
    extras = {key for shot in kept if not shot.lines for key in _keys(shot)}
    for shot in fresh:
        if not kept:
            yield shot
        elif shot.lines:
            for taken, lines in groupby(shot.lines, captioned.__contains__):
                if not taken:
                    run = tuple(lines)
                    basis = basis_of(sentences[line] for line in run)
                    yield shot.but(lines=run, covers=run, basis=basis)
        elif not captioned.issuperset(shot.covers) and extras.isdisjoint(_keys(shot)):
            yield shot
