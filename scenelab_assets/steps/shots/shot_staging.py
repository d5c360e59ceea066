"""Marks on the floor plan, and the camera that code solves for them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from scenelab_assets.engine.items import Answers, BadAnswer, Item, digest
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.backgrounds import Background, FloorPlans
from scenelab_assets.film.entities import Entities, Look
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.sets.spots import door
from scenelab_assets.film.shots import (
    Aspect,
    CameraFlow,
    Cinematography,
    Continuity,
    Direction,
    SceneDirection,
    Shot,
    Shots,
)
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking import block
from scenelab_assets.film.staging.errands import errand_of, sent
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.nooks import Stations
from scenelab_assets.film.staging.resting import (
    WHEELCHAIR,
    Rests,
    beyond_the_blocking,
    by_the_road,
    patients_in,
    rests_after,
    wheeled_on,
)
from scenelab_assets.film.staging.riding import in_their_seats, set_for
from scenelab_assets.records import CharacterId, EntityId, Prose, Record, SegmentId, ShotId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.composing.finishing import finished
from scenelab_assets.steps.shots.composing.restaging import (
    as_blocked_in,
    restaged,
    swivelled,
    with_doorways,
    with_regards,
    with_tops,
    with_vistas,
)
from scenelab_assets.steps.shots.composing.stage import Stage
from scenelab_assets.steps.shots.composing.steadiness import steadied
from scenelab_assets.steps.shots.continuity.lingering import happenings_by_shot
from scenelab_assets.steps.shots.continuity.placements import placements_by_shot
from scenelab_assets.steps.shots.continuity.riders import seats_by_shot
from scenelab_assets.steps.shots.continuity.whereabouts import whereabouts
from scenelab_assets.steps.shots.reading.attire import attire_by_shot
from scenelab_assets.steps.shots.reading.passages import passages
from scenelab_assets.steps.shots.reading.viewpoints import viewer
from scenelab_assets.steps.shots.scene_camera_flow import Geography

_FARTHEST_OUTSIDE = 30
"""Metres beyond an open-air set's edge."""


class Named(Record):
    id: CharacterId
    name: str


class Floor(Record):
    description: Prose
    interior: bool
    width: float
    depth: float
    people: tuple[Named, ...] = ()
    marks: tuple[Mark, ...] = ()
    """Where the scene's blocking has them."""


class Marks(Record):
    marks: tuple[Mark, ...]
    """Only those that differ from the blocking."""


@text_step(answer=Marks)
def shot_staging(
    scene_segment: Scenes,
    entity_extractor: Entities,
    shot_extract: Shots,
    shot_director: dict[ShotId, Direction],
    scene_camera_flow: dict[SegmentId, CameraFlow],
    bg_catalog: dict[str, Background],
    shot_binding: dict[ShotId, str],
    floor_plan_prompt: FloorPlans,
) -> Iterator[Item[Floor]]:
    """Put each figure on a mark of the floor plan, and solve the camera."""
    characters = entity_extractor.characters
    written = list(passages(scene_segment, entity_extractor))
    where = whereabouts(written, entity_extractor)
    seats = seats_by_shot(written, shot_extract.shots, shot_director)
    placements = placements_by_shot(written, entity_extractor, shot_extract.shots, shot_director)
    places = {segment.id: segment.setting.place for scene in scene_segment.scenes for segment in scene.segments}
    sets: dict[tuple[SegmentId, str, bool], tuple[FloorPlan, list[Shot]]] = {}
    for shot in shot_extract.shots:
        if shot.id in shot_director:
            plan_id, figures = bg_catalog[shot_binding[shot.id]].depends_on_fp, shot_director[shot.id].figures
            plan = set_for(floor_plan_prompt.plans[plan_id], places[shot.segment], figures, seats.get(shot.id, {}))
            sets.setdefault((shot.segment, plan_id, plan.interior), (plan, []))[1].append(shot)
    for (segment, *_), (plan, shots) in sets.items():
        legend, flow = _legend(plan), scene_camera_flow[segment]
        builds = tuple(characters[person].build for person in flow.left_to_right)
        placed = tuple(placements[shot.id] for shot in shots)
        played = tuple(
            (as_blocked_in(plan, shot_director[shot.id], its, at, entity_extractor).figures, tuple(at.items()))
            for shot, its, at in zip(shots, placed, (where.during(shot, plan) for shot in shots), strict=True)
        )
        for shot, blocked in zip(shots, block(plan, flow, builds, played, placed), strict=True):
            errand = errand_of(placements[shot.id], shot_director[shot.id], plan)
            marks = in_their_seats(plan, sent(blocked, errand, plan), seats.get(shot.id, {}))
            subject = Floor(
                description=shot_director[shot.id].description,
                interior=plan.interior,
                width=plan.width,
                depth=plan.depth,
                people=tuple(Named(id=mark.character, name=characters[mark.character].name) for mark in marks),
                marks=marks,
            )
            yield Item(shot.id, subject, legend, by_rules=not marks)


@lru_cache(maxsize=256)
def _legend(plan: FloorPlan) -> str:
    way_in = door(plan)
    fixtures = [each for each in plan.fixtures if fixture_kind(each.kind).use != "clear"]
    centre = plan.centre_of_action
    near = sorted(fixtures, key=lambda each: abs(each.at.x - centre.x) + abs(each.at.y - centre.y))[:12]
    pieces = (f"{each.kind} {each.at.x:.1f},{each.at.y:.1f} {each.width:.1f}x{each.depth:.1f}" for each in near)
    return f"{plan.kind}: way in {way_in.x:.1f},{way_in.y:.1f}; {'; '.join(pieces)}"


@shot_staging.offline
def as_blocked(floor: Floor) -> Marks:
    return Marks(marks=())


@shot_staging.check
def on_the_floor(floor: Floor, answer: Marks) -> None:
    if len({mark.character for mark in answer.marks}) < len(answer.marks):
        raise BadAnswer("Give each person one mark.")
    margin = 0 if floor.interior else _FARTHEST_OUTSIDE
    for mark in set(answer.marks) - set(floor.marks):
        if not (-margin <= mark.at.x <= floor.width + margin and -margin <= mark.at.y <= floor.depth + margin):
            raise BadAnswer(f"A mark is outside the set: x runs from 0 to {floor.width}, and y to {floor.depth}.")


@shot_staging.collect
def through_the_camera(
    answers: Answers[Floor, Marks],
    scene_segment: Scenes,
    entity_extractor: Entities,
    entity_t2i: dict[EntityId, Look],
    shot_extract: Shots,
    scene_director: dict[SegmentId, SceneDirection],
    shot_director: dict[ShotId, Direction],
    scene_camera_flow: dict[SegmentId, Geography],
    shot_cinematography: dict[ShotId, Cinematography],
    scene_consistency: dict[SegmentId, Continuity],
    bg_catalog: dict[str, Background],
    shot_binding: dict[ShotId, str],
    floor_plan_prompt: FloorPlans,
    aspect: Aspect,
    previous: dict[ShotId, Staging] | None,
    forced: bool,
    edited: frozenset[str],
) -> dict[ShotId, Staging]:
    standing = previous if previous and not forced else {}
    written = list(passages(scene_segment, entity_extractor))
    where = whereabouts(written, entity_extractor)
    seats = seats_by_shot(written, shot_extract.shots, shot_director)
    attire = attire_by_shot(scene_segment, entity_extractor, shot_extract.shots)
    happenings = happenings_by_shot(written, shot_extract.shots)
    placements = placements_by_shot(written, entity_extractor, shot_extract.shots, shot_director)
    sets = {id_: digest(plan.model_dump_json()) for id_, plan in floor_plan_prompt.plans.items()}
    segments = {segment.id: segment for scene in scene_segment.scenes for segment in scene.segments}
    intercuts = ([each.id for each in scene.segments if each.kind == "intercut"] for scene in scene_segment.scenes)
    far_ends = {ends[-1] for ends in intercuts if ends}
    lines = {line.id: line for scene in scene_segment.scenes for line in scene.lines}
    stagings: dict[ShotId, Staging] = {}
    rests: dict[SegmentId, Rests] = {}
    patients: set[CharacterId] = set()
    unnamed = 0
    follows = {b.id: a.id for a, b in pairwise(shot_extract.shots) if a.segment == b.segment}
    for shot in shot_extract.shots:
        if answered := answers.get(shot.id):
            background, flow = bg_catalog[shot_binding[shot.id]], scene_camera_flow[shot.segment]
            direction, camera = shot_director[shot.id], shot_cinematography[shot.id]
            seated, place = seats.get(shot.id, {}), segments[shot.segment].setting.place
            action = [lines[line].text for line in shot.covers if line in lines and lines[line].kind == "action"]
            plan = set_for(floor_plan_prompt.plans[background.depends_on_fp], place, direction.figures, seated)
            stations = where.during(shot, plan)
            unnamed = 0 if WHEELCHAIR in direction.features else unnamed + (shot.segment not in rests)
            found = rests.get(shot.segment, wheeled_on(next(reversed(rests.values()), {}), unnamed))
            rests[shot.segment] = rests_after(direction, found, patients, stations)
            patients.update(patients_in(direction, plan))
            stage = Stage(
                entities=entity_extractor,
                looks=entity_t2i,
                kind=segments[shot.segment].kind,
                background=background,
                plan=plan,
                flow=flow,
                imagined=scene_director[shot.segment].imagined,
                continuity=scene_consistency[shot.segment],
                aspect=aspect,
                far_end=shot.segment in far_ends,
                seats=seated,
                rests=beyond_the_blocking({**by_the_road(direction, plan), **rests[shot.segment]}, plan),
                pinned=bool(answered.answer.marks),
                attire=attire[shot.id],
                happenings=happenings[shot.id],
                action=" ".join(action),
            )
            marks = stage.settled(answered.item.subject.marks, answered.answer.marks)
            before = stagings.get(follows.get(shot.id, ""))
            shown = (lines[line] for line in shot.covers if line in lines and shot.role != "master")
            eyes = next(filter(None, (viewer(line, entity_extractor) for line in shown)), None)
            furnished = bool(rests[shot.segment] or stations or seated)
            played = as_blocked_in(plan, direction, placements[shot.id], stations, entity_extractor)
            played = restaged(played, plan, furnished=furnished)
            stage = with_regards(with_tops(stage, marks, stations), played, marks, placements[shot.id])
            stage = with_vistas(with_doorways(stage, played, stations), played, marks, stations)
            marks = marks if stage.pinned else swivelled(marks, played, stations)
            fresh = finished(stage, shot.role, played, camera, marks, before, eyes)
            orders = (
                (shot.basis, shot.role, camera.angle, camera.lens, answered.answer.marks),
                (fresh.floor_plan, sets[fresh.floor_plan], flow.edited and flow),
                *_directed(stage, direction, fresh.characters, stations, edited=shot.id in edited),
            )
            fresh = fresh.model_copy(update={"basis": digest(repr(orders))[:12]})
            stagings[shot.id] = steadied(fresh, standing.get(shot.id))
    return stagings


def _directed(
    stage: Stage, direction: Direction, framed: Sequence[CharacterId], stations: Stations, *, edited: bool
) -> tuple[object, ...]:
    """What a staging's basis holds of its direction. Stored stagings are matched by it, so its form must not change."""
    return (
        [(each.passage, each.beside, each.driving, each.fallen, each.touching) for each in direction.figures],
        edited and direction.figures,
        [(person, stations.get(person)) for person in framed],
        *direction.features,
        *(stage.rests[person] for person in framed if person in stage.rests),
        *(stage.seats[person] for person in framed if person in stage.seats),
        *stage.happenings.carried,
    )
