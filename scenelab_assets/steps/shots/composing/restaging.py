"""What a shot's direction becomes once its set and its marks are known."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scenelab_assets.film.entities import Entities
from scenelab_assets.film.geometry import bearing, step, turn
from scenelab_assets.film.people.bodies import UNDERWATER
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.features import features, features_named
from scenelab_assets.film.sets.fixtures import covers, share_floor
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.sets.spots import seats, surfaces
from scenelab_assets.film.sets.stations import Station
from scenelab_assets.film.shots import Direction, Performance
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.arranging import Placement, as_placed, under_way
from scenelab_assets.film.staging.audiences import at_the_tables, house
from scenelab_assets.film.staging.business import drawn_up
from scenelab_assets.film.staging.dressing import can_be_dressed
from scenelab_assets.film.staging.errands import errand_of, through_the_door
from scenelab_assets.film.staging.headings import VISTA
from scenelab_assets.film.staging.marks import Mark, put
from scenelab_assets.film.staging.nooks import (
    PARTY,
    PIANO,
    WALLSIDE,
    Stations,
    as_stationed,
    lookout,
    rostrum,
    table_to_bring,
)
from scenelab_assets.film.staging.resting import ON_THE_STAIRS
from scenelab_assets.film.staging.seating import TOPS
from scenelab_assets.film.staging.variants import with_their_features
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.composing.stage import Stage

_EYE_LEVEL, _LYING = 1.5, 0.4


def as_blocked_in(
    plan: FloorPlan, direction: Direction, placements: Sequence[Placement], stations: Stations, entities: Entities
) -> Direction:
    """With the postures and looks that follow from where its people are."""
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
    return _at_the_board(_at_the_piano(direction.model_copy(update={"figures": figures}), stations), stations, plan)


def _at_the_board(direction: Direction, stations: Stations, plan: FloorPlan) -> Direction:
    """Whoever stands before a class does not turn to read it."""
    there = (each for each in direction.figures if rostrum(stations.get(each.character), plan))
    if any(not stance_of(each.gesture).touch for each in there) and any(f.pose == "sitting" for f in direction.figures):
        return _without(direction, "board")
    return direction


def swivelled(marks: Mapping[CharacterId, Mark], direction: Direction, stations: Stations) -> dict[CharacterId, Mark]:
    """A pianist who has left off turns on the stool to whoever is there, and so has the piano behind them."""
    turned = dict(marks)
    for each in direction.figures:
        idle = each.pose == "sitting" and not stance_of(each.gesture).touch
        if idle and stations.get(each.character) == PIANO and (other := marks.get(each.attends or "")):
            mark = marks[each.character]
            turned[each.character] = put(mark, mark.at, bearing(mark.at, other.at))
    return turned


def _at_the_piano(direction: Direction, stations: Stations) -> Direction:
    """Its player has eyes only for the keys, and nobody else is taken to it."""
    seated = (each for each in direction.figures if each.pose == "sitting")
    player = next((each for each in seated if stations.get(each.character) == PIANO), None)
    if not player or len(direction.figures) == 1:
        return direction
    if stance_of(player.gesture).touch:
        figures = (each.model_copy(update={"attends": None}) if each is player else each for each in direction.figures)
        return direction.model_copy(update={"figures": tuple(figures)})
    return direction if any(each.speaking for each in direction.figures) else _without(direction, "piano")


def _without(direction: Direction, feature: str) -> Direction:
    return direction.model_copy(update={"features": tuple(name for name in direction.features if name != feature)})


def restaged(direction: Direction, plan: FloorPlan, *, furnished: bool) -> Direction:
    """`furnished` is whether the script has anyone on or at a piece of furniture."""
    figures = direction.figures
    if not plan.interior and any(each.pose == "sitting" for each in figures) and not (furnished or seats(plan)):
        figures = tuple(map(_on_the_ground, figures))
    direction = with_their_features(direction.model_copy(update={"figures": figures}))
    if plan.kind == UNDERWATER:
        return _recast(direction, ("swim",), "swim_under", direction.features)
    if (kind := set_kind(plan.kind, plan.interior)).aloft and not kind.railed:
        return _recast(direction, ("", "flatten"), "on_a_ledge" if kind.walls else "aloft", direction.features)
    return _in_one_water(_on_one_flight(direction))


def _on_the_ground(figure: Performance) -> Performance:
    return figure.model_copy(update={"on_floor": True}) if figure.pose == "sitting" and not figure.driving else figure


def _recast(direction: Direction, gestures: tuple[str, ...], as_: str, shown: Sequence[str]) -> Direction:
    figures = (
        each.model_copy(update={"gesture": as_}) if each.gesture in gestures else each for each in direction.figures
    )
    return direction.model_copy(update={"figures": tuple(figures), "features": tuple(shown)})


def _on_one_flight(direction: Direction) -> Direction:
    """A climber's flight is drawn under their feet, and needs no other beside it."""
    climbing = any(each.gesture in (*ON_THE_STAIRS, "go_uphill") for each in direction.figures)
    if not (climbing and "stairs" in direction.features):
        return direction
    return _recast(direction, ("go_uphill",), "step_up", [each for each in direction.features if each != "stairs"])


def _in_one_water(direction: Direction) -> Direction:
    """A wader sinks to the water, and someone with their arms full cannot, so the water rises round them all."""
    if not {"wade", "carry_person"} <= {each.gesture for each in direction.figures}:
        return direction
    return _recast(direction, ("wade",), "", list(dict.fromkeys(("wading", *direction.features))))


def with_tops(stage: Stage, marks: Mapping[CharacterId, Mark], stations: Stations) -> Stage:
    """Whoever sits at a desk or a table that the set lacks has one for as long as they do."""
    plan = stage.plan
    if PARTY in stations.values() and (table := table_to_bring(plan)):
        plan = _furnished(plan, table)
    for person, station in stations.items():
        if (
            person in marks
            and station.furniture in TOPS
            and not _has_a_top(marks[person], plan)
            and can_be_dressed(plan)
        ):
            top = features()[station.furniture]
            top = top.model_copy(update={"sat_at": True, "used": False, "fixtures": top.fixtures[:1]})
            plan = drawn_up([top], [stage.body(marks[person])], plan)
    return replace(stage, plan=plan)


def _furnished(plan: FloorPlan, added: Fixture) -> FloorPlan:
    kept = (each for each in plan.fixtures if not share_floor(added, each))
    return plan.model_copy(update={"fixtures": (*kept, added)})


def _has_a_top(mark: Mark, plan: FloorPlan) -> bool:
    ahead = step(mark.at, mark.facing, 0.7)
    return mark.pose != "sitting" or any(covers(top.fixture, ahead, 0.25) for top in surfaces(plan))


def with_doorways(stage: Stage, direction: Direction, stations: Stations) -> Stage:
    """Whoever stands at the entrance of a room is in it, until there is talk."""
    there = [each.character for each in direction.figures if stations.get(each.character) == Station("door")]
    if not (there and stage.plan.interior) or any(each.speaking for each in direction.figures):
        return stage
    return replace(stage, happenings=replace(stage.happenings, in_doorway=(*stage.happenings.in_doorway, *there)))


def with_vistas(stage: Stage, direction: Direction, marks: Mapping[CharacterId, Mark], stations: Stations) -> Stage:
    """If the first in frame faces a view or a show in silence, all eyes are on it."""

    def gazes(figure: Performance) -> bool:
        crowd = stage.entities.characters[figure.character].build == "crowd"
        station = stations.get(figure.character)
        place = (crowd and house(figure, stage.plan, station)) or lookout(station, stage.plan)
        return bool(place and abs(turn(place[1], marks[figure.character].facing)) < 5)

    still = all(each.passage == "stays" and not (each.speaking or each.attends) for each in direction.figures)
    if not (still and any(map(gazes, direction.figures[:1]))):
        return stage
    spots = {person: step(mark.at, mark.facing, VISTA + 1) for person, mark in marks.items()}
    return replace(stage, regards={person: (at.x, at.y, _EYE_LEVEL) for person, at in spots.items()})


def _with_one_goal(direction: Direction, placements: Sequence[Placement], plan: FloorPlan) -> Direction:
    """Nothing else is brought in to stand between people and what they are being led to."""
    errand = errand_of(placements, direction, plan)
    if not (errand and errand.brought):
        return direction
    goals = (name for name in direction.features for each in features_named([name]) if each.solid)
    return direction.model_copy(update={"features": tuple(goals)[:1]})


def with_regards(
    stage: Stage, direction: Direction, marks: Mapping[CharacterId, Mark], placements: Sequence[Placement]
) -> Stage:
    """Eyes are on where an errand leads, or on someone who lies below them."""
    errand, spots = errand_of(placements, direction, stage.plan), {}
    outward = bool(errand and errand.outward)
    if errand and errand.brought:
        stage = replace(stage, plan=_furnished(stage.plan, errand.brought))
    for figure in direction.figures:
        mark, other = marks[figure.character], marks.get(figure.attends or "")
        if mark.moves_to and outward:
            spots[figure.character] = (mark.moves_to.x, mark.moves_to.y, _EYE_LEVEL)
        elif other and other.pose == "lying" and mark.pose in ("standing", "kneeling") and not figure.gesture:
            spots[figure.character] = (other.at.x, other.at.y, _LYING)
    return replace(
        stage, regards=spots, happenings=replace(stage.happenings, in_doorway=()) if outward else stage.happenings
    )
