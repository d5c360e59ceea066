"""The places round a table."""

from scenelab_assets.film.geometry import gap, step, turn, whole_degrees
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.floor import Place
from scenelab_assets.film.sets.spots import seats
from scenelab_assets.film.sets.stations import furniture
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point

_PLACE_WIDTH, _LEG_ROOM = 0.58, 0.36
LOWEST_TOP = 0.55
_A_ROW = 5
"""More seats than this that face one way are rows for an audience."""


def tables(plan: FloorPlan) -> list[Fixture]:
    """The tables that can be sat up to, the nearest to the action first."""
    kinds = furniture("round_the_table").fixtures
    found = (each for each in plan.fixtures if each.kind in kinds and each.height > LOWEST_TOP)
    return sorted(found, key=lambda each: round(gap(each.at, plan.centre_of_action), 1))


def table_before(plan: FloorPlan, at: Point, facing: float) -> Fixture | None:
    return next((each for each in tables(plan) if covers(each, step(at, facing, 0.75), 0.2)), None)


def party_places(plan: FloorPlan, at: Point, facing: float) -> list[Place]:
    """Places for a crowd that sits there: its own side and both ends of a table, or else the rows about it."""
    if table := table_before(plan, at, facing):
        return [each for each in places_round(table, facing + 180) if abs(turn(facing, each[1])) < 135]
    rows = sorted((each for each in seats(plan) if each.facing == facing), key=lambda each: gap(each.at, at))
    return [(each.at, facing) for each in rows] if len(rows) > _A_ROW and gap(rows[0].at, at) < 0.2 else []


def places_round(table: Fixture, side: float) -> list[Place]:
    """Places to sit at a table. Those on the side that lies most that way come first, and the opposite ones last."""
    places: list[Place] = []
    for off in sorted((0, 90, 180, 270), key=lambda off: round(abs(turn(side, table.facing + off)))):
        way = table.facing + off
        along, across = (table.depth, table.width) if off % 180 else (table.width, table.depth)
        middle, count = step(table.at, way, across / 2 + _LEG_ROOM), max(1, round(along / _PLACE_WIDTH))
        asides = sorted(((each - (count - 1) / 2) * _PLACE_WIDTH for each in range(count)), key=abs)
        places += [(step(middle, way + 90, aside), whole_degrees(way + 180)) for aside in asides]
    return places
