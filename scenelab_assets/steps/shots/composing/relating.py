"""People as they relate to a door, a pool, a car or a load, over and above their marks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import step
from scenelab_assets.film.sets.features import Feature, features, features_named
from scenelab_assets.film.sets.fixtures import standing
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.shots import Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.business import Business
from scenelab_assets.film.staging.cycling import can_be_ridden_in
from scenelab_assets.film.staging.doorways import answered, closing, in_the_doorway, with_a_crack
from scenelab_assets.film.staging.dressing import can_be_dressed
from scenelab_assets.film.staging.fitting import at_the_bars, behind_cover, from_the_side, in_hand, under_a_head
from scenelab_assets.film.staging.furnishings import across_a_counter, in_the_bushes, reached_under, toppled
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.partners import pairs
from scenelab_assets.film.staging.pools import POOL, pooled, tipped_in
from scenelab_assets.film.staging.riding import as_a_hearse, in_the_street, on_the_road, seated_in
from scenelab_assets.film.staging.roadside import along_a_wall, on_the_tailgate, on_the_verge, stooped, under_a_load
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.composing.denying import without_the_denied
from scenelab_assets.steps.shots.composing.playing import Action, Playing
from scenelab_assets.steps.shots.composing.stage import Stage

Marks = Mapping[CharacterId, Mark]
_HANDS_ON = {"reaching_in": "reach", "fastening": "adjust"}
"""The gesture of whoever does this to what was last named."""
_CHILDREN = ("child", "boy", "girl")


def where_they_stay(
    stage: Stage, marks: Marks, performances: Sequence[Performance], shown: Sequence[str]
) -> tuple[Stage, Marks, Sequence[Performance]]:
    """`shown` are the shot's features."""
    if stage.happenings.indoors and not stage.plan.interior and stage.seats:
        # The shot has gone out to a car, and the rest are still in the room.
        performances = [each for each in performances if each.character in stage.seats] or performances
    plan = without_the_denied(stage.plan, stage.action)
    stage = replace(stage, plan=_undressable(plan, shown, [marks[each.character] for each in performances]))
    riders = [marks[each.character] for each in performances if each.character in stage.seats]
    looks_out = "another" in stage.happenings.said and all(each.gesture != "buckle" for each in performances)
    if looks_out and is_cramped(stage.plan) and riders and not stage.pinned:
        plan, seated = on_the_road(riders, stage.seats)
        return replace(stage, plan=plan), {**marks, **seated}, [p for p in performances if p.character in seated]
    bikers = [each for each in performances if (each.character, "on_motorbike") in stage.happenings.stays]
    if bikers and not (can_be_ridden_in(stage.plan) or is_cramped(stage.plan) or stage.pinned):
        plan, moved = in_the_street([marks[each.character] for each in bikers])
        return replace(stage, plan=plan), {**marks, **moved}, bikers
    if "reversing" in stage.happenings.said and is_cramped(stage.plan):
        performances = [
            each.model_copy(update={"gesture": "look_back"}) if stage.seats.get(each.character) == "wheel" else each
            for each in performances
        ]
    if stage.pinned or not can_be_dressed(stage.plan):
        return stage, marks, performances
    over = {gesture for feature in features_named(shown) for gesture in feature.ends}
    performances = [each.model_copy(update={"gesture": ""}) if each.gesture in over else each for each in performances]
    for gesture in (_HANDS_ON[name] for name in sorted(stage.happenings.said & _HANDS_ON.keys())):
        if performances and (stage.happenings.meant or shown):
            performances = [performances[0].model_copy(update={"gesture": gesture}), *performances[1:]]
    if "off_the_road" in stage.happenings.said and not stage.plan.interior:
        marks = {who: on_the_verge(mark) for who, mark in marks.items()}
    if "thrown_in" in stage.happenings.said and (fight := pairs(performances)):
        doer, victim = (performances[at].character for at in fight[0])
        marks = tipped_in(marks, doer, victim, stage.plan)
        stage = replace(stage, rests={**stage.rests, victim: "bathtub"})
    return _bathing(*_answering(stage, marks), performances)


def _undressable(plan: FloorPlan, shown: Sequence[str], marks: Sequence[Mark]) -> FloorPlan:
    """With the little that is brought into a car, or into a scene that has no place."""
    if "explosion" in shown and marks and set_kind(plan.kind, plan.interior).card:
        blast = standing("explosion", step(marks[0].at, 90, 2), 270)
        return plan.model_copy(update={"fixtures": (*plan.fixtures, blast)})
    if set_kind(plan.kind, plan.interior).aloft and marks and "stage" in shown:
        below = standing("platform", step(step(marks[0].at, 90, 2.2), 0, 3.8), 270)
        return plan.model_copy(update={"fixtures": (*plan.fixtures, below)})
    return as_a_hearse(plan) if "coffin" in shown and is_cramped(plan) else plan


def _answering(stage: Stage, marks: Marks) -> tuple[Stage, Marks]:
    hosts = {who: stay for who, stay in stage.happenings.stays if stay in ("at_door", "going_in") and who in marks}
    host = next(iter(hosts), None)
    if not host or not stage.seats.keys().isdisjoint(marks):
        return stage, marks
    order = [who for who in stage.flow.left_to_right if who == host or who in marks]
    on_the_left = order[:1] == [host]
    found = answered(marks, host, stage.plan, on_the_left=on_the_left, going_in=hosts[host] == "going_in")
    return (replace(stage, plan=found[1]), found[0]) if found else (stage, marks)


def _bathing(
    stage: Stage, marks: Marks, performances: Sequence[Performance]
) -> tuple[Stage, Marks, Sequence[Performance]]:
    """Children play in a pool together, so where one is said to be, all who are afoot are."""
    stays, people = dict(stage.happenings.stays), stage.entities.characters
    own = any(each.kind == "pool" for each in stage.plan.fixtures)
    swimmers = {
        who for who, stay in stays.items() if stay == "in_pool" and stage.plan.kind not in features()["pool"].sets
    }
    if any(people[who].build in _CHILDREN for who in swimmers):
        swimmers |= {who for who, mark in marks.items() if people[who].build in _CHILDREN and mark.pose == "standing"}
    on_rim = {who for who, stay in stays.items() if stay == "on_rim" and (own or swimmers)}
    soaking = {each.character for each in performances if own and each.gesture in ("bathe", "afloat")}
    if not (swimmers or on_rim or soaking):
        return stage, marks, performances
    bathers = {who for who in swimmers | soaking if stays.get(who) != "clothed"} - on_rim

    def recast(each: Performance) -> Performance:
        if each.character in bathers:
            gesture = each.gesture if each.gesture == "afloat" else "soak" if stage.plan.interior else "paddle"
            return each.model_copy(update={"gesture": gesture, "pose": "standing", "passage": "stays"})
        dried = {"gesture": ""} if each.character in soaking else {}
        sat = {"pose": "sitting", "passage": "stays", "on_floor": False} if each.character in on_rim else {}
        return each.model_copy(update={**dried, **sat})

    marks, plan = pooled(marks, bathers, on_rim, stage.plan)
    return replace(stage, plan=plan), marks, [recast(each) for each in performances]


def _is_idle(figures: Sequence[Figure]) -> bool:
    return len(figures) == 1 and figures[0].pose == "standing" and not (figures[0].gesture or figures[0].speaking)


def _at_either_side(shut: Business, within: Sequence[bool]) -> Business:
    """One holds the door, and the other runs at it."""
    holding = {"pose": "standing", "gesture": "open", "facing": (shut.fixture.facing - 40) % 360}
    running = {"pose": "running", "moves_to": step(shut.fixture.at, shut.fixture.facing, 0.2)}
    figures = zip(shut.figures, within, strict=True)
    return shut._replace(
        figures=tuple(each.model_copy(update=holding if inside else running) for each, inside in figures)
    )


@dataclass(frozen=True)
class Relating(Playing):
    def action(self, marks: Marks) -> Action:
        if found := self._fitted(marks):
            hidden_too = (each for each in self._features(()) if found.feature.screens and each.or_pose)
            return Action(found.plan, marks, found.figures, found.things, tuple(hidden_too), found)
        action = super().action(marks)
        figures = action.business.figures if action.business else action.figures
        if self.role != "over_the_shoulder" and (action.riding or self.riders_unseen(action)):
            figures = tuple(stooped(each, action.vehicles[0]) for each in figures)
        if action.business and figures != action.business.figures:
            # From the front, a pillar would hide the driver.
            action = replace(action, business=action.business._replace(headings=action.business.headings[::-1]))
        return replace(action, figures=figures)

    def _fitted(self, marks: Marks) -> Business | None:
        fixed = self.viewer or self.stage.pinned or self.shot.size == "insert" or self.role == "over_the_shoulder"
        if fixed or not can_be_dressed(self.stage.plan):
            return None
        return next(filter(None, self._fittings(marks)), None)

    def _fittings(self, marks: Marks) -> Iterator[Business | None]:
        """People are put on their marks only once a line calls for one of these."""
        stage, first = self.stage, self.characters[:1]
        near = (*super()._features(()), *features_named(stage.happenings.lingering[:1]))
        sits = any(each.pose == "sitting" for each in self.performances[:1])
        if sits and not stage.plan.interior and any((who, "on_tailgate") in stage.happenings.stays for who in first):
            now = self._on_the_marks(marks)
            yield on_the_tailgate(now.figures, now.plan)
        if "by_a_wall" in self.said and (now := self._on_the_marks(marks)).vehicles:
            yield along_a_wall(now.figures, now.vehicles[0], now.plan)
        if "crushing" in self.said and (now := self._on_the_marks(marks)).vehicles:
            yield under_a_load(now.figures, now.vehicles[0], now.plan)
        for fitting, called_for in (
            (under_a_head, any(each.dunks for each in near)),
            (in_hand, any(each.held for each in near)),
            (behind_cover, any(each.screens for each in near)),
            (toppled, "topples" in self.said),
            (reached_under, features()["fallen_cabinet"] in near),
            (across_a_counter, "at_a_counter" in self.said),
            (in_the_bushes, "off_the_road" in self.said),
            (at_the_bars, "through_bars" in self.said),
        ):
            if called_for:
                now = self._on_the_marks(marks)
                yield fitting(now.figures, near, now.things, now.plan)
        if self.shows_the_set and any(stage.rests.get(who) == "toilet" for who in first):
            now = self._on_the_marks(marks)
            yield from_the_side(now.figures, now.things, now.plan)

    def _features(self, vehicles: Sequence[Placed]) -> tuple[Feature, ...]:
        """Without what a pool or a car shows of itself. What is said to be far off is not walked up to."""
        pool = any(each.kind == POOL for each in self.stage.plan.fixtures)
        shown = [features()[name] for name in ("pool", "splash", "railing") * pool + ("beam",) * bool(vehicles)]
        found = [each for each in super()._features(vehicles) if each not in shown]
        if "afar" in self.said and not self.stage.plan.interior:
            far = {"place": "distance", "watched": 12}
            return tuple(each.model_copy(update=far) if each.place != "horizon" else each for each in reversed(found))
        return tuple(found)

    def _in_the_doorway(self, action: Action) -> Business | None:
        framed = [person in self.stage.happenings.in_doorway for person in self.characters]
        if "curtain" in self.said and any(framed) and self.may_move_people:
            return in_the_doorway(action.figures, framed, features()["curtain"], action.plan)
        if "kicked_in" in self.said and self.may_move_people and _is_idle(action.figures) and not any(framed):
            found = in_the_doorway(action.figures, [True], features()["door"], action.plan)
            return found and found._replace(figures=(found.figures[0].model_copy(update={"gesture": "kick"}),))
        if "shut_behind" in self.said and self.may_move_people and [f.pose for f in action.figures] == ["walking"]:
            found = in_the_doorway(action.figures, [True], features()["door"], action.plan)
            return found and closing(found)
        if self._shut_out(action):
            within = [each.gesture == "open" for each in action.figures]
            found = in_the_doorway(action.figures, within, features()["door"], action.plan)
            return found and _at_either_side(with_a_crack(found), within)
        found = super()._in_the_doorway(action)
        return with_a_crack(found) if found and "crack" in self.said else found

    def _shut_out(self, action: Action) -> bool:
        """Whether a door is shut on someone who runs at it."""
        chased = any(each.pose == "running" and each.gesture != "open" for each in action.figures)
        shutter = any(each.gesture == "open" for each in action.figures)
        return chased and shutter and {"shuts", "door"} <= self.said and self.may_move_people

    def riders_unseen(self, action: Action) -> list[tuple[CharacterId, Figure]]:
        """The driver of the car that a lone figure is at, so that it is not drawn empty."""
        seats = self.stage.seats
        car = next((each for each in action.vehicles if each.thing.shape == "car"), None)
        if not car or self.viewer or [who in seats for who in self.characters] != [True]:
            return []
        absent = (who for who, seat in seats.items() if seat == "wheel" and who not in self.characters)
        return [(who, self.stage.body(seated_in(car, who, seats[who]))) for who in absent]
