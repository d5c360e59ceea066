"""What bodies do, from `vocabulary/gestures.toml`: how close a camera can come to each, and who else it takes."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.shots import Size
from scenelab_assets.records import Record

Kind = Literal["head", "face", "hands", "rest", "body", "blow", "pair"]

_KINDS: dict[Kind, tuple[int, Size]] = {
    "head": (1, "medium_close_up"), "face": (4, "medium"), "hands": (3, "medium"), "rest": (2, "full"),
    "body": (4, "full"), "blow": (5, "full"), "pair": (5, "medium_wide"),
}  # fmt: skip
"""How much each tells, and the closest size that shows it."""


class Gesture(Record):
    kind: Kind
    says: str
    words: tuple[str, ...]
    cue: str = ""
    usual: bool = False
    answer: str | None = None
    to_someone: str = ""
    to_a_prop: str = ""
    to_a_sight: str = ""
    to_someone_low: str = ""
    from_a_seat: str = ""
    from_the_knees: str = ""
    from_the_floor: str = ""
    leads_up: bool = False
    handles: bool = False
    needs_a_prop: bool = False
    lasts: bool = False

    @property
    def weight(self) -> int:
        return _KINDS[self.kind][0]

    @property
    def size(self) -> Size:
        return _KINDS[self.kind][1]

    @property
    def afoot(self) -> bool:
        return self.kind in ("body", "blow")

    @property
    def takes_two(self) -> bool:
        """Whether it is done to or with someone, even where the line names only one person."""
        return self.kind in ("pair", "blow")


@cache
def gestures() -> dict[str, Gesture]:
    return vocabulary.load("gestures", RootModel[dict[str, Gesture]]).root


@cache
def _usual() -> dict[str, str]:
    return {gesture.cue: name for name, gesture in gestures().items() if gesture.usual}


def gestures_of(cues: Iterable[str]) -> list[str]:
    """The most telling first, and of equals the last. A broad cue gives its usual one if no word is more exact."""
    return list(_gestures_of(tuple(cues)))


@lru_cache(maxsize=1 << 12)
def _gestures_of(cues: tuple[str, ...]) -> tuple[str, ...]:
    known, usual = gestures(), _usual()
    exact = [cue for cue in cues if cue in known]
    covered = {known[name].cue for name in exact}
    broad = [usual[cue] for cue in cues if cue in usual and cue not in covered]
    return tuple(sorted([*reversed(exact), *broad], key=lambda name: -known[name].weight))
