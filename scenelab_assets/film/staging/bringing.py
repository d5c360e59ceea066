"""Finding or bringing in the large thing that someone is to use."""

from collections.abc import Iterator, Sequence

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import OUTWARDS, gap, step, turn
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import as_shut, covers, fixture_kind, share_floor, standing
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


def drawn_up(features: Sequence[Feature], figures: Sequence[Figure], plan: FloorPlan) -> FloorPlan:
    """With a grill, a lamp or a fire before whoever sits at one."""
    sitters = [each for each in figures if each.pose == "sitting"]
    feature = next((each for each in features if each.sat_at and not each.used and each.brought(plan.interior)), None)
    if not (feature and sitters) or any(gap(f.at, sitters[0].at) < 1.8 for f in own_fixtures(feature, plan)):
        return plan
    kind, first = feature.brought(plan.interior), sitters[0]
    added = standing(kind, step(first.at, first.facing, fixture_kind(kind).size[1] / 2 + 0.42), first.facing + 180)
    if any(covers(added, each.at, 0.1) for each in figures):
        return plan
    kept = (f for f in plan.fixtures if not share_floor(added, f) or any(covers(f, each.at) for each in sitters))
    return plan.model_copy(update={"fixtures": (*kept, added)})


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
