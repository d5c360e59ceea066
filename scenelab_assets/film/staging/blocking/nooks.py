"""The seat that a line names: in the back row, in a corner, at the end of a table."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from scenelab_assets.film.geometry import INWARD, OUTWARDS, bearing, flanks, gap, offset, step, turn
from scenelab_assets.film.sets.fixtures import covers, is_clear, standing
from scenelab_assets.film.sets.floor import Place, glazed_walls, master_heading, to_the_walls, walls_in_view
from scenelab_assets.film.sets.spots import Spot, is_off_the_openings, seats
from scenelab_assets.film.sets.stations import Choice, Station, fixtures_for, furniture
from scenelab_assets.film.sets.tables import places_round
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.words.placements import placement_words


def seats_for(station: Station, plan: FloorPlan, usual: Point) -> list[Place]:
    """The places to sit at a station, the best first. `usual` is the seat that goes first when none is named."""
    choice, found = furniture(station.furniture).seat, fixtures_for(station.furniture, plan)
    if choice == "round" and (table := table_to_bring(plan)):
        return places_round(table, master_heading(plan))
    return _CHOICES[choice](found, plan, usual) if choice and (found or choice == "wallside") else []


def table_to_bring(plan: FloorPlan) -> Fixture | None:
    """A table for a shared meal, if the set is one to eat in and has none."""
    lacking = plan.kind in placement_words().eaten_in and not fixtures_for("round_the_table", plan)
    return standing("round_table", plan.centre_of_action, 270) if lacking else None


def _places(spots: Iterable[Spot], cost: Callable[[Spot], float]) -> list[Place]:
    return [(each.at, each.facing) for each in sorted(spots, key=lambda each: round(cost(each), 1))]


def _on(found: Sequence[Fixture], plan: FloorPlan) -> list[Spot]:
    """The seats on those fixtures."""
    return [each for each in seats(plan) if each.fixture in found]


def _up_to(found: Sequence[Fixture], plan: FloorPlan) -> list[Spot]:
    """The seats that face those fixtures."""
    return [each for each in seats(plan) if any(covers(top, step(each.at, each.facing, 0.75), 0.25) for top in found)]


def _rearmost(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    behind = step(usual, found[0].facing + 180, 30)
    rows = _on(found, plan) or _up_to(found, plan)
    return _places(rows, lambda each: gap(each.fixture.at, behind) + gap(each.fixture.at, usual) / 2)


def _outermost(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    glazed = glazed_walls(plan)

    def cost(seat: Spot) -> float:
        room = to_the_walls(plan, seat.at)
        return min((room[wall] for wall in glazed), default=0) * 4 + gap(seat.at, usual)

    return _places(_on(found, plan), cost)


def _apart(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """The seats over the aisle from the usual one, and a row back."""
    mirrored = Point(x=plan.width - usual.x, y=usual.y)
    return _places(_on(found, plan), lambda each: gap(each.at, step(mirrored, each.facing + 180, 0.9)))


def _cornered(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """The seats nearest a corner, with their backs to it."""

    def cost(seat: Spot) -> float:
        return sum(sorted(to_the_walls(plan, seat.at).values())[:2]) + 2 * _has_the_room_behind(seat, plan)

    return _places(_up_to(found, plan), cost)


def _has_the_room_behind(seat: Spot, plan: FloorPlan) -> bool:
    return abs(turn(seat.facing, bearing(seat.at, plan.centre_of_action))) > 90


def _nearest(found: Sequence[Fixture], at: Point) -> Fixture:
    return min(found, key=lambda each: gap(each.at, at))


def _end(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """The two ends of a table, from the left of the master to its right."""
    table = _nearest(found, usual)
    ends = _places(_up_to([table], plan), lambda each: -gap(each.at, table.at))[:2]
    return sorted(ends, key=lambda end: -turn(master_heading(plan), bearing(table.at, end[0])))


def _round(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """The seats that there are round a table, and then places for stools."""
    table = _nearest(found, usual)
    near = (each for each in seats(plan) if gap(each.at, table.at) < 1.5)
    facing = [(each.at, each.facing) for each in near if abs(turn(each.facing, bearing(each.at, table.at))) < 60]
    return facing + [each for each in places_round(table, master_heading(plan)) if is_clear(plan, each[0], 0.1)]


def _beside(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """A chair that is drawn up to the bed, and then stools on either side of it."""
    bed = found[0]
    chairs = [(each.at, each.facing) for each in _up_to([bed], plan) if each.fixture.width < 0.8]
    sides = flanks(bed.facing, master_heading(plan))
    stools = (
        (step(step(bed.at, bed.facing, along), side, bed.width / 2 + 0.55), (side + 180) % 360)
        for along in (0, 0.7)
        for side in sides
    )
    return chairs + [each for each in stools if is_clear(plan, each[0], 0.1)]


def _rim(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    bath = found[0]
    front = step(bath.at, bath.facing, bath.depth / 2 + 0.06)
    return [(step(front, bath.facing + 90, 0.5), (bath.facing - 35) % 360)]


def _wallside(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """Places on the floor along the walls that the master sees best, wherever those are bare."""
    centre = plan.centre_of_action
    room = to_the_walls(plan, centre)
    places = (
        (offset(centre, OUTWARDS[wall], room[wall] - 0.35, along), INWARD[wall])
        for wall in walls_in_view(plan)
        for along in (0, 0.8, -0.8, 1.6, -1.6)
    )
    return [each for each in places if is_clear(plan, each[0], 0.2) and is_off_the_openings(plan, each[0], 0.6)]


_CHOICES: Mapping[Choice, Callable[[Sequence[Fixture], FloorPlan, Point], list[Place]]] = {
    "rearmost": _rearmost, "outermost": _outermost, "apart": _apart, "cornered": _cornered, "end": _end,
    "round": _round, "beside": _beside, "rim": _rim, "wallside": _wallside,
}  # fmt: skip
