"""Which of those in a frame each placing phrase is about."""

from collections.abc import Sequence
from typing import NamedTuple

from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.shots import RESTING, Direction, Performance
from scenelab_assets.film.staging.blocking.arranging import FLIGHTS, GAITS, TRAVELS, Placement, under_way
from scenelab_assets.film.words.placements import Relation
from scenelab_assets.records import CharacterId

_OF_ONE: tuple[Relation, ...] = ("indoors", "outdoors", "bound", "doorward", *FLIGHTS)


class Said(NamedTuple):
    """A placing phrase, such as `behind Ada`, before it is known who is in frame."""

    relation: Relation
    who: tuple[CharacterId, ...]
    """Whom it may be said of, the likeliest first."""
    of: CharacterId | None
    party: tuple[CharacterId, ...] = ()
    """All of whom it is said, if they are several."""
    ahead: tuple[CharacterId, ...] = ()
    """All who are followed, if they are several."""


def apportioned(said: Sequence[Said], direction: Direction, crowds: frozenset[CharacterId]) -> tuple[Placement, ...]:
    """The placements that the phrases give those in frame. Whoever goes to someone does not also leave them."""
    gaits = tuple(filter(None, (_gait(each, direction.figures) for each in said if each.relation in GAITS)))
    gaits += tuple(gait for each in said for gait in _in_step(each, direction.figures))
    figures = under_way(direction.figures, gaits)
    placed = (_placement(each, figures, crowds) for each in said if each.relation not in (*GAITS, "along"))
    found = dict.fromkeys((*gaits, *filter(None, placed)))
    passed = {(each.who, each.of) for each in found if each.relation == "passes" and len(figures) == 2}
    found = dict.fromkeys(each for each in found if each.relation != "towards" or (each.who, each.of) not in passed)
    nearing = {each.who for each in found if each.relation in ("towards", "follows")}
    return tuple(each for each in found if not (each.who in nearing and each.relation in ("away", "far")))


def _in_step(said: Said, figures: Sequence[Performance]) -> list[Placement]:
    """Gaits for the rest of a party, who go at the pace of the one who is seen to move."""
    going = (*said.who, said.of) if said.relation == "along" else said.party if said.relation in TRAVELS else ()
    party = [each for each in figures if each.character in going]
    paces = [gait for each in party for gait, pose in GAITS.items() if each.pose == pose and each.passage != "stays"]
    return [Placement(pace, each.character, None) for pace in paces[:1] for each in party if each.passage == "stays"]


def _gait(said: Said, figures: Sequence[Performance]) -> Placement | None:
    """The phrase's pace, given to its likeliest doer, or to whoever is carrying someone."""
    framed = {each.character: each for each in figures}
    likeliest = (*said.who, *([] if said.who else (each for each in framed if each != said.of)), said.of)
    who = next((framed[each] for each in likeliest if each in framed), None)
    carrier = next((each for each in figures if stance_of(each.gesture).meets == "carrying"), who)
    return Placement(said.relation, carrier.character, None) if who and carrier else None


def _placement(said: Said, figures: Sequence[Performance], crowds: frozenset[CharacterId]) -> Placement | None:
    framed = {each.character: each for each in figures}
    if said.relation in ("among", "looks_on"):
        there = [each for each in (said.of, *said.who, *framed) if each in framed]
        crowd, one = (next((each for each in there if (each in crowds) == many), None) for many in (True, False))
        return Placement(said.relation, crowd, one) if crowd and one else None
    able = [framed[each] for each in said.who or framed if each in framed and each != said.of]
    if said.relation == "leads" and said.who and any(each.passage != "stays" for each in figures):
        able = able[:1]
    elif said.relation in TRAVELS:
        able = [each for each in able if each.passage != "stays"]
    else:
        able = [each for each in able[:1] if each.pose not in RESTING or said.relation == "apart"]
    if not able:
        return None
    who = able[0].character
    # Those who go together neither leave nor near each other.
    together = said.relation in ("away", "passes") or (said.relation == "towards" and len(able) < len(framed))
    same = [each.character for each in able] if together else [who]
    likeliest = (*framed, *said.who) if said.relation == "follows" else (*said.who, *framed)
    others = (each for each in (*likeliest, able[0].attends) if each not in same)
    there = [each for each in others if each and (each in framed or each == able[0].attends)]
    outside = [each for each in there if each not in said.party] or there * (said.relation in ("close", "follows"))
    of = said.of or next(iter(outside), None)
    if said.relation in _OF_ONE:
        return Placement(said.relation, who, None)
    return Placement(said.relation, who, of, said.ahead) if of and of != who else None
