"""Two whose bodies are so entangled that one's place follows from the other's, wherever their marks were."""

import math
from collections.abc import Callable, Sequence

from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure, Placed, Spine
from scenelab_assets.film.geometry import bearing, beneath, gap, offset, right_angle, step, turn
from scenelab_assets.film.people.bodies import bath_under, head_of
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.floor import is_cramped, master_heading
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.marks import put
from scenelab_assets.film.staging.meetings import in_the_bath
from scenelab_assets.film.staging.variants import variants

Two = tuple[Figure, Figure]
"""Whoever makes the gesture, and their partner."""
_HALF_A_CAR = 0.9


def clinched(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    if partner.build in ANIMALS:
        maker = maker.model_copy(update={"gesture": variants().partner["animal"].get(maker.gesture, maker.gesture)})
    maker, partner = _in_one_bath(maker, partner, plan)
    place = _PLACES.get(maker.gesture)
    return place(maker, partner, plan) if place else (maker, partner)


def _in_one_bath(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """Whoever sits with a bather, and has no seat, is in it too. Whoever else sets upon them leans over its side."""
    bath = bath_under(partner, plan) or bath_under(maker, plan)
    if not bath:
        return maker, partner
    along = bath.facing + 90
    if maker.pose == "lying":
        at = step(step(bath.at, along, 0.25), bath.facing, 0.55)
        maker = put(maker, at, bearing(at, bath.at), pose="standing", looks_at=bath.at)
        return maker, put(partner, bath.at, along)
    outside = maker if bath_under(partner, plan) else partner
    if outside.pose != "sitting" or any(covers(each, outside.at) for each in plan.fixtures if each.kind != bath.kind):
        return maker, partner
    one, other = step(bath.at, along, -0.3), step(bath.at, along, 0.3)
    return put(maker, one, along, looks_at=other), put(partner, other, along + 180, looks_at=one)


def _slid_over(maker: Figure, partner: Figure, _: FloorPlan) -> Two:
    """Along the seat, until their shoulders meet."""
    if not (maker.pose == partner.pose == "sitting" and gap(maker.at, partner.at) < 0.9):
        return maker, partner
    at = step(partner.at, bearing(partner.at, maker.at), stance_of(maker.gesture).apart or 0)
    return maker.model_copy(update={"at": at}), partner


def _tucking_in(maker: Figure, partner: Figure, _: FloorPlan) -> Two:
    return maker, partner.model_copy(update={"gesture": "tucked_in"}) if partner.pose == "sitting" else partner


def _at_the_foot(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    if partner.pose != "lying":
        return maker, partner
    head = beneath(head_of(partner, plan))
    way = bearing(head, partner.at)
    return put(maker, step(partner.at, way, 1.25), way + 180, pose="standing", looks_at=partner.at), partner


def _ahead_of(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    way = master_heading(plan) - 90
    behind = put(partner, step(maker.at, way, -1.5), way, looks_at=None)
    return put(maker, maker.at, way, looks_at=None), behind


def _below(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """Before whatever the other is on top of."""
    if partner.gesture != "over_the_top":
        return maker, partner
    way = master_heading(plan) + 115
    maker = put(maker, step(partner.at, way, 0.85), way + 180, gesture="grab", pose="standing")
    return maker, put(partner, partner.at, way)


def _supporting(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    if partner.pose == "lying" != maker.pose:
        return _behind_the_pillow(maker, partner.model_copy(update={"gesture": "patted"}), plan)
    maker, partner = _down_beside(maker, partner, plan)
    if not (_is_on_the_ground(maker) and _is_on_the_ground(partner)):
        return maker, partner
    held = partner.model_copy(update={"gesture": "held_on_the_ground"}) if partner.gesture == "supported" else partner
    return maker.model_copy(update={"gesture": "arm_round_on_the_ground"}), held


def _across_the_lap(sitter: Figure, sleeper: Figure, _: FloorPlan) -> Two:
    lap = step(sitter.at, sitter.facing, 0.24)
    sitter = sitter.model_copy(update={"on_floor": False})
    return sitter, put(sleeper, lap, sitter.facing + 90, pose="standing", looks_at=None)


def _under_water(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """From the far side of the bath, so that the master has both."""
    partner = put(partner, partner.at, master_heading(plan) + 90, gesture="held_under", pose="standing")
    partner = in_the_bath(partner.model_copy(update={"looks_at": None}), plan)
    if any(each.kind.endswith("pool") for each in plan.fixtures):
        # A pool is seen from any side, so they are in profile.
        at = step(partner.at, partner.facing, -1.05)
        return put(maker, at, partner.facing, pose="standing", holds=None), partner
    way = partner.facing - 90 if in_the_bath(partner, plan) is partner else partner.facing + 90
    at = step(step(partner.at, partner.facing, -0.2), way, 0.6)
    return put(maker, at, way + 180, pose="standing", holds=None), partner


def _under_the_animal(maker: Figure, animal: Figure, plan: FloorPlan) -> Two:
    if animal.build not in ANIMALS:
        return maker, animal
    way = master_heading(plan) + 90
    over = step(step(maker.at, way, ANIMALS[animal.build].head_at[0] - 0.2), way - 90, 0.12)
    maker = put(maker, maker.at, way, pose="standing", looks_at=None)
    return maker, put(animal, over, way + 180, pose="standing", expression="angry")


def _mauling(animal: Figure, victim: Figure, plan: FloorPlan) -> Two:
    if animal.build not in ANIMALS or not is_one_person(victim.build) or is_cramped(plan):
        return animal, victim
    return _under_the_animal(victim.model_copy(update={"gesture": "mauled"}), animal, plan)[::-1]


def _springing_at(animal: Figure, victim: Figure, plan: FloorPlan) -> Two:
    """Across the picture, from the side that it is on."""
    if animal.build not in ANIMALS or is_cramped(plan):
        return animal, victim
    front = master_heading(plan)
    way = front + right_angle(front, bearing(victim.at, animal.at))
    at = step(victim.at, way, 0.6 + ANIMALS[animal.build].length * 0.6)
    leaping = put(animal, at, way + 180, pose="running", expression="angry", looks_at=victim.at)
    return leaping, victim if victim.pose in RESTING else put(victim, victim.at, way, looks_at=at)


def _hauling(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    way = master_heading(plan) + 90
    hauled = put(partner, partner.at, way, pose="standing", gesture="hauled", looks_at=None)
    return put(maker, step(partner.at, way, 1.02), way + 180, pose="standing", looks_at=partner.at), hauled


def _in_the_jaws(maker: Figure, animal: Figure, plan: FloorPlan) -> Two:
    if animal.build not in ANIMALS:
        return maker, animal
    animal = put(animal, animal.at, master_heading(plan) + 90, pose="standing")
    head = beneath(head_of(animal))
    at = offset(head, animal.facing, 0.36 + ANIMALS[animal.build].head * 0.8, 0.05)
    return put(maker, at, animal.facing + 180, pose="standing"), animal


def _piled_on(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    way = master_heading(plan)
    partner = put(partner, partner.at, way + 90)
    return put(maker, step(partner.at, way, 0.9), way + 180, looks_at=partner.at), partner


def _behind_the_pillow(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """At the shoulder of someone who sits up in bed, and facing as they do."""
    head = beneath(head_of(partner, plan))
    at = offset(head, partner.facing, -0.2, 0.36)
    return put(maker, at, partner.facing - 25, pose="standing", looks_at=None), partner


def _before_the_fallen(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    way = master_heading(plan) + 90
    at = step(partner.at, way, 1.25)
    return put(maker, at, way + 65, pose="standing", looks_at=step(at, way + 30, 2)), partner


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
    maker = maker.model_copy(update={"at": one, "looks_at": other})
    return maker, partner.model_copy(update={"at": other, "looks_at": one})


def _up_before(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    if is_cramped(plan):
        held = partner.model_copy(update={"gesture": "grabbed", "pose": "sitting"})
        return maker.model_copy(update={"gesture": "grab"}), held
    at = step(maker.at, maker.facing + math.copysign(55, turn(maker.facing, bearing(maker.at, partner.at))), 1.05)
    return maker.model_copy(update={"looks_at": at}), put(partner, at, bearing(at, maker.at), pose="standing")


def clinging(figures: Sequence[Figure], things: Sequence[Placed]) -> tuple[Figure, ...]:
    """Whoever is pulled away has hold of the side of a parked vehicle, if there is one."""
    car = next((each for each in things if is_vehicle(each.thing.shape) and not each.moves_to), None)
    if not car or not {"cling", "pry_off"} <= {each.gesture for each in figures}:
        return tuple(figures)
    side = car.facing + right_angle(car.facing, bearing(car.at, figures[0].at))
    hold, facing = step(car.at, side, _HALF_A_CAR), side + 130
    clinger = step(hold, facing, -0.75)
    places = {"cling": clinger, "pry_off": step(clinger, facing, -0.5)}
    placed = [
        put(each, places[each.gesture], facing, pose="standing", looks_at=None) if each.gesture in places else each
        for each in figures
    ]
    spines = {each.gesture: _spine(each) for each in placed if each.gesture in places}
    partners = {"cling": spines["pry_off"], "pry_off": spines["cling"]}
    return tuple(each.model_copy(update={"partner": partners.get(each.gesture, each.partner)}) for each in placed)


def _spine(figure: Figure) -> Spine:
    bones = skeleton(figure.model_copy(update={"partner": None}))
    return Spine(head=bones.head.origin, chest=bones.anchors["chest"].origin, waist=bones.hips.origin)


_PLACES: dict[str, Callable[[Figure, Figure, FloorPlan], Two]] = {
    "on_the_lap": _across_the_lap,
    "duck_under": _under_water,
    "maul": _mauling,
    "pounce": _springing_at,
    "drag_by_the_ankles": _hauling,
    "mauled": _under_the_animal,
    "head_in_jaws": _in_the_jaws,
    "block_down": _before_the_fallen,
    **dict.fromkeys(("cry_on", "embrace", "kiss"), _down_beside),
    **dict.fromkeys(("nestle", "steal_a_kiss"), _slid_over),
    "tuck_into_a_seat": _tucking_in,
    "support": _supporting,
    "deliver": _at_the_foot,
    "outrun": _ahead_of,
    "snatch_at": _below,
    "lie_tangled": _rolled_together,
    "draw_near": _up_before,
    "kiss_beside": _rolled_together,
    "pile_on": _piled_on,
    "hug_behind_down": _behind_the_pillow,
}
