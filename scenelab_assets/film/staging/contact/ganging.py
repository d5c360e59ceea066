"""Several who lay hands on one: two who drag a third, or the crowd that holds someone back."""

from collections.abc import Sequence

from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, beneath, flanks, gap, offset, step, turn
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.floor import is_cramped, master_heading
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.contact.meetings import brought_together
from scenelab_assets.film.staging.contact.partners import Pair, Two
from scenelab_assets.film.staging.marks import put

_ROUND = 70
"""Degrees between two who hold someone from the same side."""


def is_a_hold(name: str) -> bool:
    """Whether a gesture has the hands on someone who stays on the ground."""
    gesture = stance_of(name)
    on_them = any(hand and hand.anchor.startswith(("their_", "between")) for hand in gesture.arms)
    return on_them and gesture.meets != "carrying" and not gesture.closes


def closed_in(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """A crowd comes to whoever it takes hold of, as one of it would."""
    if maker.build != "crowd" or not is_one_person(partner.build) or not is_a_hold(maker.gesture):
        return maker, partner
    first, partner = brought_together([maker.but(build="adult"), partner], [(0, 1)], plan)
    return first.but(build="crowd"), partner


def _second_to(first: Figure, second: Figure, plan: FloorPlan) -> Figure:
    """The second joins in the first's hold: on the other flank, or else upstage."""
    if not first.partner:
        return second
    held = beneath(first.partner.waist)
    way, apart, meets = bearing(held, first.at), gap(held, first.at), stance_of(first.gesture).meets
    joining = {"pose": first.pose, "gesture": first.gesture, "partner": first.partner, "looks_at": held}
    if meets == "over":
        upstage = flanks(first.facing, master_heading(plan))[0]
        return put(second, step(step(held, first.facing, 0.4), upstage, 0.6), upstage + 180, **joining)
    if meets == "beside":
        return put(second, step(held, way + 180, apart), first.facing, **joining)
    swing = min((_ROUND, -_ROUND), key=lambda off: abs(turn(master_heading(plan), way + off)))
    return put(second, step(held, way + swing, apart), first.facing + swing, **joining)


def seconded(figures: Sequence[Figure], partners: Sequence[Pair], plan: FloorPlan) -> tuple[Figure, ...]:
    """Whoever makes the same hold as one of a pair, and has nobody to make it on, lends a hand."""
    placed, free = list(figures), [at for at in range(len(figures)) if all(at not in pair for pair in partners)]
    for maker, _ in () if is_cramped(plan) else partners:
        first = figures[maker]
        alike = (at for at in free if figures[at].gesture == first.gesture and figures[at].build != "crowd")
        one_sided = is_a_hold(first.gesture) and stance_of(first.gesture).reply != first.gesture
        if one_sided and (helper := next(alike, None)) is not None:
            placed[helper] = _second_to(first, figures[helper], plan)
    return tuple(placed)


def laying_hands(crowd: Figure, members: Sequence[Figure], plan: FloorPlan) -> list[Figure]:
    """Two of a crowd have hold, and two more stand by upstage."""
    first = crowd.but(build=members[0].build, tone=members[0].tone)
    places = (offset(crowd.at, master_heading(plan), 1.4, off) for off in (0.9, -0.9))
    watching = (
        put(member, at, bearing(at, crowd.at), gesture="", pose="standing")
        for member, at in zip(members[2:], places, strict=False)
        if is_clear(plan, at)
    )
    return [first, *(_second_to(first, member, plan) for member in members[1:2]), *watching]
