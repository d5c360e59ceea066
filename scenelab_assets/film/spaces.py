"""A space as data. Metres from the south-west corner: x east, y north, z up. Degrees anticlockwise from east."""

from typing import Literal

from scenelab_assets.records import Record

SpaceKey = Literal[
    "main", "kitchen", "living_room", "dining_room", "bedroom", "bathroom", "hallway", "stairs", "entrance", "lobby",
    "office", "classroom", "ward", "elevator", "basement", "attic", "garage", "storage", "stage", "balcony", "rooftop",
    "yard", "parking", "exterior", "interior", "room",
]  # fmt: skip
Side = Literal["north", "east", "south", "west"]


class SpaceProfile(Record):
    kind: Literal["single_space", "multi_space"] = "single_space"
    allowed_space_keys: tuple[SpaceKey, ...] = ("main",)
    default_space_key: SpaceKey | None = None


class Point(Record):
    x: float
    y: float


class Opening(Record):
    kind: Literal["door", "window"]
    wall: Side
    centre: float
    """Along the wall: x on a north or south wall, y on an east or west one."""
    width: float


class Fixture(Record):
    """A piece of furniture, or a mass outdoors: a tree, a house, a parked car."""

    kind: str
    at: Point
    """Its centre."""
    width: float
    depth: float
    """Along its facing."""
    height: float
    facing: float = 270
    """Where its front looks, and so where someone seated on it looks."""


class Viewpoint(Record):
    at: Point
    towards: Point


class FloorPlan(Record):
    kind: str
    """The sort of place: `kitchen`, `car`, `street`, `forest`."""
    interior: bool
    width: float
    depth: float
    height: float
    """Of the walls, which an interior has on all four sides. They are wild: a camera may stand behind one."""
    centre_of_action: Point
    """The middle of the clear floor where people play."""
    openings: tuple[Opening, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    cameras: tuple[Viewpoint, ...] = ()
    """Recommended positions, the best first."""
