"""Traffic and aircraft that fill a frame's background, once the camera is set."""

from collections.abc import Iterator
from dataclasses import replace

from scenelab_assets.film.frame import Placed, Thing
from scenelab_assets.film.geometry import rounded_point, step, whole_degrees
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.traffic import CAR, as_obstacle, made_way
from scenelab_assets.film.spaces import Point
from scenelab_assets.film.staging.shooting.tableau import Tableau

_JAM = ((-4.4, 0.2), (4.6, 0.2), (-2.6, 2.9), (2.8, 2.9), (8, 2.9), (-8, 2.9))
"""Metres east and north of whoever is caught in traffic."""
_SKY = 42
"""Metres to a plane in flight."""


def in_traffic(tableau: Tableau) -> Tableau:
    """The shot with cars all round, but none before the main figure."""
    focus = tableau.focus() if tableau.figures or not tableau.things else tableau.things[0].at
    taken = [(each.at, 0.3) for each in tableau.figures] + [(each.at, 2.4) for each in tableau.things]

    def cars() -> Iterator[Placed]:
        for east, north in _JAM:
            car = Placed(thing=CAR, at=Point(x=focus.x + east, y=focus.y + north))
            free = not any(covers(as_obstacle(car), at, room) for at, room in taken)
            if free and tableau.depth_of(car.at) > tableau.depth_of(focus) * 0.7:
                yield car

    jam = tuple(cars())
    return replace(tableau, things=(*tableau.things, *jam), plan=made_way(tableau.plan, jam))


def overflown(tableau: Tableau, plane: Thing) -> Tableau:
    """The shot with a plane high in its frame, which tilts up for it if nobody is there to be lost."""
    lens = tableau.camera if tableau.figures else tableau.camera.but(pitch=16, height=1.6)
    x, y, z = replace(tableau, camera=lens).point_at(0.42, 0.24, _SKY)
    at, way = rounded_point(x, y), whole_degrees(lens.heading - 80)
    flying = Placed(thing=plane, at=at, height=round(max(z, 6), 2), facing=way, moves_to=step(at, way, 14))
    return replace(tableau, camera=lens, things=(*tableau.things, flying))
