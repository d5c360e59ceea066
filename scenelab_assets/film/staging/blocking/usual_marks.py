"""Where people stand, sit and lie in a scene. Each keeps a mark for as long as their posture stays the same."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film.entities import Build
from scenelab_assets.film.geometry import bearing, flanks, gap, step, turn, whole_degrees
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.floor import Place, clear_near, is_cramped, master_heading
from scenelab_assets.film.sets.spots import beds
from scenelab_assets.film.sets.stations import fixtures_for, furniture
from scenelab_assets.film.shots import RESTING, CameraFlow, Performance, Pose
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.blocking.audiences import before_the_stands, house
from scenelab_assets.film.staging.blocking.formations import (
    at_the_bedside,
    by_the_seat,
    fanned_out,
    in_formation,
    way_to_lie,
)
from scenelab_assets.film.staging.blocking.seating import Seating
from scenelab_assets.film.staging.blocking.stationing import (
    PARTY,
    PIANO,
    WALLSIDE,
    Stations,
    playing_area,
    standing_place,
)
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId

_TOO_FAR_TO_TALK = 2.2
_OUT_OF_EARSHOT = 7
_TO_THE_VERGE = 3
"""Metres, as are the two above."""
_BULK: dict[Build, float] = {"crowd": 1.4, "horse": 1.0, "beast": 0.9}
"""Metres of room that a body needs beyond a person's."""


class UsualMarks:
    """Everyone's marks in one segment. Take its shots in order: a seat goes to whoever sits first.

    `opening` is how each person is first seen, and `stations` the furniture that the script has them at by then.
    """

    def __init__(
        self,
        plan: FloorPlan,
        flow: CameraFlow,
        builds: Mapping[CharacterId, Build],
        opening: Mapping[CharacterId, Performance],
        stations: Stations,
    ) -> None:
        self.plan, self.flow, self.builds = plan, flow, builds
        self.heading = master_heading(plan)
        self._crowds = {person for person, build in builds.items() if build == "crowd"}
        patient = any(figure.pose == "lying" and not figure.fallen for figure in opening.values())
        self._seating = Seating(plan, by_the_bed=patient)
        self.standing: dict[CharacterId, Point] = {}
        self._lying: dict[CharacterId, Place] = {}
        self._opening, self._latest, self._stations = opening, dict(opening), stations
        houses = (before_the_stands(self.audience(person), plan) for person in opening)
        self._centre = playing_area(stations, plan) or next(filter(None, houses), plan.centre_of_action)
        # Seats that a line names go first, before anyone else can take them.
        for person in flow.left_to_right:
            if person in stations and furniture(stations[person].furniture).seat:
                self._furniture(person)
        self._anchor = self._seat_the_hosts()
        for person in flow.axis:
            self._footing(person)
        for person in sorted(opening, key=lambda each: (self._pose(each) in RESTING, each in self._crowds)):
            if not self._furniture(person):
                self._footing(person)

    def _seat_the_hosts(self) -> Place | None:
        """The seat or bed that people gather round: a patient's, or that of one of the axis."""
        flow, cramped = self.flow, is_cramped(self.plan)
        people = dict.fromkeys((*(self._opening if cramped else ()), *flow.axis, *flow.left_to_right))
        hosts = [each for each in people if each in flow.axis or self._pose(each) == "lying" or cramped]
        rests = [self._furniture(each) for each in hosts if self._stations.get(each) != WALLSIDE]
        return next(filter(None, rests), None)

    def cut_to(self, figures: Sequence[Performance], stations: Stations) -> None:
        self._latest |= {figure.character: figure for figure in figures}
        self._stations = stations

    def is_in_water(self, person: CharacterId) -> bool:
        return person in self._latest and stance_of(self._latest[person].gesture).water is not None

    def audience(self, person: CharacterId) -> Place | None:
        """Where a crowd watches from, in a place that has a show."""
        crowd = self._latest.get(person) if person in self._crowds else None
        return house(crowd, self.plan, self._stations.get(person))

    def _pose(self, person: CharacterId) -> Pose:
        if is_cramped(self.plan):
            return "sitting"
        if not (latest := self._latest.get(person)):
            return "standing"
        reclines = latest.pose == "lying" and not latest.fallen and "coach" in named_in([self.plan.kind])
        return "sitting" if reclines and not beds(self.plan) else latest.pose

    def of(self, person: CharacterId) -> Mark:
        at, facing = self._place(person)
        return Mark(character=person, at=at, facing=facing, pose=self._pose(person))

    def _place(self, person: CharacterId) -> Place:
        pose = self._pose(person)
        if rest := self.audience(person) or self._furniture(person):
            return rest
        afoot = pose not in RESTING
        if afoot and (place := self._rising(person) or self.station_of(person) or self._attending(person)):
            return place
        at = self._footing(person)
        if pose == "lying":
            if self._latest[person].expression == "asleep" and self.plan.kind in placement_words().roadways:
                at = clear_near(self.plan, step(at, 90, _TO_THE_VERGE), [])
            return self._on_the_floor(person, at)
        # Inwards and towards the camera, whoever else is there, so that a newcomer turns nobody.
        on_the_right = turn(self.heading, bearing(self._centre, at)) < 0
        facing = bearing(at, self._anchor[0]) if self._anchor else self.heading + (145 if on_the_right else 215)
        return at, whole_degrees(facing)

    def _rising(self, person: CharacterId) -> Place | None:
        """Where someone who gets up stands: just before the seat that they have had, or are first seen leaving."""
        if not (person in self._latest and self._latest[person].gesture == "rise"):
            return None
        found = self._latest[person] == self._opening.get(person) and self.plan.interior and not beds(self.plan)
        seat = self._seating.seat(person, None, ()) if found else self._seating.seat_of(person)
        return seat and (step(seat[0], seat[1], 0.25), seat[1])

    def station_of(self, person: CharacterId) -> Place | None:
        """Where they stand, if a line has put them at some furniture or a view."""
        if person not in self._stations:
            return None
        return standing_place(person, self._stations, self._crowds, self._seating.taken, self.plan)

    def _attending(self, person: CharacterId) -> Place | None:
        """One of the axis comes to the counter that the other is behind, or to the seat that they have taken."""
        if person not in self.flow.axis or len(self.flow.axis) < 2 or self.bulk_of(person):
            return self._within_earshot(person)
        other = next(each for each in self.flow.axis if each != person)
        station, pose = self._stations.get(other), self._pose(other)
        if pose in RESTING:
            rest = self._furniture(other)
            own = self._footing(person)
            if not rest or rest == self._anchor or station == WALLSIDE:
                return None
            if gap(rest[0], own) < _TOO_FAR_TO_TALK and abs(turn(rest[1], bearing(rest[0], own))) < 80:
                return None
            at, wish = rest[0], self._near(rest)
        elif station and station.behind and (place := self.station_of(other)):
            at, wish = place[0], step(place[0], place[1] + 22, 1.5)
        else:
            return self._within_earshot(person)
        wish = clear_near(self.plan, wish, [(at, 0.85)])
        return wish, whole_degrees(bearing(wish, at))

    def _within_earshot(self, person: CharacterId) -> Place | None:
        """A place near whoever they attend to, if a line has sent that one to the far end of the set."""
        latest = self._latest.get(person)
        place = self.station_of(latest.attends) if latest and latest.attends else None
        if not place or gap(place[0], self.plan.centre_of_action) < _OUT_OF_EARSHOT:
            return None
        at = clear_near(self.plan, step(place[0], bearing(place[0], self.plan.centre_of_action) + 60, 2), [])
        return at, whole_degrees(bearing(at, place[0]))

    def _on_the_floor(self, person: CharacterId, at: Point) -> Place:
        """Where they lie. Whoever lies down by choice does so alongside the one who already has."""
        if person not in self._lying:
            if self._lying and not self._latest[person].fallen:
                first, way = next(iter(self._lying.values()))
                self._lying[person] = step(first, flanks(way, self.heading)[0], 0.7 * len(self._lying)), way
            else:
                self._lying[person] = at, way_to_lie(at, self.standing.values(), self.plan)
        return self._lying[person]

    def _furniture(self, person: CharacterId) -> Place | None:
        """The seat or bed that is theirs, if the pose needs one and there is one."""
        pose, cramped = self._pose(person), is_cramped(self.plan)
        animal = self.builds.get(person) in ANIMALS and not cramped
        if pose not in RESTING or animal or (pose == "lying" and self._latest[person].fallen):
            return None
        if pose == "lying":
            return self._seating.bed(person)
        on_floor = person in self._latest and self._latest[person].on_floor
        if on_floor and self._stations.get(person) != WALLSIDE and not cramped:
            return None
        if person in self._crowds and not (cramped or fixtures_for("back_row", self.plan)):
            joins = any(each.attends == person and other not in self._crowds for other, each in self._latest.items())
            joins = joins or PARTY in self._stations.values()
            if place := self._seating.table(person, joins=joins):
                return place
        afoot = [at for other, at in self.standing.items() if other != person and self._pose(other) not in RESTING]
        return self._seating.seat(person, None if cramped else self._stations.get(person), afoot)

    def _footing(self, person: CharacterId) -> Point:
        """Where they stand. It is decided when first asked for, and then kept."""
        if person not in self.standing:
            taken = [(at, 0.85 + self.bulk_of(other)) for other, at in self.standing.items()]
            taken += [(at, 0.85) for at in self._seating.taken]
            self.standing[person] = clear_near(self.plan, self._wish(person), taken, self.bulk_of(person))
        return self.standing[person]

    def bulk_of(self, person: CharacterId) -> float:
        return _BULK.get(self.builds.get(person, "adult"), 0)

    def _wish(self, person: CharacterId) -> Point:
        """Where they would stand, if nothing were in the way."""
        if self._anchor and not self.bulk_of(person):
            wish = self._near(self._anchor)
            if person in self.flow.axis or person not in self.flow.left_to_right:
                return wish
            rank = sum(each not in self.flow.axis for each in self.standing)
            return fanned_out(wish, self._anchor[0], rank, self.heading)
        across, back = in_formation(person, self.flow)
        back += 1.6 * (person in self._crowds)
        return step(step(self._centre, self.heading - 90, across), self.heading, back)

    def _near(self, rest: Place) -> Point:
        """Where to stand to talk to someone who sits or lies there."""
        if rest in self._seating.lying.values():
            return at_the_bedside(rest, self.plan)
        playing = any(self._seating.seat_of(each) == rest for each, its in self._stations.items() if its == PIANO)
        return by_the_seat(rest, 140 if playing else 40, self.plan)
