"""A shot's props: which fills an insert, which are held, and where the rest and its vehicles are."""

from collections.abc import Sequence
from dataclasses import dataclass

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.frame import Figure, Placed, Surface, Thing
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.props import is_plural, is_vehicle, whereabouts_in
from scenelab_assets.film.sets.features import surface_for
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.sets.spots import surfaces
from scenelab_assets.film.shots import Direction, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.records import PropId
from scenelab_assets.steps.shots.holding import drawn_by_gestures, with_their_props
from scenelab_assets.steps.shots.likeness import likeness

_WRITTEN_ON = {"paper": "letter", "screen": "screen"}
_PHONES = ("phone", "telephone")
_WITHIN_REACH = 1.6


@dataclass(frozen=True)
class ShotProps:
    entities: Entities
    direction: Direction
    action: str = ""
    """The shot's own action lines, which say what state a thing is in."""

    def thing(self, prop: PropId) -> Thing:
        return likeness(self.entities.props[prop].name, self.entities.props[prop].shape, self.action)

    def in_hands(self, performances: Sequence[Performance]) -> list[Performance]:
        return with_their_props(performances, {prop: self.thing(prop).shape for prop in self.direction.props})

    def insert(self) -> Thing | None:
        props = [*self.direction.props, *(figure.holds for figure in self.direction.figures if figure.holds)]
        if things := [thing for thing in map(self.thing, props) if not is_vehicle(thing.shape)]:
            return things[0]
        shape = _WRITTEN_ON.get(self.direction.screen_text.kind) if self.direction.screen_text else None
        return Thing(name="", shape=shape) if shape else None

    def surface(self, plan: FloorPlan) -> Surface:
        """What an insert's prop is on. Where the lines do not say and there is no table, it is shown on nothing."""
        indoors, outdoors = (surface_for(self.direction.features, interior) for interior in (True, False))
        said = whereabouts_in(self.action)
        if "hand" in said:
            return "hand"
        if indoors == outdoors or (plan.interior and not is_cramped(plan)):
            return indoors
        return "floor" if "lying" in said and not plan.interior else "nothing"

    def beside(self, insert: Thing) -> tuple[Thing, ...]:
        """The other props of an insert, or more of the same if it is named in the plural."""
        others = [each for each in dict.fromkeys(self.loose(())) if each.shape != insert.shape]
        # A picture that is on a screen does not lie beside it too.
        others = [each for each in others if not (insert.form.endswith("_picture") and each.shape == "photo")]
        return tuple(others[:2]) or (insert,) * 2 * is_plural(insert.name)

    def loose(self, figures: Sequence[Figure]) -> list[Thing]:
        """The props that are in nobody's hand."""
        held = {each.holds for each in self.in_hands(self.direction.figures)}
        calling = any(figure.on_phone for figure in figures)
        things = (self.thing(prop) for prop in self.direction.props if prop not in held)
        drawn = {*(drawn_by_gestures(self.direction.figures) if figures else ()), *(_PHONES if calling else ())}
        return [each for each in things if not is_vehicle(each.shape) and each.shape not in drawn]

    def placed(self, plan: FloorPlan, figures: Sequence[Figure], vehicles: Sequence[Placed]) -> tuple[Placed, ...]:
        """The vehicles, and each loose prop that has a surface within reach to rest on."""
        near = figures[0].at if figures else plan.centre_of_action
        tops = (top for top in surfaces(plan) if gap(top.at, near) < _WITHIN_REACH or not figures)
        fallen = plan.interior and surface_for(self.direction.features, plan.interior) == "floor"
        resting = zip(() if fallen else self.loose(figures), tops, strict=False)
        return *vehicles, *(
            Placed(thing=thing, at=top.at, height=top.height, facing=top.facing) for thing, top in resting
        )
