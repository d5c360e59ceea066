"""Where in a solved shot a fixture can go, and making room for it there."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from scenelab_assets.film.boxes import area, overlap
from scenelab_assets.film.camera.sightlines import in_picture
from scenelab_assets.film.geometry import OUTWARDS, step, turn
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import (
    covers,
    entrance_of,
    fixture_kind,
    is_within_walls,
    share_floor,
    standing,
    with_fixtures,
)
from scenelab_assets.film.sets.floor import to_the_walls
from scenelab_assets.film.sets.spots import is_off_the_openings
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.shooting.tableau import Tableau

_BEYOND = {
    "beside": (0, 0.6, 1.4, 2.6, 5),
    "behind": (0.7, 1.6, 3, 6, 10),
    "distance": (4, 8, 14, 22),
    "horizon": (22, 34),
}
"""Metres past the main figure to try, by a feature's `place`."""
_ACROSS = (0.68, 0.8, 0.32, 0.2, 0.5)
"""Shares of the frame's width to try."""
_PER_RANK = 0.012
"""How much better a place must be seen than the one before it."""


def spots_for(tableau: Tableau, kind: str, feature: Feature) -> Iterator[Fixture]:
    """Places in frame for that kind of fixture: the nearest first, and first on the side that is faced."""
    lens = tableau.camera
    faces_left = bool(tableau.figures) and turn(lens.heading, tableau.figures[0].facing) > 0
    sides = [1 - across if faces_left else across for across in _ACROSS] if tableau.figures else [0.5, *_ACROSS]
    if feature.place == "wall" and tableau.plan.interior:
        hangings = (on_a_wall(tableau, kind, across) for across in sides)
        over = "window" in feature.instead_of
        yield from (each for each in hangings if over or is_off_the_openings(tableau.plan, each.at, each.width))
        return
    width, depth, _ = fixture_kind(kind).size
    deep = depth * fixture_kind(kind).footprint / 200
    # What is as deep as it is wide is told by its side.
    swing = 220 if depth >= width and width < 1 else 70
    for beyond in _BEYOND.get(feature.place, _BEYOND["behind"]):
        for across in sides:
            way = tableau.bearing_at(across)
            reach = (tableau.depth_of(tableau.focus()) + deep + beyond) / math.cos(math.radians(way - lens.heading))
            yield _sized(tableau.plan, kind, step(lens.at, way, reach), lens.heading + 180 + (0.5 - across) * swing)


def _sized(plan: FloorPlan, kind: str, at: Point, facing: float) -> Fixture:
    """A fixture at its usual size, but no taller than the room."""
    fixture = standing(kind, at, facing)
    share = min(1, plan.height / fixture.height) if plan.interior else 1
    return fixture.but(height=round(fixture.height * share, 2))


def on_a_wall(tableau: Tableau, kind: str, across: float) -> Fixture:
    """A fixture on whichever wall is that far across the frame."""
    plan, lens, way = tableau.plan, tableau.camera.at, tableau.bearing_at(across)
    room = to_the_walls(plan, lens)
    slopes = {side: math.cos(math.radians(way - outwards)) for side, outwards in OUTWARDS.items()}
    reach, side = min((room[side] / slope, side) for side, slope in slopes.items() if slope > 1e-6)
    return _sized(tableau.plan, kind, step(step(lens, way, reach), OUTWARDS[side], -0.03), OUTWARDS[side] + 180)


def fits(tableau: Tableau, fixture: Fixture) -> bool:
    """Whether the fixture is within the set, and clear of people and of what the shot needs."""
    if not is_within_walls(tableau.plan, fixture.at) or any(covers(fixture, each.at, 0.2) for each in tableau.figures):
        return False
    kept = (*filter(tableau.is_used, tableau.plan.fixtures), *tableau.obstacles_to(fixture))
    return not any(share_floor(fixture, other) for other in kept if other != fixture)


def best_seen(tableau: Tableau, spots: Iterable[Fixture]) -> Fixture | None:
    """The best seen of those places. The likelier come first, and a later one must be clearly better."""
    best, its_score = None, -math.inf
    for rank, spot in enumerate(spots):
        if its_score >= 1 - rank * _PER_RANK:
            break  # Nothing is seen better than wholly.
        if (score := tableau.seen(spot) - rank * _PER_RANK) > its_score:
            best, its_score = spot, score
    return best


def added_to(tableau: Tableau, added: Fixture, *, new: bool = True, clearing: bool = True) -> Tableau:
    """The shot with that fixture, which is `new` unless the set has it.

    If `clearing`, whatever stands in its place or before it is struck, unless the shot needs that.
    """
    box, depth = in_picture(tableau.box_of(added)), tableau.depth_of(added.at)
    tableau = replace(tableau, brought=(*tableau.brought, added))

    def hides(other: Fixture) -> bool:
        if new and share_floor(added, other):
            return True
        before = 0 < tableau.depth_of(other.at) < depth + (added.depth + min(other.depth, 1)) / 2 + 0.1
        return before and overlap(box, tableau.box_of(other)) > area(box) * 0.2

    def is_struck(other: Fixture) -> bool:
        return clearing and other.height > 0.05 and hides(other) and not _is_needed(other, tableau)

    kept = (each for each in tableau.plan.fixtures if not is_struck(each))
    return replace(tableau, plan=with_fixtures(tableau.plan, *kept, *[added] * new))


def _is_needed(fixture: Fixture, tableau: Tableau) -> bool:
    """Whether the fixture was brought in for this shot, or someone or something rests on it."""
    if fixture in tableau.brought or entrance_of(fixture) in tableau.brought or tableau.is_used(fixture):
        return True
    return is_sat_at(fixture, tableau) or any(covers(fixture, each.at) for each in tableau.things)


def is_sat_at(fixture: Fixture, tableau: Tableau) -> bool:
    sitters = (each for each in tableau.figures if each.pose == "sitting")
    return any(covers(fixture, step(each.at, each.facing, 0.6), 0.15) for each in sitters)
