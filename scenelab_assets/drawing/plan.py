"""A floor plan from above, north at the top: the set, and for a scene its cameras, marks and axis."""

import io
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from scenelab_assets.drawing import flat
from scenelab_assets.drawing.flat import AMBER, BLUE, GREY, INK, RED, RULE, WASH, WHITE, Artwork, Shape, Spot, towards
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan, Opening, Point

_MARGIN = 22
_WALL = 3.5
# In metres. A larger set is cropped to the ground around its cameras and marks.
_SEEN_WHOLE, _AROUND = 14, 3.5
_INWARDS = {"north": 270, "east": 180, "south": 90, "west": 0}
_ROUND = ("tree", "bush", "plant", "rock", "lamp", "stool", "pine", "palm", "round_table", "barrel")


@dataclass(frozen=True)
class Blocking:
    cameras: Sequence[tuple[str, Camera]] = ()
    """Each with its number."""
    marks: Sequence[tuple[str, Point, float]] = ()
    """Name, place and facing."""
    axes: Sequence[tuple[Point, Point]] = ()
    names: Mapping[str, str] = field(default_factory=dict)
    """What to call each kind of fixture, if not by its English name."""


@dataclass
class _Sheet:
    """The plan's metres as points, and the room that labels have taken."""

    origin: Spot
    scale: float
    frame: tuple[float, float, float, float]
    taken: list[tuple[float, float, float, float]] = field(default_factory=list)

    def spot(self, x: float, y: float) -> Spot:
        return self.origin[0] + x * self.scale, self.origin[1] - y * self.scale

    def claim(self, centre: Spot, width: float, height: float, force: bool = False) -> bool:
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
        return at


def _fitted(plan: FloorPlan, blocking: Blocking, frame: tuple[float, float, float, float]) -> _Sheet:
    points = [camera.at for _, camera in blocking.cameras] + [at for _, at, _ in blocking.marks]
    xs, ys = [point.x for point in points], [point.y for point in points]
    if points and max(plan.width, plan.depth) > _SEEN_WHOLE:
        xs, ys = [min(xs) - _AROUND, max(xs) + _AROUND], [min(ys) - _AROUND, max(ys) + _AROUND]
    else:
        xs, ys = [*xs, 0, plan.width], [*ys, 0, plan.depth]
    left, top, right, bottom = frame
    scale = min(
        (right - left - 2 * _MARGIN) / max(max(xs) - min(xs), 1),
        (bottom - top - 2 * _MARGIN) / max(max(ys) - min(ys), 1),
    )
    origin = (left + right - (min(xs) + max(xs)) * scale) / 2, (top + bottom + (min(ys) + max(ys)) * scale) / 2
    return _Sheet(origin, scale, frame)


def _ground(plan: FloorPlan, sheet: _Sheet) -> Iterator[Artwork]:
    for x in range(1, math.ceil(plan.width), 1 if sheet.scale > 8 else 5):
        yield flat.line(sheet.spot(x, 0), sheet.spot(x, plan.depth), WASH)
    for y in range(1, math.ceil(plan.depth), 1 if sheet.scale > 8 else 5):
        yield flat.line(sheet.spot(0, y), sheet.spot(plan.width, y), WASH)


def _walls(plan: FloorPlan, sheet: _Sheet) -> Iterator[Artwork]:
    corners = [sheet.spot(*corner) for corner in ((0, 0), (plan.width, 0), (plan.width, plan.depth), (0, plan.depth))]
    colour, weight = (INK, _WALL) if plan.interior else (RULE, 0.7)
    for index, corner in enumerate(corners):
        along = 90 * index
        start, end = towards(corner, along, -weight / 2), towards(corners[index - 3], along, weight / 2)
        yield flat.line(start, end, colour, weight)
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        sheet.claim(middle, abs(start[0] - end[0]) + weight, abs(start[1] - end[1]) + weight, force=True)


def _opening(plan: FloorPlan, opening: Opening, sheet: _Sheet) -> Iterator[Artwork]:
    across = {"north": plan.depth, "east": plan.width}.get(opening.wall, 0)
    level = opening.wall in ("north", "south")
    centre = sheet.spot(opening.centre, across) if level else sheet.spot(across, opening.centre)
    inwards, span = _INWARDS[opening.wall], opening.width * sheet.scale
    hinge, latch = towards(centre, inwards + 90, span / 2), towards(centre, inwards - 90, span / 2)
    yield flat.line(hinge, latch, WHITE, _WALL + 1)
    if opening.kind == "window":
        for offset in (-_WALL / 2, 0, _WALL / 2):
            yield flat.line(towards(hinge, inwards, offset), towards(latch, inwards, offset), INK)
    else:
        leaf = min(span, sheet.scale)
        yield Shape((hinge, *(towards(hinge, inwards - turn, leaf) for turn in range(0, 91, 10))), None, RULE)
        yield flat.line(hinge, towards(hinge, inwards, leaf), INK, 1.2)


def _is_clear(fixture: Fixture) -> bool:
    return fixture_kind(fixture.kind).use == "clear"


def _fixture(fixture: Fixture, sheet: _Sheet) -> Iterator[Artwork]:
    centre = sheet.spot(fixture.at.x, fixture.at.y)
    fill, stroke = (None, RULE) if _is_clear(fixture) else (WASH, GREY)
    if fixture.kind.endswith(_ROUND):
        yield flat.disc(centre, fixture.width * sheet.scale / 2, fill, stroke)
        return
    front, back = (towards(centre, fixture.facing, way * fixture.depth * sheet.scale / 2) for way in (1, -1))
    corners = ((front, 90), (front, -90), (back, -90), (back, 90))
    half = fixture.width * sheet.scale / 2
    yield Shape(tuple(towards(end, fixture.facing + turn, half) for end, turn in corners), fill, stroke)


def _axis(start: Spot, end: Spot) -> Iterator[Artwork]:
    degrees = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0]))
    for step in range(-18, round(math.dist(start, end)) + 18, 7):
        yield flat.line(towards(start, degrees, step), towards(start, degrees, step + 4), RED, 0.8)


def _field_of_view(camera: Camera, sheet: _Sheet, reach: float) -> Shape:
    at = sheet.spot(camera.at.x, camera.at.y)
    arc = [towards(at, camera.heading + camera.field_of_view * step / 8, reach) for step in range(-4, 5)]
    return Shape((at, *arc), BLUE + "12", BLUE + "70", 0.4)


def _cropped(art: Iterable[Artwork], sheet: _Sheet) -> Iterator[Artwork]:
    left, top, right, bottom = sheet.frame
    bottom -= 12  # The scale bar's strip.
    for piece in art:
        if isinstance(piece, Shape):
            xs, ys = zip(*piece.points, strict=True)
            if max(xs) < left or min(xs) > right or max(ys) < top or min(ys) > bottom:
                continue
            inside = ((min(max(x, left), right), min(max(y, top), bottom)) for x, y in piece.points)
            piece = replace(piece, points=tuple(inside))
        yield piece


def _tag(sheet: _Sheet, at: Spot, degrees: float, text: str, colour: str) -> Iterator[Artwork]:
    width = flat.width_of(text, 7) + 5
    x, y = sheet.beside(at, degrees, width + 1, 11)
    yield flat.line(at, (x, y), colour, 0.4)
    yield flat.box(x - width / 2, y - 5, width, 10, WHITE, colour)
    yield flat.centred(x, y, text, 7, colour, bold=True)


def _scale_bar(sheet: _Sheet) -> Iterator[Artwork]:
    metres = next((length for length in (1, 2, 5, 10, 20, 50) if length * sheet.scale >= 25), 100)
    x, y, length = sheet.frame[0] + 2, sheet.frame[3] - 4, metres * sheet.scale
    sheet.claim((x + length / 2 + 12, y - 2), length + 28, 12, force=True)
    yield flat.box(x, y - 3, length, 3, WHITE, INK)
    yield flat.box(x, y - 3, length / 2, 3, INK)
    yield flat.Text(x + length + 4, y + 1, f"{metres} m", 7, GREY)


def plan_artwork(plan: FloorPlan, blocking: Blocking, x: float, y: float, width: float, height: float) -> list[Artwork]:
    """The plan, as large as fits the box. Labels keep clear of each other; a fixture's is left out if it cannot."""
    sheet = _fitted(plan, blocking, (x, y, x + width, y + height))
    art = list(_ground(plan, sheet))
    # Of what leaves the floor free, a rug is drawn under the furniture, and a clock or a ceiling lamp not at all.
    fixtures = sorted(
        (each for each in plan.fixtures if not _is_clear(each) or each.width * each.depth > 1), key=_is_clear
    )
    art += [piece for fixture in reversed(fixtures) for piece in _fixture(fixture, sheet)]
    art += _walls(plan, sheet)
    art += [piece for opening in plan.openings for piece in _opening(plan, opening, sheet)]
    art += [_field_of_view(camera, sheet, min(width, height) / 4) for _, camera in blocking.cameras]
    for start, end in blocking.axes:
        art += _axis(sheet.spot(start.x, start.y), sheet.spot(end.x, end.y))
    art = [*_cropped(art, sheet), *_scale_bar(sheet)]

    tagged = [(name, sheet.spot(at.x, at.y), facing, AMBER) for name, at, facing in blocking.marks]
    tagged += [(name, sheet.spot(c.at.x, c.at.y), c.heading, BLUE) for name, c in blocking.cameras]
    for _, at, _, _ in tagged:
        sheet.claim(at, 11, 11, force=True)
    for name, at, facing, colour in tagged:
        art += _tag(sheet, at, facing + 180, name, colour)
    for _, at, facing, colour in tagged:
        if colour == BLUE:
            body = towards(at, facing + 180, 2)
            art.append(Shape((body, *(towards(at, facing + turn, 7) for turn in (30, -30))), BLUE))
            art.append(Shape(tuple(towards(body, facing + turn, 4.5) for turn in (45, 135, 225, 315)), BLUE))
        else:
            art.append(Shape((towards(at, facing, 8.5), *(towards(at, facing + t, 4) for t in (70, -70))), AMBER))
            art.append(flat.disc(at, 4.5, WHITE, AMBER))
    for fixture in fixtures:
        name = blocking.names.get(fixture.kind, fixture.kind.replace("_", " "))
        across, down = sheet.spot(fixture.at.x, fixture.at.y)
        nudged = ((across + dx, down + dy) for dx, dy in ((0, 0), (8, 0), (-8, 0), (0, 5), (0, -5)))
        if place := next((spot for spot in nudged if sheet.claim(spot, flat.width_of(name, 6) + 2, 7)), None):
            art.append(flat.centred(*place, name, 6, GREY))
    return art


def draw_plan(plan: FloorPlan, blocking: Blocking | None = None) -> bytes:
    """As a JPEG of 960 by 720 pixels."""
    file = io.BytesIO()
    image = flat.paint(plan_artwork(plan, blocking or Blocking(), 6, 6, 468, 348), 480, 360, 2)
    image.save(file, "JPEG", quality=90)
    return file.getvalue()
