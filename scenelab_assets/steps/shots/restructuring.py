"""What people decide about the shots themselves. Each is addressed to `shot_extract`, under a shot's id."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.items import digest
from scenelab_assets.film.shots import Role, Shot, Size
from scenelab_assets.records import CharacterId, LineId, Prose, Record, ShotId


class InsertShot(Record):
    """A further shot after this one, or before it, that covers the same lines."""

    moment: Prose
    role: Role = "cutaway"
    size: Size = "medium"
    subjects: tuple[CharacterId, ...] | None = None
    """By default, those of the shot beside it."""
    before: bool = False


class SplitShot(Record):
    at: LineId
    """The first line of the second shot."""


class MergeShots(Record):
    """This shot takes over the lines of its neighbour, which goes."""

    other: ShotId


class MoveShot(Record):
    before: ShotId | None = None
    """A shot of the same scene; None is the scene's end."""


def restructured(
    shots: list[Shot],
    decisions: Iterable[Decision],
    former: Mapping[ShotId, Shot],
    id_for: Callable[[str], ShotId],
) -> list[Shot]:
    """One scene's shots with the decisions applied. `id_for` gives a decision's token the same id every time."""
    shots = list(shots)
    repeats = Counter[str]()

    def find(id_: ShotId) -> int | None:
        """Where the shot is or, if a new plan dissolved it, the shot that has its lines."""
        found = (at for at, shot in enumerate(shots) if shot.id == id_)
        lines = set(former[id_].covers if id_ in former else ())
        return next(found, next((at for at, shot in enumerate(shots) if not lines.isdisjoint(shot.lines)), None))

    for decision in decisions:
        token = digest(f"{decision.key} {decision.kind} {decision.value}")[:12]
        repeats[token] += 1
        token += f"-{repeats[token]}"
        if decision.kind == SplitShot.__name__:
            _split(shots, SplitShot.model_validate_json(decision.value).at, id_for(token))
        elif (at := find(decision.key)) is None:
            continue
        elif decision.kind == InsertShot.__name__:
            _insert(shots, at, InsertShot.model_validate_json(decision.value), id_for(token))
        elif decision.kind == MergeShots.__name__:
            _merge(shots, at, find(MergeShots.model_validate_json(decision.value).other))
        elif decision.kind == MoveShot.__name__:
            before = MoveShot.model_validate_json(decision.value).before
            if (to := find(before) if before else len(shots)) is not None:
                shots.insert(to - (to > at), shots.pop(at))
    return shots


def _insert(shots: list[Shot], at: int, wanted: InsertShot, id_: ShotId) -> None:
    beside = shots[at]
    subjects = () if wanted.size == "insert" else beside.subjects
    shot = Shot(
        id=id_,
        segment=beside.segment,
        lines=(),
        covers=beside.covers,
        role="insert" if wanted.size == "insert" else wanted.role,
        size=wanted.size,
        importance=5,
        subjects=subjects if wanted.subjects is None else wanted.subjects,
        moment=wanted.moment,
        planner="person",
    )
    shots.insert(at + (not wanted.before), shot)


def _split(shots: list[Shot], line: LineId, id_: ShotId) -> None:
    for at, shot in enumerate(shots):
        if line in shot.lines[1:]:
            cut = shot.lines.index(line)
            first, second = shot.lines[:cut], shot.lines[cut:]
            shots[at : at + 1] = [
                shot.model_copy(update={"lines": first, "covers": first, "planner": "person"}),
                shot.model_copy(
                    update={"id": id_, "lines": second, "covers": second, "moment": "", "planner": "person"}
                ),
            ]
            return


def _merge(shots: list[Shot], at: int, other: int | None) -> None:
    if other is None or other == at:
        return
    start, end = sorted((at, other))
    first, second = shots[start], shots[end]
    if first.segment != second.segment or any(shot.lines for shot in shots[start + 1 : end]):
        return
    lines = first.lines + second.lines
    merged = {"lines": lines, "covers": lines or shots[at].covers, "planner": "person"}
    shots[at] = shots[at].model_copy(update=merged)
    del shots[other]
