"""The vehicles of a shot: where each is, which way it goes, and what is open on it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from scenelab_assets.film.frame import Figure, Placed, Thing
from scenelab_assets.film.geometry import rounded_point, step, whole_degrees
from scenelab_assets.film.props import VEHICLES
from scenelab_assets.film.sets.fixtures import covers, standing
from scenelab_assets.film.sets.traffic import (
    CAR,
    as_obstacle,
    backing,
    can_be_driven_in,
    carries,
    collided,
    in_lane,
    made_way,
)
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.riding import Seats, car_for, door_for
from scenelab_assets.film.staging.tableau import Tableau
from scenelab_assets.records import CharacterId

CRASH = "crash"
_COURSES = ("reversing", "left", "right", "weaving", "receding", "approaching")
"""The first that is said is the one drawn."""
_AS_SAID = ("pickup", "braking", "unnamed_car", "plunging", "police")
"""Happenings that are drawn on a vehicle just as they are said."""
_JAM = ((-4.4, 0.2), (4.6, 0.2), (-2.6, 2.9), (2.8, 2.9), (8, 2.9), (-8, 2.9))
"""Metres east and north of whoever is caught in traffic."""
_SKY = 42
"""Metres to a plane in flight."""


def vehicles_of(
    named: Mapping[Thing, bool],
    said: frozenset[str],
    plan: FloorPlan,
    figures: Sequence[Figure],
    marked: Iterable[CharacterId],
    seats: Seats,
) -> list[Placed]:
    """First the car that anyone is in or at. Each other takes a lane, unless they crash.

    `named` says of each whether it travels, and `said` holds the happenings and features of the shot.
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
        nobody_leaves_it = all(carries(car, each) or not each.moves_to for each in figures)
        goes = (named.get(car.thing) or "departing" in said) and nobody_leaves_it
        state = door_for(seats) or ("weaving",) * (course == "weaving")
        end = step(car.at, car.facing, 5) if goes or "weaving" in state else None
        vehicles = [car.model_copy(update={"moves_to": end, "state": state})]
        if "another" in said and (things or "tailing" in said):
            other = things[-1] if things else CAR
            return [*vehicles, _ahead_of(car, other, moving=(named.get(other, True) and "door" in state) or bool(end))]
        things = [thing for thing in things if thing not in cars]
    for thing in things[: 2 - len(vehicles)]:
        driven = named.get(thing, False) or bool(course and (not figures or "unnamed_car" in said))
        moving = driven and said.isdisjoint(("boot", "halts"))
        moving = moving and (course != "reversing" or thing in (cars or things))
        kerb = [figure.at for figure in figures if "off_the_road" not in said]
        lane = in_lane(thing, plan, kerb, vehicles, moving)
        if vehicles and not moving:
            # Clear of the first, which would hide it.
            lane = lane.model_copy(update={"at": step(lane.at, 0, -5.2)})
        if "van" in said and "boot" not in said and thing.shape == "car":
            lane = lane.model_copy(update={"state": ("van",)})
        steered = moving and course and thing in (cars or things)
        vehicles.append(_on_course(lane, course, said) if steered else lane)
    if vehicles and CRASH in said:
        return collided(vehicles[0], vehicles[1].thing if vehicles[1:] else CAR)
    return [_in_its_state(each, said, alone=not figures) for each in vehicles[:1]] + vehicles[1:]


def _implies_a_car(said: frozenset[str]) -> bool:
    return "unnamed_car" in said or {"boot", "opens"} <= said


def is_aloft(thing: Thing, said: frozenset[str]) -> bool:
    return thing.shape == "plane" and "flying" in said


def _ahead_of(car: Placed, other: Thing, *, moving: bool) -> Placed:
    """In the next lane, and going the same way."""
    at = step(step(car.at, car.facing, 6.4), car.facing - 90, 1.6)
    return Placed(thing=other, at=at, facing=car.facing, moves_to=step(at, car.facing, 5) if moving else None)


def _on_course(lane: Placed, course: str, said: frozenset[str]) -> Placed:
    """One that brakes and then reverses still faces the way that it was going."""
    if course == "reversing":
        back = lane.model_copy(update={"moves_to": step(lane.at, lane.facing, -5)})
        lane = back if "braking" in said else backing(lane)
    return lane.model_copy(update={"state": (*lane.state, course)})


def _in_its_state(vehicle: Placed, said: frozenset[str], *, alone: bool) -> Placed:
    """With people in the line, it may well be they who are lifted or crushed."""
    if "hoisted" in said and (alone or "crane" in said):
        return vehicle.model_copy(update={"state": ("hoisted",), "height": 1.8, "moves_to": vehicle.at})
    state = [*vehicle.state, *(each for each in _AS_SAID if each in said)]
    if "plunging" in said and alone:
        return vehicle.model_copy(update={"state": tuple(state), "moves_to": step(vehicle.at, vehicle.facing, 5)})
    state = [each for each in state if each != "plunging" and (each != "braking" or "reversing" not in state)]
    if ("wreck" in said and not vehicle.moves_to) or ("wrecked" in said and alone):
        state.append("wrecked")
    if "car_door" in said and "shuts" not in said and "door" not in state and vehicle.thing.shape == "car":
        state.append("door")
    if "boot" in said and ("shuts" not in said or "jammed" in said) and vehicle.thing.shape == "car":
        state += ["boot", *["laden"] * ("body" in said)]
    return vehicle.model_copy(update={"state": tuple(state)})


def blaze_on(vehicle: Placed) -> Fixture:
    """Behind it as the master has it, and rising above it."""
    long, wide, tall = VEHICLES[vehicle.thing.shape]
    flames = standing("flames", step(vehicle.at, 90, wide + 0.4), 270)
    return flames.model_copy(update={"width": long * 2.6, "height": tall + 3.6})


def splash_of(vehicle: Placed) -> list[Fixture]:
    """The water that it goes into, nose first."""
    nose = step(vehicle.at, vehicle.facing, VEHICLES[vehicle.thing.shape][0])
    water = standing("deep_water", step(nose, vehicle.facing, 5.5), 270).model_copy(update={"height": 0.03})
    return [water, standing("splash", step(nose, 270, 1.2), 270)] * ("plunging" in vehicle.state)


def in_traffic(tableau: Tableau) -> Tableau:
    """With cars all round, but none before the main figure."""
    focus = tableau.focus() if tableau.figures or not tableau.things else tableau.things[0].at
    taken = [(each.at, 0.3) for each in tableau.figures] + [(each.at, 2.4) for each in tableau.things]

    def cars() -> Iterator[Placed]:
        for east, north in _JAM:
            car = Placed(thing=CAR, at=Point(x=focus.x + east, y=focus.y + north))
            free = not any(covers(as_obstacle(car), at, room) for at, room in taken)
            if free and tableau.depth_of(car.at) > tableau.depth_of(focus) * 0.7:
                yield car

    jam = tuple(cars())
    return replace(tableau, things=(*tableau.things, *jam), plan=made_way(tableau.plan, jam))


def overflown(tableau: Tableau, plane: Thing) -> Tableau:
    """High in the frame, which tilts up for it if nobody is there to be lost."""
    lens = tableau.camera if tableau.figures else tableau.camera.model_copy(update={"pitch": 16, "height": 1.6})
    x, y, z = replace(tableau, camera=lens).point_at(0.42, 0.24, _SKY)
    at, way = rounded_point(x, y), whole_degrees(lens.heading - 80)
    flying = Placed(thing=plane, at=at, height=round(max(z, 6), 2), facing=way, moves_to=step(at, way, 14))
    return replace(tableau, camera=lens, things=(*tableau.things, flying))
