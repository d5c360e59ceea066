"""Someone at the thing that they handle or look at, with everyone else about them."""

from collections.abc import Sequence
from typing import NamedTuple

from scenelab_assets.film.camera.sightlines import corners
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import above, bearing, hand_of, right_angle, step, whole_degrees
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.sets.floor import clear_near
from scenelab_assets.film.shots import RESTING, TRAVELLING
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.business.arrangements import Business
from scenelab_assets.film.staging.business.posts import LONGEST_SHOWN, Post
from scenelab_assets.film.staging.marks import put
from scenelab_assets.film.vectors import Vector

_KNEELS_BELOW = 0.48
"""Metres above the floor."""
_BOWLED_OVER = ("flung", "fall", "tumble", "recoil")


def height_of(feature: Feature, fixture: Fixture, wish: float | None = None) -> float:
    """The height of the part of a fixture that hands and eyes go to. `wish` is where the gesture would have it."""
    kind = fixture_kind(fixture.kind)
    top, foot = (fixture.height * share / 100 for share in (kind.top, kind.foot))
    if wish and not feature.sides and top > 1.5:
        return min(wish, top)
    return min(feature.height or (min(top, 1) if feature.sides else (foot + top) / 2 if foot else 1.15), fixture.height)


class Task(NamedTuple):
    """Who uses what, and from where."""

    doer: Figure
    feature: Feature
    fixture: Fixture
    post: Post

    @property
    def spot(self) -> Vector:
        """Where the doer's hands and eyes go."""
        return above(self.post.spot, round(height_of(self.feature, self.fixture, stance_of(self.doer.gesture).high), 2))


def performed(task: Task, figures: Sequence[Figure], plan: FloorPlan, *, entering: bool) -> Business:
    doer, feature, fixture, post = task
    taken = [(post.at, 0.75), *((each.at, 0.7) for each in figures if each.pose in RESTING)]
    placed = []
    for figure in figures:
        if figure is doer:
            figure = _at_the_post(task, entering)
        elif doer.gesture == "push" and figure.gesture in _BOWLED_OVER:
            figure = put(figure, clear_near(plan, step(fixture.at, post.facing, 1.8), taken), post.facing + 180)
        elif figure.pose not in RESTING:
            figure = _alongside(figure, task, plan, taken)
            taken.append((figure.at, 0.7))
        placed.append(figure)
    headings = tuple(map(whole_degrees, post.headings))
    return Business(tuple(placed), plan, (), feature, fixture, headings, _to_be_shown(task))


def _at_the_post(task: Task, entering: bool) -> Figure:
    (doer, feature, fixture, post), spot, gesture = task, task.spot, stance_of(task.doer.gesture)
    low = gesture.touch in ("hand", "hands") and spot[2] < _KNEELS_BELOW
    pose = "kneeling" if low or doer.pose == "kneeling" else "standing"
    pose = "sitting" if feature.sat_at and (gesture.touch == "hands" or doer.pose == "sitting") else pose
    touches = spot if gesture.touch else None
    busy = put(doer, post.at, post.facing, pose=pose, looks_at=post.spot, regards=spot, touches=touches)
    unheeding = busy.but(looks_at=None, regards=None)
    if doer.gesture == "throw" and feature.opens:
        return put(unheeding, post.at, post.facing + 180)
    onward = (feature.handle and doer.gesture != "unlock") or (feature.sides and doer.gesture == "push")
    if doer.pose in TRAVELLING and onward:
        # They go on their way, through the door or behind the cart.
        way = round(fixture.facing - 30 * hand_of(fixture.facing, post.facing) if entering else post.facing)
        return put(unheeding if entering else busy, post.at, way, 1.6, pose=doer.pose)
    return busy


def _to_be_shown(task: Task) -> tuple[Vector, ...]:
    (doer, feature, fixture, post), spot = task, task.spot
    across = min(max(fixture.width, 0.6), LONGEST_SHOWN) / 2
    middle = fixture.at if max(fixture.width, fixture.depth) <= LONGEST_SHOWN else post.spot
    ends = [step(middle, fixture.facing + side, across) for side in (90, -90)]
    holds = (spot, *(above(end, spot[2] + rise) for end in ends for rise in (-0.2, 0.1)))
    holds += (above(post.at, 0.1),) * (doer.gesture == "look_down" or feature.early)
    if fixture.height < _KNEELS_BELOW and middle == fixture.at:
        holds += tuple(corners(fixture))
    return holds


def _alongside(figure: Figure, task: Task, plan: FloorPlan, taken: Sequence[tuple[Point, float]]) -> Figure:
    """An onlooker, at the doer's back as the lens has it, and so never between the two."""
    post, lens = task.post, task.post.headings[0]
    behind = lens - right_angle(lens, post.facing)
    at = clear_near(plan, step(post.at, behind, 1.9 if figure.build == "crowd" else 0.8), taken)
    facing = whole_degrees(bearing(at, post.spot))
    return put(figure, at, facing, 1.2 if figure.moves_to else 0, looks_at=post.spot, regards=task.spot)
