"""The people, places and things of a story, and how they look."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from scenelab_assets.film.spaces import SpaceKey, SpaceProfile
from scenelab_assets.records import (
    LATER,
    UNLESS_EMPTY,
    CharacterId,
    EntityId,
    LineId,
    LocationId,
    OutfitId,
    PropId,
    Prose,
    Record,
    SegmentId,
    scene_of,
)

Build = Literal[
    "adult", "man", "woman", "child", "boy", "girl", "baby", "old_man", "old_woman", "crowd",
    "dog", "cat", "horse", "bird", "fish", "beast",
]  # fmt: skip
ANIMAL_BUILDS: tuple[Build, ...] = ("dog", "cat", "horse", "bird", "fish", "beast")
BodilyState = Literal["normal", "soaked", "wounded", "bloodied", "dirty", "bandaged", "burned", "dead"]


def is_one_person(build: Build) -> bool:
    """Neither an animal nor a crowd."""
    return build != "crowd" and build not in ANIMAL_BUILDS


class Character(Record):
    id: CharacterId
    name: str
    aliases: tuple[str, ...] = ()
    build: Build = "adult"
    variant_of: CharacterId | None = None
    """The same person at another age."""
    described_in: tuple[LineId, ...] = ()


class Space(Record):
    name: str
    """The whole place as the script first named it: `BLOOM HOUSE - KITCHEN`."""
    interior: bool


class Location(Record):
    id: LocationId
    name: str
    space_profile: SpaceProfile
    spaces: dict[SpaceKey, Space]
    """What each allowed key stands for, since `main` does not say."""
    described_in: tuple[LineId, ...] = ()


class Prop(Record):
    id: PropId
    name: str
    shape: str = "box"
    """One of `film.props.shapes()`."""
    key: bool = False
    """Whether it matters enough to the story to have a reference sheet. Any scene can make it so: what must not
    change with other scenes reads `Presence.featured`."""
    described_in: tuple[LineId, ...] = ()


class Presence(Record):
    """What one segment holds."""

    location: LocationId
    space: SpaceKey
    interior: bool
    characters: tuple[CharacterId, ...]
    """Everyone who speaks or acts in it, seen or only heard, in order of appearance."""
    props: tuple[PropId, ...]
    featured: tuple[PropId, ...] = ()
    """The props that its action dwells on."""


class Mentions(Record):
    """Who and what one line is about, with pronouns resolved, the doer first."""

    speaker: CharacterId | None = None
    characters: tuple[CharacterId, ...] = ()
    props: tuple[PropId, ...] = ()
    voice: bool = False
    """Whether the cue itself says that the speaker is only heard: `WILL'S VOICE`, `목소리`."""


class Entities(Record):
    characters: dict[CharacterId, Character]
    locations: dict[LocationId, Location]
    props: dict[PropId, Prop]
    segments: dict[SegmentId, Presence]
    lines: dict[LineId, Mentions]
    """Only lines that mention something."""

    def name_of(self, id_: str) -> str:
        return (self.characters.get(id_) or self.props.get(id_) or self.locations[id_]).name

    def by_id(self) -> dict[str, Character | Location | Prop]:
        return {**self.characters, **self.locations, **self.props}

    def scenes_by_entity(self) -> dict[str, tuple[str, ...]]:
        scenes: dict[str, dict[str, None]] = {}
        for segment, presence in self.segments.items():
            for id_ in (*presence.characters, presence.location, *presence.props):
                scenes.setdefault(id_, {})[scene_of(segment)] = None
        return {id_: tuple(each) for id_, each in scenes.items()}


class Fact(Record):
    kind: Literal["kinship", "ownership", "part_of", "other_age"]
    participants: tuple[EntityId, EntityId]
    label: Prose
    """What the second is to the first: `mother`."""
    evidence: tuple[LineId, ...]


class Facts(Record):
    facts: tuple[Fact, ...]


class Look(Record):
    """How an entity looks, decided once for the project."""

    traits: tuple[Prose, ...]
    """What never changes, a few words each."""
    prompt: Prose
    """The same as an image prompt, in English."""
    build: Build | None = None
    """For a character, the body that sketches give it."""
    sketched: Annotated[SkipJsonSchema[tuple[str, ...]], LATER, UNLESS_EMPTY] = ()
    """The hair, beard and glasses of a look that a person typed. No model is asked for these."""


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
    words: Prose = ""
    """What the script calls it."""


class Spell(Record):
    """How someone was before a line changed it."""

    until: LineId
    outfit: OutfitId
    state: BodilyState


class Worn(Record):
    outfit: OutfitId
    state: BodilyState = "normal"
    earlier: tuple[Spell, ...] = ()
    """Within the segment, in order."""

    def at(self, line: str, order: Mapping[str, int]) -> "Worn | Spell":
        """The outfit and state at that line, given each line's place in its scene."""
        passed = bisect_right(self.earlier, order[line], key=lambda spell: order[spell.until])
        return self.earlier[passed] if passed < len(self.earlier) else self


class Wardrobe(Record):
    outfits: dict[OutfitId, Outfit]
    worn: dict[SegmentId, dict[CharacterId, Worn]]
    """For each character of each segment, as at its end."""
    carries_on: dict[str, str] = Field(default_factory=dict)
    """For each `segment/character`, the earlier one whose clothes and wounds it has: see `Succession`."""

    @property
    def establishes(self) -> tuple[str, ...]:
        return ("has_outlooks",) if any(not outfit.on_sheet for outfit in self.outfits.values()) else ()
