"""People in a bathtub, alone or together."""

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, step
from scenelab_assets.film.people.bodies import SUNKEN, bath_under
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.fixtures import BATH, covers, first_of_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.contact.partners import Two
from scenelab_assets.film.staging.marks import put


def bath_for(figure: Figure, plan: FloorPlan) -> Fixture | None:
    """The set's bathtub, if the figure's gesture is made in water."""
    return first_of_kind(plan, BATH) if stance_of(figure.gesture).water is not None else None


def in_the_bath(figure: Figure, plan: FloorPlan) -> Figure:
    bath = bath_for(figure, plan)
    return put(figure, bath.at, bath.facing + 90) if bath else figure


def bathing(figure: Figure, plan: FloorPlan) -> Figure:
    """The figure with a gesture that a bath has room for: nobody swims or wades in one."""
    if not bath_for(figure, plan):
        return figure
    if figure.gesture in (*SUNKEN, "lower_into_the_bath"):
        return in_the_bath(figure, plan).but(pose="standing")
    return figure.but(gesture="bathe")


def in_one_bath(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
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
