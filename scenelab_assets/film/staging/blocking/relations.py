"""The two marks for each way that a line can have one person to another: beside, behind, following, passing."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from scenelab_assets.film.geometry import bearing, gap, step, turn
from scenelab_assets.film.sets.floor import clear_near, master_heading
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.marks import Mark, put
from scenelab_assets.film.words.placements import Relation, placement_words

FAR, APART = 5, 3.2
"""Metres."""
Two = tuple[Mark, Mark]


class Room(NamedTuple):
    """The floor that the two share with everyone else."""

    plan: FloorPlan
    others: Sequence[Mark]

    def near(self, wish: Point, apart_from: Mark) -> Point:
        return clear_near(self.plan, wish, [(apart_from.at, 0.45), *((each.at, 0.6) for each in self.others)])


def _abreast(one: Mark, other: Mark, room: Room) -> Two:
    """The two side by side, each on their own side of the screen."""
    if one.moves_to or other.moves_to or other.pose in RESTING or _are_abreast(one, other):
        return one, other
    master = master_heading(room.plan)
    side = master + (90 if turn(master, bearing(other.at, one.at)) > 0 else -90)
    at = room.near(step(other.at, side, 0.62), other)
    return put(one, at, master + 180), put(other, other.at, master + 180)


def _are_abreast(one: Mark, other: Mark) -> bool:
    return one.facing == other.facing and gap(one.at, other.at) < 0.9


def _hails(one: Mark, other: Mark, room: Room) -> Two:
    if other.pose in RESTING:
        return one, other
    way = bearing(one.at, other.at)
    return put(one, room.near(step(other.at, way, -2.4), other), way), put(other, other.at, way)


def _looks_on(crowd: Mark, one: Mark, room: Room) -> Two:
    """Someone watches from the back of a crowd."""
    if one.pose in RESTING or one.moves_to:
        return crowd, one
    way = master_heading(room.plan) - 115
    return put(crowd, room.near(step(one.at, way + 35, 1.9), one), way), put(one, one.at, way)


def _behind(one: Mark, other: Mark, room: Room) -> Two:
    if other.moves_to:
        return _follows(one, other, room) if one.moves_to else _away(other, one, room)[::-1]
    if other.pose == "lying":
        return one, other
    if other.pose != "sitting":
        other = put(other, other.at, bearing(one.at, other.at))
    way = other.facing + 180 + 25 * (other.pose == "sitting")
    at = room.near(step(other.at, way, 1.9 if one.moves_to else 0.95), other)
    return put(one, at, bearing(at, other.at), 1.3 * bool(one.moves_to)), other


def _at_a_distance(apart: float) -> Callable[[Mark, Mark, Room], Two]:
    def placed(one: Mark, other: Mark, room: Room) -> Two:
        way = bearing(other.at, one.at)
        at = room.near(step(other.at, way, apart), other)
        onwards = gap(one.at, one.moves_to) if one.moves_to and apart > 1 else 0
        return put(one, at, one.facing if onwards else bearing(at, other.at), onwards), other

    return placed


def _back_to(one: Mark, other: Mark, room: Room) -> Two:
    return put(one, one.at, bearing(other.at, one.at), 1.6 * bool(one.moves_to)), other


def _among(crowd: Mark, one: Mark, room: Room) -> Two:
    """Someone is in a crowd, most of which is beyond so that none hides them. Several people stay before it."""
    if len(room.others) > 1:
        return crowd, one
    master, walker = master_heading(room.plan), next((each for each in (one, crowd) if each.moves_to), None)
    across = walker and room.plan.kind not in placement_words().corridors
    facing = master - 125 if across else master + 180
    crowd = put(crowd, step(one.at, master, 0.95 if room.others else 0.7), facing, 1.8 * bool(crowd.moves_to))
    return crowd, one if one.pose in RESTING else put(one, one.at, facing, 1.8 * bool(one.moves_to))


def _between(one: Mark, other: Mark, room: Room) -> Two:
    if not room.others:
        return one, other
    way = bearing(room.others[0].at, other.at)
    at = step(room.others[0].at, way, max(0.8, gap(room.others[0].at, other.at) / 2))
    if other.pose not in RESTING:
        other = put(other, room.near(step(at, way, 0.95), one.but(at=at)), way + 180)
    return put(one, at, way), other


def _towards(one: Mark, other: Mark, room: Room) -> Two:
    if not one.moves_to or other.moves_to:
        return one, other
    at = room.near(step(other.at, bearing(other.at, one.at), max(gap(one.at, other.at), 2)), other)
    return put(one, at, bearing(at, other.at), max(0.5, gap(at, other.at) - 0.45)), other


def _away(one: Mark, other: Mark, room: Room) -> Two:
    if not one.moves_to:
        return one, other
    way = other.facing + 180 if other.moves_to else bearing(other.at, one.at)
    at = room.near(step(other.at, way, 1.5), other)
    return put(one, at, way, 1.8), other


def _follows(one: Mark, other: Mark, room: Room) -> Two:
    if other.pose in RESTING or not (one.moves_to or other.moves_to):
        return one, other
    way = master_heading(room.plan) - 110
    one, other = _at_the_pace_of(other, one), _at_the_pace_of(one, other)
    at = room.near(step(other.at, way + 180, 1.7), other)
    return put(one, at, bearing(at, other.at), 1.1), put(other, other.at, way, 1.6)


def _leads(one: Mark, other: Mark, room: Room) -> Two:
    return _follows(other, one, room)[::-1] if other.pose not in RESTING else (one, other)


def _passes(one: Mark, other: Mark, room: Room) -> Two:
    """One has just gone by the other, on the side of the lens."""
    if not one.moves_to:
        return one, other
    master = master_heading(room.plan)
    way = master - 90
    at = room.near(step(step(other.at, master, -0.8), way, 0.7), other)
    return put(one, at, way, 1.8), put(other, other.at, way, 1.1) if other.moves_to else other


def _opposite(one: Mark, other: Mark, room: Room) -> Two:
    if not one.moves_to or other.pose in RESTING:
        return one, other
    one, other = _passes(one, other, room)
    return one, put(_at_the_pace_of(one, other), other.at, one.facing + 180, 1.8)


def _at_the_pace_of(walker: Mark, mark: Mark) -> Mark:
    return mark if mark.moves_to else mark.but(pose=walker.pose)


def _backwards(one: Mark, other: Mark, room: Room) -> Two:
    """One walks backwards, ahead of the other and facing them."""
    if not one.moves_to or other.pose in RESTING:
        return one, other
    one, other = _leads(one, other, room)
    return one.but(facing=(one.facing + 180) % 360), other


WAYS: Mapping[Relation, Callable[[Mark, Mark, Room], Two]] = {
    "abreast": _abreast, "behind": _behind, "back_to": _back_to, "among": _among, "between": _between,
    "close": _at_a_distance(0.5), "apart": _at_a_distance(APART), "far": _at_a_distance(FAR),
    "towards": _towards, "away": _away, "follows": _follows, "leads": _leads, "passes": _passes,
    "opposite": _opposite, "backwards": _backwards, "hails": _hails, "looks_on": _looks_on,
}  # fmt: skip
