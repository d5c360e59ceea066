"""From a shot's marks to its frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from scenelab_assets.film.frame import Figure, Frame, Placed, Staging, Surface
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import Feature, features_named, surface_for
from scenelab_assets.film.sets.floor import is_cramped, opening_of
from scenelab_assets.film.sets.traffic import carries, impact_at
from scenelab_assets.film.shots import (
    CLOSE_FRAMINGS,
    RESTING,
    WIDE_FRAMINGS,
    Cinematography,
    Direction,
    Performance,
    Role,
    Size,
)
from scenelab_assets.film.spaces import Fixture, FloorPlan, Opening
from scenelab_assets.film.staging.business import Business, at_hand, business_of
from scenelab_assets.film.staging.dressing import can_be_dressed
from scenelab_assets.film.staging.featuring import featured, turned_to, with_props
from scenelab_assets.film.staging.glances import glancing
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.needs import Needs
from scenelab_assets.film.staging.partners import are_as_one, in_touch, mounted, pairs, rehearsed
from scenelab_assets.film.staging.resting import WHEELCHAIR, rested
from scenelab_assets.film.staging.setups import set_up
from scenelab_assets.film.staging.tableau import Tableau
from scenelab_assets.records import CharacterId
from scenelab_assets.screenplay.scenes import SegmentKind
from scenelab_assets.steps.shots.figures import acting
from scenelab_assets.steps.shots.placing import CRASH, ShotProps
from scenelab_assets.steps.shots.stage import Stage

_TREATMENTS: dict[SegmentKind, Literal["flashback", "dream", "montage"]] = {
    "flashback": "flashback", "dream": "dream", "montage": "montage",
}  # fmt: skip


def staged(
    stage: Stage,
    role: Role,
    direction: Direction,
    shot: Cinematography,
    marks: Mapping[CharacterId, Mark],
    before: Staging | None,
    viewer: CharacterId | None = None,
) -> Staging:
    """`before` is the shot that cuts straight to this one, and `viewer` is whose point of view it is."""
    props = ShotProps(stage.entities, direction)
    insert = props.insert() if shot.size == "insert" else None
    if shot.size == "insert" and not (insert or direction.screen_text):
        shot = shot.model_copy(update={"size": "close_up" if direction.figures else "medium"})
    if shot.size == "insert":
        performances = [each for each in direction.figures if each.holds and props.thing(each.holds) == insert][:1]
    else:
        performances = [each for each in rehearsed(direction.figures) if each.character != viewer]
    framing = _Framing(stage, role, direction, shot, props, performances, before, viewer)
    action = framing.with_business(framing.on_the_marks(marks))
    needs = framing.needs(action)
    tableau = framing.with_eyelines(framing.dressed(action, needs), action)
    frame = Frame(
        plan=tableau.plan,
        phase=stage.background.time_phase,
        aspect=stage.aspect,
        camera=tableau.camera,
        size=shot.size,
        movement=shot.movement,
        figures=tableau.figures,
        things=tableau.things,
        insert=insert,
        beside_it=props.beside(insert) if insert and not tableau.figures else (),
        surface=framing.surface if insert else "table",
        seen_by=stage.entities.characters[viewer].name if viewer else "",
        screen_text=direction.screen_text,
        weather=direction.weather or stage.continuity.weather,
        treatment=_TREATMENTS.get(stage.kind, "plain"),
    )
    return Staging(
        frame=frame, floor_plan=stage.background.depends_on_fp, characters=framing.characters, axis=needs.axis
    )


@dataclass(frozen=True)
class _Action:
    """People and things in their places, before there is a camera."""

    plan: FloorPlan
    marks: Mapping[CharacterId, Mark]
    figures: tuple[Figure, ...]
    things: tuple[Placed, ...]
    features: tuple[Feature, ...]
    """Those that are yet to be got into view."""
    business: Business | None = None

    @property
    def vehicles(self) -> tuple[Placed, ...]:
        return tuple(each for each in self.things if is_vehicle(each.thing.shape))

    @property
    def riding(self) -> bool:
        return any(carries(each, figure) for each in self.vehicles for figure in self.figures)


@dataclass(frozen=True)
class _Framing:
    stage: Stage
    role: Role
    direction: Direction
    shot: Cinematography
    props: ShotProps
    performances: Sequence[Performance]
    before: Staging | None
    viewer: CharacterId | None

    @property
    def characters(self) -> tuple[CharacterId, ...]:
        return tuple(each.character for each in self.performances)

    @property
    def surface(self) -> Surface:
        return surface_for(self.direction.features, self.stage.plan.interior)

    @property
    def _earlier(self) -> tuple[Fixture, ...]:
        return self.before.frame.plan.fixtures if self.before else ()

    @property
    def _shows_the_set(self) -> bool:
        return self.shot.size not in CLOSE_FRAMINGS and can_be_dressed(self.stage.plan)

    @property
    def _may_move_people(self) -> bool:
        return self._shows_the_set and not (self.viewer or self.stage.pinned)

    def on_the_marks(self, marks: Mapping[CharacterId, Mark]) -> _Action:
        stage, props = self.stage, self.props
        figures = [
            acting(stage.body(marks[each.character]), each, props.thing(each.holds) if each.holds else None, marks)
            for each in props.in_hands(self.performances)
        ]
        figures, plan = rested(figures, [stage.rests.get(person) for person in self.characters], stage.plan)
        marks = {**marks, **{who: _under(marks[who], f) for who, f in zip(self.characters, figures, strict=True)}}
        things: tuple[Placed, ...] = ()
        features: tuple[Feature, ...] = ()
        if self.shot.size != "insert":
            vehicles = props.vehicles(stage.plan, figures, marks, stage.seats, reversing=stage.reversing)
            things = props.placed(stage.plan, figures, vehicles)
            features = self._features(driven=bool(vehicles)) if can_be_dressed(stage.plan) else ()
        return _Action(
            plan, marks, mounted(in_touch(figures, pairs(self.performances), plan), things), things, features
        )

    def _features(self, *, driven: bool) -> tuple[Feature, ...]:
        """A vehicle shows its own crash, and a wheelchair is there to be pushed for as long as someone is in it."""
        pushed = [WHEELCHAIR for person in self.characters if self.stage.rests.get(person) == WHEELCHAIR]
        return features_named([*(name for name in self.direction.features if not (driven and name == CRASH)), *pushed])

    def with_business(self, action: _Action) -> _Action:
        at_a_car = not self.stage.seats.keys().isdisjoint(action.marks)
        if not self._may_move_people or self.role == "over_the_shoulder" or at_a_car:
            return action
        entering = any(each.passage == "enters" for each in self.performances[:1])
        if found := business_of(
            action.figures, action.features, action.things, action.plan, self._earlier, entering=entering
        ):
            features = tuple(each for each in action.features if each != found.feature)
            action = _Action(found.plan, action.marks, found.figures, found.things, features, found)
        return replace(action, things=at_hand(action.figures, self.props.loose(action.figures), action.things))

    def needs(self, action: _Action) -> Needs:
        figures, before, backdrop = action.figures, self.before, self._backdrop(action)
        # People who travel together, or to a vehicle, keep to the master's screen direction and have no line.
        travelling = (any if action.vehicles else all)(figure.moves_to for figure in figures)
        lineless = action.business or backdrop or self.viewer or travelling or action.riding or are_as_one(figures)
        alike = before and (before.characters, before.frame.size) == (self.characters, self.shot.size)
        return Needs(
            figures=figures,
            shot=self.shot.model_copy(update={"size": self._size(action), "duration": 0}),
            aspect=self.stage.aspect,
            plan=action.plan,
            axis=None if lineless else self.stage.axis(self.performances, action.marks),
            over_shoulder=self.role == "over_the_shoulder" and not (self.viewer or action.riding),
            after=before.frame.camera if before and alike else None,
            looks_left=self.stage.far_end,
            backdrop=backdrop,
            vehicles=action.vehicles,
            subjective=bool(self.viewer),
            business=action.business,
        )

    def _size(self, action: _Action) -> Size:
        """Not so wide that the camera leaves a car, nor so close that nothing of a rider's car shows."""
        size = self.shot.size
        if is_cramped(self.stage.plan) and size in (*WIDE_FRAMINGS, "medium_wide") and action.figures:
            return "medium"
        return "medium_close_up" if action.riding and size in CLOSE_FRAMINGS else size

    def _backdrop(self, action: _Action) -> Opening | None:
        """The door or window that a lone figure uses."""
        if len(action.figures) != 1 or action.business or action.figures[0].pose in RESTING:
            return None
        alone = self.performances[0]
        return opening_of(self.stage.plan, "door" if alone.passage in ("enters", "exits") else alone.beside)

    def dressed(self, action: _Action, needs: Needs) -> Tableau:
        """Through the camera, with its features and loose props in view."""
        (camera, plan), business = set_up(needs), action.business
        if needs.vehicles and CRASH in self.direction.features:
            plan = plan.model_copy(update={"fixtures": (*plan.fixtures, impact_at(needs.vehicles[0]))})
        tableau = Tableau(
            plan, camera, needs.aspect, action.figures, action.things, (business.fixture,) if business else ()
        )
        bound = business or needs.after or needs.backdrop or needs.vehicles or needs.subjective
        if action.features and not bound and self.role != "over_the_shoulder":
            tableau = turned_to(action.features[0], tableau, action.plan, self.shot, needs.axis)
        tableau = featured(action.features, tableau, self.shot, self._earlier)
        if not self._shows_the_set:
            return tableau
        loose = [each for each in self.props.loose(action.figures) if each.shape not in self.direction.features]
        return with_props(loose, tableau, self.surface)

    def with_eyelines(self, tableau: Tableau, action: _Action) -> Tableau:
        """To the lens in a point of view, and otherwise to whatever there is to look at."""
        if self.viewer:
            met = (f.model_copy(update={"looks_at": tableau.camera.at}) if f.looks_at else f for f in tableau.figures)
            return replace(tableau, figures=tuple(met))
        if not self._may_move_people or action.riding:
            return tableau
        steered = not action.business and all(each.passage == "crosses" for each in self.performances)
        return replace(tableau, figures=glancing(tableau, action.features, steered=steered))


def _under(mark: Mark, figure: Figure) -> Mark:
    return mark if mark.at == figure.at else mark.model_copy(update={"at": figure.at, "facing": figure.facing})
