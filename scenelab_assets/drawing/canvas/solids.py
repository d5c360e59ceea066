"""The set as the sketch's camera meets it: flat faces in the floor plan's space."""

import math
from dataclasses import dataclass

from scenelab_assets.film.vectors import Vector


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
    filled: bool = True
    """If not, it is only the plane that its details lie in: a railing, a net."""
    outside: bool = False
    """Whether it is seen through a window, and so takes the hour's light and not the room's."""


@dataclass(frozen=True, slots=True)
class Solid:
    """A convex piece, painted as one, so that a figure can be behind one piece of a chair and before another."""

    faces: tuple[Face, ...]
    pivot: tuple[float, float] | None = None
    """Where a cut-out stands, such as a tree or a lamp. It is built facing south, and turns to any camera."""

    def seen_from(self, eye: Vector) -> tuple[Face, ...]:
        """Its faces, in the order in which they are painted."""
        if self.pivot is None:
            return self.faces
        x, y = self.pivot
        bearing = math.atan2(eye[0] - x, y - eye[1])
        cos, sin = math.cos(bearing), math.sin(bearing)
        return tuple(
            Face(tuple((x + (p[0] - x) * cos, y + (p[0] - x) * sin, p[2]) for p in f.points), f.tone, f.outlined, f.lit)
            for f in self.faces
        )


@dataclass(frozen=True, slots=True)
class Scenery:
    shell: tuple[Face, ...]
    """Painted first, in order: ground, floor, far hills, ceiling and walls. A wall seen from behind is left out."""
    solids: tuple[Solid, ...]
    """Painted far to near, among the figures."""
    owners: tuple[int, ...]
    """For each solid, the place in the plan of the fixture that it is a piece of."""
