"""Size, angle, lens, movement and duration."""

from collections.abc import Iterator
from typing import Annotated, get_args

from scenelab_assets.engine.items import Answers, BadAnswer, Item
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.entities import Build, Entities
from scenelab_assets.film.sets.features import features_in, features_named, size_to_show
from scenelab_assets.film.shots import (
    CLOSE_FRAMINGS,
    WIDE_FRAMINGS,
    Angle,
    CameraFlow,
    Cinematography,
    Direction,
    Expression,
    Movement,
    Passage,
    Pose,
    Role,
    Selection,
    Shots,
    Size,
    is_a_detail,
)
from scenelab_assets.film.words.cues import first_of, named_in
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.records import UNLESS_EMPTY, Prose, Record, SegmentId, ShotId
from scenelab_assets.screenplay.scenes import Line, Scenes

_LENSES: dict[Size, int] = {
    "extreme_wide": 21, "wide": 24, "full": 32, "medium_wide": 35, "medium": 40, "medium_close_up": 50,
    "close_up": 75, "extreme_close_up": 100, "insert": 65,
}  # fmt: skip
_SHORTEST_LENS, _LONGEST_LENS = 8, 600
_SMALL: tuple[Build, ...] = ("baby", "cat", "dog", "bird")
_SHORT: tuple[Build, ...] = (*_SMALL, "child", "boy", "girl")
_DOWN: tuple[Pose, ...] = ("sitting", "kneeling", "lying")
_SECONDS = {"dialogue": (0.36, 0.17), "action": (0.22, 0.1)}
"""For an English word and for a Korean syllable. Action takes less time to see than to read."""
_SHORTEST = 1.5


class Body(Record):
    build: Build = "adult"
    pose: Pose = "standing"
    expression: Expression = "neutral"
    passage: Passage = "stays"
    busy: Annotated[bool, UNLESS_EMPTY] = False
    """Whether they do something that takes more than the head."""


class Framing(Record):
    role: Role
    size: Size
    interior: bool
    description: Prose
    script: tuple[Prose, ...] = ()
    """Its action lines, which may ask for a camera."""
    figures: tuple[Body, ...] = ()
    vehicle_moves: bool = False
    tightening: bool = False
    features: tuple[str, ...] = ()
    """Large things that must be in view."""


class Setup(Record):
    size: Size
    angle: Angle
    lens: int
    """Millimetres, full frame."""
    movement: Movement
    duration: float | None = None
    """Seconds. Null times it by its lines."""


@text_step(answer=Setup)
def shot_cinematography(
    scene_segment: Scenes,
    entity_extractor: Entities,
    shot_extract: Shots,
    shot_director: dict[ShotId, Direction],
    scene_camera_flow: dict[SegmentId, CameraFlow],
) -> Iterator[Item[Framing]]:
    """Choose each shot's size, angle, lens, movement and duration."""
    lines = _lines(scene_segment)
    for shot in shot_extract.shots:
        if direction := shot_director.get(shot.id):
            covered = (lines[line] for line in shot.covers)
            subject = Framing(
                role=shot.role,
                size=shot.size,
                interior=entity_extractor.segments[shot.segment].interior,
                description=direction.description,
                script=tuple(line.text for line in covered if line.kind in ("action", "subheading")),
                figures=tuple(
                    Body(
                        build=entity_extractor.characters[figure.character].build,
                        pose=figure.pose,
                        expression=figure.expression,
                        passage=figure.passage,
                        busy=figure.gesture in gestures() and gestures()[figure.gesture].kind != "head",
                    )
                    for figure in direction.figures
                ),
                vehicle_moves=bool(direction.moving),
                features=direction.features,
                tightening=shot.size in CLOSE_FRAMINGS
                and shot.importance > 3
                and scene_camera_flow[shot.segment].build == "tightening",
            )
            yield Item(shot.id, subject)


def _lines(scenes: Scenes) -> dict[str, Line]:
    return {line.id: line for scene in scenes.scenes for line in scene.lines}


@shot_cinematography.offline
def as_the_action_motivates(shot: Framing) -> Setup:
    cues = named_in(shot.script)
    # A medium shot of two heads at different heights would cut one at the chin.
    levels = {(each.pose if each.pose in _DOWN else "", each.build in _SHORT) for each in shot.figures}
    size = "medium_wide" if shot.role == "two_shot" and shot.size == "medium" and len(levels) > 1 else shot.size
    # The shot was planned without knowing what goes on from earlier lines.
    if shot.role in ("single", "reaction") and size.endswith("close_up") and any(each.busy for each in shot.figures):
        size = "medium"
    if shot.figures and shot.role != "over_the_shoulder":
        size = size_to_show(_worth_room(shot), size, shot.interior)
    if len(shot.figures) < 2:
        cues = [cue for cue in cues if cue != "fights"]
    return Setup(
        size=size,
        angle=first_of(get_args(Angle), cues) or _angle(shot, cues),
        lens=_LENSES[size],
        movement=first_of(get_args(Movement), cues) or _movement(shot, cues),
    )


def _worth_room(shot: Framing) -> list[str]:
    """A close shot of a face does not widen for what someone merely goes on sitting at."""
    if shot.role not in ("single", "reaction") or not shot.size.endswith("close_up"):
        return list(shot.features)
    named = {name for line in shot.script for name in features_in(line)}
    return [name for name in shot.features if name in named or not any(each.sat_at for each in features_named([name]))]


def _angle(shot: Framing, cues: list[str]) -> Angle:
    if is_a_detail(shot.role, shot.size):
        return "eye_level"
    if not shot.figures:
        return "high" if shot.role == "insert" else "low" if "looks_up" in cues else "eye_level"
    main, close = shot.figures[0], shot.size not in WIDE_FRAMINGS
    if "dazed" in cues and close and len(shot.figures) == 1:
        return "dutch"
    if len(shot.figures) > 1 and shot.role != "master" and all(each.pose == "lying" for each in shot.figures):
        # From straight above, one fighter would hide the other.
        return "eye_level" if "fights" in cues else "overhead"
    if main.pose == "lying" or (close and len(shot.figures) == 1 and main.build in _SMALL):
        return "high"
    # Any wider, and the angle would lose what they are looking at.
    if shot.size.endswith("close_up") and shot.role != "over_the_shoulder":
        if "looks_down" in cues or main.expression in ("angry", "furious"):
            return "low"
        if ("looks_up" in cues and shot.size != "medium_close_up") or main.expression in ("afraid", "screaming"):
            return "high"
    if "fights" in cues or (main.pose == "running" and shot.size == "full"):
        return "low"
    return "high" if shot.role == "master" and len(shot.figures) > 3 else "eye_level"


def _movement(shot: Framing, cues: list[str]) -> Movement:
    main = shot.figures[0] if shot.figures else Body()
    if "fights" in cues or "pov" in cues:
        return "handheld"
    if is_a_detail(shot.role, shot.size):
        return "static"
    if shot.vehicle_moves and not shot.interior:
        return "pan_right"
    # The camera waits with whoever is being walked up to.
    if main.passage == "crosses" and not (shot.role == "two_shot" and shot.figures[-1].passage == "stays"):
        return "pan_right" if shot.interior else "track_right"
    if shot.size not in WIDE_FRAMINGS and shot.role != "insert":
        moved = main.expression in ("surprised", "afraid", "sad", "tearful", "moved") and shot.role == "reaction"
        return "dolly_in" if moved or shot.tightening else "static"
    return "tilt_up" if "looks_up" in cues and "look_up" not in cues else "static"


@shot_cinematography.check
def can_be_shot(shot: Framing, answer: Setup) -> None:
    if not _SHORTEST_LENS <= answer.lens <= _LONGEST_LENS:
        raise BadAnswer(f"`lens` runs from {_SHORTEST_LENS} to {_LONGEST_LENS} mm.")
    if answer.duration is not None and not 0 < answer.duration <= 3600:
        raise BadAnswer("`duration` is a positive number of seconds, an hour at most, or null.")


@shot_cinematography.collect
def timed_by_their_lines(
    answers: Answers[Framing, Setup], scene_segment: Scenes, shot_extract: Shots, shot_selection: Selection
) -> dict[ShotId, Cinematography]:
    """A panel lasts for its own lines, and for those of its segment's unselected shots that it stands for."""
    lines, selected = _lines(scene_segment), set(shot_selection.selected)
    seconds = dict.fromkeys(answers, 0.0)
    panel = {shot.segment: shot.id for shot in reversed(shot_extract.shots) if shot.id in selected}
    for shot in shot_extract.shots:
        if shot.id in selected:
            panel[shot.segment] = shot.id
        if shot.segment in panel:
            seconds[panel[shot.segment]] += sum(_seconds(lines[line]) for line in shot.lines)
    return {
        shot: Cinematography(
            size=each.answer.size,
            angle=each.answer.angle,
            lens=each.answer.lens,
            movement=each.answer.movement,
            duration=each.answer.duration or max(_SHORTEST, round(seconds[shot] * 2) / 2),
        )
        for shot, each in answers.items()
    }


def _seconds(line: Line) -> float:
    word, syllable = _SECONDS.get(line.kind, (0, 0))
    return sum(syllable * len(each) if "가" <= each[0] <= "힣" else word for each in line.text.split())
