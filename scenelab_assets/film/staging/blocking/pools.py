"""One pool for all who are in it or on its rim, and a fight that ends in the bath."""

from collections.abc import Collection, Mapping

from scenelab_assets.film.geometry import bearing, gap, offset, rounded_point, whole_degrees
from scenelab_assets.film.sets.fixtures import BATH, covers, first_of_kind, share_floor, standing, with_fixtures
from scenelab_assets.film.sets.floor import clear_near
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.marks import Mark, put
from scenelab_assets.records import CharacterId

POOL = "shared_pool"
_INSIDE, _RIM = 1.15, 0.12
"""Metres in from the pool's edge."""


def pooled(
    marks: Mapping[CharacterId, Mark],
    bathers: Collection[CharacterId],
    on_rim: Collection[CharacterId],
    plan: FloorPlan,
) -> tuple[dict[CharacterId, Mark], FloorPlan]:
    """The marks in or round a pool, and the set with it. It comes to the action, so that people keep their sides."""
    pool = standing(POOL, plan.centre_of_action, 270)
    kept = (each for each in plan.fixtures if each.kind != "pool" and not share_floor(pool, each))
    plan = with_fixtures(plan, *kept, pool)

    def within(at: Point, margin: float, reach: float = 1) -> Point:
        east, north = at.x - pool.at.x, at.y - pool.at.y or 0.01
        share = min(reach, (pool.width / 2 - margin) / max(abs(east), 0.01), (pool.depth / 2 - margin) / abs(north))
        return rounded_point(pool.at.x + east * share, pool.at.y + north * share)

    def placed(mark: Mark) -> Mark:
        if mark.character in on_rim:
            at, pose = within(mark.at, _RIM, reach=1000), "sitting"
        elif mark.character in bathers:
            at, pose = within(mark.at, _INSIDE), "standing"
        else:
            wet = covers(pool, mark.at, 0.3)
            return mark.but(at=clear_near(plan, within(mark.at, -0.5, 1000), [])) if wet else mark
        facing = whole_degrees(bearing(at, pool.at)) if gap(at, mark.at) > 0.3 or pose == "sitting" else mark.facing
        return mark.but(at=at, pose=pose, facing=facing, moves_to=None)

    return {who: placed(mark) for who, mark in marks.items()}, plan


def tipped_in(
    marks: Mapping[CharacterId, Mark], doer: CharacterId, victim: CharacterId, plan: FloorPlan
) -> Mapping[CharacterId, Mark]:
    """The marks with the victim in the bath, and the doer over them."""
    tub = first_of_kind(plan, BATH)
    if not tub:
        return marks
    at = offset(tub.at, tub.facing, 0.55, 0.4)
    over = put(marks[doer], at, bearing(at, tub.at))
    return {**marks, doer: over, victim: marks[victim].but(at=tub.at)}
