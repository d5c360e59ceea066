"""The paper that a floor plan is drawn on: its scale, its edges and the room for labels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, product

from scenelab_assets.drawing import flat
from scenelab_assets.drawing.flat import GREY, INK, WHITE, Artwork, Shape, Spot, towards
from scenelab_assets.film.boxes import Box, bounds, common
from scenelab_assets.film.spaces import FloorPlan, Point

_MARGIN = 22
_SCALE_STRIP = 12
_NAME_SIZE, _NAME_ROW = 6, 7
# In metres. A larger set is cropped to the ground around its cameras and marks.
_SEEN_WHOLE, _AROUND = 14, 3.5


@dataclass
class PlanSheet:
    """The plan's metres as points, and the room that labels have taken."""

    origin: Spot
    scale: float
    frame: Box
    """What the plan is cropped to. The scale bar is under it."""
    taken: list[Box] = field(default_factory=list)

    def spot(self, x: float, y: float) -> Spot:
        return self.origin[0] + x * self.scale, self.origin[1] - y * self.scale

    def claim(self, centre: Spot, width: float, height: float, force: bool = False) -> bool:
        """Whether that room is free. If it is, or by `force`, it is now taken."""
        left, top = centre[0] - width / 2, centre[1] - height / 2
        right, bottom = left + width, top + height
        inside = left >= self.frame[0] and top >= self.frame[1] and right <= self.frame[2] and bottom <= self.frame[3]
        clear = all(right <= a or left >= c or bottom <= b or top >= d for a, b, c, d in self.taken)
        if force or (inside and clear):
            self.taken.append((left, top, right, bottom))
        return inside and clear

    def beside(self, at: Spot, degrees: float, width: float, height: float) -> Spot:
        """The nearest free place for a label, in this direction if it can be."""
        for gap in range(7, 120, 9):
            for turn in (0, 45, -45, 90, -90, 135, -135, 180):
                dx, dy = towards((0, 0), degrees + turn, 1)
                centre = at[0] + dx * (gap + width / 2), at[1] + dy * (gap + height / 2)
                if self.claim(centre, width, height):
                    return centre
        left, top, right, bottom = self.frame
        x = min(max(at[0], left + width / 2), right - width / 2)
        return x, min(max(at[1], top + height / 2), bottom - height / 2)


def sheet_for(plan: FloorPlan, points: Sequence[Point], box: Box) -> PlanSheet:
    """A sheet at the largest scale that has all the points in the box."""
    xs, ys = [point.x for point in points], [point.y for point in points]
    if points and max(plan.width, plan.depth) > _SEEN_WHOLE:
        xs, ys = [min(xs) - _AROUND, max(xs) + _AROUND], [min(ys) - _AROUND, max(ys) + _AROUND]
    else:
        xs, ys = [*xs, 0, plan.width], [*ys, 0, plan.depth]
    left, top, right, bottom = frame = (*box[:3], box[3] - _SCALE_STRIP)
    scale = min(
        (right - left - 2 * _MARGIN) / max(max(xs) - min(xs), 1),
        (bottom - top - 2 * _MARGIN) / max(max(ys) - min(ys), 1),
    )
    origin = (left + right - (min(xs) + max(xs)) * scale) / 2, (top + bottom + (min(ys) + max(ys)) * scale) / 2
    return PlanSheet(origin, scale, frame)


def cropped(art: Iterable[Artwork], sheet: PlanSheet) -> Iterator[Artwork]:
    left, top, right, bottom = sheet.frame
    for piece in art:
        if isinstance(piece, Shape):
            xs, ys = zip(*piece.points, strict=True)
            if max(xs) < left or min(xs) > right or max(ys) < top or min(ys) > bottom:
                continue
            if min(xs) < left or max(xs) > right or min(ys) < top or max(ys) > bottom:
                inside = ((min(max(x, left), right), min(max(y, top), bottom)) for x, y in piece.points)
                piece = replace(piece, points=tuple(inside))
        yield piece


def _meet(a: Box, b: Box) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def _crosses(outline: Shape, box: Box) -> bool:
    for (ax, ay), (bx, by) in pairwise((*outline.points, outline.points[0])):
        if _meet(bounds(((ax, ay), (bx, by))), box):
            sides = {(bx - ax) * (y - ay) > (by - ay) * (x - ax) for x, y in product(box[::2], box[1::2])}
            if len(sides) > 1:
                return True
    return False


def named(outline: Shape, name: str, extents: Sequence[tuple[Shape, Box]], sheet: PlanSheet) -> list[Artwork]:
    """A fixture's name, on one row or two: inside its outline, or else on bare floor beside it, and across no line.

    `extents` are the outlines of all the fixtures, each with its bounds.
    """
    if not _meet(bounds(outline.points), sheet.frame):
        return []
    left, top, right, bottom = common(bounds(outline.points), sheet.frame)
    middle, across, down = ((left + right) / 2, (top + bottom) / 2), (right - left) / 2, (bottom - top) / 2
    for within, rows in product((True, False), ([name], name.rsplit(" ", 1))):
        width, height = max(flat.width_of(row, _NAME_SIZE) for row in rows) + 2, _NAME_ROW * len(rows)
        if within and (width > 2 * across or height > 2 * down):
            continue
        reach = (across / 2, down / 2) if within else (across + width / 2 + 1, down + height / 2 + 1)
        for dx, dy in ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0))[not within :]:
            x, y = middle[0] + dx * reach[0], middle[1] + dy * reach[1]
            box = (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
            near = (each for each, extent in extents if _meet(extent, box))
            blocked = any(_crosses(each, box) or (each.fill and not within) for each in near)
            if not blocked and sheet.claim((x, y), width, height):
                return [
                    flat.centred(x, box[1] + _NAME_ROW * (index + 0.5), row, _NAME_SIZE, GREY)
                    for index, row in enumerate(rows)
                ]
    return []


def scale_bar(sheet: PlanSheet) -> Iterator[Artwork]:
    metres = next((length for length in (1, 2, 5, 10, 20, 50) if length * sheet.scale >= 25), 100)
    x, y, length = sheet.frame[0] + 2, sheet.frame[3] + _SCALE_STRIP - 4, metres * sheet.scale
    yield flat.box(x, y - 3, length, 3, WHITE, INK)
    yield flat.box(x, y - 3, length / 2, 3, INK)
    yield flat.Text(x + length + 4, y + 1, f"{metres} m", 7, GREY)
