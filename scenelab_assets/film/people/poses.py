"""Poses as tables, for a body that is 1.5 m from the floor to the chin."""

from typing import NamedTuple

from scenelab_assets.film.shots import Expression, Pose
from scenelab_assets.film.vectors import Vector

Limb = tuple[Vector, Vector, Vector]
"""Elbow, wrist and fingertips; or knee, ankle and toes."""


class Limbs(NamedTuple):
    """Legs are from the floor under the figure and arms from the shoulder, as (ahead, outwards, up); right first."""

    pelvis: float
    lean: float
    legs: tuple[Limb, Limb]
    arms: tuple[Limb, Limb]


_STRAIGHT: Limb = ((0.025, 0.085, 0.5), (-0.01, 0.085, 0.07), (0.14, 0.12, 0.03))
_EASY: Limb = ((0.06, 0.095, 0.5), (0.02, 0.12, 0.07), (0.15, 0.19, 0.03))
_FLAT: Limb = ((-0.01, 0.1, 0.5), (-0.05, 0.12, 0.07), (0.07, 0.19, 0.0))
_BY_SIDE: Limb = ((-0.08, 0.07, -0.27), (-0.05, 0.08, -0.52), (-0.04, 0.07, -0.66))
_SEATED: Limb = ((0.42, 0.12, 0.52), (0.4, 0.11, 0.07), (0.55, 0.13, 0.03))
_HANGING: Limb = ((-0.03, 0.055, -0.28), (0.03, 0.06, -0.52), (0.06, 0.04, -0.66))
_ON_LAP: Limb = ((0.05, 0.05, -0.28), (0.28, -0.03, -0.35), (0.42, -0.07, -0.36))
HOLDING: Limb = ((0.05, 0.05, -0.27), (0.27, -0.01, -0.2), (0.38, -0.05, -0.13))
_POINTING: Limb = ((0.27, 0.08, -0.02), (0.52, 0.12, 0.04), (0.69, 0.14, 0.08))
TALKING: tuple[Limb, ...] = (
    ((0.01, 0.06, -0.28), (0.23, 0.1, -0.36), (0.36, 0.15, -0.36)),
    ((0.0, 0.06, -0.28), (0.21, 0.09, -0.2), (0.31, 0.13, -0.1)),
    ((-0.02, 0.07, -0.28), (0.17, 0.18, -0.3), (0.26, 0.28, -0.26)),
)
"""What a hand does as someone talks. Each person keeps to one."""
TALKATIVE = ("neutral", "happy", "laughing", "smug", "angry", "furious", "thinking", "incredulous", "surprised")
"""The moods in which someone talks with a hand."""
EMBRACING: Limb = ((0.19, 0.08, -0.2), (0.43, 0.07, -0.22), (0.56, 0.0, -0.19))
_ON_HIP: Limb = ((-0.08, 0.16, -0.22), (0.01, 0.04, -0.4), (0.1, -0.03, -0.44))
_WARDING: Limb = ((0.08, 0.06, -0.27), (0.27, 0.07, -0.13), (0.31, 0.08, 0.01))
_AT_CHEST: Limb = ((0.04, 0.06, -0.27), (0.16, -0.06, -0.17), (0.15, -0.17, -0.08))
ACROSS: Limb = ((0.04, 0.04, -0.27), (0.16, -0.15, -0.29), (0.15, -0.28, -0.27))
_AT_CHIN: Limb = ((0.14, 0.0, -0.24), (0.17, -0.11, -0.01), (0.13, -0.15, 0.1))
ACTING: dict[Expression, tuple[Limb, Limb]] = {
    "angry": (_ON_HIP, _ON_HIP),
    "afraid": (_WARDING, _WARDING),
    "surprised": (_AT_CHEST, _HANGING),
    "screaming": (_WARDING, _WARDING),
    "sobbing": (_AT_CHEST, _HANGING),
    "thinking": (_AT_CHIN, ACROSS),
}
"""What someone standing does with free hands."""
LIMBS: dict[Pose, Limbs] = {
    "standing": Limbs(0.93, 0, (_STRAIGHT, _EASY), (_HANGING, _HANGING)),
    "lying": Limbs(0.93, 0, (_FLAT, _FLAT), (_BY_SIDE, _BY_SIDE)),
    "holding": Limbs(0.93, 0, (_STRAIGHT, _EASY), (HOLDING, HOLDING)),
    "pointing": Limbs(0.93, 2, (_EASY, _STRAIGHT), (_POINTING, _HANGING)),
    "sitting": Limbs(0.56, 3, (_SEATED, _SEATED), (_ON_LAP, _ON_LAP)),
    "kneeling": Limbs(
        0.5,
        8,
        (
            ((0.05, 0.1, 0.06), (-0.36, 0.1, 0.11), (-0.48, 0.1, 0.03)),
            ((0.42, 0.13, 0.5), (0.4, 0.13, 0.07), (0.55, 0.15, 0.03)),
        ),
        (_HANGING, _ON_LAP),
    ),
    "walking": Limbs(
        0.91,
        4,
        (
            ((0.19, 0.09, 0.51), (0.3, 0.08, 0.09), (0.45, 0.1, 0.1)),
            ((-0.08, 0.09, 0.49), (-0.35, 0.08, 0.15), (-0.24, 0.09, 0.03)),
        ),
        (
            ((-0.12, 0.05, -0.26), (-0.16, 0.07, -0.51), (-0.16, 0.06, -0.66)),
            ((0.06, 0.05, -0.28), (0.24, 0.03, -0.46), (0.35, 0.01, -0.56)),
        ),
    ),
    "running": Limbs(
        0.84,
        17,
        (
            ((0.38, 0.09, 0.62), (0.3, 0.08, 0.21), (0.44, 0.09, 0.15)),
            ((-0.2, 0.09, 0.45), (-0.55, 0.08, 0.2), (-0.53, 0.09, 0.04)),
        ),
        (
            ((-0.24, 0.07, -0.14), (-0.13, 0.08, -0.37), (-0.07, 0.07, -0.46)),
            ((0.14, 0.05, -0.24), (0.34, -0.02, -0.07), (0.41, -0.05, 0.01)),
        ),
    ),
}
_CROSSED: Limb = ((0.27, 0.36, 0.15), (0.3, -0.04, 0.07), (0.33, -0.18, 0.04))
ON_THE_FLOOR = Limbs(0.13, 6, (_CROSSED, _CROSSED), (_ON_LAP, _ON_LAP))
_STUCK_OUT: Limb = ((0.42, 0.16, 0.15), (0.82, 0.22, 0.07), (0.88, 0.26, 0.21))
_KNEE_UP: Limb = ((0.26, 0.17, 0.47), (0.5, 0.15, 0.07), (0.65, 0.18, 0.03))
SLUMPED = Limbs(0.13, 6, (_STUCK_OUT, _KNEE_UP), (_ON_LAP, _ON_LAP))
DISTRESSED = ("afraid", "pained", "bruised", "screaming", "sobbing", "weary", "asleep")
"""The moods in which someone on the floor is slumped, and not cross-legged."""
_DRAWN_UP: Limb = ((0.24, 0.06, 0.58), (0.0, 0.06, 0.22), (0.12, 0.07, 0.13))
ON_ONE_SIDE = Limbs(0.93, 0, (_DRAWN_UP, _DRAWN_UP), (ACROSS, ACROSS))
_TUCKED: Limb = ((0.38, 0.06, 1.02), (0.16, 0.06, 0.66), (0.24, 0.07, 0.53))
CURLED_UP = Limbs(0.93, 0, (_TUCKED, _TUCKED), (ACROSS, ACROSS))
SPRAWLED = Limbs(
    0.93,
    0,
    (
        ((0.22, 0.16, 0.56), (-0.03, 0.15, 0.2), (0.06, 0.19, 0.08)),
        ((-0.01, 0.15, 0.5), (-0.05, 0.22, 0.08), (0.06, 0.3, 0.02)),
    ),
    (
        ((-0.08, 0.15, -0.23), (-0.08, 0.22, -0.47), (-0.08, 0.24, -0.61)),
        ((-0.06, 0.12, -0.25), (0.1, -0.04, -0.36), (0.12, -0.16, -0.4)),
    ),
)
LIMP = SPRAWLED._replace(
    legs=(((-0.01, 0.12, 0.5), (-0.05, 0.15, 0.07), (0.05, 0.24, 0.0)), SPRAWLED.legs[1]),
    arms=(SPRAWLED.arms[0], ((-0.08, 0.24, -0.13), (-0.08, 0.44, -0.26), (-0.07, 0.55, -0.35))),
)
ON_THE_ELBOWS: Limb = ((0.22, 0.03, -0.14), (0.3, -0.06, 0.1), (0.33, -0.1, 0.23))
_SPLAYED: Limb = ((0.38, 0.22, 0.56), (0.72, 0.24, 0.52), (0.78, 0.28, 0.66))
BABY = LIMBS["sitting"]._replace(legs=(_SPLAYED, _SPLAYED))
LEAPS = {"jump": (18, 0.2), "pounce": (16, 0.1), "climb": (58, 0.05), "flung": (115, 0.2)}
"""How far an animal's nose is pitched up, and the share of its length by which it clears the ground."""
CARRIAGE: dict[Expression, tuple[float, float]] = {
    "happy": (3, 4), "sad": (-10, 4), "angry": (-6, 0), "afraid": (2, -3), "surprised": (4, 0), "thinking": (2, -7),
    "asleep": (-10, 12),
    "laughing": (10, 4), "smug": (6, -6), "relieved": (6, 3), "moved": (-2, 6), "tearful": (-8, 4), "sobbing": (-8, 0),
    "pained": (-10, 6), "bruised": (-6, 5), "furious": (-4, 0), "disgusted": (2, -6), "incredulous": (3, -10),
    "worried": (-4, 3), "embarrassed": (-8, 7), "intent": (-6, 0), "weary": (-8, 6),
}  # fmt: skip
"""How a mood pitches and tilts the head."""
