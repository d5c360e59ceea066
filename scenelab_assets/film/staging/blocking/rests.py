"""Who is on which seat, bed, bath or wheelchair, from one shot to the next."""

from collections.abc import Collection, Mapping, Sequence

from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.bringing import can_be_dressed, own_fixtures
from scenelab_assets.film.sets.features import feature_named, features
from scenelab_assets.film.sets.fixtures import BATH, first_of_kind
from scenelab_assets.film.sets.stations import Station
from scenelab_assets.film.shots import Direction, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.blocking.stationing import Stations
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId

Rests = Mapping[CharacterId, str]
"""The name of the feature that each is on or in."""
WHEELCHAIR = "wheelchair"
_HAVE_MARKS = ("sofa", "bench", "bed", "stoop")
_SCENES_IN_A_CHAIR = 3
PUSHING = ("push", "steer", "skid")


def _suits(figure: Performance, name: str, *, already: bool = False) -> bool:
    """Whether the performance could be on or in that feature, or could stay there if it `already` is."""
    if name == BATH and stance_of(figure.gesture).water is not None:
        return True
    if name == BATH and already:
        return figure.passage == "stays" and not stance_of(figure.gesture).rises and figure.gesture != "rise"
    if name == WHEELCHAIR and already:
        up = figure.pose in ("lying", "walking") or figure.gesture == "rise" or stance_of(figure.gesture).rises
        return not up
    return figure.pose in features()[name].bears and not (figure.on_floor or figure.fallen)


def rests_after(direction: Direction, before: Rests, patients: Collection[CharacterId], stations: Stations) -> Rests:
    """The rests as a shot leaves them.

    Each person keeps theirs until they are seen off it. One that is newly named goes to the first who could use it.
    """
    resting = (each for each in direction.figures if each.character in before)
    lifted = {each.attends for each in direction.figures if stance_of(each.gesture).meets == "carrying"}
    off = lifted | {each.character for each in resting if not _suits(each, before[each.character], already=True)}
    rests = {person: name for person, name in before.items() if person not in off}
    on_the_rim = [person for person, at in stations.items() if at.furniture == "rim"]
    if BATH in rests.values():
        rests |= {
            person: BATH for person, at in stations.items() if at.furniture == "in_the_bath" and person not in off
        }
    for name in filter(None, map(feature_named, direction.features)):
        users = [each for each in direction.figures if _suits(each, name) and each.character not in on_the_rim]
        if name == WHEELCHAIR and not users:
            users = _passengers(direction.figures, patients)
        if name == WHEELCHAIR and any(map(_is_fetching, direction.figures)):
            users = [each for each in users if stations.get(each.character) != Station("bed")]
        shared = name == BATH and any(stance_of(each.gesture).water is not None for each in users)
        if name == BATH and len(users) > 1 and not shared:
            # One of them is only on its rim, and the line does not say which.
            continue
        if shared or name not in rests.values():
            rests |= {each.character: name for each in users[: 2 if shared else 1]}
    return rests


def _is_fetching(figure: Performance) -> bool:
    return figure.passage != "stays" and not figure.gesture


def by_the_road(direction: Direction, plan: FloorPlan) -> Rests:
    """A bench for whoever sleeps by a road, or they would be taken for dead."""
    asleep = (each for each in direction.figures if each.pose == "lying" and each.expression == "asleep")
    return {each.character: "bench" for each in asleep if plan.kind in placement_words().roadways}


def wheeled_on(before: Rests, scenes_ago: int) -> Rests:
    """Whoever ends a scene in a wheelchair begins the next in it, until it has long gone unnamed."""
    return {person: name for person, name in before.items() if name == WHEELCHAIR and scenes_ago < _SCENES_IN_A_CHAIR}


def _passengers(figures: Sequence[Performance], patients: Collection[CharacterId]) -> list[Performance]:
    """Who may be in a wheelchair that nobody is said to sit in: one who has been in hospital, or is being pushed."""
    idle = [each for each in figures if each.gesture not in PUSHING and each.passage == "stays"]
    idle = [each for each in idle if each.pose != "lying"]
    pushed = any(each.gesture in PUSHING for each in figures)
    return [each for each in idle if each.character in patients] or idle * pushed


def patients_in(direction: Direction, plan: FloorPlan) -> list[CharacterId]:
    """Who lies in a hospital bed."""
    abed = [each.character for each in direction.figures if each.pose == "lying" and not each.fallen]
    return abed if abed and first_of_kind(plan, "hospital_bed") else []


def beyond_the_blocking(rests: Rests, plan: FloorPlan) -> Rests:
    """The rests, without the sofas, benches and beds of which the set has its own: marks are already on those."""

    def needed(name: str) -> bool:
        feature = features()[name]
        return bool(feature.brought(plan.interior)) and not (name in _HAVE_MARKS and own_fixtures(feature, plan))

    return {person: name for person, name in rests.items() if needed(name) and can_be_dressed(plan)}
