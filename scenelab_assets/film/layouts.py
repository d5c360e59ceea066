"""Lays a kind of set out as a floor plan. The notation is described in docs/sets.md."""

from collections.abc import Iterator
from random import Random
from typing import get_args

from scenelab_assets.film.fixtures import fixture_kinds
from scenelab_assets.film.set_kinds import SetKind
from scenelab_assets.film.sets import Fixture, FloorPlan, Opening, Point, Side, Viewpoint
from scenelab_resources.errors import BadInput

INWARD: dict[Side, float] = {"north": 270, "east": 180, "south": 90, "west": 0}
_OPPOSITE: dict[Side, Side] = {"east": "west", "west": "east"}
_OPENING_WIDTHS = {"door": 0.9, "window": 1.3}


def lay_out(name: str, kind: SetKind, seed: str) -> FloorPlan:
    """One arrangement of the set, always the same for a seed."""
    chance = Random(seed)
    width, depth, height = kind.size
    if not kind.fixed:
        width, depth = (round(length * (1 + 0.12 * chance.random()), 1) for length in (width, depth))
    try:
        pieces = [piece for side in get_args(Side) for piece in _along(side, getattr(kind, side), width, depth, chance)]
        pieces += [piece for entry in _entries(kind.middle) for piece in _standing(entry, width, depth, chance)]
    except (KeyError, ValueError) as error:
        raise BadInput(f"The set {name!r} in sets.toml cannot be laid out: {error!r}", code="bad_vocabulary") from error
    if not kind.fixed and chance.random() < 0.5:
        pieces = [_mirrored(piece, width) for piece in pieces]
    centre = _point(width / 2, depth / 2)
    reach = (min(width * 0.4, 4), min(depth * 0.45, 7))
    stands = ((0.45, -1), (-1, -0.3), (-0.45, 1))
    return FloorPlan(
        kind=name,
        interior=kind.interior,
        width=width,
        depth=depth,
        height=height,
        centre_of_action=centre,
        openings=tuple(piece for piece in pieces if isinstance(piece, Opening)),
        fixtures=tuple(piece for piece in pieces if isinstance(piece, Fixture)),
        cameras=tuple(
            Viewpoint(at=_point(centre.x + x * reach[0], centre.y + y * reach[1]), towards=centre) for x, y in stands
        ),
    )


def _entries(text: str) -> list[list[str]]:
    return [words for entry in text.replace("\n", ",").split(",") if (words := entry.split())]


def _point(x: float, y: float) -> Point:
    return Point(x=round(x, 2), y=round(y, 2))


def _chosen(word: str, chance: Random) -> tuple[str, tuple[float, ...]]:
    """The name and size that `sofa|table:2x1` comes to."""
    options = word.split("|")
    name, _, given = options[int(chance.random() * len(options))].partition(":")
    usual = (_OPENING_WIDTHS[name], 0, 0) if name in _OPENING_WIDTHS else fixture_kinds()[name].size
    size = tuple(map(float, given.split("x"))) if given else ()
    return name, (*size, *usual[len(size) :])


def _fixture(name: str, size: tuple[float, ...], x: float, y: float, facing: float) -> Fixture:
    width, depth, height = size
    return Fixture(kind=name, at=_point(x, y), width=width, depth=depth, height=height, facing=facing)


def _along(side: Side, text: str, width: float, depth: float, chance: Random) -> Iterator[Fixture | Opening]:
    """Groups, evenly spaced along one side from its west or south end. `a+b` puts both in one place."""
    groups = [[[_chosen(each, chance) for each in word.split("+")] for word in entry] for entry in _entries(text)]
    length = width if side in ("north", "south") else depth
    gap = (length - sum(stack[0][1][0] for group in groups for stack in group)) / max(len(groups), 1)
    reached = gap / 2
    for group in groups:
        for stack in group:
            span = stack[0][1][0]
            along = reached + span / 2
            reached += span
            for name, size in stack:
                if name in _OPENING_WIDTHS:
                    yield Opening(
                        kind="door" if name == "door" else "window", wall=side, centre=round(along, 2), width=size[0]
                    )
                    continue
                inset = size[1] / 2
                spots = {"north": (along, depth - inset), "east": (width - inset, along), "south": (along, inset)}
                yield _fixture(name, size, *spots.get(side, (inset, along)), INWARD[side])
        reached += gap


def _standing(entry: list[str], width: float, depth: float, chance: Random) -> Iterator[Fixture]:
    """`kind X Y [FACING]`, in metres from the centre. `-2/0/2` for X or Y makes a row, and for both a grid."""
    word, xs, ys, *facing = entry
    for y in ys.split("/"):
        for x in xs.split("/"):
            turned = float(facing[0]) if facing else 270
            yield _fixture(*_chosen(word, chance), width / 2 + float(x), depth / 2 + float(y), turned)


def _mirrored(piece: Fixture | Opening, width: float) -> Fixture | Opening:
    if isinstance(piece, Fixture):
        at = _point(width - piece.at.x, piece.at.y)
        return piece.model_copy(update={"at": at, "facing": (180 - piece.facing) % 360})
    if piece.wall in _OPPOSITE:
        return piece.model_copy(update={"wall": _OPPOSITE[piece.wall]})
    return piece.model_copy(update={"centre": round(width - piece.centre, 2)})
