"""Sending those who walk into a building, out of one, or up to the thing that their line names."""

from collections.abc import Sequence
from typing import NamedTuple

from scenelab_assets.film.geometry import bearing, gap, step, turn
from scenelab_assets.film.sets.bringing import candidates, own_fixtures
from scenelab_assets.film.sets.features import features_named
from scenelab_assets.film.sets.floor import ELBOW_ROOM, clear_near, is_cramped, master_heading, opening_of
from scenelab_assets.film.shots import RESTING, Direction, Performance
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.blocking.arranging import Placement
from scenelab_assets.film.staging.marks import Mark, put
from scenelab_assets.film.words.placements import placement_words

_WITHIN_SIGHT = 16


class Errand(NamedTuple):
    """A walk to or from something."""

    start: Point
    way: float
    outward: bool
    """Whether it leads away from the lens, which must then follow."""
    brought: Fixture | None = None
    """Its goal, if the set has none of its own."""


def errand_of(placements: Sequence[Placement], direction: Direction, plan: FloorPlan) -> Errand | None:
    """The walk that a shot's lines give, if the set has its goal or one can be brought in."""
    relations = {each.relation for each in placements}
    leaving = "away" in relations or any(each.passage == "exits" for each in direction.figures)
    if leaving and (
        way_down := _best_placed([f for f in plan.fixtures if f.kind in placement_words().ways_down], plan)
    ):
        return _errand(way_down, going=True)
    named = [each for each in features_named(direction.features) if each.solid][:1]
    if named and "leads" in relations:
        relations.add("bound")
    if is_cramped(plan) or relations.isdisjoint(("indoors", "outdoors", "bound")):
        return None
    buildings = [each for each in plan.fixtures if each.kind in placement_words().buildings]
    if "bound" not in relations:
        building = _best_placed(buildings, plan)
        return _errand(building, going="indoors" in relations) if building and not plan.interior else None
    unnamed = [] if direction.features or direction.props else buildings
    if goal := _best_placed(own_fixtures(named[0], plan) if named else unnamed, plan):
        return _errand(goal, going=True)
    fitted = (fit for each in named if plan.interior for fit in candidates(each, plan.centre_of_action, plan, ()))
    if "leads" in relations and (goal := next(fitted, None)):
        return _errand(goal, going=True, off=1.4)._replace(brought=goal)
    # It will be brought in ahead of them.
    return Errand(plan.centre_of_action, master_heading(plan) - 30, outward=True) if named else None


def through_the_door(
    figures: Sequence[Performance], placements: Sequence[Placement], plan: FloorPlan
) -> tuple[Performance, ...]:
    """The performances, with making for the door, or going in from a corridor, counted as an exit.

    Whoever has come out of doors is no longer opening one.
    """
    ways = {each.who: each.relation for each in placements if each.relation in ("indoors", "outdoors", "doorward")}

    def passing(figure: Performance) -> Performance:
        way = ways.get(figure.character)
        if way == "doorward" and figure.passage == "crosses" and opening_of(plan, "door"):
            return figure.but(passage="exits")
        if way in ("indoors", "outdoors") and figure.passage == "crosses" and plan.kind in placement_words().corridors:
            return figure.but(passage="exits" if way == "indoors" else "enters")
        done = way == "outdoors" and figure.gesture == "open" and not plan.interior
        return figure.but(gesture="", beside=None) if done else figure

    return tuple(map(passing, figures))


def _best_placed(fixtures: Sequence[Fixture], plan: FloorPlan) -> Fixture | None:
    """The fixture nearest to the action, or one a little farther whose front the master sees."""

    def far(fixture: Fixture) -> float:
        return gap(_front(fixture), plan.centre_of_action)

    def cost(fixture: Fixture) -> float:
        return far(fixture) + 4 * (abs(turn(master_heading(plan), fixture.facing)) < 90)

    return min((each for each in fixtures if far(each) < _WITHIN_SIGHT), key=cost, default=None)


def _front(fixture: Fixture) -> Point:
    return step(fixture.at, fixture.facing, fixture.depth / 2)


def _errand(fixture: Fixture, *, going: bool, off: float = 2.2) -> Errand:
    front = _front(fixture)
    start = step(front, fixture.facing - 20, off if going else 1.6)
    return Errand(start, bearing(start, front) if going else bearing(front, start), outward=going)


def sent(marks: Sequence[Mark], errand: Errand | None, plan: FloorPlan) -> tuple[Mark, ...]:
    """The first who walks is put on the errand, and whoever goes along or looks on keeps their place beside them."""
    leader = next((each for each in marks if each.moves_to), None)
    if not (errand and leader) or any(each.pose in RESTING for each in marks):
        return tuple(marks)
    swing, placed = errand.way - leader.facing, {}
    taken: list[tuple[Point, float]] = []
    for mark in sorted(marks, key=lambda each: each is not leader):
        wish = step(errand.start, bearing(leader.at, mark.at) + swing, gap(leader.at, mark.at))
        at = clear_near(plan, wish, taken) if gap(leader.at, mark.at) > ELBOW_ROOM or not taken else wish
        taken.append((at, ELBOW_ROOM))
        placed[mark.character] = put(mark, at, mark.facing + swing, 1.8 * bool(mark.moves_to))
    return tuple(placed[mark.character] for mark in marks)
