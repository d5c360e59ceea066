"""The vehicles of a shot: where each is, which way it goes, and what is open on it."""

from collections.abc import Iterable, Mapping, Sequence

from scenelab_assets.film.frame import Figure, Placed, Thing
from scenelab_assets.film.geometry import step
from scenelab_assets.film.props import VEHICLES
from scenelab_assets.film.sets.fixtures import standing
from scenelab_assets.film.sets.traffic import CAR, backing, can_be_driven_in, carries, collided, in_lane
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.vehicles.riding import Seats, car_for, door_for
from scenelab_assets.records import CharacterId

CRASH = "crash"
_COURSES = ("reversing", "left", "right", "weaving", "receding", "approaching")
"""The first that is said is the one drawn."""
_AS_SAID = ("pickup", "braking", "unnamed_car", "plunging", "police")
"""Happenings that are drawn on a vehicle just as they are said."""


def vehicles_of(
    named: Mapping[Thing, bool],
    said: frozenset[str],
    plan: FloorPlan,
    figures: Sequence[Figure],
    marked: Iterable[CharacterId],
    seats: Seats,
) -> list[Placed]:
    """A shot's vehicles: first the car that anyone is in or at. Each other takes a lane, unless they crash.

    `named` says of each vehicle whether it travels, and `said` holds the happenings and features of the shot.
    """
    if not can_be_driven_in(plan):
        return []
    things = [thing for thing in named if not is_aloft(thing, said)] or [CAR] * _implies_a_car(said)
    if "heard" in said and figures and "hoisted" not in said:
        things = [thing for thing in things if named.get(thing)]
    cars = [] if "another" in said else [thing for thing in things if thing.shape == "car"]
    course = next((each for each in _COURSES if each in said), "")
    vehicles: list[Placed] = []
    car = car_for(plan, marked, seats, *cars[:1])
    if car and ("wreck" not in said or any(carries(car, each) for each in figures)):
        car = _with_its_riders(car, figures, seats, course, departing=named.get(car.thing) or "departing" in said)
        vehicles = [car]
        if "another" in said and (things or "tailing" in said):
            other = things[-1] if things else CAR
            moving = (named.get(other, True) and "door" in car.state) or bool(car.moves_to)
            return [car, _ahead_of(car, other, moving=moving)]
        things = [thing for thing in things if thing not in cars]
    kerb = [figure.at for figure in figures if "off_the_road" not in said]
    for thing in things[: 2 - len(vehicles)]:
        main = thing in (cars or things)
        driven = named.get(thing, False) or bool(course and (not figures or "unnamed_car" in said))
        moving = driven and said.isdisjoint(("boot", "halts")) and (main or course != "reversing")
        lane = in_lane(thing, plan, kerb, vehicles, moving)
        if vehicles and not moving:
            # Clear of the first, which would hide it.
            lane = lane.but(at=step(lane.at, 0, -5.2))
        if "van" in said and "boot" not in said and thing.shape == "car":
            lane = lane.but(state=("van",))
        vehicles.append(_on_course(lane, course, said) if main and moving and course else lane)
    if vehicles and CRASH in said:
        return collided(vehicles[0], vehicles[1].thing if vehicles[1:] else CAR)
    return [_in_its_state(each, said, alone=not figures) for each in vehicles[:1]] + vehicles[1:]


def _with_its_riders(car: Placed, figures: Sequence[Figure], seats: Seats, course: str, *, departing: bool) -> Placed:
    """The car with a door open for whoever gets in or out. It does not drive off while anyone walks to or from it."""
    goes = departing and all(carries(car, each) or not each.moves_to for each in figures)
    state = door_for(seats) or ("weaving",) * (course == "weaving")
    end = step(car.at, car.facing, 5) if goes or "weaving" in state else None
    return car.but(moves_to=end, state=state)


def _implies_a_car(said: frozenset[str]) -> bool:
    return "unnamed_car" in said or {"boot", "opens"} <= said


def is_aloft(thing: Thing, said: frozenset[str]) -> bool:
    return thing.shape == "plane" and "flying" in said


def _ahead_of(car: Placed, other: Thing, *, moving: bool) -> Placed:
    """Another vehicle in the next lane, ahead of the car and going the same way."""
    at = step(step(car.at, car.facing, 6.4), car.facing - 90, 1.6)
    return Placed(thing=other, at=at, facing=car.facing, moves_to=step(at, car.facing, 5) if moving else None)


def _on_course(lane: Placed, course: str, said: frozenset[str]) -> Placed:
    """The vehicle on that course. One that brakes and then reverses still faces the way that it was going."""
    if course == "reversing":
        back = lane.but(moves_to=step(lane.at, lane.facing, -5))
        lane = back if "braking" in said else backing(lane)
    return lane.but(state=(*lane.state, course))


def _in_its_state(vehicle: Placed, said: frozenset[str], *, alone: bool) -> Placed:
    """The vehicle as the happenings have it. Unless it is `alone`, it may well be people who are lifted or crushed."""
    if "hoisted" in said and (alone or "crane" in said):
        return vehicle.but(state=("hoisted",), height=1.8, moves_to=vehicle.at)
    state = [*vehicle.state, *(each for each in _AS_SAID if each in said)]
    if "plunging" in said and alone:
        return vehicle.but(state=tuple(state), moves_to=step(vehicle.at, vehicle.facing, 5))
    state = [each for each in state if each != "plunging" and (each != "braking" or "reversing" not in state)]
    if ("wreck" in said and not vehicle.moves_to) or ("wrecked" in said and alone):
        state.append("wrecked")
    if "car_door" in said and "shuts" not in said and "door" not in state and vehicle.thing.shape == "car":
        state.append("door")
    if "boot" in said and ("shuts" not in said or "jammed" in said) and vehicle.thing.shape == "car":
        state += ["boot", *["laden"] * ("body" in said)]
    return vehicle.but(state=tuple(state))


def blaze_on(vehicle: Placed) -> Fixture:
    """Flames behind the vehicle as the master has it, and rising above it."""
    long, wide, tall = VEHICLES[vehicle.thing.shape]
    flames = standing("flames", step(vehicle.at, 90, wide + 0.4), 270)
    return flames.but(width=long * 2.6, height=tall + 3.6)


def splash_of(vehicle: Placed) -> list[Fixture]:
    """The water that a plunging vehicle goes into, nose first."""
    nose = step(vehicle.at, vehicle.facing, VEHICLES[vehicle.thing.shape].long)
    water = standing("deep_water", step(nose, vehicle.facing, 5.5), 270).but(height=0.03)
    return [water, standing("splash", step(nose, 270, 1.2), 270)] * ("plunging" in vehicle.state)
