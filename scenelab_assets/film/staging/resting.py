"""Keeping people on the seat, bed or bath that a line has put them in, and their pusher behind a wheelchair."""

from collections.abc import Collection, Mapping, Sequence

from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import gap, step
from scenelab_assets.film.people.stances import stance_of
from scenelab_assets.film.sets.features import feature_named, features
from scenelab_assets.film.sets.fixtures import (
    BATH,
    covers,
    first_of_kind,
    fixture_kind,
    share_floor,
    standing,
    with_fixtures,
)
from scenelab_assets.film.sets.stations import Station
from scenelab_assets.film.shots import RESTING, Direction, Performance
from scenelab_assets.film.spaces import Fixture, FloorPlan
from scenelab_assets.film.staging.dressing import can_be_dressed
from scenelab_assets.film.staging.nooks import Stations
from scenelab_assets.film.staging.tableau import own_fixtures
from scenelab_assets.film.words.placements import placement_words
from scenelab_assets.records import CharacterId

Rests = Mapping[CharacterId, str]
"""The name of the feature that each is on or in."""
WHEELCHAIR = "wheelchair"
_BLOCKED = ("sofa", "bench", "bed", "stoop")
_SCENES_IN_A_CHAIR = 3
_PUSHING = ("push", "steer", "skid")
ON_THE_STAIRS = ("step_up", "step_down", "tumble_downstairs")


def _suits(figure: Performance, name: str, *, already: bool = False) -> bool:
    if name == BATH and stance_of(figure.gesture).water is not None:
        return True
    if name == BATH and already:
        return figure.passage == "stays" and not stance_of(figure.gesture).rises and figure.gesture != "rise"
    if name == WHEELCHAIR and already:
        up = figure.pose in ("lying", "walking") or figure.gesture == "rise" or stance_of(figure.gesture).rises
        return not up
    return figure.pose in features()[name].bears and not (figure.on_floor or figure.fallen)


def rests_after(direction: Direction, before: Rests, patients: Collection[CharacterId], stations: Stations) -> Rests:
    """Each keeps theirs until they are seen off it. One that is newly named goes to the first who could use it."""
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
    """Whoever sleeps there has a bench, or they would be taken for dead."""
    asleep = (each for each in direction.figures if each.pose == "lying" and each.expression == "asleep")
    return {each.character: "bench" for each in asleep if plan.kind in placement_words().roadways}


def wheeled_on(before: Rests, scenes_ago: int) -> Rests:
    """Whoever ends a scene in a wheelchair begins the next in it, until it has long gone unnamed."""
    return {person: name for person, name in before.items() if name == WHEELCHAIR and scenes_ago < _SCENES_IN_A_CHAIR}


def _passengers(figures: Sequence[Performance], patients: Collection[CharacterId]) -> list[Performance]:
    """Who may be in a wheelchair that nobody is said to sit in: one who has been in hospital, or is being pushed."""
    idle = [each for each in figures if each.gesture not in _PUSHING and each.passage == "stays"]
    idle = [each for each in idle if each.pose != "lying"]
    pushed = any(each.gesture in _PUSHING for each in figures)
    return [each for each in idle if each.character in patients] or idle * pushed


def patients_in(direction: Direction, plan: FloorPlan) -> list[CharacterId]:
    abed = [each.character for each in direction.figures if each.pose == "lying" and not each.fallen]
    return abed if abed and first_of_kind(plan, "hospital_bed") else []


def beyond_the_blocking(rests: Rests, plan: FloorPlan) -> Rests:
    """Without the sofas, benches and beds of which the set has its own, since marks are already on those."""

    def needed(name: str) -> bool:
        feature = features()[name]
        return bool(feature.brought(plan.interior)) and not (name in _BLOCKED and own_fixtures(feature, plan))

    return {person: name for person, name in rests.items() if needed(name) and can_be_dressed(plan)}


def rested(figures: Sequence[Figure], names: Sequence[str | None], plan: FloorPlan) -> tuple[list[Figure], FloorPlan]:
    """`names` go with the figures. People go to what is plumbed in, and anything else is put under them."""
    placed = list(figures)
    for at, (figure, name) in enumerate(zip(figures, names, strict=True)):
        if not name:
            continue
        kind = features()[name].brought(plan.interior)
        found = min(own_fixtures(features()[name], plan), key=lambda each: gap(each.at, figure.at), default=None)
        usual = fixture_kind(kind).use in ("seat", "bed")
        if not found or (usual and not covers(found, figure.at)):
            under = standing(kind, figure.at, figure.facing - 90 * (name == BATH))
            others = [each.at for each in figures if each is not figure and each.pose in RESTING]
            in_use = [each for each in plan.fixtures if any(covers(each, other) for other in others)]
            kept = (each for each in plan.fixtures if each in in_use or not (each == found or share_floor(under, each)))
            found, plan = under, with_fixtures(plan, *kept, under)
        if name == BATH:
            way = found.facing + (90 if BATH not in names[:at] else -90)
            seat = {"at": step(found.at, way, -0.3 * (names.count(BATH) > 1)), "facing": way % 360, "moves_to": None}
            pose = "sitting" if stance_of(figure.gesture).water is None else "standing"
            placed[at] = figure.model_copy(update={**seat, "pose": pose})
        elif not usual:
            placed[at] = figure.model_copy(update={"at": step(found.at, found.facing, 0.1), "facing": found.facing})
    if WHEELCHAIR in names:
        placed = _wheeled(placed, names.index(WHEELCHAIR), rolling=plan.kind in placement_words().corridors)
        plan = _with_a_way_for(placed, plan)
    return placed, _without_stairs(plan) if any(each.gesture in ON_THE_STAIRS for each in placed) else plan


def _with_a_way_for(figures: Sequence[Figure], plan: FloorPlan) -> FloorPlan:
    """Without the seats that a wheelchair's pusher would stand in."""
    pushers = [each.at for each in figures if each.gesture == "wheel"]

    def in_the_way(seat: Fixture) -> bool:
        is_a_seat = seat.kind != WHEELCHAIR and fixture_kind(seat.kind).use == "seat"
        return is_a_seat and any(covers(seat, at, 0.4) for at in pushers)

    return with_fixtures(plan, *(each for each in plan.fixtures if not in_the_way(each)))


def _without_stairs(plan: FloorPlan) -> FloorPlan:
    """A climber's own flight stands for the set's."""
    stairs = own_fixtures(features()["stairs"], plan)
    return with_fixtures(plan, *(each for each in plan.fixtures if each not in stairs))


def sitting_up(figure: Figure, plan: FloorPlan) -> Figure:
    """Whoever sits at the head of a bed, facing its foot, is under the covers still."""
    under = (each for each in plan.fixtures if fixture_kind(each.kind).use == "bed" and covers(each, figure.at))
    bed = next(under, None) if figure.pose == "sitting" else None
    if not bed or bed.facing != figure.facing or not is_one_person(figure.build):
        return figure
    return figure.model_copy(update={"pose": "lying", "propped": True, "at": step(figure.at, bed.facing, 0.3)})


def _wheeled(figures: Sequence[Figure], rider: int, *, rolling: bool) -> list[Figure]:
    """The first who pushes, goes along, or stands by in silence with free hands has the handles."""
    placed, chair = list(figures), figures[rider]
    placed[rider] = chair.model_copy(update={"pose": "sitting", "moves_to": None, "on_floor": False})
    for at, figure in enumerate(figures):
        attendant = len(figures) == 2 and figure.pose == "standing" and not (figure.holds or figure.partner)
        attendant = attendant and not figure.speaking
        pushes = figure.gesture in _PUSHING or ((figure.moves_to or attendant) and not figure.gesture)
        if pushes and at != rider and figure.pose != "sitting" and figure.build != "crowd":
            behind = step(chair.at, chair.facing + 180, 0.95)
            going = {
                "at": behind,
                "facing": chair.facing,
                "moves_to": step(chair.at, chair.facing, 2) if figure.moves_to or rolling else None,
                "pose": "walking" if rolling and figure.pose == "standing" else figure.pose,
            }
            placed[at] = figure.model_copy(update={**going, "gesture": "wheel", "looks_at": None})
            break
    return placed
