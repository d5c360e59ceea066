"""People in a car, at its door or at its window, seen from inside it or from the road."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal

from scenelab_assets.film.frame import Placed, Thing
from scenelab_assets.film.geometry import bearing, gap, offset, step, whole_degrees
from scenelab_assets.film.sets.fixtures import first_of_kind
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.sets.traffic import CAR, can_be_driven_in, in_lane
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.blocking.seating import seats_in_order
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.records import CharacterId

Seat = Literal["wheel", "front", "back_right", "back_left", "back_middle", "outside", "boarding", "alighting"]
Seats = Mapping[CharacterId, Seat]

SEATS: dict[Seat, tuple[float, float]] = {
    "wheel": (0, 0.46), "front": (0, -0.46), "back_right": (-0.85, -0.45), "back_left": (-0.85, 0.45),
    "back_middle": (-0.85, 0),
}  # fmt: skip
"""Metres ahead of a car's middle, and to its left."""
_STRETCH = 2
"""A set of a car's inside is so many times as long, to have room for the camera."""


def car_for(plan: FloorPlan, people: Iterable[CharacterId], seats: Seats, thing: Thing = CAR) -> Placed | None:
    """The car that any of those people is in or at, with the driver's side to the master."""
    if not can_be_driven_in(plan) or seats.keys().isdisjoint(people):
        return None
    lane = in_lane(CAR, plan, [plan.centre_of_action], (), moving=False)
    return Placed(thing=thing, at=lane.at, facing=(lane.facing + 180) % 360)


def in_their_seats(plan: FloorPlan, marks: Sequence[Mark], seats: Seats) -> tuple[Mark, ...]:
    if car := car_for(plan, (mark.character for mark in marks), seats):
        return tuple(_in_and_round(car, marks, seats))
    if wheel := wheel_of_a_bus(plan):
        at, facing = step(wheel.at, wheel.facing, 0.6), (wheel.facing + 180) % 360
        driving = {"at": at, "facing": facing, "pose": "sitting", "moves_to": None}
        return tuple(m.but(**driving) if seats.get(m.character) == "wheel" else m for m in marks)
    return tuple(_within(plan, mark, seats.get(mark.character)) if is_cramped(plan) else mark for mark in marks)


def wheel_of_a_bus(plan: FloorPlan) -> Fixture | None:
    return first_of_kind(plan, "steering_wheel") if plan.kind == "bus" and plan.interior else None


def seated_in(car: Placed, who: CharacterId, seat: Seat) -> Mark:
    ahead, left = SEATS[seat]
    at = offset(car.at, car.facing, ahead, left)
    return Mark(character=who, at=at, facing=car.facing, pose="sitting")


def door_for(seats: Seats) -> tuple[str, ...]:
    """The state of a car whose door stands open. It is a rear one while the driver stays at the wheel."""
    if not any(seat in ("boarding", "alighting") for seat in seats.values()):
        return ()
    return ("door", "rear") if "wheel" in seats.values() else ("door",)


def _within(plan: FloorPlan, mark: Mark, seat: Seat | None) -> Mark:
    """Someone's mark on the set of a car's inside."""
    spots = seats_in_order(plan)
    if not (seat and spots):
        return mark
    ahead, left = SEATS.get(seat, (0.3, 1.5))
    driver = spots[0]
    wish = offset(driver.at, driver.facing, ahead * _STRETCH, left - SEATS["wheel"][1])
    if seat not in SEATS:
        return mark.but(at=wish, pose="standing")
    spot = min(spots, key=lambda spot: gap(spot.at, wish))
    return mark.but(at=spot.at if left else spot.fixture.at, facing=spot.facing)


def _in_and_round(car: Placed, marks: Sequence[Mark], seats: Seats) -> Iterator[Mark]:
    """The marks at a car seen from the road. Whoever stands and deals with a rider does so at that rider's window."""
    at = partial(offset, car.at, car.facing)
    theirs = [seats.get(mark.character) for mark in marks]
    window = next((SEATS[seat] for seat in theirs if seat and seat in SEATS), None)
    ahead, left = window or SEATS["wheel"]
    side, afoot = -1 if left < 0 else 1, 0
    for mark, seat in zip(marks, theirs, strict=True):
        back, end = 0.8 * afoot + ("rear" in door_for(seats)), None
        if seat and seat in SEATS:
            yield seated_in(car, mark.character, seat)
            continue
        if seat == "boarding":
            start, end = at(-1.2 - back, 1.5), at(-0.2 - back, 1.15)
        elif seat == "alighting" and theirs[0] == "front":
            # The passenger watches them go, on the side that the lens is on.
            start, end = at(-2.6 - back, -1.3), at(-4.2 - back, -1.5)
        elif seat == "alighting":
            start, end = at(-0.1 - back, 1.2), at(-1.4 - back, 2.6)
        elif seat and mark.moves_to:
            start, end = at(3.4 + back, 0.6), at(3.8 + back, 2.4)
        elif mark.moves_to or not (seat or ((window or "alighting" in theirs) and mark.pose == "standing")):
            yield mark
            continue
        elif "alighting" in theirs:
            # They stand off, to let them out.
            start = at(-1.7 - back, 2.1)
        else:
            start = at(ahead - 0.3 - back, side * 1.45)
        afoot += 1
        facing = whole_degrees(bearing(start, end or at(ahead + 0.5, left)))
        pose = mark.pose if end and mark.pose == "running" else "walking" if end else "standing"
        yield Mark(character=mark.character, at=start, facing=facing, pose=pose, moves_to=end)


def take_seat(seats: dict[CharacterId, Seat], who: CharacterId, wishes: Sequence[Seat]) -> None:
    """Give someone the first of those seats that is free, unless they have one."""
    if who not in seats and (free := next((seat for seat in wishes if seat not in seats.values()), None)):
        seats[who] = free
