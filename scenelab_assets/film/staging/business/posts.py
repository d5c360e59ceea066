"""Where someone can stand to handle or look at a thing, and the sides that show both."""

import math
from typing import NamedTuple

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, gap, step, turn
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.sets.floor import master_heading
from scenelab_assets.film.shots import TRAVELLING
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point

_SLANT = 56
"""Degrees from square on at which someone stands to a door or a cupboard, so that the lens can have their face."""
_SEEN_OVER = 1.4
"""Metres. What is lower can be stood over from any of its `sides`."""
LONGEST_SHOWN = 2.4
"""Metres. Of anything longer, a frame holds only the part that is used."""


class Post(NamedTuple):
    """Where someone stands to a thing, the spot on it that they use, and the camera headings that show both."""

    at: Point
    facing: float
    spot: Point
    headings: tuple[float, ...]


def posts_at(doer: Figure, feature: Feature, fixture: Fixture, plan: FloorPlan, entering: bool) -> list[Post]:
    """The places to use a fixture from. The first is the one that the master sees best."""
    gesture, share = stance_of(doer.gesture), fixture_kind(fixture.kind).footprint / 200
    off = gesture.off if gesture.touch else feature.watched or 1
    posts, sides = [], feature.sides if fixture.height < _SEEN_OVER else ()
    # What is pushed travels from left to right.
    hands = (-1,) if doer.gesture == "push" else (1, -1)
    for side in sides:
        way, half = fixture.facing + side, (fixture.width if side % 180 else fixture.depth) * share
        spot = step(fixture.at, way, max(0, half - (0.1 if gesture.touch else 0.4)))
        at, view = step(fixture.at, way, half + max(0.24, off - 0.2)), min(max(gesture.view, 40), 70)
        view = 35 if max(fixture.width, fixture.depth) > 1.2 and fixture.height > 0.6 else view
        posts += [Post(at, way + 180, spot, (way + hand * view, way - hand * view, way)) for hand in hands]
    if not sides:
        front = step(fixture.at, fixture.facing, fixture.depth * share)
        along = gap(front, doer.at) * math.sin(math.radians(bearing(front, doer.at) - fixture.facing))
        slack = max(0, fixture.width * share - LONGEST_SHOWN / 2)
        spot = step(front, fixture.facing + 90, feature.handle or max(-slack, min(slack, along)))
        slant = 0 if (gesture.high or 0) > 2 else _SLANT
        for hand in (1, -1):
            way, lens = fixture.facing + hand * slant, fixture.facing + 180 - hand * (36 if slant else 52)
            cheat = 12 * hand * (gesture.touch != "body")
            posts.append(
                Post(step(spot, way, off), way + 180 + cheat, spot, (lens, lens + hand * 34, lens - hand * 16))
            )
    master = master_heading(plan)
    if feature.handle:
        # Travel runs from left to right.
        return posts[::-1] if doer.pose in TRAVELLING and not entering else posts
    return sorted(posts, key=lambda post: abs(turn(master, post.headings[0])))
