"""The seat or the view that a line names: the back row, a corner, the end of a table, a parapet."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from scenelab_assets.film.geometry import INWARD, OUTWARDS, bearing, flanks, gap, offset, step, turn
from scenelab_assets.film.sets.fixtures import covers, first_of_kind, is_clear, standing
from scenelab_assets.film.sets.floor import Place, clear_near, fixture_at, master_heading, opening_of, to_the_walls
from scenelab_assets.film.sets.spots import Spot, is_off_the_openings, seats
from scenelab_assets.film.sets.stations import Choice, Station, fixtures_for, furniture
from scenelab_assets.film.sets.tables import places_round
from scenelab_assets.film.shots import Performance
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId

Stations = Mapping[CharacterId, Station]
WALLSIDE, PIANO, PARTY = Station("wallside"), Station("piano"), Station("round_the_table")


def seats_for(station: Station, plan: FloorPlan, usual: Point) -> list[Place]:
    """The best first. `usual` is the seat that goes first when none is named."""
    choice, found = furniture(station.furniture).seat, fixtures_for(station.furniture, plan)
    if choice == "round" and (table := table_to_bring(plan)):
        return places_round(table, master_heading(plan))
    return _CHOICES[choice](found, plan, usual) if choice and (found or choice == "wallside") else []


def table_to_bring(plan: FloorPlan) -> Fixture | None:
    """For a shared meal."""
    lacking = plan.kind in placement_words().eaten_in and not fixtures_for("round_the_table", plan)
    return standing("round_table", plan.centre_of_action, 270) if lacking else None


def _places(spots: Iterable[Spot], cost: Callable[[Spot], float]) -> list[Place]:
    return [(each.at, each.facing) for each in sorted(spots, key=lambda each: round(cost(each), 1))]


def _on(found: Sequence[Fixture], plan: FloorPlan) -> list[Spot]:
    return [each for each in seats(plan) if each.fixture in found]


def _up_to(found: Sequence[Fixture], plan: FloorPlan) -> list[Spot]:
    return [each for each in seats(plan) if any(covers(top, step(each.at, each.facing, 0.75), 0.25) for top in found)]


def _rearmost(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    behind = step(usual, found[0].facing + 180, 30)
    rows = _on(found, plan) or _up_to(found, plan)
    return _places(rows, lambda each: gap(each.fixture.at, behind) + gap(each.fixture.at, usual) / 2)


def _outermost(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    glazed = {each.wall for each in plan.openings if each.kind == "window"}

    def cost(seat: Spot) -> float:
        room = to_the_walls(plan, seat.at)
        return min((room[wall] for wall in glazed), default=0) * 4 + gap(seat.at, usual)

    return _places(_on(found, plan), cost)


def _apart(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """Over the aisle, and a row back."""
    mirrored = Point(x=plan.width - usual.x, y=usual.y)
    return _places(_on(found, plan), lambda each: gap(each.at, step(mirrored, each.facing + 180, 0.9)))


def _cornered(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """With the back to it."""

    def cost(seat: Spot) -> float:
        return sum(sorted(to_the_walls(plan, seat.at).values())[:2]) + 2 * _has_the_room_behind(seat, plan)

    return _places(_up_to(found, plan), cost)


def _has_the_room_behind(seat: Spot, plan: FloorPlan) -> bool:
    return abs(turn(seat.facing, bearing(seat.at, plan.centre_of_action))) > 90


def _nearest(found: Sequence[Fixture], at: Point) -> Fixture:
    return min(found, key=lambda each: gap(each.at, at))


def _end(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """From the left of the master to its right."""
    table = _nearest(found, usual)
    ends = _places(_up_to([table], plan), lambda each: -gap(each.at, table.at))[:2]
    return sorted(ends, key=lambda end: -turn(master_heading(plan), bearing(table.at, end[0])))


def _round(found: Sequence[Fixture], plan: FloorPlan, usual: Point) -> list[Place]:
    """The seats that there are, and then stools."""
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
    """Along the walls that the master sees best, wherever they are bare."""
    centre, master = plan.centre_of_action, master_heading(plan)
    room = to_the_walls(plan, centre)
    places = (
        (offset(centre, OUTWARDS[wall], room[wall] - 0.35, along), INWARD[wall])
        for wall in sorted(room, key=lambda wall: abs(turn(master, OUTWARDS[wall])))
        for along in (0, 0.8, -0.8, 1.6, -1.6)
    )
    return [each for each in places if is_clear(plan, each[0], 0.2) and is_off_the_openings(plan, each[0], 0.6)]


_CHOICES: Mapping[Choice, Callable[[Sequence[Fixture], FloorPlan, Point], list[Place]]] = {
    "rearmost": _rearmost, "outermost": _outermost, "apart": _apart, "cornered": _cornered, "end": _end,
    "round": _round, "beside": _beside, "rim": _rim, "wallside": _wallside,
}  # fmt: skip


def lookout(station: Station | None, plan: FloorPlan) -> Place | None:
    """Before what is faced: one that the master sees the front of, with room for a camera behind."""
    if not (station and (off := furniture(station.furniture).faced)):
        return None
    places = _before(station, plan, off)
    roomy = (each for each in places if is_clear(plan, step(*each, -1.2), 1.1))
    return next(roomy, next(iter(places), None))


def _before(station: Station, plan: FloorPlan, off: float) -> list[Place]:
    """Facing each, from the one that the master sees best."""
    master, side = master_heading(plan), furniture(station.furniture).side

    def place(fixture: Fixture) -> Place:
        way = fixture.facing + side
        return step(fixture.at, way, (fixture.width if side else fixture.depth) / 2 + off), (way + 180) % 360

    found = fixtures_for(station.furniture, plan)
    if side or furniture(station.furniture).played:
        found.sort(key=lambda each: gap(each.at, plan.centre_of_action))
    return [place(each) for each in sorted(found, key=lambda each: abs(turn(master, each.facing + 180)))]


def rostrum(station: Station | None, plan: FloorPlan) -> Place | None:
    """With the back to the board that the seats face."""
    if not (station and (off := furniture(station.furniture).backed) and (rows := seats(plan))):
        return None
    facing = (each for each in _before(station, plan, off) if abs(turn(each[1], rows[0].facing)) < 30)
    return next(((clear_near(plan, at, []), (way + 180) % 360) for at, way in facing), None)


def playing_area(stations: Stations, plan: FloorPlan) -> Point | None:
    """If a line has the scene played somewhere other than mid-set."""
    named = ((each, off) for each in stations.values() if (off := furniture(each.furniture).played))
    return next((at for station, off in named for at, _ in _before(station, plan, off)), None)


def can_be_had(station: Station, plan: FloorPlan) -> bool:
    """Furniture can be brought in, but a back row or a parapet is the set's own or nowhere."""
    name = station.furniture
    if furniture(name).seat == "wallside":
        return plan.interior
    if furniture(name).seat == "round" and table_to_bring(plan):
        return True
    return bool(furniture(name).words or opening_of(plan, name) or fixtures_for(name, plan))


def is_apart(station: Station | None, plan: FloorPlan) -> bool:
    return bool(station and furniture(station.furniture).seat == "apart" and fixture_at(plan, station))


def as_stationed(figures: Sequence[Performance], stations: Stations, plan: FloorPlan) -> tuple[Performance, ...]:
    """The floor of a yard that has a veranda is the veranda. In silence, a view is looked at and a watcher is not."""
    raised = first_of_kind(plan, *placement_words().raised_floors)
    silent = not any(each.speaking for each in figures)

    def stationed(figure: Performance) -> Performance:
        if raised and figure.on_floor and figure.pose == "sitting":
            figure = figure.model_copy(update={"on_floor": False})
        if figure.pose == "sitting" and stations.get(figure.character) == WALLSIDE:
            figure = figure.model_copy(update={"on_floor": True})
        if figure.gesture == "lean" and figure.pose == "standing" and lookout(stations.get(figure.character), plan):
            figure = figure.model_copy(update={"gesture": "lean_on_a_rail"})
        if not silent or figure.touching or figure.passage != "stays":
            return figure
        gazing = figure.pose == "standing" and lookout(stations.get(figures[0].character), plan)
        unaware = figure.pose == "sitting" and is_apart(stations.get(figure.attends or ""), plan)
        return figure.model_copy(update={"attends": None}) if gazing or unaware else figure

    return tuple(map(stationed, figures))
