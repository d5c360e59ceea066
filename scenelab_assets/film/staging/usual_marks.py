"""Where people stand, sit and lie in a scene. Each keeps a mark for as long as their posture stays the same."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film.entities import Build
from scenelab_assets.film.geometry import bearing, flanks, gap, hand_of, right_angle, step, turn, whole_degrees
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.floor import ELBOW_ROOM, Place, clear_near, is_cramped, master_heading, standing_at
from scenelab_assets.film.sets.spots import beds
from scenelab_assets.film.sets.stations import Station, fixtures_for, furniture
from scenelab_assets.film.shots import RESTING, CameraFlow, Performance, Pose
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.audiences import STALLS, before_the_stands, house
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.staging.nooks import PARTY, PIANO, WALLSIDE, lookout, playing_area, rostrum
from scenelab_assets.film.staging.seating import Seating
from scenelab_assets.film.words.cues import named_in
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId

_TALKING_DISTANCE = 1.15
_TOO_FAR_TO_TALK = 2.2
_OUT_OF_EARSHOT = 7
_TO_THE_VERGE = 3
_BULK: dict[Build, float] = {"crowd": 1.4, "horse": 1.0, "beast": 0.9}
_FLANKS = ((0.8, 0.45), (1.55, 0.15), (1.2, 1.3), (0.4, 1.5), (2.3, 0.7), (1.95, 1.7))
"""Metres out from one of the axis, and back from the master's camera. Each is seen between those before it."""


class UsualMarks:
    """Of one segment. Take its shots in order: a seat goes to whoever sits first.

    `opening` is how each person is first seen, and `stations` the furniture that the script has them at by then.
    """

    def __init__(
        self,
        plan: FloorPlan,
        flow: CameraFlow,
        builds: Mapping[CharacterId, Build],
        opening: Mapping[CharacterId, Performance],
        stations: Mapping[CharacterId, Station],
    ) -> None:
        self.plan, self.flow, self.builds = plan, flow, builds
        self.heading = master_heading(plan)
        patient = any(figure.pose == "lying" and not figure.fallen for figure in opening.values())
        self._seating = Seating(plan, by_the_bed=patient)
        self.standing: dict[CharacterId, Point] = {}
        self._lying: dict[CharacterId, Place] = {}
        self._opening, self._latest, self._stations = opening, dict(opening), stations
        houses = (before_the_stands(self.audience(person), plan) for person in opening)
        self._centre = playing_area(stations, plan) or next(filter(None, houses), plan.centre_of_action)
        people = dict.fromkeys((*(opening if is_cramped(plan) else ()), *flow.axis, *flow.left_to_right))
        # People gather round a patient, or one of the axis who sits. Any other sitter finds a seat that moves nobody.
        hosts = [p for p in people if p in flow.axis or self._pose(p) == "lying" or is_cramped(plan)]
        for person in (each for each in flow.left_to_right if each in stations and furniture(stations[each][0]).seat):
            self._furniture(person, self._pose(person))
        rests = [self._furniture(person, self._pose(person)) for person in hosts if stations.get(person) != WALLSIDE]
        self._anchor = next(filter(None, rests), None)
        for person in flow.axis:
            self._footing(person)
        for person in sorted(opening, key=lambda each: (self._pose(each) in RESTING, self._is_a_crowd(each))):
            if not self._furniture(person, self._pose(person)):
                self._footing(person)

    def cut_to(self, figures: Sequence[Performance], stations: Mapping[CharacterId, Station]) -> None:
        self._latest |= {figure.character: figure for figure in figures}
        self._stations = stations

    def is_in_water(self, person: CharacterId) -> bool:
        return person in self._latest and stance_of(self._latest[person].gesture).water is not None

    def _is_a_crowd(self, person: CharacterId) -> bool:
        return self.builds.get(person) == "crowd"

    def audience(self, person: CharacterId) -> Place | None:
        crowd = self._latest.get(person) if self._is_a_crowd(person) else None
        return house(crowd, self.plan, self._stations.get(person))

    def _pose(self, person: CharacterId) -> Pose:
        if is_cramped(self.plan):
            return "sitting"
        if not (latest := self._latest.get(person)):
            return "standing"
        reclines = latest.pose == "lying" and not latest.fallen and "coach" in named_in([self.plan.kind])
        return "sitting" if reclines and not beds(self.plan) else latest.pose

    def of(self, person: CharacterId) -> Mark:
        pose = self._pose(person)
        if rest := self.audience(person) or self._furniture(person, pose):
            return Mark(character=person, at=rest[0], facing=rest[1], pose=pose)
        afoot = pose not in RESTING
        if afoot and (place := self._rising(person) or self.station_of(person) or self._attending(person)):
            return Mark(character=person, at=place[0], facing=place[1], pose=pose)
        at = self._footing(person)
        if pose == "lying":
            if self._latest[person].expression == "asleep" and self.plan.kind in placement_words().roadways:
                at = clear_near(self.plan, step(at, 90, _TO_THE_VERGE), [])
            at, facing = self._on_the_floor(person, at)
            return Mark(character=person, at=at, facing=facing, pose=pose)
        # Inwards and towards the camera, whoever else is there, so that a newcomer turns nobody.
        on_the_right = turn(self.heading, bearing(self._centre, at)) < 0
        facing = bearing(at, self._anchor[0]) if self._anchor else self.heading + (145 if on_the_right else 215)
        return Mark(character=person, at=at, facing=whole_degrees(facing), pose=pose)

    def _rising(self, person: CharacterId) -> Place | None:
        """Just before the seat that they have had, or that the scene finds them leaving."""
        if not (person in self._latest and self._latest[person].gesture == "rise"):
            return None
        found = self._latest[person] == self._opening.get(person) and self.plan.interior and not beds(self.plan)
        seat = self._seating.seat(person, None, ()) if found else self._seating.seat_of(person)
        return seat and (step(seat[0], seat[1], 0.25), seat[1])

    def station_of(self, person: CharacterId) -> Place | None:
        """Of two who are sent to one place, the second stands next to the first."""
        station = self._stations.get(person)
        if view := lookout(station, self.plan):
            return self._in_line(person, view)
        if not station or station == STALLS or (nook := furniture(station.furniture)).seat or nook.played:
            return None
        if not (place := rostrum(station, self.plan) or standing_at(self.plan, station)):
            return None
        taken = [(at, ELBOW_ROOM) for at in self._seating.taken]
        for other in (other for other, theirs in self._stations.items() if theirs == station):
            at = clear_near(self.plan, place[0], taken) if taken else place[0]
            if other == person:
                break
            taken.append((at, 0.8))
        return at, place[1]

    def _in_line(self, person: CharacterId, view: Place) -> Place:
        """People are side by side at it, or else at the back of the crowd that is."""
        there = [each for each, theirs in self._stations.items() if theirs == self._stations[person]]
        people, (at, facing) = [each for each in there if not self._is_a_crowd(each)], view
        if person in people:
            at = step(step(at, facing, -1.9 * (len(people) < len(there))), facing - 90, 0.65 * people.index(person))
        return clear_near(self.plan, at, []), facing

    def _attending(self, person: CharacterId) -> Place | None:
        """One of the axis comes to the counter that the other is behind, or to the seat that they have taken."""
        if person not in self.flow.axis or len(self.flow.axis) < 2 or self.bulk_of(person):
            return self._within_earshot(person)
        other = next(each for each in self.flow.axis if each != person)
        station, pose = self._stations.get(other), self._pose(other)
        if pose in RESTING:
            rest = self._furniture(other, pose)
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
        """Of whoever they attend to, if a line has sent that one to the far end of the set."""
        latest = self._latest.get(person)
        place = self.station_of(latest.attends) if latest and latest.attends else None
        if not place or gap(place[0], self.plan.centre_of_action) < _OUT_OF_EARSHOT:
            return None
        at = clear_near(self.plan, step(place[0], bearing(place[0], self.plan.centre_of_action) + 60, 2), [])
        return at, whole_degrees(bearing(at, place[0]))

    def _on_the_floor(self, person: CharacterId, at: Point) -> Place:
        """Whoever lies down by choice does so alongside the one who already has."""
        first = next((place for other, place in self._lying.items() if other != person), None)
        if person in self._lying or not first or self._latest[person].fallen:
            return self._lying.setdefault(person, (at, self._room_to_lie(at)))
        sides = flanks(first[1], self.heading)
        return self._lying.setdefault(person, (step(first[0], sides[0], 0.7 * len(self._lying)), first[1]))

    def _room_to_lie(self, at: Point) -> float:
        """The way for a body on the floor that fouls least, across the master's view if that will do."""

        def fouls(way: float) -> int:
            ends = [step(at, way, along) for along in (-0.9, -0.5, 0.5, 0.9)]
            feet = sum(gap(end, other) < 0.6 for end in ends for other in self.standing.values() if other != at)
            return feet + sum(not is_clear(self.plan, end) for end in ends)

        return min((self.heading - way for way in (90, 270, 130, 230, 50, 180)), key=fouls) % 360

    def _furniture(self, person: CharacterId, pose: Pose) -> Place | None:
        """The seat or bed that is theirs, if the pose needs one and there is one."""
        animal = self.builds.get(person) in ANIMALS and not is_cramped(self.plan)
        if pose not in RESTING or animal or (pose == "lying" and self._latest[person].fallen):
            return None
        if pose == "lying":
            return self._seating.bed(person)
        on_floor = person in self._latest and self._latest[person].on_floor
        if on_floor and self._stations.get(person) != WALLSIDE and not is_cramped(self.plan):
            return None
        if self._is_a_crowd(person) and not (is_cramped(self.plan) or fixtures_for("back_row", self.plan)):
            joins = any(each.attends == person and not self._is_a_crowd(other) for other, each in self._latest.items())
            joins = joins or PARTY in self._stations.values()
            if place := self._seating.table(person, joins=joins):
                return place
        afoot = [at for other, at in self.standing.items() if other != person and self._pose(other) not in RESTING]
        return self._seating.seat(person, None if is_cramped(self.plan) else self._stations.get(person), afoot)

    def _footing(self, person: CharacterId) -> Point:
        if person not in self.standing:
            taken = [(at, 0.85 + self.bulk_of(other)) for other, at in self.standing.items()]
            taken += [(at, 0.85) for at in self._seating.taken]
            self.standing[person] = clear_near(self.plan, self._wish(person), taken, self.bulk_of(person))
        return self.standing[person]

    def bulk_of(self, person: CharacterId) -> float:
        return _BULK.get(self.builds.get(person, "adult"), 0)

    def _wish(self, person: CharacterId) -> Point:
        """The two of the axis face each other across the master's view, and the rest stand beside and behind."""
        order, axis = self.flow.left_to_right, self.flow.axis
        if self._anchor and not self.bulk_of(person):
            at, wish = self._anchor[0], self._near(self._anchor)
            if person in axis or person not in order:
                return wish
            # The rest fan out from there, across the master's view and away from the one who rests.
            outwards = right_angle(self.heading, bearing(at, wish))
            across, back = _FLANKS[sum(each not in axis for each in self.standing) % len(_FLANKS)]
            return step(step(wish, self.heading + outwards, across), self.heading, back)
        ends = sorted(order.index(each) for each in axis if each in order) or [0]
        at_place = order.index(person) if person in order else len(order)
        half = _TALKING_DISTANCE / 2
        if at_place in ends:
            across, back = (-half if at_place == ends[0] else half), 0.0
        elif ends[0] < at_place < ends[-1]:
            across, back = 0.3 * ((at_place - ends[0] - 1) % 2), 0.85 * (at_place - ends[0])
        else:
            side, rank = (1, at_place - ends[-1] - 1) if at_place > ends[-1] else (-1, ends[0] - at_place - 1)
            out, back = _FLANKS[rank % len(_FLANKS)]
            across = side * (half + out)
        back += 1.6 * self._is_a_crowd(person)
        return step(step(self._centre, self.heading - 90, across), self.heading, back)

    def _near(self, rest: Place) -> Point:
        """Where to stand to talk to someone who sits or lies there."""
        at, facing = rest
        aside = hand_of(facing, bearing(at, self.plan.centre_of_action))
        if rest not in self._seating.lying.values():
            playing = any(self._seating.seat_of(each) == rest for each, its in self._stations.items() if its == PIANO)
            return step(at, facing + aside * (140 if playing else 40), _TALKING_DISTANCE + 0.1)
        # The other half of a double bed may be in the way.
        sides = [
            step(at, facing + side * 95, far) for far in (_TALKING_DISTANCE + 0.1, 0.95) for side in (aside, -aside)
        ]
        return next((side for side in sides if is_clear(self.plan, side, 0.28)), sides[0])
