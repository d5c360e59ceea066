"""The people, places and things of a story, and how they look."""

from typing import Literal

from scenelab_assets.film.sets import SpaceKey, SpaceProfile
from scenelab_assets.records import (
    CharacterId,
    LineId,
    LocationId,
    OutfitId,
    PropId,
    Prose,
    Record,
    SegmentId,
)

Build = Literal[
    "adult", "man", "woman", "child", "boy", "girl", "baby", "old_man", "old_woman", "crowd",
    "dog", "cat", "horse", "bird", "fish", "beast",
]  # fmt: skip
BodilyState = Literal["normal", "soaked", "wounded", "bloodied", "dirty", "bandaged", "burned", "dead"]


class Character(Record):
    id: CharacterId
    name: str
    aliases: tuple[str, ...] = ()
    build: Build = "adult"
    variant_of: CharacterId | None = None
    """The same person at another age."""
    described_in: tuple[LineId, ...] = ()


class Location(Record):
    id: LocationId
    name: str
    space_profile: SpaceProfile
    described_in: tuple[LineId, ...] = ()


class Prop(Record):
    id: PropId
    name: str
    shape: str = "box"
    """One of `film.props.shapes()`."""
    key: bool = False
    """Whether it matters enough to the story to have a reference sheet."""
    described_in: tuple[LineId, ...] = ()


class Presence(Record):
    """What one segment holds."""

    location: LocationId
    space: SpaceKey
    interior: bool
    characters: tuple[CharacterId, ...]
    """Everyone who speaks or acts in it, seen or only heard, in order of appearance."""
    props: tuple[PropId, ...]


class Mentions(Record):
    """Who and what one line is about, with pronouns resolved, the doer first."""

    speaker: CharacterId | None = None
    characters: tuple[CharacterId, ...] = ()
    props: tuple[PropId, ...] = ()


class Entities(Record):
    characters: dict[CharacterId, Character]
    locations: dict[LocationId, Location]
    props: dict[PropId, Prop]
    segments: dict[SegmentId, Presence]
    lines: dict[LineId, Mentions]
    """Only lines that mention something."""


class Look(Record):
    """How an entity looks, decided once for the project."""

    traits: tuple[Prose, ...]
    """What never changes, a few words each."""
    prompt: Prose
    """The same as an image prompt, in English."""
    build: Build | None = None
    """For a character, the body that sketches give it."""


class World(Record):
    period: Prose
    region: Prose
    palette: Prose
    never: tuple[Prose, ...]
    """What must never appear."""


class Outfit(Record):
    id: OutfitId
    character: CharacterId
    description: Prose
    on_sheet: bool
    """Whether it is the one that the character's reference sheet shows."""


class Worn(Record):
    outfit: OutfitId
    state: BodilyState = "normal"


class Wardrobe(Record):
    outfits: dict[OutfitId, Outfit]
    worn: dict[SegmentId, dict[CharacterId, Worn]]
    """For each character of each segment."""

    @property
    def establishes(self) -> tuple[str, ...]:
        return ("has_outlooks",) if self.outfits else ()
