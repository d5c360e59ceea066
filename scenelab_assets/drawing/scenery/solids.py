"""The pieces of a set, in the floor plan's space."""

import math
from dataclasses import dataclass
from functools import cached_property

from scenelab_assets.drawing.canvas.polygons import Face
from scenelab_assets.film.vectors import Vector


def box_round(points: list[Vector], margin: float = 0) -> tuple[Vector, Vector]:
    """The lowest and the highest corner of the upright box that holds the points."""
    xs, ys, zs = zip(*points, strict=True)
    low = min(xs) - margin, min(ys) - margin, min(zs) - margin
    return low, (max(xs) + margin, max(ys) + margin, max(zs) + margin)


@dataclass(frozen=True, eq=False)
class Solid:
    """A convex piece, painted as one, so that a figure can be behind one piece of a chair and before another."""

    faces: tuple[Face, ...]
    pivot: tuple[float, float] | None = None
    """Where a cut-out stands, such as a tree or a lamp. It is built facing south, and turns to any camera."""

    @cached_property
    def box(self) -> tuple[Vector, Vector]:
        """The box round it. A cut-out's is as deep as it is wide, since it may turn any way."""
        low, high = box_round([point for face in self.faces for point in face.points])
        if self.pivot is None:
            return low, high
        x, y = self.pivot
        return (low[0], low[0] - x + y, low[2]), (high[0], high[0] - x + y, high[2])

    def seen_from(self, eye: Vector) -> tuple[Face, ...]:
        """Its faces, in the order in which they are painted."""
        if self.pivot is None:
            return self.faces
        x, y = self.pivot
        bearing = math.atan2(eye[0] - x, y - eye[1])
        cos, sin = math.cos(bearing), math.sin(bearing)
        return tuple(
            Face(
                tuple([(x + (east - x) * cos, y + (east - x) * sin, up) for east, _, up in points]), tone, outlined, lit
            )
            for points, tone, outlined, lit, *_ in self.faces
        )


@dataclass(frozen=True, slots=True)
class Scenery:
    shell: tuple[Face, ...]
    """Painted first, in order: ground, floor, far hills, ceiling and walls. A wall seen from behind is left out."""
    solids: tuple[Solid, ...]
    """Painted far to near, among the figures."""
    owners: tuple[int, ...]
    """For each solid, the place in the plan of the fixture that it is a piece of."""
