"""Where two people stand, sit or kneel for a gesture that takes both."""

import math
from collections.abc import Sequence
from functools import lru_cache

from scenelab_assets.film.frame import Figure, Spine
from scenelab_assets.film.geometry import above, bearing, beneath, flanks, gap, hand_of, right_angle, step, turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import ANIMALS, PEOPLE
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.people.stances import Stance, stance_of
from scenelab_assets.film.sets.fixtures import covers, is_clear
from scenelab_assets.film.sets.floor import is_cramped, master_heading
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.contact.baths import in_the_bath
from scenelab_assets.film.staging.contact.partners import Pair, Two
from scenelab_assets.film.staging.marks import put
from scenelab_assets.film.vectors import Vector, between

_LEANING = 0.45
"""Metres that two who sit can close without getting up."""
OUT_OF_REACH = 1.7
"""Metres."""


def brought_together(figures: Sequence[Figure], partners: Sequence[Pair], plan: FloorPlan) -> list[Figure]:
    """The figures, with whoever of each pair is on their feet gone to the other. In a car, nobody moves."""
    placed = [in_the_bath(figure, plan) for figure in figures]
    for at, other in () if is_cramped(plan) else partners:
        if placed[at].build in PEOPLE and "crowd" not in (placed[at].build, placed[other].build):
            rest = [each.at for index, each in enumerate(placed) if index not in (at, other)]
            placed[at], placed[other] = _meeting(placed[at], placed[other], plan, rest)
    return placed


def _meeting(doer: Figure, other: Figure, plan: FloorPlan, rest: Sequence[Point]) -> Two:
    """A pair, as near as their gesture needs. `rest` is where everyone else is."""
    gesture, now = stance_of(doer.gesture), gap(doer.at, other.at)
    apart = gesture.apart or 0
    if gesture.meets == "carrying":
        if not doer.moves_to:
            doer = put(doer, doer.at, master_heading(plan) + 180 + gesture.view, pose="standing")
        ahead, across = (-apart, 0) if gesture.on_the_back else (apart, 90)
        return doer, put(other, step(doer.at, doer.facing, ahead), doer.facing + across, pose="standing")
    if gesture.meets == "over":
        return put(doer, step(other.at, other.facing, apart), other.facing + 180), other
    if gesture.meets == "dragging":
        return put(doer, step(other.at, other.facing, -apart), other.facing), other
    if gesture.meets == "behind" and other.pose != "lying":
        return _from_behind(doer, other, gesture, plan)
    if doer.pose == other.pose == "lying" and not any(covers(each, other.at) for each in plan.fixtures):
        side = right_angle(other.facing, bearing(other.at, doer.at))
        return put(doer, step(other.at, other.facing + side, 0.6), other.facing), other
    settled = doer.pose in RESTING and other.pose in RESTING
    if settled and now < apart + _LEANING:
        return doer, other
    midway = step(doer.at, bearing(doer.at, other.at), now / 2)
    if gesture.meets == "loosely" and (settled or (now < OUT_OF_REACH and not is_clear(plan, midway, 0))):
        return doer, other
    waits = doer.pose == "lying" or (doer.pose == "sitting" and other.pose not in RESTING)
    if waits and other.build in PEOPLE and other.pose != "lying":
        return _approach(other, doer, gesture, plan, rest)[::-1]
    return _approach(doer, other, gesture, plan, rest)


def _from_behind(doer: Figure, other: Figure, gesture: Stance, plan: FloorPlan) -> Two:
    """The one in front is turned so that the master has both faces."""
    if other.pose != "sitting":
        front = master_heading(plan) + 180
        facing = front + math.copysign(gesture.view, turn(front, bearing(doer.at, other.at)))
        other = put(other, other.at, facing, pose="standing" if other.moves_to else other.pose)
    at = step(other.at, other.facing + 180, (gesture.apart or 0) + 0.12 * (other.pose == "sitting"))
    return put(doer, at, other.facing, pose="standing"), other


def _approach(comer: Figure, host: Figure, gesture: Stance, plan: FloorPlan, rest: Sequence[Point]) -> Two:
    """The comer goes up to the host, and kneels or sits if the host is low."""
    spine, apart, way = spine_of(host, plan), gesture.apart or 0, bearing(host.at, comer.at)
    # A grown-up kneels to hug a child, and anyone to reach the floor.
    lowest = 0.6 if host.pose == "lying" else 1.2 if gesture.closes and host.pose != "sitting" else 1
    low = spine.head[2] < min(lowest, PEOPLE[comer.build].stature - 0.4) and not stance_of(comer.gesture).rises
    pose = "kneeling" if low or comer.pose == "kneeling" else "standing"
    centre = host.at
    if host.pose == "lying" or host.build in ANIMALS:
        centre = beneath(spine.chest)
        along = bearing(centre, beneath(spine.waist))
        # The far side first, so that nobody kneels between the master and a face.
        ways = flanks(along, master_heading(plan), 80)
        apart = max(min(apart, 0.85), 0.62)
    elif host.pose == "sitting":
        if not gesture.feet and gesture.meets != "loosely" and (seat := _seat_beside(host, plan, rest)):
            return put(comer, seat, host.facing, pose="sitting"), host
        side = hand_of(host.facing, way)
        ways, apart = [host.facing + side * off for off in (45, -45, 80, -80, 0, 110, -110)], max(apart + 0.1, 0.62)
    elif gesture.meets == "beside":
        comer = comer if comer.moves_to else comer.but(pose=pose)
        return _abreast(comer, host, apart, plan, rest)
    else:
        ways = [way + off for off in (0, 30, -30, 60, -60, 90, -90, 180)]
    at = _room(centre, ways, apart, plan, rest)
    if host.pose not in RESTING and host.build in PEOPLE:
        host = put(host, host.at, bearing(host.at, at), pose="standing" if host.moves_to else host.pose)
    return put(comer, at, bearing(at, centre), pose=pose), host


def _abreast(comer: Figure, host: Figure, apart: float, plan: FloorPlan, rest: Sequence[Point]) -> Two:
    """The two side by side. If either is walking, both are."""
    lead = host if host.moves_to else comer
    facing = lead.facing if lead.moves_to else master_heading(plan) + 190
    sides = flanks(facing, bearing(host.at, comer.at))

    def placed(figure: Figure, at: Point) -> Figure:
        if not lead.moves_to:
            return put(figure, at, facing)
        return put(figure, at, facing, pose=lead.pose, moves_to=step(at, facing, gap(lead.at, lead.moves_to)))

    return placed(comer, _room(host.at, sides, apart, plan, rest)), placed(host, host.at)


def _seat_beside(host: Figure, plan: FloorPlan, rest: Sequence[Point]) -> Point | None:
    """A free place on the host's sofa, bench or bed, or for a stool beside their stool."""
    under = [each for each in plan.fixtures if covers(each, host.at)]
    places = (step(host.at, host.facing + side, 0.5) for side in (90, -90))
    free = (at for at in places if all(gap(at, other) > 0.4 for other in rest))
    if not under:
        return None if host.on_floor else next((at for at in free if is_clear(plan, at)), None)
    return next((at for at in free if any(covers(each, at, -0.12) for each in under)), None)


def _room(centre: Point, ways: Sequence[float], apart: float, plan: FloorPlan, rest: Sequence[Point]) -> Point:
    """The first clear place on one of those bearings from the centre, and as little beyond `apart` as may be."""
    places = (step(centre, way, apart + more / 10) for more in range(7) for way in ways)
    free = (at for at in places if is_clear(plan, at, 0.08) and all(gap(at, other) > 0.4 for other in rest))
    return next(free, None) or step(centre, ways[0], apart)


@lru_cache(maxsize=1024)
def exact_spine(figure: Figure, plan: FloorPlan | None = None) -> tuple[Vector, Vector, Vector]:
    """The head, chest and waist."""
    if figure.build in ANIMALS:
        head = head_of(figure)
        back = above(figure.at, head[2] * 0.7)
        return head, between(head, back), back
    bones = skeleton(figure, plan)
    return bones.head.origin, bones.anchors["chest"].origin, bones.hips.origin


def spine_of(figure: Figure, plan: FloorPlan) -> Spine:
    head, chest, waist = ((round(x, 2), round(y, 2), round(z, 2)) for x, y, z in exact_spine(figure, plan))
    return Spine(head=head, chest=chest, waist=waist)
