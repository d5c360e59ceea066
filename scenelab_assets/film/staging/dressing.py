"""Bringing into a frame the features and props that its shot needs."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from scenelab_assets.film.boxes import area, overlap
from scenelab_assets.film.camera.projection import project
from scenelab_assets.film.camera.sightlines import corners, in_picture
from scenelab_assets.film.camera.solving import frame_on
from scenelab_assets.film.frame import Placed, Surface, Thing
from scenelab_assets.film.geometry import OUTWARDS, above, gap, step, turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import Feature, features
from scenelab_assets.film.sets.fixtures import (
    as_shut,
    covers,
    entrance_of,
    fixture_kind,
    is_clear,
    share_floor,
    standing,
    with_fixtures,
)
from scenelab_assets.film.sets.floor import is_cramped, to_the_walls
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.sets.spots import is_off_the_openings, surfaces
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.tableau import PLAIN, Tableau, own_fixtures

_BEYOND = {
    "beside": (0, 0.6, 1.4, 2.6, 5),
    "behind": (0.7, 1.6, 3, 6, 10),
    "distance": (4, 8, 14, 22),
    "horizon": (22, 34),
}
"""Metres past the main figure to try."""
_ACROSS = (0.68, 0.8, 0.32, 0.2, 0.5)
_PER_RANK = 0.012
_BUILDING = 4.5
_SMALL_TABLE = Feature(fixtures=("table",))


def can_be_dressed(plan: FloorPlan) -> bool:
    kind = set_kind(plan.kind, plan.interior)
    return not (is_cramped(plan) or kind.card or kind.aloft)


def is_a_vehicles(feature: Feature, plan: FloorPlan, things: Sequence[Placed]) -> bool:
    """Out of doors, a door or a window is a car's if one is there, or if no building is."""
    has_a_car = any(each.thing.shape == "car" for each in things)
    if (plan.interior and not has_a_car) or {"door", "window"}.isdisjoint(feature.fixtures):
        return False
    built = any(each.width > _BUILDING and each.height > 2.5 and each.depth > 1 for each in plan.fixtures)
    return not built or any(is_vehicle(each.thing.shape) for each in things)


def is_a_facade(feature: Feature, plan: FloorPlan) -> bool:
    """Out of doors, buildings have windows enough. A wall with one more is brought only to put a hand on."""
    return not plan.interior and "window" in feature.fixtures


def featuring(tableau: Tableau, feature: Feature, earlier: Sequence[Fixture] = ()) -> Tableau:
    """With it brought in if need be: where an `earlier` shot had it, if that place is in view."""
    kind = feature.brought(tableau.plan.interior)
    if not kind or _needs_no_bringing(feature, tableau):
        return tableau
    if feature.refaces and (house := tableau.plainest(features()["house"])):
        changed = house.model_copy(update={"kind": kind})
        fixtures = tuple(changed if each == house else each for each in tableau.plan.fixtures)
        return replace(tableau, plan=with_fixtures(tableau.plan, *fixtures))
    if feature.place == "around":
        return _around(tableau, kind)
    known = [each for each in as_shut(earlier, kind) if _fits(tableau, each) and tableau.seen(each) >= PLAIN]
    best = _best_seen(tableau, known or (each for each in _spots(tableau, kind, feature) if _fits(tableau, each)))
    return _added_to(tableau, best) if best and tableau.seen(best) > max(tableau.shows(feature), 0.1) else tableau


def _best_seen(tableau: Tableau, spots: Iterable[Fixture]) -> Fixture | None:
    """The likelier places come first, and a later one must be clearly better."""
    best, its_score = None, -math.inf
    for rank, spot in enumerate(spots):
        if its_score >= 1 - rank * _PER_RANK:
            break  # Nothing is seen better than wholly.
        if (score := tableau.seen(spot) - rank * _PER_RANK) > its_score:
            best, its_score = spot, score
    return best


def _needs_no_bringing(feature: Feature, tableau: Tableau) -> bool:
    plan, figures = tableau.plan, tableau.figures
    played = plan.kind in feature.sets or any(each.pose == feature.or_pose for each in figures)
    if played or tableau.shows(feature) >= PLAIN or is_a_vehicles(feature, plan, tableau.things):
        return True
    if feature.sat_at and not (feature.used or feature.opens) and {each.pose for each in figures} == {"sitting"}:
        # It is before them, if out of frame, and a second would be at their backs.
        return True
    return is_a_facade(feature, plan) or bool(feature.handle and own_fixtures(feature, plan) and not plan.interior)


def with_prop(tableau: Tableau, thing: Thing, surface: Surface) -> Tableau:
    """On the nearest top that is in view, or else on the floor, or else on a table brought in for it."""
    tops = [(top.at, top.height) for top in surfaces(tableau.plan) if surface != "floor"]
    tops.sort(key=lambda top: gap(top[0], tableau.focus()))
    floor = [(each.at, 0.0) for each in _spots(tableau, "cone", _SMALL_TABLE) if is_clear(tableau.plan, each.at)]
    if spot := next((spot for spot in (*tops, *floor) if _has_room_at(tableau, *spot)), None):
        return replace(tableau, things=(*tableau.things, Placed(thing=thing, at=spot[0], height=spot[1], cheated=True)))
    furnished = featuring(tableau, _SMALL_TABLE) if surface == "table" and not tops else tableau
    return tableau if furnished is tableau else with_prop(furnished, thing, surface)


def _has_room_at(tableau: Tableau, at: Point, height: float) -> bool:
    across, down, depth = project(tableau.camera, tableau.aspect, above(at, height))
    near = 0.7 < depth / max(tableau.depth_of(tableau.focus()), 0.1) < 1.7
    taken = any(left < across < right and top < down for left, top, right, _ in tableau.people)
    apart = all(gap(at, each.at) > 0.3 for each in tableau.things)
    return near and apart and 0.08 < across < 0.92 and 0.2 < down < 0.96 and not taken


def aimed_at(tableau: Tableau, feature: Feature) -> Tableau:
    """An empty frame, made a shot of the feature."""
    plan, heading = tableau.plan, tableau.camera.heading
    found = min(own_fixtures(feature, plan), key=lambda each: gap(each.at, plan.centre_of_action), default=None)
    kind = feature.brought(plan.interior)
    if not found and (not kind or is_a_facade(feature, plan) or is_a_vehicles(feature, plan, tableau.things)):
        return tableau
    if not found and feature.place == "wall" and plan.interior:
        found = _on_a_wall(tableau, kind, 0.5)
    subject = found or standing(kind, plan.centre_of_action, heading + 205)
    heading = subject.facing + 160
    points = corners(subject, widest=4)
    if subject.height < 2:
        points += corners(subject.model_copy(update={"width": 1.8, "depth": 1, "height": subject.height + 0.3}))
    camera = frame_on(points, aspect=tableau.aspect, heading=heading, lens=30, pitch=-24 if subject.height < 1 else -4)
    aimed = replace(tableau, plan=plan.model_copy(update={"centre_of_action": subject.at}), camera=camera)
    return _added_to(aimed, subject, new=subject not in own_fixtures(feature, plan))


def _fits(tableau: Tableau, fixture: Fixture) -> bool:
    plan, at = tableau.plan, fixture.at
    inside = not plan.interior or (0 <= at.x <= plan.width and 0 <= at.y <= plan.depth)
    used = (each for each in plan.fixtures if tableau.is_used(each))
    free = not any(share_floor(fixture, other) for other in (*used, *tableau.obstacles_to(fixture)) if other != fixture)
    return inside and free and not any(covers(fixture, each.at, 0.2) for each in tableau.figures)


def _spots(tableau: Tableau, kind: str, feature: Feature) -> Iterator[Fixture]:
    """The nearest first, and first on the side that the main figure faces."""
    lens = tableau.camera
    faces_left = bool(tableau.figures) and turn(lens.heading, tableau.figures[0].facing) > 0
    sides = [1 - across if faces_left else across for across in _ACROSS] if tableau.figures else [0.5, *_ACROSS]
    if feature.place == "wall" and tableau.plan.interior:
        hangings = (_on_a_wall(tableau, kind, across) for across in sides)
        over = "window" in feature.instead_of
        yield from (each for each in hangings if over or is_off_the_openings(tableau.plan, each.at, each.width))
        return
    width, depth, _ = fixture_kind(kind).size
    deep = depth * fixture_kind(kind).footprint / 200
    # What is as deep as it is wide is told by its side.
    swing = 220 if depth >= width and width < 1 else 70
    for beyond in _BEYOND.get(feature.place, _BEYOND["behind"]):
        for across in sides:
            way = tableau.bearing_at(across)
            reach = (tableau.depth_of(tableau.focus()) + deep + beyond) / math.cos(math.radians(way - lens.heading))
            yield _sized(tableau.plan, kind, step(lens.at, way, reach), lens.heading + 180 + (0.5 - across) * swing)


def _sized(plan: FloorPlan, kind: str, at: Point, facing: float) -> Fixture:
    fixture = standing(kind, at, facing)
    share = min(1, plan.height / fixture.height) if plan.interior else 1
    return fixture.model_copy(update={"height": round(fixture.height * share, 2)})


def _on_a_wall(tableau: Tableau, kind: str, across: float) -> Fixture:
    plan, lens, way = tableau.plan, tableau.camera.at, tableau.bearing_at(across)
    room = to_the_walls(plan, lens)
    slopes = {side: math.cos(math.radians(way - outwards)) for side, outwards in OUTWARDS.items()}
    reach, side = min((room[side] / slope, side) for side, slope in slopes.items() if slope > 1e-6)
    return _sized(tableau.plan, kind, step(step(lens, way, reach), OUTWARDS[side], -0.03), OUTWARDS[side] + 180)


def _around(tableau: Tableau, kind: str) -> Tableau:
    """Water comes up to the waist, and anything else lies where they stand."""
    if kind != "deep_water":
        return _added_to(tableau, standing(kind, tableau.middle(), tableau.camera.heading + 180), clearing=False)
    lowest = min((head_of(each, tableau.plan)[2] for each in tableau.figures), default=0)
    if any(stance_of(each.gesture).water is not None for each in tableau.figures):
        # Their gesture has sunk them already.
        lowest = 0
    water = standing(kind, tableau.focus(), tableau.camera.heading + 180)
    height = max(0.02, min(lowest * 0.62, tableau.camera.height - 0.3) if lowest > 0.6 else 0)
    return _added_to(tableau, water.model_copy(update={"height": round(height, 2)}), clearing=False)


def _is_sat_at(fixture: Fixture, tableau: Tableau) -> bool:
    sitters = (each for each in tableau.figures if each.pose == "sitting")
    return any(covers(fixture, step(each.at, each.facing, 0.6), 0.15) for each in sitters)


def _is_needed(fixture: Fixture, tableau: Tableau) -> bool:
    """Whether the fixture was brought in for this shot, or someone or something rests on it."""
    if fixture in tableau.brought or entrance_of(fixture) in tableau.brought or tableau.is_used(fixture):
        return True
    return _is_sat_at(fixture, tableau) or any(covers(fixture, each.at) for each in tableau.things)


def _added_to(tableau: Tableau, added: Fixture, *, new: bool = True, clearing: bool = True) -> Tableau:
    """Whatever stands in its place, or before it, is struck, unless someone or something rests on that."""
    box, depth = in_picture(tableau.box_of(added)), tableau.depth_of(added.at)
    tableau = replace(tableau, brought=(*tableau.brought, added))

    def hides(other: Fixture) -> bool:
        if new and share_floor(added, other):
            return True
        before = 0 < tableau.depth_of(other.at) < depth + (added.depth + min(other.depth, 1)) / 2 + 0.1
        return before and overlap(box, tableau.box_of(other)) > area(box) * 0.2

    def is_struck(other: Fixture) -> bool:
        return clearing and other.height > 0.05 and hides(other) and not _is_needed(other, tableau)

    kept = (each for each in tableau.plan.fixtures if not is_struck(each))
    return replace(tableau, plan=with_fixtures(tableau.plan, *kept, *[added] * new))
