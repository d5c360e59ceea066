"""Where a figure's joints are: one skeleton, for the camera that frames it and the pen that draws it."""

import math
from dataclasses import dataclass
from functools import lru_cache

from scenelab_assets.film import poses
from scenelab_assets.film.entities import Build
from scenelab_assets.film.fixtures import covers, fixture_kind
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.sets import Fixture, FloorPlan, Point
from scenelab_assets.film.vectors import UP, Axes, Vector, moved, turn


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


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end.y - start.y, end.x - start.x))


def line_of_sight(figure: Figure) -> float:
    return bearing(figure.at, figure.looks_at) if figure.looks_at and figure.looks_at != figure.at else figure.facing


def _bed_under(figure: Figure, plan: FloorPlan | None) -> Fixture | None:
    """Or the sofa, or the bench."""
    under = (fixture for fixture in (plan.fixtures if plan else ()) if covers(fixture, figure.at))
    return next((fixture for fixture in under if fixture_kind(fixture.kind).use in ("bed", "seat")), None)


def _is_driving(figure: Figure, plan: FloorPlan | None) -> bool:
    hands = footing(figure).at(0.55, 0, 0)[:2]
    wheels = (fixture.at for fixture in (plan.fixtures if plan else ()) if fixture.kind == "steering_wheel")
    return figure.pose == "sitting" and any(math.dist(hands, (wheel.x, wheel.y)) < 0.3 for wheel in wheels)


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


def skeleton(figure: Figure, plan: FloorPlan | None = None, ear: int = -1, cheat: float = 0) -> Skeleton:
    """A person's joints. With the plan, someone lying where a bed is lies on it. A phone is at the right ear, or with
    `ear` 1 at the left. `cheat` turns the head so many degrees off its line of sight, which the eyes keep."""
    physique = PEOPLE[figure.build]
    lying = figure.pose == "lying"
    crawler = figure.build == "baby" and not lying
    stance = poses.STANCES["sitting" if crawler else figure.pose]
    ground = _ground(figure, physique, plan).scaled(physique.scale)
    if figure.pose == "sitting":
        # A seat is as high for a child as for anyone, so short legs dangle.
        ground = ground.placed(moved(ground.origin, UP, 0.46 * (1 - physique.scale)))
    elif crawler:
        ground = ground.placed(ground.at(0, 0, -0.42))
        stance = stance._replace(legs=(((0.38, 0.22, 0.56), (0.72, 0.24, 0.52), (0.78, 0.28, 0.66)),) * 2)
    hips = ground.placed(ground.at(0, 0, stance.pelvis))
    look = 0 if lying else turn(figure.facing, line_of_sight(figure))
    twist, yaw = _within(look * 0.25, 25), _within(look * 0.88 + cheat, 85)
    lean = 5 if lying else stance.lean + physique.stoop + (5 if figure.expression == "sad" else 0)
    chest = hips.turned(twist, -lean)
    pitch, tilt = poses.CARRIAGE.get(figure.expression, (0, 0))
    head = hips.turned(yaw, (0 if lying else pitch) - (34 if lying else lean * 0.25), tilt).scaled(
        physique.head / physique.scale
    )
    head = head._replace(left=moved((0, 0, 0), head.left, physique.cheeks))
    head = head.placed(moved(chest.at(0.016, 0, 0.552), head.up, 0.5))

    standing = figure.pose == "standing" and not crawler
    held = list(poses.ACTING.get(figure.expression, stance.arms) if standing else stance.arms)
    if _is_driving(figure, plan):
        held = [poses.STEERING, poses.STEERING]
    if standing and figure.speaking and not figure.on_phone and figure.expression != "afraid":
        held[1] = poses.GESTURES[figure.tone % len(poses.GESTURES)]
    if figure.embracing:
        held = [poses.EMBRACING, poses.EMBRACING]
    if figure.holds and figure.pose != "pointing":
        held[1 if figure.on_phone and ear < 0 else 0] = poses.ACROSS if lying else poses.HOLDING
    arms, legs = [], []
    for side, arm, leg in zip((-1, 1), held, stance.legs, strict=True):
        shoulder = chest.placed(chest.at(0, side * physique.shoulders, 0.455))
        arms.append((shoulder.origin, *(shoulder.at(a, side * out, up) for a, out, up in arm)))
        legs.append((hips.at(0, side * 0.082, -0.02), *(ground.at(a, side * out, up) for a, out, up in leg)))
    if figure.on_phone:
        elbow, arm_at = chest.at(0.17, ear * (physique.shoulders + 0.02), 0.26), max(ear, 0)
        arms[arm_at] = (arms[arm_at][0], elbow, head.at(0.26, ear * 0.46, -0.72), head.at(0.08, ear * 0.5, -0.12))
    bed = _bed_under(figure, plan) if lying else None
    in_bed = bed is not None and fixture_kind(bed.kind).use == "bed"
    return Skeleton(physique, hips, chest, head, tuple(arms), tuple(legs), _within(look - yaw, 30), in_bed)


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
    return ANIMALS[figure.build].head if figure.build in ANIMALS else PEOPLE[figure.build].head


def extremities(figure: Figure, plan: FloorPlan | None = None) -> list[Vector]:
    """What a frame must hold, besides the head, to show the whole body."""
    if figure.build in ANIMALS:
        return [footing(figure).at(end * ANIMALS[figure.build].length / 2, 0, 0) for end in (-1, 1)]
    if figure.build == "crowd":
        return [footing(figure).turned(way).at(CROWD_RADIUS, 0, z) for way in (0, 90, 180, 270) for z in (0, 1.8)]
    bones = skeleton(figure, plan)
    return [joint for limb in (*bones.arms, *bones.legs) for joint in limb]
