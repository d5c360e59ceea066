"""Whatever a frame adds to its set (people, crowds, animals, props and vehicles), each ready to be painted in turn."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from scenelab_assets.drawing.canvas.forms import line_for
from scenelab_assets.drawing.canvas.glyphs import draw_resting
from scenelab_assets.drawing.canvas.outlines import oval
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.animals import draw_animal
from scenelab_assets.drawing.figures.costumes import costume_of, worn_by
from scenelab_assets.drawing.figures.crowds import extras_of, upstages
from scenelab_assets.drawing.figures.people import draw_people, draw_touch
from scenelab_assets.drawing.scenery.solids import box_round
from scenelab_assets.drawing.supports import draw_bathers, draw_on_set, draw_ridden
from scenelab_assets.drawing.vehicles import draw_vehicle
from scenelab_assets.film.frame import Figure, Frame, Placed
from scenelab_assets.film.geometry import axes_at, gap
from scenelab_assets.film.people.bodies import UNDERWATER, action_of, extremities, head_of, water_round
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.posture import has_footwork
from scenelab_assets.film.people.skeleton import footing
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import feature_named
from scenelab_assets.film.sets.fixtures import covers
from scenelab_assets.film.sets.traffic import carries, corners_of
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.contact.ganging import laying_hands
from scenelab_assets.film.staging.contact.variants import at_work
from scenelab_assets.film.vectors import Axes, Vector

_POOL = 2.6
"""Metres of water round a swimmer."""
_PADDLED = 1.1
"""Metres of water round someone's feet."""
_SHADOWS = {"lying": (0.98, 0.36), "running": (0.55, 0.26), "walking": (0.48, 0.26)}
"""Half the length and half the width of a shadow, by pose."""


@dataclass(frozen=True, slots=True)
class Cel:
    core: tuple[Vector, Vector]
    """The box that decides what it is before and behind. A sitter's is only the spine, which no table cuts through."""
    reach: list[Vector]
    """Points that bound all of it."""
    shadow: list[Vector]
    paint: Callable[[Pen], None]
    fade: float = 0
    pool: Axes | None = None
    """The water that it is in, which is painted with the ground."""


def players(frame: Frame, view: View) -> Iterator[Cel]:
    """A rider and a mount are one player, as are a car and those in it, and two who touch or share a bath."""
    left: list[Figure | Placed] = [each for figure in frame.figures for each in _parted(figure, frame)]
    left += frame.things
    for rider in frame.figures:
        mounts = (each for each in left if each is not rider and each.at == rider.at)
        if rider.gesture.startswith("ride_") and rider.build not in ANIMALS and (mount := next(mounts, None)):
            left = [each for each in left if each is not rider and each is not mount]
            under = _thing(mount, view) if isinstance(mount, Placed) else _figure(mount, view, frame.plan)
            paint = partial(draw_people, view=view, figures=[rider], plan=frame.plan, mount=under.paint)
            yield replace(under, reach=under.reach + _figure(rider, view, frame.plan).reach, paint=paint)
    for car in frame.things:
        if riders := [figure for figure in frame.figures if carries(car, figure)]:
            left = [each for each in left if each is not car and each not in riders]
            yield replace(_thing(car, view), paint=partial(draw_ridden, view=view, car=car, riders=riders))
    while left:
        one = left.pop(0)
        if isinstance(one, Placed):
            yield _thing(one, view)
        elif one.build == "crowd":
            crowd = at_work(one, frame.plan) if worn_by(one) is costume_of("builder") else one
            extras = (extra for extra in extras_of(crowd, frame.plan, view) if not upstages(extra, frame, view))
            yield from (replace(_figure(extra, view, frame.plan), fade=0.22) for extra in extras)
        elif other := _sharing_a_tub(one, left, frame.plan):
            left.remove(other)
            first, second = _figure(one, view, frame.plan), _figure(other, view, frame.plan)
            paint = partial(draw_bathers, view=view, one=one, other=other, plan=frame.plan)
            yield replace(first, reach=first.reach + second.reach, paint=paint)
        elif other := _partner_of(one, left, frame.plan):
            left.remove(other)
            yield from _couple(one, other, view, frame.plan)
        else:
            yield _figure(one, view, frame.plan)


def _parted(figure: Figure, frame: Frame) -> list[Figure]:
    """A crowd that has hold of someone is drawn one by one."""
    if figure.build != "crowd" or not figure.partner:
        return [figure]
    return laying_hands(figure, list(extras_of(figure, frame.plan)), frame.plan)


def _sharing_a_tub(figure: Figure, others: Sequence[Figure | Placed], plan: FloorPlan) -> Figure | None:
    """Someone who bathes within reach of them, where the set has no bath."""

    def needs_one(bather: Figure) -> bool:
        return bather.gesture == "bathe" and not any(covers(fixture, bather.at) for fixture in plan.fixtures)

    near = (each for each in others if isinstance(each, Figure) and gap(each.at, figure.at) < 1)
    return next(filter(needs_one, near), None) if needs_one(figure) else None


def _partner_of(figure: Figure, others: Sequence[Figure | Placed], plan: FloorPlan) -> Figure | None:
    if not figure.partner or figure.build in ANIMALS:
        return None
    people = (each for each in others if isinstance(each, Figure) and each.partner and each.build not in ANIMALS)
    return next((each for each in people if math.dist(head_of(each, plan), figure.partner.head) < 0.3), None)


def _couple(one: Figure, other: Figure, view: View, plan: FloorPlan) -> Iterator[Cel]:
    """Two who touch are painted as one, in the nearer one's place, unless a bed or a table may come between them."""
    behind, before = sorted((one, other), key=lambda each: -view.depth((each.at.x, each.at.y, 0)))
    far, near = _figure(behind, view, plan), _figure(before, view, plan)
    furnished = any(covers(fixture, each.at) for fixture in plan.fixtures for each in (one, other))
    furnished = furnished or bool(water_round(before, plan))

    def paint(pen: Pen) -> None:
        if furnished:
            near.paint(pen)
            draw_touch(pen, view, behind, plan)
        else:
            draw_on_set(pen, view, (one, other), plan)

    yield far if furnished else replace(far, paint=lambda pen: None)
    yield replace(near, reach=far.reach + near.reach, paint=paint)


def _figure(figure: Figure, view: View, plan: FloorPlan) -> Cel:
    head, ground = head_of(figure, plan), footing(figure)
    reach = [head, *extremities(figure, plan), *action_of(figure, plan)]
    floor = max(0, min(z for _, _, z in reach) - 0.15) if figure.pose == "lying" else 0
    gesture = stance_of(figure.gesture)
    low = 0.5 if figure.pose == "sitting" and not figure.on_floor else floor + (gesture.water or 0.15)
    x, y = figure.at.x, figure.at.y
    core = ((x - 0.04, y - 0.04, low), (x + 0.04, y + 0.04, max(head[2], low + 0.1)))
    if figure.regards and figure.pose != "sitting":
        # Someone who leans towards a thing on a wall is before it, and not beside it.
        core = box_round([*core, ground.at(0.2, 0, low)])
    if figure.build in ANIMALS:
        paint = partial(draw_animal, view=view, figure=figure)
    else:
        paint = partial(draw_on_set, view=view, figures=[figure], plan=plan)
    pool, afloat = None, _is_afloat(figure, plan)
    if figure.gesture == "soak_feet":
        pool = ground.placed(ground.at(0.45 + _PADDLED, 0, 0)).scaled(_PADDLED)
    elif afloat:
        pool = ground.placed((x, y, 0)).scaled(_POOL)
    grounded = not (floor or figure.gesture in ("aloft", "carried") or afloat)
    return Cel(core, reach, _shadow_of(figure) if grounded else [], paint, 0.56 if figure.imagined else 0, pool)


def _shadow_of(figure: Figure) -> list[Vector]:
    if figure.build in ANIMALS:
        long, wide = (ANIMALS[figure.build].length * share for share in (0.42, 0.18))
    else:
        long, wide = _SHADOWS.get(figure.pose, (0.3, 0.32))
    return [axes_at(figure.at, figure.facing).at(ahead, left, 0) for ahead, left in oval(0.05, 0, long, wide, 20)]


def _is_afloat(figure: Figure, plan: FloorPlan) -> bool:
    swims = figure.build == "fish" if figure.build in ANIMALS else has_footwork(figure)
    surfaces = figure.build == "fish" and (figure.gesture == "jump" or feature_named(plan.kind) == "water")
    return swims and plan.kind != UNDERWATER and (stance_of(figure.gesture).water == 0 or surfaces)


def _thing(placed: Placed, view: View) -> Cel:
    if is_vehicle(placed.thing.shape):
        corners = corners_of(placed)
        shadow = [] if placed.thing.shape == "plane" else corners[:4]
        return Cel(box_round(corners), corners, shadow, partial(draw_vehicle, view=view, placed=placed))
    foot = (placed.at.x, placed.at.y, placed.height)

    def paint(pen: Pen) -> None:
        if view.shows(foot, 0.5) and view.depth(foot) > 0.3:
            draw_resting(pen, placed.thing.drawn, view.pixel(foot), view.scale(foot), line_for(0.2 * view.scale(foot)))

    return Cel((foot, (foot[0] + 0.01, foot[1] + 0.01, foot[2] + 0.1)), [foot], [], paint)
