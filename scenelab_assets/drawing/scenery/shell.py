"""What surrounds the fixtures: floor, ceiling and walls, or ground and horizon."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import get_args

from scenelab_assets.drawing.canvas.notation import Phrase, phrases
from scenelab_assets.drawing.canvas.polygons import Face
from scenelab_assets.drawing.scenery.marks import Markings
from scenelab_assets.drawing.scenery.shapes import solids_of
from scenelab_assets.film.geometry import INWARD
from scenelab_assets.film.sets.set_kinds import SetKind
from scenelab_assets.film.sets.spots import hung
from scenelab_assets.film.spaces import FloorPlan, Side
from scenelab_assets.film.vectors import Vector

_BEYOND = 30
"""How far a room's surfaces run on past its corners, so that a camera behind a wild wall sees no void."""
_LEDGE = 0.45
_TIERS_BELOW = 4
_TO_THE_CORNER = 3
_HORIZON = 120
_SKYLINE = 40
"""The height, in metres, that a horizon's marks are percentages of."""


def room(plan: FloorPlan, kind: SetKind) -> Iterator[Face]:
    """Each surface is laid first as a plain sheet that runs on, then again as far as the room reaches."""
    surfaces = [(_level(plan, 0), kind.floor, 222), (_level(plan, plan.height)[::-1], kind.ceiling, 246)]
    inner = [_marked(corners, phrases(text), tone) for corners, text, tone in surfaces]
    outer = [_level(plan, 0, _BEYOND), _level(plan, plan.height, _BEYOND)[::-1]]
    for side in get_args(Side):
        inner.append(_marked(_wall(plan, side), _on(side, kind.walls), 238))
        outer.append(_wall(plan, side, _BEYOND))
    if kind.ground:
        yield from landscape(plan, kind)
    else:
        yield from (Face(corners, face.tone, outlined=False) for corners, face in zip(outer, inner, strict=True))
    yield from (layer for face in inner for layer in _layers(face))
    yield from _openings(plan)


def landscape(plan: FloorPlan, kind: SetKind) -> Iterator[Face]:
    sheer = bool(kind.walls) and not plan.interior
    z = -_TIERS_BELOW * plan.height if sheer else 0
    ground = _marked(_level(plan, z), phrases(kind.ground), 228)
    yield ground._replace(points=_level(plan, z, 4 * _HORIZON))
    sides: tuple[Side, ...] = ("east", "north", "west", "south")
    for eighth in range(8):
        ends = [math.radians(45 * (eighth - step)) for step in (0, 1)]
        left, right = ((plan.width / 2 + _HORIZON * math.cos(a), plan.depth / 2 + _HORIZON * math.sin(a)) for a in ends)
        # The extra word seeds each eighth's chance differently.
        drawn = [each._replace(words=(*each.words, str(eighth))) for each in _on(sides[eighth // 2], kind.horizon)]
        yield from Markings(drawn, ((*left, z), (*right, z), (*right, _SKYLINE), (*left, _SKYLINE)), 225)
    if sheer:
        yield from _sheer_wall(plan, kind)


def _sheer_wall(plan: FloorPlan, kind: SetKind) -> Iterator[Face]:
    """A wall that people cling to, and its ledge. It is no fixture, since a fixture in the camera's way is struck."""
    back, front = plan.depth / 2 + _LEDGE, plan.depth / 2 - _LEDGE / 2
    left, right = plan.width / 2 - _TO_THE_CORNER, plan.width / 2 + _TO_THE_CORNER
    for tier in range(-_TIERS_BELOW, 1):
        low, high = tier * plan.height, (tier + 1) * plan.height
        corners = (left, back, low), (right, back, low), (right, back, high), (left, back, high)
        yield _marked(corners, phrases(kind.walls), 225)
    yield Face(((left, front, -0.12), (right, front, -0.12), (right, front, 0), (left, front, 0)), 120)
    yield Face(((left, front, 0), (right, front, 0), (right, back, 0), (left, back, 0)), 240)


def _on(side: Side, text: str) -> list[Phrase]:
    """The phrases for one side. A phrase that names no side is for all four."""
    return [phrase for phrase in phrases(text) if side in phrase.words or set(phrase.words).isdisjoint(INWARD)]


def _marked(corners: Sequence[Vector], drawn: Sequence[Phrase], tone: int) -> Face:
    """A surface with its marks. A phrase that has a tone and no mark gives the surface's own tone."""
    own = [phrase for phrase in drawn if set(phrase.words) <= {"bare"}]
    tone = next((phrase.tone for phrase in reversed(own) if phrase.tone is not None), tone)
    details = Markings([phrase for phrase in drawn if phrase not in own], corners, tone)
    return Face(tuple(corners), tone, not any(phrase.words for phrase in own), details=details)


def _level(plan: FloorPlan, z: float, beyond: float = 0) -> tuple[Vector, ...]:
    east, north = plan.width + beyond, plan.depth + beyond
    return (-beyond, -beyond, z), (east, -beyond, z), (east, north, z), (-beyond, north, z)


def _wall(plan: FloorPlan, side: Side, beyond: float = 0) -> tuple[Vector, ...]:
    east, north = plan.width + beyond, plan.depth + beyond
    left, right = {
        "north": ((-beyond, plan.depth), (east, plan.depth)),
        "east": ((plan.width, north), (plan.width, -beyond)),
        "south": ((east, 0), (-beyond, 0)),
        "west": ((0, -beyond), (0, north)),
    }[side]
    return (*left, 0), (*right, 0), (*right, plan.height), (*left, plan.height)


def _openings(plan: FloorPlan) -> Iterator[Face]:
    for opening in plan.openings:
        for face in (face for solid in solids_of(hung(plan, opening)) for face in solid.faces):
            yield from _layers(face)


def _layers(face: Face) -> Iterator[Face]:
    """A face, split so that its marks that show the world outside can be painted in the light out there."""
    if not any(mark.outside for mark in face.details):
        yield face
        return
    yield face._replace(details=())
    for outside, run in groupby(face.details, lambda mark: mark.outside):
        yield face._replace(details=tuple(run), filled=False, outlined=False, outside=outside)
