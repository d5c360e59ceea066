"""Large things that come to a body: under a head that is forced down, into the hands, or before the eyes."""

from collections.abc import Sequence

from scenelab_assets.film.camera.sightlines import corners
from scenelab_assets.film.frame import Figure, Placed, Thing
from scenelab_assets.film.geometry import above, beneath, fan, gap, step
from scenelab_assets.film.people.bodies import head_of
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.bringing import own_fixtures
from scenelab_assets.film.sets.features import Feature
from scenelab_assets.film.sets.fixtures import covers, fixture_kind, standing, with_room_for
from scenelab_assets.film.shots import RESTING
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.business.arrangements import Arrangement, Business
from scenelab_assets.film.staging.marks import put

_HEAD_DOWN = ("held_down", "tumble")


def under_a_head(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """A basin or a bowl under a head that is forced down, seen from the side so that neither hides the other."""
    victim = next((each for each in now.figures if each.gesture in _HEAD_DOWN), None)
    feature = next((each for each in near if each.dunks and each.brought(now.plan.interior)), None)
    if not (victim and feature):
        return None
    head, kind = head_of(victim, now.plan), feature.brought(now.plan.interior)
    at = step(beneath(head), victim.facing, fixture_kind(kind).size[1] * 0.3)
    bowl = standing(kind, at, victim.facing + 180)
    bowl = bowl.but(height=round(min(bowl.height, max(head[2], 0.4) * 1.5), 2))
    headings = fan(victim.facing, 100, -100, 70, -70)
    return now.bringing(bowl, feature, headings)


def in_hand(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """Something large being carried: the first figure has one edge of it, and a helper the other."""
    figures = now.figures
    feature = next((each for each in near if each.held), None)
    if not feature or not figures or any(each.partner or each.pose in RESTING for each in figures):
        return None
    first, kind = figures[0], feature.fixtures[0]
    half = fixture_kind(kind).size[0] / 2
    load = standing(kind, step(first.at, 0, half + 0.4), 270)
    holders = []
    for figure, way in zip(figures, (180, 0), strict=False):
        edge = step(load.at, way, half)
        holder = put(figure, step(edge, way, 0.4), 345 if way else 195, pose="standing", looks_at=None, holds=None)
        holders.append(holder.but(gesture="steady", touches=above(edge, 1.1), regards=above(edge, 1.5)))
    placed, holds = (*holders, *figures[2:]), tuple((x, y, max(z, 1)) for x, y, z in corners(load))
    return now.with_figures(*placed).bringing(load, feature, (90, 70, 110), holds)


def at_the_bars(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """People stop before a gate or a fence, and look through it at the set."""
    figures, plan = now.figures, now.plan
    feature = next((each for each in near if each.place == "behind" and each.brought(plan.interior)), None)
    if not (feature and figures):
        return None
    off = 1.2 if figures[0].build == "crowd" else 0.5
    bars = standing(feature.brought(plan.interior), step(figures[0].at, 90, off), 270)
    placed = tuple(put(each, each.at, 90, pose="standing", looks_at=step(bars.at, 90, 3)) for each in figures)
    return now.with_figures(*placed).bringing(bars, feature, (50, 130))


def behind_cover(now: Arrangement, near: Sequence[Feature]) -> Business | None:
    """Cover between someone who hides and the rest of the set, with the lens on their side of it."""
    hider = next((each for each in now.figures if each.gesture == "hide"), None)
    feature = next((each for each in near if each.screens and each.brought(now.plan.interior)), None)
    if not (hider and feature):
        return None
    kind = feature.brought(now.plan.interior)
    cover = standing(kind, step(hider.at, 70, fixture_kind(kind).size[1] / 2 + 0.7), 270)
    crouched = put(hider, hider.at, 10, gesture="take_cover")
    placed = tuple(crouched if each is hider else each for each in now.figures)
    return now.with_figures(*placed).bringing(cover, feature, (100, 80))


def from_the_side(now: Arrangement) -> Business | None:
    """A lone sitter seen from the side, since head on they would hide a seat as small as a toilet."""
    seat = next((each for each in now.plan.fixtures if len(now.figures) == 1 and covers(each, now.figures[0].at)), None)
    if not seat:
        return None
    headings = fan(now.figures[0].facing + 180, 62, -62)
    return now.at(seat, headings, corners(seat))


def drawn_up(features: Sequence[Feature], figures: Sequence[Figure], plan: FloorPlan) -> FloorPlan:
    """The set with a grill, a lamp or a fire before whoever sits at one."""
    sitters = [each for each in figures if each.pose == "sitting"]
    feature = next((each for each in features if each.sat_at and not each.used and each.brought(plan.interior)), None)
    if not (feature and sitters) or any(gap(f.at, sitters[0].at) < 1.8 for f in own_fixtures(feature, plan)):
        return plan
    kind, first = feature.brought(plan.interior), sitters[0]
    added = standing(kind, step(first.at, first.facing, fixture_kind(kind).size[1] / 2 + 0.42), first.facing + 180)
    if any(covers(added, each.at, 0.1) for each in figures):
        return plan
    return with_room_for(plan, added, added, [each.at for each in sitters])


def at_hand(figures: Sequence[Figure], loose: Sequence[Thing], things: Sequence[Placed]) -> tuple[Placed, ...]:
    """The things, with the prop that is kicked or stooped for put where the gesture goes."""
    doers = (each for each in figures if stance_of(each.gesture).prop_at and not (each.partner or each.touches))
    doer = next((each for each in doers if not each.holds), None)
    if not (doer and loose and (spot := stance_of(doer.gesture).prop_at)):
        return tuple(things)
    prop = Placed(thing=loose[0], at=step(doer.at, doer.facing, spot[0]), height=spot[2], cheated=True)
    return *(each for each in things if each.thing != prop.thing), prop
