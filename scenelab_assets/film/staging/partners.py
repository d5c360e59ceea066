"""Gestures that take two: who answers them, and what each then touches."""

from collections.abc import Iterator, Sequence

from scenelab_assets.film.entities import is_one_person
from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.bodies import SUNKEN
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.shots import RESTING, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.clinches import clinched, clinging
from scenelab_assets.film.staging.distances import spaced
from scenelab_assets.film.staging.ganging import closed_in, is_a_hold, seconded
from scenelab_assets.film.staging.marks import put
from scenelab_assets.film.staging.meetings import OUT_OF_REACH, Pair, in_the_bath, spine_of
from scenelab_assets.film.staging.variants import as_made_to, as_posed, variants

_LAP = "on_the_lap"
_OFF_THE_GROUND = 1.2
_WEEPING = ("tearful", "sobbing")


def pairs(figures: Sequence[Performance]) -> list[Pair]:
    """Nobody is in two."""
    order = {figure.character: at for at, figure in enumerate(figures)}
    found: list[Pair] = []
    # Whoever is carried stays in the arms, whatever else they do.
    for at, figure in sorted(enumerate(figures), key=lambda each: stance_of(each[1].gesture).meets != "carrying"):
        other = order.get(figure.attends or "", at)
        gesture = stance_of(figure.gesture)
        meant = other != at and gesture.apart and (figure.touching or not gesture.or_a_thing)
        if meant and not any({at, other} & set(pair) for pair in found):
            found.append((at, other))
    return found


def rehearsed(figures: Sequence[Performance]) -> tuple[Performance, ...]:
    """With each partner's answer to a gesture, and the poses that the gestures need."""
    cast = [
        each.model_copy(update={"gesture": together})
        if each.touching and (together := stance_of(each.gesture).together)
        else each
        for each in figures
    ]
    for at, other in pairs(cast):
        if cast[at].gesture == _LAP:
            cast[at], cast[other] = _in_a_lap(cast[at], cast[other])
        else:
            cast[at] = _suited(cast[at], cast[other])
            cast[other] = _answering(cast[other], cast[at])
    return tuple(_risen(each) for each in cast)


def _suited(maker: Performance, partner: Performance) -> Performance:
    lower, over = f"{maker.gesture}_down", partner.pose == "lying" != maker.pose
    if over and is_known(lower) and (partner.fallen or not stance_of(lower).feet):
        return maker.model_copy(update={"gesture": lower})
    if maker.gesture == "embrace" and maker.expression in _WEEPING and partner.expression not in _WEEPING:
        return maker.model_copy(update={"gesture": "cry_on"})
    return maker.model_copy(update={"gesture": as_made_to(maker, partner)})


def _answering(partner: Performance, maker: Performance) -> Performance:
    gesture, own = stance_of(maker.gesture), stance_of(partner.gesture)
    changes: dict[str, object] = {"attends": None if gesture.meets == "behind" else maker.character}
    # Whoever reaches for what is offered, or joins in, does it the way that meets the other's hands.
    obliges = partner.gesture in _joining_in(maker.gesture) or not is_known(partner.gesture)
    forced = gesture.meets in ("over", "carrying") or (gesture.meets == "behind" and gesture.reply)
    if obliges or forced or (stance_of(gesture.reply).rises and own.rolled):
        # Nobody is propped up by someone who lies beside them.
        level = maker.pose == "lying" and stance_of(gesture.reply).propped
        both = f"{gesture.reply}_{partner.gesture}"
        changes["gesture"] = maker.gesture if level else both if is_known(both) else gesture.reply
        if stance_of(gesture.reply).propped and partner.fallen and not level and partner.expression != "asleep":
            changes |= {"pose": "sitting", "on_floor": True, "fallen": False}
    if gesture.meets == "over":
        changes |= {"pose": "lying", "fallen": True}
    if maker.gesture == "embrace" == partner.gesture and partner.expression in _WEEPING:
        changes["gesture"] = "cry_on"
    return partner.model_copy(update=changes)


def _joining_in(gesture: str) -> tuple[str, ...]:
    tables = (*variants().partner.values(), *variants().maker.values())
    plain = (name for table in tables for name, variant in table.items() if variant == gesture)
    cut_short = ("rise", "get_up") if stance_of(gesture).face == "angry" else ()
    return gesture.removesuffix("_down"), "reach", *plain, *cut_short, *["embrace"] * (gesture == "cry_on")


def _in_a_lap(one: Performance, other: Performance) -> tuple[Performance, Performance]:
    """A line may tell it from either side. Unless one sits and the other lies, the lap holds something else."""
    if {one.pose, other.pose} != {"sitting", "lying"}:
        return one.model_copy(update={"gesture": ""}), other
    sitter, sleeper = (one, other) if one.pose == "sitting" else (other, one)
    sitter = sitter.model_copy(update={"gesture": _LAP, "attends": sleeper.character})
    sleeper = sleeper.model_copy(update={"gesture": "across_a_lap", "attends": sitter.character, "fallen": False})
    return (sitter, sleeper) if one.pose == "sitting" else (sleeper, sitter)


def shows_its_own_way(name: str) -> bool:
    """Whether a gesture has its own arrow for the whole body, or has it hanging on to something."""
    gesture = stance_of(name)
    hangs = bool(gesture.scenery) and gesture.pelvis[1] > _OFF_THE_GROUND
    return gesture.rises and (hangs or any(mark.kind == "arrow" and mark.anchor == "floor" for mark in gesture.marks))


def _risen(figure: Performance) -> Performance:
    down = figure.fallen and figure.pose == "lying"
    gesture = variants().fallen.get(figure.gesture, figure.gesture) if down else figure.gesture
    rises = stance_of(gesture).rises and figure.pose in (*RESTING, "kneeling")
    return figure.model_copy(update={"pose": "standing", "gesture": gesture}) if rises else figure


def _bathing(figure: Figure, plan: FloorPlan) -> Figure:
    """Nobody swims or wades in a bath."""
    afloat = stance_of(figure.gesture).water is not None and in_the_bath(figure, plan) is not figure
    if afloat and figure.gesture in (*SUNKEN, "lower_into_the_bath"):
        return in_the_bath(figure, plan).model_copy(update={"pose": "standing"})
    return figure.model_copy(update={"gesture": "bathe"}) if afloat else figure


def in_touch(figures: Sequence[Figure], partners: Sequence[Pair], plan: FloorPlan) -> tuple[Figure, ...]:
    """Each of a pair knows where the other is, once the other has leant in."""
    met = spaced([_bathing(as_posed(figure), plan) for figure in figures], plan)
    for at, other in partners:
        met[at], met[other] = clinched(*closed_in(met[at], met[other], plan), plan)
        lays_hands = met[at].build != "crowd" or is_a_hold(met[at].gesture)
        if gap(met[at].at, met[other].at) < OUT_OF_REACH and lays_hands and met[other].build != "crowd":
            for one, two in ((at, other), (other, at), (at, other)):
                met[one] = met[one].model_copy(update={"partner": spine_of(met[two], plan)})
    return seconded(met, partners, plan)


def _mounts(figures: Sequence[Figure], things: Sequence[Placed]) -> Iterator[tuple[str, Figure | Placed]]:
    yield from ((f"ride_{each.thing.shape}", each) for each in things)
    yield from ((f"ride_{each.build}", each) for each in figures if each.pose not in RESTING)


def mounted(figures: Sequence[Figure], things: Sequence[Placed]) -> tuple[Figure, ...]:
    """Whoever rides is astride what there is to ride, one on each."""
    mounts = (each for each in _mounts(figures, things) if is_known(each[0]))
    riders = list(figures)
    for at, figure in enumerate(figures):
        rides = figure.gesture == "ride" and is_one_person(figure.build)
        if rides and (mount := next(mounts, None)):
            name, under = mount
            riders[at] = put(figure, under.at, under.facing, gesture=name, pose="standing", looks_at=None)
    return clinging(riders, things)


def are_as_one(figures: Sequence[Figure]) -> bool:
    """Whether anyone is borne, leant over, in a crowd, or close beside or behind another: no line runs between."""
    made = [(stance_of(figure.gesture), figure) for figure in figures]
    crowds = [figure for figure in figures if figure.build == "crowd"]
    return any(gap(crowd.at, each.at) < 1 for crowd in crowds for each in figures if each is not crowd) or any(
        gesture.borne
        or figure.gesture in ("held_under", "pile_on")
        or (figure.partner and (gesture.meets in ("beside", "behind") or figure.pose == "lying"))
        for gesture, figure in made
    )
