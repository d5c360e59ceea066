"""Stage business: taking someone to the thing that they handle or look at."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenelab_assets.film.camera.sightlines import corners
from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure, Placed, Thing
from scenelab_assets.film.geometry import above, bearing, gap, right_angle, step, turn, whole_degrees
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.stances import Stance, stance_of
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import covers, fixture_kind, is_clear, share_floor, standing, with_fixtures
from scenelab_assets.film.sets.floor import clear_near
from scenelab_assets.film.sets.traffic import as_obstacle
from scenelab_assets.film.shots import RESTING, TRAVELLING
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.bringing import candidates
from scenelab_assets.film.staging.dressing import is_a_facade, is_a_vehicles
from scenelab_assets.film.staging.marks import put
from scenelab_assets.film.staging.posts import LONGEST_SHOWN, Post, posts_at
from scenelab_assets.film.staging.tableau import own_fixtures
from scenelab_assets.film.vectors import Vector

_KNEELS_BELOW = 0.48
_ROADWORTHY = ("car", "truck", "bus")
_BOWLED_OVER = ("flung", "fall", "tumble", "recoil")
_BODYWORK = Feature(height=0.95)


class Business(NamedTuple):
    figures: tuple[Figure, ...]
    plan: FloorPlan
    things: tuple[Placed, ...]
    """Without the props that were within reach of the old marks."""
    feature: Feature
    fixture: Fixture
    headings: tuple[float, ...]
    """For the camera, the best first."""
    holds: tuple[Vector, ...]
    """As much of the thing as the frame must show."""


def is_free_to_look(figure: Figure) -> bool:
    gesture = stance_of(figure.gesture)
    busy = figure.partner or figure.speaking or figure.embracing or figure.expression == "asleep"
    able = figure.pose != "lying" and figure.build not in ANIMALS
    return able and not busy and (not figure.gesture or gesture.looks or gesture.touch is not None)


def height_of(feature: Feature, fixture: Fixture, wish: float | None = None) -> float:
    """Of the part that hands and eyes go to."""
    kind = fixture_kind(fixture.kind)
    top, foot = (fixture.height * share / 100 for share in (kind.top, kind.foot))
    if wish and not feature.sides and top > 1.5:
        return min(wish, top)
    return min(feature.height or (min(top, 1) if feature.sides else (foot + top) / 2 if foot else 1.15), fixture.height)


def business_of(
    figures: Sequence[Figure],
    features: Sequence[Feature],
    things: Sequence[Placed],
    plan: FloorPlan,
    earlier: Sequence[Fixture],
    *,
    entering: bool,
) -> Business | None:
    """That of the first who has any. `earlier` are the fixtures of the shot before."""
    played = [each for each in features if each.used and (each.sat_at or each.opens)]
    players = [each for each in figures if played and each.pose == "sitting" and stance_of(each.gesture).touch][:1]
    if any(each.partner or (each.speaking and len(figures) > 1 and not players) for each in figures):
        return None
    first = next((each for each in figures if each.build != "crowd"), None)
    figures = [_at_work(each, features) if each is first else each for each in figures]
    able = (each for each in figures if each.pose not in RESTING and is_one_person(each.build))
    for doer in players or sorted(able, key=lambda each: not stance_of(each.gesture).touch):
        for feature, fixture in _objects(doer, played if players else features, things, plan, earlier):
            others = [each for each in figures if each is not doer]
            if any(each.pose == feature.or_pose for each in others):
                continue
            if any(each.pose in RESTING and gap(each.at, fixture.at) > 3.5 for each in others):
                continue
            dressed = plan if feature is _BODYWORK else _with_room_for(plan, feature, fixture, others)
            posts = posts_at(doer, feature, fixture, dressed, entering)
            settled = [each.at for each in others if each.pose in RESTING]
            kept = (each for each in dressed.fixtures if not _is_a_spare_chair(each, fixture, settled))
            dressed = with_fixtures(dressed, *kept)
            free = (p for p in posts if is_clear(dressed, p.at, 0.1) and all(gap(p.at, at) > 0.5 for at in settled))
            if post := next(free, None):
                staged = _staged(doer, figures, feature, fixture, post, dressed, entering and doer is figures[0])
                return staged._replace(things=tuple(each for each in things if is_vehicle(each.thing.shape)))
    return None


def _at_work(figure: Figure, features: Sequence[Feature]) -> Figure:
    """Doing what the thing is for, if they do nothing else."""
    gesture = next((each.gesture for each in features if each.gesture), "")
    free = not (figure.gesture or figure.speaking or figure.holds) and figure.pose == "standing"
    return figure.model_copy(update={"gesture": gesture}) if free and gesture else figure


def _is_a_spare_chair(chair: Fixture, fixture: Fixture, settled: Sequence[Point]) -> bool:
    near = chair != fixture and gap(chair.at, fixture.at) < 1.2 and not any(covers(chair, at) for at in settled)
    return near and chair.width < 0.8 and fixture_kind(chair.kind).use == "seat"


def _handles(gesture: Stance, feature: Feature) -> bool:
    return bool(gesture.touch) and feature.solid and (not gesture.on or feature.fixtures[0] in gesture.on)


def _objects(
    doer: Figure, features: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan, earlier: Sequence[Fixture]
) -> Iterator[tuple[Feature, Fixture]]:
    """What it may be about, the likeliest first."""
    gesture = stance_of(doer.gesture)
    idle = not doer.moves_to and not gesture.touch and gesture.head[1] < 30 and is_free_to_look(doer)
    idle = idle or (doer.gesture == "look_out" and not doer.moves_to)
    still = not (doer.moves_to or gesture.rises)
    meant = [each for each in features if _handles(gesture, each) or (idle and each.watched) or (still and each.used)]
    meant = [each for each in meant if each.place not in ("distance", "horizon")]
    # What is opened or knocked on is the door, whatever else the line names.
    meant.sort(key=lambda each: not (each.handle and (gesture.at == "door" or doer.gesture in ("open", "pull"))))
    for feature in meant:
        if not is_a_vehicles(feature, plan, things) and (gesture.touch or not is_a_facade(feature, plan)):
            yield from ((feature, each) for each in candidates(feature, doer.at, plan, earlier))
    parked = (each for each in things if each.thing.shape in _ROADWORTHY and not each.moves_to)
    if gesture.touch and not gesture.on and not plan.interior and (vehicle := next(parked, None)):
        body = as_obstacle(vehicle)
        if any(each.place == "wall" for each in features):
            side = right_angle(body.facing, bearing(body.at, doer.at))
            body = body.model_copy(update={"facing": body.facing + side, "width": 1.6, "depth": body.width})
        elif doer.gesture != "look_over":
            body = body.model_copy(update={"facing": body.facing + 180})
        yield _BODYWORK, body


def drawn_up(features: Sequence[Feature], figures: Sequence[Figure], plan: FloorPlan) -> FloorPlan:
    """With a grill, a lamp or a fire before whoever sits at one."""
    sitters = [each for each in figures if each.pose == "sitting"]
    feature = next((each for each in features if each.sat_at and not each.used and each.brought(plan.interior)), None)
    if not (feature and sitters) or any(gap(f.at, sitters[0].at) < 1.8 for f in own_fixtures(feature, plan)):
        return plan
    kind, first = feature.brought(plan.interior), sitters[0]
    added = standing(kind, step(first.at, first.facing, fixture_kind(kind).size[1] / 2 + 0.42), first.facing + 180)
    if any(covers(added, each.at, 0.1) for each in figures):
        return plan
    kept = (f for f in plan.fixtures if not share_floor(added, f) or any(covers(f, each.at) for each in sitters))
    return with_fixtures(plan, *kept, added)


def _with_room_for(plan: FloorPlan, feature: Feature, added: Fixture, others: Sequence[Figure]) -> FloorPlan:
    """And room round it, except where someone rests. A building's door is hung, to have a handle."""
    if added in own_fixtures(feature, plan):
        hung = (added,) * (not plan.interior and added not in plan.fixtures)
        return with_fixtures(plan, *plan.fixtures, *hung)
    room = added.model_copy(update={"kind": "block", "width": min(added.width, 4) + 1, "depth": added.depth + 1.6})
    kept = (f for f in plan.fixtures if not share_floor(room, f) or any(covers(f, each.at) for each in others))
    return with_fixtures(plan, *kept, added)


def _staged(
    doer: Figure,
    figures: Sequence[Figure],
    feature: Feature,
    fixture: Fixture,
    post: Post,
    plan: FloorPlan,
    entering: bool,
) -> Business:
    spot = above(post.spot, round(height_of(feature, fixture, stance_of(doer.gesture).high), 2))
    taken = [(post.at, 0.75), *((each.at, 0.7) for each in figures if each.pose in RESTING)]
    placed = []
    for figure in figures:
        if figure is doer:
            figure = _at_the_post(doer, feature, fixture, post, spot, entering)
        elif doer.gesture == "push" and figure.gesture in _BOWLED_OVER:
            beyond = clear_near(plan, step(fixture.at, post.facing, 1.8), taken)
            figure = put(figure, beyond, post.facing + 180)
        elif figure.pose not in RESTING:
            figure = _alongside(figure, post, spot, plan, taken)
            taken.append((figure.at, 0.7))
        placed.append(figure)
    holds = _to_be_shown(doer, feature, fixture, post, spot)
    return Business(tuple(placed), plan, (), feature, fixture, tuple(whole_degrees(h) for h in post.headings), holds)


def _at_the_post(doer: Figure, feature: Feature, fixture: Fixture, post: Post, spot: Vector, entering: bool) -> Figure:
    gesture = stance_of(doer.gesture)
    low = gesture.touch in ("hand", "hands") and spot[2] < _KNEELS_BELOW
    pose = "kneeling" if low or doer.pose == "kneeling" else "standing"
    pose = "sitting" if feature.sat_at and (gesture.touch == "hands" or doer.pose == "sitting") else pose
    acting = {
        "at": post.at, "facing": whole_degrees(post.facing), "looks_at": post.spot, "regards": spot, "moves_to": None,
        "touches": spot if gesture.touch else None, "pose": pose,
    }  # fmt: skip
    onward = (feature.handle and doer.gesture != "unlock") or (feature.sides and doer.gesture == "push")
    if doer.gesture == "throw" and feature.opens:
        acting |= {"facing": whole_degrees(post.facing + 180), "looks_at": None, "regards": None}
    elif doer.pose in TRAVELLING and onward:
        # They go on their way, through the door or behind the cart.
        way = round(fixture.facing - math.copysign(30, turn(fixture.facing, post.facing)) if entering else post.facing)
        acting |= {"pose": doer.pose, "facing": way % 360, "moves_to": step(post.at, way, 1.6)}
        acting |= {"looks_at": None, "regards": None} if entering else {}
    return doer.model_copy(update=acting)


def _to_be_shown(doer: Figure, feature: Feature, fixture: Fixture, post: Post, spot: Vector) -> tuple[Vector, ...]:
    across = min(max(fixture.width, 0.6), LONGEST_SHOWN) / 2
    middle = fixture.at if max(fixture.width, fixture.depth) <= LONGEST_SHOWN else post.spot
    ends = [step(middle, fixture.facing + side, across) for side in (90, -90)]
    holds = (spot, *(above(end, spot[2] + rise) for end in ends for rise in (-0.2, 0.1)))
    holds += (above(post.at, 0.1),) * (doer.gesture == "look_down" or feature.early)
    if fixture.height < _KNEELS_BELOW and middle == fixture.at:
        holds += tuple(corners(fixture))
    return holds


def _alongside(figure: Figure, post: Post, spot: Vector, plan: FloorPlan, taken: list[tuple[Point, float]]) -> Figure:
    """At the doer's back as the lens has it, and so never between the two."""
    lens = post.headings[0]
    behind = lens - right_angle(lens, post.facing)
    at = clear_near(plan, step(post.at, behind, 1.9 if figure.build == "crowd" else 0.8), taken)
    facing = whole_degrees(bearing(at, post.spot))
    end = figure.moves_to and step(at, facing, 1.2)
    return put(figure, at, facing, moves_to=end, looks_at=post.spot, regards=spot)


def at_hand(figures: Sequence[Figure], loose: Sequence[Thing], things: Sequence[Placed]) -> tuple[Placed, ...]:
    """With the prop that is kicked, or stooped for, put where the gesture goes."""
    doers = (each for each in figures if stance_of(each.gesture).prop_at and not (each.partner or each.touches))
    doer = next((each for each in doers if not each.holds), None)
    if not (doer and loose and (spot := stance_of(doer.gesture).prop_at)):
        return tuple(things)
    prop = Placed(thing=loose[0], at=step(doer.at, doer.facing, spot[0]), height=spot[2], cheated=True)
    return *(each for each in things if each.thing != prop.thing), prop
