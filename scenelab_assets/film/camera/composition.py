"""What a shot of each size must hold, and where in its frame."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import above
from scenelab_assets.film.people.bodies import action_of, extremities, head_of
from scenelab_assets.film.people.physiques import ANIMALS, head_size
from scenelab_assets.film.people.posture import has_footwork, line_of_sight
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.shots import CLOSE_FRAMINGS, TIGHT_CLOSE_UPS, WIDE_FRAMINGS, Aspect, Size, ratio
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.vectors import UP, Vector, moved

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
_EYE_HEIGHT = 1.55
_HEAD = 0.245
"""The height of an average head, in metres."""


@dataclass(frozen=True, slots=True)
class Composition:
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


def of_the_set(size: Size, plan: FloorPlan) -> Composition:
    """The composition of a shot with nobody in it."""
    centre = above(plan.centre_of_action, min(1.15, plan.height / 2) if plan.interior else 1.5)
    if plan.interior:
        return Composition(
            centre, 0.52, min(plan.height, 4) * (1.15 if size in WIDE_FRAMINGS else 0.8), (), centre[2] + 0.4
        )
    return Composition(centre, 0.64, {"extreme_wide": 13, "wide": 7.5}.get(size, 4.5), (), 2.2)


def of_figures(figures: Sequence[Figure], size: Size, aspect: Aspect, heading: float, plan: FloorPlan) -> Composition:
    """The composition of a shot of these figures, the main one first."""
    main, alone = figures[0], len(figures) == 1
    heads = [head_of(figure, plan) for figure in figures]
    top = max(heads, key=lambda head: head[2])
    span, down = span_of(main, size, aspect)
    holds = list(_holds(figures, heads, size, span, plan))
    look_room = 0.0
    if alone and ratio(aspect) > 1 and main.build not in ANIMALS:
        look_room = -math.sin(math.radians(line_of_sight(main) - heading)) * (0.06 if span < 0.3 else 0.17)
    if size in WIDE_FRAMINGS:
        if plan.interior:
            span = min(span, max(plan.height, 2.4) * 1.3 if size == "extreme_wide" else max(top[2], 1.2) + 1.05)
        elif size == "wide":
            span = min(span, max(top[2], 0.8) + 1.7)
        middle, eye_height = (top[0], top[1], top[2] / 2 + 0.12), min(_EYE_HEIGHT, max(1, top[2] * 0.55 + span / 8))
        down = {"extreme_wide": 0.6 if plan.interior else 0.7, "wide": 0.55}.get(size, 0.5)
        return Composition(middle, down, span, holds, eye_height, look_room * 0.6)
    flat = main.pose == "lying" and not stance_of(main.gesture).propped
    if alone and flat and main.build not in ANIMALS:
        return Composition(top, 0.42, span * 0.95, holds, top[2] + span * 2.4, -look_room)
    eye_height = top[2] - span * (0.5 - down) * 0.65
    if (water := stance_of(main.gesture).water) is not None:
        # From lower down, the water would be a line.
        eye_height, down = max(eye_height, water + span * 0.9), max(down, 0.36)
    return Composition(top, down, span, holds, eye_height, max(-0.13, min(0.13, look_room * 1.4)))


def _holds(
    figures: Sequence[Figure], heads: Sequence[Vector], size: Size, span: float, plan: FloorPlan
) -> Iterator[tuple[Vector, float]]:
    """The balls that must be in frame: heads, room for name tags, limbs and gestures."""
    several, whole, highest = len(figures) > 1, size in WIDE_FRAMINGS, max(head[2] for head in heads)
    for figure, head in zip(figures, heads, strict=True):
        if several or size not in TIGHT_CLOSE_UPS:
            yield head, head_size(figure) * (0.9 if several else 0.6)
        if several and (whole or size == "medium_wide"):
            yield moved(head, UP, min(span, 2.6) * 0.14), 0.02
        animal = figure.build in ANIMALS
        low = animal or figure.pose == "lying"
        stood_over = low and highest > head[2] + 1
        if whole or (size == "medium_wide" and low) or (size == "medium" and (animal or stood_over)):
            ends = extremities(figure, plan)
            tail = [moved(ends[0], UP, head[2] + 0.12)] if animal else []
            yield from ((point, 0.09) for point in (*ends, *tail))
        yield from ((point, 0.07) for point in _telling(figure, size, head, plan))


def _telling(figure: Figure, size: Size, head: Vector, plan: FloorPlan) -> list[Vector]:
    """As much of a gesture as a shot of that size must show."""
    if size in CLOSE_FRAMINGS:
        return []
    points = action_of(figure, plan)
    if size == "medium_close_up":
        return [point for point in points if head[2] - 0.42 < point[2] and math.dist(point, head) < 0.75]
    whole = figure.build not in ANIMALS and has_footwork(figure) and stance_of(figure.gesture).rises
    if whole or (figure.partner and figure.pose == "lying"):
        return [*points, *extremities(figure, plan)]
    if not points or figure.pose == "lying" or head[2] <= 0.6:
        return points
    # Holding the waist too makes the frame widen to raised hands, and not tilt up to them.
    return [*points, moved(head, UP, -0.55 if size == "medium" else -min(0.9, head[2]))]


def span_of(figure: Figure, size: Size, aspect: Aspect) -> tuple[float, float]:
    """The metres that a frame of this figure spans from top to bottom, and how far down it the eyes are."""
    heads, down = _FRAMINGS[size]
    if size in ("extreme_wide", "wide"):
        return heads * _HEAD, down
    if figure.build == "crowd":
        return max(heads, 5.9) * _HEAD, min(down, 0.25)
    if figure.build in ANIMALS:
        return min(max(heads, 1.4), 4.5) * head_size(figure), 0.4
    if size == "full":
        return max(head_of(figure)[2] + 0.58, 1.1), down
    # A tall frame that kept the same height would cut off both ears.
    narrow = max(1, min(heads * 0.95, 1.25 + heads * 0.17) / (heads * ratio(aspect)))
    return heads * head_size(figure) * narrow, down + (0.38 - down) * (1 - 1 / narrow)
