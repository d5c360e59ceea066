"""Choosing who handles or looks at which large thing, and making room for them to."""

from collections.abc import Iterator, Sequence

from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, gap, right_angle
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.stances import Stance, stance_of
from scenelab_assets.film.sets.bringing import belongs_to_a_vehicle, candidates, is_a_facade, own_fixtures
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import covers, fixture_kind, is_clear, with_fixtures, with_room_for
from scenelab_assets.film.sets.traffic import as_obstacle
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.business.arrangements import Arrangement, Business
from scenelab_assets.film.staging.business.posts import posts_at
from scenelab_assets.film.staging.business.tasks import Task, performed

_FARTHEST_FROM_A_SITTER = 3.5
_ROADWORTHY = ("car", "truck", "bus")
_BODYWORK = Feature(height=0.95)
"""A vehicle, as a thing to put hands on."""


def is_free_to_look(figure: Figure) -> bool:
    gesture = stance_of(figure.gesture)
    busy = figure.partner or figure.speaking or figure.embracing or figure.expression == "asleep"
    able = figure.pose != "lying" and figure.build not in ANIMALS
    return able and not busy and (not figure.gesture or gesture.looks or gesture.touch is not None)


def business_of(
    now: Arrangement, features: Sequence[Feature], earlier: Sequence[Fixture], *, entering: bool
) -> Business | None:
    """The business of the first figure who has any. `earlier` are the fixtures of the shot before."""
    figures, plan = now.figures, now.plan
    played = [each for each in features if each.used and (each.sat_at or each.opens)]
    players = [each for each in figures if played and each.pose == "sitting" and stance_of(each.gesture).touch][:1]
    if any(each.partner or (each.speaking and len(figures) > 1 and not players) for each in figures):
        return None
    first = next((each for each in figures if each.build != "crowd"), None)
    figures = tuple(_at_work(each, features) if each is first else each for each in figures)
    able = (each for each in figures if each.pose not in RESTING and is_one_person(each.build))
    for doer in players or sorted(able, key=lambda each: not stance_of(each.gesture).touch):
        others = [each for each in figures if each is not doer]
        settled = [each.at for each in others if each.pose in RESTING]
        for feature, fixture in _objects(doer, played if players else features, now, earlier):
            out_of_reach = any(gap(at, fixture.at) > _FARTHEST_FROM_A_SITTER for at in settled)
            if out_of_reach or any(each.pose == feature.or_pose for each in others):
                continue
            dressed = plan if feature is _BODYWORK else _set_for(plan, feature, fixture, others)
            posts = posts_at(doer, feature, fixture, dressed, entering)
            kept = (each for each in dressed.fixtures if not _is_a_spare_chair(each, fixture, settled))
            dressed = with_fixtures(dressed, *kept)
            free = (p for p in posts if is_clear(dressed, p.at, 0.1) and all(gap(p.at, at) > 0.5 for at in settled))
            if post := next(free, None):
                task = Task(doer, feature, fixture, post)
                staged = performed(task, figures, dressed, entering=entering and doer is figures[0])
                return staged._replace(things=now.vehicles)
    return None


def _at_work(figure: Figure, features: Sequence[Feature]) -> Figure:
    """The figure doing what one of the features is for, if they do nothing else."""
    gesture = next((each.gesture for each in features if each.gesture), "")
    free = not (figure.gesture or figure.speaking or figure.holds) and figure.pose == "standing"
    return figure.but(gesture=gesture) if free and gesture else figure


def _is_a_spare_chair(chair: Fixture, fixture: Fixture, settled: Sequence[Point]) -> bool:
    near = chair != fixture and gap(chair.at, fixture.at) < 1.2 and not any(covers(chair, at) for at in settled)
    return near and chair.width < 0.8 and fixture_kind(chair.kind).use == "seat"


def _handles(gesture: Stance, feature: Feature) -> bool:
    return bool(gesture.touch) and feature.solid and (not gesture.on or feature.fixtures[0] in gesture.on)


def _objects(
    doer: Figure, features: Sequence[Feature], now: Arrangement, earlier: Sequence[Fixture]
) -> Iterator[tuple[Feature, Fixture]]:
    """The things that the doer's business may be with, the likeliest first."""
    gesture, things, plan = stance_of(doer.gesture), now.things, now.plan
    idle = not doer.moves_to and not gesture.touch and gesture.head[1] < 30 and is_free_to_look(doer)
    idle = idle or (doer.gesture == "look_out" and not doer.moves_to)
    still = not (doer.moves_to or gesture.rises)
    meant = [each for each in features if _handles(gesture, each) or (idle and each.watched) or (still and each.used)]
    meant = [each for each in meant if each.place not in ("distance", "horizon")]
    # What is opened or knocked on is the door, whatever else the line names.
    meant.sort(key=lambda each: not (each.handle and (gesture.at == "door" or doer.gesture in ("open", "pull"))))
    for feature in meant:
        if not belongs_to_a_vehicle(feature, plan, things) and (gesture.touch or not is_a_facade(feature, plan)):
            yield from ((feature, each) for each in candidates(feature, doer.at, plan, earlier))
    parked = (each for each in things if each.thing.shape in _ROADWORTHY and not each.moves_to)
    if gesture.touch and not gesture.on and not plan.interior and (vehicle := next(parked, None)):
        body = as_obstacle(vehicle)
        if any(each.place == "wall" for each in features):
            side = right_angle(body.facing, bearing(body.at, doer.at))
            body = body.but(facing=body.facing + side, width=1.6, depth=body.width)
        elif doer.gesture != "look_over":
            body = body.but(facing=body.facing + 180)
        yield _BODYWORK, body


def _set_for(plan: FloorPlan, feature: Feature, added: Fixture, others: Sequence[Figure]) -> FloorPlan:
    """The set with that fixture and room round it, except where someone rests.

    A building's door is added as a fixture of its own, so as to have a handle.
    """
    if added in own_fixtures(feature, plan):
        hung = (added,) * (not plan.interior and added not in plan.fixtures)
        return with_fixtures(plan, *plan.fixtures, *hung)
    room = added.but(kind="block", width=min(added.width, 4) + 1, depth=added.depth + 1.6)
    return with_room_for(plan, added, room, [each.at for each in others])
