"""A shot's set, marks and gestures, changed to suit where the lines have left people."""

import re
from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.geometry import step
from scenelab_assets.film.sets.bringing import can_be_dressed
from scenelab_assets.film.sets.features import features, features_in, features_named
from scenelab_assets.film.sets.fixtures import BATH, fixture_kind, standing, with_fixtures
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.shots import Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking.pools import pooled, tipped_in
from scenelab_assets.film.staging.business.doorways import answered
from scenelab_assets.film.staging.contact.partners import pairs
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.vehicles.car_sets import as_a_hearse, in_the_street, on_the_road
from scenelab_assets.film.staging.vehicles.cycling import can_be_ridden_in
from scenelab_assets.film.staging.vehicles.roadside import on_the_verge
from scenelab_assets.film.words.cues import first_of
from scenelab_assets.film.words.names import CHILDREN
from scenelab_assets.steps.shots.composing.stage import Marks, Stage

_Placed = tuple[Stage, Marks, Sequence[Performance]]
_HANDS_ON = {"reaching_in": "reach", "fastening": "adjust"}
"""The gesture of whoever does this to what was last named."""
_DENIED = re.compile(r"\bno (?:\w+ing )?(\w+?)s?(?=[,.]| and | or |$)|(?:\b|(?<=없))(\w+?)(?:도|조차| 하나) 없")


def where_they_stay(stage: Stage, marks: Marks, performances: Sequence[Performance], shown: Sequence[str]) -> _Placed:
    """The stage, marks and performances, each adapted. `shown` are the shot's features."""
    said = stage.happenings.said
    if stage.happenings.indoors and not stage.plan.interior and stage.seats:
        # The shot has gone out to a car, and the rest are still in the room.
        performances = [each for each in performances if each.character in stage.seats] or performances
    plan = _without_the_denied(stage.plan, stage.action)
    stage = replace(stage, plan=_barely_dressed(plan, shown, [marks[each.character] for each in performances]))
    if not stage.pinned and (outside := _out_on_the_road(stage, marks, performances)):
        return outside
    if "reversing" in said and is_cramped(stage.plan):
        performances = [
            each.but(gesture="look_back") if stage.seats.get(each.character) == "wheel" else each
            for each in performances
        ]
    if stage.pinned or not can_be_dressed(stage.plan):
        return stage, marks, performances
    performances = _with_hands_on(stage, performances, shown)
    if "off_the_road" in said and not stage.plan.interior:
        marks = {who: on_the_verge(mark) for who, mark in marks.items()}
    if "thrown_in" in said and (fight := pairs(performances)):
        doer, victim = (performances[at].character for at in fight[0])
        marks = tipped_in(marks, doer, victim, stage.plan)
        stage = replace(stage, rests={**stage.rests, victim: BATH})
    return _bathing(*_answering(stage, marks), performances)


def _out_on_the_road(stage: Stage, marks: Marks, performances: Sequence[Performance]) -> _Placed | None:
    """Neither a second car nor a motorbike can be shown from within the scene's own set."""
    riders = [marks[each.character] for each in performances if each.character in stage.seats]
    looks_out = "another" in stage.happenings.said and all(each.gesture != "buckle" for each in performances)
    if looks_out and is_cramped(stage.plan) and riders:
        plan, seated = on_the_road(riders, stage.seats)
        return replace(stage, plan=plan), {**marks, **seated}, [p for p in performances if p.character in seated]
    bikers = [each for each in performances if (each.character, "on_motorbike") in stage.happenings.stays]
    if bikers and not (can_be_ridden_in(stage.plan) or is_cramped(stage.plan)):
        plan, moved = in_the_street([marks[each.character] for each in bikers])
        return replace(stage, plan=plan), {**marks, **moved}, bikers
    return None


def _with_hands_on(stage: Stage, performances: Sequence[Performance], shown: Sequence[str]) -> list[Performance]:
    """A feature may put an end to a gesture, or give the main figure one."""
    over = {gesture for feature in features_named(shown) for gesture in feature.ends}
    cast = [each.but(gesture="") if each.gesture in over else each for each in performances]
    if (done := stage.happenings.said & _HANDS_ON.keys()) and cast and (stage.happenings.meant or shown):
        cast[0] = cast[0].but(gesture=_HANDS_ON[max(done)])
    return cast


def _without_the_denied(plan: FloorPlan, action: str) -> FloorPlan:
    """The plan less what the action says is not there: `no monitors`, `거울도 없다`. Seats and beds stay, as they
    may be in use."""
    nouns = [english or korean for english, korean in _DENIED.findall(action.lower())]
    if not nouns:
        return plan
    kinds = {*nouns, *(kind for noun in nouns for each in features_named(features_in(noun)) for kind in each.fixtures)}
    kept = (each for each in plan.fixtures if each.kind not in kinds or fixture_kind(each.kind).use in ("seat", "bed"))
    return with_fixtures(plan, *kept)


def _barely_dressed(plan: FloorPlan, shown: Sequence[str], marks: Sequence[Mark]) -> FloorPlan:
    """The little dressing that a car, the open air aloft, or a scene with no place can take."""
    if "explosion" in shown and marks and set_kind(plan.kind, plan.interior).card:
        blast = standing("explosion", step(marks[0].at, 90, 2), 270)
        return with_fixtures(plan, *plan.fixtures, blast)
    if set_kind(plan.kind, plan.interior).aloft and marks and "stage" in shown:
        below = standing("platform", step(step(marks[0].at, 90, 2.2), 0, 3.8), 270)
        return with_fixtures(plan, *plan.fixtures, below)
    return as_a_hearse(plan) if "coffin" in shown and is_cramped(plan) else plan


def _answering(stage: Stage, marks: Marks) -> tuple[Stage, Marks]:
    """Put whoever has answered a door at it, and their visitors outside."""
    hosts = {who: stay for who, stay in stage.happenings.stays if stay in ("at_door", "going_in") and who in marks}
    host = next(iter(hosts), None)
    if not host or not stage.seats.keys().isdisjoint(marks):
        return stage, marks
    on_the_left = first_of(marks, stage.flow.left_to_right) == host
    found = answered(marks, host, stage.plan, on_the_left=on_the_left, going_in=hosts[host] == "going_in")
    return (replace(stage, plan=found[1]), found[0]) if found else (stage, marks)


def _bathing(stage: Stage, marks: Marks, performances: Sequence[Performance]) -> _Placed:
    """Children play in a pool together, so where one is said to be, all who are afoot are."""
    stays, people = dict(stage.happenings.stays), stage.entities.characters
    own = any(each.kind == "pool" for each in stage.plan.fixtures)
    swimmers = {
        who for who, stay in stays.items() if stay == "in_pool" and stage.plan.kind not in features()["pool"].sets
    }
    if any(people[who].build in CHILDREN for who in swimmers):
        swimmers |= {who for who, mark in marks.items() if people[who].build in CHILDREN and mark.pose == "standing"}
    on_rim = {who for who, stay in stays.items() if stay == "on_rim" and (own or swimmers)}
    soaking = {each.character for each in performances if own and each.gesture in ("bathe", "afloat")}
    if not (swimmers or on_rim or soaking):
        return stage, marks, performances
    bathers = {who for who in swimmers | soaking if stays.get(who) != "clothed"} - on_rim

    def recast(each: Performance) -> Performance:
        if each.character in bathers:
            gesture = each.gesture if each.gesture == "afloat" else "soak" if stage.plan.interior else "paddle"
            return each.but(gesture=gesture, pose="standing", passage="stays")
        dried = {"gesture": ""} if each.character in soaking else {}
        sat = {"pose": "sitting", "passage": "stays", "on_floor": False} if each.character in on_rim else {}
        return each.but(**dried | sat)

    marks, plan = pooled(marks, bathers, on_rim, stage.plan)
    return replace(stage, plan=plan), marks, [recast(each) for each in performances]
