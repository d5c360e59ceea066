"""Finding or bringing in the large thing that someone is to use."""

from collections.abc import Iterator, Sequence

from scenelab_assets.film.geometry import OUTWARDS, gap, step, turn
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import as_shut, fixture_kind, standing
from scenelab_assets.film.sets.floor import master_heading, to_the_walls
from scenelab_assets.film.sets.spots import is_off_the_openings
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.tableau import own_fixtures

_FARTHEST = 16
"""Metres that someone is moved to reach the set's own."""


def candidates(feature: Feature, near: Point, plan: FloorPlan, earlier: Sequence[Fixture]) -> Iterator[Fixture]:
    """The set's own, or that of the shot before, and then places to bring one to."""
    if kind := feature.brought(plan.interior):
        found = sorted(own_fixtures(feature, plan), key=lambda each: gap(each.at, near))
        yield from (each for each in found[:3] if gap(each.at, near) < _FARTHEST)
        yield from (each for each in as_shut(earlier, kind) if not found)
        yield from _brought(kind, feature, near, plan)


def _brought(kind: str, feature: Feature, near: Point, plan: FloorPlan) -> Iterator[Fixture]:
    """On a wall that the master sees, or else by the mark and facing the master."""
    master, (width, depth, height) = master_heading(plan), fixture_kind(kind).size
    fitted = {"height": min(height, plan.height) if plan.interior else height}
    if feature.place == "wall" and plan.interior:
        if fixture_kind(kind).foot > 60:
            # What usually hangs out of reach is hung where it can be used.
            fitted = {"height": min(1.8, plan.height)}
        room = to_the_walls(plan, near)
        for wall in sorted(room, key=lambda wall: abs(turn(master, OUTWARDS[wall]))):
            at = step(near, OUTWARDS[wall], room[wall] - 0.03)
            if is_off_the_openings(plan, at, width):
                yield standing(kind, at, OUTWARDS[wall] + 180).model_copy(update=fitted)
        return
    # Square to the set, or it and the figure could not be told apart as nearer and farther.
    master = round(master / 90) * 90
    facing = master + 180 + (180 - feature.sides[0] if feature.sides else 0)
    for mark in (near, plan.centre_of_action):
        at = step(mark, master, (depth / 2 + 0.3) * (-1 if feature.sides else 1))
        if not plan.interior or (0.4 < at.x < plan.width - 0.4 and 0.4 < at.y < plan.depth - 0.4):
            yield standing(kind, at, facing).model_copy(update=fitted)
