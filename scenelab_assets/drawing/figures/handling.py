"""What a figure handles: the prop in a hand, as a gesture turns it, and the things that the gesture needs."""

import math
from collections.abc import Callable, Sequence

from scenelab_assets.drawing.canvas.glyphs import draw_held, long_axis
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import beneath, gap
from scenelab_assets.film.people.skeleton import Skeleton, footing
from scenelab_assets.film.people.stances import Piece, held_as, is_worn, stance_of, worn_as
from scenelab_assets.film.props import STAND_IN
from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.vectors import between

_STAND_INS = ("box", "clothes", "trinket")
"""Tools that only stand in for whatever is handled."""
_LOWERED = {"gun": 70, "rifle": 40, "sword": 50}
"""Degrees by which a weapon that is only carried points down."""


def shape_in_hand(figure: Figure, bones: Skeleton, side: int) -> str:
    """What that hand holds. A prop that the gesture cannot use gives way to its tool, and changes hands."""
    gesture, own, doing = stance_of(figure.gesture), figure.holds.shape if figure.holds else "", bones.hands[side]
    unfit = bool(gesture.or_else) and own not in (gesture.tool, STAND_IN, *gesture.or_else)
    if figure.holds and (own in gesture.stands_for or _is_on_the_body(figure, bones)):
        own = ""
    if figure.touches and doing and doing.anchor == "thing" and gesture.tool in _STAND_INS:
        return "" if unfit or side != bones.holder else own
    if side == bones.holder:
        return gesture.tool if doing and doing.grip == "hold" and gesture.has_a_hold and (unfit or not own) else own
    return own if unfit and not doing and not figure.on_phone else ""


def _is_on_the_body(figure: Figure, bones: Skeleton) -> bool:
    return bool(figure.holds and is_worn(figure.holds.drawn) and not bones.holder)


def scenery_for(figure: Figure, plan: FloorPlan | None) -> tuple[Sequence[Piece], Sequence[Piece]]:
    """The table, door or post that the set lacks; and the gesture's own things, with any prop that is worn."""
    furniture, pieces = _needed_by_the_gesture(figure, plan)
    worn = figure.holds and not stance_of(figure.gesture).has_a_hold and worn_as(figure.holds.drawn).scenery
    return furniture, (*pieces, *(worn or ()))


def _needed_by_the_gesture(figure: Figure, plan: FloorPlan | None) -> tuple[Sequence[Piece], Sequence[Piece]]:
    gesture = stance_of(figure.gesture)
    if not plan or figure.pose == "lying":
        return (), ()
    if figure.touches and not gesture.unless:
        return (), [piece for piece in gesture.scenery if piece.anchor == "hand"]
    if gesture.touch and not gesture.at and figure.pose == "sitting":
        return (), ()
    provided = gesture.unless and any(f.kind in gesture.unless and gap(f.at, figure.at) < 1.5 for f in plan.fixtures)
    pieces = () if provided else gesture.scenery
    unlikely = gesture.at == "table" and not pieces and (not plan.interior or figure.looks_at is not None)
    if not gesture.at or provided or unlikely or figure.pose not in ("standing", "holding"):
        return (), pieces
    spot = footing(figure).at(-0.3 if gesture.at == "post" else 0.55, 0, 0)
    lacking = is_clear(plan, beneath(spot), 0.3 if gesture.at in ("door", "wall") else 0.1)
    return stance_of(f"a_{gesture.at}").scenery if lacking else (), pieces


def prop_painter(view: View, figure: Figure, bones: Skeleton, side: int, line: float) -> Callable[[Pen], None]:
    gesture, shape, doing = stance_of(figure.gesture), shape_in_hand(figure, bones, side), bones.hands[side]
    gesture = gesture if gesture.has_a_hold else held_as(shape)
    _, elbow, wrist, tips = bones.arm(side)
    at, tilt, centred = between(wrist, tips, 0.6), float(_LOWERED.get(shape, 0)), False
    shape = figure.holds.drawn if figure.holds and shape == figure.holds.shape else shape
    shape = "open_book" if shape == "book" and figure.gesture in ("read", "point_out") else shape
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
