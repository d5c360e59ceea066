"""The marks of each shot: how people leave their usual ones to enter, cross, meet and use a door or a window."""

import math
from collections.abc import Sequence
from functools import lru_cache

from scenelab_assets.film.entities import Build
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import OUTWARDS, bearing, gap, step, turn, whole_degrees
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.sets.floor import ELBOW_ROOM, Place, beside, clear_near, opening_of
from scenelab_assets.film.sets.spots import inside
from scenelab_assets.film.sets.stations import Station
from scenelab_assets.film.shots import RESTING, CameraFlow, Performance
from scenelab_assets.film.spaces import FloorPlan, Opening
from scenelab_assets.film.staging.blocking.arranging import Placement, arranged, off_shore
from scenelab_assets.film.staging.blocking.passages import elbow_room, path_of
from scenelab_assets.film.staging.blocking.resting import ON_THE_STAIRS
from scenelab_assets.film.staging.blocking.stationing import Stations
from scenelab_assets.film.staging.blocking.usual_marks import UsualMarks
from scenelab_assets.film.staging.contact.meetings import brought_together
from scenelab_assets.film.staging.contact.partners import pairs, rehearsed
from scenelab_assets.film.staging.marks import Mark, put
from scenelab_assets.records import CharacterId

Playing = tuple[tuple[Performance, ...], tuple[tuple[CharacterId, Station], ...]]
"""A shot's figures, and the furniture that the script has anyone at by then."""
_FLIGHT_WIDTH = 0.95
"""Of a flight of stairs, in metres."""


@lru_cache(maxsize=2048)
def block(
    plan: FloorPlan,
    flow: CameraFlow,
    builds: tuple[Build, ...],
    shots: tuple[Playing, ...],
    placements: tuple[tuple[Placement, ...], ...] = (),
) -> tuple[tuple[Mark, ...], ...]:
    """Each shot's marks. `builds` go with `flow.left_to_right`, and `placements` with the shots.

    It is cached, so that a change blocks only its own segment again.
    """
    shots = tuple((rehearsed(figures), stations) for figures, stations in shots)
    opening: dict[CharacterId, Performance] = {}
    found_at: dict[CharacterId, Station] = {}
    for figures, stations in shots:
        new = {figure.character: figure for figure in figures if figure.character not in opening}
        found_at |= {person: station for person, station in stations if person in new}
        opening |= new
    usual = UsualMarks(plan, flow, dict(zip(flow.left_to_right, builds, strict=True)), opening, found_at)
    placed = zip(shots, placements or [()] * len(shots), strict=True)
    return tuple(_marks(usual, figures, dict(stations), its) for (figures, stations), its in placed)


def _marks(
    usual: UsualMarks,
    figures: Sequence[Performance],
    stations: Stations,
    placements: Sequence[Placement],
) -> tuple[Mark, ...]:
    """A mark for each figure, and then for those out of frame whom they look at."""
    usual.cut_to(figures, stations)
    framed = [figure.character for figure in figures]
    others = dict.fromkeys(f.attends for f in figures if f.attends and f.attends not in framed)
    marks: list[Mark] = []
    for figure in sorted(figures, key=lambda figure: usual.builds.get(figure.character) in ANIMALS):
        marks.append(_played(usual, figure, marks, figures))
    marks.sort(key=lambda mark: framed.index(mark.character))
    placements = _with_partings((*_fleeing(usual, figures), *placements), figures, usual.plan)
    marks = arranged([*marks, *map(usual.of, others)], placements, usual.plan)
    if not any(figure.touching for figure in figures):
        marks = off_shore(marks, [each.character for each in marks if usual.is_in_water(each.character)], usual.plan)
    return *_met(usual, figures, marks[: len(figures)]), *marks[len(figures) :]


def _fleeing(usual: UsualMarks, figures: Sequence[Performance]) -> list[Placement]:
    """People run from a beast, unless a line sends them at it."""
    beast = next((each.character for each in figures if usual.builds.get(each.character) == "beast"), None)
    running = (each for each in figures if each.pose == "running" and usual.builds.get(each.character) not in ANIMALS)
    return [Placement("away", each.character, beast) for each in running if beast and not each.gesture][:1]


def _with_partings(placements: Sequence[Placement], figures: Sequence[Performance], plan: FloorPlan) -> list[Placement]:
    """Whoever leaves does so by the door. With no door, or if they look back, they walk away from the other."""
    by_the_door = [each.character for each in figures if each.passage == "exits" and opening_of(plan, "door")]
    staying = {each.character for each in figures if each.passage == "stays"}
    leaving = (each for each in figures if each.passage == "exits" or each.gesture.endswith("_back"))
    partings = [Placement("away", each.character, each.attends) for each in leaving if each.attends in staying]
    return [each for each in (*partings, *placements) if not (each.relation == "away" and each.who in by_the_door)]


def _met(usual: UsualMarks, figures: Sequence[Performance], marks: Sequence[Mark]) -> list[Mark]:
    """The marks with partners brought together, and a bather in the bath."""
    if not any(figure.gesture for figure in figures):
        return list(marks)
    bodies = [
        Figure(name="", tone=0, build=usual.builds.get(mark.character, "adult"), on_floor=figure.on_floor,
               gesture=figure.gesture, at=mark.at, facing=mark.facing, pose=mark.pose, moves_to=mark.moves_to)
        for figure, mark in zip(figures, marks, strict=True)
    ]  # fmt: skip
    return [
        mark.but(at=body.at, facing=body.facing, pose=body.pose, moves_to=body.moves_to)
        for mark, body in zip(marks, brought_together(bodies, pairs(figures), usual.plan), strict=True)
    ]


def _played(usual: UsualMarks, figure: Performance, placed: Sequence[Mark], figures: Sequence[Performance]) -> Mark:
    """Someone's mark for this shot: their usual one, unless they use a door, travel or turn to someone."""
    mark = usual.of(figure.character)
    if mark.pose in RESTING or usual.audience(figure.character):
        return mark
    if opening := opening_of(usual.plan, figure.beside):
        at, facing = _at_the_opening(usual.plan, opening, figure, placed)
        return mark.but(at=at, facing=facing)
    climbers = {each.character for each in figures if each.gesture == figure.gesture and each.gesture in ON_THE_STAIRS}
    if first := next((each for each in placed if each.character in climbers), None):
        # Each climber is drawn with a flight of stairs, and side by side these make one.
        return put(mark, step(placed[-1].at, first.facing + 90, _FLIGHT_WIDTH), first.facing)
    at, moves_to = path_of(usual, figure, mark, placed, figures)
    facing = mark.facing
    if moves_to and gap(at, moves_to) > 0.2:
        facing = bearing(at, moves_to)
    elif figure.attends and figure.attends not in (figure.character, *climbers):
        other = next((each for each in placed if each.character == figure.attends), usual.of(figure.attends))
        if figure.touching and gap(at, other.at) > ELBOW_ROOM:
            reach = 0.9 if "pointing" in (figure.pose, other.pose) else 0.56
            at = clear_near(usual.plan, step(other.at, bearing(other.at, at), reach), [(other.at, reach - 0.04)])
        moves_to, facing = None, bearing(at, other.at) + _cheat(usual, figure)
        if figure.gesture in ON_THE_STAIRS and len(figures) > 1:
            # So that the flight hides nobody.
            facing = bearing(other.at, at)
            at = clear_near(usual.plan, step(other.at, facing, 2), [(other.at, 1.6)], 0.3)
    elif is_known(figure.gesture) and not usual.station_of(figure.character):
        # So that the master sees the gesture's outline.
        side = turn(usual.heading + 180, facing)
        facing = usual.heading + 180 + math.copysign(stance_of(figure.gesture).view, side)
    return mark.but(at=at, facing=whole_degrees(facing), moves_to=moves_to)


def _at_the_opening(plan: FloorPlan, opening: Opening, figure: Performance, placed: Sequence[Mark]) -> Place:
    wish, facing = beside(plan, opening)
    if any(hand and hand.anchor in ("front", "bench") for hand in stance_of(figure.gesture).arms):
        # Near enough to touch it.
        wall = OUTWARDS[opening.wall]
        wish, facing = step(inside(plan, opening, 0.4), wall + 90, 0.3), (wall - 48) % 360
    return clear_near(plan, wish, elbow_room(placed)), facing


def _cheat(usual: UsualMarks, figure: Performance) -> float:
    """Degrees by which an actor opens their shoulders to the camera's side of the line."""
    order = usual.flow.left_to_right
    if figure.touching or figure.character not in order or figure.attends not in order:
        return 0
    return math.copysign(22, order.index(figure.character) - order.index(figure.attends))
