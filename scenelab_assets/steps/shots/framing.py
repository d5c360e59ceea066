"""From a shot's marks to its frame."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from scenelab_assets.drawing.costumes import is_a_giant
from scenelab_assets.film.backgrounds import Background
from scenelab_assets.film.entities import Entities, Look
from scenelab_assets.film.frame import Camera, Figure, Frame, Placed, Staging, Thing
from scenelab_assets.film.geometry import gap, step
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.props import is_plural, is_vehicle
from scenelab_assets.film.sets.features import Feature, features_named, surface_for
from scenelab_assets.film.sets.floor import ELBOW_ROOM, clear_near, is_cramped, opening_of
from scenelab_assets.film.sets.floor_plans import surfaces
from scenelab_assets.film.sets.traffic import CAR, backing, carries, collided, impact_at, in_lane, made_way
from scenelab_assets.film.shots import (
    CLOSE_FRAMINGS,
    WIDE_FRAMINGS,
    Aspect,
    CameraFlow,
    Cinematography,
    Continuity,
    Direction,
    Performance,
    Role,
)
from scenelab_assets.film.spaces import FloorPlan, Opening
from scenelab_assets.film.staging.blocking import RESTING, Mark
from scenelab_assets.film.staging.business import Business, at_hand, business_of
from scenelab_assets.film.staging.dressing import Picture, can_be_dressed
from scenelab_assets.film.staging.glances import glancing
from scenelab_assets.film.staging.partners import are_as_one, in_touch, mounted, pairs, rehearsed
from scenelab_assets.film.staging.resting import WHEELCHAIR, Rests, rested
from scenelab_assets.film.staging.riding import Seats, car_for
from scenelab_assets.film.staging.setups import Axis, axis_between, cleared, set_up
from scenelab_assets.records import CharacterId, EntityId, PropId
from scenelab_assets.screenplay.scenes import SegmentKind
from scenelab_assets.steps.shots.featuring import featured, turned_to, with_props
from scenelab_assets.steps.shots.holding import with_their_props

_TREATMENTS: dict[SegmentKind, Literal["flashback", "dream", "montage"]] = {
    "flashback": "flashback", "dream": "dream", "montage": "montage",
}  # fmt: skip
_WRITTEN_ON = {"paper": "letter", "screen": "screen"}
_WITHIN_REACH = 1.6
_CRASH = "crash"
_PHONE = Thing(name="", shape="phone")


@dataclass(frozen=True)
class Stage:
    """What a shot is staged in."""

    entities: Entities
    looks: Mapping[EntityId, Look]
    kind: SegmentKind
    background: Background
    plan: FloorPlan
    flow: CameraFlow
    imagined: tuple[CharacterId, ...]
    continuity: Continuity
    aspect: Aspect
    far_end: bool
    """Whether it is the second place of an intercut, whose people look back towards the first."""
    seats: Seats = field(default_factory=dict)
    reversing: bool = False
    """Whether a vehicle that moves does so tail first."""
    rests: Rests = field(default_factory=dict)
    pinned: bool = False
    """Whether any mark was given, so that nobody is moved."""

    def settled(self, blocked: Sequence[Mark], answered: Sequence[Mark]) -> dict[CharacterId, Mark]:
        """The blocking, with each changed mark moved out of the furniture and out of other people."""
        marks = {mark.character: mark for mark in blocked}
        for mark in answered:
            if mark.pose not in RESTING and mark.at != marks[mark.character].at:
                others = [(each.at, ELBOW_ROOM * 0.8) for each in marks.values() if each.character != mark.character]
                mark = mark.model_copy(update={"at": clear_near(self.plan, mark.at, others)})
            marks[mark.character] = mark
        return marks

    def staging(
        self,
        role: Role,
        direction: Direction,
        shot: Cinematography,
        marks: Mapping[CharacterId, Mark],
        before: Staging | None,
        viewer: CharacterId | None = None,
    ) -> Staging:
        """`before` is the shot that cuts straight to this one, and `viewer` is whose point of view it is."""
        insert = self._insert(direction) if shot.size == "insert" else None
        if shot.size == "insert" and not (insert or direction.screen_text):
            shot = shot.model_copy(update={"size": "close_up" if direction.figures else "medium"})
        holders = [each for each in direction.figures if each.holds and self._thing(each.holds) == insert]
        seen = [each for each in rehearsed(direction.figures) if each.character != viewer]
        performances = holders[:1] if shot.size == "insert" else seen
        figures, marks, whole = self._rested(self._with_props(performances, direction), marks)
        things = () if shot.size == "insert" else tuple(self._things(direction, figures, marks))
        figures = mounted(in_touch(figures, pairs(performances), whole), things)
        dressable = shot.size != "insert" and can_be_dressed(self.plan)
        features = self._features(direction, performances, things) if dressable else ()
        earlier = before.frame.plan.fixtures if before else ()
        movable = dressable and not (viewer or self.pinned) and shot.size not in CLOSE_FRAMINGS
        business = None
        if movable and role != "over_the_shoulder" and self.seats.keys().isdisjoint(marks):
            entering = any(each.passage == "enters" for each in performances[:1])
            if business := business_of(figures, features, things, whole, earlier, entering=entering):
                figures, whole, things = business.figures, business.plan, business.things
                features = tuple(each for each in features if each != business.feature)
            things = at_hand(figures, self._loose(direction, figures), things)
        backdrop = self._backdrop(performances[0], figures[0]) if len(figures) == 1 and not business else None
        vehicles = tuple(thing for thing in things if is_vehicle(thing.thing.shape))
        # People who travel together, or to a vehicle, keep to the master's screen direction and have no line.
        travelling = (any if vehicles else all)(figure.moves_to for figure in figures)
        riding = any(carries(each, figure) for each in vehicles for figure in figures)
        lineless = business or backdrop or viewer or travelling or riding or are_as_one(figures)
        axis = None if lineless else self._axis(performances, marks)
        characters = tuple(each.character for each in performances)
        alike = before and (before.characters, before.frame.size) == (characters, shot.size)
        after = before.frame.camera if before and alike else None
        # Any wider, and the camera would leave the car.
        tight = is_cramped(self.plan) and shot.size in (*WIDE_FRAMINGS, "medium_wide") and bool(figures)
        # Any closer, and nothing of a rider's car would show.
        size = "medium" if tight else "medium_close_up" if riding and shot.size in CLOSE_FRAMINGS else shot.size
        camera, plan = _shoot(
            figures,
            shot.model_copy(update={"size": size, "duration": 0}),
            self.aspect,
            whole,
            axis,
            role == "over_the_shoulder" and not (viewer or riding),
            after,
            self.far_end,
            backdrop,
            vehicles,
            bool(viewer),
            business,
        )
        if vehicles and _CRASH in direction.features:
            plan = plan.model_copy(update={"fixtures": (*plan.fixtures, impact_at(vehicles[0]))})
        picture = Picture(plan, camera, self.aspect, figures, things, (business.fixture,) if business else ())
        if features and not (business or after or backdrop or vehicles or viewer or role == "over_the_shoulder"):
            picture = turned_to(features[0], picture, whole, shot, axis)
        picture = featured(features, picture, shot, earlier)
        surface = surface_for(direction.features, self.plan.interior)
        if shot.size not in CLOSE_FRAMINGS and can_be_dressed(self.plan):
            loose = [each for each in self._loose(direction, figures) if each.shape not in direction.features]
            picture = with_props(loose, picture, surface)
        if movable and not riding:
            steered = not business and all(each.passage == "crosses" for each in performances)
            figures = glancing(picture, features, steered=steered)
        camera, plan, things = picture.camera, picture.plan, picture.things
        if viewer:
            figures = tuple(f.model_copy(update={"looks_at": camera.at}) if f.looks_at else f for f in figures)
        frame = Frame(
            plan=plan,
            phase=self.background.time_phase,
            aspect=self.aspect,
            camera=camera,
            size=shot.size,
            movement=shot.movement,
            figures=figures,
            things=things,
            insert=insert,
            beside_it=self._beside(insert, direction) if insert and not figures else (),
            surface=surface if insert else "table",
            seen_by=self.entities.characters[viewer].name if viewer else "",
            screen_text=direction.screen_text,
            weather=direction.weather or self.continuity.weather,
            treatment=_TREATMENTS.get(self.kind, "plain"),
        )
        return Staging(
            frame=frame,
            floor_plan=self.background.depends_on_fp,
            characters=characters,
            axis=axis,
        )

    def _rested(
        self, performances: Sequence[Performance], marks: Mapping[CharacterId, Mark]
    ) -> tuple[tuple[Figure, ...], dict[CharacterId, Mark], FloorPlan]:
        """With each on whatever they rest on."""
        figures = [self._figure(marks[each.character], each, marks) for each in performances]
        figures, plan = rested(figures, [self.rests.get(each.character) for each in performances], self.plan)
        moved = {each.character: _on(marks[each.character], f) for each, f in zip(performances, figures, strict=True)}
        return tuple(figures), {**marks, **moved}, plan

    def _features(
        self, direction: Direction, performances: Sequence[Performance], things: Sequence[Placed]
    ) -> tuple[Feature, ...]:
        """A vehicle shows its own crash, and a wheelchair is there to be pushed for as long as someone is in it."""
        driven = any(is_vehicle(each.thing.shape) for each in things)
        pushed = [WHEELCHAIR for each in performances if self.rests.get(each.character) == WHEELCHAIR]
        return features_named([*(name for name in direction.features if not (driven and name == _CRASH)), *pushed])

    def _with_props(self, performances: Sequence[Performance], direction: Direction) -> list[Performance]:
        return with_their_props(performances, {prop: self._thing(prop).shape for prop in direction.props})

    def _backdrop(self, performance: Performance, figure: Figure) -> Opening | None:
        """The door or window that a lone figure uses."""
        if figure.pose in RESTING:
            return None
        return opening_of(self.plan, "door" if performance.passage in ("enters", "exits") else performance.beside)

    def _thing(self, prop: PropId) -> Thing:
        return Thing(name=self.entities.props[prop].name, shape=self.entities.props[prop].shape)

    def _insert(self, direction: Direction) -> Thing | None:
        props = [*direction.props, *(figure.holds for figure in direction.figures if figure.holds)]
        if things := [thing for thing in map(self._thing, props) if not is_vehicle(thing.shape)]:
            return things[0]
        shape = _WRITTEN_ON.get(direction.screen_text.kind) if direction.screen_text else None
        return Thing(name="", shape=shape) if shape else None

    def _beside(self, insert: Thing, direction: Direction) -> tuple[Thing, ...]:
        """The other props of an insert, or more of the same if it is named in the plural."""
        others = [each for each in dict.fromkeys(self._loose(direction, ())) if each.shape != insert.shape]
        return tuple(others[:2]) or (insert,) * 2 * is_plural(insert.name)

    def _body(self, mark: Mark) -> Figure:
        character, look = self.entities.characters[mark.character], self.looks.get(mark.character)
        return Figure(
            name=character.name,
            tone=int(character.id[1:]),
            build=(look and look.build) or character.build,
            at=mark.at,
            facing=mark.facing,
            pose=mark.pose,
            moves_to=mark.moves_to,
            giant=is_a_giant(character.name, *character.aliases, *(look.traits if look else ())),
            imagined=mark.character in self.imagined,
        )

    def _figure(self, mark: Mark, performance: Performance, marks: Mapping[CharacterId, Mark]) -> Figure:
        watched = (
            marks.get(performance.attends or "")
            if performance.attends != mark.character and not performance.beside
            else None
        )
        held = self._thing(performance.holds) if performance.holds else None
        hands_over = performance.on_phone and performance.gesture == "offer" and (not held or "phone" in held.shape)
        held = held or (_PHONE if hands_over else None)
        hugs = performance.touching and not is_known(performance.gesture)
        acting = {
            "expression": performance.expression,
            "speaking": performance.speaking,
            "looks_at": watched.at if watched and not mark.moves_to and performance.expression != "asleep" else None,
            "holds": None if held and is_vehicle(held.shape) else held,
            "on_phone": performance.on_phone and not hands_over,
            "gesture": stance_of(performance.gesture).holding.get(held.shape if held else "", performance.gesture),
            "on_floor": performance.on_floor,
            "embracing": bool(hugs and watched and mark.pose == "standing" and _close(mark, watched)),
        }
        return self._body(mark).model_copy(update=acting)

    def _axis(self, performances: Sequence[Performance], marks: Mapping[CharacterId, Mark]) -> Axis | None:
        framed = [each.character for each in performances]
        order = {person: at for at, person in enumerate(self.flow.left_to_right)}
        if len(framed) > 2:
            across = sorted(framed, key=lambda person: order.get(person, len(order)))
            framed = list(self.flow.axis) if set(self.flow.axis) <= set(framed) else [across[0], across[-1]]
        pair = list(dict.fromkeys([*framed, *(each.attends for each in performances if each.attends)]))[:2]
        if len(pair) < 2 or (len(framed) == 1 and marks[pair[0]].moves_to):
            return None
        left, right = sorted(pair, key=lambda person: (order.get(person, len(order)), person))
        return axis_between(self._body(marks[left]), self._body(marks[right]), self.plan)

    def _things(self, direction: Direction, figures: Sequence[Figure], marked: Iterable[CharacterId]) -> list[Placed]:
        """The vehicles, and each loose prop that has a surface within reach to rest on."""
        near = figures[0].at if figures else self.plan.centre_of_action
        tops = (top for top in surfaces(self.plan) if gap(top.at, near) < _WITHIN_REACH or not figures)
        fallen = self.plan.interior and surface_for(direction.features, self.plan.interior) == "floor"
        vehicles = [] if self.plan.interior else self._vehicles(direction, figures, marked)
        resting = zip(() if fallen else self._loose(direction, figures), tops, strict=False)
        return vehicles + [
            Placed(thing=thing, at=top.at, height=top.height, facing=top.facing) for thing, top in resting
        ]

    def _vehicles(self, direction: Direction, figures: Sequence[Figure], marked: Iterable[CharacterId]) -> list[Placed]:
        """First the car that anyone is in or at. Each other takes a lane, unless they crash."""
        named = {self._thing(prop): prop in direction.moving for prop in direction.props}
        things = [thing for thing in named if is_vehicle(thing.shape)]
        cars = [thing for thing in things if thing.shape == "car"]
        vehicles: list[Placed] = []
        if car := car_for(self.plan, marked, self.seats, *cars[:1]):
            goes = named.get(car.thing) and all(carries(car, each) or not each.moves_to for each in figures)
            vehicles = [car.model_copy(update={"moves_to": step(car.at, car.facing, 5) if goes else None})]
            things = [thing for thing in things if thing not in cars]
        for thing in things[: 2 - len(vehicles)]:
            lane = in_lane(thing, self.plan, [figure.at for figure in figures], vehicles, named[thing])
            vehicles.append(backing(lane) if self.reversing and lane.moves_to and thing in (cars or things) else lane)
        if vehicles and _CRASH in direction.features:
            return collided(vehicles[0], vehicles[1].thing if vehicles[1:] else CAR)
        return vehicles

    def _loose(self, direction: Direction, figures: Sequence[Figure]) -> list[Thing]:
        """The props that are in nobody's hand."""
        held = {each.holds for each in self._with_props(direction.figures, direction)}
        calling = any(figure.on_phone for figure in figures)
        things = (self._thing(prop) for prop in direction.props if prop not in held)
        return [
            each for each in things if not is_vehicle(each.shape) and not (calling and each.shape.endswith("phone"))
        ]


def _close(one: Mark, other: Mark) -> bool:
    return other.pose == "standing" and gap(one.at, other.at) < ELBOW_ROOM + 0.1


def _on(mark: Mark, figure: Figure) -> Mark:
    return mark if mark.at == figure.at else mark.model_copy(update={"at": figure.at, "facing": figure.facing})


@lru_cache(maxsize=8192)
def _shoot(
    figures: tuple[Figure, ...],
    shot: Cinematography,
    aspect: Aspect,
    plan: FloorPlan,
    axis: Axis | None,
    over_shoulder: bool,
    after: Camera | None,
    looks_left: bool,
    backdrop: Opening | None,
    vehicles: tuple[Placed, ...],
    subjective: bool,
    business: Business | None,
) -> tuple[Camera, FloorPlan]:
    """The camera, and the set as it is struck for it. Kept, so that one changed shot solves no other again."""
    camera = set_up(
        figures,
        shot,
        aspect,
        plan,
        axis,
        over_shoulder=over_shoulder,
        after=after,
        looks_left=looks_left,
        backdrop=backdrop,
        vehicles=vehicles,
        subjective=subjective,
        business=business,
    )
    struck = cleared(
        made_way(plan, vehicles) if vehicles else plan, camera, figures, business.holds if business else ()
    )
    if business and business.fixture in plan.fixtures and business.fixture not in struck.fixtures:
        struck = struck.model_copy(update={"fixtures": (*struck.fixtures, business.fixture)})
    return camera, struck
