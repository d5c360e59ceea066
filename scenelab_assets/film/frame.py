"""A staged shot: everything that a sketch shows, and no id, so that equal frames are one picture."""

from typing import Annotated, Literal

from scenelab_assets.film.entities import Build
from scenelab_assets.film.shots import Aspect, Expression, Movement, Pose, ScreenText, Size
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.time import TimePhase
from scenelab_assets.film.vectors import Vector
from scenelab_assets.records import UNLESS_EMPTY, CharacterId, Record

Surface = Literal["table", "floor", "wall", "hand", "nothing", "door", "holed_door", "duct", "seat", "chest", "bumper"]


class Camera(Record):
    at: Point
    height: float
    heading: float
    """Degrees anticlockwise from east."""
    pitch: float
    """Degrees above the horizon."""
    roll: float = 0
    field_of_view: float
    """Horizontal, in degrees."""


class Thing(Record):
    """A prop as it is drawn."""

    name: str
    shape: str
    """One of `film.props.shapes()`."""
    form: Annotated[str, UNLESS_EMPTY] = ""
    """A drawing that is truer to it than its shape's own: a tumbler for a glass, a book that lies open."""
    labelled: Annotated[bool, UNLESS_EMPTY] = False
    """Whether the drawing only stands in for it, and so has its name beside it."""
    moving: Annotated[bool, UNLESS_EMPTY] = False
    """Whether it rolls, crawls or flies."""
    drift: Annotated[Literal["", "rising", "falling"], UNLESS_EMPTY] = ""

    @property
    def drawn(self) -> str:
        return self.form or self.shape


class Spine(Record):
    """Where someone else's body is."""

    head: Vector
    chest: Vector
    """Between the shoulders."""
    waist: Vector

    @property
    def lies(self) -> bool:
        return self.head[2] - self.waist[2] < 0.22


class Figure(Record):
    name: str
    tone: int
    """The character's serial, from which its grey, hair and marking follow."""
    build: Build
    at: Point
    facing: float
    pose: Pose = "standing"
    expression: Expression = "neutral"
    speaking: bool = False
    looks_at: Point | None = None
    """Where the head turns, if not straight ahead."""
    moves_to: Point | None = None
    holds: Thing | None = None
    on_phone: bool = False
    embracing: bool = False
    imagined: bool = False
    gesture: str = ""
    """One of `vocabulary/stances.toml`, which moves the limbs of the pose."""
    on_floor: bool = False
    partner: Spine | None = None
    """Whom the gesture touches."""
    giant: Annotated[bool, UNLESS_EMPTY] = False
    short: Annotated[bool, UNLESS_EMPTY] = False
    """Whether a grown person is no taller than a child."""
    wearing: Annotated[str, UNLESS_EMPTY] = ""
    """One of `vocabulary/costumes.toml`, where the lines put them in other clothes than their name implies."""
    traits: Annotated[tuple[str, ...], UNLESS_EMPTY] = ()
    """Of `vocabulary/appearance.toml`, where a person has chosen the hair, a beard or glasses."""
    propped: Annotated[bool, UNLESS_EMPTY] = False
    """Sitting up in the bed that they lie in."""
    regards: Annotated[Vector | None, UNLESS_EMPTY] = None
    """The spot on a thing that the eyes are on."""
    touches: Annotated[Vector | None, UNLESS_EMPTY] = None
    """The spot on a thing that the gesture is done to."""


class Placed(Record):
    """A prop that nobody holds, or a vehicle seen from outside."""

    thing: Thing
    at: Point
    height: float = 0
    """Of what it rests on."""
    facing: float = 0
    moves_to: Point | None = None
    cheated: bool = False
    """Whether it was put where the camera would see it, having no place within reach."""
    state: Annotated[tuple[str, ...], UNLESS_EMPTY] = ()
    """Of a vehicle: what `vocabulary/happenings.toml` says of it, and which of its doors are open."""


class Frame(Record):
    plan: FloorPlan
    phase: TimePhase
    aspect: Aspect
    camera: Camera
    size: Size = "wide"
    movement: Movement = "static"
    figures: tuple[Figure, ...] = ()
    things: tuple[Placed, ...] = ()
    insert: Thing | None = None
    """The prop that fills the frame of an insert."""
    beside_it: Annotated[tuple[Thing, ...], UNLESS_EMPTY] = ()
    """Others that lie with it."""
    surface: Surface = "table"
    """What that prop is on, if nobody holds it. Out of doors the floor is the ground."""
    seen_by: str = ""
    """The name of whoever's point of view it is."""
    screen_text: ScreenText | None = None
    weather: Literal["clear", "rain", "snow", "fog"] = "clear"
    treatment: Literal["plain", "flashback", "dream", "montage"] = "plain"
    unlit: Annotated[bool, UNLESS_EMPTY] = False
    """Whether the lights of an interior are off."""


class Staging(Record):
    frame: Frame
    floor_plan: str
    """Its id, such as `fp_l09_main`."""
    characters: tuple[CharacterId, ...]
    """One for each of the frame's figures."""
    axis: tuple[Point, Point] | None = None
    """The line of action. The camera stays on its right, looking from the first point to the second."""
    basis: str = ""
    """A digest of what it was ordered to be: its own lines, its set, its camera, and any marks that were given."""
    korean: Annotated[bool, UNLESS_EMPTY] = False
    """Whether its sketch names the camera's move in Korean."""
