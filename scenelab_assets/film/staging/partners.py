"""Gestures that take two: who answers them, and what each then touches."""

from collections.abc import Iterator, Sequence

from scenelab_assets.film.frame import Figure, Placed
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.people.stances import is_known, stance_of
from scenelab_assets.film.shots import RESTING, Performance
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.meetings import OUT_OF_REACH, Pair, in_the_bath, moved_to, spine_of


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
        partner = cast[other]
        lower, over = f"{cast[at].gesture}_down", partner.pose == "lying" != cast[at].pose
        if over and is_known(lower) and (partner.fallen or not stance_of(lower).feet):
            cast[at] = cast[at].model_copy(update={"gesture": lower})
        gesture = stance_of(cast[at].gesture)
        changes: dict[str, object] = {"attends": cast[at].character}
        # Whoever reaches for what is offered, or joins in, does it the way that meets the other's hands.
        obliges = partner.gesture in (cast[at].gesture.removesuffix("_down"), "reach") or not is_known(partner.gesture)
        if obliges or gesture.meets in ("over", "carrying") or (gesture.meets == "behind" and gesture.reply):
            # Nobody is propped up by someone who lies beside them.
            level = cast[at].pose == "lying" and stance_of(gesture.reply).propped
            changes["gesture"] = cast[at].gesture if level else gesture.reply
        if gesture.meets == "behind":
            changes["attends"] = None
        if gesture.meets == "over":
            changes |= {"pose": "lying", "fallen": True}
        cast[other] = partner.model_copy(update=changes)
    return tuple(_risen(each) for each in cast)


def shows_its_own_way(name: str) -> bool:
    """Whether a gesture has the whole body on its way somewhere, with an arrow to say so."""
    gesture = stance_of(name)
    return gesture.rises and any(mark.kind == "arrow" and mark.anchor == "floor" for mark in gesture.marks)


def _risen(figure: Performance) -> Performance:
    rises = stance_of(figure.gesture).rises and figure.pose in (*RESTING, "kneeling")
    return figure.model_copy(update={"pose": "standing"}) if rises else figure


def _bathing(figure: Figure, plan: FloorPlan) -> Figure:
    """Nobody swims or wades in a bath."""
    afloat = stance_of(figure.gesture).water is not None and in_the_bath(figure, plan) is not figure
    return figure.model_copy(update={"gesture": "bathe"}) if afloat else figure


def in_touch(figures: Sequence[Figure], partners: Sequence[Pair], plan: FloorPlan) -> tuple[Figure, ...]:
    """Each of a pair knows where the other is, once the other has leant in."""
    met = [_bathing(figure, plan) for figure in figures]
    for at, other in partners:
        if gap(met[at].at, met[other].at) < OUT_OF_REACH and "crowd" not in (met[at].build, met[other].build):
            for one, two in ((at, other), (other, at), (at, other)):
                met[one] = met[one].model_copy(update={"partner": spine_of(met[two], plan)})
    return tuple(met)


def _mounts(figures: Sequence[Figure], things: Sequence[Placed]) -> Iterator[tuple[str, Figure | Placed]]:
    yield from ((f"ride_{each.thing.shape}", each) for each in things)
    yield from ((f"ride_{each.build}", each) for each in figures if each.pose not in RESTING)


def mounted(figures: Sequence[Figure], things: Sequence[Placed]) -> tuple[Figure, ...]:
    """Whoever rides is astride what there is to ride, one on each."""
    mounts = (each for each in _mounts(figures, things) if is_known(each[0]))
    riders = list(figures)
    for at, figure in enumerate(figures):
        rides = figure.gesture == "ride" and figure.build not in ("crowd", *ANIMALS)
        if rides and (mount := next(mounts, None)):
            name, under = mount
            riders[at] = moved_to(figure, under.at, under.facing, gesture=name, pose="standing", looks_at=None)
    return tuple(riders)


def are_as_one(figures: Sequence[Figure]) -> bool:
    """Whether anyone is borne, leant over, in a crowd, or close beside or behind another: no line runs between."""
    made = [(stance_of(figure.gesture), figure) for figure in figures]
    crowds = [figure for figure in figures if figure.build == "crowd"]
    return any(gap(crowd.at, each.at) < 1 for crowd in crowds for each in figures if each is not crowd) or any(
        gesture.borne or (figure.partner and (gesture.meets in ("beside", "behind") or figure.pose == "lying"))
        for gesture, figure in made
    )
