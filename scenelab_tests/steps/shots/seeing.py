"""What can be seen in a frame."""

from scenelab_assets.drawing.figures.handling import shape_in_hand
from scenelab_assets.film.geometry import bearing, turn
from scenelab_assets.film.people.skeleton import skeleton


def figure(frame, name):
    (found,) = (each for each in frame.figures if each.name.casefold() == name.casefold())
    return found


def of_kind(frame, kind):
    return [each for each in frame.plan.fixtures if each.kind == kind]


def fixture(frame, kind):
    return of_kind(frame, kind)[0]


def faces(one, other):
    return abs(turn(one.facing, bearing(one.at, other.at))) < 45


def has_behind(one, other):
    return abs(turn(one.facing, bearing(one.at, other.at))) > 135


def in_the_hands(person, plan):
    return [shape for side in (-1, 1) if (shape := shape_in_hand(person, skeleton(person, plan), side))]


def handiwork(frame, name):
    """Someone's gesture, and the shapes that are drawn in their hands."""
    person = figure(frame, name)
    return person.gesture, in_the_hands(person, frame.plan)
