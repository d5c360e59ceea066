"""The usual shapes of a group: two face to face with the rest about them, or all round a seat or a bed."""

from collections.abc import Collection

from scenelab_assets.film.geometry import bearing, gap, hand_of, right_angle, step
from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.floor import Place, master_heading
from scenelab_assets.film.shots import CameraFlow
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.records import CharacterId

_TALKING_DISTANCE = 1.15
_FLANKS = ((0.8, 0.45), (1.55, 0.15), (1.2, 1.3), (0.4, 1.5), (2.3, 0.7), (1.95, 1.7))
"""Metres out from one of the axis, and back from the master's camera. Each is seen between those before it."""


def in_formation(person: CharacterId, flow: CameraFlow) -> tuple[float, float]:
    """Metres to the right of the middle of the action, and back from the master's camera.

    The two of the axis face each other across the master's view, and the rest stand beside and behind.
    """
    order, half = flow.left_to_right, _TALKING_DISTANCE / 2
    ends = sorted(order.index(each) for each in flow.axis if each in order) or [0]
    at = order.index(person) if person in order else len(order)
    if at in ends:
        return (-half if at == ends[0] else half), 0.0
    if ends[0] < at < ends[-1]:
        return 0.3 * ((at - ends[0] - 1) % 2), 0.85 * (at - ends[0])
    side, rank = (1, at - ends[-1] - 1) if at > ends[-1] else (-1, ends[0] - at - 1)
    out, back = _FLANKS[rank % len(_FLANKS)]
    return side * (half + out), back


def fanned_out(first: Point, host: Point, rank: int, master: float) -> Point:
    """The place of a later visitor: on from the `first` across the master's view, and away from the host."""
    across, back = _FLANKS[rank % len(_FLANKS)]
    return step(step(first, master + right_angle(master, bearing(host, first)), across), master, back)


def by_the_seat(seat: Place, off: float, plan: FloorPlan) -> Point:
    """Where to talk to a sitter from: `off` degrees round from their front, towards the middle of the action."""
    at, facing = seat
    return step(at, facing + hand_of(facing, bearing(at, plan.centre_of_action)) * off, _TALKING_DISTANCE + 0.1)


def at_the_bedside(bed: Place, plan: FloorPlan) -> Point:
    at, facing = bed
    inwards = hand_of(facing, bearing(at, plan.centre_of_action))
    # The other half of a double bed may be in the way.
    sides = [
        step(at, facing + hand * 95, far) for far in (_TALKING_DISTANCE + 0.1, 0.95) for hand in (inwards, -inwards)
    ]
    return next((side for side in sides if is_clear(plan, side, 0.28)), sides[0])


def way_to_lie(at: Point, standing: Collection[Point], plan: FloorPlan) -> float:
    """The facing for a body on the floor that fouls least, across the master's view if that will do."""

    def fouls(way: float) -> int:
        ends = [step(at, way, along) for along in (-0.9, -0.5, 0.5, 0.9)]
        feet = sum(gap(end, other) < 0.6 for end in ends for other in standing if other != at)
        return feet + sum(not is_clear(plan, end) for end in ends)

    return min((master_heading(plan) - way for way in (90, 270, 130, 230, 50, 180)), key=fouls) % 360
