"""Furniture and cover that a line puts between people, over them or before them."""

from collections.abc import Sequence

from scenelab_assets.film.camera.sightlines import corners
from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import above, bearing, beneath, fan, gap, step, whole_degrees
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.bringing import own_fixtures
from scenelab_assets.film.sets.features import Feature, features
from scenelab_assets.film.sets.fixtures import covers, first_of_kind, fixture_kind, standing, with_fixtures
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking.pools import POOL
from scenelab_assets.film.staging.business.arrangements import Business, brought_in
from scenelab_assets.film.staging.marks import put


def toppled(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """A cabinet leans over whoever is on the floor, with the first figure pushing from behind it."""
    feature = next((each for each in near if each.fallen), None)
    if not feature or not figures or figures[0].pose == "lying" or figures[0].partner:
        return None
    under = next((each.at for each in figures if each.pose == "lying"), step(figures[0].at, 0, 2))
    way = 0 if under.x > plan.width / 2 else 180
    piece = standing("toppling_cabinet", step(under, way, -0.6), way)
    back = step(piece.at, way, -0.45)
    pushing = {"gesture": "push", "touches": above(back, 1.15), "looks_at": under}
    pusher = put(figures[0], step(piece.at, way, -1.35), way, **pushing)
    placed, holds = (pusher, *figures[1:]), (*corners(piece), above(under, 1.4))
    return brought_in(piece, feature, placed, things, plan, (90, 70, 110), holds)


def reached_under(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """A fallen cabinet, at the hand of someone who lies and gropes."""
    if len(figures) != 1 or figures[0].pose != "lying" or not figures[0].gesture:
        return None
    head = beneath(head_of(figures[0], plan))
    way = bearing(figures[0].at, head)
    piece = standing("fallen_cabinet", step(head, way, 1.08), way + 180)
    headings = fan(way, 62, -62)
    feature = features()["fallen_cabinet"]
    return brought_in(piece, feature, figures, things, plan, headings)


def across_a_counter(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """Two people with a counter between them: the set's own, if that is there already."""
    feature = features()["counter"]
    if [each.pose for each in figures] != ["standing"] * 2 or not plan.interior:
        return None
    one, other = figures
    way = bearing(one.at, other.at)
    between = step(one.at, way, gap(one.at, other.at) / 2)
    if own := next((each for each in own_fixtures(feature, plan) if covers(each, between)), None):
        return Business(tuple(figures), plan, tuple(things), feature, own, (way + 70, way - 70), ())
    counter = standing("reception", step(one.at, way, 0.65), way + 180).model_copy(update={"width": 1.6})
    behind = other.model_copy(update={"at": step(one.at, way, 1.3), "facing": whole_degrees(way + 180)})
    placed, headings = (one.model_copy(update={"facing": whole_degrees(way)}), behind), (way + 70, way - 70)
    return brought_in(counter, feature, placed, things, plan, headings, ())


def in_the_bushes(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """A bush that hides all but the head and shoulders of someone who stops or hides there."""
    alone = len(figures) == 1 or (figures and features()["bush"] in near)
    if not alone or plan.interior or (figures[0].moves_to and figures[0].gesture != "hide"):
        return None
    if figures[0].gesture == "hide":
        figures = [put(figures[0], figures[0].at, 320, gesture="take_cover"), *figures[1:]]
    bush = standing("bush", step(figures[0].at, 270, 0.5), 270)
    bush = bush.model_copy(update={"height": round(head_of(figures[0], plan)[2] * 0.7, 2)})
    return brought_in(bush, features()["bush"], figures, things, plan, (90,), ())


def in_the_pool(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """The set's pool, moved to where two people struggle in the water."""
    if not first_of_kind(plan, "pool", POOL):
        return None
    pool = standing("wide_bath", figures[0].at, figures[0].facing + 270)
    dry = with_fixtures(plan, *(each for each in plan.fixtures if each.kind not in ("pool", POOL)))
    headings = fan(figures[0].facing, 100, 70)
    return brought_in(pool, Feature(dunks=True), figures, things, dry, headings, ())


def left_behind(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """Someone walks on from the stairs that they have climbed, or past what makes a noise at their back."""
    feature = next((each for each in near if each.brought(plan.interior) and not each.handle), None)
    if not feature or len(figures) != 1 or figures[0].pose in RESTING or not (feature.ends or figures[0].moves_to):
        return None
    walker, kind = figures[0], feature.brought(plan.interior)
    if feature.place == "wall" and plan.interior:
        return None
    at = step(walker.at, 180, fixture_kind(kind).size[0] / 2 + 0.4)
    passed = standing(kind, step(at, 90, 0 if feature.ends else 1.2), 270)
    going = {"facing": 0, "moves_to": step(walker.at, 0, 1.8), "looks_at": None, "regards": None}
    walker = walker.model_copy(update={**going, "pose": walker.pose if walker.moves_to else "walking"})
    return brought_in(passed, feature, (walker,), things, plan, (90,))
