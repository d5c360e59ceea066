"""A solved shot with its set, and how well each fixture is seen in it."""

import math
from dataclasses import dataclass
from functools import cached_property

from scenelab_assets.film.boxes import Box, area, overlap
from scenelab_assets.film.camera.projection import axes_of, spread_of
from scenelab_assets.film.camera.sightlines import box_of, in_picture, is_rested_on
from scenelab_assets.film.frame import Camera, Figure, Placed
from scenelab_assets.film.geometry import bearing, beneath, gap, step, turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import head_size
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.bringing import own_fixtures
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.sets.traffic import as_obstacle
from scenelab_assets.film.shots import Aspect, ratio
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.vectors import Vector

PLAIN = 0.45
"""The `Tableau.shows` from which a feature can be told for what it is."""


@dataclass(frozen=True)
class Tableau:
    """A solved shot, and the set as it stands for it."""

    plan: FloorPlan
    camera: Camera
    aspect: Aspect
    figures: tuple[Figure, ...] = ()
    things: tuple[Placed, ...] = ()
    brought: tuple[Fixture, ...] = ()
    """The fixtures that are there for this shot's sake."""

    def shows(self, feature: Feature) -> float:
        """How well the best of a feature's fixtures is seen."""
        return max(map(self.seen, own_fixtures(feature, self.plan)), default=0)

    def plainest(self, feature: Feature) -> Fixture | None:
        """The best seen of a feature's fixtures, among those in view that nobody rests on."""
        free = (each for each in own_fixtures(feature, self.plan) if not self.is_used(each))
        best = max(free, key=self.seen, default=None)
        return best if best and self.seen(best) > 0.1 else None

    def focus(self) -> Point:
        return self.figures[0].at if self.figures else self.plan.centre_of_action

    def middle(self) -> Point:
        """The point between the first figure and the last."""
        first, last = self.focus(), self.figures[-1].at if self.figures else self.focus()
        return step(first, bearing(first, last), gap(first, last) / 2)

    def depth_of(self, at: Point) -> float:
        lens = self.camera
        return gap(lens.at, at) * math.cos(math.radians(bearing(lens.at, at) - lens.heading))

    def box_of(self, fixture: Fixture) -> Box:
        return box_of(fixture, self.camera, self.aspect)

    @cached_property
    def people(self) -> tuple[Box, ...]:
        """The rectangle that each figure takes in the picture."""
        return tuple(self.box_of(self._as_a_flat(figure)) for figure in self.figures)

    def _as_a_flat(self, figure: Figure) -> Fixture:
        head = head_of(figure, self.plan)
        wide, tall = 2.6 if figure.build == "crowd" else 0.5, head[2] + head_size(figure) * 0.6
        return Fixture(kind="block", at=beneath(head), width=wide, depth=0, height=tall, facing=self.camera.heading)

    def seen(self, fixture: Fixture) -> float:
        """How well a fixture is seen, from 0 to 1."""
        if self.is_used(fixture) or (fixture in self.brought and fixture.at == self.focus() and self.figures):
            return 1
        flat = fixture.depth < 0.2 and fixture_kind(fixture.kind).use == "clear"
        from_behind = abs(turn(fixture.facing, bearing(fixture.at, self.camera.at))) > 75
        if (flat and from_behind) or self.depth_of(fixture.at) < self.depth_of(self.focus()) * 0.8:
            return 0
        whole = self.box_of(fixture)
        if not area(part := in_picture(whole)):
            return 0
        before = (*self.people, *map(self.box_of, self.obstacles_to(fixture)))
        clear = area(part) - sum(overlap(part, other) for other in before)
        if clear <= 0:
            return 0
        # A third of the picture will do for something that no frame could hold, but a tall thing is told by its top.
        beheaded = whole[1] < -0.1 and fixture.height > 2.7 and fixture.height > fixture.width
        return min(1, math.sqrt(clear / 0.035)) * min(1, clear / min(area(whole), 0.33)) * (0.5 if beheaded else 1)

    def obstacles_to(self, fixture: Fixture) -> list[Fixture]:
        vehicles = (as_obstacle(each) for each in self.things if is_vehicle(each.thing.shape))
        return [each for each in (*vehicles, *self.brought) if each != fixture and each.height > 0.3]

    def is_used(self, fixture: Fixture) -> bool:
        return is_rested_on(fixture, self.figures)

    def point_at(self, across: float, down: float, depth: float) -> Vector:
        """What is that far across and down the frame, at that depth."""
        half = spread_of(self.camera) * depth
        return axes_of(self.camera).at(depth, (1 - 2 * across) * half, (1 - 2 * down) * half / ratio(self.aspect))

    def bearing_at(self, across: float) -> float:
        """The bearing of what is that far across the frame."""
        slope = (1 - 2 * across) * spread_of(self.camera)
        return self.camera.heading + math.degrees(math.atan(slope))
