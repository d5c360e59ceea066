"""What a shot's direction and stage become once its marks are known."""

from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.geometry import bearing, step, turn
from scenelab_assets.film.people.bodies import UNDERWATER
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.bringing import can_be_dressed
from scenelab_assets.film.sets.features import features
from scenelab_assets.film.sets.fixtures import covers, with_room_for
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.sets.spots import seats, surfaces
from scenelab_assets.film.sets.stations import Station
from scenelab_assets.film.shots import Direction, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking.arranging import Placement
from scenelab_assets.film.staging.blocking.audiences import house
from scenelab_assets.film.staging.blocking.errands import errand_of
from scenelab_assets.film.staging.blocking.nooks import table_to_bring
from scenelab_assets.film.staging.blocking.resting import ON_THE_STAIRS
from scenelab_assets.film.staging.blocking.seating import TOPS
from scenelab_assets.film.staging.blocking.stationing import PARTY, PIANO, Stations, lookout
from scenelab_assets.film.staging.business.fitting import drawn_up
from scenelab_assets.film.staging.contact.variants import with_their_features
from scenelab_assets.film.staging.marks import Mark, put
from scenelab_assets.film.staging.shooting.headings import VISTA
from scenelab_assets.steps.shots.composing.situations import ShotSituation, as_played
from scenelab_assets.steps.shots.composing.stage import Marks, Stage

_EYE_LEVEL, _LYING = 1.5, 0.4
"""The height in metres of what is looked at."""


def restaged(stage: Stage, marks: Marks, situation: ShotSituation, *, resting: bool) -> tuple[Stage, Direction, Marks]:
    """The stage, direction and marks, suited to each other. `resting` is whether anyone sits or lies on something."""
    stations, furnished = situation.stations, resting or bool(situation.stations or situation.seats)
    direction = _suited_to(as_played(situation, stage.entities), stage.plan, furnished=furnished)
    stage, direction = _seen_from_the_counter(stage, direction, stations)
    stage = _with_regards(_with_tops(stage, marks, stations), direction, marks, situation.placements)
    stage = _with_vistas(_with_doorways(stage, direction, stations), direction, marks, stations)
    return stage, direction, marks if stage.pinned else _swivelled(marks, direction, stations)


def _suited_to(direction: Direction, plan: FloorPlan, *, furnished: bool) -> Direction:
    """With poses and gestures that the set allows. `furnished` is whether anyone is on or at furniture."""
    figures = direction.figures
    if not plan.interior and any(each.pose == "sitting" for each in figures) and not (furnished or seats(plan)):
        figures = tuple(map(_on_the_ground, figures))
    direction = with_their_features(direction.but(figures=figures))
    if plan.kind == UNDERWATER:
        return _recast(direction, ("swim",), "swim_under", direction.features)
    if (kind := set_kind(plan.kind, plan.interior)).aloft and not kind.railed:
        return _recast(direction, ("", "flatten"), "on_a_ledge" if kind.walls else "aloft", direction.features)
    return _in_one_water(_on_one_flight(direction))


def _on_the_ground(figure: Performance) -> Performance:
    return figure.but(on_floor=True) if figure.pose == "sitting" and not figure.driving else figure


def _recast(direction: Direction, gestures: tuple[str, ...], as_: str, shown: Sequence[str]) -> Direction:
    figures = (each.but(gesture=as_) if each.gesture in gestures else each for each in direction.figures)
    return direction.but(figures=tuple(figures), features=tuple(shown))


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


def _with_tops(stage: Stage, marks: Marks, stations: Stations) -> Stage:
    """Whoever sits at a desk or a table that the set lacks has one for as long as they do."""
    plan = stage.plan
    if PARTY in stations.values() and (table := table_to_bring(plan)):
        plan = with_room_for(plan, table, table, ())
    for person, station in stations.items():
        if (
            person in marks
            and station.furniture in TOPS
            and not _has_a_top(marks[person], plan)
            and can_be_dressed(plan)
        ):
            top = features()[station.furniture]
            top = top.but(sat_at=True, used=False, fixtures=top.fixtures[:1])
            plan = drawn_up([top], [stage.body(marks[person])], plan)
    return replace(stage, plan=plan)


def _has_a_top(mark: Mark, plan: FloorPlan) -> bool:
    ahead = step(mark.at, mark.facing, 0.7)
    return mark.pose != "sitting" or any(covers(top.fixture, ahead, 0.25) for top in surfaces(plan))


def _seen_from_the_counter(stage: Stage, direction: Direction, stations: Stations) -> tuple[Stage, Direction]:
    """Business at the door would draw everyone to it. With someone behind a counter, a newcomer just walks in."""
    serving = any(stations[each.character].behind for each in direction.figures if each.character in stations)
    if not (serving and any(each.passage == "enters" for each in direction.figures)):
        return stage, direction
    direction = _recast(direction, ("open",), "", [name for name in direction.features if name != "door"])
    return replace(stage, happenings=replace(stage.happenings, in_doorway=())), direction


def _with_doorways(stage: Stage, direction: Direction, stations: Stations) -> Stage:
    """Whoever stands at the entrance of a room is in it, until there is talk."""
    there = [each.character for each in direction.figures if stations.get(each.character) == Station("door")]
    if not (there and stage.plan.interior) or any(each.speaking for each in direction.figures):
        return stage
    return replace(stage, happenings=replace(stage.happenings, in_doorway=(*stage.happenings.in_doorway, *there)))


def _with_vistas(stage: Stage, direction: Direction, marks: Marks, stations: Stations) -> Stage:
    """If the first in frame faces a view or a show in silence, all eyes are on it."""

    def gazes(figure: Performance) -> bool:
        crowd, station = stage.is_a_crowd(figure.character), stations.get(figure.character)
        place = (crowd and house(figure, stage.plan, station)) or lookout(station, stage.plan)
        return bool(place and abs(turn(place[1], marks[figure.character].facing)) < 5)

    still = all(each.passage == "stays" and not (each.speaking or each.attends) for each in direction.figures)
    if not (still and any(map(gazes, direction.figures[:1]))):
        return stage
    spots = {person: step(mark.at, mark.facing, VISTA + 1) for person, mark in marks.items()}
    return replace(stage, regards={person: (at.x, at.y, _EYE_LEVEL) for person, at in spots.items()})


def _with_regards(stage: Stage, direction: Direction, marks: Marks, placements: Sequence[Placement]) -> Stage:
    """Eyes are on where an errand leads, or on someone who lies below them."""
    errand, spots = errand_of(placements, direction, stage.plan), {}
    outward = bool(errand and errand.outward)
    if errand and errand.brought:
        stage = replace(stage, plan=with_room_for(stage.plan, errand.brought, errand.brought, ()))
    for figure in direction.figures:
        mark, other = marks[figure.character], marks.get(figure.attends or "")
        if mark.moves_to and outward:
            spots[figure.character] = (mark.moves_to.x, mark.moves_to.y, _EYE_LEVEL)
        elif other and other.pose == "lying" and mark.pose in ("standing", "kneeling") and not figure.gesture:
            spots[figure.character] = (other.at.x, other.at.y, _LYING)
    return replace(
        stage, regards=spots, happenings=replace(stage.happenings, in_doorway=()) if outward else stage.happenings
    )


def _swivelled(marks: Marks, direction: Direction, stations: Stations) -> Marks:
    """A pianist who has left off turns on the stool to whoever is there, and so has the piano behind them."""
    turned = dict(marks)
    for each in direction.figures:
        idle = each.pose == "sitting" and not stance_of(each.gesture).touch
        if idle and stations.get(each.character) == PIANO and (other := marks.get(each.attends or "")):
            mark = marks[each.character]
            turned[each.character] = put(mark, mark.at, bearing(mark.at, other.at))
    return turned
