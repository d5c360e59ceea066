"""Who has which seat or bed in a scene. Each goes to whoever asks first, and stays theirs."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from scenelab_assets.film.geometry import bearing, gap, step, turn, whole_degrees
from scenelab_assets.film.sets.fixtures import fixture_kind, is_clear
from scenelab_assets.film.sets.floor import (
    Place,
    clear_near,
    fixture_at,
    is_cramped,
    master_heading,
    opening_of,
    standing_at,
)
from scenelab_assets.film.sets.spots import Spot, beds, seats
from scenelab_assets.film.sets.stations import Station, furniture
from scenelab_assets.film.sets.tables import LOWEST_TOP, places_round, table_before, tables
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.blocking.nooks import seats_for
from scenelab_assets.film.staging.blocking.stationing import is_apart
from scenelab_assets.records import CharacterId

_IN_COMPANY = 2.1
"""Metres within which sitters are together."""
TOPS = ("desk", "table", "piano")
"""Furniture that people sit up to, and not on."""
_A_SEAT = 0.5
"""Metres that a sitter takes."""


class Seating:
    def __init__(self, plan: FloorPlan, *, by_the_bed: bool) -> None:
        self._plan, self._free, self._beds = plan, list(seats_in_order(plan)), beds(plan)
        self._sitting: dict[tuple[CharacterId, Station | None], Place] = {}
        self._apart: set[CharacterId] = set()
        self.lying: dict[CharacterId, Place] = {}
        if by_the_bed and self._beds:
            self._free.sort(key=lambda seat: gap(seat.at, self._beds[0].at))

    @property
    def taken(self) -> list[Point]:
        return [at for at, _ in (*self._sitting.values(), *self.lying.values())]

    def bed(self, person: CharacterId) -> Place | None:
        """Their place in a bed or, failing one, on a sofa."""
        if person not in self.lying:
            places = [
                (step(bed.at, bed.facing + 90, aside), bed.facing)
                for bed in self._beds
                for aside in ((0.33, -0.33) if bed.fixture.width >= 1.35 else (0,))
            ]
            sofas = (each for each in self._plan.fixtures if each.kind.endswith("sofa") and each.width > 1.6)
            places += [(sofa.at, (sofa.facing + 90) % 360) for sofa in sofas]
            if free := next((place for place in places if place not in self.lying.values()), None):
                self.lying[person] = free
        return self.lying.get(person)

    def seat(self, person: CharacterId, station: Station | None, afoot: Sequence[Point]) -> Place | None:
        """Their seat, at the station if they have one. `afoot` is where others are standing."""
        if station and (person, station) not in self._sitting and (seat := self._at(person, station)):
            self._sitting[person, station] = self._sitting[person, None] = seat
            self._apart |= {person} if is_apart(station, self._plan) else set()
        if (person, None) not in self._sitting:
            abed = self.lying.get(person)
            sat_up = self._first_free(person, [(step(abed[0], abed[1], -0.45), abed[1])]) if abed else None
            if seat := sat_up or self._in_company(afoot):
                self._sitting[person, None] = seat
        return self._sitting.get((person, None))

    def table(self, crowd: CharacterId, *, joins: bool) -> Place | None:
        """A crowd's place at the table of whoever sits already, if it `joins` them, and otherwise at a free one."""
        if (crowd, None) not in self._sitting:
            first = [*self._sitting.values(), *((each.at, each.facing) for each in self._free[:1])]
            used = [table_before(self._plan, *place) for place in first]
            choice = [each for each in used[:1] if each and joins] or [t for t in tables(self._plan) if t not in used]
            places = (place for each in choice for place in places_round(each, master_heading(self._plan)))
            if place := self._first_free(crowd, [each for each in places if is_clear(self._plan, each[0], 0)]):
                self._sitting[crowd, None] = place
        return self._sitting.get((crowd, None))

    def _first_free(self, person: CharacterId, places: Sequence[Place]) -> Place | None:
        """The first of those places that nobody else has, which is then no longer free."""
        taken = [place[0] for (other, _), place in self._sitting.items() if other != person]
        place = next((each for each in places if all(gap(each[0], at) > _A_SEAT for at in taken)), None)
        if place:
            self._free = [seat for seat in self._free if gap(seat.at, place[0]) > _A_SEAT]
        return place

    def seat_of(self, person: CharacterId) -> Place | None:
        """The seat that they have had, but not a bed that they have sat up in."""
        return None if person in self.lying else self._sitting.get((person, None))

    def _in_company(self, afoot: Sequence[Point]) -> Place | None:
        """A seat near whoever sits already: a stool drawn up to them, if no seat is near."""
        company = [place for (person, _), place in self._sitting.items() if person not in self._apart]
        if not company or is_cramped(self._plan):
            return self._best(self._free, afoot)
        at, facing = company[0]
        near = [seat for seat in self._free if any(gap(seat.at, each) < _IN_COMPANY for each in self.taken)]
        ahead = step(at, facing, 0.75)
        if table := table_before(self._plan, at, facing):
            ahead = table.at
            near = [seat for seat in self._free if table_before(self._plan, seat.at, seat.facing) == table]
        return self._best(near, ()) or self._drawn_up(ahead, afoot) or self._best(self._free, afoot)

    def _drawn_up(self, table: Point, afoot: Sequence[Point], ways: Sequence[float] = ()) -> Place | None:
        """A place for a stool that faces the table, from the side that shows the master a face."""
        master = master_heading(self._plan)
        for way in ways or [master + off for off in (60, -60, 0, 90, -90, 30, -30, 130, -130, 180)]:
            spots = (step(table, way, far) for far in (0.7, 0.85, 1.05, 1.3))
            at = next((spot for spot in spots if is_clear(self._plan, spot, 0.15)), None)
            if at and all(gap(at, other) > 0.6 for other in (*self.taken, *afoot)):
                return at, whole_degrees(way + 180)
        return None

    def _best(self, among: Sequence[Spot], afoot: Sequence[Point]) -> Place | None:
        """The first of those seats that nobody is standing at, which is then no longer free."""
        for room in (0.75, 0.45):
            for seat in among:
                if all(gap(seat.at, at) >= room for at in afoot):
                    self._free.remove(seat)
                    return seat.at, seat.facing
        return None

    def _named(self, person: CharacterId, station: Station) -> Place | None:
        """The seat that a line names. Whoever sits next takes the one that is nearest to it."""
        usual = next((seat.at for seat in seats_in_order(self._plan)), self._plan.centre_of_action)
        place = self._first_free(person, seats_for(station, self._plan, usual))
        if place and not is_apart(station, self._plan):
            self._free.sort(key=lambda seat: round(gap(seat.at, place[0]), 1))
        return place

    def _at(self, person: CharacterId, station: Station) -> Place | None:
        """A seat on the station's furniture, or drawn up to it."""
        if choice := furniture(station.furniture).seat:
            return None if choice == "beside" and person in self.lying else self._named(person, station)
        if opening_of(self._plan, station.furniture):
            place = standing_at(self._plan, station)
            return place and (clear_near(self._plan, place[0], [(at, 0.7) for at in self.taken]), place[1])
        fixture, at_a_top = fixture_at(self._plan, station), station.furniture in TOPS
        if not fixture or (at_a_top and fixture.height < LOWEST_TOP):
            # One will be brought before them, which cannot be done at a sofa.
            return self._drawn_up(self._plan.centre_of_action, ()) if at_a_top and not self._sitting else None
        if fixture_kind(fixture.kind).use == "bed":
            return self._on_the_edge(person, fixture, station)
        return self._on_or_up_to(person, fixture, station)

    def _on_or_up_to(self, person: CharacterId, fixture: Fixture, station: Station) -> Place | None:
        """A seat within the fixture's reach. Whoever sits next takes the one that is best for talking to them."""
        reach = max(fixture.width, fixture.depth) / 2 + 0.7
        faced = station.furniture in (*TOPS, "counter")
        if (own := self._sitting.get((person, None))) and gap(own[0], fixture.at) < reach:
            return own
        near = [each for each in self._free if gap(each.at, fixture.at) < reach]
        near = [each for each in near if not faced or _faces(each, fixture.at)]
        if not (seat := min(near, key=lambda seat: seat.fixture != fixture, default=None)):
            ways = [fixture.facing + 180 * station.behind + off for off in (0, 90, -90)]
            return self._drawn_up(fixture.at, (), ways) if faced else None
        self._free.remove(seat)
        self._free.sort(key=lambda other: round(_awkwardness(seat, other), 2))
        return seat.at, seat.facing

    def _on_the_edge(self, person: CharacterId, bed: Fixture, station: Station) -> Place | None:
        edge = standing_at(self._plan, station)
        if not edge or person in self.lying:
            return None
        way = bearing(bed.at, edge[0])
        along = (step(step(edge[0], way, -0.48), bed.facing, far) for far in (0.3, -0.3, 0.85))
        free = (at for at in along if all(gap(at, other) > 0.5 for other, _ in self._sitting.values()))
        return next(((at, whole_degrees(way)) for at in free), None)


def _faces(seat: Spot, at: Point) -> bool:
    return abs(turn(seat.facing, bearing(seat.at, at))) < 70


def _awkwardness(a: Spot, b: Spot) -> float:
    """How hard it is to talk between two seats."""
    line = bearing(a.at, b.at)
    craning = (abs(turn(a.facing, line)) + abs(turn(b.facing, line + 180))) / 180
    # In rows, two who are together have neither a seat back nor an aisle between them.
    parted = abs(turn(a.facing, b.facing)) < 10 and a.fixture != b.fixture and gap(a.at, b.at) > 0.75
    return abs(gap(a.at, b.at) - 1.2) + craning**2 * 0.8 + parted


@lru_cache(maxsize=512)
def seats_in_order(plan: FloorPlan) -> tuple[Spot, ...]:
    """The two seats that suit a conversation best, then those nearest. A car fills from the driver's seat."""
    spots = seats(plan)
    wheels = [fixture.at for fixture in plan.fixtures if "wheel" in fixture.kind]
    if wheels and is_cramped(plan):
        return tuple(sorted(spots, key=lambda spot: gap(spot.at, wheels[0])))
    if len(spots) < 3:
        return tuple(spots)
    pairs = combinations(range(min(len(spots), 10)), 2)
    best = min(pairs, key=lambda pair: _awkwardness(spots[pair[0]], spots[pair[1]]) + sum(pair) * 0.04)
    first, second = (spots[at] for at in best)
    rest = (spot for at, spot in enumerate(spots) if at not in best)
    return first, second, *sorted(rest, key=lambda spot: round(gap(spot.at, first.at) + gap(spot.at, second.at), 1))
