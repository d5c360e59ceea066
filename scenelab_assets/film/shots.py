"""Shots, and what a director and a cinematographer decide about them."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from scenelab_assets.records import (
    LATER,
    UNLESS_EMPTY,
    CharacterId,
    LineId,
    PropId,
    Prose,
    Record,
    SceneId,
    SegmentId,
    ShotId,
    scene_of,
)

Size = Literal[
    "extreme_wide", "wide", "full", "medium_wide", "medium", "medium_close_up", "close_up", "extreme_close_up", "insert"
]
Angle = Literal["eye_level", "low", "high", "overhead", "dutch"]
Movement = Literal[
    "static", "pan_left", "pan_right", "tilt_up", "tilt_down", "dolly_in", "dolly_out", "track_left", "track_right",
    "crane_up", "crane_down", "zoom_in", "zoom_out", "handheld",
]  # fmt: skip
Role = Literal[
    "establishing", "master", "two_shot", "over_the_shoulder", "single", "reaction", "action", "insert", "cutaway"
]
Pose = Literal["standing", "sitting", "walking", "running", "lying", "kneeling", "pointing", "holding"]
Expression = Literal[
    "neutral", "happy", "sad", "angry", "afraid", "surprised", "thinking", "asleep", "laughing", "smug", "relieved",
    "moved", "tearful", "sobbing", "pained", "bruised", "screaming", "furious", "disgusted", "incredulous", "worried",
    "embarrassed", "intent", "weary",
]  # fmt: skip
Passage = Literal["stays", "enters", "exits", "crosses"]
Weather = Literal["rain", "snow", "fog"]
Density = Literal["key", "standard", "full"]
Planner = Literal["rules", "model", "stand_in", "person"]
Aspect = Literal["2.39", "2.00", "1.85", "16:9", "4:3", "1:1", "9:16"]

RESTING: tuple[Pose, ...] = ("sitting", "lying")
TRAVELLING: tuple[Pose, ...] = ("walking", "running")
WEATHERS: tuple[Weather, ...] = ("rain", "snow", "fog")
TIGHT_CLOSE_UPS: tuple[Size, ...] = ("close_up", "extreme_close_up")
CLOSE_UPS: tuple[Size, ...] = ("medium_close_up", *TIGHT_CLOSE_UPS)
CLOSE_FRAMINGS: tuple[Size, ...] = (*TIGHT_CLOSE_UPS, "insert")
WIDE_FRAMINGS: tuple[Size, ...] = ("extreme_wide", "wide", "full")
PLACE_SETTING: tuple[Role, ...] = ("establishing", "master")
"""The roles that show a whole place."""


@cache
def ratio(aspect: Aspect) -> float:
    width, _, height = aspect.partition(":")
    return float(width) / float(height or 1)


def is_a_detail(role: Role, size: Size) -> bool:
    """Whether a shot is close, and not of a face: a hand, a foot, a screen."""
    return role == "cutaway" and size in TIGHT_CLOSE_UPS


class Shot(Record):
    id: ShotId
    segment: SegmentId
    lines: tuple[LineId, ...]
    """The lines captioned under it. Every line is captioned under exactly one shot."""
    covers: tuple[LineId, ...]
    """The lines that it shows; a master or a reaction covers lines captioned elsewhere."""
    role: Role
    size: Size
    importance: int
    """From 1 to 5."""
    subjects: tuple[CharacterId, ...] = ()
    """Whom it is about, the main one first."""
    moment: Prose = ""
    """The one drawable moment."""
    planner: Planner = "rules"
    basis: str = ""
    """A digest of what its lines show. The words of a speech are no part of it."""
    worded: Annotated[bool, UNLESS_EMPTY] = False
    """Whether it shows a person's own words, and takes only the state of the scene from the lines that it covers."""

    @property
    def scene(self) -> SceneId:
        return scene_of(self.segment)

    @property
    def own_words(self) -> str:
        """What a person typed, if they inserted it. Such a shot rests on no lines."""
        return self.moment if self.planner == "person" and not self.basis else ""


class ShotPlan(Record):
    """A segment's shots as they were planned for one wording of it, before people's decisions."""

    segment: SegmentId
    wording: str
    """A digest of the segment's lines."""
    shots: tuple[Shot, ...]


class Shots(Record):
    shots: tuple[Shot, ...]
    """In board order, selected or not."""
    plans: tuple[ShotPlan, ...] = ()
    """Of this draft and earlier ones, oldest first, so that a segment which returns gets its shots back."""
    serials: dict[SceneId, int] = Field(default_factory=dict)
    """The highest that each scene has used."""
    made: dict[str, ShotId] = Field(default_factory=dict)
    """The id of each shot that a person made, by a digest of the decision."""
    carries_on: dict[SegmentId, SegmentId] = Field(default_factory=dict)
    """For each interior, the earlier segment whose room it finds as that one left it: see `Succession`."""

    def moved(self) -> dict[ShotId, SceneId]:
        """The shots that have followed their lines out of the scene that their ids name, and where to."""
        return {shot.id: shot.scene for shot in self.shots if shot.scene != scene_of(shot.id)}


class Selection(Record):
    selected: tuple[ShotId, ...]
    """In board order."""


class SceneDirection(Record):
    mood: Prose
    light: Prose
    seen: tuple[CharacterId, ...]
    heard: tuple[CharacterId, ...]
    """Only heard: a voice-over, off screen, on the phone."""
    imagined: tuple[CharacterId, ...]


class Performance(Record):
    character: CharacterId
    doing: Prose
    """In English, for the picture: what is seen, never the words spoken."""
    pose: Pose
    expression: Expression
    speaking: bool = False
    passage: Passage = "stays"
    holds: PropId | None = None
    on_phone: bool = False
    attends: CharacterId | None = None
    """Whom they look at, in frame or not."""
    beside: Literal["door", "window"] | None = None
    """What they leave their mark to use."""
    driving: bool = False
    fallen: bool = False
    """Lying on the floor, and not on a bed or sofa."""
    touching: bool = False
    """Whether they embrace or fight that person."""
    gesture: str = ""
    """One English verb for what the body does, if it does more than keep its pose: wave, drink, dig, punch, kiss."""
    on_floor: bool = False
    """Sitting on the floor or the ground, and not on a seat."""


class ScreenText(Record):
    """Words that the picture itself shows, exactly."""

    kind: Literal["super", "sign", "screen", "paper"]
    text: str


class Direction(Record):
    description: Prose
    """What the picture shows, in English."""
    figures: tuple[Performance, ...]
    """Everyone in frame, the main subject first."""
    props: tuple[PropId, ...] = ()
    screen_text: ScreenText | None = None
    moving: tuple[PropId, ...] = ()
    """Those of the props that travel: a car that drives by."""
    weather: Weather | None = None
    """Only if it has come on since the scene began."""
    features: Annotated[tuple[str, ...], LATER] = ()
    """Large things that the action needs in view, each as an English noun: gate, coffin, fountain, fire."""


class Directed(Direction):
    own_words: Annotated[str, UNLESS_EMPTY] = ""
    """The description, if a person typed it."""


class CameraFlow(Record):
    left_to_right: tuple[CharacterId, ...]
    """Everyone seen, as the master shows them."""
    axis: tuple[CharacterId, ...]
    """The two between whom the line of action runs; fewer if fewer are seen."""
    build: Literal["steady", "tightening"]


class Cinematography(Record):
    size: Size
    angle: Angle
    lens: int
    """Focal length in millimetres, on a full-frame sensor."""
    movement: Movement
    duration: float
    """In seconds."""
    chosen: Annotated[bool, UNLESS_EMPTY] = False
    """Whether a person chose the size, so that the frame does not widen to hold everyone."""


class Continuity(Record):
    """What stays fixed across a segment."""

    notes: tuple[Prose, ...]
    weather: Literal["clear", "rain", "snow", "fog"] = "clear"


class Finding(Record):
    rule: Literal["uncovered_line", "voice_in_frame", "crossed_axis", "jump_cut", "unknown_id", "out_of_frame"]
    shot: ShotId | None
    message: str


class Findings(Record):
    findings: tuple[Finding, ...]
