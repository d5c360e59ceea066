"""Two who hold or tend each other, placed as the gesture has them wherever their marks were."""

import math
from collections.abc import Mapping

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, beneath, gap, offset, right_angle, step, turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.floor import is_cramped, master_heading
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.contact.partners import Clinch, Two
from scenelab_assets.film.staging.marks import put


def _slid_over(maker: Figure, partner: Figure, _: FloorPlan) -> Two:
    """One sitter slides along the seat, until their shoulders meet."""
    if not (maker.pose == partner.pose == "sitting" and gap(maker.at, partner.at) < 0.9):
        return maker, partner
    at = step(partner.at, bearing(partner.at, maker.at), stance_of(maker.gesture).apart or 0)
    return maker.but(at=at), partner


def _tucking_in(maker: Figure, partner: Figure, _: FloorPlan) -> Two:
    return maker, partner.but(gesture="tucked_in") if partner.pose == "sitting" else partner


def _at_the_foot(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """The maker stands at the feet of someone who lies."""
    if partner.pose != "lying":
        return maker, partner
    head = beneath(head_of(partner, plan))
    way = bearing(head, partner.at)
    return put(maker, step(partner.at, way, 1.25), way + 180, pose="standing", looks_at=partner.at), partner


def _supporting(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    if partner.pose == "lying" != maker.pose:
        return _behind_the_pillow(maker, partner.but(gesture="patted"), plan)
    maker, partner = _down_beside(maker, partner, plan)
    if not (_is_on_the_ground(maker) and _is_on_the_ground(partner)):
        return maker, partner
    held = partner.but(gesture="held_on_the_ground") if partner.gesture == "supported" else partner
    return maker.but(gesture="arm_round_on_the_ground"), held


def _across_the_lap(sitter: Figure, sleeper: Figure, _: FloorPlan) -> Two:
    lap = step(sitter.at, sitter.facing, 0.24)
    sitter = sitter.but(on_floor=False)
    return sitter, put(sleeper, lap, sitter.facing + 90, pose="standing", looks_at=None)


def _behind_the_pillow(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """The maker is at the shoulder of someone who sits up in bed, and faces as they do."""
    head = beneath(head_of(partner, plan))
    at = offset(head, partner.facing, -0.2, 0.36)
    return put(maker, at, partner.facing - 25, pose="standing", looks_at=None), partner


def _down_beside(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """If one sits on the ground, the other comes down to them."""
    low, high = (maker, partner) if _is_on_the_ground(maker) else (partner, maker)
    if not _is_on_the_ground(low) or high.pose not in ("sitting", "kneeling") or high.build in ANIMALS:
        return maker, partner
    front = master_heading(plan) + 180
    side = right_angle(front, bearing(low.at, high.at))
    at = step(low.at, front + side, 0.4)
    two = (
        put(low, low.at, front + side * 0.2, looks_at=at),
        put(high, at, front - side * 0.2, pose="sitting", on_floor=True, looks_at=low.at),
    )
    return two if low is maker else two[::-1]


def _is_on_the_ground(figure: Figure) -> bool:
    return figure.on_floor and figure.pose == "sitting" and figure.build not in ANIMALS


def _rolled_together(maker: Figure, partner: Figure, _: FloorPlan) -> Two:
    way, spare = bearing(maker.at, partner.at), (gap(maker.at, partner.at) - 0.27) / 2
    one, other = step(maker.at, way, spare), step(partner.at, way, -spare)
    maker = maker.but(at=one, looks_at=other)
    return maker, partner.but(at=other, looks_at=one)


def _up_before(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """The partner is drawn to their feet before the maker. In a car, they are only taken hold of."""
    if is_cramped(plan):
        held = partner.but(gesture="grabbed", pose="sitting")
        return maker.but(gesture="grab"), held
    at = step(maker.at, maker.facing + math.copysign(55, turn(maker.facing, bearing(maker.at, partner.at))), 1.05)
    return maker.but(looks_at=at), put(partner, at, bearing(at, maker.at), pose="standing")


EMBRACES: Mapping[str, Clinch] = {
    **dict.fromkeys(("cry_on", "embrace", "kiss"), _down_beside),
    **dict.fromkeys(("kiss_beside", "lie_tangled"), _rolled_together),
    **dict.fromkeys(("nestle", "steal_a_kiss"), _slid_over),
    "deliver": _at_the_foot,
    "draw_near": _up_before,
    "hug_behind_down": _behind_the_pillow,
    "on_the_lap": _across_the_lap,
    "support": _supporting,
    "tuck_into_a_seat": _tucking_in,
}
"""By gesture."""
