"""A shot's people and things before there is a camera, and the business that they may be at."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scenelab_assets.film.camera.sightlines import corners
from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import share_floor, with_fixtures
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.vectors import Vector


class Business(NamedTuple):
    """People at a large thing, and what the camera must do to show both."""

    figures: tuple[Figure, ...]
    plan: FloorPlan
    things: tuple[Placed, ...]
    """Without the props that were within reach of the old marks."""
    feature: Feature
    fixture: Fixture
    headings: tuple[float, ...]
    """For the camera, the best first."""
    holds: tuple[Vector, ...]
    """As much of the thing as the frame must show."""


@dataclass(frozen=True)
class Arrangement:
    """A shot's people and things on their set."""

    figures: tuple[Figure, ...]
    things: tuple[Placed, ...]
    plan: FloorPlan

    @property
    def vehicles(self) -> tuple[Placed, ...]:
        return tuple(each for each in self.things if is_vehicle(each.thing.shape))

    def with_figures(self, *figures: Figure) -> "Arrangement":
        return Arrangement(figures, self.things, self.plan)

    def at(
        self, fixture: Fixture, headings: Sequence[float], holds: Sequence[Vector] = (), feature: Feature | None = None
    ) -> Business:
        """Business at something that is there already."""
        feature = feature or Feature()
        return Business(self.figures, self.plan, self.things, feature, fixture, tuple(headings), tuple(holds))

    def bringing(
        self, added: Fixture, feature: Feature, headings: Sequence[float], holds: Sequence[Vector] | None = None
    ) -> Business:
        """Business at a new fixture, for which room is made. The frame holds all of it unless `holds` is given."""
        room = added.but(kind="block", width=added.width + 0.8, depth=added.depth + 0.8)
        kept = (f for f in self.plan.fixtures if f.depth > 2 or not (f.kind == added.kind or share_floor(room, f)))
        cleared = replace(self, plan=with_fixtures(self.plan, *kept, added))
        return cleared.at(added, headings, corners(added) if holds is None else holds, feature)
