"""From a shot's marks to its frame."""

from dataclasses import replace
from typing import Literal

from scenelab_assets.film.camera.projection import in_frame
from scenelab_assets.film.frame import Figure, Frame, Staging
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.bringing import can_be_dressed, own_fixtures
from scenelab_assets.film.sets.features import features, features_named, surface_for
from scenelab_assets.film.sets.fixtures import with_fixtures
from scenelab_assets.film.sets.floor import is_cramped, opening_of
from scenelab_assets.film.sets.traffic import impact_at
from scenelab_assets.film.shots import CLOSE_FRAMINGS, RESTING, WIDE_FRAMINGS, Cinematography, Direction, Role, Size
from scenelab_assets.film.spaces import Opening
from scenelab_assets.film.staging.business.doorways import door_in_use, stood_open
from scenelab_assets.film.staging.contact.partners import rehearsed
from scenelab_assets.film.staging.contact.touching import are_as_one
from scenelab_assets.film.staging.shooting.dressing import with_feature, with_features, with_props
from scenelab_assets.film.staging.shooting.glances import glancing
from scenelab_assets.film.staging.shooting.needs import Needs
from scenelab_assets.film.staging.shooting.passing_traffic import in_traffic, overflown
from scenelab_assets.film.staging.shooting.reframing import turned_to
from scenelab_assets.film.staging.shooting.setups import set_up
from scenelab_assets.film.staging.shooting.tableau import Tableau
from scenelab_assets.film.staging.vehicles.motoring import CRASH, blaze_on, is_aloft, splash_of
from scenelab_assets.film.words.cues import first_of
from scenelab_assets.steps.shots.composing.adapting import where_they_stay
from scenelab_assets.steps.shots.composing.playing import Action
from scenelab_assets.steps.shots.composing.relating import Relating
from scenelab_assets.steps.shots.composing.shot_props import ShotProps
from scenelab_assets.steps.shots.composing.stage import Marks, Stage
from scenelab_assets.steps.shots.scene_consistency import is_unlit

_TREATMENTS: tuple[Literal["flashback", "dream", "montage"], ...] = ("flashback", "dream", "montage")
_EFFECTS = {CRASH: impact_at, "fire": blaze_on}
_WEATHERS: dict[str, Literal["rain", "snow"]] = {"wet": "rain", "snowy": "snow"}
_THROUGH = ("enters", "exits")


def staged(stage: Stage, role: Role, direction: Direction, shot: Cinematography, marks: Marks) -> Staging:
    """Put a shot's people and things in their places, and find the camera that sees them."""
    props = ShotProps(stage.entities, direction, stage.action)
    insert = props.insert() if shot.size == "insert" else None
    if shot.size == "insert" and not (insert or direction.screen_text):
        shot = shot.but(size="close_up" if direction.figures else "medium")
    if shot.size == "insert":
        performances = [each for each in direction.figures if each.holds and props.thing(each.holds) == insert][:1]
    else:
        performances = [each for each in rehearsed(direction.figures) if each.character != stage.viewer]
    stage, marks, played = where_they_stay(stage, marks, performances, direction.features)
    framing = _Framing(stage, role, direction, shot, props, played)
    action = framing.action(marks)
    needs = framing.needs(action)
    tableau = framing.with_things_open(framing.with_eyelines(framing.dressed(action, needs), action), action)
    riders = {who: rider for who, rider in framing.riders_unseen(action) if _is_in_view(rider, tableau)}
    weather = next((_WEATHERS[it] for it in _WEATHERS if it in framing.said), stage.continuity.weather)
    frame = Frame(
        plan=tableau.plan,
        phase=stage.background.time_phase,
        aspect=stage.aspect,
        camera=tableau.camera,
        size=shot.size,
        movement=shot.movement,
        figures=(*tableau.figures, *riders.values()),
        things=tableau.things,
        insert=insert,
        beside_it=props.beside(insert) if insert and (not tableau.figures or insert.drift == "rising") else (),
        surface=props.surface(stage.plan, stage.happenings.lingering) if insert else "table",
        seen_by=stage.entities.characters[stage.viewer].name if stage.viewer else "",
        screen_text=direction.screen_text,
        weather=direction.weather or weather,
        unlit=is_unlit(stage.continuity) or "lights_out" in framing.said,
        treatment=first_of(_TREATMENTS, [stage.kind]) or "plain",
    )
    characters = (*framing.characters, *riders)
    return Staging(frame=frame, floor_plan=stage.background.depends_on_fp, characters=characters, axis=needs.axis)


def _is_in_view(figure: Figure, tableau: Tableau) -> bool:
    return in_frame(tableau.camera, tableau.aspect, head_of(figure))


class _Framing(Relating):
    """Adds the camera to the action, and what is dressed for the camera's sake."""

    def needs(self, action: Action) -> Needs:
        figures, before, backdrop = action.figures, self.stage.before, self._backdrop(action)
        # People who travel together, or to a vehicle, keep to the master's screen direction and have no line.
        travelling = (any if action.vehicles else all)(figure.moves_to for figure in figures)
        lineless = (
            action.business or backdrop or self.stage.viewer or travelling or action.riding or are_as_one(figures)
        )
        casts = self.characters, (*self.characters, *dict(self.riders_unseen(action)))
        alike = before and before.characters in casts and before.frame.size == self.shot.size
        angle = "high" if action.business and action.business.feature.dunks else self.shot.angle
        return Needs(
            figures=figures,
            shot=self.shot.but(size=self._size(action), angle=angle, duration=0),
            aspect=self.stage.aspect,
            plan=action.plan,
            axis=None if lineless else self.stage.axis(self.performances, action.marks),
            over_shoulder=self.role == "over_the_shoulder" and not (self.stage.viewer or action.riding),
            after=before.frame.camera if before and alike else None,
            looks_left=self.stage.far_end,
            backdrop=backdrop,
            vehicles=action.vehicles,
            subjective=bool(self.stage.viewer),
            business=action.business,
        )

    def _size(self, action: Action) -> Size:
        """The shot's size, but not so wide that the camera leaves a car, nor so close that nothing of a rider's car
        shows."""
        size = self.shot.size
        two_cars = "another" in self.said and len(action.vehicles) > 1
        if ("crushing" in self.said and action.business) or two_cars:
            return "wide"
        if is_cramped(self.stage.plan) and size in (*WIDE_FRAMINGS, "medium_wide") and action.figures:
            return "medium"
        at_a_car = action.riding or (action.business and action.vehicles)
        return "medium_close_up" if at_a_car and size in CLOSE_FRAMINGS else size

    def _backdrop(self, action: Action) -> Opening | None:
        """The door or window that a lone figure uses."""
        if len(action.figures) != 1 or action.business or action.figures[0].pose in RESTING:
            return None
        alone = self.performances[0]
        return opening_of(self.stage.plan, "door" if alone.passage in _THROUGH else alone.beside)

    def dressed(self, action: Action, needs: Needs) -> Tableau:
        """The action through the camera, with its features and loose props in view."""
        (camera, plan), business = set_up(needs), action.business
        effects = (mark(each) for each in needs.vehicles[:1] for name, mark in _EFFECTS.items() if name in self.said)
        splashes = (each for vehicle in needs.vehicles[:1] for each in splash_of(vehicle))
        plan = with_fixtures(plan, *plan.fixtures, *effects, *splashes)
        tableau = Tableau(
            plan, camera, needs.aspect, action.figures, action.things, (business.fixture,) if business else ()
        )
        bound = business or needs.after or needs.backdrop or needs.vehicles or needs.subjective
        if action.features and not bound and self.role != "over_the_shoulder":
            tableau = turned_to(action.features[0], tableau, action.plan, self.shot, needs.axis)
        tableau = with_features(action.features, tableau, self.shot, self.earlier)
        if not self.shows_the_set:
            return tableau
        for feature in self.lingering:
            # A room's own stays where it is, even if this shot does not see it.
            fitted = self.stage.plan.interior and own_fixtures(feature, self.stage.plan)
            if not (fitted or (business and business.feature.fixtures == feature.fixtures)):
                tableau = with_feature(tableau, feature, self.earlier)
        tableau = self._with_traffic(tableau)
        loose = [each for each in self.props.loose(action.figures) if each.shape not in self.direction.features]
        shown = with_props(loose, tableau, surface_for(self.direction.features, self.stage.plan.interior))
        kept = (t for t in shown.things if t in tableau.things or t.height or self.props.may_be_underfoot(t.thing))
        return replace(shown, things=tuple(kept))

    def _with_traffic(self, tableau: Tableau) -> Tableau:
        if tableau.plan.interior:
            return tableau
        plane = next((each for each in self.named_vehicles if is_aloft(each, self.said)), None)
        return overflown(tableau, plane) if plane else in_traffic(tableau) if "traffic" in self.said else tableau

    def with_things_open(self, tableau: Tableau, action: Action) -> Tableau:
        """Open what the lines have opened, and the door that someone comes or goes by."""
        plan, business, door = tableau.plan, action.business, features()["door"]
        if not can_be_dressed(plan) or self.shot.size == "insert":
            return tableau
        handled = any(each.touches for each in tableau.figures)
        how = "broken_door" if "broken" in self.said else "door_ajar" if handled else "open_door"
        opened = features_named([*self.stage.happenings.opened, *["door"] * ("broken" in self.said)])
        found = [
            business.fixture if business and business.feature.fixtures == each.fixtures else tableau.plainest(each)
            for each in opened
        ]
        passing = [f for f, p in zip(tableau.figures, self.performances, strict=True) if p.passage in _THROUGH]
        if passing and plan.interior and door not in opened and "shuts" not in self.said:
            found.append(door_in_use(passing, own_fixtures(door, plan)))
        for fixture in filter(None, found):
            plan = stood_open(plan, fixture, how)
        return replace(tableau, plan=plan)

    def with_eyelines(self, tableau: Tableau, action: Action) -> Tableau:
        """Turn eyes to the lens in a point of view, and otherwise to whatever there is to look at."""
        if self.stage.viewer:
            met = (f.but(looks_at=tableau.camera.at) if f.looks_at else f for f in tableau.figures)
            return replace(tableau, figures=tuple(met))
        if not self.may_move_people or action.riding:
            return tableau
        steered = not action.business and all(each.passage == "crosses" for each in self.performances)
        return replace(tableau, figures=glancing(tableau, action.features, steered=steered))
