"""People at the furniture or the view that a line puts them at: a counter, a parapet, a blackboard."""

from collections.abc import Collection, Mapping, Sequence

from scenelab_assets.film.geometry import gap, step, turn
from scenelab_assets.film.sets.fixtures import first_of_kind, is_clear
from scenelab_assets.film.sets.floor import (
    ELBOW_ROOM,
    Place,
    clear_near,
    fixture_at,
    master_heading,
    opening_of,
    standing_at,
)
from scenelab_assets.film.sets.spots import seats
from scenelab_assets.film.sets.stations import Station, fixtures_for, furniture
from scenelab_assets.film.shots import Performance
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.blocking.audiences import STALLS
from scenelab_assets.film.staging.blocking.nooks import table_to_bring
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId

Stations = Mapping[CharacterId, Station]
WALLSIDE, PIANO, PARTY = Station("wallside"), Station("piano"), Station("round_the_table")


def lookout(station: Station | None, plan: FloorPlan) -> Place | None:
    """Where to stand and face a view: one that the master sees the front of, with room for a camera behind."""
    if not (station and (off := furniture(station.furniture).faced)):
        return None
    places = _before(station, plan, off)
    roomy = (each for each in places if is_clear(plan, step(*each, -1.2), 1.1))
    return next(roomy, next(iter(places), None))


def _before(station: Station, plan: FloorPlan, off: float) -> list[Place]:
    """A place facing each of the station's fixtures from `off` metres, the one that the master sees best first."""
    master, side = master_heading(plan), furniture(station.furniture).side

    def place(fixture: Fixture) -> Place:
        way = fixture.facing + side
        return step(fixture.at, way, (fixture.width if side else fixture.depth) / 2 + off), (way + 180) % 360

    found = fixtures_for(station.furniture, plan)
    if side or furniture(station.furniture).played:
        found.sort(key=lambda each: gap(each.at, plan.centre_of_action))
    return [place(each) for each in sorted(found, key=lambda each: abs(turn(master, each.facing + 180)))]


def rostrum(station: Station | None, plan: FloorPlan) -> Place | None:
    """Where to stand with one's back to the board that the seats face."""
    if not (station and (off := furniture(station.furniture).backed) and (rows := seats(plan))):
        return None
    facing = (each for each in _before(station, plan, off) if abs(turn(each[1], rows[0].facing)) < 30)
    return next(((clear_near(plan, at, []), (way + 180) % 360) for at, way in facing), None)


def standing_place(
    person: CharacterId, stations: Stations, crowds: Collection[CharacterId], seated: Sequence[Point], plan: FloorPlan
) -> Place | None:
    """Where someone stands at their station. Of two who are sent to one place, the second stands next to the first."""
    station = stations.get(person)
    there = [each for each, theirs in stations.items() if theirs == station]
    if view := lookout(station, plan):
        return _in_line(person, there, crowds, view, plan)
    if not station or station == STALLS or (nook := furniture(station.furniture)).seat or nook.played:
        return None
    if not (place := rostrum(station, plan) or standing_at(plan, station)):
        return None
    taken = [(at, ELBOW_ROOM) for at in seated]
    for other in there:
        at = clear_near(plan, place[0], taken) if taken else place[0]
        if other == person:
            break
        taken.append((at, 0.8))
    return at, place[1]


def _in_line(
    person: CharacterId, there: Sequence[CharacterId], crowds: Collection[CharacterId], view: Place, plan: FloorPlan
) -> Place:
    """People are side by side at a view, or else at the back of the crowd that is there."""
    people, (at, facing) = [each for each in there if each not in crowds], view
    if person in people:
        at = step(step(at, facing, -1.9 * (len(people) < len(there))), facing - 90, 0.65 * people.index(person))
    return clear_near(plan, at, []), facing


def playing_area(stations: Stations, plan: FloorPlan) -> Point | None:
    """The middle of the action, if a line has the scene played somewhere other than mid-set."""
    named = ((each, off) for each in stations.values() if (off := furniture(each.furniture).played))
    return next((at for station, off in named for at, _ in _before(station, plan, off)), None)


def can_be_had(station: Station, plan: FloorPlan) -> bool:
    """Whether the set can give the station. Furniture can be brought in, but a back row or a parapet cannot."""
    name = station.furniture
    if furniture(name).seat == "wallside":
        return plan.interior
    if furniture(name).seat == "round" and table_to_bring(plan):
        return True
    return bool(furniture(name).words or opening_of(plan, name) or fixtures_for(name, plan))


def is_apart(station: Station | None, plan: FloorPlan) -> bool:
    """Whether the station is a seat away from the others."""
    return bool(station and furniture(station.furniture).seat == "apart" and fixture_at(plan, station))


def as_stationed(figures: Sequence[Performance], stations: Stations, plan: FloorPlan) -> tuple[Performance, ...]:
    """The performances, as their stations change them.

    Nobody sits on the ground in a yard that has a veranda. In silence, people look at a view and not at each other, and
    do not notice someone who watches from apart.
    """
    raised = any(each.on_floor for each in figures) and first_of_kind(plan, *placement_words().raised_floors)
    silent = not any(each.speaking for each in figures)

    def stationed(figure: Performance) -> Performance:
        if raised and figure.on_floor and figure.pose == "sitting":
            figure = figure.but(on_floor=False)
        if figure.pose == "sitting" and stations.get(figure.character) == WALLSIDE:
            figure = figure.but(on_floor=True)
        if figure.gesture == "lean" and figure.pose == "standing" and lookout(stations.get(figure.character), plan):
            figure = figure.but(gesture="lean_on_a_rail")
        if not silent or figure.touching or figure.passage != "stays":
            return figure
        gazing = figure.pose == "standing" and lookout(stations.get(figures[0].character), plan)
        unaware = figure.pose == "sitting" and is_apart(stations.get(figure.attends or ""), plan)
        return figure.but(attends=None) if gazing or unaware else figure

    return tuple(map(stationed, figures))
