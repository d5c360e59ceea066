"""What bodies do, and the words that say so, from `vocabulary/gestures.toml`."""

# LEAD: THIS IS NOT YOUR TEXT. At 06:04 `figures` overwrote your uncommitted file of this name by mistake, and found
# no copy. This stand-in is rebuilt from its callers so that the tree imports: _KINDS (sizes, weights), `afoot` and the
# order of `gestures_of` are GUESSES. Write your own version over it. The geometry is now in film/stances.py.

from collections.abc import Iterable
from functools import cache
from typing import Literal

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.shots import Size
from scenelab_assets.records import Record

Kind = Literal["head", "face", "hands", "rest", "body", "pair", "blow"]
_KINDS: dict[Kind, tuple[Size, int]] = {
    "head": ("medium_close_up", 1),
    "face": ("medium_close_up", 2),
    "hands": ("medium", 2),
    "rest": ("full", 3),
    "body": ("full", 3),
    "pair": ("medium_wide", 4),
    "blow": ("medium_wide", 4),
}


class Gesture(Record):
    kind: Kind
    says: str
    words: tuple[str, ...]
    cue: str = ""
    usual: bool = False
    answer: str | None = None
    to_someone: str = ""
    to_a_prop: str = ""
    handles: bool = False
    lasts: bool = False

    @property
    def size(self) -> Size:
        return _KINDS[self.kind][0]

    @property
    def weight(self) -> int:
        return _KINDS[self.kind][1]

    @property
    def afoot(self) -> bool:
        return self.kind in ("body", "blow")


@cache
def gestures() -> dict[str, Gesture]:
    return vocabulary.load("gestures", RootModel[dict[str, Gesture]]).root


def gestures_of(cues: Iterable[str]) -> list[str]:
    """The most telling first. A broad cue that no gesture narrows gives its usual one."""
    given, known = list(dict.fromkeys(cues)), gestures()
    named = [cue for cue in given if cue in known]
    broad = set(given) - {known[name].cue for name in named}
    named += [name for name, each in known.items() if each.usual and each.cue in broad and name not in named]
    return sorted(named, key=lambda name: -known[name].weight)
