"""Builds a floor plan into the faces that a sketch paints."""

from functools import lru_cache

from scenelab_assets.drawing.scenery.shapes import solids_of
from scenelab_assets.drawing.scenery.shell import landscape, room
from scenelab_assets.drawing.solids import Scenery, Solid
from scenelab_assets.film.set_kinds import set_kind
from scenelab_assets.film.sets import FloorPlan

_UNDERFOOT = 0.05
"""A fixture no higher than this, such as a rug, is painted with the floor, and so never over someone's feet."""


@lru_cache(maxsize=64)
def scenery(plan: FloorPlan) -> Scenery:
    kind = set_kind(plan.kind, plan.interior)
    shell = list((room if plan.interior else landscape)(plan, kind))
    solids: list[Solid] = []
    owners: list[int] = []
    for place, fixture in enumerate(plan.fixtures):
        if fixture.height <= _UNDERFOOT:
            shell += (face for solid in solids_of(fixture) for face in solid.faces)
        else:
            solids += solids_of(fixture)
            owners += [place] * (len(solids) - len(owners))
    return Scenery(tuple(shell), tuple(solids), tuple(owners))
