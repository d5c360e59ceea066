"""Opening what has a door or a lid, and standing people in a doorway."""

from collections.abc import Mapping, Sequence

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import above, bearing, gap, offset, step
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.bringing import candidates
from scenelab_assets.film.sets.features import Feature, features
from scenelab_assets.film.sets.fixtures import entrance_of, fixture_kind, is_clear, share_floor, standing, with_fixtures
from scenelab_assets.film.sets.floor import clear_near
from scenelab_assets.film.shots import RESTING, TRAVELLING
from scenelab_assets.film.spaces import Fixture, FloorPlan, Point
from scenelab_assets.film.staging.business.arrangements import Business
from scenelab_assets.film.staging.marks import Mark, put
from scenelab_assets.records import CharacterId

_ABREAST = 0.5
"""Metres that each person takes of a doorway."""


def stood_open(plan: FloorPlan, fixture: Fixture, door: str = "open_door") -> FloorPlan:
    """The set with that door or lid open. `door` is the kind that an opened door becomes.

    One that is part of a wall is covered by its open form, and any other is replaced.
    """
    shut = entrance_of(fixture) or fixture
    kind = fixture_kind(shut.kind).opened
    if not kind or any(each.kind == kind and gap(each.at, shut.at) < 0.2 for each in plan.fixtures):
        return plan
    opened = shut.but(
        **{"kind": door if kind == "open_door" else kind, "depth": max(shut.depth, 0.04)}
        | ({} if shut.depth else {"at": step(shut.at, shut.facing, 0.03)})
    )
    return with_fixtures(plan, *(each for each in plan.fixtures if each != shut), opened)


def in_the_doorway(
    figures: Sequence[Figure], framed: Sequence[bool], feature: Feature, plan: FloorPlan
) -> Business | None:
    """People at an open door. Those who are `framed` face out of it, and the rest face them."""
    comers = [each for each, is_framed in zip(figures, framed, strict=True) if is_framed and each.pose != "lying"]
    found = next(candidates(feature, comers[0].at, plan, ()), None) if comers else None
    if not found or any(each.partner or each.embracing for each in figures):
        return None
    door, sill, plan = _opened_for(len(comers), found, feature, plan)
    side = 1 if is_clear(plan, step(sill, door.facing + 50, 1.5)) else -1
    taken, placed = [(sill, 0.9)], []
    for figure in figures:
        if figure in comers:
            aside = (comers.index(figure) - (len(comers) - 1) / 2) * _ABREAST + 0.08
            placed.append(_on_the_sill(figure, step(sill, door.facing + 90, aside), door.facing + side * 15))
        elif figure.pose in RESTING:
            placed.append(figure.but(looks_at=sill))
        else:
            at = clear_near(plan, step(sill, door.facing + side * 50, 1.5), taken)
            taken.append((at, 0.7))
            placed.append(put(figure, at, bearing(at, sill), looks_at=sill, pose="standing"))
    posts = (step(sill, door.facing + way, 0.5) for way in (90, -90))
    holds = (*(above(post, min(door.height, 2.1)) for post in posts), above(sill, 1))
    headings = tuple((door.facing + 180 - side * off) % 360 for off in (24, 0, 48, -30))
    return Business(tuple(placed), plan, (), feature, plan.fixtures[-1], headings, holds)


def _opened_for(people: int, found: Fixture, feature: Feature, plan: FloorPlan) -> tuple[Fixture, Point, FloorPlan]:
    """The door, its sill, and the set with it open and the way to it clear."""
    door = entrance_of(found) or found
    if fixture_kind(found.kind).door and found not in plan.fixtures:
        plan = with_fixtures(plan, *plan.fixtures, found)
    before = door.but(kind="block", at=step(door.at, door.facing, 1.2), depth=1.8)
    kept = (each for each in plan.fixtures if each != door and (each.depth > 2 or not share_floor(before, each)))
    wide = door.but(width=max(door.width, _ABREAST * people + 0.2))
    if not fixture_kind(wide.kind).opened:
        # Drapes have no open form of their own, and part as a curtain does.
        wide = wide.but(kind=feature.fixtures[0])
    plan = stood_open(with_fixtures(plan, *kept), wide)
    return door, step(door.at, door.facing, door.depth / 2 + 0.2), plan


def answered(
    marks: Mapping[CharacterId, Mark], host: CharacterId, plan: FloorPlan, *, on_the_left: bool, going_in: bool
) -> tuple[dict[CharacterId, Mark], FloorPlan] | None:
    """A door being answered: the host is on the sill, and callers stand so as to leave the camera in the open."""
    feature = features()["door"]
    found = next(candidates(feature, plan.centre_of_action, plan, ()), None)
    if not found:
        return None
    door, sill, plan = _opened_for(1, found, feature, plan)
    way = door.facing + (42 if on_the_left else -42)
    inwards = {"pose": "walking", "facing": (door.facing + 130) % 360, "moves_to": step(sill, door.facing + 170, 1.2)}
    stood = {"at": sill, "facing": way % 360, "pose": "standing", "moves_to": None}
    placed, taken = {host: marks[host].but(**stood | (inwards if going_in else {}))}, [(sill, 0.9)]
    for who, mark in marks.items():
        if who != host and mark.pose == "standing" and not mark.moves_to:
            taken.append((at := clear_near(plan, step(sill, way, 1.35), taken), 0.7))
            placed[who] = put(mark, at, bearing(at, sill))
    return {**marks, **placed}, plan


def with_a_crack(business: Business) -> Business:
    """The door only a little open, so that its leaf hides half of whoever is in the doorway."""
    door = business.fixture
    leaf = standing("door_leaf", step(step(door.at, door.facing, 0.5), door.facing - 90, 0.48), door.facing)
    plan = with_fixtures(business.plan, *business.plan.fixtures, leaf)
    inwards = {"regards": above(door.at, 1.5), "facing": (door.facing + 70) % 360, "moves_to": None}
    figures = tuple(each.but(**inwards) if gap(each.at, door.at) < 0.5 else each for each in business.figures)
    return business._replace(figures=figures, plan=plan, fixture=leaf, headings=((door.facing + 180) % 360,))


def on_the_step(business: Business) -> Business:
    """Callers wait outside the door, and are seen from the side."""
    door = business.fixture
    callers = []
    for figure in business.figures:
        at = offset(figure.at, door.facing, 0.9, 0.5)
        waiting = put(figure, at, bearing(at, door.at), looks_at=door.at)
        callers.append(waiting if gap(figure.at, door.at) < 1 else figure)
    return business._replace(figures=tuple(callers), headings=((door.facing + 122) % 360, (door.facing + 238) % 360))


def closing(business: Business) -> Business:
    """The door swings shut behind whoever has come through it."""
    door = business.fixture.but(kind="door_ajar")
    plan = with_fixtures(business.plan, *business.plan.fixtures[:-1], door)
    clear = tuple(each.but(at=step(each.at, each.facing + 40, 0.7)) for each in business.figures)
    return business._replace(figures=clear, plan=plan, fixture=door)


def _on_the_sill(figure: Figure, at: Point, facing: float) -> Figure:
    walks = figure.pose in TRAVELLING
    return figure.but(
        at=at,
        facing=facing % 360,
        pose=figure.pose if walks else "standing",
        moves_to=step(at, facing + 20, 1.8) if walks else None,
        looks_at=None,
        gesture="" if stance_of(figure.gesture).touch else figure.gesture,
    )


def door_in_use(figures: Sequence[Figure], doors: Sequence[Fixture]) -> Fixture | None:
    """The door that any of these figures, who come in or go out, is at."""
    return next((door for door in doors for each in figures if gap(each.at, door.at) < 2.2), None)
