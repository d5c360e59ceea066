"""Putting people on the seat, bed or bath that a line has them in, and their pusher behind a wheelchair."""

from collections.abc import Sequence

from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import step
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.bringing import own_fixtures
from scenelab_assets.film.sets.features import features
from scenelab_assets.film.sets.fixtures import BATH, covers, fixture_kind, nearest, share_floor, standing, with_fixtures
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.blocking.rests import PUSHING, WHEELCHAIR
from scenelab_assets.film.words.placements import placement_words

ON_THE_STAIRS = ("step_up", "step_down", "tumble_downstairs")


def rested(figures: Sequence[Figure], names: Sequence[str | None], plan: FloorPlan) -> tuple[list[Figure], FloorPlan]:
    """The figures on their rests, and the set to suit. `names` has the feature that each is on, if any.

    People go to what is plumbed in, and anything else is put under them.
    """
    placed = list(figures)
    for at, (figure, name) in enumerate(zip(figures, names, strict=True)):
        if not name:
            continue
        kind = features()[name].brought(plan.interior)
        found = nearest(own_fixtures(features()[name], plan), figure.at)
        movable = fixture_kind(kind).use in ("seat", "bed")
        if not found or (movable and not covers(found, figure.at)):
            under = standing(kind, figure.at, figure.facing - 90 * (name == BATH))
            found, plan = under, _swapped(plan, found, under, [each for each in figures if each is not figure])
        if name == BATH:
            way = found.facing + (90 if BATH not in names[:at] else -90)
            seat = step(found.at, way, -0.3 * (names.count(BATH) > 1))
            pose = "sitting" if stance_of(figure.gesture).water is None else "standing"
            placed[at] = figure.but(at=seat, facing=way % 360, pose=pose, moves_to=None)
        elif not movable:
            placed[at] = figure.but(at=step(found.at, found.facing, 0.1), facing=found.facing)
    if WHEELCHAIR in names:
        placed = _wheeled(placed, names.index(WHEELCHAIR), rolling=plan.kind in placement_words().corridors)
        plan = _with_a_way_for(placed, plan)
    return placed, _without_stairs(plan) if any(each.gesture in ON_THE_STAIRS for each in placed) else plan


def _swapped(plan: FloorPlan, old: Fixture | None, new: Fixture, others: Sequence[Figure]) -> FloorPlan:
    """The set with a new fixture in place of an old one and of what is in its way, unless others rest on those."""
    resting = [each.at for each in others if each.pose in RESTING]
    in_use = [each for each in plan.fixtures if any(covers(each, at) for at in resting)]
    kept = (each for each in plan.fixtures if each in in_use or not (each == old or share_floor(new, each)))
    return with_fixtures(plan, *kept, new)


def _with_a_way_for(figures: Sequence[Figure], plan: FloorPlan) -> FloorPlan:
    """The set without the seats that a wheelchair's pusher would stand in."""
    pushers = [each.at for each in figures if each.gesture == "wheel"]

    def in_the_way(seat: Fixture) -> bool:
        is_a_seat = seat.kind != WHEELCHAIR and fixture_kind(seat.kind).use == "seat"
        return is_a_seat and any(covers(seat, at, 0.4) for at in pushers)

    return with_fixtures(plan, *(each for each in plan.fixtures if not in_the_way(each)))


def _without_stairs(plan: FloorPlan) -> FloorPlan:
    """The set without its stairs, since a climber is drawn with a flight of their own."""
    stairs = own_fixtures(features()["stairs"], plan)
    return with_fixtures(plan, *(each for each in plan.fixtures if each not in stairs))


def sitting_up(figure: Figure, plan: FloorPlan) -> Figure:
    """Whoever sits at the head of a bed, facing its foot, is under the covers still."""
    under = (each for each in plan.fixtures if fixture_kind(each.kind).use == "bed" and covers(each, figure.at))
    bed = next(under, None) if figure.pose == "sitting" else None
    if not bed or bed.facing != figure.facing or not is_one_person(figure.build):
        return figure
    return figure.but(pose="lying", propped=True, at=step(figure.at, bed.facing, 0.3))


def _wheeled(figures: Sequence[Figure], rider: int, *, rolling: bool) -> list[Figure]:
    """The first who pushes, goes along, or stands by in silence with free hands has the handles."""
    placed, chair = list(figures), figures[rider]
    placed[rider] = chair.but(pose="sitting", moves_to=None, on_floor=False)
    for at, figure in enumerate(figures):
        attendant = len(figures) == 2 and figure.pose == "standing" and not (figure.holds or figure.partner)
        attendant = attendant and not figure.speaking
        pushes = figure.gesture in PUSHING or ((figure.moves_to or attendant) and not figure.gesture)
        if pushes and at != rider and figure.pose != "sitting" and figure.build != "crowd":
            behind = step(chair.at, chair.facing + 180, 0.95)
            placed[at] = figure.but(
                at=behind,
                facing=chair.facing,
                moves_to=step(chair.at, chair.facing, 2) if figure.moves_to or rolling else None,
                pose="walking" if rolling and figure.pose == "standing" else figure.pose,
                gesture="wheel",
                looks_at=None,
            )
            break
    return placed
