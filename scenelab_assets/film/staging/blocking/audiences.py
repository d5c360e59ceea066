"""Where a crowd belongs in a place that is made for one: at the tables, before the stage or by the stands."""

from collections.abc import Sequence

from scenelab_assets.film.geometry import bearing, gap, step, turn, whole_degrees
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.floor import Place, master_heading
from scenelab_assets.film.sets.stations import Station
from scenelab_assets.film.sets.tables import tables
from scenelab_assets.film.shots import Performance
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId

STALLS = Station("stalls")
_TO_THE_STALLS, _FARTHEST_STANDS, _TOUCHLINE = 4.6, 16, 4.5
"""Metres."""


def at_the_tables(
    figures: Sequence[Performance], crowds: frozenset[CharacterId], plan: FloorPlan
) -> tuple[Performance, ...]:
    """In a restaurant or a bar, a crowd sits unless it has something to do on its feet."""
    if plan.kind not in placement_words().eateries or not tables(plan):
        return tuple(figures)

    def sits(figure: Performance) -> bool:
        idle = figure.pose == "standing" and figure.passage == "stays" and not figure.touching
        gesture = stance_of(figure.gesture)
        return figure.character in crowds and idle and not (gesture.feet or gesture.rises or figure.gesture == "rise")

    return tuple(each.but(pose="sitting") if sits(each) else each for each in figures)


def house(crowd: Performance | None, plan: FloorPlan, station: Station | None) -> Place | None:
    """The audience's place, for a crowd that sits or applauds where there is a show, or that has no part in it."""
    words = placement_words()
    if not crowd or crowd.passage != "stays":
        return None
    watching = station == STALLS and not stance_of(crowd.gesture).feet
    if not (watching or crowd.pose == "sitting" or crowd.gesture in words.applause):
        return None
    centre, master = plan.centre_of_action, master_heading(plan)
    if plan.kind in words.theatres:
        return step(centre, 270, min(_TO_THE_STALLS, centre.y - 1.5)), 90
    near = (each for each in plan.fixtures if each.kind == "bleachers" and gap(each.at, centre) < _FARTHEST_STANDS)
    stands = min(near, key=lambda each: abs(turn(master, bearing(centre, each.at))), default=None)
    if not stands:
        return None
    at = step(stands.at, stands.facing, stands.depth / 2 + 0.7)
    return at, whole_degrees(bearing(at, centre))


def before_the_stands(audience: Place | None, plan: FloorPlan) -> Point | None:
    """Where to play, so that one frame holds both the players and those who are by far-off stands."""
    far = audience and gap(audience[0], plan.centre_of_action) > 2 * _TOUCHLINE
    return step(*audience, _TOUCHLINE) if audience and far else None
