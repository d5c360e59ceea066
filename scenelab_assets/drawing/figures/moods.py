"""What each expression does to a face. Lengths are in head heights, and places are (left, up) from between the eyes."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from scenelab_assets.drawing.canvas.outlines import oval
from scenelab_assets.drawing.canvas.pen import PAPER
from scenelab_assets.drawing.canvas.view import Pixel
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.shots import Expression


class SkinMark(NamedTuple):
    """Something on the skin."""

    path: tuple[Pixel, ...]
    ink: float | None = 60
    fill: float | None = None


@dataclass(frozen=True, slots=True)
class Mood:
    lids: float = 1
    """How wide the eyes are open."""
    brow: tuple[float, float] = (0, 0)
    """The rise of its inner and outer ends."""
    smile: float = 0.004
    gape: float = 0
    mouth: float = 0.105
    """Half its width."""
    glance: float = 0
    """How far up the eyes look."""
    skew: float = 0
    """How much higher one brow is, and that end of the mouth."""
    gritted: bool = False
    marks: tuple[SkinMark, ...] = ()


def _both(*marks: SkinMark) -> tuple[SkinMark, ...]:
    return *marks, *(each._replace(path=tuple((-left, up) for left, up in each.path)) for each in marks)


def _drop(left: float, up: float, size: float) -> SkinMark:
    return SkinMark(((left, up + size * 3), *oval(left, up, size, -size, 10)[:6]), 50, PAPER)


_WELLING = _both(
    SkinMark(((0.09, -0.035), (0.15, -0.07), (0.22, -0.04), (0.15, -0.042)), 70, PAPER), _drop(0.19, -0.17, 0.026)
)
_STREAMING = _both(
    SkinMark(((0.14, -0.04), (0.19, -0.04), (0.215, -0.16), (0.2, -0.29), (0.172, -0.29), (0.175, -0.16)), 70, PAPER),
    _drop(0.186, -0.32, 0.024),
)
_FURROW = _both(SkinMark(((0.03, 0.07), (0.018, 0.12), (0.028, 0.17))))
_SCREWED_UP = _both(
    SkinMark(((0.25, 0.04), (0.2, -0.005), (0.26, -0.04))), SkinMark(((0.1, -0.06), (0.16, -0.045), (0.2, -0.06)))
)
_SWEAT = _both(_drop(0.26, 0.16, 0.022))
_BLUSH = _both(
    *(SkinMark(((left + 0.025, -0.1), (left + 0.012, -0.135), (left, -0.17))) for left in (0.13, 0.175, 0.22))
)
_BAGS = _both(SkinMark(((0.09, -0.055), (0.15, -0.085), (0.215, -0.06)), 120))
_BRUISES = (
    SkinMark(tuple(oval(0.15, -0.012, 0.11, 0.09, 14)), None, 110),
    SkinMark(tuple(oval(-0.19, -0.17, 0.07, 0.05, 12)), None, 135),
    SkinMark(((-0.08, 0.24), (-0.14, 0.21), (-0.21, 0.2))),
    SkinMark(((-0.05, -0.32), (-0.085, -0.32), (-0.08, -0.43), (-0.06, -0.43)), None, 60),
)

_MOODS: dict[Expression, Mood] = {
    "neutral": Mood(),
    "happy": Mood(0.82, (0.014, 0.008), 0.04, 0.034, 0.135),
    "sad": Mood(0.72, (0.04, -0.022), -0.026, 0, 0.095, -0.008),
    "angry": Mood(0.78, (-0.045, 0.018), -0.02, 0, 0.11),
    "afraid": Mood(1.4, (0.055, 0.002), -0.026, 0.04, 0.11),
    "surprised": Mood(1.45, (0.055, 0.048), 0, 0.085, 0.062),
    "thinking": Mood(0.85, (-0.012, 0.016), -0.008, 0, 0.075, 0.014),
    "asleep": Mood(0, (0, -0.008), 0, 0, 0.07),
    "laughing": Mood(0.4, (0.03, 0.014), 0.055, 0.11, 0.15),
    "smug": Mood(0.65, (-0.006, 0.014), 0.03, 0, 0.12, skew=0.03),
    "relieved": Mood(0, (0.034, 0), 0.026, 0.026, 0.09),
    "moved": Mood(0.8, (0.042, -0.016), 0.036, 0.02, 0.125, marks=_WELLING),
    "tearful": Mood(0.8, (0.05, -0.024), -0.03, 0, 0.095, marks=_STREAMING),
    "sobbing": Mood(0, (0.055, -0.026), -0.05, 0.1, 0.125, marks=_STREAMING),
    "pained": Mood(0, (-0.036, 0.004), -0.034, 0.06, 0.145, gritted=True, marks=(*_FURROW, *_SCREWED_UP)),
    "bruised": Mood(0.45, (0.036, -0.018), -0.024, 0, 0.1, marks=_BRUISES),
    "screaming": Mood(1.45, (0.065, 0), -0.04, 0.15, 0.115),
    "furious": Mood(0.95, (-0.06, 0.03), -0.036, 0.13, 0.135, marks=_FURROW),
    "disgusted": Mood(0.55, (-0.034, -0.004), -0.04, 0.02, 0.11, skew=0.02, marks=_FURROW),
    "incredulous": Mood(1.05, (0.02, 0.024), -0.004, 0.05, 0.09, skew=0.04),
    "worried": Mood(1.05, (0.046, -0.012), -0.02, 0, 0.085, marks=_SWEAT),
    "embarrassed": Mood(0.8, (0.036, -0.01), 0.018, 0, 0.095, -0.012, marks=_BLUSH),
    "intent": Mood(0.6, (-0.026, 0), -0.004, 0, 0.085, marks=_FURROW),
    "weary": Mood(0.45, (0.022, -0.018), -0.012, 0, 0.085, -0.008, marks=_BAGS),
}
_WIDE_EYED: tuple[Expression, ...] = ("afraid", "surprised", "screaming")


def mood_of(figure: Figure) -> Mood:
    """A figure with no expression takes its gesture's. A gesture lowers the lids, unless a fright holds them open."""
    gesture = stance_of(figure.gesture)
    mood = _MOODS[gesture.face if figure.expression == "neutral" else figure.expression]
    if figure.expression == "bruised" and gesture.face == "happy":
        mood = replace(_MOODS["happy"], gape=0.06, gritted=True, marks=mood.marks)
    lids = mood.lids if gesture.eyes is None or figure.expression in _WIDE_EYED else min(mood.lids, gesture.eyes)
    # An open mouth sags, and so would smile.
    smile = -0.012 if figure.speaking and mood is _MOODS["neutral"] else mood.smile
    return replace(mood, lids=lids, gape=max(mood.gape, gesture.gape), smile=smile)
