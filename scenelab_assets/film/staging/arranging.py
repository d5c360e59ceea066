"""Moving a shot's marks to where its lines have people: beside, behind or far from each other, following or parting."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from scenelab_assets.film.geometry import bearing, gap, step, turn
from scenelab_assets.film.sets.floor import clear_near, is_cramped, master_heading
from scenelab_assets.film.shots import RESTING, Performance, Pose
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.staging.marks import Mark
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.placements import Relation, placement_words
from scenelab_assets.records import CharacterId

FLIGHTS: Mapping[Relation, str] = {"downstairs": "step_down", "upstairs": "step_up"}
TRAVELS: tuple[Relation, ...] = (
    "towards", "away", "follows", "leads", "indoors", "outdoors", "bound", "passes", "opposite", "backwards",
    "doorward", *FLIGHTS,
)  # fmt: skip
GAITS: Mapping[Relation, Pose] = {"walking": "walking", "running": "running"}
_IN_FILE = ("follows", "leads")
_IN_COMPANY = ("away", "towards", "passes", *_IN_FILE)
"""The rest who are on the move go the same way."""
_FAR, _APART = 5, 3.2


class Placement(NamedTuple):
    relation: Relation
    who: CharacterId
    of: CharacterId | None


def under_way(figures: Sequence[Performance], placements: Sequence[Placement]) -> tuple[Performance, ...]:
    """With those on the move whom a line has go, by no verb of their own."""
    gaits = {each.who: GAITS[each.relation] for each in placements if each.relation in GAITS}

    def going(figure: Performance) -> Performance:
        if figure.character not in gaits or figure.pose not in ("standing", "walking", "holding"):
            return figure
        passage = "crosses" if figure.passage == "stays" else figure.passage
        return figure.model_copy(update={"pose": gaits[figure.character], "passage": passage})

    return tuple(map(going, figures))


def as_placed(figures: Sequence[Performance], placements: Sequence[Placement]) -> tuple[Performance, ...]:
    """Nobody looks at someone whom they have their back to, nor do two who stand side by side in silence."""
    cast = {each.character: each for each in under_way(figures, placements)}
    silent = not any(each.speaking for each in figures)
    for relation, who, of in placements:
        if of in cast and cast[of].pose == "lying":
            continue
        if relation in FLIGHTS:
            cast = {person: _on_a_flight(each, FLIGHTS[relation]) for person, each in cast.items()}
        if relation == "away" and silent:
            cast = {person: _seeing_off(each, who) for person, each in cast.items()}
        both = (who, of) * silent
        turned = {"back_to": (who,), "behind": (of,), "hails": (of,), "abreast": both, "looks_on": both}
        turned["among"] = (of,) * silent
        for person in (each for each in turned.get(relation, ()) if each in cast and len(cast) > 1):
            if not cast[person].touching and not cast[person].gesture.endswith("_back"):
                cast[person] = cast[person].model_copy(update={"attends": None})
    return tuple(cast.values())


def _seeing_off(figure: Performance, leaver: CharacterId) -> Performance:
    idle = figure.attends and figure.passage == "stays" and not (figure.gesture or figure.touching)
    return figure.model_copy(update={"attends": leaver}) if idle and figure.character != leaver else figure


def _on_a_flight(figure: Performance, gesture: str) -> Performance:
    """If they are on their way, with nothing and nobody in hand."""
    doing = gestures().get(figure.gesture)
    climbs = figure.passage != "stays" and (not doing or doing.kind in ("head", "face", "body"))
    return figure.model_copy(update={"gesture": gesture}) if climbs else figure


def arranged(marks: Sequence[Mark], placements: Sequence[Placement], plan: FloorPlan) -> list[Mark]:
    placed = {mark.character: mark for mark in marks}
    for relation, who, of in () if is_cramped(plan) else placements:
        if relation in ("far", "apart") and of in placed and placed[who].pose in RESTING:
            who, of = of, who
        if relation in _WAYS and of in placed and placed[who].pose not in RESTING:
            rest = [mark for person, mark in placed.items() if person not in (who, of)]
            before = placed[who]
            placed[who], placed[of] = _WAYS[relation](before, placed[of], _Room(plan, rest))
            leader = placed[of if relation == "leads" else who]
            if relation in _IN_COMPANY and (relation == "away" or placed[who] != before):
                for each in (each for each in rest if each.moves_to and each.pose == leader.pose):
                    placed[each.character] = leader = _along_with(each, leader, plan, behind=relation in _IN_FILE)
    return list(placed.values())


def off_shore(marks: Sequence[Mark], wet: Collection[CharacterId], plan: FloorPlan) -> list[Mark]:
    """Those who are in the water are well out from the first who is on the bank."""
    dry = next((each for each in marks if each.character not in wet), None)
    first = next((each for each in marks if each.character in wet), None)
    if plan.interior or not (dry and first) or gap(dry.at, first.at) > _APART:
        return list(marks)
    master = master_heading(plan)
    out = step(dry.at, master + math.copysign(38, turn(master, bearing(dry.at, first.at))), _FAR)
    swing = turn(bearing(first.at, dry.at), bearing(out, dry.at))

    def moved(mark: Mark) -> Mark:
        at = step(mark.at, bearing(first.at, out), gap(first.at, out)) if mark.character in wet else mark.at
        return put(mark, at, mark.facing + swing, gap(mark.at, mark.moves_to) if mark.moves_to else 0)

    return [moved(each) if each.character in wet or each is dry else each for each in marks]


def _along_with(mark: Mark, leader: Mark, plan: FloorPlan, *, behind: bool) -> Mark:
    wish = step(leader.at, leader.facing + (150 if behind else 50), 1)
    return put(mark, clear_near(plan, wish, [(leader.at, 0.7)]), leader.facing, 1.1 if behind else 1.6)


class _Room(NamedTuple):
    plan: FloorPlan
    others: Sequence[Mark]

    def near(self, wish: Point, apart_from: Mark) -> Point:
        return clear_near(self.plan, wish, [(apart_from.at, 0.45), *((each.at, 0.6) for each in self.others)])


def put(mark: Mark, at: Point, facing: float, onwards: float = 0) -> Mark:
    """There, and going so many metres further."""
    moves_to = step(at, facing, onwards) if onwards else None
    return mark.model_copy(update={"at": at, "facing": round(facing) % 360, "moves_to": moves_to})


def _abreast(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    """Each keeps their side of the screen."""
    if one.moves_to or other.moves_to or other.pose in RESTING or _are_abreast(one, other):
        return one, other
    master = master_heading(room.plan)
    side = master + (90 if turn(master, bearing(other.at, one.at)) > 0 else -90)
    at = room.near(step(other.at, side, 0.62), other)
    return put(one, at, master + 180), put(other, other.at, master + 180)


def _are_abreast(one: Mark, other: Mark) -> bool:
    return one.facing == other.facing and gap(one.at, other.at) < 0.9


def _hails(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    if other.pose in RESTING:
        return one, other
    way = bearing(one.at, other.at)
    return put(one, room.near(step(other.at, way, -2.4), other), way), put(other, other.at, way)


def _looks_on(crowd: Mark, one: Mark, room: _Room) -> tuple[Mark, Mark]:
    """From the back of it."""
    if one.pose in RESTING or one.moves_to:
        return crowd, one
    way = master_heading(room.plan) - 115
    return put(crowd, room.near(step(one.at, way + 35, 1.9), one), way), put(one, one.at, way)


def _behind(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    if other.moves_to:
        return _follows(one, other, room) if one.moves_to else _away(other, one, room)[::-1]
    if other.pose == "lying":
        return one, other
    if other.pose != "sitting":
        other = put(other, other.at, bearing(one.at, other.at))
    way = other.facing + 180 + 25 * (other.pose == "sitting")
    at = room.near(step(other.at, way, 1.9 if one.moves_to else 0.95), other)
    return put(one, at, bearing(at, other.at), 1.3 * bool(one.moves_to)), other


def _at(apart: float) -> Callable[[Mark, Mark, _Room], tuple[Mark, Mark]]:
    def placed(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
        way = bearing(other.at, one.at)
        at = room.near(step(other.at, way, apart), other)
        onwards = gap(one.at, one.moves_to) if one.moves_to and apart > 1 else 0
        return put(one, at, one.facing if onwards else bearing(at, other.at), onwards), other

    return placed


def _back_to(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    return put(one, one.at, bearing(other.at, one.at), 1.6 * bool(one.moves_to)), other


def _among(crowd: Mark, one: Mark, room: _Room) -> tuple[Mark, Mark]:
    """Most of them are beyond, so that none hides the one. Several people are better seen with it behind them all."""
    if len(room.others) > 1:
        return crowd, one
    master, walker = master_heading(room.plan), next((each for each in (one, crowd) if each.moves_to), None)
    across = walker and room.plan.kind not in placement_words().corridors
    facing = master - 125 if across else master + 180
    crowd = put(crowd, step(one.at, master, 0.95 if room.others else 0.7), facing, 1.8 * bool(crowd.moves_to))
    return crowd, one if one.pose in RESTING else put(one, one.at, facing, 1.8 * bool(one.moves_to))


def _between(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    if not room.others:
        return one, other
    way = bearing(room.others[0].at, other.at)
    at = step(room.others[0].at, way, max(0.8, gap(room.others[0].at, other.at) / 2))
    if other.pose not in RESTING:
        other = put(other, room.near(step(at, way, 0.95), one.model_copy(update={"at": at})), way + 180)
    return put(one, at, way), other


def _towards(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    if not one.moves_to or other.moves_to:
        return one, other
    at = room.near(step(other.at, bearing(other.at, one.at), max(gap(one.at, other.at), 2)), other)
    return put(one, at, bearing(at, other.at), max(0.5, gap(at, other.at) - 0.45)), other


def _away(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    if not one.moves_to:
        return one, other
    way = other.facing + 180 if other.moves_to else bearing(other.at, one.at)
    at = room.near(step(other.at, way, 1.5), other)
    return put(one, at, way, 1.8), other


def _follows(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    if other.pose in RESTING or not (one.moves_to or other.moves_to):
        return one, other
    way = master_heading(room.plan) - 110
    one, other = _at_the_pace_of(other, one), _at_the_pace_of(one, other)
    at = room.near(step(other.at, way + 180, 1.7), other)
    return put(one, at, bearing(at, other.at), 1.1), put(other, other.at, way, 1.6)


def _leads(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    return _follows(other, one, room)[::-1] if other.pose not in RESTING else (one, other)


def _passes(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    """On the side of the lens, and just gone by."""
    if not one.moves_to:
        return one, other
    master = master_heading(room.plan)
    way = master - 90
    at = room.near(step(step(other.at, master, -0.8), way, 0.7), other)
    return put(one, at, way, 1.8), put(other, other.at, way, 1.1) if other.moves_to else other


def _opposite(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    if not one.moves_to or other.pose in RESTING:
        return one, other
    one, other = _passes(one, other, room)
    return one, put(_at_the_pace_of(one, other), other.at, one.facing + 180, 1.8)


def _at_the_pace_of(walker: Mark, mark: Mark) -> Mark:
    return mark if mark.moves_to else mark.model_copy(update={"pose": walker.pose})


def _backwards(one: Mark, other: Mark, room: _Room) -> tuple[Mark, Mark]:
    """Ahead of the other, and facing them."""
    if not one.moves_to or other.pose in RESTING:
        return one, other
    one, other = _leads(one, other, room)
    return one.model_copy(update={"facing": (one.facing + 180) % 360}), other


_WAYS: Mapping[Relation, Callable[[Mark, Mark, _Room], tuple[Mark, Mark]]] = {
    "abreast": _abreast, "behind": _behind, "far": _at(_FAR), "close": _at(0.5), "back_to": _back_to, "among": _among,
    "between": _between, "towards": _towards, "away": _away, "follows": _follows, "leads": _leads,
    "apart": _at(_APART), "hails": _hails, "looks_on": _looks_on,
    "passes": _passes, "opposite": _opposite, "backwards": _backwards,
}  # fmt: skip
