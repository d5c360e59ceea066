"""The kinds of fixture that a floor plan may hold, from `vocabulary/fixtures.toml`."""

from functools import cache
from typing import Literal

from pydantic import PositiveFloat, RootModel

from scenelab_assets import vocabulary
from scenelab_assets.records import Record

Use = Literal["obstacle", "seat", "bed", "surface", "clear"]
"""`clear` leaves the floor free: a rug, a picture, a hanging lamp."""


class FixtureKind(Record):
    size: tuple[PositiveFloat, PositiveFloat, PositiveFloat]
    """Its usual width, depth and height above the floor."""
    use: Use = "obstacle"
    top: float = 100
    """For a surface, its height as a percentage of the fixture's."""
    footprint: float = 100
    """How much of its width and depth stands on the ground, as a percentage: a tree's trunk."""
    parts: str
    """How it is drawn, in the notation of `drawing.scenery.notation`."""


@cache
def fixture_kinds() -> dict[str, FixtureKind]:
    return vocabulary.load("fixtures", RootModel[dict[str, FixtureKind]]).root


def fixture_kind(name: str) -> FixtureKind:
    """A plan outlives the vocabulary that it was made with, so a kind that has gone is a plain block."""
    kinds = fixture_kinds()
    return kinds.get(name, kinds["block"])
