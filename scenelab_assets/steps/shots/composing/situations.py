"""Where the script has left a shot's people: in which set, on what, and doing what there."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from scenelab_assets.film.backgrounds import Background, FloorPlans
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.features import features_named
from scenelab_assets.film.shots import Direction, Shot
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking.arranging import Placement, as_placed, under_way
from scenelab_assets.film.staging.blocking.audiences import at_the_tables
from scenelab_assets.film.staging.blocking.errands import errand_of, through_the_door
from scenelab_assets.film.staging.blocking.rests import WHEELCHAIR, Rests, patients_in, rests_after, wheeled_on
from scenelab_assets.film.staging.blocking.stationing import PIANO, WALLSIDE, Stations, as_stationed, rostrum
from scenelab_assets.film.staging.vehicles.car_sets import set_for
from scenelab_assets.film.staging.vehicles.riding import Seats
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId, SegmentId, ShotId
from scenelab_assets.steps.shots.continuity.placements import placements_by_shot
from scenelab_assets.steps.shots.continuity.riders import seats_by_shot
from scenelab_assets.steps.shots.continuity.whereabouts import LineStations, whereabouts
from scenelab_assets.steps.shots.reading.passages import Passage


@dataclass(frozen=True)
class ShotSituation:
    shot: Shot
    direction: Direction
    background: Background
    plan: FloorPlan
    seats: Seats
    placements: tuple[Placement, ...]
    whereabouts: LineStations

    @cached_property
    def stations(self) -> Stations:
        return self.whereabouts.during(self.shot, self.plan)


def situations(
    passages: Sequence[Passage],
    entities: Entities,
    shots: Sequence[Shot],
    directions: Mapping[ShotId, Direction],
    backgrounds: Mapping[str, Background],
    binding: Mapping[ShotId, str],
    floor_plans: FloorPlans,
) -> Iterator[ShotSituation]:
    """The situation of each shot that has a direction, in board order."""
    where = whereabouts(passages, entities)
    seats = seats_by_shot(passages, shots, directions)
    placements = placements_by_shot(passages, entities, shots, directions)
    places = {passage.segment.id: passage.place for passage in passages}
    for shot in shots:
        if direction := directions.get(shot.id):
            background, seated = backgrounds[binding[shot.id]], seats.get(shot.id, {})
            plan = set_for(floor_plans.plans[background.depends_on_fp], places[shot.segment], direction.figures, seated)
            yield ShotSituation(shot, direction, background, plan, seated, placements[shot.id], where)


def with_their_rests(in_order: Iterable[ShotSituation]) -> Iterator[tuple[ShotSituation, Rests]]:
    """What people sit or lie on lasts through a segment, and a wheelchair goes on into the next."""
    rests: dict[SegmentId, Rests] = {}
    patients: set[CharacterId] = set()
    since_a_wheelchair = 0
    for each in in_order:
        segment = each.shot.segment
        since_a_wheelchair = 0 if WHEELCHAIR in each.direction.features else since_a_wheelchair + (segment not in rests)
        found = rests.get(segment, wheeled_on(next(reversed(rests.values()), {}), since_a_wheelchair))
        rests[segment] = rests_after(each.direction, found, patients, each.stations)
        patients.update(patients_in(each.direction, each.plan))
        yield each, rests[segment]


def as_played(situation: ShotSituation, entities: Entities) -> Direction:
    """The shot's direction, with the postures and looks that follow from where its people are."""
    direction, plan = situation.direction, situation.plan
    placements, stations = situation.placements, situation.stations
    cast = (each.character for each in direction.figures)
    crowds = frozenset(each for each in cast if entities.characters[each].build == "crowd")
    figures = at_the_tables(as_placed(direction.figures, placements), crowds, plan)
    passers = (each for each in crowds if entities.characters[each].name.casefold().endswith(placement_words().passers))
    idle = {each.character for each in figures if not (each.gesture or each.speaking)}
    figures = under_way(figures, [Placement("walking", each, None) for each in passers if each in idle])
    direction = _with_one_goal(direction, placements, plan)
    if any(each.pose == "sitting" and stations.get(each.character) == WALLSIDE for each in figures):
        # They have the room's own.
        direction = _without(direction, "near_wall")
    figures = as_stationed(through_the_door(figures, placements, plan), stations, plan)
    return _at_the_board(_at_the_piano(direction.but(figures=figures), stations), stations, plan)


def _at_the_board(direction: Direction, stations: Stations, plan: FloorPlan) -> Direction:
    """Whoever stands before a class does not turn to read it."""
    there = (each for each in direction.figures if rostrum(stations.get(each.character), plan))
    if any(not stance_of(each.gesture).touch for each in there) and any(f.pose == "sitting" for f in direction.figures):
        return _without(direction, "board")
    return direction


def _at_the_piano(direction: Direction, stations: Stations) -> Direction:
    """A pianist has eyes only for the keys, and nobody else is taken to the piano."""
    seated = (each for each in direction.figures if each.pose == "sitting")
    player = next((each for each in seated if stations.get(each.character) == PIANO), None)
    if not player or len(direction.figures) == 1:
        return direction
    if stance_of(player.gesture).touch:
        figures = (each.but(attends=None) if each is player else each for each in direction.figures)
        return direction.but(figures=tuple(figures))
    return direction if any(each.speaking for each in direction.figures) else _without(direction, "piano")


def _without(direction: Direction, feature: str) -> Direction:
    return direction.but(features=tuple(name for name in direction.features if name != feature))


def _with_one_goal(direction: Direction, placements: Sequence[Placement], plan: FloorPlan) -> Direction:
    """Nothing else is brought in to stand between people and what they are being led to."""
    errand = errand_of(placements, direction, plan)
    if not (errand and errand.brought):
        return direction
    goals = (name for name in direction.features for each in features_named([name]) if each.solid)
    return direction.but(features=tuple(goals)[:1])
