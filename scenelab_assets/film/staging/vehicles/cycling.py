"""A bicycle or a motorbike under each who is on one."""

from collections.abc import Sequence

from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure, Placed, Thing
from scenelab_assets.film.geometry import gap, offset, step
from scenelab_assets.film.sets.happenings import Stay
from scenelab_assets.film.spaces import FloorPlan

MOUNTS: dict[Stay | None, str] = {"on_bicycle": "bicycle", "on_motorbike": "motorbike"}
_RIDDEN_IN = ("car_park", "garage", "warehouse", "tunnel", "lobby")


def can_be_ridden_in(plan: FloorPlan) -> bool:
    return not plan.interior or plan.kind in _RIDDEN_IN


def in_the_saddle(
    figures: Sequence[Figure], stays: Sequence[Stay | None], things: Sequence[Placed], *, going: bool
) -> tuple[tuple[Figure, ...], tuple[Placed, ...]]:
    """The figures and things, with a mount under each whose stay is on one. `stays` go with the figures.

    Those who are going go in file, and no bicycle or motorbike is left standing riderless.
    """
    placed, mounts = list(figures), list[Placed]()
    for at, (figure, stay) in enumerate(zip(figures, stays, strict=True)):
        if stay not in MOUNTS or not is_one_person(figure.build) or figure.partner or figure.pose == "lying":
            continue
        where, way = figure.at, figure.facing
        if mounts and mounts[-1].moves_to:
            way = mounts[-1].facing
            where = step(step(mounts[-1].at, way + 90, 0.4), way, -2)
        elif mounts and gap(where, mounts[-1].at) < 2.4:
            where = offset(mounts[-1].at, mounts[-1].facing, 2.3, 0.3)
        end = step(where, way, 3) if going or figure.moves_to else None
        mounts.append(Placed(thing=Thing(name="", shape=MOUNTS[stay]), at=where, facing=way, moves_to=end))
        astride = figure.but(at=where, facing=way, pose="standing", on_floor=False, moves_to=None)
        placed[at] = astride.but(gesture=f"ride_{MOUNTS[stay]}", looks_at=None if end else figure.looks_at)
    kept = (each for each in things if not (mounts and each.thing.shape in MOUNTS.values()))
    return tuple(placed), (*mounts, *kept)
