"""Bringing into a frame the features and props that its shot needs."""

from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.camera.projection import in_frame, project
from scenelab_assets.film.frame import Placed, Surface, Thing
from scenelab_assets.film.geometry import above, gap
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.props import WORN
from scenelab_assets.film.sets.bringing import belongs_to_a_vehicle, is_a_facade, own_fixtures
from scenelab_assets.film.sets.features import Feature, feature_named, features
from scenelab_assets.film.sets.fixtures import as_shut, is_clear, standing, with_fixtures
from scenelab_assets.film.sets.spots import surfaces
from scenelab_assets.film.shots import WIDE_FRAMINGS, Cinematography
from scenelab_assets.film.spaces import Fixture, Point
from scenelab_assets.film.staging.shooting.placing import added_to, best_seen, fits, is_sat_at, spots_for
from scenelab_assets.film.staging.shooting.reframing import aimed_at
from scenelab_assets.film.staging.shooting.tableau import PLAIN, Tableau

_SMALL_TABLE = Feature(fixtures=("table",))


def with_features(
    features: Sequence[Feature], tableau: Tableau, shot: Cinematography, earlier: Sequence[Fixture]
) -> Tableau:
    """The shot with all those features in view. An empty frame becomes a shot of the first.

    `earlier` are the fixtures of the shot before, so that what was brought in for that stays where it was.
    """
    if features and not (tableau.figures or tableau.things or (shot.size in WIDE_FRAMINGS and not features[0].close)):
        tableau = aimed_at(tableau, features[0])
    for feature in features:
        tableau = with_feature(tableau, feature, earlier)
    return tableau


def with_feature(tableau: Tableau, feature: Feature, earlier: Sequence[Fixture] = ()) -> Tableau:
    """The shot with the feature brought in if need be: where an `earlier` shot had it, if that place is in view."""
    kind = feature.brought(tableau.plan.interior)
    if not kind or _needs_no_bringing(feature, tableau):
        return tableau
    if feature.refaces and (house := tableau.plainest(features()["house"])):
        changed = house.but(kind=kind)
        fixtures = tuple(changed if each == house else each for each in tableau.plan.fixtures)
        return replace(tableau, plan=with_fixtures(tableau.plan, *fixtures))
    if feature.place == "around":
        return _around(tableau, kind)
    known = [each for each in as_shut(earlier, kind) if fits(tableau, each) and tableau.seen(each) >= PLAIN]
    best = best_seen(tableau, known or (each for each in spots_for(tableau, kind, feature) if fits(tableau, each)))
    return added_to(tableau, best) if best and tableau.seen(best) > max(tableau.shows(feature), 0.1) else tableau


def _needs_no_bringing(feature: Feature, tableau: Tableau) -> bool:
    plan, figures = tableau.plan, tableau.figures
    played = plan.kind in feature.sets or any(each.pose == feature.or_pose for each in figures)
    if played or tableau.shows(feature) >= PLAIN or belongs_to_a_vehicle(feature, plan, tableau.things):
        return True
    seated = feature.sat_at and not (feature.used or feature.opens) and {each.pose for each in figures} == {"sitting"}
    if seated or any(is_sat_at(each, tableau) for each in own_fixtures(feature, plan)):
        # It is before them, if out of frame, and a second would be at their backs.
        return True
    return is_a_facade(feature, plan) or bool(feature.handle and own_fixtures(feature, plan) and not plan.interior)


def _around(tableau: Tableau, kind: str) -> Tableau:
    """The shot with something round its figures: water up to the waist, or anything else where they stand."""
    if kind != "deep_water":
        return added_to(tableau, standing(kind, tableau.middle(), tableau.camera.heading + 180), clearing=False)
    lowest = min((head_of(each, tableau.plan)[2] for each in tableau.figures), default=0)
    if any(stance_of(each.gesture).water is not None for each in tableau.figures):
        # Their gesture has sunk them already.
        lowest = 0
    water = standing(kind, tableau.focus(), tableau.camera.heading + 180)
    height = max(0.02, min(lowest * 0.62, tableau.camera.height - 0.3) if lowest > 0.6 else 0)
    return added_to(tableau, water.but(height=round(height, 2)), clearing=False)


def with_props(loose: Sequence[Thing], tableau: Tableau, surface: Surface) -> Tableau:
    """The shot with its loose props in view, but not what someone there could be wearing, nor a feature like a TV."""
    lens, aspect = tableau.camera, tableau.aspect
    seen = {each.thing for each in tableau.things if in_frame(lens, aspect, above(each.at, each.height))}
    unseen = [each for each in loose if each not in seen and not (tableau.figures and each.shape in WORN)]
    for thing in [each for each in unseen if not feature_named(each.name)][:2]:
        tableau = with_prop(tableau, thing, surface)
    return tableau


def with_prop(tableau: Tableau, thing: Thing, surface: Surface) -> Tableau:
    """The shot with a prop on the nearest top in view, or else on the floor, or else on a table brought in for it."""
    tops = [(top.at, top.height) for top in surfaces(tableau.plan) if surface != "floor"]
    tops.sort(key=lambda top: gap(top[0], tableau.focus()))
    floor = [(each.at, 0.0) for each in spots_for(tableau, "cone", _SMALL_TABLE) if is_clear(tableau.plan, each.at)]
    if spot := next((spot for spot in (*tops, *floor) if _has_room_at(tableau, *spot)), None):
        return replace(tableau, things=(*tableau.things, Placed(thing=thing, at=spot[0], height=spot[1], cheated=True)))
    furnished = with_feature(tableau, _SMALL_TABLE) if surface == "table" and not tops else tableau
    return tableau if furnished is tableau else with_prop(furnished, thing, surface)


def _has_room_at(tableau: Tableau, at: Point, height: float) -> bool:
    across, down, depth = project(tableau.camera, tableau.aspect, above(at, height))
    near = 0.7 < depth / max(tableau.depth_of(tableau.focus()), 0.1) < 1.7
    taken = any(left < across < right and top < down for left, top, right, _ in tableau.people)
    apart = all(gap(at, each.at) > 0.3 for each in tableau.things)
    return near and apart and 0.08 < across < 0.92 and 0.2 < down < 0.96 and not taken
