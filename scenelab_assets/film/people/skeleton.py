"""Where a person's joints are: one skeleton, for the camera that frames it and the pen that draws it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import axes_at, turn
from scenelab_assets.film.people import poses
from scenelab_assets.film.people.lying import (
    bed_under,
    is_propped,
)
from scenelab_assets.film.people.physiques import ANIMALS, PEOPLE, Physique, physique_of
from scenelab_assets.film.people.posture import has_footwork, limbs_of, line_of_sight, posed_arms, trunk_of
from scenelab_assets.film.people.reaching import (
    SHOULDERS,
    anchors_of,
    arm_to,
    aside,
    hands_of,
    holding_side,
    leading_side,
    leg_to,
    within,
)
from scenelab_assets.film.people.stances import Anchor, Hand, stance_of
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.vectors import Axes, Vector, between


@dataclass(frozen=True, slots=True)
class Skeleton:
    physique: Physique
    hips: Axes
    chest: Axes
    """At the pelvis too, but leaning with the spine. Both are scaled to the body."""
    head: Axes
    """Between the ears, at eye level, in head heights."""
    arms: tuple[tuple[Vector, ...], ...]
    """Shoulder, elbow, wrist and fingertips; the right first."""
    legs: tuple[tuple[Vector, ...], ...]
    gaze: float
    """Degrees that the eyes turn to the left of the head."""
    in_bed: bool
    lead: int
    """The side that leads the gesture: -1 is the right."""
    holder: int
    """The side that has any prop, or 0."""
    hands: Mapping[int, Hand | None]
    """By side, what the gesture does with each."""
    anchors: Mapping[Anchor, Axes]

    def arm(self, side: int) -> tuple[Vector, ...]:
        return self.arms[max(side, 0)]

    def place(self, anchor: Anchor, offset: Vector) -> Vector:
        return self.anchors[anchor].at(*aside(offset, self.lead))


def wheel_before(figure: Figure, plan: FloorPlan | None) -> Fixture | None:
    if not plan or figure.pose != "sitting":
        return None
    hands = footing(figure).at(0.55, 0, 0)[:2]
    wheels = (fixture for fixture in plan.fixtures if fixture.kind == "steering_wheel")
    return next((wheel for wheel in wheels if math.dist(hands, (wheel.at.x, wheel.at.y)) < 0.3), None)


def skeleton(figure: Figure, plan: FloorPlan | None = None, ear: int = -1, cheat: float = 0) -> Skeleton:
    """A person's joints. Given the plan, they lie on its bed or hold its steering wheel.

    `ear` is the side nearer the lens, which has any phone: -1 is the right. `cheat` turns the head so many degrees off
    its line of sight, which the eyes keep.
    """
    # A plan is slow to hash, and matters only to these.
    return _skeleton(figure, plan if figure.pose == "lying" or wheel_before(figure, plan) else None, ear, cheat)


@lru_cache(maxsize=8192)
def head_centre(figure: Figure, plan: FloorPlan | None) -> Vector:
    """The origin of a skeleton's head, without the work of placing its arms and legs."""
    limbs, _, hips = limbs_of(figure, physique_of(figure), plan)
    return trunk_of(figure, limbs, hips, leading_side(figure, hips, -1), 0)[1].origin


@lru_cache(maxsize=128)
def _skeleton(figure: Figure, plan: FloorPlan | None, ear: int, cheat: float) -> Skeleton:
    physique, gesture = physique_of(figure), stance_of(figure.gesture)
    limbs, ground, hips = limbs_of(figure, physique, plan)
    lead = leading_side(figure, hips, ear)
    chest, head, gaze = trunk_of(figure, limbs, hips, lead, cheat)
    # Someone in a chair cannot turn to whom they point at, so their arms do.
    aimed = figure.pose == "sitting" and (first := gesture.arms[0]) is not None and first.anchor != "bench"
    front = hips.turned(within(turn(figure.facing, line_of_sight(figure)), 70)) if aimed else hips
    anchors = anchors_of(figure, ground, front, chest, head.scaled(1 / PEOPLE["adult"].head))
    hands = hands_of(figure, lead, wheel_before(figure, plan))
    holder = holding_side(figure, hands, ear)
    feet = dict(zip((lead, -lead), gesture.feet, strict=True)) if gesture.feet and has_footwork(figure) else {}
    # A kick lands no higher than whoever it is meant for.
    highest = figure.partner.chest[2] + 0.1 if figure.partner and not gesture.borne else math.inf
    arms, legs = [], []
    for side, arm, leg in zip((-1, 1), posed_arms(figure, limbs, holder), limbs.legs, strict=True):
        shoulder = chest.placed(chest.at(0, side * physique.shoulders, SHOULDERS))
        hip, hand = hips.at(0, side * 0.082, -0.02), hands[side]
        posed_arm = (shoulder.origin, *(shoulder.at(*aside(joint, side)) for joint in arm))
        posed_leg = (hip, *(ground.at(*aside(joint, side)) for joint in leg))
        arms.append(arm_to(shoulder, hand, anchors[hand.anchor], side) if hand else posed_arm)
        legs.append(leg_to(hip, feet[side], ground, side, highest) if feet else posed_leg)
    if figure.on_phone:
        elbow, arm_at = chest.at(0.17, ear * (physique.shoulders + 0.02), 0.26), max(ear, 0)
        arms[arm_at] = (arms[arm_at][0], elbow, head.at(0.26, ear * 0.46, -0.72), head.at(0.08, ear * 0.5, -0.12))
        hands[ear] = None
    palms = [between(wrist, tips, 0.55) for _, _, wrist, tips in arms]
    held = chest.turned(pitch=-30) if is_propped(figure) else front
    anchors["hand"], anchors["other"] = (held.placed(palms[max(side, 0)]) for side in hands)
    anchors["foot"] = hips.placed(legs[max(lead, 0)][2])
    bed = bed_under(figure, plan) if figure.pose == "lying" else None
    in_bed = bed is not None and fixture_kind(bed.kind).use == "bed"
    return Skeleton(physique, hips, chest, head, tuple(arms), tuple(legs), gaze, in_bed, lead, holder, hands, anchors)


def footing(figure: Figure) -> Axes:
    """A figure's own axes, from its mark. An animal's leave the floor as it swims, leaps or is carried."""
    if figure.build == "fish" and figure.gesture == "swim" and figure.pose != "lying":
        return axes_at(figure.at, figure.facing, -ANIMALS["fish"].head_at[2] * 0.85)
    if figure.build in ANIMALS and figure.build != "fish" and figure.gesture in poses.LEAPS:
        pitch, clear = poses.LEAPS[figure.gesture]
        height = ANIMALS[figure.build].length * (abs(math.sin(math.radians(pitch))) * 0.3 + clear)
        return axes_at(figure.at, figure.facing, height).turned(pitch=pitch)
    in_arms = figure.gesture == "carried" and figure.build in ANIMALS
    return axes_at(figure.at, figure.facing, 1 - ANIMALS[figure.build].legs if in_arms else 0)
