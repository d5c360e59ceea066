"""Marks on the floor plan, and the camera that code solves for them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from scenelab_assets.engine.items import Answers, BadAnswer, Item, digest
from scenelab_assets.engine.step import text_step
from scenelab_assets.film.backgrounds import Background, FloorPlans
from scenelab_assets.film.entities import Entities, Look
from scenelab_assets.film.frame import Staging
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.sets.spots import door
from scenelab_assets.film.shots import Aspect, CameraFlow, Cinematography, Continuity, Direction, SceneDirection, Shots
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking.errands import errand_of, sent
from scenelab_assets.film.staging.blocking.rests import beyond_the_blocking, by_the_road
from scenelab_assets.film.staging.blocking.shot_marks import block
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.vehicles.riding import in_their_seats
from scenelab_assets.records import CharacterId, EntityId, Prose, Record, SegmentId, ShotId
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.composing.finishing import finished
from scenelab_assets.steps.shots.composing.obeying import as_sized, as_worded
from scenelab_assets.steps.shots.composing.restaging import restaged
from scenelab_assets.steps.shots.composing.situations import ShotSituation, as_played, situations, with_their_rests
from scenelab_assets.steps.shots.composing.stage import Stage
from scenelab_assets.steps.shots.composing.steadiness import steadied
from scenelab_assets.steps.shots.continuity.happenings import happenings_by_shot
from scenelab_assets.steps.shots.reading.attire import attire_by_shot
from scenelab_assets.steps.shots.reading.read_through import passages
from scenelab_assets.steps.shots.reading.viewpoints import viewer
from scenelab_assets.steps.shots.scene_camera_flow import Geography

_FARTHEST_OUTSIDE = 30
"""Metres beyond an open-air set's edge."""
_LARGEST_NUMBER = 1e6
"""Of metres or degrees. No camera can be solved for infinity or NaN, both of which a model's JSON can hold."""
_FIXTURES_IN_A_LEGEND = 12


class Actor(Record):
    id: CharacterId
    name: str


class Floor(Record):
    description: Prose
    interior: bool
    width: float
    depth: float
    people: tuple[Actor, ...] = ()
    marks: tuple[Mark, ...] = ()
    """Where the scene's blocking has them."""


class Marks(Record):
    marks: tuple[Mark, ...]
    """Only those that differ from the blocking."""


@text_step(answer=Marks, by_scene="wholly")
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
    entities, characters = entity_extractor, entity_extractor.characters
    written, shots = passages(scene_segment, entities), shot_extract.shots
    sets: dict[tuple[SegmentId, str, bool], list[ShotSituation]] = {}
    for each in situations(written, entities, shots, shot_director, bg_catalog, shot_binding, floor_plan_prompt):
        together = sets.setdefault((each.shot.segment, each.background.depends_on_fp, each.plan.interior), [])
        # Shots that are blocked together share one plan, even if each was given its own.
        together.append(replace(each, plan=together[0].plan) if together else each)
    for (segment, *_), there in sets.items():
        plan, flow = there[0].plan, scene_camera_flow[segment]
        builds = tuple(characters[person].build for person in flow.left_to_right)
        played = tuple((as_played(each, entities).figures, tuple(each.stations.items())) for each in there)
        blocking = block(plan, flow, builds, played, tuple(each.placements for each in there))
        for each, blocked in zip(there, blocking, strict=True):
            errand = errand_of(each.placements, each.direction, plan)
            marks = in_their_seats(plan, sent(blocked, errand, plan), each.seats)
            subject = Floor(
                description=each.direction.description,
                interior=plan.interior,
                width=plan.width,
                depth=plan.depth,
                people=tuple(Actor(id=mark.character, name=characters[mark.character].name) for mark in marks),
                marks=marks,
            )
            yield Item(each.shot.id, subject, _legend(plan), by_rules=not marks)


@lru_cache(maxsize=256)
def _legend(plan: FloorPlan) -> str:
    """The plan in a line, for a model: its way in, and the fixtures nearest to the action."""
    way_in = door(plan)
    fixtures = [each for each in plan.fixtures if fixture_kind(each.kind).use != "clear"]
    centre = plan.centre_of_action
    near = sorted(fixtures, key=lambda each: abs(each.at.x - centre.x) + abs(each.at.y - centre.y))
    pieces = (
        f"{each.kind} {each.at.x:.1f},{each.at.y:.1f} {each.width:.1f}x{each.depth:.1f}"
        for each in near[:_FIXTURES_IN_A_LEGEND]
    )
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
        end = mark.moves_to or mark.at
        if not all(abs(number) <= _LARGEST_NUMBER for number in (mark.facing, end.x, end.y)):
            raise BadAnswer("`facing` is a number of degrees, and `moves_to` a point in metres.")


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
    entities, shots = entity_extractor, shot_extract.shots
    standing = previous if previous and not forced else {}
    written = passages(scene_segment, entities)
    attire, happenings = attire_by_shot(scene_segment, entities, shots), happenings_by_shot(written, shots)
    sets = {id_: digest(plan.model_dump_json()) for id_, plan in floor_plan_prompt.plans.items()}
    segments, lines, far_ends = scene_segment.segments_by_id(), scene_segment.lines_by_id(), _far_ends(scene_segment)
    by_segment = {passage.segment.id: passage for passage in written}
    follows = {b.id: a.id for a, b in pairwise(shots) if a.segment == b.segment}
    directed = situations(written, entities, shots, shot_director, bg_catalog, shot_binding, floor_plan_prompt)
    stagings: dict[ShotId, Staging] = {}
    for situation, rests in with_their_rests(each for each in directed if each.shot.id in answers):
        shot, plan = situation.shot, situation.plan
        answered, camera, flow = answers[shot.id], shot_cinematography[shot.id], scene_camera_flow[shot.segment]
        covered = [lines[line] for line in shot.covers if line in lines and not shot.worded]
        stage = Stage(
            entities=entities,
            looks=entity_t2i,
            kind=segments[shot.segment].kind,
            background=situation.background,
            plan=plan,
            flow=flow,
            imagined=scene_director[shot.segment].imagined,
            continuity=scene_consistency[shot.segment],
            aspect=aspect,
            far_end=shot.segment in far_ends,
            seats=situation.seats,
            rests=beyond_the_blocking({**by_the_road(situation.direction, plan), **rests}, plan),
            pinned=bool(answered.answer.marks),
            attire=attire[shot.id],
            happenings=happenings[shot.id],
            action=" ".join(line.text for line in covered if line.kind == "action") or shot.moment * shot.worded,
            before=stagings.get(follows.get(shot.id, "")),
            viewer=next(filter(None, (viewer(line, entities) for line in covered if shot.role != "master")), None),
        )
        marks = stage.settled(answered.item.subject.marks, answered.answer.marks)
        stage, played, marks = restaged(stage, marks, situation, resting=bool(rests))
        if shot.worded:
            stage, played = as_worded(shot, stage, played, by_segment[shot.segment])
        framed = as_sized(shot, camera, played) if camera.chosen else (shot.role, played, camera)
        fresh = finished(stage, *framed, marks)
        # Stored stagings are matched by a digest of these, so their form must not change.
        orders = (
            (shot.basis, shot.role, camera.angle, camera.lens, answered.answer.marks),
            (fresh.floor_plan, sets[fresh.floor_plan], flow.edited and flow),
            *_orders_of_the_director(stage, situation, fresh.characters, edited=shot.id in edited),
        )
        fresh = fresh.but(basis=digest(repr(orders))[:12])
        stagings[shot.id] = steadied(fresh, standing.get(shot.id)).but(korean=scene_segment.language == "ko")
    return stagings


def _far_ends(scenes: Scenes) -> set[SegmentId]:
    """The last place of each intercut."""
    intercuts = ([each.id for each in scene.segments if each.kind == "intercut"] for scene in scenes.scenes)
    return {ends[-1] for ends in intercuts if ends}


def _orders_of_the_director(
    stage: Stage, situation: ShotSituation, framed: Sequence[CharacterId], *, edited: bool
) -> tuple[object, ...]:
    direction = situation.direction
    return (
        [(each.passage, each.beside, each.driving, each.fallen, each.touching) for each in direction.figures],
        edited and direction.figures,
        [(person, situation.stations.get(person)) for person in framed],
        *direction.features,
        *(stage.rests[person] for person in framed if person in stage.rests),
        *(stage.seats[person] for person in framed if person in stage.seats),
        *stage.happenings.carried,
    )
