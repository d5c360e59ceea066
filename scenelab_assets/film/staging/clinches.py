"""Two whose bodies are so entangled that one's place follows from the other's, wherever their marks were."""

from collections.abc import Callable

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.sets.floor import master_heading
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.meetings import in_the_bath, moved_to
from scenelab_assets.film.staging.variants import variants

Two = tuple[Figure, Figure]
"""Whoever makes the gesture, and their partner."""


def clinched(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    if partner.build in ANIMALS:
        maker = maker.model_copy(update={"gesture": variants().partner["animal"].get(maker.gesture, maker.gesture)})
    place = _PLACES.get(maker.gesture)
    return place(maker, partner, plan) if place else (maker, partner)


def _across_the_lap(sitter: Figure, sleeper: Figure, _: FloorPlan) -> Two:
    lap = step(sitter.at, sitter.facing, 0.24)
    sitter = sitter.model_copy(update={"on_floor": False})
    return sitter, moved_to(sleeper, lap, sitter.facing + 90, pose="standing", looks_at=None)


def _under_water(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """From the far side of the bath, so that the master has both."""
    partner = moved_to(partner, partner.at, master_heading(plan) + 90, gesture="held_under", pose="standing")
    partner = in_the_bath(partner.model_copy(update={"looks_at": None}), plan)
    way = partner.facing - 90 if in_the_bath(partner, plan) is partner else partner.facing + 90
    at = step(step(partner.at, partner.facing, -0.2), way, 0.6)
    return moved_to(maker, at, way + 180, pose="standing", holds=None), partner


def _under_the_animal(maker: Figure, animal: Figure, plan: FloorPlan) -> Two:
    if animal.build not in ANIMALS:
        return maker, animal
    way = master_heading(plan) + 90
    over = step(step(maker.at, way, ANIMALS[animal.build].head_at[0] - 0.2), way - 90, 0.12)
    maker = moved_to(maker, maker.at, way, pose="standing", looks_at=None)
    return maker, moved_to(animal, over, way + 180, pose="standing", expression="angry")


def _in_the_jaws(maker: Figure, animal: Figure, plan: FloorPlan) -> Two:
    if animal.build not in ANIMALS:
        return maker, animal
    animal = moved_to(animal, animal.at, master_heading(plan) + 90, pose="standing")
    x, y, _ = head_of(animal)
    at = step(step(Point(x=x, y=y), animal.facing, 0.42 + ANIMALS[animal.build].head * 0.8), animal.facing + 90, 0.05)
    return moved_to(maker, at, animal.facing + 180, pose="standing"), animal


def _piled_on(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    way = master_heading(plan)
    partner = moved_to(partner, partner.at, way + 90)
    return moved_to(maker, step(partner.at, way, 0.9), way + 180, looks_at=partner.at), partner


def _behind_the_pillow(maker: Figure, partner: Figure, plan: FloorPlan) -> Two:
    """At the shoulder of someone who sits up in bed, and facing as they do."""
    x, y, _ = head_of(partner, plan)
    at = step(step(Point(x=x, y=y), partner.facing, -0.2), partner.facing + 90, 0.36)
    return moved_to(maker, at, partner.facing - 25, pose="standing", looks_at=None), partner


_PLACES: dict[str, Callable[[Figure, Figure, FloorPlan], Two]] = {
    "on_the_lap": _across_the_lap,
    "duck_under": _under_water,
    "mauled": _under_the_animal,
    "head_in_jaws": _in_the_jaws,
    "pile_on": _piled_on,
    "hug_behind_down": _behind_the_pillow,
}
