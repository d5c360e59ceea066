"""The part of a picture that a fixture takes."""

from functools import lru_cache

from scenelab_assets.film.camera.solving import project
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.shots import Aspect
from scenelab_assets.film.spaces import Fixture
from scenelab_assets.film.vectors import Axes, Vector

Area = tuple[float, float, float, float]
"""Left, top, right and bottom, where the picture runs from 0 to 1."""


def corners(fixture: Fixture, widest: float = 200) -> list[Vector]:
    """Of the box round what is drawn of it."""
    axes = Axes((fixture.at.x, fixture.at.y, 0)).turned(fixture.facing)
    deep, wide = (min(length, max(widest, fixture.height * 2)) / 2 for length in (fixture.depth, fixture.width))
    heights = (fixture.height * fixture_kind(fixture.kind).foot / 100, fixture.height)
    return [axes.at(a * deep, b * wide, up) for a in (-1, 1) for b in (-1, 1) for up in heights]


@lru_cache(maxsize=1024)
def area_of(fixture: Fixture, camera: Camera, aspect: Aspect) -> Area:
    across, down, _ = zip(*(project(camera, aspect, corner) for corner in corners(fixture)), strict=True)
    return min(across), min(down), max(across), max(down)


def _shared(a: Area, b: Area) -> Area:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def in_picture(area: Area) -> Area:
    return _shared(area, (0, 0, 1, 1))


def size_of(area: Area) -> float:
    return max(0, area[2] - area[0]) * max(0, area[3] - area[1])


def covered(a: Area, b: Area) -> float:
    return size_of(_shared(a, b))
