"""How a pose, a mood and a gesture hold the limbs, the trunk and the head, before any hand or foot reaches."""

import math

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, turn
from scenelab_assets.film.people import poses
from scenelab_assets.film.people.lying import (
    bed_under,
    ground_of,
    is_on_one_side,
    is_on_the_elbows,
    is_propped,
    rolled_by,
)
from scenelab_assets.film.people.physiques import Physique, physique_of
from scenelab_assets.film.people.reaching import (
    bent_to_partner,
    within,
)
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.vectors import UP, Axes, Vector, moved


def line_of_sight(figure: Figure) -> float:
    if stance_of(figure.gesture).on_the_back:
        return figure.facing
    return bearing(figure.at, figure.looks_at) if figure.looks_at and figure.looks_at != figure.at else figure.facing


def has_footwork(figure: Figure) -> bool:
    """Whether the gesture places the legs, and not the pose."""
    gesture = stance_of(figure.gesture)
    if figure.pose == "sitting" and not (figure.on_floor or gesture.rises):
        return gesture.pelvis[1] == poses.LIMBS["sitting"].pelvis
    if figure.pose in ("sitting", "kneeling"):
        return bool(gesture.feet) and gesture.pelvis[1] < 0.3 and (figure.on_floor or figure.pose == "kneeling")
    striding = figure.pose in ("walking", "running") and not (gesture.rises or gesture.borne)
    return bool(gesture.feet) and figure.pose != "lying" and not striding


def limbs_of(figure: Figure, physique: Physique, plan: FloorPlan | None) -> tuple[poses.Limbs, Axes, Axes]:
    """The pose's limbs, the ground that they are measured from, and the hips."""
    gesture, limbs = stance_of(figure.gesture), poses.LIMBS[figure.pose]
    ground = ground_of(figure, physique, plan).scaled(physique.scale)
    if has_footwork(figure):
        ground = ground.placed(moved(ground.origin, UP, gesture.borne * gesture.pelvis[1] * (1 - physique.scale)))
        return poses.LIMBS["standing"], ground, ground.placed(ground.at(gesture.pelvis[0], 0, gesture.pelvis[1]))
    if is_on_one_side(figure):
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
        limbs = poses.BABY
    return limbs, ground, ground.placed(ground.at(0, 0, limbs.pelvis))


def posed_arms(figure: Figure, limbs: poses.Limbs, holder: int) -> list[poses.Limb]:
    standing = figure.pose == "standing" and figure.build != "baby"
    free = standing and not any(stance_of(figure.gesture).arms)
    held = list(poses.ACTING.get(figure.expression, limbs.arms) if free else limbs.arms)
    if standing and figure.speaking and not figure.on_phone and figure.expression in poses.TALKATIVE:
        held[1] = poses.TALKING[figure.tone % len(poses.TALKING)]
    if figure.embracing:
        held = [poses.EMBRACING, poses.EMBRACING]
    if figure.holds and holder and figure.pose != "pointing":
        held[max(holder, 0)] = poses.ACROSS if figure.pose == "lying" else poses.HOLDING
    return held


def trunk_of(figure: Figure, limbs: poses.Limbs, hips: Axes, lead: int, cheat: float) -> tuple[Axes, Axes, float]:
    """The chest, the head and the gaze."""
    physique, gesture = physique_of(figure), stance_of(figure.gesture)
    fixed = (figure.pose == "lying" and not figure.propped) or gesture.borne
    look = 0 if fixed else turn(figure.facing, line_of_sight(figure))
    twist, yaw = within(look * 0.25, 25), within(look * 0.88 + cheat, 85)
    pitch, tilt = poses.CARRIAGE.get(figure.expression, (0, 0))
    # Someone at a partner's side leans their way.
    inwards = -lead if figure.partner and gesture.meets == "beside" else 1
    if figure.pose == "lying":
        chest, pitch = _reclining(figure, limbs, hips)
        yaw = lead * 35 if limbs is poses.LIMP and not is_propped(figure) else yaw
    else:
        lean = limbs.lean + physique.stoop + (5 if figure.expression == "sad" else 0)
        lean += gesture.lean if has_footwork(figure) or not gesture.feet else within(gesture.lean, 30)
        bent = bent_to_partner(figure, hips, lean)
        chest = bent.turned(twist, -lean, inwards * gesture.roll).turned(-lead * gesture.twist)
        pitch += gesture.head[1] - lean * 0.25
    neck = chest.at(0.016, 0, 0.552)
    if figure.partner and figure.pose != "lying" and not gesture.on_the_back:
        pitch += within(_elevation(figure.partner.head, neck, physique), 50) * 0.7
    elif figure.regards and figure.pose != "lying" and gesture.eyes != 0 and gesture.head[1] < 30:
        pitch = within(_elevation(figure.regards, neck, physique), 48) * 0.85
    yawed = yaw + lead * gesture.head[0] * (not is_on_the_elbows(figure))
    turned = within(yawed, 60 if figure.pose == "lying" else 120)
    base, pitch = (hips.turned(pitch=pitch), 0) if figure.propped else (hips, pitch)
    head = base.turned(turned, pitch, inwards * (tilt + gesture.head[2])).scaled(physique.head / physique.scale)
    head = head._replace(left=moved((0, 0, 0), head.left, physique.cheeks))
    return chest, head.placed(moved(neck, head.up, 0.5)), within(look - yaw, 30)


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
    """Degrees by which the goal is above the level of the eyes."""
    return math.degrees(math.atan2(goal[2] - neck[2] - physique.head / 2, max(0.25, math.dist(neck[:2], goal[:2]))))
