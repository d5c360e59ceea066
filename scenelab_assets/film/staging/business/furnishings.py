"""Furniture and cover that a line puts between people, over them or before them."""

from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.camera.sightlines import corners
from scenelab_assets.film.geometry import above, bearing, beneath, fan, gap, step, whole_degrees
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.bringing import own_fixtures
from scenelab_assets.film.sets.features import Feature, features
from scenelab_assets.film.sets.fixtures import covers, first_of_kind, fixture_kind, standing, with_fixtures
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.staging.blocking.pools import POOL
from scenelab_assets.film.staging.business.arrangements import Arrangement, Business
from scenelab_assets.film.staging.marks import put


def toppled(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """A cabinet leans over whoever is on the floor, with the first figure pushing from behind it."""
    figures = now.figures
    feature = next((each for each in near if each.fallen), None)
    if not feature or not figures or figures[0].pose == "lying" or figures[0].partner:
        return None
    under = next((each.at for each in figures if each.pose == "lying"), step(figures[0].at, 0, 2))
    way = 0 if under.x > now.plan.width / 2 else 180
    piece = standing("toppling_cabinet", step(under, way, -0.6), way)
    back = step(piece.at, way, -0.45)
    pushing = {"gesture": "push", "touches": above(back, 1.15), "looks_at": under}
    pusher = put(figures[0], step(piece.at, way, -1.35), way, **pushing)
    placed, holds = (pusher, *figures[1:]), (*corners(piece), above(under, 1.4))
    return now.with_figures(*placed).bringing(piece, feature, (90, 70, 110), holds)


def reached_under(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """A fallen cabinet, at the hand of someone who lies and gropes."""
    figures = now.figures
    if len(figures) != 1 or figures[0].pose != "lying" or not figures[0].gesture:
        return None
    head = beneath(head_of(figures[0], now.plan))
    way = bearing(figures[0].at, head)
    piece = standing("fallen_cabinet", step(head, way, 1.08), way + 180)
    headings = fan(way, 62, -62)
    feature = features()["fallen_cabinet"]
    return now.bringing(piece, feature, headings)


def across_a_counter(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """Two people with a counter between them: the set's own, if that is there already."""
    feature = features()["counter"]
    if [each.pose for each in now.figures] != ["standing"] * 2 or not now.plan.interior:
        return None
    one, other = now.figures
    way = bearing(one.at, other.at)
    between, headings = step(one.at, way, gap(one.at, other.at) / 2), (way + 70, way - 70)
    if own := next((each for each in own_fixtures(feature, now.plan) if covers(each, between)), None):
        return now.at(own, headings, feature=feature)
    counter = standing("reception", step(one.at, way, 0.65), way + 180).but(width=1.6)
    behind = other.but(at=step(one.at, way, 1.3), facing=whole_degrees(way + 180))
    placed = one.but(facing=whole_degrees(way)), behind
    return now.with_figures(*placed).bringing(counter, feature, headings, ())


def in_the_bushes(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """A bush that hides all but the head and shoulders of someone who stops or hides there."""
    figures, plan = now.figures, now.plan
    alone = len(figures) == 1 or (figures and features()["bush"] in near)
    if not alone or plan.interior or (figures[0].moves_to and figures[0].gesture != "hide"):
        return None
    first, *rest = figures
    if first.gesture == "hide":
        first = put(first, first.at, 320, gesture="take_cover")
    bush = standing("bush", step(first.at, 270, 0.5), 270)
    bush = bush.but(height=round(head_of(first, plan)[2] * 0.7, 2))
    return now.with_figures(first, *rest).bringing(bush, features()["bush"], (90,), ())


def in_the_pool(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """The set's pool, moved to where two people struggle in the water."""
    if not first_of_kind(now.plan, "pool", POOL):
        return None
    pool = standing("wide_bath", now.figures[0].at, now.figures[0].facing + 270)
    dry = with_fixtures(now.plan, *(each for each in now.plan.fixtures if each.kind not in ("pool", POOL)))
    headings = fan(now.figures[0].facing, 100, 70)
    return replace(now, plan=dry).bringing(pool, Feature(dunks=True), headings, ())


def left_behind(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """Someone walks on from the stairs that they have climbed, or past what makes a noise at their back."""
    figures, plan = now.figures, now.plan
    feature = next((each for each in near if each.brought(plan.interior) and not each.handle), None)
    if not feature or len(figures) != 1 or figures[0].pose in RESTING or not (feature.ends or figures[0].moves_to):
        return None
    walker, kind = figures[0], feature.brought(plan.interior)
    if feature.place == "wall" and plan.interior:
        return None
    at = step(walker.at, 180, fixture_kind(kind).size[0] / 2 + 0.4)
    passed = standing(kind, step(at, 90, 0 if feature.ends else 1.2), 270)
    pose = walker.pose if walker.moves_to else "walking"
    walker = walker.but(facing=0, moves_to=step(walker.at, 0, 1.8), pose=pose, looks_at=None, regards=None)
    return now.with_figures(walker).bringing(passed, feature, (90,))
