"""A floor plan from above, north at the top: the set, and for a scene its cameras, marks and axis."""

import io
import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from scenelab_assets.drawing import flat
from scenelab_assets.drawing.flat import AMBER, BLUE, GREY, INK, RED, RULE, WASH, WHITE, Artwork, Shape, Spot, towards
from scenelab_assets.drawing.plan_sheet import PlanSheet, cropped, named, scale_bar, sheet_for
from scenelab_assets.film.boxes import bounds
from scenelab_assets.film.camera.wild import wild_for
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.geometry import INWARD
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan, Opening, Point, Side

_WALL = 3.5
_DASH = 7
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


def _ground(plan: FloorPlan, sheet: PlanSheet) -> Iterator[Artwork]:
    for x in range(1, math.ceil(plan.width), 1 if sheet.scale > 8 else 5):
        yield flat.line(sheet.spot(x, 0), sheet.spot(x, plan.depth), WASH)
    for y in range(1, math.ceil(plan.depth), 1 if sheet.scale > 8 else 5):
        yield flat.line(sheet.spot(0, y), sheet.spot(plan.width, y), WASH)


def _dashes(start: Spot, end: Spot, colour: str, weight: float, beyond: int = 0) -> Iterator[Artwork]:
    degrees, length = math.degrees(math.atan2(start[1] - end[1], end[0] - start[0])), math.dist(start, end) + beyond
    for step in range(-beyond, round(length), _DASH):
        yield flat.line(towards(start, degrees, step), towards(start, degrees, min(step + 4, length)), colour, weight)


def _walls(plan: FloorPlan, sheet: PlanSheet, wild: Collection[Side]) -> Iterator[Artwork]:
    corners = [sheet.spot(*corner) for corner in ((0, 0), (plan.width, 0), (plan.width, plan.depth), (0, plan.depth))]
    colour, weight = (INK, _WALL) if plan.interior else (RULE, 0.7)
    for index, side in enumerate(("south", "east", "north", "west")):
        along = 90 * index
        start, end = towards(corners[index], along, -weight / 2), towards(corners[index - 3], along, weight / 2)
        yield from _dashes(start, end, colour, weight) if side in wild else [flat.line(start, end, colour, weight)]
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        sheet.claim(middle, abs(start[0] - end[0]) + weight, abs(start[1] - end[1]) + weight, force=True)


def _opening(plan: FloorPlan, opening: Opening, sheet: PlanSheet) -> Iterator[Artwork]:
    across = {"north": plan.depth, "east": plan.width}.get(opening.wall, 0)
    level = opening.wall in ("north", "south")
    centre = sheet.spot(opening.centre, across) if level else sheet.spot(across, opening.centre)
    inwards, span = INWARD[opening.wall], opening.width * sheet.scale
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


def _outline(fixture: Fixture, sheet: PlanSheet) -> Shape:
    centre, half = sheet.spot(fixture.at.x, fixture.at.y), fixture.width * sheet.scale / 2
    fill, stroke = (None, RULE) if _is_clear(fixture) else (WASH, GREY)
    if fixture.kind.endswith(_ROUND):
        return flat.disc(centre, half, fill, stroke)
    front, back = (towards(centre, fixture.facing, way * fixture.depth * sheet.scale / 2) for way in (1, -1))
    corners = ((front, 90), (front, -90), (back, -90), (back, 90))
    return Shape(tuple(towards(end, fixture.facing + turn, half) for end, turn in corners), fill, stroke)


def _set(
    plan: FloorPlan, fixtures: Sequence[Fixture], cameras: Sequence[Camera], sheet: PlanSheet
) -> Iterator[Artwork]:
    """The floor, the fixtures and the walls. Whatever is wild for any of the cameras is dashed."""
    wild = [wild_for(camera, plan) for camera in cameras]
    yield from _ground(plan, sheet)
    for fixture in reversed(fixtures):
        outline = _outline(fixture, sheet)
        if any(fixture in each.fixtures for each in wild):
            edges = pairwise((*outline.points, outline.points[0]))
            yield from (dash for start, end in edges for dash in _dashes(start, end, GREY, 0.7))
        else:
            yield outline
    yield from _walls(plan, sheet, {side for each in wild for side in each.walls})
    yield from (piece for opening in plan.openings for piece in _opening(plan, opening, sheet))


def _field_of_view(camera: Camera, sheet: PlanSheet, reach: float) -> Shape:
    at = sheet.spot(camera.at.x, camera.at.y)
    arc = [towards(at, camera.heading + camera.field_of_view * step / 8, reach) for step in range(-4, 5)]
    return Shape((at, *arc), BLUE + "12", BLUE + "70", 0.4)


def _tag(sheet: PlanSheet, at: Spot, degrees: float, text: str, colour: str) -> Iterator[Artwork]:
    width = flat.width_of(text, 7) + 5
    x, y = sheet.beside(at, degrees, width + 1, 11)
    yield flat.line(at, (x, y), colour, 0.4)
    yield flat.box(x - width / 2, y - 5, width, 10, WHITE, colour)
    yield flat.centred(x, y, text, 7, colour, bold=True)


def _cameras_and_marks(blocking: Blocking, sheet: PlanSheet) -> Iterator[Artwork]:
    marks = [(name, sheet.spot(at.x, at.y), facing) for name, at, facing in blocking.marks]
    cameras = [(name, sheet.spot(camera.at.x, camera.at.y), camera.heading) for name, camera in blocking.cameras]
    for _, at, _ in (*marks, *cameras):
        sheet.claim(at, 11, 11, force=True)
    for tagged, colour in ((marks, AMBER), (cameras, BLUE)):
        for name, at, facing in tagged:
            yield from _tag(sheet, at, facing + 180, name, colour)
    for _, at, facing in marks:
        yield Shape((towards(at, facing, 8.5), *(towards(at, facing + turn, 4) for turn in (70, -70))), AMBER)
        yield flat.disc(at, 4.5, WHITE, AMBER)
    for _, at, facing in cameras:
        body = towards(at, facing + 180, 2)
        yield Shape((body, *(towards(at, facing + turn, 7) for turn in (30, -30))), BLUE)
        yield Shape(tuple(towards(body, facing + turn, 4.5) for turn in (45, 135, 225, 315)), BLUE)


def fixture_name(fixture: Fixture, names: Mapping[str, str]) -> str:
    return names.get(fixture.kind, fixture.kind.replace("_", " "))


def plan_artwork(plan: FloorPlan, blocking: Blocking, x: float, y: float, width: float, height: float) -> list[Artwork]:
    """The plan, as large as fits the box. Labels keep clear of each other; a fixture's is left out if it cannot."""
    cameras = [camera for _, camera in blocking.cameras]
    points = [camera.at for camera in cameras] + [at for _, at, _ in blocking.marks]
    sheet = sheet_for(plan, points, (x, y, x + width, y + height))
    # Of what leaves the floor free, a rug is drawn under the furniture, and a clock or a ceiling lamp not at all.
    fixtures = sorted(
        (each for each in plan.fixtures if not _is_clear(each) or each.width * each.depth > 1), key=_is_clear
    )
    art = [
        *_set(plan, fixtures, cameras, sheet),
        *(_field_of_view(each, sheet, min(width, height) / 4) for each in cameras),
    ]
    for start, end in blocking.axes:
        art += _dashes(sheet.spot(start.x, start.y), sheet.spot(end.x, end.y), RED, 0.8, beyond=18)
    art = [*cropped(art, sheet), *scale_bar(sheet), *_cameras_and_marks(blocking, sheet)]
    outlines = [_outline(each, sheet) for each in fixtures]
    extents = [(each, bounds(each.points)) for each in outlines]
    for fixture, outline in zip(fixtures, outlines, strict=True):
        art += named(outline, fixture_name(fixture, blocking.names), extents, sheet)
    return art


def draw_plan(plan: FloorPlan, blocking: Blocking | None = None) -> bytes:
    """A plan as a JPEG of 960 by 720 pixels."""
    file = io.BytesIO()
    image = flat.paint(plan_artwork(plan, blocking or Blocking(), 6, 6, 468, 348), 480, 360, 2)
    image.save(file, "JPEG", quality=90)
    return file.getvalue()
