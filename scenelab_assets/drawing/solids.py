"""The set as the sketch's camera meets it: flat faces in the floor plan's space."""

from dataclasses import dataclass

Vector = tuple[float, float, float]


@dataclass(frozen=True, slots=True)
class Face:
    """A flat polygon, anticlockwise as seen from its visible side; or, with two points, a stroke."""

    points: tuple[Vector, ...]
    tone: int = 230
    """Its grey by day, from 0 (black) to 255."""
    outlined: bool = True
    lit: bool = False
    """Whether it gives light, and so stays bright at night: a lamp, a screen, a window seen from the street."""
    details: tuple["Face", ...] = ()
    """Drawn on it, in order, whenever it is drawn: a door on a wall, the handles of a cupboard."""


@dataclass(frozen=True, slots=True)
class Solid:
    """A convex piece, painted as one, so that a figure can be behind one piece of a chair and before another."""

    faces: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class Scenery:
    shell: tuple[Face, ...]
    """Painted first, in order: ground, floor, far hills, ceiling and walls. A wall seen from behind is left out."""
    solids: tuple[Solid, ...]
    """Painted far to near, among the figures."""
