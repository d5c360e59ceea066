"""The ways that a camera could look at a shot, ranked by how well they show faces, gestures and travel."""

import math
from collections.abc import Sequence
from itertools import combinations

from scenelab_assets.film.frame import Camera, Figure, Placed
from scenelab_assets.film.geometry import OUTWARDS, bearing, gap, hand_of, turn
from scenelab_assets.film.people.lying import is_on_the_elbows, rolled_by
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.posture import has_footwork, line_of_sight
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.sets.floor import master_heading
from scenelab_assets.film.sets.spots import inside
from scenelab_assets.film.shots import Performance
from scenelab_assets.film.staging.blocking.arranging import FLIGHTS
from scenelab_assets.film.staging.shooting.needs import Needs
from scenelab_assets.film.vectors import Vector

SMALLEST_TURN = 30
"""Degrees by which the camera must move between two shots of the same people at one size."""
VISTA = 20
"""Metres. A wide shot is over the shoulders of those whose eyes are on something so far off."""
_OFF_THE_LINE = (24, 45, 68, 90, 112, 135, 156)
"""Degrees from the axis, all on its right."""
_AROUND = (0, 30, -30, 65, -65, 110, -110, 150, -150)
_THROUGH_A_WINDOW = (66, 100)


def headings_for(needs: Needs, subjects: Sequence[Figure], heads: Sequence[Vector]) -> list[float]:
    """The headings to try for a shot, the best first."""
    return _best_first(needs, _not_jumping(needs, _open_headings(needs, subjects)), subjects, heads)


def _open_headings(needs: Needs, subjects: Sequence[Figure]) -> list[float]:
    """The headings that the first of the shot's constraints leaves open."""
    if needs.subjective and subjects:
        return [subjects[0].facing + 180 + off for off in (0, 35, -35)]
    if ridden := needs.rider_among(subjects):
        car, rider = ridden
        side = hand_of(car.facing, bearing(car.at, rider.at))
        return [car.facing + 180 + side * off for off in _THROUGH_A_WINDOW]
    if needs.business:
        return list(needs.business.headings)
    if share_a_flight(subjects):
        upwards = subjects[0].facing + 180 * (subjects[0].gesture == "step_down")
        return [upwards + off for off in (35, -35, 50, -50)]
    if _looks_into_a_vista(needs, subjects):
        return [subjects[0].facing + off for off in (-32, 32, -50, 50)]
    if not needs.axis and (bound := next((each for each in subjects if each.moves_to and each.regards), None)):
        return [bound.facing + off for off in (38, 50)]
    if needs.backdrop:
        towards, wall = bearing(subjects[0].at, inside(needs.plan, needs.backdrop, 0)), OUTWARDS[needs.backdrop.wall]
        return [towards + 32, towards - 32] if subjects[0].moves_to else [wall + 25, wall + 60]
    if needs.axis:
        return [bearing(*needs.axis) + off for off in _OFF_THE_LINE]
    hand = 1 if needs.looks_left else -1
    for doer in subjects:
        if (view := _view(doer)) is not None:
            return [doer.facing + 180 + side * (view + off) for off in (0, -20, 20, 40) for side in (hand, -hand)]
    if len(subjects) == 1 and subjects[0].pose == "lying":
        return [_from_the_end(subjects[0]) + off for off in _AROUND[1:5]]
    if len(subjects) == 1 and not subjects[0].moves_to and (subjects[0].pose == "sitting" or not needs.wide):
        return [subjects[0].facing + 180 + off * hand for off in (28, 62)]
    return [master_heading(needs.plan) + off for off in (*_AROUND, *([-45] if needs.vehicles else []))]


def share_a_flight(figures: Sequence[Figure | Performance]) -> bool:
    """Whether two take the stairs together, and so are seen from the foot of them."""
    return len(figures) > 1 and figures[0].gesture == figures[1].gesture and figures[0].gesture in FLIGHTS.values()


def gazes_afar(figure: Figure) -> bool:
    return bool(figure.regards and math.dist(figure.regards[:2], (figure.at.x, figure.at.y)) > VISTA)


def _looks_into_a_vista(needs: Needs, subjects: Sequence[Figure]) -> bool:
    return needs.wide and not needs.axis and any(map(gazes_afar, subjects[:1]))


def new_angles(headings: Sequence[float], after: Camera | None) -> list[float]:
    """The headings that would not jump from the shot before."""
    return [each for each in headings if not after or abs(turn(after.heading, each)) > SMALLEST_TURN]


def _not_jumping(needs: Needs, headings: list[float]) -> list[float]:
    if not (after := needs.after):
        return headings
    turned = new_angles(headings, after)
    free = not (needs.axis or needs.backdrop or needs.subjective)
    return turned or ([after.heading + way * (SMALLEST_TURN + 5) for way in (1, -1)] if free else headings)


def _best_first(
    needs: Needs, headings: list[float], subjects: Sequence[Figure], heads: Sequence[Vector]
) -> list[float]:
    if needs.subjective or needs.business or _looks_into_a_vista(needs, subjects):
        return headings
    movers: tuple[Figure | Placed, ...] = (*subjects[:1], *needs.vehicles)
    travel = next((bearing(mover.at, mover.moves_to) for mover in movers if mover.moves_to), None)
    movement, master = needs.shot.movement, master_heading(needs.plan)
    following = 0 if travel is None else movement.endswith("_left") - movement.endswith("_right")
    views, vehicles, wide = list(map(_view, subjects)), needs.vehicles_held, needs.wide

    def cost(heading: float) -> float:
        against = (following * turn(heading, travel or 0) < 0) * max(1, len(subjects) - 1)
        end_on = sum(math.cos(math.radians(heading - each.facing)) ** 4 for each in vehicles)
        people = _facing_cost(heading, subjects, views, master, wide=wide) + _overlap(heading, subjects, heads)
        return round(people + 0.9 * against + 2 * end_on, 3)

    return sorted(headings, key=cost)


def _view(figure: Figure) -> float | None:
    """How far round from the front a figure's gesture is best seen."""
    seated = figure.pose == "sitting"
    if not is_known(figure.gesture) or figure.pose == "lying" or figure.build in ANIMALS:
        return None
    turns_the_head = (seated or figure.gesture == "glance_back") and figure.looks_at
    if turns_the_head and abs(turn(figure.facing, line_of_sight(figure))) > 50:
        return None
    view = stance_of(figure.gesture).view
    if figure.partner and figure.partner.lies and not has_footwork(figure):
        # Across the one who lies, and not along them.
        return min(view, 30)
    return min(view, 50) if seated and not figure.partner else view


def _from_the_end(lying: Figure) -> float:
    """The heading from their feet or, for someone on their front, from their head."""
    return lying.facing + 180 * (rolled_by(lying) < 135)


def _has_the_back_turned(lying: Figure, heading: float, master: float) -> bool:
    way = line_of_sight(lying) if lying.looks_at else master + 180
    return 45 < rolled_by(lying) < 135 and turn(lying.facing, way) * turn(lying.facing, heading) > 0


def _facing_cost(
    heading: float, subjects: Sequence[Figure], views: Sequence[float | None], master: float, *, wide: bool
) -> float:
    """How badly a heading shows faces and gestures, and how far it strays from the master."""
    cost = abs(turn(master, heading)) / 180 * (1.2 if wide else 0.15)
    for at, (subject, view) in enumerate(zip(subjects, views, strict=True)):
        weight = (1 if at == 0 else 0.7) * (0.8 if wide else 2)
        if subject.pose == "lying":
            # From the side, and a little from the feet.
            aside = 65 if wide or (rolled_by(subject) and not is_on_the_elbows(subject)) else 20
            cost += weight * abs(abs(turn(_from_the_end(subject), heading)) - aside) / 90
            cost += weight * _has_the_back_turned(subject, heading, master)
            continue
        if view is not None:
            cost += (1 if at else 2) * ((abs(turn(subject.facing + 180, heading)) - view) / 60) ** 2
            continue
        look = line_of_sight(subject)
        face = look + turn(look, subject.facing) * 0.4
        off = abs(turn(face + 180, heading))
        cost += weight * (abs(off - (60 if subject.moves_to else 24)) / 110) ** 2
    return cost


def _overlap(heading: float, subjects: Sequence[Figure], heads: Sequence[Vector]) -> float:
    """The cost of a crowd before the main figure, and of heads that cover each other."""
    sin, cos = math.sin(math.radians(heading)), math.cos(math.radians(heading))
    depths = [head[0] * cos + head[1] * sin for head in heads]
    screening = (far for each, far in zip(subjects, depths, strict=True) if each.build == "crowd")
    cost = 0.8 * any(far < depths[0] - 0.5 for far in screening)
    for (one, a), (other, b) in combinations(zip(subjects, heads, strict=True), 2):
        if "crowd" in (one.build, other.build) and one.facing == other.facing and gap(one.at, other.at) < 1:
            # It is meant to be at their back.
            continue
        apart = abs((a[0] - b[0]) * sin - (a[1] - b[1]) * cos)
        cost += max(0, 0.55 - apart) * 5
    return cost
