"""Large things that come to a body: under a head that is forced down, into the hands, or before the eyes."""

from collections.abc import Sequence

from scenelab_assets.film.camera.sightlines import corners
from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import above, beneath, fan, step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import covers, fixture_kind, share_floor, standing, with_fixtures
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.business import Business
from scenelab_assets.film.staging.marks import put
from scenelab_assets.film.vectors import Vector

_HEAD_DOWN = ("held_down", "tumble")


def under_a_head(
    figures: Sequence[Figure], features: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """Seen from the side, so that neither hides the other."""
    victim = next((each for each in figures if each.gesture in _HEAD_DOWN), None)
    feature = next((each for each in features if each.dunks and each.brought(plan.interior)), None)
    if not (victim and feature):
        return None
    head, kind = head_of(victim, plan), feature.brought(plan.interior)
    at = step(beneath(head), victim.facing, fixture_kind(kind).size[1] * 0.3)
    bowl = standing(kind, at, victim.facing + 180)
    bowl = bowl.model_copy(update={"height": round(min(bowl.height, max(head[2], 0.4) * 1.5), 2)})
    headings = fan(victim.facing, 100, -100, 70, -70)
    return brought_in(bowl, feature, figures, things, plan, headings)


def in_hand(
    figures: Sequence[Figure], features: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """The first has one edge of it, and a helper the other."""
    feature = next((each for each in features if each.held), None)
    if not feature or not figures or any(each.partner or each.pose in RESTING for each in figures):
        return None
    first, kind = figures[0], feature.fixtures[0]
    half = fixture_kind(kind).size[0] / 2
    load = standing(kind, step(first.at, 0, half + 0.4), 270)
    holders = []
    for figure, way in zip(figures, (180, 0), strict=False):
        edge = step(load.at, way, half)
        holder = put(figure, step(edge, way, 0.4), 345 if way else 195, pose="standing", looks_at=None, holds=None)
        grip = {"gesture": "steady", "touches": above(edge, 1.1), "regards": above(edge, 1.5)}
        holders.append(holder.model_copy(update=grip))
    placed, holds = (*holders, *figures[2:]), tuple((x, y, max(z, 1)) for x, y, z in corners(load))
    return brought_in(load, feature, placed, things, plan, (90, 70, 110), holds)


def at_the_bars(
    figures: Sequence[Figure], features: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """They stop before a gate or a fence, and look through it at the set."""
    feature = next((each for each in features if each.place == "behind" and each.brought(plan.interior)), None)
    if not (feature and figures):
        return None
    off = 1.2 if figures[0].build == "crowd" else 0.5
    bars = standing(feature.brought(plan.interior), step(figures[0].at, 90, off), 270)
    placed = tuple(put(each, each.at, 90, pose="standing", looks_at=step(bars.at, 90, 3)) for each in figures)
    return brought_in(bars, feature, placed, things, plan, (50, 130))


def behind_cover(
    figures: Sequence[Figure], features: Sequence[Feature], things: Sequence[Placed], plan: FloorPlan
) -> Business | None:
    """It is between them and the rest of the set, and the lens is on their side of it."""
    hider = next((each for each in figures if each.gesture == "hide"), None)
    feature = next((each for each in features if each.screens and each.brought(plan.interior)), None)
    if not (hider and feature):
        return None
    kind = feature.brought(plan.interior)
    cover = standing(kind, step(hider.at, 70, fixture_kind(kind).size[1] / 2 + 0.7), 270)
    crouched = put(hider, hider.at, 10, gesture="take_cover")
    placed = tuple(crouched if each is hider else each for each in figures)
    return brought_in(cover, feature, placed, things, plan, (100, 80))


def from_the_side(figures: Sequence[Figure], things: Sequence[Placed], plan: FloorPlan) -> Business | None:
    """Head on, a sitter hides a seat as small as a toilet."""
    seat = next((each for each in plan.fixtures if len(figures) == 1 and covers(each, figures[0].at)), None)
    if not seat:
        return None
    headings = fan(figures[0].facing + 180, 62, -62)
    return Business(tuple(figures), plan, tuple(things), Feature(), seat, headings, tuple(corners(seat)))


def brought_in(
    added: Fixture,
    feature: Feature,
    figures: Sequence[Figure],
    things: Sequence[Placed],
    plan: FloorPlan,
    headings: tuple[float, ...],
    holds: Sequence[Vector] | None = None,
) -> Business:
    """Room is made for it, and the frame holds all of it unless `holds` says otherwise."""
    room = added.model_copy(update={"kind": "block", "width": added.width + 0.8, "depth": added.depth + 0.8})
    kept = (f for f in plan.fixtures if f.depth > 2 or not (f.kind == added.kind or share_floor(room, f)))
    holds = corners(added) if holds is None else holds
    return Business(
        tuple(figures), with_fixtures(plan, *kept, added), tuple(things), feature, added, headings, tuple(holds)
    )
