"""Where a person's joints are: one skeleton, for the camera that frames it and the pen that draws it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import axes_at, bearing, turn
from scenelab_assets.film.people import poses
from scenelab_assets.film.people.lying import bed_under, ground_of, is_on_the_elbows, is_propped, rolled_by
from scenelab_assets.film.people.physiques import ANIMALS, PEOPLE, Physique, physique_of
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
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.vectors import UP, Axes, Vector, between, moved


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


def wheel_before(figure: Figure, plan: FloorPlan | None) -> Fixture | None:
    if not plan or figure.pose != "sitting":
        return None
    hands = footing(figure).at(0.55, 0, 0)[:2]
    wheels = (fixture for fixture in plan.fixtures if fixture.kind == "steering_wheel")
    return next((wheel for wheel in wheels if math.dist(hands, (wheel.at.x, wheel.at.y)) < 0.3), None)


def has_footwork(figure: Figure) -> bool:
    """Whether the gesture places the legs, and not the pose."""
    gesture = stance_of(figure.gesture)
    if figure.pose == "sitting" and not (figure.on_floor or gesture.rises):
        return gesture.pelvis[1] == poses.LIMBS["sitting"].pelvis
    if figure.pose in ("sitting", "kneeling"):
        return bool(gesture.feet) and gesture.pelvis[1] < 0.3 and (figure.on_floor or figure.pose == "kneeling")
    striding = figure.pose in ("walking", "running") and not (gesture.rises or gesture.borne)
    return bool(gesture.feet) and figure.pose != "lying" and not striding


def _limbs(figure: Figure, physique: Physique, plan: FloorPlan | None) -> tuple[poses.Limbs, Axes, Axes]:
    """With the ground and the hips."""
    gesture, limbs = stance_of(figure.gesture), poses.LIMBS[figure.pose]
    ground = ground_of(figure, physique, plan).scaled(physique.scale)
    if has_footwork(figure):
        ground = ground.placed(moved(ground.origin, UP, gesture.borne * gesture.pelvis[1] * (1 - physique.scale)))
        return poses.LIMBS["standing"], ground, ground.placed(ground.at(gesture.pelvis[0], 0, gesture.pelvis[1]))
    if 45 < rolled_by(figure) < 135:
        limbs = poses.CURLED_UP if gesture.feet else poses.ON_ONE_SIDE
    elif is_on_the_elbows(figure):
        limbs = limbs._replace(arms=(poses.ON_THE_ELBOWS, poses.ON_THE_ELBOWS))
    elif figure.pose == "lying" and plan and not (rolled_by(figure) or figure.partner or bed_under(figure, plan)):
        limbs = poses.LIMP if figure.expression == "asleep" else poses.SPRAWLED
    elif figure.pose == "sitting" and figure.on_floor:
        distressed = figure.expression in poses.DISTRESSED or gesture.face in poses.DISTRESSED
        limbs = poses.SLUMPED if distressed else poses.ON_THE_FLOOR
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
    free = standing and not any(stance_of(figure.gesture).arms)
    held = list(poses.ACTING.get(figure.expression, limbs.arms) if free else limbs.arms)
    if standing and figure.speaking and not figure.on_phone and figure.expression in poses.TALKATIVE:
        held[1] = poses.GESTURES[figure.tone % len(poses.GESTURES)]
    if figure.embracing:
        held = [poses.EMBRACING, poses.EMBRACING]
    if figure.holds and holder and figure.pose != "pointing":
        held[max(holder, 0)] = poses.ACROSS if figure.pose == "lying" else poses.HOLDING
    return held


def _trunk(figure: Figure, limbs: poses.Limbs, hips: Axes, lead: int, cheat: float) -> tuple[Axes, Axes, float]:
    """The chest, the head and the gaze."""
    physique, gesture = physique_of(figure), stance_of(figure.gesture)
    fixed = (figure.pose == "lying" and not figure.propped) or gesture.borne
    look = 0 if fixed else turn(figure.facing, line_of_sight(figure))
    twist, yaw = _within(look * 0.25, 25), _within(look * 0.88 + cheat, 85)
    pitch, tilt = poses.CARRIAGE.get(figure.expression, (0, 0))
    # Someone at a partner's side leans their way.
    inwards = -lead if figure.partner and gesture.meets == "beside" else 1
    if figure.pose == "lying":
        chest, pitch = _reclining(figure, limbs, hips)
        yaw = lead * 35 if limbs is poses.LIMP and not is_propped(figure) else yaw
    else:
        lean = limbs.lean + physique.stoop + (5 if figure.expression == "sad" else 0)
        lean += gesture.lean if has_footwork(figure) or not gesture.feet else _within(gesture.lean, 30)
        bent = bent_to_partner(figure, hips, lean)
        chest = bent.turned(twist, -lean, inwards * gesture.roll).turned(-lead * gesture.twist)
        pitch += gesture.head[1] - lean * 0.25
    neck = chest.at(0.016, 0, 0.552)
    if figure.partner and figure.pose != "lying" and not gesture.on_the_back:
        pitch += _within(_elevation(figure.partner.head, neck, physique), 50) * 0.7
    elif figure.regards and figure.pose != "lying" and gesture.eyes != 0 and gesture.head[1] < 30:
        pitch = _within(_elevation(figure.regards, neck, physique), 48) * 0.85
    yawed = yaw + lead * gesture.head[0] * (not is_on_the_elbows(figure))
    turned = _within(yawed, 60 if figure.pose == "lying" else 120)
    base, pitch = (hips.turned(pitch=pitch), 0) if figure.propped else (hips, pitch)
    head = base.turned(turned, pitch, inwards * (tilt + gesture.head[2])).scaled(physique.head / physique.scale)
    head = head._replace(left=moved((0, 0, 0), head.left, physique.cheeks))
    return chest, head.placed(moved(neck, head.up, 0.5)), _within(look - yaw, 30)


def _reclining(figure: Figure, limbs: poses.Limbs, hips: Axes) -> tuple[Axes, float]:
    """The chest of someone who lies, and the pitch of their head."""
    if is_propped(figure):
        return hips.turned(pitch=-52), -72 if figure.propped else -92
    if is_on_the_elbows(figure):
        return hips.turned(pitch=30), 85
    if limbs is poses.LIMP:
        return hips, -6
    return (hips, stance_of(figure.gesture).head[1] / 2) if rolled_by(figure) else (hips.turned(pitch=-5), -34)


def _elevation(goal: Vector, neck: Vector, physique: Physique) -> float:
    """Degrees above the level of the eyes."""
    return math.degrees(math.atan2(goal[2] - neck[2] - physique.head / 2, max(0.25, math.dist(neck[:2], goal[:2]))))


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
    held = chest.turned(pitch=-30) if is_propped(figure) else front
    anchors["hand"], anchors["other"] = (held.placed(palms[max(side, 0)]) for side in hands)
    anchors["foot"] = hips.placed(legs[max(lead, 0)][2])
    bed = bed_under(figure, plan) if figure.pose == "lying" else None
    in_bed = bed is not None and fixture_kind(bed.kind).use == "bed"
    return Skeleton(physique, hips, chest, head, tuple(arms), tuple(legs), gaze, in_bed, lead, holder, hands, anchors)


def _within(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


def footing(figure: Figure) -> Axes:
    if figure.build == "fish" and figure.gesture == "swim" and figure.pose != "lying":
        return axes_at(figure.at, figure.facing, -ANIMALS["fish"].head_at[2] * 0.85)
    if figure.build in ANIMALS and figure.build != "fish" and figure.gesture in poses.LEAPS:
        pitch, clear = poses.LEAPS[figure.gesture]
        height = ANIMALS[figure.build].length * (abs(math.sin(math.radians(pitch))) * 0.3 + clear)
        return axes_at(figure.at, figure.facing, height).turned(pitch=pitch)
    in_arms = figure.gesture == "carried" and figure.build in ANIMALS
    return axes_at(figure.at, figure.facing, 1 - ANIMALS[figure.build].legs if in_arms else 0)
