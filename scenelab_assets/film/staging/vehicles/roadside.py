"""Business with a vehicle: at its open boot, or watching it come or go along the road."""

from collections.abc import Sequence

from scenelab_assets.film.frame import Figure, Placed, Thing
from scenelab_assets.film.geometry import above, bearing, fan, offset, step, turn, whole_degrees
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.props import VEHICLES
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import covers, standing, with_fixtures
from scenelab_assets.film.sets.traffic import as_obstacle, carries, corners_of, made_way
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.business.arrangements import Arrangement, Business
from scenelab_assets.film.staging.marks import Mark, put

_VERGE = 6
"""Metres across the road."""
_FAR_OFF = 17
"""Metres along the road."""


def with_a_vehicle(now: Arrangement) -> Business | None:
    figures, plan = now.figures, now.plan
    for vehicle in now.vehicles:
        if any(carries(vehicle, each) or each.partner or each.pose == "lying" for each in figures):
            continue
        if "boot" in vehicle.state:
            return _at_the_boot(figures, vehicle, plan)
        if "receding" in vehicle.state or ("approaching" in vehicle.state and not figures):
            return _along_the_road(figures, vehicle, plan)
    return None


def at_its_door(now: Arrangement) -> Business | None:
    """Someone gets in or out of a car, seen from the side so that neither it nor its door hides them."""
    car = next((each for each in now.things if "door" in each.state), None)
    mover = next((each for each in now.figures if each.moves_to and not each.partner), None)
    if not (car and mover):
        return None
    boarding = abs(turn(car.facing, mover.facing)) < 90
    headings = tuple((car.facing - off) % 360 for off in ((112, 90, 135, 50) if boarding else (68, 90, 42, 125)))
    ends = (step(car.at, car.facing, along) for along in (-1.6, 1.8))
    holds = tuple(above(end, 0.4) for end in ends)
    holds += tuple(above(each.at, 1) for each in now.things if each is not car and each.moves_to)
    placed = tuple(each.but(gesture="") if each.gesture == "open" else each for each in now.figures)
    if other := next((each for each in now.vehicles if each is not car and each.facing == car.facing), None):
        # They make for the car in front.
        at = offset(car.at, car.facing, 1.7, 1.7)
        making = {"at": at, "facing": whole_degrees(bearing(at, other.at)), "moves_to": step(at, car.facing, 2)}
        placed = tuple(each.but(**making) if each.at == mover.at else each for each in placed)
        holds, headings = (*holds, *corners_of(other)), headings[1:]
    return now.with_figures(*placed).at(as_obstacle(car), headings, holds)


def making_for_the_house(figure: Figure, car: Placed) -> Figure:
    """Someone who has got out walks round the car's tail, and on into the set."""
    at = offset(car.at, car.facing, -3, 0.9)
    return put(figure, at, 112, moves_to=step(at, 112, 3)) if figure.moves_to else figure


def at_its_window(now: Arrangement) -> Business | None:
    """Someone alone at a car's window, seen along its side and not across its roof."""
    figures = now.figures
    car = next((each for each in now.things if each.thing.shape == "car"), None)
    if not car or len(figures) != 1 or not covers(as_obstacle(car), figures[0].at, 0.7) or carries(car, figures[0]):
        return None
    side = 1 if turn(car.facing, bearing(car.at, figures[0].at)) > 0 else -1
    headings = tuple((car.facing + 180 + side * off) % 360 for off in (22, 62))
    return now.at(as_obstacle(car), headings, (above(car.at, 1.2),))


def stooped(figure: Figure, car: Placed) -> Figure:
    """The figure bent to the car's window, if they are at it and doing nothing else."""
    free = figure.gesture in ("", "peer") and figure.pose == "standing" and not (figure.on_phone or figure.partner)
    near = covers(as_obstacle(car), figure.at, 0.7)
    return figure.but(gesture="lean_in") if free and near else figure


def along_a_wall(figures: Sequence[Figure], car: Placed, plan: FloorPlan) -> Business:
    """A car beside a wall, with the lens looking down the gap between the two."""
    wide = VEHICLES[car.thing.shape].wide
    afoot = [each for each in figures if not carries(car, each)]
    wall = standing("high_wall", step(car.at, 90, wide + 0.3 + 0.75 * bool(afoot)), 270)
    slot = step(step(car.at, 90, wide + 0.45), 180, 1.6)
    in_file = (step(slot, 0, 0.9 * at) for at in range(len(afoot)))
    placed = tuple(put(each, next(in_file), 180, looks_at=None) if each in afoot else each for each in figures)
    plan = made_way(plan, [car])
    plan = with_fixtures(plan, *plan.fixtures, wall)
    return Business(placed, plan, (car,), Feature(), wall, (24, 40) if afoot else (48,), tuple(corners_of(car)))


def on_the_verge(mark: Mark) -> Mark:
    """The mark, moved to the master's side of the road."""
    end = mark.moves_to and step(mark.moves_to, 270, _VERGE)
    return mark.but(at=step(mark.at, 270, _VERGE), moves_to=end)


def under_a_load(figures: Sequence[Figure], car: Placed, plan: FloorPlan) -> Business:
    """Something heavy comes down on a car's roof, and whoever is on foot is well clear."""
    load, clear = standing("falling_load", car.at, 270), step(step(car.at, 0, 4.2), 270, 1)
    aside = (step(clear, 0, 0.8 * at) for at in range(len(figures)))
    placed = tuple(
        each if carries(car, each) else each.but(at=next(aside), facing=200, looks_at=car.at) for each in figures
    )
    plan = with_fixtures(plan, *made_way(plan, [car]).fixtures, load)
    holds = (*corners_of(car), above(car.at, load.height))
    return Business(placed, plan, (car,), Feature(), load, (90,), holds)


def on_the_tailgate(figures: Sequence[Figure], plan: FloorPlan) -> Business:
    """The first figure sits at the open back of a van."""
    first = figures[0].but(pose="sitting", on_floor=False, moves_to=None)
    at = step(first.at, first.facing, -VEHICLES["car"].long - 0.12)
    van = Placed(thing=Thing(name="", shape="car"), at=at, facing=(first.facing + 180) % 360, state=("boot", "van"))
    headings = fan(van.facing, 30, -30)
    return Business((first, *figures[1:]), made_way(plan, [van]), (van,), Feature(), as_obstacle(van), headings, ())


def _at_the_boot(figures: Sequence[Figure], car: Placed, plan: FloorPlan) -> Business:
    sill = step(car.at, car.facing, 0.15 - VEHICLES[car.thing.shape].long)
    side = 1 if car.facing % 360 < 90 else -1
    spot, placed = above(sill, 1.0), []
    for at, figure in enumerate(figures):
        mark = step(step(sill, car.facing, -0.55 - 0.75 * at), car.facing + 90 * side, 0.4 + 0.3 * at)
        gesture = figure.gesture if at or stance_of(figure.gesture).touch in ("hand", "hands") else "reach"
        busy = {"looks_at": sill, "regards": spot, "touches": None if at else spot, "gesture": gesture}
        placed.append(put(figure, mark, bearing(mark, sill), pose="standing", **busy))
    axle = step(car.at, car.facing, 0.4)
    holds = (spot, above(sill, 1.9), above(axle, 0.3))
    headings = tuple((car.facing + side * off) % 360 for off in (52, 70, 90))
    return Business(tuple(placed), made_way(plan, [car]), (car,), Feature(), as_obstacle(car), headings, holds)


def _along_the_road(figures: Sequence[Figure], vehicle: Placed, plan: FloorPlan) -> Business:
    """A vehicle comes or goes far off. The lens looks up the road, past anyone who looks after it."""
    leaving = "receding" in vehicle.state
    way = vehicle.facing if leaving else vehicle.facing + 180
    at = step(vehicle.at, way, _FAR_OFF if leaving else 3)
    far = vehicle.but(at=at, moves_to=step(at, vehicle.facing, 16 if leaving else 7))
    watchers = tuple(
        put(each, each.at, bearing(each.at, at), pose="standing", looks_at=at)
        if each.pose in ("standing", "walking", "running")
        else each
        for each in figures
    )
    near = step(vehicle.at, way, 4 if leaving else -4)
    side = 1 if way % 360 < 90 else -1
    headings = tuple((way + side * off) % 360 for off in (24, 38))
    holds = (*corners_of(far), above(near, 0))
    return Business(watchers, made_way(plan, [far]), (far,), Feature(), as_obstacle(far), headings, holds)
