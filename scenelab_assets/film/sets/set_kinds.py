"""The kinds of set, from `vocabulary/sets.toml`."""

from functools import cache

from pydantic import Field, PositiveFloat

from scenelab_assets import vocabulary
from scenelab_assets.film.backgrounds import StateClass
from scenelab_assets.film.spaces import SpaceKey
from scenelab_assets.records import Record


class SetKind(Record):
    words: tuple[str, ...] = ()
    """Names that mean it."""
    hints: tuple[str, ...] = ()
    """Names that mean it when nothing says more: `house`, `room`."""
    spaces: tuple[SpaceKey, ...] = ()
    """The spaces of a location that it can be. The first set to list a space is that space's usual one."""
    outside: str = ""
    """For an interior, the set that shows it from outside. Empty for a set in the open air."""
    at_home: str = ""
    """The set to use instead where the place is a room of a home."""
    behind: str = ""
    """For the front of a building, the set to use instead at its back."""
    through: dict[str, str] = Field(default_factory=dict)
    """The set to use instead where the name also means another: a road through a swamp is not paved."""
    refines: tuple[str, ...] = ()
    """The sets that it is used instead of, where the name or the first lines have one of its `signs`."""
    signs: tuple[str, ...] = ()
    size: tuple[PositiveFloat, PositiveFloat, PositiveFloat]
    fixed: bool = False
    """Whether every place of this kind has the same layout, as a car has."""
    card: bool = False
    """Whether it is no place at all, so that a shot of it with nothing in it is a plain title card."""
    roams: bool = False
    """Whether it is a road vehicle, which from outside is wherever the rest of its name, or the action, puts it."""
    aloft: bool = False
    """Whether it is high above the ground, so that nothing that a line names is brought into it."""
    railed: bool = False
    """Whether, though aloft, it has a floor that people stand on as they would anywhere."""
    north: str = ""
    east: str = ""
    south: str = ""
    west: str = ""
    middle: str = ""
    floor: str = ""
    walls: str = ""
    ceiling: str = ""
    ground: str = ""
    """Out of doors, or round an interior that travels: a camera behind a car's wild wall sees the road."""
    horizon: str = ""
    window: str = "window"
    door: str = "door"

    @property
    def interior(self) -> bool:
        return bool(self.outside)


class SetWords(Record):
    asides: tuple[str, ...]
    """Words after which a name only says where the place is: the LAKE in `ROAD BY THE LAKE`."""
    rear: frozenset[str]
    locatives: frozenset[str]
    """Words after which a line of action says where it happens."""
    states: dict[StateClass, tuple[str, ...]]
    """Phrases of action that say what state a place is in."""
    sets: dict[str, SetKind]


@cache
def set_words() -> SetWords:
    return vocabulary.load("sets", SetWords)


def set_kinds() -> dict[str, SetKind]:
    return set_words().sets


def set_kind(name: str, interior: bool) -> SetKind:
    return set_kinds().get(name) or set_kinds()[plainest(interior)]


def plainest(interior: bool) -> str:
    return "room" if interior else "outdoors"
