"""Moving a shot's marks to where its lines have people: beside, behind or far from each other, following or parting."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from scenelab_assets.film.geometry import bearing, gap, step, turn
from scenelab_assets.film.sets.floor import clear_near, is_cramped, master_heading
from scenelab_assets.film.shots import RESTING, Performance, Pose
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking.relations import APART, FAR, WAYS, Room
from scenelab_assets.film.staging.marks import Mark, put
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.placements import Relation
from scenelab_assets.records import CharacterId

FLIGHTS: Mapping[Relation, str] = {"downstairs": "step_down", "upstairs": "step_up"}
"""The gesture for each way of taking the stairs."""
TRAVELS: tuple[Relation, ...] = (
    "towards", "away", "follows", "leads", "indoors", "outdoors", "bound", "passes", "opposite", "backwards",
    "doorward", *FLIGHTS,
)  # fmt: skip
GAITS: Mapping[Relation, Pose] = {"walking": "walking", "running": "running"}
_IN_FILE = ("follows", "leads")
_IN_COMPANY = ("away", "towards", "passes", *_IN_FILE)
"""Relations in which everyone else who is on the move goes the same way."""


class Placement(NamedTuple):
    """How a line has one person to another, or to the set."""

    relation: Relation
    who: CharacterId
    of: CharacterId | None
    ahead: tuple[CharacterId, ...] = ()
    """Who else is followed."""


def under_way(figures: Sequence[Performance], placements: Sequence[Placement]) -> tuple[Performance, ...]:
    """The performances, with those walking or running whom a line has go by no verb of their own."""
    gaits = {each.who: GAITS[each.relation] for each in placements if each.relation in GAITS}

    def going(figure: Performance) -> Performance:
        if figure.character not in gaits or figure.pose not in ("standing", "walking", "holding"):
            return figure
        passage = "crosses" if figure.passage == "stays" else figure.passage
        return figure.but(pose=gaits[figure.character], passage=passage)

    return tuple(map(going, figures))


def as_placed(figures: Sequence[Performance], placements: Sequence[Placement]) -> tuple[Performance, ...]:
    """The performances as their placements change them.

    Nobody looks at someone whom they have their back to, nor do two who stand side by side in silence.
    """
    cast = {each.character: each for each in under_way(figures, placements)}
    silent = not any(each.speaking for each in figures)
    for relation, who, of, _ in placements:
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
                cast[person] = cast[person].but(attends=None)
    return tuple(cast.values())


def _seeing_off(figure: Performance, leaver: CharacterId) -> Performance:
    """Whoever is idle watches the one who leaves."""
    idle = figure.attends and figure.passage == "stays" and not (figure.gesture or figure.touching)
    return figure.but(attends=leaver) if idle and figure.character != leaver else figure


def _on_a_flight(figure: Performance, gesture: str) -> Performance:
    """The performance with a climbing gesture, if they are on their way with nothing and nobody in hand."""
    doing = gestures().get(figure.gesture)
    climbs = figure.passage != "stays" and (not doing or doing.kind in ("head", "face", "body"))
    return figure.but(gesture=gesture) if climbs else figure


def arranged(marks: Sequence[Mark], placements: Sequence[Placement], plan: FloorPlan) -> list[Mark]:
    placed = {mark.character: mark for mark in marks}
    for relation, who, of, ahead in () if is_cramped(plan) else placements:
        if relation in ("far", "apart") and of in placed and placed[who].pose in RESTING:
            who, of = of, who
        if relation in WAYS and of in placed and placed[who].pose not in RESTING:
            rest = [mark for person, mark in placed.items() if person not in (who, of)]
            before = placed[who]
            placed[who], placed[of] = WAYS[relation](before, placed[of], Room(plan, rest))
            leader, front = placed[of if relation == "leads" else who], placed[of]
            if relation in _IN_COMPANY and (relation == "away" or placed[who] != before):
                for each in (each for each in rest if each.moves_to and each.pose == leader.pose):
                    if each.character in ahead:
                        placed[each.character] = front = _along_with(each, front, plan, behind=False)
                    else:
                        placed[each.character] = leader = _along_with(each, leader, plan, behind=relation in _IN_FILE)
    return list(placed.values())


def off_shore(marks: Sequence[Mark], wet: Collection[CharacterId], plan: FloorPlan) -> list[Mark]:
    """The marks, with those who are in the water well out from the first who is on the bank."""
    dry = next((each for each in marks if each.character not in wet), None)
    first = next((each for each in marks if each.character in wet), None)
    if plan.interior or not (dry and first) or gap(dry.at, first.at) > APART:
        return list(marks)
    master = master_heading(plan)
    out = step(dry.at, master + math.copysign(38, turn(master, bearing(dry.at, first.at))), FAR)
    swing = turn(bearing(first.at, dry.at), bearing(out, dry.at))

    def moved(mark: Mark) -> Mark:
        at = step(mark.at, bearing(first.at, out), gap(first.at, out)) if mark.character in wet else mark.at
        return put(mark, at, mark.facing + swing, gap(mark.at, mark.moves_to) if mark.moves_to else 0)

    return [moved(each) if each.character in wet or each is dry else each for each in marks]


def _along_with(mark: Mark, leader: Mark, plan: FloorPlan, *, behind: bool) -> Mark:
    wish = step(leader.at, leader.facing + (150 if behind else 50), 1)
    return put(mark, clear_near(plan, wish, [(leader.at, 0.7)]), leader.facing, 1.1 if behind else 1.6)
