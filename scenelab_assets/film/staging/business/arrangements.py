"""A shot's people and things as some business leaves them, and the sides to see that from."""

from collections.abc import Sequence
from typing import NamedTuple

from scenelab_assets.film.camera.sightlines import corners
from scenelab_assets.film.frame import Figure, Placed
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


def brought_in(
    added: Fixture,
    feature: Feature,
    figures: Sequence[Figure],
    things: Sequence[Placed],
    plan: FloorPlan,
    headings: tuple[float, ...],
    holds: Sequence[Vector] | None = None,
) -> Business:
    """Business at a new fixture, for which room is made. The frame holds all of it unless `holds` is given."""
    room = added.model_copy(update={"kind": "block", "width": added.width + 0.8, "depth": added.depth + 0.8})
    kept = (f for f in plan.fixtures if f.depth > 2 or not (f.kind == added.kind or share_floor(room, f)))
    holds = corners(added) if holds is None else holds
    return Business(
        tuple(figures), with_fixtures(plan, *kept, added), tuple(things), feature, added, headings, tuple(holds)
    )
