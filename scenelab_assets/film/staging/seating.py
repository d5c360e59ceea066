"""Who has which seat or bed in a scene. Each goes to whoever asks first, and stays theirs."""

from collections.abc import Sequence

from scenelab_assets.film.geometry import bearing, gap, step
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.sets.floor import Place, awkwardness, fixture_at, seats_in_order, standing_at
from scenelab_assets.film.sets.floor_plans import beds
from scenelab_assets.film.sets.stations import Station
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.records import CharacterId


class Seating:
    def __init__(self, plan: FloorPlan, *, by_the_bed: bool) -> None:
        self._plan, self._free, self._beds = plan, list(seats_in_order(plan)), beds(plan)
        self._sitting: dict[tuple[CharacterId, Station | None], Place] = {}
        self.lying: dict[CharacterId, Place] = {}
        if by_the_bed and self._beds:
            self._free.sort(key=lambda seat: gap(seat.at, self._beds[0].at))

    @property
    def taken(self) -> list[Point]:
        return [at for at, _ in (*self._sitting.values(), *self.lying.values())]

    def bed(self, person: CharacterId) -> Place | None:
        """Or, failing one, a sofa."""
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
        """`afoot` is where others are standing."""
        if station and (person, station) not in self._sitting and (seat := self._at(person, station)):
            self._sitting[person, station] = self._sitting[person, None] = seat
        if (person, None) not in self._sitting:
            abed = self.lying.get(person)
            if seat := (step(abed[0], abed[1], -0.45), abed[1]) if abed else self._best(afoot):
                self._sitting[person, None] = seat
        return self._sitting.get((person, None))

    def _best(self, afoot: Sequence[Point]) -> Place | None:
        for room in (0.75, 0.45):
            for seat in self._free:
                if all(gap(seat.at, at) >= room for at in afoot):
                    self._free.remove(seat)
                    return seat.at, seat.facing
        return None

    def _at(self, person: CharacterId, station: Station) -> Place | None:
        """On that piece or drawn up to it. Whoever sits next takes the seat that is best for talking to them."""
        if not (fixture := fixture_at(self._plan, station)):
            return None
        if fixture_kind(fixture.kind).use == "bed":
            edge = standing_at(self._plan, station)
            if not edge or person in self.lying:
                return None
            way = bearing(fixture.at, edge[0])
            along = (step(step(edge[0], way, -0.48), fixture.facing, far) for far in (0.3, -0.3, 0.85))
            free = (at for at in along if all(gap(at, other) > 0.5 for other, _ in self._sitting.values()))
            return next(((at, round(way) % 360) for at in free), None)
        reach = max(fixture.width, fixture.depth) / 2 + 0.7
        if (own := self._sitting.get((person, None))) and gap(own[0], fixture.at) < reach:
            return own
        near = [seat for seat in self._free if gap(seat.at, fixture.at) < reach]
        if not (seat := min(near, key=lambda seat: seat.fixture != fixture, default=None)):
            return None
        self._free.remove(seat)
        self._free.sort(key=lambda other: round(awkwardness(seat, other), 2))
        return seat.at, seat.facing
