"""Where the camera stands to get a shot, and where things then fall in its frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from scenelab_assets.film.frame import Camera, Figure
from scenelab_assets.film.geometry import bearing, turn
from scenelab_assets.film.people.bodies import (
    ANIMALS,
    action_of,
    extremities,
    has_footwork,
    head_of,
    head_size,
    line_of_sight,
)
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.shots import Angle, Aspect, Size, ratio
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.vectors import UP, Axes, Vector, between, dot, moved

__all__ = ["axes_of", "frame_on", "head_of", "project", "solve"]

_FRAMINGS: dict[Size, tuple[float, float]] = {
    "extreme_wide": (36, 0.6),
    "wide": (14.5, 0.36),
    "full": (8.6, 0.14),
    "medium_wide": (5.9, 0.18),
    "medium": (4.1, 0.23),
    "medium_close_up": (2.75, 0.3),
    "close_up": (1.72, 0.39),
    "extreme_close_up": (0.74, 0.33),
    "insert": (4.1, 0.23),
}
"""The frame's height in heads, and how far down it the eyes are."""
_WHOLE_BODY: tuple[Size, ...] = ("extreme_wide", "wide", "full")
_PITCH: dict[Angle, float] = {"low": 20, "high": -28, "overhead": -80}
_DUTCH_ROLL = 14
_WIDEST_LENS = 26
_LOWEST = 0.2
_HEADROOM = 1.9
"""Under a lower roof, as in a car, a wide shot would be of the outside."""
_EYE_HEIGHT = 1.55


def axes_of(camera: Camera) -> Axes:
    return Axes((camera.at.x, camera.at.y, camera.height)).turned(camera.heading, camera.pitch, camera.roll)


def project(camera: Camera, aspect: Aspect, point: Vector) -> tuple[float, float, float]:
    """Across the frame from 0 (left) to 1, down it from 0 (top) to 1, and metres ahead: negative behind the lens."""
    axes = axes_of(camera)
    offset = moved(point, axes.origin, -1)
    depth = dot(offset, axes.ahead)
    width = 2 * math.tan(math.radians(camera.field_of_view / 2)) * max(abs(depth), 1e-6)
    return 0.5 - dot(offset, axes.left) / width, 0.5 - dot(offset, axes.up) * ratio(aspect) / width, depth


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
    if plan.interior and plan.height < _HEADROOM and size in _WHOLE_BODY:
        size = "medium_wide"
    if subjects and over and size not in _WHOLE_BODY and _gap(over.at, subjects[0].at) > 0.3:
        camera = _over_the_shoulder(subjects[0], over, size, angle, aspect, heading, plan)
        seen = [project(camera, aspect, head_of(figure, plan)) for figure in (*subjects, over)]
        if all(depth > 0.3 and 0.02 < x < 0.98 and 0.02 < y < 0.98 for x, y, depth in seen):
            return camera
    if subjects:
        picture = _of_figures([*subjects, *([over] if over else [])], size, aspect, heading, plan)
    else:
        picture = _of_the_set(size, plan)
    if also:
        picture = replace(picture, holds=[*picture.holds, *((point, 0.05) for point in also)], look_room=0)
    if angle == "overhead":
        picture = replace(picture, down=0.5)
    focal = float(max(lens, 8))
    camera = _fitted(picture, angle, focal, aspect, heading)
    # A wide lens would distort a face, so a close shot gives up the wall sooner.
    widest = 20 if not subjects else _WIDEST_LENS if size in _WHOLE_BODY else 32
    while plan.interior and focal > widest and not _in_room(camera, plan):
        focal = max(widest, focal * 0.88)
        camera = _fitted(picture, angle, focal, aspect, heading)
    return camera


def frame_on(points: Sequence[Vector], *, aspect: Aspect, heading: float, lens: int = 40, pitch: float = -9) -> Camera:
    """The nearest camera that holds all the points, such as the corners of a vehicle."""
    middle = between(min(points, key=lambda point: point[2]), max(points, key=lambda point: point[2]))
    picture = _Picture(middle, 0.5, 0.1, [(point, math.dist(point, middle) * 0.05) for point in points], middle[2])
    wide = _half_width(lens, aspect)
    eye = _position(picture, Axes((0, 0, 0)).turned(heading, pitch), 0.2, wide, wide / ratio(aspect))
    return _camera(eye, heading, pitch, 0, wide)


@dataclass(frozen=True, slots=True)
class _Picture:
    """What a frame is to show."""

    anchor: Vector
    down: float
    """How far down the frame the anchor belongs."""
    height: float
    """Metres that the frame spans at the anchor."""
    holds: Sequence[tuple[Vector, float]]
    """Balls that must be inside it."""
    eye_height: float
    look_room: float = 0
    """The share of the frame's width to add on the right."""


def _of_the_set(size: Size, plan: FloorPlan) -> _Picture:
    centre = (plan.centre_of_action.x, plan.centre_of_action.y, min(1.15, plan.height / 2) if plan.interior else 1.5)
    if plan.interior:
        return _Picture(centre, 0.52, min(plan.height, 4) * (1.15 if size in _WHOLE_BODY else 0.8), (), centre[2] + 0.4)
    return _Picture(centre, 0.64, {"extreme_wide": 13, "wide": 7.5}.get(size, 4.5), (), 2.2)


def _of_figures(figures: Sequence[Figure], size: Size, aspect: Aspect, heading: float, plan: FloorPlan) -> _Picture:
    main = figures[0]
    heads = [head_of(figure, plan) for figure in figures]
    span, down = _span(main, size, aspect)
    whole = size in _WHOLE_BODY
    holds = []
    for figure, head in zip(figures, heads, strict=True):
        if len(figures) > 1 or size not in ("close_up", "extreme_close_up"):
            holds.append((head, head_size(figure) * (0.9 if len(figures) > 1 else 0.6)))
        if len(figures) > 1 and (whole or size == "medium_wide"):
            # Room for a name tag.
            holds.append((moved(head, UP, min(span, 2.6) * 0.14), 0.02))
        low = figure.build in ANIMALS or figure.pose == "lying"
        stood_over = low and max(other[2] for other in heads) > head[2] + 1
        if whole or (size == "medium_wide" and low) or (size == "medium" and (figure.build in ANIMALS or stood_over)):
            holds += [(point, 0.09) for point in extremities(figure, plan)]
        holds += [(point, 0.07) for point in _telling(figure, size, head, plan)]
    top = max(heads, key=lambda head: head[2])
    look_room = 0.0
    if len(figures) == 1 and ratio(aspect) > 1:
        look_room = -math.sin(math.radians(line_of_sight(main) - heading)) * (0.06 if span < 0.3 else 0.17)
    if whole:
        if plan.interior:
            span = min(span, max(plan.height, 2.4) * 1.3 if size == "extreme_wide" else max(top[2], 1.2) + 1.05)
        elif size == "wide":
            span = min(span, max(top[2], 0.8) + 1.7)
        middle = (top[0], top[1], top[2] / 2 + 0.12)
        down = {"extreme_wide": 0.6 if plan.interior else 0.7, "wide": 0.55}.get(size, 0.5)
        return _Picture(middle, down, span, holds, min(_EYE_HEIGHT, max(1, top[2] * 0.55 + span / 8)), look_room * 0.6)
    flat = main.pose == "lying" and not stance_of(main.gesture).propped
    if flat and main.build not in ANIMALS and len(figures) == 1:
        return _Picture(top, 0.42, span * 0.95, holds, top[2] + span * 2.4, -look_room)
    eye_height = top[2] - span * (0.5 - down) * 0.65
    if (water := stance_of(main.gesture).water) is not None:
        # From lower down, the water would be a line.
        eye_height, down = max(eye_height, water + span * 0.9), max(down, 0.36)
    return _Picture(top, down, span, holds, eye_height, max(-0.13, min(0.13, look_room * 1.4)))


def _telling(figure: Figure, size: Size, head: Vector, plan: FloorPlan) -> list[Vector]:
    """As much of a gesture as a shot of that size must show."""
    if size in ("close_up", "extreme_close_up", "insert"):
        return []
    points = action_of(figure, plan)
    if size == "medium_close_up":
        return [point for point in points if head[2] - 0.42 < point[2] and math.dist(point, head) < 0.75]
    whole = figure.build not in ANIMALS and has_footwork(figure) and stance_of(figure.gesture).rises
    if whole or (figure.partner and figure.pose == "lying"):
        return points + extremities(figure, plan)
    # The frame widens to raised hands, and does not tilt up to them.
    return points + [moved(head, UP, -0.55 if size == "medium" else -min(0.9, head[2]))] * (
        bool(points) and figure.pose != "lying" and head[2] > 0.6
    )


def _span(figure: Figure, size: Size, aspect: Aspect) -> tuple[float, float]:
    heads, down = _FRAMINGS[size]
    if size in ("extreme_wide", "wide"):
        return heads * 0.245, down
    if figure.build == "crowd":
        return max(heads, 5.9) * 0.245, min(down, 0.25)
    if figure.build in ANIMALS:
        return min(max(heads, 1.4), 4.5) * head_size(figure), 0.4
    if size == "full":
        return max(head_of(figure)[2] + 0.58, 1.1), down
    # A tall frame that kept the same height would cut off both ears.
    narrow = max(1, min(heads * 0.95, 1.25 + heads * 0.17) / (heads * ratio(aspect)))
    return heads * head_size(figure) * narrow, down + (0.38 - down) * (1 - 1 / narrow)


def _half_width(focal: float, aspect: Aspect) -> float:
    """The tangent of half the field of view. The sensor's 36 mm lie along the frame's longer side."""
    return 18 / focal * min(1, ratio(aspect))


def _fitted(picture: _Picture, angle: Angle, focal: float, aspect: Aspect, heading: float) -> Camera:
    wide = _half_width(focal, aspect)
    tall = wide / ratio(aspect)
    distance = picture.height / 2 / tall
    centre = picture.anchor[2] + (picture.down - 0.5) * picture.height
    pitch = _PITCH.get(angle, math.degrees(math.atan2(centre - picture.eye_height, distance)))
    roll = _DUTCH_ROLL if angle == "dutch" else 0
    while True:
        axes = Axes((0, 0, 0)).turned(heading, pitch, roll)
        eye = _position(picture, axes, distance, wide, tall)
        if eye[2] >= _LOWEST or pitch < -45:
            return _camera(eye, heading, pitch, roll, wide)
        pitch -= 1.5


def _position(picture: _Picture, axes: Axes, distance: float, wide: float, tall: float) -> Vector:
    """The place nearest the wished-for one from which everything is inside the frame's four planes."""

    def limits(axis: Vector, slope: float) -> tuple[float, float]:
        spread = [(dot(p, axis), radius - slope * dot(p, axes.ahead)) for p, radius in picture.holds]
        return max(along + room for along, room in spread), min(along - room for along, room in spread)

    anchor = dot(picture.anchor, axes.ahead)
    ahead, left, up = anchor - distance, dot(picture.anchor, axes.left), dot(picture.anchor, axes.up)
    if not picture.holds:
        up += (picture.down - 0.5) * picture.height
        return axes.at(ahead, left - picture.look_room * 2 * wide * distance, up)
    across, upright = wide * 0.88, tall * 0.94
    (right_end, left_end), (low_end, high_end) = limits(axes.left, across), limits(axes.up, upright)
    nearest = min(dot(point, axes.ahead) for point, _ in picture.holds)
    ahead = min(
        ahead, nearest - distance * 0.8, (left_end - right_end) / 2 / across, (high_end - low_end) / 2 / upright
    )
    reach = 2 * (anchor - ahead)
    left = (left_end + right_end) / 2 - picture.look_room * wide * reach
    up += (picture.down - 0.5) * tall * reach
    left = min(max(left, right_end + across * ahead), left_end - across * ahead)
    return axes.at(ahead, left, min(max(up, low_end + upright * ahead), high_end - upright * ahead))


def _over_the_shoulder(
    subject: Figure, over: Figure, size: Size, angle: Angle, aspect: Aspect, heading: float, plan: FloorPlan
) -> Camera:
    far, near = head_of(subject, plan), head_of(over, plan)
    gap = max(0.3, math.dist(far[:2], near[:2]))
    line = bearing(Point(x=near[0], y=near[1]), Point(x=far[0], y=far[1]))
    # Looking to the left of the line, the camera stands on its right and has the shoulder on frame left.
    side = 1 if turn(line, heading) >= 0 else -1
    span, down = _span(subject, size, aspect)
    back = min(max(1.6, gap * 2.2), 4.2)
    width = max(span * ratio(aspect), 0.62 + 0.1 * gap / back)
    span, distance = width / ratio(aspect), gap + back
    aside = min(width * 0.5, 0.85) * back / gap
    swing = min(math.degrees(math.atan2(aside, distance)), 40)
    rise = (
        near[2] + (near[2] - far[2]) * back / gap * 0.55 + {"low": -0.3, "high": 0.4, "overhead": 0.9}.get(angle, 0.03)
    )
    x, y, _ = Axes(far).turned(line + side * swing).at(-distance, 0, 0)
    height = min(max(rise, 0.4), far[2] + distance * 0.8)
    wide = width / 2 / math.hypot(distance, height - far[2])
    pitch = math.degrees(math.atan2(far[2] - height, distance) - math.atan((1 - 2 * down) * wide / ratio(aspect)))
    pan = math.degrees(math.atan(0.28 * wide))
    return _camera((x, y, height), line + side * (swing + pan), pitch, _DUTCH_ROLL if angle == "dutch" else 0, wide)


def _gap(a: Point, b: Point) -> float:
    return math.hypot(a.x - b.x, a.y - b.y)


def _in_room(camera: Camera, plan: FloorPlan) -> bool:
    return -0.4 <= camera.at.x <= plan.width + 0.4 and -0.4 <= camera.at.y <= plan.depth + 0.4


def _camera(eye: Vector, heading: float, pitch: float, roll: float, wide: float) -> Camera:
    """Rounded, so that the last digits of a sine change no fingerprint from one machine to the next."""
    return Camera(
        at=Point(x=round(eye[0], 3), y=round(eye[1], 3)),
        height=round(eye[2], 3),
        heading=round(heading % 360, 2),
        pitch=round(pitch, 2),
        roll=roll,
        field_of_view=round(2 * math.degrees(math.atan(wide)), 2),
    )
