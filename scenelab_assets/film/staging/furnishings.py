"""Furniture and cover that a line puts between people, over them or before them."""

from collections.abc import Sequence

from scenelab_assets.film.camera.sightlines import corners
from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import bearing, gap, step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.features import Feature, features
from scenelab_assets.film.sets.fixtures import standing
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.business import Business
from scenelab_assets.film.staging.fitting import with_room_for
from scenelab_assets.film.staging.tableau import own_fixtures


def toppled(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """It leans over whoever is on the floor, with the first behind it."""
    feature = next((each for each in near if each.fallen), None)
    if not feature or not figures or figures[0].pose == "lying" or figures[0].partner:
        return None
    under = next((each.at for each in figures if each.pose == "lying"), step(figures[0].at, 0, 2))
    way = 0 if under.x > plan.width / 2 else 180
    piece = standing("toppling_cabinet", step(under, way, -1.2), way)
    back = step(piece.at, way, 0.5)
    pushing = {"at": step(piece.at, way, -0.6), "facing": way, "moves_to": None, "gesture": "push"}
    pusher = figures[0].model_copy(update={**pushing, "touches": (back.x, back.y, 0.9), "looks_at": under})
    placed, holds = (pusher, *figures[1:]), (*corners(piece), (under.x, under.y, 1.4))
    return Business(placed, with_room_for(plan, piece), tuple(things), feature, piece, (90, 70, 110), holds)


def reached_under(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """What has fallen is at the hand of someone who lies and gropes."""
    if len(figures) != 1 or figures[0].pose != "lying" or not figures[0].gesture:
        return None
    x, y, _ = head_of(figures[0], plan)
    way = bearing(figures[0].at, Point(x=x, y=y))
    piece = standing("fallen_cabinet", step(Point(x=x, y=y), way, 1.3), way + 180)
    headings = tuple((way + off) % 360 for off in (62, -62))
    feature = features()["fallen_cabinet"]
    return Business(
        tuple(figures), with_room_for(plan, piece), tuple(things), feature, piece, headings, tuple(corners(piece))
    )


def across_a_counter(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """Unless the set's own is at hand."""
    feature = features()["counter"]
    if [each.pose for each in figures] != ["standing"] * 2 or not plan.interior:
        return None
    one, other = figures
    if any(gap(each.at, one.at) < 1.5 for each in own_fixtures(feature, plan)):
        return None
    way = bearing(one.at, other.at)
    counter = standing("reception", step(one.at, way, 0.65), way + 180).model_copy(update={"width": 1.6})
    behind = other.model_copy(update={"at": step(one.at, way, 1.3), "facing": round(way + 180) % 360})
    placed, headings = (one.model_copy(update={"facing": round(way) % 360}), behind), (way + 70, way - 70)
    return Business(placed, with_room_for(plan, counter), tuple(things), feature, counter, headings, ())


def in_the_bushes(
    figures: Sequence[Figure], near: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """They hide all but the head and shoulders of someone who has stopped there."""
    if len(figures) != 1 or figures[0].moves_to or plan.interior:
        return None
    bush = standing("bush", step(figures[0].at, 270, 0.5), 270)
    bush = bush.model_copy(update={"height": round(head_of(figures[0], plan)[2] * 0.7, 2)})
    return Business(tuple(figures), with_room_for(plan, bush), tuple(things), features()["bush"], bush, (90,), ())
