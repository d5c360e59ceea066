"""What is happening to a shot's vehicles and large things, by the words of `vocabulary/happenings.toml`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import CharacterId

Stay = Literal["at_door", "going_in", "in_pool", "on_rim", "clothed", "on_tailgate", "on_bicycle", "on_motorbike"]

_IMPLIES = {
    "crack": ("reveals",),
    "reveals": ("opens",),
    "jolting": ("departing",),
    "lid": ("same",),
    "reaching_in": ("same",),
    "fastening": ("same", "shuts"),
    "shut_behind": ("shuts",),
    "tailing": ("another", "departing"),
    "kicked_in": ("broken",),
}


@dataclass(frozen=True)
class Happenings:
    said: frozenset[str] = frozenset()
    """The vocabulary's lists of which its lines have a phrase."""
    lingering: tuple[str, ...] = ()
    """Features that earlier lines named and that are still there, the latest first."""
    meant: tuple[str, ...] = ()
    """The lingering feature that the shot's lines may be about without naming it."""
    opened: tuple[str, ...] = ()
    """Features that stand open."""
    in_doorway: tuple[CharacterId, ...] = ()
    stays: tuple[tuple[CharacterId, Stay], ...] = ()
    """Where these or earlier lines have left people."""
    indoors: bool = False
    """Whether the scene is indoors, though a shot of it may go out to a car."""

    @property
    def carried(self) -> tuple[str, ...]:
        """What the shot owes to other lines than its own."""
        return *self.lingering, *(f"open {name}" for name in self.opened), *(stay for _, stay in self.stays)


@cache
def _phrases() -> Phrases:
    return Phrases(vocabulary.load("happenings", RootModel[dict[str, tuple[str, ...]]]).root)


@lru_cache(maxsize=1 << 14)
def happenings_in(text: str) -> Mapping[str, Hit]:
    """The happenings that a text tells of or implies, and where each is first said."""
    found = {name: hit for name, hit in reversed(_phrases().find(text)) if name != "nothing"}
    for name, implied in _IMPLIES.items():
        if name in found:
            found = dict.fromkeys(implied, found[name]) | found
    return found
