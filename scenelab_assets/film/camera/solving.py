"""Where the camera stands to get a composition."""

import math
from collections.abc import Sequence
from dataclasses import replace

from scenelab_assets.film.camera.composition import Composition, of_figures, of_the_set, span_of
from scenelab_assets.film.camera.projection import orientation, project_all
from scenelab_assets.film.frame import Camera, Figure
from scenelab_assets.film.geometry import bearing, beneath, gap, turn
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.fixtures import is_within_walls
from scenelab_assets.film.sets.floor import is_cramped
from scenelab_assets.film.shots import WIDE_FRAMINGS, Angle, Aspect, Size, ratio
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.vectors import Axes, Vector, between, dot

_PITCH: dict[Angle, float] = {"low": 20, "high": -28, "overhead": -80}
_OVER_THE_HEAD: dict[Angle, float] = {"low": -0.3, "high": 0.4, "overhead": 0.9}
"""Metres that the lens is raised when it looks over a shoulder."""
_DUTCH_ROLL = 14
_WIDEST_LENS = 26
_LOWEST = 0.2
"""Metres above the floor, below which a lens cannot go."""


def solve(
    subjects: Sequence[Figure],
    *,
    size: Size,
    angle: Angle,
    lens: int,
    aspect: Aspect,
    heading: float,
    over: Figure | None = None,
    plan: FloorPlan,
    also: Sequence[Vector] = (),
) -> Camera:
    """Frame the subjects, the main one first, and `also` these points, along `heading`; with none, frame the set.

    The frame widens until everyone fits. Where the room is too short, the lens widens, and then a wall comes out.
    Over a shoulder, `heading` only chooses the side of the line: the two heads decide the exact heading and lens,
    unless that would lose someone, when it is a group shot.
    """
    if is_cramped(plan) and size in WIDE_FRAMINGS:
        # Under so low a roof, a wide shot would be of the outside.
        size = "medium_wide"
    if subjects and over and size not in WIDE_FRAMINGS and gap(over.at, subjects[0].at) > 0.3:
        camera = _over_the_shoulder(subjects[0], over, size, angle, aspect, heading, plan)
        seen = project_all(camera, aspect, (head_of(figure, plan) for figure in (*subjects, over)))
        if all(depth > 0.3 and 0.02 < x < 0.98 and 0.02 < y < 0.98 for x, y, depth in seen):
            return camera
    if subjects:
        wanted = of_figures([*subjects, *([over] if over else [])], size, aspect, heading, plan)
    else:
        wanted = of_the_set(size, plan)
    if also:
        wanted = replace(wanted, holds=[*wanted.holds, *((point, 0.05) for point in also)], look_room=0)
    if angle == "overhead":
        wanted = replace(wanted, down=0.5)
    focal = float(max(lens, 8))
    camera = _fitted(wanted, angle, focal, aspect, heading)
    # A wide lens would distort a face, so a close shot gives up the wall sooner.
    widest = 20 if not subjects else _WIDEST_LENS if size in WIDE_FRAMINGS else 32
    while focal > widest and not is_within_walls(plan, camera.at, -0.4):
        focal = max(widest, focal * 0.88)
        camera = _fitted(wanted, angle, focal, aspect, heading)
    return camera


def frame_on(points: Sequence[Vector], *, aspect: Aspect, heading: float, lens: int = 40, pitch: float = -9) -> Camera:
    """The nearest camera that holds all the points, such as the corners of a vehicle."""
    middle = between(min(points, key=lambda point: point[2]), max(points, key=lambda point: point[2]))
    wanted = Composition(middle, 0.5, 0.1, [(point, math.dist(point, middle) * 0.05) for point in points], middle[2])
    wide = _half_width(lens, aspect)
    eye = _position(wanted, orientation(heading, pitch), 0.2, wide, wide / ratio(aspect))
    return _camera(eye, heading, pitch, 0, wide)


def _half_width(focal: float, aspect: Aspect) -> float:
    """The tangent of half the field of view. The sensor's 36 mm lie along the frame's longer side."""
    return 18 / focal * min(1, ratio(aspect))


def _fitted(wanted: Composition, angle: Angle, focal: float, aspect: Aspect, heading: float) -> Camera:
    """The camera for that lens and heading, tilted down for as long as it would be under the floor."""
    wide = _half_width(focal, aspect)
    tall = wide / ratio(aspect)
    distance = wanted.height / 2 / tall
    centre = wanted.anchor[2] + (wanted.down - 0.5) * wanted.height
    pitch = _PITCH.get(angle, math.degrees(math.atan2(centre - wanted.eye_height, distance)))
    roll = _DUTCH_ROLL if angle == "dutch" else 0
    while True:
        axes = orientation(heading, pitch, roll)
        eye = _position(wanted, axes, distance, wide, tall)
        if eye[2] >= _LOWEST or pitch < -45:
            return _camera(eye, heading, pitch, roll, wide)
        pitch -= 1.5


def _position(wanted: Composition, axes: Axes, distance: float, wide: float, tall: float) -> Vector:
    """The place nearest the wished-for one from which everything is inside the frame's four planes."""
    depths = [dot(point, axes.ahead) for point, _ in wanted.holds]

    def limits(axis: Vector, slope: float) -> tuple[float, float]:
        spread = [(dot(p, axis), radius - slope * far) for (p, radius), far in zip(wanted.holds, depths, strict=True)]
        return max(along + room for along, room in spread), min(along - room for along, room in spread)

    anchor = dot(wanted.anchor, axes.ahead)
    ahead, left, up = anchor - distance, dot(wanted.anchor, axes.left), dot(wanted.anchor, axes.up)
    if not wanted.holds:
        up += (wanted.down - 0.5) * wanted.height
        return axes.at(ahead, left - wanted.look_room * 2 * wide * distance, up)
    across, upright = wide * 0.88, tall * 0.94
    (right_end, left_end), (low_end, high_end) = limits(axes.left, across), limits(axes.up, upright)
    ahead = min(
        ahead, min(depths) - distance * 0.8, (left_end - right_end) / 2 / across, (high_end - low_end) / 2 / upright
    )
    reach = 2 * (anchor - ahead)
    left = (left_end + right_end) / 2 - wanted.look_room * wide * reach
    up += (wanted.down - 0.5) * tall * reach
    left = min(max(left, right_end + across * ahead), left_end - across * ahead)
    return axes.at(ahead, left, min(max(up, low_end + upright * ahead), high_end - upright * ahead))


def _over_the_shoulder(
    subject: Figure, over: Figure, size: Size, angle: Angle, aspect: Aspect, heading: float, plan: FloorPlan
) -> Camera:
    far, near = head_of(subject, plan), head_of(over, plan)
    apart = max(0.3, math.dist(far[:2], near[:2]))
    line = bearing(beneath(near), beneath(far))
    # Looking to the left of the line, the camera stands on its right and has the shoulder on frame left.
    side = 1 if turn(line, heading) >= 0 else -1
    span, down = span_of(subject, size, aspect)
    back = min(max(1.6, apart * 2.2), 4.2)
    width = max(span * ratio(aspect), 0.62 + 0.1 * apart / back)
    span, distance = width / ratio(aspect), apart + back
    aside = min(width * 0.5, 0.85) * back / apart
    swing = min(math.degrees(math.atan2(aside, distance)), 40)
    rise = near[2] + (near[2] - far[2]) * back / apart * 0.55 + _OVER_THE_HEAD.get(angle, 0.03)
    x, y, _ = Axes(far).turned(line + side * swing).at(-distance, 0, 0)
    height = min(max(rise, 0.4), far[2] + distance * 0.8)
    wide = width / 2 / math.hypot(distance, height - far[2])
    pitch = math.degrees(math.atan2(far[2] - height, distance) - math.atan((1 - 2 * down) * wide / ratio(aspect)))
    pan = math.degrees(math.atan(0.28 * wide))
    return _camera((x, y, height), line + side * (swing + pan), pitch, _DUTCH_ROLL if angle == "dutch" else 0, wide)


def _camera(eye: Vector, heading: float, pitch: float, roll: float, wide: float) -> Camera:
    """A camera in rounded figures, so that a sine's last digits change no fingerprint from one machine to the next."""
    return Camera(
        at=Point(x=round(eye[0], 3), y=round(eye[1], 3)),
        height=round(eye[2], 3),
        heading=round(heading % 360, 2),
        pitch=round(pitch, 2),
        roll=roll,
        field_of_view=round(2 * math.degrees(math.atan(wide)), 2),
    )
