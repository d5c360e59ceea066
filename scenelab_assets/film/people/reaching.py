"""Taking hands and feet to where a gesture wants them, with bones that keep their lengths."""

import math
from collections.abc import Mapping

from scenelab_assets.film.frame import Figure, Spine
from scenelab_assets.film.geometry import axes_at, bearing, gap, turn
from scenelab_assets.film.people.stances import Anchor, Foot, Hand, held_as, is_worn, stance_of
from scenelab_assets.film.spaces import Fixture
from scenelab_assets.film.vectors import Axes, Vector, between, dot, jointed, moved, unit

SHOULDERS = 0.455
"""Metres up the spine from the pelvis."""
_ARMS_LENGTH = 0.6
_THEIRS = ("their_head", "their_chest", "their_waist", "between")
_STRUCK_WITH = ("knife", "sword", "hammer", "axe", "bat", "stick", "stone", "brick", "wrench")


def within(value: float, limit: float) -> float:
    """The value, held between `-limit` and `limit`."""
    return max(-limit, min(limit, value))


def aside(offset: Vector, side: int) -> Vector:
    """From (ahead, outwards, up) to (ahead, left, up)."""
    return offset[0], offset[1] * side, offset[2]


def leading_side(figure: Figure, hips: Axes, near: int) -> int:
    """The side that a partner or a thing is on, or that has no phone, or that the lens sees best."""
    if side := stance_of(figure.gesture).side:
        return 1 if side == "left" else -1
    goal = figure.partner.chest if figure.partner else figure.touches
    if goal and abs(across := dot(moved(goal, hips.origin, -1), unit(hips.left))) > 0.25:
        return 1 if across > 0 else -1
    return -near if figure.on_phone or stance_of(figure.gesture).far else near


def _handles(figure: Figure) -> bool:
    return bool(figure.touches) and stance_of(figure.gesture).touch != "body"


def hands_of(figure: Figure, lead: int, wheel: Fixture | None) -> dict[int, Hand | None]:
    """What each hand does, by side, the leading one first. A driver's free hands are on the wheel."""
    hands = dict(zip((lead, -lead), stance_of(figure.gesture).arms, strict=True))
    if _handles(figure):
        spread = {lead: 0.0, -lead: 0.24} if stance_of(figure.gesture).touch == "hands" else {lead: 0.0}
        for side, out in spread.items():
            if hand := hands[side]:
                fingers = hand.fingers if hand.anchor != "chest" else (1, 0, -0.3)
                hands[side] = Hand("thing", (-0.04, out, 0.02), fingers, hand.grip)
    if not wheel:
        return _with_what_hangs(figure, hands)
    ahead, radius = gap(wheel.at, figure.at), wheel.width / 2
    steering = Hand("seat", (ahead - 0.02, radius * 0.8, wheel.height - radius * 0.45), (0.7, -0.2, 0.7), "fist")
    if figure.gesture == "steer":
        hands = dict.fromkeys(hands)
    return {side: hand or (None if figure.holds and side == lead else steering) for side, hand in hands.items()}


def _with_what_hangs(figure: Figure, hands: dict[int, Hand | None]) -> dict[int, Hand | None]:
    """A suitcase or a stick that is only carried is down at their side."""
    hanging = held_as(figure.holds.shape).hand if figure.holds and figure.pose in ("standing", "walking") else None
    free = [side for side in sorted(hands) if not hands[side]]
    if not (hanging and free) or figure.on_phone or figure.embracing or stance_of(figure.gesture).has_a_hold:
        return hands
    return hands | {free[0]: hanging}


def holding_side(figure: Figure, hands: Mapping[int, Hand | None], ear: int) -> int:
    """The side whose hand the gesture means for a prop, or else a free hand's. 0 is neither."""
    sides = [side for side in hands if not (figure.on_phone and side == ear)]
    meant = [side for side in sides if (hand := hands[side]) and hand.grip == "hold"]
    if figure.holds and is_worn(figure.holds.drawn) and not meant:
        return 0
    free = [side for side in sorted(sides) if not hands[side]]
    clear = [side for side in sides if (hand := hands[side]) and hand.anchor in ("chest", "front", "bench", "floor")]
    armed = figure.holds is not None and figure.holds.shape in _STRUCK_WITH
    fists = [side for side in sides if armed and (hand := hands[side]) and hand.grip == "fist"]
    return next(iter(meant + free + fists + clear), 0)


def bent_to_partner(figure: Figure, hips: Axes, lean: float) -> Axes:
    """The hips, tipped until the two heads are close enough or the hand can reach."""
    gesture, partner = stance_of(figure.gesture), figure.partner
    reached = next((hand.anchor for hand in gesture.arms if hand and hand.anchor in _THEIRS), None)
    if figure.touches and _handles(figure):
        return _bent(figure, hips, lean, figure.touches, SHOULDERS, _ARMS_LENGTH * math.hypot(*hips.up), 70)
    if not partner or figure.pose == "lying" or not (gesture.closes or reached):
        return hips
    if gesture.closes:
        goal, height, enough = partner.head, 0.67, gesture.closes
    else:
        goal = {"their_head": partner.head, "between": _midway(hips, partner)}.get(reached or "", partner.chest)
        height, enough = SHOULDERS, _ARMS_LENGTH * math.hypot(*hips.up)
    # Only someone who is lower is stooped to.
    most = 32 if figure.pose == "sitting" else 10 if partner.head[2] > hips.at(0, 0, SHOULDERS)[2] else 84
    return _bent(figure, hips, lean, goal, height, enough, most)


def _bent(figure: Figure, hips: Axes, lean: float, goal: Vector, height: float, enough: float, most: int) -> Axes:
    """The hips, tipped by up to `most` degrees, until the point `height` up the spine is near `enough` to the goal."""
    way = math.degrees(math.atan2(goal[1] - figure.at.y, goal[0] - figure.at.x)) - figure.facing
    gaps: dict[Axes, float] = {}
    for bend in range(0, most + 1, 2):
        tipped = hips.turned(way, -bend).turned(-way)
        gaps[tipped] = math.dist(tipped.turned(pitch=-lean).at(0.016, 0, height), goal)
        if gaps[tipped] <= enough:
            return tipped
    return min(gaps, key=gaps.__getitem__)


def _midway(hips: Axes, partner: Spine) -> Vector:
    return between(hips.at(0, 0, 0.2), between(partner.waist, partner.chest, 0.45))


def _from_the_pillow(figure: Figure, hips: Axes) -> Axes:
    """The axes of someone propped up in bed: ahead is over the bedclothes, towards whoever they look at."""
    front = hips.turned(pitch=-72)
    if not figure.looks_at or figure.looks_at == figure.at:
        return front
    way = turn(math.degrees(math.atan2(front.ahead[1], front.ahead[0])), bearing(figure.at, figure.looks_at))
    return front.turned(within(way, 60))


def anchors_of(figure: Figure, ground: Axes, hips: Axes, chest: Axes, head: Axes) -> dict[Anchor, Axes]:
    """The places that a gesture is measured from. With no partner, it is made to the air where one would be."""
    shoulders, metres = chest.at(0, 0, SHOULDERS), hips.scaled(1 / math.hypot(*hips.up))
    apart = max(stance_of(figure.gesture).apart or 0, 0.5) * 1.2
    top, middle, waist = (hips.at(apart, 0, up) for up in (0.62, SHOULDERS, 0))
    them = figure.partner or Spine(head=top, chest=middle, waist=waist)
    front, bench = hips, hips.at(0, 0, 0.22 if figure.pose in ("sitting", "kneeling") else 0.04)
    if figure.pose == "lying" and stance_of(figure.gesture).propped:
        front, bench = _from_the_pillow(figure, hips), hips.at(0.02, 0, 0.32)
    return {
        "chest": chest.placed(shoulders),
        "front": front.placed(shoulders),
        "head": head,
        "bench": front.placed(bench),
        "floor": ground,
        "seat": axes_at(figure.at, figure.facing),
        "thing": metres.placed(figure.touches or middle),
        "between": metres.placed(_midway(hips, them)),
        "their_head": metres.placed(them.head),
        "their_chest": metres.placed(them.chest),
        "their_waist": metres.placed(them.waist),
    }


def arm_to(shoulder: Axes, hand: Hand, anchor: Axes, side: int) -> tuple[Vector, ...]:
    """The shoulder, elbow, wrist and fingertips of an arm that reaches for the hand's place."""
    scale, fingers = math.hypot(*shoulder.up), anchor.towards(*aside(hand.fingers, side))
    wrist = moved(anchor.at(*aside(hand.at, side)), fingers, -0.08 * scale)
    bend = shoulder.towards(*aside(hand.elbow, side))
    elbow, wrist = jointed(shoulder.origin, wrist, 0.285 * scale, 0.25 * scale, bend)
    return shoulder.origin, elbow, wrist, moved(wrist, fingers, 0.145 * scale)


def leg_to(hip: Vector, foot: Foot, ground: Axes, side: int, highest: float) -> tuple[Vector, ...]:
    """The hip, knee, ankle and toes of a leg that reaches for the foot's place."""
    scale, (x, y, z) = math.hypot(*ground.up), ground.at(*aside(foot.at, side))
    bend = ground.towards(*aside(foot.knee, side))
    knee, ankle = jointed(hip, (x, y, min(z, highest)), 0.415 * scale, 0.43 * scale, bend)
    return hip, knee, ankle, moved(ankle, ground.towards(*aside(foot.toes, side)), 0.155 * scale)
