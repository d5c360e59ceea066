"""A shot's figures in contact: each pair in its clinch, and each rider on a mount."""

from collections.abc import Iterator, Sequence

from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.contact.baths import bathing, in_one_bath
from scenelab_assets.film.staging.contact.distances import spaced
from scenelab_assets.film.staging.contact.embraces import EMBRACES
from scenelab_assets.film.staging.contact.ganging import closed_in, is_a_hold, seconded
from scenelab_assets.film.staging.contact.meetings import OUT_OF_REACH, spine_of
from scenelab_assets.film.staging.contact.partners import Pair, Two
from scenelab_assets.film.staging.contact.struggles import STRUGGLES, clinging
from scenelab_assets.film.staging.contact.variants import as_posed, variants
from scenelab_assets.film.staging.marks import put

_CLINCHES = {**EMBRACES, **STRUGGLES}


def in_touch(figures: Sequence[Figure], partners: Sequence[Pair], plan: FloorPlan) -> tuple[Figure, ...]:
    """The figures placed for their gestures, each of a pair knowing where the other's body is."""
    met = spaced([bathing(as_posed(figure), plan) for figure in figures], plan)
    for at, other in partners:
        met[at], met[other] = _clinched(*closed_in(met[at], met[other], plan), plan)
        lays_hands = met[at].build != "crowd" or is_a_hold(met[at].gesture)
        if gap(met[at].at, met[other].at) < OUT_OF_REACH and lays_hands and met[other].build != "crowd":
            # Each leans towards the other, which moves what the other is reaching for.
            for one, two in ((at, other), (other, at), (at, other)):
                met[one] = met[one].but(partner=spine_of(met[two], plan))
    return seconded(met, partners, plan)


def _clinched(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    if partner.build in ANIMALS:
        maker = maker.but(gesture=variants().partner["animal"].get(maker.gesture, maker.gesture))
    maker, partner = in_one_bath(maker, partner, plan)
    place = _CLINCHES.get(maker.gesture)
    return place(maker, partner, plan) if place else (maker, partner)


def _mounts(figures: Sequence[Figure], things: Sequence[Placed]) -> Iterator[tuple[str, Figure | Placed]]:
    """Each thing or figure that might be ridden, with the gesture of riding it."""
    yield from ((f"ride_{each.thing.shape}", each) for each in things)
    yield from ((f"ride_{each.build}", each) for each in figures if each.pose not in RESTING)


def mounted(figures: Sequence[Figure], things: Sequence[Placed]) -> tuple[Figure, ...]:
    """Whoever rides is astride what there is to ride, one on each."""
    mounts = (each for each in _mounts(figures, things) if is_known(each[0]))
    riders = list(figures)
    for at, figure in enumerate(figures):
        rides = figure.gesture == "ride" and is_one_person(figure.build)
        if rides and (mount := next(mounts, None)):
            name, under = mount
            riders[at] = put(figure, under.at, under.facing, gesture=name, pose="standing", looks_at=None)
    return clinging(riders, things)


def are_as_one(figures: Sequence[Figure]) -> bool:
    """Whether no line of action runs between them: one is borne, leant over, in a crowd, or close by another."""
    crowds = (figure for figure in figures if figure.build == "crowd")
    mingled = any(gap(crowd.at, each.at) < 1 for crowd in crowds for each in figures if each is not crowd)
    return mingled or any(map(_is_entangled, figures))


def _is_entangled(figure: Figure) -> bool:
    gesture = stance_of(figure.gesture)
    close = figure.partner and (gesture.meets in ("beside", "behind") or figure.pose == "lying")
    return bool(close or gesture.borne or figure.gesture in ("held_under", "pile_on"))
