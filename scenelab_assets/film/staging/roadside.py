"""Business with a vehicle: at its open boot, or watching it come or go along the road."""

from collections.abc import Sequence

from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import bearing, step, turn
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.props import VEHICLES
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.traffic import as_obstacle, carries, corners_of, made_way
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.business import Business

_FAR_OFF = 17
"""Metres along the road."""


def with_a_vehicle(figures: Sequence[Figure], things: Sequence[Placed], plan: FloorPlan) -> Business | None:
    for vehicle in things:
        if any(carries(vehicle, each) or each.partner or each.pose == "lying" for each in figures):
            continue
        if "boot" in vehicle.state:
            return _at_the_boot(figures, vehicle, plan)
        if "receding" in vehicle.state or ("approaching" in vehicle.state and not figures):
            return _along_the_road(figures, vehicle, plan)
    return None


def at_its_door(figures: Sequence[Figure], things: Sequence[Placed], plan: FloorPlan) -> Business | None:
    """From the side, so that neither the car nor its door hides whoever gets in or out."""
    car = next((each for each in things if "door" in each.state), None)
    mover = next((each for each in figures if each.moves_to), None)
    if not (car and mover):
        return None
    boarding = abs(turn(car.facing, mover.facing)) < 90
    headings = tuple((car.facing - off) % 360 for off in ((112, 90, 135, 50) if boarding else (68, 90, 42, 125)))
    ends = (step(car.at, car.facing, along) for along in (-1.6, 1.8))
    holds = tuple((end.x, end.y, 0.4) for end in ends)
    return Business(tuple(figures), plan, tuple(things), Feature(), as_obstacle(car), headings, holds)


def at_its_window(figures: Sequence[Figure], things: Sequence[Placed], plan: FloorPlan) -> Business | None:
    """Along its side, since someone alone who faces a car would otherwise be seen across its roof."""
    car = next((each for each in things if each.thing.shape == "car"), None)
    if not car or len(figures) != 1 or not covers(as_obstacle(car), figures[0].at, 0.6) or carries(car, figures[0]):
        return None
    side = 1 if turn(car.facing, bearing(car.at, figures[0].at)) > 0 else -1
    headings = tuple((car.facing + 180 + side * off) % 360 for off in (22, 55))
    return Business(
        tuple(figures), plan, tuple(things), Feature(), as_obstacle(car), headings, ((car.at.x, car.at.y, 1.2),)
    )


def _at_the_boot(figures: Sequence[Figure], car: Placed, plan: FloorPlan) -> Business:
    sill = step(car.at, car.facing, 0.15 - VEHICLES[car.thing.shape][0])
    side = 1 if car.facing % 360 < 90 else -1
    spot, placed = (sill.x, sill.y, 1.0), []
    for at, figure in enumerate(figures):
        mark = step(step(sill, car.facing, -0.55 - 0.75 * at), car.facing + 90 * side, 0.4 + 0.3 * at)
        gesture = figure.gesture if at or stance_of(figure.gesture).touch in ("hand", "hands") else "reach"
        changes = {
            "at": mark, "facing": round(bearing(mark, sill)) % 360, "pose": "standing", "moves_to": None,
            "looks_at": sill, "regards": spot, "touches": None if at else spot, "gesture": gesture,
        }  # fmt: skip
        placed.append(figure.model_copy(update=changes))
    axle = step(car.at, car.facing, 0.4)
    holds = (spot, (sill.x, sill.y, 1.9), (axle.x, axle.y, 0.3))
    headings = tuple((car.facing + side * off) % 360 for off in (52, 70, 90))
    return Business(tuple(placed), made_way(plan, [car]), (car,), Feature(), as_obstacle(car), headings, holds)


def _along_the_road(figures: Sequence[Figure], vehicle: Placed, plan: FloorPlan) -> Business:
    """The lens looks up the road, past anyone who looks after it."""
    leaving = "receding" in vehicle.state
    way = vehicle.facing if leaving else vehicle.facing + 180
    at = step(vehicle.at, way, _FAR_OFF if leaving else 3)
    far = vehicle.model_copy(update={"at": at, "moves_to": step(at, vehicle.facing, 16 if leaving else 7)})
    turned = {"looks_at": at, "moves_to": None}
    watchers = tuple(
        each.model_copy(update={**turned, "facing": round(bearing(each.at, at)) % 360, "pose": "standing"})
        if each.pose in ("standing", "walking", "running")
        else each
        for each in figures
    )
    near = step(vehicle.at, way, 4 if leaving else -4)
    side = 1 if way % 360 < 90 else -1
    headings = tuple((way + side * off) % 360 for off in (24, 38))
    holds = (*corners_of(far), (near.x, near.y, 0))
    return Business(watchers, made_way(plan, [far]), (far,), Feature(), as_obstacle(far), headings, holds)
