"""The size, angle, lens and movement that a shot's action calls for."""

from typing import Annotated, get_args

from pydantic.json_schema import SkipJsonSchema

from scenelab_assets.film.entities import Build
from scenelab_assets.film.sets.features import features_in, features_named, size_to_show
from scenelab_assets.film.shots import (
    CLOSE_UPS,
    WIDE_FRAMINGS,
    Angle,
    Expression,
    Movement,
    Passage,
    Pose,
    Role,
    Size,
    is_a_detail,
)
from scenelab_assets.film.words.cues import first_of, named_in
from scenelab_assets.film.words.names import CHILDREN
from scenelab_assets.records import LATER, UNLESS_EMPTY, Prose, Record

_LENSES: dict[Size, int] = {
    "extreme_wide": 21, "wide": 24, "full": 32, "medium_wide": 35, "medium": 40, "medium_close_up": 50,
    "close_up": 75, "extreme_close_up": 100, "insert": 65,
}  # fmt: skip
_SMALL: tuple[Build, ...] = ("baby", "cat", "dog", "bird")
_SHORT: tuple[Build, ...] = (*_SMALL, *CHILDREN)
_DOWN: tuple[Pose, ...] = ("sitting", "kneeling", "lying")


class FramedBody(Record):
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
    figures: tuple[FramedBody, ...] = ()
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
    chosen: Annotated[SkipJsonSchema[bool], LATER, UNLESS_EMPTY] = False
    """Whether a person chose the size. No model is asked this."""


def as_the_action_motivates(shot: Framing) -> Setup:
    cues = named_in(shot.script)
    # A medium shot of two heads at different heights would cut one at the chin.
    levels = {(each.pose if each.pose in _DOWN else "", each.build in _SHORT) for each in shot.figures}
    size = "medium_wide" if shot.role == "two_shot" and shot.size == "medium" and len(levels) > 1 else shot.size
    # The shot was planned without knowing what goes on from earlier lines.
    if shot.role in ("single", "reaction") and size in CLOSE_UPS and any(each.busy for each in shot.figures):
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
    """The features to widen the shot for. A close-up does not widen for what someone merely goes on sitting at."""
    if shot.role not in ("single", "reaction") or shot.size not in CLOSE_UPS:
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
    if shot.size in CLOSE_UPS and shot.role != "over_the_shoulder":
        if "looks_down" in cues or main.expression in ("angry", "furious"):
            return "low"
        if ("looks_up" in cues and shot.size != "medium_close_up") or main.expression in ("afraid", "screaming"):
            return "high"
    if "fights" in cues or (main.pose == "running" and shot.size == "full"):
        return "low"
    return "high" if shot.role == "master" and len(shot.figures) > 3 else "eye_level"


def _movement(shot: Framing, cues: list[str]) -> Movement:
    main = shot.figures[0] if shot.figures else FramedBody()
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
