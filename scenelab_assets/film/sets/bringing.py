"""The fixtures that a set has for a feature, and where one can be brought in."""

from collections.abc import Iterator, Sequence

from scenelab_assets.film.frame import Placed
from scenelab_assets.film.geometry import OUTWARDS, gap, step
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import as_shut, entrance_of, fixture_kind, standing
from scenelab_assets.film.sets.floor import is_cramped, master_heading, to_the_walls, walls_in_view
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.sets.spots import hung, is_off_the_openings, kind_hung
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point

_FARTHEST = 16
"""Metres that someone is moved to reach the set's own."""
_BUILDING = 4.5
"""Metres. A tall fixture that is wider is taken for a building."""


def own_fixtures(feature: Feature, plan: FloorPlan) -> list[Fixture]:
    """The set's fixtures that will do for a feature, its doors and windows among them."""
    kinds = (*feature.fixtures, feature.brought(plan.interior))
    openings = (hung(plan, each) for each in plan.openings if each.kind in kinds or kind_hung(plan, each) in kinds)
    entrances = filter(None, map(entrance_of, plan.fixtures if "door" in kinds else ()))
    return [*openings, *entrances, *(each for each in plan.fixtures if each.kind in kinds)]


def can_be_dressed(plan: FloorPlan) -> bool:
    """Whether things can be brought into the set: not into a car, a title card or a place in the air."""
    kind = set_kind(plan.kind, plan.interior)
    return not (is_cramped(plan) or kind.card or kind.aloft)


def belongs_to_a_vehicle(feature: Feature, plan: FloorPlan, things: Sequence[Placed]) -> bool:
    """Out of doors, a door or a window is a car's if one is there, or if no building is."""
    has_a_car = any(each.thing.shape == "car" for each in things)
    if (plan.interior and not has_a_car) or {"door", "window"}.isdisjoint(feature.fixtures):
        return False
    built = any(each.width > _BUILDING and each.height > 2.5 and each.depth > 1 for each in plan.fixtures)
    return not built or any(is_vehicle(each.thing.shape) for each in things)


def is_a_facade(feature: Feature, plan: FloorPlan) -> bool:
    """Out of doors, buildings have windows enough. A wall with one more is brought only to put a hand on."""
    return not plan.interior and "window" in feature.fixtures


def candidates(feature: Feature, near: Point, plan: FloorPlan, earlier: Sequence[Fixture]) -> Iterator[Fixture]:
    """Fixtures for someone to use: the set's own, then the `earlier` shot's, then ones that could be brought in."""
    if kind := feature.brought(plan.interior):
        found = sorted(own_fixtures(feature, plan), key=lambda each: gap(each.at, near))
        yield from (each for each in found[:3] if gap(each.at, near) < _FARTHEST)
        yield from (each for each in as_shut(earlier, kind) if not found)
        yield from _brought(kind, feature, near, plan)


def _brought(kind: str, feature: Feature, near: Point, plan: FloorPlan) -> Iterator[Fixture]:
    """A new fixture on a wall that the master sees, or else by the mark and facing the master."""
    width, depth, height = fixture_kind(kind).size
    fitted = {"height": min(height, plan.height) if plan.interior else height}
    if feature.place == "wall" and plan.interior:
        if fixture_kind(kind).foot > 60:
            # What usually hangs out of reach is hung where it can be used.
            fitted = {"height": min(1.8, plan.height)}
        room = to_the_walls(plan, near)
        for wall in walls_in_view(plan):
            at = step(near, OUTWARDS[wall], room[wall] - 0.03)
            if is_off_the_openings(plan, at, width):
                yield standing(kind, at, OUTWARDS[wall] + 180).but(**fitted)
        return
    # Square to the set, or it and the figure could not be told apart as nearer and farther.
    master = round(master_heading(plan) / 90) * 90
    facing = master + 180 + (180 - feature.sides[0] if feature.sides else 0)
    for mark in (near, plan.centre_of_action):
        at = step(mark, master, (depth / 2 + 0.3) * (-1 if feature.sides else 1))
        if not plan.interior or (0.4 < at.x < plan.width - 0.4 and 0.4 < at.y < plan.depth - 0.4):
            yield standing(kind, at, facing).but(**fitted)
