"""Builds a floor plan into the faces that a sketch paints."""

from functools import lru_cache

from scenelab_assets.drawing.canvas.polygons import Face
from scenelab_assets.drawing.scenery.shapes import solids_of
from scenelab_assets.drawing.scenery.shell import landscape, room
from scenelab_assets.drawing.scenery.solids import Scenery, Solid
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.spaces import Fixture, FloorPlan

_UNDERFOOT = 0.05
"""A fixture no higher than this, such as a rug, is painted with the floor, and so never over someone's feet."""


@lru_cache(maxsize=256)
def _pieces(fixture: Fixture) -> tuple[Solid, ...]:
    """Kept by fixture and not by plan, since each shot strikes different fixtures from its plan."""
    return tuple(solid for solid in solids_of(fixture) if solid.faces)


@lru_cache(maxsize=16)
def _shell(bare: FloorPlan) -> tuple[Face, ...]:
    return tuple((room if bare.interior else landscape)(bare, set_kind(bare.kind, bare.interior)))


def scenery(plan: FloorPlan) -> Scenery:
    shell = list(_shell(plan.but(fixtures=())))
    solids: list[Solid] = []
    owners: list[int] = []
    for place, fixture in enumerate(plan.fixtures):
        if fixture.height <= _UNDERFOOT:
            shell += (face for solid in _pieces(fixture) for face in solid.faces)
        else:
            solids += _pieces(fixture)
            owners += [place] * (len(solids) - len(owners))
    return Scenery(tuple(shell), tuple(solids), tuple(owners))
