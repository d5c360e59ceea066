"""Where a figure's joints are: one skeleton, for the camera that frames it and the pen that draws it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from scenelab_assets.film.entities import Build
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, turn
from scenelab_assets.film.people import poses
from scenelab_assets.film.people.reaching import (
    SHOULDERS,
    anchors_of,
    arm_to,
    aside,
    bent_to_partner,
    hands_of,
    holding_side,
    leading_side,
    leg_to,
)
from scenelab_assets.film.people.stances import Anchor, Hand, stance_of
from scenelab_assets.film.sets.fixtures import covers, fixture_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.vectors import UP, Axes, Vector, between, moved, unit


@dataclass(frozen=True, slots=True)
class Physique:
    stature: float
    head: float
    """From chin to crown."""
    shoulders: float = 0.168
    """From the spine to a shoulder joint, before the body is scaled to its stature."""
    girth: float = 1
    stoop: float = 0
    cheeks: float = 1
    """How much wider the head is than an adult's, for its height."""

    @property
    def scale(self) -> float:
        """Of the body below the head, against the 1.5 m in which poses are written."""
        return (self.stature - self.head) / 1.5


@dataclass(frozen=True, slots=True)
class Animal:
    head_at: Vector
    head: float
    length: float
    legs: float
    """From the ground to its belly."""


PEOPLE: dict[Build, Physique] = {
    "adult": Physique(1.73, 0.245, 0.162, 0.97),
    "man": Physique(1.79, 0.25, 0.172, 1.03),
    "woman": Physique(1.67, 0.238, 0.138, 0.88),
    "child": Physique(1.2, 0.222, 0.172, 1.1, cheeks=1.12),
    "boy": Physique(1.3, 0.225, 0.17, 1.06, cheeks=1.11),
    "girl": Physique(1.26, 0.222, 0.162, 1.0, cheeks=1.11),
    "baby": Physique(0.68, 0.18, 0.2, 1.75, cheeks=1.22),
    "old_man": Physique(1.71, 0.248, 0.162, 1.06, 11),
    "old_woman": Physique(1.57, 0.236, 0.142, 1.02, 12),
    "crowd": Physique(1.73, 0.245),
}
ANIMALS: dict[Build, Animal] = {
    "dog": Animal((0.42, 0, 0.68), 0.24, 1.15, 0.32),
    "cat": Animal((0.23, 0, 0.33), 0.14, 0.7, 0.14),
    "horse": Animal((1.15, 0, 1.85), 0.6, 2.7, 0.86),
    "bird": Animal((0.1, 0, 0.3), 0.11, 0.46, 0.1),
    "fish": Animal((0.3, 0, 0.6), 0.3, 1.1, 0.43),
    "beast": Animal((0.85, 0, 1.05), 0.48, 2.2, 0.48),
}
CROWD_RADIUS = 1.5
_MATTRESS = 0.55
_BATHWATER = 0.6
_LONG_TOOLS = {"shovel": 0.9, "broom": 0.85, "bat": 0.7, "rod": 1.4, "knife": 0.25, "gun": 0.2}
"""Metres from the hand to the tip."""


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

    def place(self, anchor: Anchor, offset: Vector) -> Vector:
        return self.anchors[anchor].at(*aside(offset, self.lead))


def line_of_sight(figure: Figure) -> float:
    if stance_of(figure.gesture).on_the_back:
        return figure.facing
    return bearing(figure.at, figure.looks_at) if figure.looks_at and figure.looks_at != figure.at else figure.facing


def _bed_under(figure: Figure, plan: FloorPlan | None) -> Fixture | None:
    """Or the sofa, or the bench."""
    under = (fixture for fixture in (plan.fixtures if plan else ()) if covers(fixture, figure.at))
    return next((fixture for fixture in under if fixture_kind(fixture.kind).use in ("bed", "seat")), None)


def water_round(figure: Figure, plan: FloorPlan | None) -> float | None:
    """The height of the water that they are in: their gesture's, or that of the bath that they sit in."""
    baths = (each for each in (plan.fixtures if plan and figure.pose == "sitting" else ()) if each.kind == "bathtub")
    if any(covers(each, figure.at) for each in baths):
        return _BATHWATER
    return stance_of(figure.gesture).water if has_footwork(figure) else None


def physique_of(figure: Figure) -> Physique:
    usual = PEOPLE[figure.build]
    return replace(usual, stature=usual.stature * 1.4, head=usual.head * 1.2) if figure.giant else usual


def wheel_before(figure: Figure, plan: FloorPlan | None) -> Fixture | None:
    if not plan or figure.pose != "sitting":
        return None
    hands = footing(figure).at(0.55, 0, 0)[:2]
    wheels = (fixture for fixture in plan.fixtures if fixture.kind == "steering_wheel")
    return next((wheel for wheel in wheels if math.dist(hands, (wheel.at.x, wheel.at.y)) < 0.3), None)


def _ground(figure: Figure, physique: Physique, plan: FloorPlan | None) -> Axes:
    """The space that a pose is written in. Someone lying is on their back, feet towards their facing."""
    ground = Axes((figure.at.x, figure.at.y, 0))
    if figure.pose != "lying":
        return ground.turned(figure.facing)
    bed = _bed_under(figure, plan)
    along = figure.facing if bed is None else bed.facing + (90 if bed.width > 1.3 * bed.depth else 0)
    ground = ground.turned(along)
    feet = ground.at(physique.stature / 2, 0, 0.095 * physique.scale + (min(bed.height, _MATTRESS) if bed else 0))
    return ground.placed(feet).turned(pitch=90)


def has_footwork(figure: Figure) -> bool:
    """Whether the gesture places the legs, and not the pose."""
    gesture = stance_of(figure.gesture)
    if figure.pose in ("sitting", "kneeling"):
        return bool(gesture.feet) and gesture.pelvis[1] < 0.2 and (figure.on_floor or figure.pose == "kneeling")
    striding = figure.pose in ("walking", "running") and not (gesture.rises or gesture.borne)
    return bool(gesture.feet) and figure.pose != "lying" and not striding


def _limbs(figure: Figure, physique: Physique, plan: FloorPlan | None) -> tuple[poses.Limbs, Axes, Axes]:
    """With the ground and the hips."""
    gesture, limbs = stance_of(figure.gesture), poses.LIMBS[figure.pose]
    ground = _ground(figure, physique, plan).scaled(physique.scale)
    if has_footwork(figure):
        ground = ground.placed(moved(ground.origin, UP, gesture.borne * gesture.pelvis[1] * (1 - physique.scale)))
        return poses.LIMBS["standing"], ground, ground.placed(ground.at(gesture.pelvis[0], 0, gesture.pelvis[1]))
    if figure.pose == "sitting" and figure.on_floor:
        limbs = poses.ON_THE_FLOOR
    elif figure.pose == "sitting":
        # A seat is as high for a child as for anyone, so short legs dangle.
        ground = ground.placed(moved(ground.origin, UP, 0.46 * (1 - physique.scale)))
    elif figure.build == "baby" and figure.pose != "lying":
        ground = ground.placed(ground.at(0, 0, -0.42))
        legs = ((0.38, 0.22, 0.56), (0.72, 0.24, 0.52), (0.78, 0.28, 0.66))
        limbs = poses.LIMBS["sitting"]._replace(legs=(legs, legs))
    return limbs, ground, ground.placed(ground.at(0, 0, limbs.pelvis))


def _posed_arms(figure: Figure, limbs: poses.Limbs, holder: int) -> list[poses.Limb]:
    standing = figure.pose == "standing" and figure.build != "baby"
    held = list(
        poses.ACTING.get(figure.expression, limbs.arms)
        if standing and not any(stance_of(figure.gesture).arms)
        else limbs.arms
    )
    if standing and figure.speaking and not figure.on_phone and figure.expression != "afraid":
        held[1] = poses.GESTURES[figure.tone % len(poses.GESTURES)]
    if figure.embracing:
        held = [poses.EMBRACING, poses.EMBRACING]
    if figure.holds and holder and figure.pose != "pointing":
        held[max(holder, 0)] = poses.ACROSS if figure.pose == "lying" else poses.HOLDING
    return held


def _trunk(figure: Figure, limbs: poses.Limbs, hips: Axes, lead: int, cheat: float) -> tuple[Axes, Axes, float]:
    """The chest, the head and the gaze."""
    physique, gesture = physique_of(figure), stance_of(figure.gesture)
    look = 0 if figure.pose == "lying" or gesture.borne else turn(figure.facing, line_of_sight(figure))
    twist, yaw = _within(look * 0.25, 25), _within(look * 0.88 + cheat, 85)
    pitch, tilt = poses.CARRIAGE.get(figure.expression, (0, 0))
    if figure.pose == "lying":
        chest, pitch = (hips.turned(pitch=-52), -92) if gesture.propped else (hips.turned(pitch=-5), -34)
    else:
        lean = limbs.lean + physique.stoop + (5 if figure.expression == "sad" else 0)
        lean += gesture.lean if has_footwork(figure) else _within(gesture.lean, 30)
        chest = bent_to_partner(figure, hips, lean).turned(twist, -lean, gesture.roll).turned(-lead * gesture.twist)
        pitch += gesture.head[1] - lean * 0.25
    neck = chest.at(0.016, 0, 0.552)
    if figure.partner and figure.pose != "lying" and not gesture.on_the_back:
        rise, apart = figure.partner.head[2] - neck[2] - physique.head / 2, math.dist(neck[:2], figure.partner.head[:2])
        pitch += _within(math.degrees(math.atan2(rise, max(0.25, apart))), 50) * 0.7
    elif figure.regards and figure.pose != "lying" and gesture.eyes != 0 and gesture.head[1] < 30:
        rise, apart = figure.regards[2] - neck[2] - physique.head / 2, math.dist(neck[:2], figure.regards[:2])
        pitch = _within(math.degrees(math.atan2(rise, max(0.25, apart))), 48) * 0.85
    turned = _within(yaw + lead * gesture.head[0], 60 if figure.pose == "lying" else 120)
    head = hips.turned(turned, pitch, tilt + gesture.head[2]).scaled(physique.head / physique.scale)
    head = head._replace(left=moved((0, 0, 0), head.left, physique.cheeks))
    return chest, head.placed(moved(neck, head.up, 0.5)), _within(look - yaw, 30)


def skeleton(figure: Figure, plan: FloorPlan | None = None, ear: int = -1, cheat: float = 0) -> Skeleton:
    """A person's joints. With the plan, someone lying where a bed is lies on it. `ear` is the side nearer the lens,
    which has any phone: -1 is the right. `cheat` turns the head so many degrees off its line of sight, which the eyes
    keep."""
    physique, gesture = physique_of(figure), stance_of(figure.gesture)
    limbs, ground, hips = _limbs(figure, physique, plan)
    lead = leading_side(figure, hips, ear)
    chest, head, gaze = _trunk(figure, limbs, hips, lead, cheat)
    # Someone in a chair cannot turn to whom they point at, so their arms do.
    aimed = figure.pose == "sitting" and (first := gesture.arms[0]) is not None and first.anchor != "bench"
    front = hips.turned(_within(turn(figure.facing, line_of_sight(figure)), 70)) if aimed else hips
    anchors = anchors_of(figure, ground, front, chest, head.scaled(1 / PEOPLE["adult"].head))
    hands = hands_of(figure, lead, wheel_before(figure, plan))
    holder = holding_side(figure, hands, ear)
    feet = dict(zip((lead, -lead), gesture.feet, strict=True)) if gesture.feet and has_footwork(figure) else {}
    # A kick lands no higher than whoever it is meant for.
    highest = figure.partner.chest[2] + 0.1 if figure.partner and not gesture.borne else math.inf
    arms, legs = [], []
    for side, arm, leg in zip((-1, 1), _posed_arms(figure, limbs, holder), limbs.legs, strict=True):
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
    held = chest.turned(pitch=-30) if gesture.propped and figure.pose == "lying" else front
    anchors["hand"], anchors["other"] = (held.placed(palms[max(side, 0)]) for side in hands)
    anchors["foot"] = hips.placed(legs[max(lead, 0)][2])
    bed = _bed_under(figure, plan) if figure.pose == "lying" else None
    in_bed = bed is not None and fixture_kind(bed.kind).use == "bed"
    return Skeleton(physique, hips, chest, head, tuple(arms), tuple(legs), gaze, in_bed, lead, holder, hands, anchors)


def _within(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


def footing(figure: Figure) -> Axes:
    return Axes((figure.at.x, figure.at.y, 0)).turned(figure.facing)


def posed(figure: Figure, ahead: float, up: float) -> tuple[float, float]:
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
        ahead, up = posed(figure, *ANIMALS[figure.build].head_at[::2])
        return footing(figure).at(ahead, 0, up)
    return _head(figure, plan if figure.pose == "lying" else None)


@lru_cache(maxsize=8192)
def _head(figure: Figure, plan: FloorPlan | None) -> Vector:
    return skeleton(figure, plan).head.origin


def head_size(figure: Figure) -> float:
    return ANIMALS[figure.build].head if figure.build in ANIMALS else physique_of(figure).head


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
        points += [bones.arms[max(side, 0)][3] for side, hand in bones.hands.items() if hand]
        points += [bones.place(mark.anchor, offset) for mark in gesture.marks for offset in mark.path]
        if gesture.tool in _LONG_TOOLS:
            way = unit(gesture.along or (0.8, 0, 0.6))
            points.append(bones.place("hand", moved((0, 0, 0), way, _LONG_TOOLS[gesture.tool])))
    return points
