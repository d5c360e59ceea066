"""The points of a person, a crowd or an animal that a frame must hold, and the water that they are in."""

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import step
from scenelab_assets.film.people.physiques import ANIMALS, CROWD_RADIUS
from scenelab_assets.film.people.posture import has_footwork
from scenelab_assets.film.people.skeleton import footing, head_centre, skeleton
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.fixtures import BATH, covers
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.vectors import Vector, moved, unit

UNDERWATER = "underwater"
"""The kind of set whose water has no surface."""
SUNKEN = ("submerge", "held_under")
"""The gestures of someone whose face is under the water."""
_BATHWATER = 0.6
_LONG_TOOLS = {"shovel": 0.9, "broom": 0.85, "bat": 0.7, "rod": 1.4, "knife": 0.25, "gun": 0.2}
"""Metres from the hand to the tip."""


def bath_under(figure: Figure, plan: FloorPlan | None) -> Fixture | None:
    """The bath that a figure sits in."""
    fixtures = plan.fixtures if plan and figure.pose == "sitting" else ()
    return next((each for each in fixtures if each.kind == BATH and covers(each, figure.at)), None)


def water_round(figure: Figure, plan: FloorPlan | None) -> float | None:
    """The height of the water that they are in: their gesture's, or that of the bath that they sit in."""
    if bath_under(figure, plan):
        return _BATHWATER
    return stance_of(figure.gesture).water if has_footwork(figure) else None


def feet_in_a_pool(figure: Figure, plan: FloorPlan | None) -> bool:
    """Whether someone sits on the rim of a pool, facing the water."""
    fixtures = plan.fixtures if plan and figure.pose == "sitting" else ()
    return any(each.kind.endswith("pool") and covers(each, step(figure.at, figure.facing, 0.4)) for each in fixtures)


def sat_or_lain(figure: Figure, ahead: float, up: float) -> tuple[float, float]:
    """Where a point of a standing animal's trunk or head goes when it sits back or lies down."""
    animal = ANIMALS[figure.build]
    if figure.pose == "lying" or (figure.pose == "sitting" and figure.build in ("horse", "bird", "fish")):
        return ahead, up - animal.legs
    if figure.pose == "sitting":
        # The hips sink and tuck in, under shoulders that stay where they were.
        behind = min(1.0, max(0.0, (animal.length * 0.15 - ahead) / (animal.length * 0.38)))
        return ahead + behind * animal.length * 0.13, up - animal.legs * behind
    return ahead, up


def head_of(figure: Figure, plan: FloorPlan | None = None) -> Vector:
    """The middle of the head. Give the plan, or someone in bed is taken to lie on the floor."""
    if figure.build in ANIMALS:
        ahead, up = sat_or_lain(figure, *ANIMALS[figure.build].head_at[::2])
        return footing(figure).at(ahead, 0, up)
    return head_centre(figure, plan if figure.pose == "lying" else None)


def extremities(figure: Figure, plan: FloorPlan | None = None) -> list[Vector]:
    """What a frame must hold, besides the head, to show the whole body."""
    if figure.build in ANIMALS:
        return [footing(figure).at(end * ANIMALS[figure.build].length / 2, 0, 0) for end in (-1, 1)]
    if figure.build == "crowd":
        return [footing(figure).turned(way).at(CROWD_RADIUS, 0, z) for way in (0, 90, 180, 270) for z in (0, 1.8)]
    bones = skeleton(figure, plan)
    water = stance_of(figure.gesture).water
    joints = [joint for limb in (*bones.arms, *bones.legs) for joint in limb]
    return joints if water is None else [(x, y, max(z, water - 0.1)) for x, y, z in joints]


def action_of(figure: Figure, plan: FloorPlan | None = None) -> list[Vector]:
    """What a frame must hold to show the gesture, whichever hand leads: the hands, their tool and the strokes."""
    gesture, points = stance_of(figure.gesture), []
    if figure.build in ANIMALS or not figure.gesture:
        return []
    for bones in (skeleton(figure, plan, ear) for ear in (-1, 1)):
        points += [bones.arm(side)[3] for side, hand in bones.hands.items() if hand]
        points += [bones.place(mark.anchor, offset) for mark in gesture.marks for offset in mark.path]
        if gesture.tool in _LONG_TOOLS:
            way = unit(gesture.along or (0.8, 0, 0.6))
            points.append(bones.place("hand", moved((0, 0, 0), way, _LONG_TOOLS[gesture.tool])))
    return points
