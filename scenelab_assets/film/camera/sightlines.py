"""What stands before what, as a camera sees them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scenelab_assets.film.boxes import Box, bounds, common
from scenelab_assets.film.camera.projection import lens_of, project, project_all, spread_of
from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Camera, Figure
from scenelab_assets.film.geometry import above, axes_at
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import head_size
from scenelab_assets.film.sets.fixtures import covers, covers_xy, fixture_kind, with_fixtures
from scenelab_assets.film.shots import RESTING, Aspect, ratio
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.vectors import Vector, between


class _Head(NamedTuple):
    """A head in the picture. Its place and size are in frame widths, and its depth in metres."""

    across: float
    down: float
    depth: float
    size: float

    def hides(self, face: "_Head") -> bool:
        """Whether it, or the wider shoulders below it, is before that face."""
        before = self.depth < face.depth and face.down > self.down - self.size
        reach = self.size * (1 if face.down > self.down + self.size / 2 else 0.5)
        return before and abs(face.across - self.across) < face.size * 0.35 + reach


def corners(fixture: Fixture, widest: float = 200) -> list[Vector]:
    """The eight corners of the box round what is drawn of a fixture. `widest` crops a long, low one."""
    axes = axes_at(fixture.at, fixture.facing)
    deep, wide = (min(length, max(widest, fixture.height * 2)) / 2 for length in (fixture.depth, fixture.width))
    heights = (fixture.height * fixture_kind(fixture.kind).foot / 100, fixture.height)
    return [axes.at(a * deep, b * wide, up) for a in (-1, 1) for b in (-1, 1) for up in heights]


@lru_cache(maxsize=4096)
def box_of(fixture: Fixture, camera: Camera, aspect: Aspect) -> Box:
    """The rectangle that a fixture takes in the picture, which runs from 0 to 1 each way."""
    return bounds([(across, down) for across, down, _ in project_all(camera, aspect, corners(fixture))])


def in_picture(box: Box) -> Box:
    return common(box, (0, 0, 1, 1))


def hidden_faces(camera: Camera, aspect: Aspect, figures: Sequence[Figure], plan: FloorPlan, first: int) -> int:
    """How many of the first so many figures have another's head or shoulders before their face."""
    if len(figures) < 2:
        return 0
    width = 2 * spread_of(camera)
    heads, screens = [], []
    for figure in figures:
        across, down, depth = project(camera, aspect, head_of(figure, plan))
        heads.append(_Head(across, down / ratio(aspect), depth, head_size(figure) / width / max(depth, 0.1)))
        # A crowd parts for a face, what lies or goes on four legs has no body under its head, and partners may overlap.
        if depth > 0.1 and is_one_person(figure.build) and figure.pose != "lying" and not figure.partner:
            screens.append(heads[-1])
    return sum(any(screen.hides(face) for screen in screens) for face in heads[:first])


def cleared(plan: FloorPlan, camera: Camera, figures: Sequence[Figure], also: Sequence[Vector] = ()) -> FloorPlan:
    """The set without what stands before a face, or `also` before these, as a crew would strike it for the shot."""
    lens = lens_of(camera)
    heads = [head_of(figure, plan) for figure in figures] or [above(plan.centre_of_action, 1.2)]
    kept = list(plan.fixtures)
    for point in (*heads, *also):
        kept = [each for each in kept if not hides(each, lens, point) or is_rested_on(each, figures)]
    return plan if len(kept) == len(plan.fixtures) else with_fixtures(plan, *kept)


def is_rested_on(fixture: Fixture, figures: Sequence[Figure]) -> bool:
    return any(each.pose in RESTING and covers(fixture, each.at) for each in figures)


def hides(fixture: Fixture, lens: Vector, head: Vector) -> bool:
    """Whether the fixture stands in the line from the lens to a head."""
    if fixture.height < min(lens[2], head[2]) - 0.25:
        return False
    east, north = head[0] - lens[0], head[1] - lens[1]
    length = max(math.hypot(east, north), 1e-6)
    x, y = fixture.at.x - lens[0], fixture.at.y - lens[1]
    along, aside = (x * east + y * north) / length, abs(x * north - y * east) / length
    reach = math.hypot(fixture.width, fixture.depth) / 2 + 0.3
    if aside > reach or not -reach < along < length + reach:
        return False
    # What stands on a table is left out piece by piece, when it is drawn.
    kind = fixture_kind(fixture.kind)
    height = fixture.height * kind.top / 100 + (0.05 if kind.use == "surface" else 0.2)
    start, end = max(0, along - reach), min(length - 0.45, along + reach)
    samples = (between(lens, head, (start + (end - start) * n / 8) / length) for n in range(9 if end > start else 0))
    return any(z < height and covers_xy(fixture, x, y, 0.25) for x, y, z in samples)
