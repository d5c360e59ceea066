"""Two who fight or chase, placed as the gesture has them wherever their marks were."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure, Placed, Spine
from scenelab_assets.film.geometry import bearing, beneath, offset, right_angle, step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.props import VEHICLES, is_vehicle
from scenelab_assets.film.sets.floor import is_cramped, master_heading
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.contact.baths import bath_for, in_the_bath
from scenelab_assets.film.staging.contact.meetings import exact_spine
from scenelab_assets.film.staging.contact.partners import Clinch, Two
from scenelab_assets.film.staging.marks import put


def _ahead_of(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    way = master_heading(plan) - 90
    behind = put(partner, step(maker.at, way, -1.5), way, looks_at=None)
    return put(maker, maker.at, way, looks_at=None), behind


def _below(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """The maker snatches up at someone who is on top of something."""
    if partner.gesture != "over_the_top":
        return maker, partner
    way = master_heading(plan) + 115
    maker = put(maker, step(partner.at, way, 0.85), way + 180, gesture="grab", pose="standing")
    return maker, put(partner, partner.at, way)


def _under_water(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """The maker holds the other under from the far side of the bath, so that the master has both."""
    partner = put(partner, partner.at, master_heading(plan) + 90, gesture="held_under", pose="standing")
    partner = in_the_bath(partner.but(looks_at=None), plan)
    if any(each.kind.endswith("pool") for each in plan.fixtures):
        # A pool is seen from any side, so they are in profile.
        at = step(partner.at, partner.facing, -1.05)
        return put(maker, at, partner.facing, pose="standing", holds=None), partner
    way = partner.facing + (90 if bath_for(partner, plan) else -90)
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
    return _under_the_animal(victim.but(gesture="mauled"), animal, plan)[::-1]


def _springing_at(animal: Figure, victim: Figure, plan: FloorPlan) -> Two:
    """The animal leaps across the picture, from the side that it is on."""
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


def _before_the_fallen(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """The maker stands guard over someone who is down."""
    way = master_heading(plan) + 90
    at = step(partner.at, way, 1.25)
    return put(maker, at, way + 65, pose="standing", looks_at=step(at, way + 30, 2)), partner


def clinging(figures: Sequence[Figure], things: Sequence[Placed]) -> tuple[Figure, ...]:
    """Whoever is pulled away has hold of the side of a parked vehicle, if there is one."""
    car = next((each for each in things if is_vehicle(each.thing.shape) and not each.moves_to), None)
    if not car or not {"cling", "pry_off"} <= {each.gesture for each in figures}:
        return tuple(figures)
    side = car.facing + right_angle(car.facing, bearing(car.at, figures[0].at))
    hold, facing = step(car.at, side, VEHICLES["car"].wide), side + 130
    clinger = step(hold, facing, -0.75)
    places = {"cling": clinger, "pry_off": step(clinger, facing, -0.5)}
    placed = [
        put(each, places[each.gesture], facing, pose="standing", looks_at=None) if each.gesture in places else each
        for each in figures
    ]
    spines = {each.gesture: _spine(each) for each in placed if each.gesture in places}
    partners = {"cling": spines["pry_off"], "pry_off": spines["cling"]}
    return tuple(each.but(partner=partners.get(each.gesture, each.partner)) for each in placed)


def _spine(figure: Figure) -> Spine:
    head, chest, waist = exact_spine(figure.but(partner=None))
    return Spine(head=head, chest=chest, waist=waist)


STRUGGLES: Mapping[str, Clinch] = {
    "block_down": _before_the_fallen,
    "drag_by_the_ankles": _hauling,
    "duck_under": _under_water,
    "head_in_jaws": _in_the_jaws,
    "maul": _mauling,
    "mauled": _under_the_animal,
    "outrun": _ahead_of,
    "pile_on": _piled_on,
    "pounce": _springing_at,
    "snatch_at": _below,
}
"""By gesture."""
