"""A space in a few words, as a model or a person would write it, and the floor plan that it comes to.

The notation is described in docs/sets.md.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenelab_assets.film.geometry import INWARD, rounded_point
from scenelab_assets.film.sets.fixtures import covers, fixture_kinds, is_clear
from scenelab_assets.film.spaces import Fixture, FloorPlan, Opening, Point, Side, Viewpoint
from scenelab_assets.records import Record

_LONGEST = 200
_MOST_PIECES = 150
_ROOM_TO_PLAY = 0.35
_SEEN_OVER = 1.3
"""The height in metres of the tallest thing that a camera can see over."""
_CAMERA_WAYS = ((0.45, -1), (-1, -0.3), (-0.45, 1))
"""Where each recommended camera stands, as shares of the way east and north from the middle."""


class Layout(Record):
    kind: str
    width: float
    """West to east, in metres."""
    depth: float
    height: float
    north: str
    east: str
    south: str
    west: str
    middle: str


class _Piece(NamedTuple):
    kind: str
    width: float
    depth: float
    height: float

    def placed(self, x: float, y: float, facing: float) -> Fixture:
        return Fixture(**self._asdict(), at=rounded_point(x, y), facing=facing % 360)


def entries(text: str) -> list[list[str]]:
    return [words for entry in text.replace("\n", ",").split(",") if (words := entry.split())]


def lay_out(layout: Layout, interior: bool) -> FloorPlan:
    """The floor plan of a layout. Raises `ValueError`, with the reason, if it cannot be built or played in."""
    width, depth, height = layout.width, layout.depth, layout.height
    if not all(1.2 <= length <= _LONGEST for length in (width, depth, height)):
        raise ValueError(f"width, depth and height must each be from 1.2 to {_LONGEST} metres")
    pieces: list[Fixture | Opening] = []
    sides: tuple[Side, ...] = ("north", "south", "east", "west")
    for run in (*(_along(side, layout, pieces) for side in sides), _standing(layout)):
        for piece in run:
            pieces.append(piece)
            if len(pieces) > _MOST_PIECES:
                raise ValueError(f"a set may have {_MOST_PIECES} pieces at most")
    plan = FloorPlan(
        kind=layout.kind,
        interior=interior,
        width=width,
        depth=depth,
        height=height,
        centre_of_action=rounded_point(width / 2, depth / 2),
        openings=tuple(piece for piece in pieces if isinstance(piece, Opening)),
        fixtures=tuple(piece for piece in pieces if isinstance(piece, Fixture)),
    )
    centre = _clear_floor(plan)
    cameras = tuple(Viewpoint(at=_stand(plan, *way), towards=centre) for way in _CAMERA_WAYS)
    return plan.but(centre_of_action=centre, cameras=cameras)


def _stand(plan: FloorPlan, east: float, north: float) -> Point:
    """A camera's place, as far back that way as it can go: to the wall, or to something that it could not see over."""
    east, north = east * min(plan.width * 0.4, 4), north * min(plan.depth * 0.45, 7)
    stands = [rounded_point(plan.width / 2 + east * far, plan.depth / 2 + north * far) for far in (1, 0.85, 0.7, 0.55)]
    tall = [fixture for fixture in plan.fixtures if fixture.height > _SEEN_OVER]
    return next((at for at in stands if not any(covers(each, at, 0.5) for each in tall)), stands[-1])


def _clear_floor(plan: FloorPlan) -> Point:
    """The middle or, if furniture stands there, the nearest place to it with room to play."""
    middle = plan.centre_of_action
    if is_clear(plan, middle, 0.1):
        return middle
    for step in range(1, 9):
        for bearing in map(math.radians, (270, 0, 180, 90, 225, 315, 45, 135)):
            point = rounded_point(middle.x + 0.4 * step * math.cos(bearing), middle.y + 0.4 * step * math.sin(bearing))
            if is_clear(plan, point, _ROOM_TO_PLAY):
                return point
    raise ValueError("there is no clear floor near the middle for people to stand on")


def _numbers(text: str, between: str) -> list[float]:
    try:
        numbers = [float(each) for each in text.split(between)]
    except ValueError:
        numbers = [math.nan]
    if not all(abs(number) <= 360 for number in numbers):
        raise ValueError(f"{text!r} is not a number of metres or degrees")
    return numbers


def _piece(word: str) -> _Piece:
    """`table`, or `table:2x1` with a width, depth and height of its own."""
    name, _, given = word.partition(":")
    if name not in fixture_kinds():
        raise ValueError(f"{name!r} is not one of the fixtures; `block` stands for anything else")
    size = _numbers(given, "x") if given else []
    if len(size) > 3 or min(size, default=1) <= 0:
        raise ValueError(f"{word!r} must have at most three sizes, each above 0")
    return _Piece(name, *size, *fixture_kinds()[name].size[len(size) :])


def _corners(side: Side, layout: Layout, deep: float, placed: Sequence[Fixture | Opening]) -> list[float]:
    """How much of the south and north ends of the east or west side is taken by what stands round the corner."""
    ends: tuple[Side, ...] = ("south", "north")
    edge = layout.width if side == "east" else 0
    solid = (each for each in placed if isinstance(each, Fixture) and fixture_kinds()[each.kind].use != "clear")
    near = [each for each in solid if abs(each.at.x - edge) - each.width / 2 < deep]
    return [max((each.depth for each in near if each.facing == INWARD[end]), default=0) for end in ends]


def _along(side: Side, layout: Layout, placed: Sequence[Fixture | Opening]) -> Iterator[Fixture | Opening]:
    """Groups, evenly spaced along one side from its west or south end. `a+b` puts both in one place."""
    groups = [
        [[_piece(each) for each in word.split("+")] for word in entry] for entry in entries(getattr(layout, side))
    ]
    level = side in ("north", "south")
    length, taken = layout.width if level else layout.depth, sum(stack[0].width for each in groups for stack in each)
    if taken > length + 0.01:
        raise ValueError(f"what stands along the {side} side takes {taken:.1f} m, and that side is {length:g} m long")
    deep = max((piece.depth for group in groups for stack in group for piece in stack), default=0)
    corners = [0.0, 0.0] if level else _corners(side, layout, deep, placed)
    spared = min(1, (length - taken) / (sum(corners) or 1))
    gap = (length - taken - sum(corners) * spared) / max(len(groups), 1)
    reached = corners[0] * spared + gap / 2
    for group in groups:
        for stack in group:
            along = reached + stack[0].width / 2
            reached += stack[0].width
            for piece in stack:
                if piece.kind == "door" or piece.kind == "window":
                    yield Opening(kind=piece.kind, wall=side, centre=round(along, 2), width=piece.width)
                    continue
                inset = piece.depth / 2
                across = {"north": layout.depth - inset, "east": layout.width - inset}.get(side, inset)
                yield piece.placed(*((along, across) if level else (across, along)), INWARD[side])
        reached += gap


def _standing(layout: Layout) -> Iterator[Fixture]:
    """`kind X Y [FACING]`, in metres from the middle. `-2/0/2` for X or Y makes a row, and for both a grid."""
    for entry in entries(layout.middle):
        if len(entry) not in (3, 4):
            raise ValueError(f"{' '.join(entry)!r} must be a fixture, x, y and perhaps a facing")
        stack = [_piece(each) for each in entry[0].split("+")]
        facing = _numbers(entry[3], " ")[0] if len(entry) == 4 else 270
        for y in _numbers(entry[2], "/"):
            for x in _numbers(entry[1], "/"):
                if abs(x) > layout.width / 2 or abs(y) > layout.depth / 2:
                    raise ValueError(f"{entry[0]} at {x:g} {y:g} is outside the set; measure from its middle")
                yield from (piece.placed(layout.width / 2 + x, layout.depth / 2 + y, facing) for piece in stack)


def furnished(layout: Layout, kind: str, interior: bool) -> Layout:
    """The layout with that fixture against the first side that has room for it, if one has."""
    for side in ("north", "east", "west", "south"):
        fuller = layout.but(**{side: ", ".join(filter(None, (getattr(layout, side), kind)))})
        try:
            plan = lay_out(fuller, interior)
        except ValueError:
            continue
        added = next(each for each in plan.fixtures if each.kind == kind)
        others = (each for each in plan.fixtures if each is not added and fixture_kinds()[each.kind].use != "clear")
        if not any(covers(added, each.at, min(each.width, each.depth) / 2 - 0.05) for each in others):
            return fuller
    return layout


def mirrored(layout: Layout) -> Layout:
    """The layout with east and west changed over."""

    def backwards(text: str) -> str:
        return ", ".join(" ".join(reversed(entry)) for entry in reversed(entries(text)))

    def across(word: str, xs: str, ys: str, facing: str = "270") -> str:
        turned = (180 - _numbers(facing, " ")[0]) % 360
        return f"{word} {'/'.join(f'{0 - x:g}' for x in _numbers(xs, '/'))} {ys} {turned:g}".removesuffix(" 270")

    sides = {side: backwards(getattr(layout, side)) for side in ("north", "south")}
    middle = ", ".join(across(*entry) if len(entry) in (3, 4) else " ".join(entry) for entry in entries(layout.middle))
    return layout.but(east=layout.west, west=layout.east, middle=middle, **sides)
