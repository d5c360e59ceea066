"""Gestures that take two: who is paired with whom, and how each answers the other."""

from collections.abc import Callable, Sequence

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.shots import RESTING, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.contact.variants import as_made_to, variants

Pair = tuple[int, int]
"""The places in a shot of whoever makes a gesture, and of their partner."""
Two = tuple[Figure, Figure]
"""Whoever makes the gesture, and their partner."""
Clinch = Callable[[Figure, Figure, FloorPlan], Two]
"""Places two whose bodies are so entangled that where one is follows from where the other is."""
_LAP = "on_the_lap"
_OFF_THE_GROUND = 1.2
"""The height of the pelvis, in metres, above which a stance is not on its feet."""
_WEEPING = ("tearful", "sobbing")


def pairs(figures: Sequence[Performance]) -> list[Pair]:
    """Each who makes a gesture that takes two, with whom they make it to. Nobody is in two pairs."""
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
    """The performances with each partner's answer to a gesture, and in the poses that the gestures need."""
    cast = [
        each.but(gesture=together) if each.touching and (together := stance_of(each.gesture).together) else each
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
    """The maker, with the variant of their gesture that suits the partner's pose and state."""
    lower, over = f"{maker.gesture}_down", partner.pose == "lying" != maker.pose
    if over and is_known(lower) and (partner.fallen or not stance_of(lower).feet):
        return maker.but(gesture=lower)
    if maker.gesture == "embrace" and maker.expression in _WEEPING and partner.expression not in _WEEPING:
        return maker.but(gesture="cry_on")
    return maker.but(gesture=as_made_to(maker, partner))


def _answering(partner: Performance, maker: Performance) -> Performance:
    """The partner, as they respond to the maker's gesture."""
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
    return partner.but(**changes)


def _joining_in(gesture: str) -> tuple[str, ...]:
    """The gestures that a partner gives up in order to answer this one."""
    tables = (*variants().partner.values(), *variants().maker.values())
    plain = (name for table in tables for name, variant in table.items() if variant == gesture)
    cut_short = ("rise", "get_up") if stance_of(gesture).face == "angry" else ()
    return gesture.removesuffix("_down"), "reach", *plain, *cut_short, *["embrace"] * (gesture == "cry_on")


def _in_a_lap(one: Performance, other: Performance) -> tuple[Performance, Performance]:
    """One sits, and the other lies across them, whichever the line names first. Otherwise the lap holds no one."""
    if {one.pose, other.pose} != {"sitting", "lying"}:
        return one.but(gesture=""), other
    sitter, sleeper = (one, other) if one.pose == "sitting" else (other, one)
    sitter = sitter.but(gesture=_LAP, attends=sleeper.character)
    sleeper = sleeper.but(gesture="across_a_lap", attends=sitter.character, fallen=False)
    return (sitter, sleeper) if one.pose == "sitting" else (sleeper, sitter)


def shows_its_own_way(name: str) -> bool:
    """Whether a gesture has its own arrow for the whole body, or has it hanging on to something."""
    gesture = stance_of(name)
    hangs = bool(gesture.scenery) and gesture.pelvis[1] > _OFF_THE_GROUND
    return gesture.rises and (hangs or any(mark.kind == "arrow" and mark.anchor == "floor" for mark in gesture.marks))


def _risen(figure: Performance) -> Performance:
    """The performance on its feet, if its gesture has the whole body rise."""
    down = figure.fallen and figure.pose == "lying"
    gesture = variants().fallen.get(figure.gesture, figure.gesture) if down else figure.gesture
    rises = stance_of(gesture).rises and figure.pose in (*RESTING, "kneeling")
    return figure.but(pose="standing", gesture=gesture) if rises else figure
