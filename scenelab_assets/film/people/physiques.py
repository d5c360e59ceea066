"""The size and proportions of each build, in metres."""

from dataclasses import dataclass, replace

from scenelab_assets.film.entities import Build
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.vectors import Vector


@dataclass(frozen=True, slots=True)
class Physique:
    stature: float
    head: float
    """From chin to crown."""
    shoulders: float = 0.168
    """From the spine to a shoulder joint, before the body is scaled to its stature."""
    girth: float = 1
    stoop: float = 0
    """Degrees."""
    cheeks: float = 1
    """How much wider the head is than an adult's, for its height."""

    @property
    def scale(self) -> float:
        """The size of the body below the head, against the 1.5 m in which poses are written."""
        return (self.stature - self.head) / 1.5


@dataclass(frozen=True, slots=True)
class Animal:
    head_at: Vector
    """Ahead, left and up from the ground under its middle."""
    head: float
    length: float
    legs: float
    """From the ground to its belly."""


PEOPLE: dict[Build, Physique] = {
    "adult": Physique(1.73, 0.245, 0.162, 0.97),
    "man": Physique(1.79, 0.25, 0.172, 1.03),
    "woman": Physique(1.67, 0.238, 0.138, 0.88),
    "child": Physique(1.16, 0.236, 0.172, 1.12, cheeks=1.14),
    "boy": Physique(1.26, 0.24, 0.17, 1.1, cheeks=1.13),
    "girl": Physique(1.2, 0.24, 0.165, 1.08, cheeks=1.14),
    "baby": Physique(0.68, 0.18, 0.2, 1.75, cheeks=1.22),
    "old_man": Physique(1.71, 0.248, 0.162, 1.06, 11),
    "old_woman": Physique(1.57, 0.236, 0.142, 1.02, 12),
    "crowd": Physique(1.73, 0.245),
}
ANIMALS: dict[Build, Animal] = {
    "dog": Animal((0.42, 0, 0.68), 0.24, 1.15, 0.32),
    "cat": Animal((0.23, 0, 0.33), 0.14, 0.7, 0.14),
    "horse": Animal((1.15, 0, 1.85), 0.6, 2.7, 0.86),
    "bird": Animal((0.1, 0, 0.3), 0.11, 0.46, 0.1),
    "fish": Animal((0.3, 0, 0.6), 0.3, 1.1, 0.43),
    "beast": Animal((0.85, 0, 1.05), 0.48, 2.2, 0.48),
}
CROWD_RADIUS = 1.5
_SHORT, _TODDLER = 1.3, 0.96
"""The stature of a grown person who is short, and of a child who is."""


def physique_of(figure: Figure) -> Physique:
    usual = PEOPLE[figure.build]
    if figure.short and usual.stature > _SHORT:
        return replace(usual, stature=_SHORT, girth=usual.girth * 1.3, shoulders=usual.shoulders * 1.2)
    if figure.short and usual.stature > _TODDLER:
        return replace(usual, stature=_TODDLER, head=usual.head * 0.93, girth=usual.girth * 1.2)
    return replace(usual, stature=usual.stature * 1.4, head=usual.head * 1.2) if figure.giant else usual


def head_size(figure: Figure) -> float:
    return ANIMALS[figure.build].head if figure.build in ANIMALS else physique_of(figure).head
