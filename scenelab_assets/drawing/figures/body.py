"""A person as one camera sees them: what their trunk, head and limbs are each drawn from."""

import math
from collections.abc import Callable
from dataclasses import replace

from scenelab_assets.drawing.canvas.forms import Form, line_for
from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.canvas.view import View
from scenelab_assets.drawing.figures.costumes import dressed
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, turn
from scenelab_assets.film.people.posture import line_of_sight
from scenelab_assets.film.people.skeleton import footing, skeleton
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.vectors import Vector, dot, moved

Layer = tuple[float, Form | Callable[[Pen], None]]
"""Metres behind the trunk, and what is there. Layers at one depth are painted in the order given."""
JUST = 0.001
"""Enough to put one layer before another."""


def side_shown(view: View, figure: Figure) -> int:
    """The side that has the phone or leads the gesture, cheated so that the lens can see it. -1 is the right."""
    gestures = is_known(figure.gesture)
    ground = footing(figure).turned(line_of_sight(figure) - figure.facing)
    nearer = view.facing(ground.origin, ground.left) > (0 if gestures else 0.3)
    return 1 if nearer and (gestures or figure.on_phone) else -1


def _cheat(view: View, figure: Figure) -> float:
    """Degrees by which a face near profile opens towards the lens, as an actor's would, so that both eyes show."""
    gesture = stance_of(figure.gesture)
    if figure.pose == "lying" or gesture.closes or gesture.head[0] > 40:
        return 0
    off = turn(line_of_sight(figure), bearing(figure.at, view.camera.at))
    most = 10 if any(hand and hand.anchor == "head" for hand in gesture.arms) else 26
    return math.copysign(max(0, min((abs(off) - 45) * 0.55, (125 - abs(off)) * 1.2, most)), off)


class Body:
    def __init__(self, view: View, figure: Figure, plan: FloorPlan | None) -> None:
        self.view, self.figure, self.gesture, self.look = view, figure, stance_of(figure.gesture), dressed(figure)
        if self.gesture.bare:
            self.look = replace(self.look, top=self.look.skin - 8, garment="jumper")
        self.ear = side_shown(view, figure)
        self.bones = skeleton(figure, plan, self.ear, _cheat(view, figure))
        self.head_pixels = self.bones.physique.head * view.scale(self.bones.head.origin)
        """From chin to crown. It decides how much detail is drawn."""
        self.line = line_for(self.head_pixels)

    def behind(self, point: Vector, up_the_spine: float) -> float:
        """Metres by which a point is farther from the lens than that part of the spine."""
        return self.view.depth(point) - self.view.depth(self.bones.chest.at(0, 0, up_the_spine))

    def lens(self) -> list[float]:
        """Where the lens is in the head's own axes: ahead, left and up."""
        origin, *axes = self.bones.head
        return [dot(moved(self.view.eye, origin, -1), axis) / dot(axis, axis) for axis in axes]
