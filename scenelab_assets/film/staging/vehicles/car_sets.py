"""The set for a shot that leaves its scene's own: into a car, or out to the road."""

from collections.abc import Sequence
from functools import lru_cache

from scenelab_assets.film.geometry import step
from scenelab_assets.film.sets.fixtures import with_fixtures
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.sets.floor_plans import plan_for
from scenelab_assets.film.sets.traffic import can_be_driven_in
from scenelab_assets.film.shots import Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.vehicles.riding import SEATS, Seats, in_their_seats, wheel_of_a_bus
from scenelab_assets.records import CharacterId


def set_for(plan: FloorPlan, place: str, figures: Sequence[Performance], seats: Seats) -> FloorPlan:
    """The set to shoot on.

    It is out of doors for someone outside the scene's car, and for those in a car outside the scene's room.
    """
    theirs = [seats.get(figure.character) for figure in figures]
    if not plan.interior and [each.gesture for each in figures] == ["buckle"] and theirs[0] in SEATS:
        # The door would hide their hands.
        return plan_for("car", True)
    if can_be_driven_in(plan) and _talk_within(figures, seats):
        # From the road, those who look at each other are the backs of heads behind a pillar.
        return plan_for("car", True)
    if wheel_of_a_bus(plan):
        return plan
    afoot = not {"outside", "boarding", "alighting"}.isdisjoint(theirs)
    away = afoot if is_cramped(plan) else any(seat in SEATS for seat in theirs[:1])
    return _outside(place) if away and not can_be_driven_in(plan) else plan


def _talk_within(figures: Sequence[Performance], seats: Seats) -> bool:
    """Whether riders talk only among themselves."""
    aboard = {who for who, seat in seats.items() if seat in SEATS}
    theirs = all(each.character in aboard and (each.attends or each.character) in aboard for each in figures)
    return len(aboard) == len(seats) > 1 and theirs and any(each.speaking for each in figures)


@lru_cache(maxsize=256)
def _outside(place: str) -> FloorPlan:
    return plan_for(place, False)


def on_the_road(marks: Sequence[Mark], seats: Seats) -> tuple[FloorPlan, dict[CharacterId, Mark]]:
    """A street, and the marks of those in a car as they are seen from another."""
    plan = _outside("street")
    return plan, {mark.character: mark for mark in in_their_seats(plan, marks, seats)}


def in_the_street(marks: Sequence[Mark]) -> tuple[FloorPlan, dict[CharacterId, Mark]]:
    """A street, and the marks of those who have left the scene's room."""
    plan = _outside("street")
    spots = (step(plan.centre_of_action, 0, 1.5 * at) for at in range(len(marks)))
    return plan, {
        each.character: Mark(character=each.character, at=next(spots), facing=0, pose="standing") for each in marks
    }


def as_a_hearse(plan: FloorPlan) -> FloorPlan:
    """A car's inside, with a coffin where its back seat was."""
    load = {"kind": "coffin", "height": 1.3}
    fixtures = (each.but(**load) if each.kind == "back_seat" else each for each in plan.fixtures)
    return with_fixtures(plan, *fixtures)
