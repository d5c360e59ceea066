"""A shot's props: which fills an insert, which are held, and where the rest and its vehicles are."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.frame import Figure, Placed, Surface, Thing
from scenelab_assets.film.geometry import gap, step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.stances import is_worn, stance_of
from scenelab_assets.film.prop_mentions import whereabouts_in
from scenelab_assets.film.props import STAND_IN, WORN, is_plural, is_vehicle
from scenelab_assets.film.sets.features import surface_for
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.sets.spots import surfaces
from scenelab_assets.film.shots import Direction, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.records import PropId
from scenelab_assets.steps.shots.composing.likeness import likeness, said_of
from scenelab_assets.steps.shots.directing.holding import drawn_by_gestures, with_their_props

_WRITTEN_ON = {
    "paper": ("letter", "card", "book", "newspaper", "photo", "map", "file", "drawing", "blueprint"),
    "screen": ("screen", "phone", "telephone", "laptop", "clock"),
    "sign": ("drawing", "card", "letter", "flag"),
}
_HUNG = (*_WRITTEN_ON["paper"], "clock", "screen", "flag", "mask")
_SCREENS = frozenset({"computer", "television"})
_STOOD_ON_THE_FLOOR = ("box", "bag", "case", "ball", "bucket", "basket", "sack", "toy", "stone", "brick", "shoe")
_DRAWN_ONCE = (
    "shoes", "muddy_shoes", "keys", "coins", "balloons", "papers", "shards", "earbuds", "number_plate", "bottles",
    "laced_bottles", "cash_stacks",
)  # fmt: skip
"""Forms that are not repeated for a plural name."""
_PIERCING = ("scissors", "knife", "sword", "axe", "saw", "hammer", "stick")
_SMALL = ("cctv", "incense")
"""The features that have a drawing as a prop has."""
_DRAWN_ON = ("doodled_slip", "drawing")
_PHONES = ("phone", "telephone")
_PUT_DOWN = frozenset({"lying", "fallen"})
_WITHIN_REACH = 1.6
"""Metres."""


@dataclass(frozen=True)
class ShotProps:
    entities: Entities
    direction: Direction
    action: str = ""
    """The shot's own action lines, which say what state a thing is in."""

    def thing(self, prop: PropId) -> Thing:
        known = self.entities.props[prop]
        thing = likeness(self._in_full(known.name) if known.shape == "toy" else known.name, known.shape, self.action)
        if thing.shape == "letter" and "drawn_on" in whereabouts_in(self.action):
            return thing.but(form="doodled_slip" if thing.form == "slip" else "drawing")
        return thing

    def _in_full(self, name: str) -> str:
        """The longer name that this is short for, if there is just one: `군인인형` for `인형`."""
        fuller = [each.name for each in self.entities.props.values() if each.name != name and each.name.endswith(name)]
        return fuller[0] if len(fuller) == 1 else name

    def in_hands(self, performances: Sequence[Performance]) -> list[Performance]:
        cast = with_their_props(performances, {prop: self.thing(prop).shape for prop in self.direction.props})
        return [each.but(holds=None) if self._is_let_go(each) else each for each in cast]

    def _is_let_go(self, figure: Performance) -> bool:
        """Whether their prop is out of their hand: it moves by itself, or is read over a meal and lies on the table."""
        read = figure.holds and self.thing(figure.holds).shape in _WRITTEN_ON["paper"]
        return bool(read and figure.gesture == "eat") or self._goes_by_itself(figure)

    def _goes_by_itself(self, figure: Performance) -> bool:
        """Whether what they are said to hold flies or rolls, with no gesture of theirs to send it."""
        thing = self.thing(figure.holds) if figure.holds else None
        idle = not stance_of(figure.gesture).has_a_hold
        return bool(thing and thing.moving and idle and "hand" not in self._said_of(thing))

    def _said_of(self, thing: Thing) -> list[str]:
        return whereabouts_in(said_of(thing.name, self.action))

    def insert(self) -> Thing | None:
        props = [*self.direction.props, *(figure.holds for figure in self.direction.figures if figure.holds)]
        things = [thing for thing in map(self.thing, props) if not is_vehicle(thing.shape)]
        if not self.direction.screen_text or self.direction.screen_text.kind == "super":
            worn = "worn" in whereabouts_in(self.action)
            return min(things, key=lambda thing: worn and thing.shape in WORN, default=None)
        kind = self.direction.screen_text.kind
        if kind == "sign" and "on_a_chest" in whereabouts_in(self.action):
            return Thing(name="", shape="card", form="badge")
        on_a_phone = kind == "screen" and "on_a_phone" in whereabouts_in(self.action)
        plain = None if kind == "sign" else Thing(name="", shape="phone" if on_a_phone else _WRITTEN_ON[kind][0])
        return next((thing for thing in things if thing.shape in _WRITTEN_ON[kind]), plain)

    def surface(self, plan: FloorPlan, lingering: Sequence[str] = ()) -> Surface:
        """What an insert's prop is on. Where the lines do not say and there is no table, it is shown on nothing."""
        indoors, outdoors = (surface_for(self.direction.features, interior) for interior in (True, False))
        said, insert = whereabouts_in(self.action), self.insert()
        if special := self._special_surface(said, lingering):
            return special
        if "hand" in said and not (insert and insert.shape == "screen"):
            return "hand"
        if not {"aloft", "flying"}.isdisjoint(said):
            return "nothing"
        if indoors == outdoors:
            return indoors
        if "hanging" in said and insert and insert.shape in _HUNG:
            return "wall"
        if not ({"moving", "fallen"}.isdisjoint(said) or is_cramped(plan)):
            return "floor"
        if "lying" in said and not is_cramped(plan):
            return indoors if plan.interior else outdoors
        elsewhere = (insert and insert.shape in WORN) or set(self.direction.features) - _SCREENS
        return "table" if plan.interior and not (elsewhere or is_cramped(plan)) else "nothing"

    def _special_surface(self, said: Sequence[str], lingering: Sequence[str]) -> Surface | None:
        """A surface that the prop or a feature calls for. `lingering` are the features of the lines just before."""
        insert, named = self.insert(), self.direction.features
        if insert and insert.drift == "rising":
            return "nothing"
        if not insert or "hand" in said:
            return None
        if self.direction.screen_text and insert.form == "badge":
            return "chest"
        if insert.form == "number_plate" and _PUT_DOWN.isdisjoint(said):
            return "bumper"
        if "vent" in named or ("vent" in lingering and insert.moving):
            return "duct"
        if "through" in said and insert.shape in _PIERCING:
            return "holed_door"
        if "door" in named and insert.shape in (*_HUNG, "padlock", "key") and "fallen" not in said:
            return "door"
        return "seat" if "in_a_car" in said else None

    def beside(self, insert: Thing) -> tuple[Thing, ...]:
        """The other props of an insert, or more of the same if it is named in the plural."""
        others = [each for each in dict.fromkeys(self.loose(())) if each.shape != insert.shape]
        if insert.form.endswith("_picture"):
            # They are on its screen.
            cars = (each for each in map(self.thing, self.direction.props) if each.shape == "car")
            return (*others, *(car.but(form="pictured_car") for car in cars))[:1]
        others += [Thing(name="", shape=STAND_IN, form=name) for name in self.direction.features if name in _SMALL]
        several = insert.form not in _DRAWN_ONCE and is_plural(insert.name, self.action)
        return tuple(others[:2]) or (insert,) * 2 * several

    @cached_property
    def _held(self) -> set[PropId | None]:
        return {each.holds for each in self.in_hands(self.direction.figures)}

    def loose(self, figures: Sequence[Figure]) -> list[Thing]:
        """The props that are in nobody's hand."""
        calling = any(figure.on_phone for figure in figures)
        things = (self.thing(prop) for prop in self.direction.props if prop not in self._held)
        drawn = {*(drawn_by_gestures(self.direction.figures) if figures else ()), *(_PHONES if calling else ())}
        drawn.update(["screen"] if figures and not _SCREENS.isdisjoint(self.direction.features) else [])
        if figures and any(self.thing(prop).form == "phone_picture" for prop in self.direction.props):
            drawn.add("photo")
        if any(self.thing(prop).form in _DRAWN_ON for prop in (*self.direction.props, *self._held) if prop):
            drawn.add("drawing")
        small = (each for each in things if not is_vehicle(each.shape) and each.shape not in drawn)
        return [each for each in small if not figures or self._may_lie_about(each)]

    def _may_lie_about(self, thing: Thing) -> bool:
        """What may be worn or pocketed is left out, unless the lines put it somewhere."""
        said = self._said_of(thing)
        on_someone = is_worn(thing.drawn) or thing.shape in (STAND_IN, "trinket")
        on_someone = on_someone or ("worn" in said and thing.shape in (*WORN, "key", "chain", "cloth", "card"))
        return not on_someone or thing.moving or not _PUT_DOWN.isdisjoint(said)

    def may_be_underfoot(self, thing: Thing) -> bool:
        """A letter or a phone with no table to lie on is better left out than dropped on the floor."""
        said = self._said_of(thing)
        if thing.moving or not _PUT_DOWN.isdisjoint(said):
            return True
        return (thing.shape in _STOOD_ON_THE_FLOOR or thing.drawn == "plant") and "hand" not in said

    def placed(self, plan: FloorPlan, figures: Sequence[Figure], vehicles: Sequence[Placed]) -> tuple[Placed, ...]:
        """The vehicles, and each loose prop that has a surface within reach to rest on."""
        near = figures[0].at if figures else plan.centre_of_action
        tops = (top for top in surfaces(plan) if gap(top.at, near) < _WITHIN_REACH or not figures)
        fallen = plan.interior and surface_for(self.direction.features, plan.interior) == "floor"
        loose = {thing: self._in_motion(thing, figures) for thing in self.loose(figures)}
        resting = zip(() if fallen else (thing for thing in loose if not loose[thing]), tops, strict=False)
        still = (Placed(thing=thing, at=top.at, height=top.height, facing=top.facing) for thing, top in resting)
        return *vehicles, *filter(None, loose.values()), *still

    def _in_motion(self, thing: Thing, figures: Sequence[Figure]) -> Placed | None:
        """What flies comes at the main figure's head, and what rolls or crawls goes by their feet."""
        said = self._said_of(thing)
        for figure in figures[:1]:
            if "flying" in said:
                at, to = (step(figure.at, figure.facing, far) for far in (1.3, 0.35))
                return Placed(thing=thing, at=at, height=head_of(figure)[2] - 0.2, moves_to=to, cheated=True)
            if thing.drift == "falling":
                return Placed(thing=thing, at=step(figure.at, figure.facing, 0.3), height=0.3, cheated=True)
            if "moving" in said:
                at = step(figure.at, figure.facing, 0.7)
                return Placed(thing=thing, at=at, moves_to=step(at, figure.facing + 50, 0.9), cheated=True)
        return None
