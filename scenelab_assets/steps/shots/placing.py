"""A shot's props: which fills an insert, which are held, and where the rest and its vehicles are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.frame import Figure, Placed, Thing
from scenelab_assets.film.geometry import gap, step
from scenelab_assets.film.props import is_plural, is_vehicle
from scenelab_assets.film.sets.features import surface_for
from scenelab_assets.film.sets.spots import surfaces
from scenelab_assets.film.sets.traffic import CAR, backing, carries, collided, in_lane
from scenelab_assets.film.shots import Direction, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.riding import Seats, car_for
from scenelab_assets.records import CharacterId, PropId
from scenelab_assets.steps.shots.holding import with_their_props

CRASH = "crash"
_WRITTEN_ON = {"paper": "letter", "screen": "screen"}
_WITHIN_REACH = 1.6


@dataclass(frozen=True)
class ShotProps:
    entities: Entities
    direction: Direction
    action: str = ""
    """The shot's own action lines, which say what state a thing is in."""

    def thing(self, prop: PropId) -> Thing:
        return Thing(name=self.entities.props[prop].name, shape=self.entities.props[prop].shape)

    def in_hands(self, performances: Sequence[Performance]) -> list[Performance]:
        return with_their_props(performances, {prop: self.thing(prop).shape for prop in self.direction.props})

    def insert(self) -> Thing | None:
        props = [*self.direction.props, *(figure.holds for figure in self.direction.figures if figure.holds)]
        if things := [thing for thing in map(self.thing, props) if not is_vehicle(thing.shape)]:
            return things[0]
        shape = _WRITTEN_ON.get(self.direction.screen_text.kind) if self.direction.screen_text else None
        return Thing(name="", shape=shape) if shape else None

    def beside(self, insert: Thing) -> tuple[Thing, ...]:
        """The other props of an insert, or more of the same if it is named in the plural."""
        others = [each for each in dict.fromkeys(self.loose(())) if each.shape != insert.shape]
        return tuple(others[:2]) or (insert,) * 2 * is_plural(insert.name)

    def loose(self, figures: Sequence[Figure]) -> list[Thing]:
        """The props that are in nobody's hand."""
        held = {each.holds for each in self.in_hands(self.direction.figures)}
        calling = any(figure.on_phone for figure in figures)
        things = (self.thing(prop) for prop in self.direction.props if prop not in held)
        return [
            each for each in things if not is_vehicle(each.shape) and not (calling and each.shape.endswith("phone"))
        ]

    def placed(self, plan: FloorPlan, figures: Sequence[Figure], vehicles: Sequence[Placed]) -> tuple[Placed, ...]:
        """The vehicles, and each loose prop that has a surface within reach to rest on."""
        near = figures[0].at if figures else plan.centre_of_action
        tops = (top for top in surfaces(plan) if gap(top.at, near) < _WITHIN_REACH or not figures)
        fallen = plan.interior and surface_for(self.direction.features, plan.interior) == "floor"
        resting = zip(() if fallen else self.loose(figures), tops, strict=False)
        return *vehicles, *(
            Placed(thing=thing, at=top.at, height=top.height, facing=top.facing) for thing, top in resting
        )

    def vehicles(
        self,
        plan: FloorPlan,
        figures: Sequence[Figure],
        marked: Iterable[CharacterId],
        seats: Seats,
        *,
        reversing: bool,
    ) -> list[Placed]:
        """First the car that anyone is in or at. Each other takes a lane, unless they crash."""
        if plan.interior:
            return []
        named = {self.thing(prop): prop in self.direction.moving for prop in self.direction.props}
        things = [thing for thing in named if is_vehicle(thing.shape)]
        cars = [thing for thing in things if thing.shape == "car"]
        vehicles: list[Placed] = []
        if car := car_for(plan, marked, seats, *cars[:1]):
            goes = named.get(car.thing) and all(carries(car, each) or not each.moves_to for each in figures)
            vehicles = [car.model_copy(update={"moves_to": step(car.at, car.facing, 5) if goes else None})]
            things = [thing for thing in things if thing not in cars]
        for thing in things[: 2 - len(vehicles)]:
            lane = in_lane(thing, plan, [figure.at for figure in figures], vehicles, named[thing])
            vehicles.append(backing(lane) if reversing and lane.moves_to and thing in (cars or things) else lane)
        if vehicles and CRASH in self.direction.features:
            return collided(vehicles[0], vehicles[1].thing if vehicles[1:] else CAR)
        return vehicles
