"""A shot's people and things in their places, before there is a camera."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from scenelab_assets.film.frame import Figure, Placed, Thing
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.bringing import belongs_to_a_vehicle, can_be_dressed
from scenelab_assets.film.sets.features import Feature, as_it_stands, features, features_named
from scenelab_assets.film.sets.traffic import carries
from scenelab_assets.film.shots import CLOSE_FRAMINGS, Cinematography, Direction, Performance, Role
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.blocking.resting import rested
from scenelab_assets.film.staging.blocking.rests import WHEELCHAIR
from scenelab_assets.film.staging.business.arrangements import Arrangement, Business
from scenelab_assets.film.staging.business.doorways import in_the_doorway
from scenelab_assets.film.staging.business.fitting import at_hand, drawn_up
from scenelab_assets.film.staging.business.handling import business_of
from scenelab_assets.film.staging.contact.partners import pairs
from scenelab_assets.film.staging.contact.touching import in_touch, mounted
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.shooting.glances import glanced
from scenelab_assets.film.staging.vehicles.motoring import CRASH, vehicles_of
from scenelab_assets.film.staging.vehicles.roadside import at_its_door, at_its_window, with_a_vehicle
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.composing.figures import acting
from scenelab_assets.steps.shots.composing.shot_props import ShotProps
from scenelab_assets.steps.shots.composing.stage import Marks, Stage

_WAYS_IN = {True: ("lift", "shutter"), False: ("gate",)}
"""What may serve as a doorway besides a door, by whether the set is indoors."""


@dataclass(frozen=True)
class Action(Arrangement):
    marks: Marks
    features: tuple[Feature, ...]
    """Those that are yet to be got into view."""
    business: Business | None = None

    @property
    def riding(self) -> bool:
        return any(carries(each, figure) for each in self.vehicles for figure in self.figures)


@dataclass(frozen=True)
class Playing:
    """Puts people on their marks and at their business. `Relating` adds special cases, and `framing` the camera."""

    stage: Stage
    role: Role
    direction: Direction
    shot: Cinematography
    props: ShotProps
    performances: Sequence[Performance]

    @property
    def earlier(self) -> tuple[Fixture, ...]:
        """The fixtures of the shot before."""
        return self.stage.before.frame.plan.fixtures if self.stage.before else ()

    @cached_property
    def characters(self) -> tuple[CharacterId, ...]:
        return tuple(each.character for each in self.performances)

    @property
    def in_doorway(self) -> list[bool]:
        """Whether each figure is in a doorway."""
        return [person in self.stage.happenings.in_doorway for person in self.characters]

    @property
    def shows_the_set(self) -> bool:
        return self.shot.size not in CLOSE_FRAMINGS and can_be_dressed(self.stage.plan)

    @property
    def may_move_people(self) -> bool:
        return self.shows_the_set and not (self.stage.viewer or self.stage.pinned)

    @cached_property
    def said(self) -> frozenset[str]:
        """The names of the shot's happenings and features."""
        return self.stage.happenings.said.union(self.direction.features)

    @cached_property
    def named_vehicles(self) -> dict[Thing, bool]:
        """The shot's vehicles, each with whether it travels."""
        named = {self.props.thing(prop): prop in self.direction.moving for prop in self.direction.props}
        return {thing: moves for thing, moves in named.items() if is_vehicle(thing.shape)}

    @cached_property
    def lingering(self) -> tuple[Feature, ...]:
        """The feature that lingers from earlier lines, while people stay by it and it crowds out nothing of the
        shot's own."""
        names = [name for name in self.stage.happenings.lingering if name not in self.direction.features]
        staying = all(each.passage == "stays" for each in self.performances)
        kept = (each for each in features_named(names[:1]) if staying or (each.early and not each.solid))
        return tuple(kept) if self.shows_the_set and len(self.direction.features) < 2 else ()

    def action(self, marks: Marks) -> Action:
        action = self._on_the_marks(marks)
        if self.role == "over_the_shoulder":
            return action
        if not self.stage.seats.keys().isdisjoint(action.marks) and (action.riding or "boot" not in self.said):
            return replace(action, business=at_its_door(action) or at_its_window(action))
        if found := self._in_the_doorway(action) or (self.may_move_people and self._business(action)):
            left = tuple(each for each in action.features if each.fixtures != found.feature.fixtures)
            action = Action(found.figures, found.things, found.plan, action.marks, left, found)
        if not self.may_move_people:
            return action
        return replace(action, things=at_hand(action.figures, self.props.loose(action.figures), action.things))

    def _on_the_marks(self, marks: Marks) -> Action:
        stage, props = self.stage, self.props
        figures = [
            acting(stage.body(marks[each.character]), each, props.thing(each.holds) if each.holds else None, marks)
            for each in props.in_hands(self.performances)
        ]
        figures, plan = rested(figures, [stage.rests.get(person) for person in self.characters], stage.plan)
        figures = glanced(figures, plan)
        marks = {**marks, **{who: _under(marks[who], f) for who, f in zip(self.characters, figures, strict=True)}}
        things: tuple[Placed, ...] = ()
        shown: tuple[Feature, ...] = ()
        if self.shot.size != "insert":
            vehicles = vehicles_of(self.named_vehicles, self.said, stage.plan, figures, marks, stage.seats)
            things = props.placed(stage.plan, figures, vehicles)
            shown = self._features(vehicles) if can_be_dressed(stage.plan) else ()
            plan = drawn_up((*shown, *self.lingering), figures, plan)
        return Action(mounted(in_touch(figures, pairs(self.performances), plan), things), things, plan, marks, shown)

    def _features(self, vehicles: Sequence[Placed]) -> tuple[Feature, ...]:
        """The features to show, less what a vehicle or a coffin shows of itself, and with any wheelchair that is in
        use."""
        pushed = [WHEELCHAIR for person in self.characters if self.stage.rests.get(person) == WHEELCHAIR]
        within = [CRASH, "fire"] if vehicles else []
        if any("laden" in each.state for each in vehicles) or {"coffin", "opens"} <= self.said:
            within.append("body")
        names = (as_it_stands(name, self.stage.happenings.lingering) for name in self.direction.features)
        return features_named([*(name for name in names if name not in within), *pushed])

    def _is_fixed(self, plan: FloorPlan) -> bool:
        """Whether people must keep to their marks even for a door or a fitting, which a close shot may move them to."""
        return bool(self.stage.viewer) or self.stage.pinned or self.shot.size == "insert" or not can_be_dressed(plan)

    def _in_the_doorway(self, action: Action) -> Business | None:
        way = features()[next((name for name in _WAYS_IN[action.plan.interior] if name in self.said), "door")]
        if (
            self._is_fixed(action.plan)
            or not any(self.in_doorway)
            or belongs_to_a_vehicle(way, action.plan, action.things)
        ):
            return None
        return in_the_doorway(action.figures, self.in_doorway, way, action.plan)

    def _business(self, action: Action) -> Business | None:
        entering = any(each.passage == "enters" for each in self.performances[:1])
        meant = (*action.features, *self._meant())
        return with_a_vehicle(action) or business_of(action, meant, self.earlier, entering=entering)

    def _meant(self) -> tuple[Feature, ...]:
        """What was last named, if the lines point back to it or have nothing else to be about."""
        meant = features_named(self.stage.happenings.meant)
        if "same" in self.said:
            return tuple(each.but(used=True) for each in meant)
        busy = self.direction.props and any(stance_of(each.gesture).touch for each in self.performances)
        return () if busy else meant


def _under(mark: Mark, figure: Figure) -> Mark:
    return mark if mark.at == figure.at else mark.but(at=figure.at, facing=figure.facing)
