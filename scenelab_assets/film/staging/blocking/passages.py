"""Where a shot finds someone who enters, leaves or crosses the set, and where they are going."""

from collections.abc import Sequence

from scenelab_assets.film.geometry import bearing, gap, step
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.floor import ELBOW_ROOM, clear_near, opening_of
from scenelab_assets.film.sets.spots import door
from scenelab_assets.film.shots import RESTING, Performance
from scenelab_assets.film.spaces import Point
from scenelab_assets.film.staging.blocking.usual_marks import UsualMarks
from scenelab_assets.film.staging.contact.partners import shows_its_own_way
from scenelab_assets.film.staging.marks import Mark


def elbow_room(placed: Sequence[Mark]) -> list[tuple[Point, float]]:
    """The floor that those marks take, as `clear_near` wants it."""
    return [(each.at, ELBOW_ROOM) for each in placed]


def path_of(
    usual: UsualMarks, figure: Performance, mark: Mark, placed: Sequence[Mark], figures: Sequence[Performance]
) -> tuple[Point, Point | None]:
    """Where someone is, and where they are going. `placed` are the marks that the shot has so far."""
    if figure.passage == "stays" or shows_its_own_way(figure.gesture):
        return mark.at, None
    if figure.passage != "crosses":
        return _by_the_door(usual, mark, placed, enters=figure.passage == "enters", alone=len(figures) == 1)
    waiting = (each for each in figures if each.character == figure.attends and each.passage == "stays")
    if usual.builds.get(figure.character) == "crowd" or all(map(usual.bulk_of, (mark.character, figure.attends or ""))):
        # A crowd goes by, unless a line sends it at someone.
        return _crossing(usual, mark, placed)
    if host := next((usual.of(each.character).at for each in waiting if not usual.audience(each.character)), None):
        start = step(host, bearing(host, mark.at), max(gap(host, mark.at), 2))
        at = clear_near(usual.plan, start, [(host, 1.2), *elbow_room(placed)])
        return at, step(host, bearing(host, at), 0.45)
    return _crossing(usual, mark, placed)


def _by_the_door(
    usual: UsualMarks, mark: Mark, placed: Sequence[Mark], *, enters: bool, alone: bool
) -> tuple[Point, Point]:
    way_out, taken = door(usual.plan), elbow_room(placed)
    taken += [(at, ELBOW_ROOM) for person, at in usual.standing.items() if person != mark.character and not alone]
    far = min(gap(mark.at, way_out) * (0.7 if enters else 0.45), 2.2)
    if alone and opening_of(usual.plan, "door"):
        far = max(far, gap(mark.at, way_out) - (0.4 if enters else 1.1))
    at = clear_near(usual.plan, step(mark.at, bearing(mark.at, way_out), far), taken)
    return at, mark.at if enters else way_out


def _crossing(usual: UsualMarks, mark: Mark, placed: Sequence[Mark]) -> tuple[Point, Point]:
    """Travel keeps to one screen direction, left to right, and comes a little towards the lens."""
    at, animal = mark.at, usual.builds.get(mark.character) in ANIMALS
    leader = next((each for each in placed if each.moves_to and (animal or each.pose == mark.pose)), None)
    if leader and not usual.bulk_of(mark.character) and not usual.bulk_of(leader.character):
        # People walk abreast. An animal, or a second runner, follows.
        follows = mark.pose == "running" or animal
        wish = step(leader.at, leader.facing + (185 if follows else 60), 1.9 if follows else 0.8)
        at = clear_near(usual.plan, wish, elbow_room(placed))
        return at, step(at, leader.facing, 1.1 if follows else 1.8)
    if usual.station_of(mark.character):
        start = step(at, bearing(at, usual.plan.centre_of_action), 1.1)
        return clear_near(usual.plan, start, [(at, 0.8), *elbow_room(placed)]), at
    sitters = [each.at for each in placed if each.pose in RESTING]
    ways = (125, 150, 100, *((70, 200, 235) if sitters else ()))
    ends = (step(at, usual.heading - way, far) for far in (1.8, 1.1) for way in ways)
    free = (end for end in ends if is_clear(usual.plan, end) and not any(_is_between(at, s, end) for s in sitters))
    return at, next(free, step(at, usual.heading - 125, 0.8))


def _is_between(start: Point, at: Point, end: Point) -> bool:
    return gap(start, at) + gap(at, end) < gap(start, end) + 0.6
