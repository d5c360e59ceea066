"""The floor plan that the rules give a place."""

from functools import lru_cache
from random import Random

from scenelab_assets.film.sets.layouts import Layout, entries, lay_out, mirrored
from scenelab_assets.film.sets.recognising import recognise
from scenelab_assets.film.sets.set_kinds import set_kind
from scenelab_assets.film.sets.surroundings import in_a_city
from scenelab_assets.film.spaces import FloorPlan, SpaceKey
from scenelab_assets.records import gist
from scenelab_resources.errors import BadInput


def plan_for(place: str, interior: bool, space: SpaceKey = "main") -> FloorPlan:
    return built(layout_for(place, interior, space), interior)


@lru_cache(maxsize=1024)
def built(layout: Layout, interior: bool) -> FloorPlan:
    """The floor plan of a layout that is the vocabulary's, or has been checked."""
    try:
        return lay_out(layout, interior)
    except ValueError as error:
        raise _unusable(layout.kind, error) from error


def layout_for(place: str, interior: bool, space: SpaceKey = "main", action: str = "", *, city: bool = False) -> Layout:
    """A layout that suits the place, and differs a little from those of other places of its kind."""
    name = recognise(place, interior, space, action)
    name = in_a_city(name, f"{place} {action}") if city else name
    kind, chance = set_kind(name, interior), Random(gist(place))

    def chosen(text: str) -> str:
        options = [[word.split("|") for word in entry] for entry in entries(text)]
        return ", ".join(" ".join(each[int(chance.random() * len(each))] for each in entry) for entry in options)

    width, depth = (
        length if kind.fixed else round(length * (1 + 0.12 * chance.random()), 1) for length in kind.size[:2]
    )
    sides = {side: chosen(getattr(kind, side)) for side in ("north", "east", "south", "west", "middle")}
    layout = Layout(kind=name, width=width, depth=depth, height=kind.size[2], **sides)
    try:
        return layout if kind.fixed or chance.random() < 0.5 else mirrored(layout)
    except ValueError as error:
        raise _unusable(name, error) from error


def _unusable(name: str, error: ValueError) -> BadInput:
    return BadInput(f"The set {name!r} cannot be built: {error}.", "Mend it in sets.toml.", code="bad_vocabulary")
