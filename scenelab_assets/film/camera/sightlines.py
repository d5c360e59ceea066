"""What stands before what, as a camera sees them."""

import math
from collections.abc import Sequence
from functools import lru_cache

from scenelab_assets.film.boxes import Box, bounds, common
from scenelab_assets.film.camera.projection import project
from scenelab_assets.film.frame import Camera, Figure
from scenelab_assets.film.geometry import axes_at
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import ANIMALS, head_size
from scenelab_assets.film.sets.fixtures import covers, fixture_kind
from scenelab_assets.film.shots import RESTING, Aspect, ratio
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.vectors import Vector, between


def corners(fixture: Fixture, widest: float = 200) -> list[Vector]:
    """Of the box round what is drawn of it."""
    axes = axes_at(fixture.at, fixture.facing)
    deep, wide = (min(length, max(widest, fixture.height * 2)) / 2 for length in (fixture.depth, fixture.width))
    heights = (fixture.height * fixture_kind(fixture.kind).foot / 100, fixture.height)
    return [axes.at(a * deep, b * wide, up) for a in (-1, 1) for b in (-1, 1) for up in heights]


@lru_cache(maxsize=1024)
def box_of(fixture: Fixture, camera: Camera, aspect: Aspect) -> Box:
    """Where the picture runs from 0 to 1."""
    return bounds([project(camera, aspect, corner)[:2] for corner in corners(fixture)])


def in_picture(box: Box) -> Box:
    return common(box, (0, 0, 1, 1))


def hidden_faces(camera: Camera, aspect: Aspect, figures: Sequence[Figure], plan: FloorPlan, first: int) -> int:
    """How many of the first so many figures have another's head or shoulders before their face."""
    if len(figures) < 2:
        return 0
    width = 2 * math.tan(math.radians(camera.field_of_view / 2))
    seen = []
    for figure in figures:
        across, down, depth = project(camera, aspect, head_of(figure, plan))
        size = head_size(figure) / width / max(depth, 0.1)
        # A crowd parts for a face, and what lies or goes on four legs has no body under its head.
        screens = depth > 0.1 and figure.build not in ("crowd", *ANIMALS) and figure.pose != "lying"
        # Nor is it a fault if partners overlap.
        screens = screens and not figure.partner
        seen.append((across, down / ratio(aspect), depth, size, screens))
    return sum(
        any(
            screens and near < far and y > top - size and abs(x - at) < own * 0.35 + size * (0.5, 1)[y > top + size / 2]
            for at, top, near, size, screens in seen
        )
        for x, y, far, own, _ in seen[:first]
    )


def cleared(plan: FloorPlan, camera: Camera, figures: Sequence[Figure], also: Sequence[Vector] = ()) -> FloorPlan:
    """The set without what stands before a face, or `also` before these, as a crew would strike it for the shot."""
    lens = (camera.at.x, camera.at.y, camera.height)
    centre = plan.centre_of_action
    heads = [head_of(figure, plan) for figure in figures] or [(centre.x, centre.y, 1.2)]
    kept = tuple(
        fixture
        for fixture in plan.fixtures
        if not any(hides(fixture, lens, head) for head in (*heads, *also))
        or any(figure.pose in RESTING and covers(fixture, figure.at) for figure in figures)
    )
    return plan if len(kept) == len(plan.fixtures) else plan.model_copy(update={"fixtures": kept})


def hides(fixture: Fixture, lens: Vector, head: Vector) -> bool:
    if fixture.height < min(lens[2], head[2]) - 0.25:
        return False
    # What stands on a table is left out piece by piece, when it is drawn.
    kind = fixture_kind(fixture.kind)
    height = fixture.height * kind.top / 100 + (0.05 if kind.use == "surface" else 0.2)
    east, north = head[0] - lens[0], head[1] - lens[1]
    length = max(math.hypot(east, north), 1e-6)
    along = ((fixture.at.x - lens[0]) * east + (fixture.at.y - lens[1]) * north) / length
    aside = abs((fixture.at.x - lens[0]) * north - (fixture.at.y - lens[1]) * east) / length
    reach = math.hypot(fixture.width, fixture.depth) / 2 + 0.3
    if aside > reach or not -reach < along < length + reach or kind.use == "clear":
        return False
    start, end = max(0, along - reach), min(length - 0.45, along + reach)
    samples = (between(lens, head, (start + (end - start) * n / 8) / length) for n in range(9 if end > start else 0))
    return any(z < height and covers(fixture, Point(x=x, y=y), 0.25) for x, y, z in samples)
