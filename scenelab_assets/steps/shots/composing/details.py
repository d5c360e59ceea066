"""A lens brought right in on a hand, a foot, an eye or a large thing, once the shot is staged as a wider one."""

from collections.abc import Sequence
from typing import Literal

from scenelab_assets.film.camera.sightlines import cleared, corners
from scenelab_assets.film.camera.solving import frame_on
from scenelab_assets.film.frame import Figure, Frame
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.physiques import PEOPLE
from scenelab_assets.film.people.skeleton import skeleton
from scenelab_assets.film.sets.bringing import own_fixtures
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.shots import Size
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.vectors import UP, Vector, between, moved

Part = Literal["hands", "feet", "eyes"]

STAGED_AS: dict[Part, Size] = {"hands": "medium", "feet": "full", "eyes": "extreme_close_up"}
_LENSES: dict[Part, tuple[float, float]] = {"hands": (0.15, -24), "feet": (0.2, -10), "eyes": (0.02, 0)}
"""Metres of room round each, and the camera's pitch."""


def on_a_part(frame: Frame, part: Part) -> Frame:
    """The frame, closed in on a part of its first figure, from the side that the wider shot found best."""
    figure = frame.figures[0]
    if figure.build not in PEOPLE:
        return frame
    (room, pitch), spots = _LENSES[part], _spots_of(figure, part, frame.plan)
    points = [moved(spot, UP, way * room) for spot in spots for way in (-0.6, 1)]
    heading = figure.facing + 180 if part == "eyes" and figure.pose != "lying" else frame.camera.heading
    camera = frame_on(points, aspect=frame.aspect, heading=heading, lens=65, pitch=pitch)
    return frame.but(camera=camera, plan=cleared(frame.plan, camera, [figure]))


def _spots_of(figure: Figure, part: Part, plan: FloorPlan) -> Sequence[Vector]:
    bones = skeleton(figure, plan)
    if part == "feet":
        return [joint for leg in bones.legs for joint in leg[2:]]
    if part == "eyes":
        return [bones.head.at(0.36, left, up) for left in (-0.3, 0.3) for up in (-0.08, 0.1)]
    busy = [side for side, hand in bones.hands.items() if hand] or [bones.holder or bones.lead]
    arms = [bones.arms[max(side, 0)] for side in busy]
    return [spot for _, elbow, wrist, tips in arms for spot in (between(elbow, wrist), tips)]


def on_a_feature(frame: Frame, feature: Feature) -> Frame:
    """The frame, closed in on a feature. One that is there to be watched is seen square on, without its stand."""
    centre = frame.plan.centre_of_action
    found = min(own_fixtures(feature, frame.plan), key=lambda each: gap(each.at, centre), default=None)
    if not found or gap(found.at, centre) > 0.1:
        return frame
    points, heading, pitch = corners(found, widest=3), frame.camera.heading, -32.0 if found.height < 1 else -4.0
    if feature.watched:
        foot = min(2 * (feature.height or 0) - found.height, found.height - 0.4)
        points = [(x, y, max(z, foot)) for x, y, z in points]
        heading, pitch = found.facing + 180, 0
    elif feature.height:
        # The part that is used, without any rail or canopy over it.
        points, pitch = [(x, y, min(z, feature.height + 0.3)) for x, y, z in points], -28
    camera = frame_on(points, aspect=frame.aspect, heading=heading, lens=35, pitch=pitch)
    return frame.but(camera=camera)
