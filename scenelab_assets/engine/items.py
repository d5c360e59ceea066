"""Items: the unit that is fingerprinted, stored, re-asked, pinned and paid for."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from scenelab_assets.film.pictures import Reference, ReferenceKind
from scenelab_assets.records import Record, is_shot, scene_of

S = TypeVar("S", bound=Record)
A = TypeVar("A", bound=Record)


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()


class BadAnswer(ValueError):
    """Raised by a step's check. The message goes back to the model as the reason."""


class Brief(Record):
    """The base of an image step's subject."""

    ratio: float = 16 / 9
    references: tuple[Reference, ...] = ()
    """The most needed first, since a vendor may take fewer."""


@dataclass(frozen=True)
class Precedent:
    """Another item of the same step, whose picture is drawn first and shown as a reference.

    It is context, not subject: redrawing it does not redraw those that followed it.
    """

    key: str
    kind: ReferenceKind
    label: str


@dataclass(frozen=True)
class Item(Generic[S]):
    key: str
    """An id, or ids joined by `/` with the owner first: `S8_G1`, `S8_G1/S8_L4`, `C01/O02`."""
    subject: S
    """All that the answer depends on. Its ids become handles, so it must hold no position or scene number."""
    context: str = ""
    """Helps a model, and is not fingerprinted."""
    scenes: tuple[str, ...] | None = None
    """The scenes, or their shots, that need it, for runs over a few scenes. By default its key's scene, or all."""
    precedent: Precedent | None = None
    by_rules: bool = False
    """Whether the offline rules answer it even when a model is chosen."""
    spare: bool = False
    """Whether nothing needs it now. A model's answer is used if there is one, but none is bought unless it is named."""

    @property
    def owner(self) -> str:
        return self.key.partition("/")[0]


@dataclass(frozen=True)
class Scope:
    """What a run may pay for, or force. Empty means everything."""

    scenes: frozenset[str] = frozenset()
    keys: frozenset[str] = frozenset()
    """Single shots or entities."""
    moved: Mapping[str, str] = field(default_factory=dict)
    """As `Shots.moved`."""

    def scene_of(self, id_: str) -> str:
        return self.moved.get(id_) or scene_of(id_)

    def needs(self, item: Item[S]) -> bool:
        scenes = self.scenes | {self.scene_of(key) for key in self.keys if key.startswith("S")}
        if not scenes:
            return True
        if self.keys and is_shot(item.owner):
            return item.owner in self.keys
        if item.scenes is not None:
            return not scenes.isdisjoint(map(self.scene_of, item.scenes))
        return not item.owner.startswith("S") or self.scene_of(item.owner) in scenes

    def names(self, item: Item[S]) -> bool:
        """Whether forcing redoes it. What the chosen scenes merely share with others is left alone."""
        if self.keys:
            return item.owner in self.keys or item.key in self.keys
        if item.spare:
            return False
        return not self.scenes or self.scene_of(item.owner) in self.scenes


Standing = Literal["answered", "edited", "failed", "deferred", "pending"]
"""`edited`: a person's. The last three have a stand-in: `deferred` is outside the run's scope, and `pending` is what
a forecast calls an item that a run would have to ask or draw."""


@dataclass(frozen=True)
class Answered(Generic[S, A]):
    item: Item[S]
    answer: A
    standing: Standing = "answered"
    reason: str = ""
    """Why it has a stand-in, or why a person should look at it again."""
    by_model: bool = False
    forced: bool = False
    """Whether this run was ordered to answer it afresh."""


Answers = Mapping[str, Answered[S, A]]
"""By key, in the order in which the items were yielded."""
