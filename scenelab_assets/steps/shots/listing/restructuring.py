"""What people decide about the shots themselves. Each is addressed to `shot_extract`, under a shot's id."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby

from scenelab_assets.engine.decisions import Decision
from scenelab_assets.engine.items import digest
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import Role, Shot, Size
from scenelab_assets.records import CharacterId, LineId, Prose, Record, SceneId, ShotId
from scenelab_assets.steps.shots.reading.own_words import people_in


class InsertShot(Record):
    """A further shot after this one, or before it. If this one is cut, it stays beside the nearest that is left."""

    moment: Prose
    role: Role = "cutaway"
    size: Size = "medium"
    subjects: tuple[CharacterId, ...] | None = None
    """By default, those whom its words mean."""
    before: bool = False
    worded: bool = False
    """Whether it is sketched from its words. One stored without this keeps the picture of its neighbour's lines."""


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
    planned: Iterable[Shot],
    decisions: Iterable[Decision],
    former: Mapping[ShotId, Shot],
    id_for: Callable[[SceneId, str], ShotId],
    entities: Entities,
) -> list[Shot]:
    """The shots with the decisions applied. `id_for` gives a decision's token the same id every time."""
    scenes = {scene: list(shots) for scene, shots in groupby(planned, lambda shot: shot.scene)}
    scene_with = {id_: scene for scene, shots in scenes.items() for shot in shots for id_ in (shot.id, *shot.lines)}
    repeats = Counter[str]()

    def lines_of(id_: ShotId) -> tuple[LineId, ...]:
        return former[id_].covers if id_ in former else ()

    def find(shots: list[Shot], id_: ShotId) -> int | None:
        """Where the shot is or, if a new plan dissolved it, the shot that has its lines."""
        found = (at for at, shot in enumerate(shots) if shot.id == id_)
        lines = set(lines_of(id_))
        return next(found, next((at for at, shot in enumerate(shots) if not lines.isdisjoint(shot.lines)), None))

    def nearest_to(cut: Shot) -> tuple[ShotId, bool] | None:
        """The shot of its scene that was last before it, or else first after it; and whether it was after."""
        ids = [shot.id for shot in former.values() if shot.scene == cut.scene]
        at, left = ids.index(cut.id), [shot.id for shot in scenes.get(cut.scene, ())]
        sides = (*((id_, False) for id_ in reversed(ids[:at])), *((id_, True) for id_ in (*ids[at:], *left)))
        return next((each for each in sides if each[0] in left), None)

    def made_in(scene: SceneId, token: str) -> ShotId:
        scene_with[id_ := id_for(scene, token)] = scene
        return id_

    for decision in decisions:
        token = digest(f"{decision.key} {decision.kind} {decision.value}")[:12]
        repeats[token] += 1
        token += f"-{repeats[token]}"
        if decision.kind == SplitShot.__name__:
            line = SplitShot.model_validate_json(decision.value).at
            if scene := scene_with.get(line):
                _split(scenes[scene], line, made_in(scene, token))
            continue
        key = decision.key
        wanted = InsertShot.model_validate_json(decision.value) if decision.kind == InsertShot.__name__ else None
        scene = next(filter(None, map(scene_with.get, (key, *lines_of(key)))), None)
        if wanted and not scene and key in former and (nearest := nearest_to(former[key])):
            scene, key, wanted = former[key].scene, nearest[0], wanted.but(before=nearest[1])
        if not scene or (at := find(shots := scenes[scene], key)) is None:
            continue
        if wanted:
            _insert(shots, at, wanted, made_in(scene, token), entities)
        elif decision.kind == MergeShots.__name__:
            _merge(shots, at, find(shots, MergeShots.model_validate_json(decision.value).other))
        elif decision.kind == MoveShot.__name__:
            before = MoveShot.model_validate_json(decision.value).before
            if (to := find(shots, before) if before else len(shots)) is not None:
                shots.insert(to - (to > at), shots.pop(at))
    return [shot for shots in scenes.values() for shot in shots]


def _insert(shots: list[Shot], at: int, wanted: InsertShot, id_: ShotId, entities: Entities) -> None:
    beside = shots[at]
    meant = people_in(wanted.moment, beside, entities) if wanted.worded else beside.subjects
    subjects = () if wanted.size == "insert" else meant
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
        worded=wanted.worded,
    )
    shots.insert(at + (not wanted.before), shot)


def _split(shots: list[Shot], line: LineId, id_: ShotId) -> None:
    for at, shot in enumerate(shots):
        if line in shot.lines[1:]:
            cut = shot.lines.index(line)
            first, second = shot.lines[:cut], shot.lines[cut:]
            shots[at : at + 1] = [
                shot.but(lines=first, covers=first, planner="person"),
                shot.but(id=id_, lines=second, covers=second, moment="", planner="person"),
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
    shots[at] = shots[at].but(lines=lines, covers=lines or shots[at].covers, planner="person")
    shots[at] = shots[at].but(worded=shots[at].worded and not lines)
    del shots[other]
