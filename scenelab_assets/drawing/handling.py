"""A prop in a hand: which it is, and how a gesture turns it."""

import math
from collections.abc import Callable

from scenelab_assets.drawing.glyphs import draw_held, long_axis
from scenelab_assets.drawing.pen import Pen
from scenelab_assets.drawing.view import View
from scenelab_assets.film.bodies import Skeleton
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.stances import gesture_named
from scenelab_assets.film.vectors import between


def shape_in_hand(figure: Figure, bones: Skeleton, side: int) -> str:
    """A prop that the gesture cannot use gives way to its tool, and changes hands."""
    gesture, own, doing = gesture_named(figure.gesture), figure.holds.shape if figure.holds else "", bones.hands[side]
    unfit = bool(gesture.or_else) and own not in (gesture.tool, *gesture.or_else)
    if side == bones.holder:
        return gesture.tool if doing and doing.grip == "hold" and (unfit or not own) else own
    return own if unfit and not doing and not figure.on_phone else ""


def prop_painter(view: View, figure: Figure, bones: Skeleton, side: int, line: float) -> Callable[[Pen], None]:
    gesture, shape, doing = gesture_named(figure.gesture), shape_in_hand(figure, bones, side), bones.hands[side]
    _, elbow, wrist, tips = bones.arms[max(side, 0)]
    at, tilt, centred = between(wrist, tips, 0.6), 0.0, False
    start, end = view.pixels((elbow, tips))
    if doing and doing.grip == "hold":
        start, end = view.pixels([bones.place("hand", to) for to in ((0, 0, 0), gesture.along or (0.2, 0, 0))])
        tilt, centred = gesture.tilt, gesture.middle is not None
        if gesture.along:
            slope = math.degrees(math.atan2(end[1] - start[1], abs(end[0] - start[0])))
            tilt += slope - (0 if centred else long_axis(shape))
        at = bones.place("hand", gesture.middle) if gesture.middle else at
    way = 1 if end[0] >= start[0] else -1

    def paint(pen: Pen) -> None:
        if view.depth(at) > 0.3:
            draw_held(pen, shape, view.pixel(at), view.scale(at), way, line, tilt, centred)

    return paint
