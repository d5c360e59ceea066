"""What a gesture does to a body, from `vocabulary/stances.toml`, whose head explains each field."""

from functools import cache
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field, PositiveFloat, RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.shots import Expression
from scenelab_assets.film.vectors import Vector
from scenelab_assets.records import Record

BodyAnchor = Literal[
    "chest", "front", "head", "bench", "floor", "seat", "between", "their_head", "their_chest", "their_waist", "thing"
]
Anchor = Literal[BodyAnchor, "hand", "other", "foot"]
Grip = Literal["open", "fist", "point", "hold"]
StrokeKind = Literal["shake", "shiver", "trail", "arrow", "dots", "star", "rays", "drops", "fumes", "notes"]


class Hand(NamedTuple):
    anchor: BodyAnchor
    at: Vector
    fingers: Vector
    grip: Grip
    elbow: Vector = (-0.25, 0.45, -1)


class Foot(NamedTuple):
    at: Vector
    toes: Vector = (1, 0.15, -0.26)
    knee: Vector = (1, 0.1, 0.1)


class Stroke(NamedTuple):
    kind: StrokeKind
    anchor: Anchor
    path: tuple[Vector, ...]


class Piece(NamedTuple):
    tone: float
    radius: float
    anchor: Anchor
    points: tuple[Vector, ...]


def _threes(words: list[str]) -> list[list[str]]:
    if not words:
        raise ValueError("three numbers are missing: ahead, outwards and up")
    return [words[at : at + 3] for at in range(0, len(words), 3)]


def _entries(text: object) -> list[list[str]]:
    return [part.split() for part in str(text).split(";") if part.strip()]


def _hand(text: object) -> object:
    words = str(text).split()
    return [*words[:1], *_threes(words[1:7]), *words[7:8], *([words[8:]] if words[8:] else [])]


def _listed(names: int) -> BeforeValidator:
    """Reads entries parted by semicolons, each of which is so many words and then points."""
    return BeforeValidator(lambda text: [[*words[:names], _threes(words[names:])] for words in _entries(text)])


def _last(count: int) -> BeforeValidator:
    """Keeps the last numbers of a list, since a user's vocabulary adds its own after ours."""
    return BeforeValidator(lambda numbers: numbers[-count:] if isinstance(numbers, list) else numbers)


_Hand = Annotated[Hand | None, BeforeValidator(_hand)]
_Offset = Annotated[Vector | None, BeforeValidator(lambda text: str(text).split())]
Pieces = Annotated[tuple[Piece, ...], _listed(3)]


class Stance(Record):
    hand: _Hand = None
    other: _Hand = None
    hands: _Hand = None
    feet: Annotated[tuple[Foot, Foot] | None, BeforeValidator(lambda text: list(map(_threes, _entries(text))))] = None
    pelvis: Annotated[tuple[float, float], _last(2)] = (0, 0.93)
    far: bool = False
    side: Literal["left", "right"] | None = None
    rises: bool = False
    borne: bool = False
    lean: float = 0
    twist: float = 0
    roll: float = 0
    rolled: float = 0
    head: Annotated[Vector, _last(3)] = (0, 0, 0)
    face: Expression = "neutral"
    gape: float = 0
    eyes: float | None = None
    tool: str = ""
    or_else: tuple[str, ...] = ()
    stands_for: tuple[str, ...] = ()
    tilt: float = 0
    along: _Offset = None
    middle: _Offset = None
    marks: Annotated[tuple[Stroke, ...], _listed(2)] = ()
    scenery: Pieces = ()
    unless: tuple[str, ...] = ()
    at: Literal["table", "door", "post", "wall"] | None = None
    water: float | None = None
    bare: bool = False
    barefoot: bool = False
    view: float = 35
    apart: PositiveFloat | None = None
    meets: Literal["facing", "loosely", "beside", "over", "carrying", "behind", "dragging"] = "facing"
    closes: PositiveFloat | None = None
    on_the_back: bool = False
    or_a_thing: bool = False
    reply: str = ""
    together: str = ""
    varied: str = ""
    solo: bool = False
    touch: Literal["hand", "hands", "body"] | None = None
    on: tuple[str, ...] = ()
    off: PositiveFloat = 0.55
    high: float | None = None
    looks: bool = False
    prop_at: _Offset = None
    holding: dict[str, str] = Field(default_factory=dict)
    propped: bool = False
    off_the_ear: bool = False

    @property
    def arms(self) -> tuple[Hand | None, Hand | None]:
        """The leading hand first."""
        return self.hand or self.hands, self.other or self.hands

    @property
    def has_a_hold(self) -> bool:
        return any(hand and hand.grip == "hold" for hand in self.arms)

    def suits(self, shape: str) -> bool:
        return shape == self.tool or shape in self.or_else or shape in self.holding


_NONE = Stance.model_construct()


@cache
def stances() -> dict[str, Stance]:
    return vocabulary.load("stances", RootModel[dict[str, Stance]]).root


def stance_of(name: str) -> Stance:
    """A gesture that is not known moves nothing."""
    return stances().get(name, _NONE) if name else _NONE


def is_known(name: str) -> bool:
    return stance_of(name) is not _NONE


def worn_as(shape: str) -> Stance:
    """A prop as it is on the body, when no gesture has it in hand."""
    return stance_of(f"a_worn_{shape}")


def held_as(shape: str) -> Stance:
    """A prop as it is carried, when no gesture says how."""
    return stance_of(f"a_held_{shape}")


def is_worn(shape: str) -> bool:
    return worn_as(shape) is not _NONE
