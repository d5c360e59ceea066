"""People who do not touch, but whose gestures say how far apart they are and which way they face."""

from collections.abc import Sequence

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, gap, offset, step
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.floor import is_cramped, master_heading
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.marks import put

_FALLS = ("topple", "fall_back")
_WELL_APART = 2.8


def spaced(figures: Sequence[Figure], plan: FloorPlan) -> list[Figure]:
    """The figures, as far apart and facing as their gestures imply."""
    placed = list(figures)
    for rule in (_toppled_together, _shot_at, _hidden_from, _before_the_house, _by_the_ankles, _handed_down):
        placed = rule(placed, plan)
    return placed


def _making(gesture: str, figures: Sequence[Figure]) -> Figure | None:
    return next((each for each in figures if each.gesture == gesture), None)


def _toppled_together(figures: list[Figure], plan: FloorPlan) -> list[Figure]:
    """Two who fall at once fall the same way."""
    fallers, placed = [at for at, each in enumerate(figures) if each.gesture in _FALLS], list(figures)
    way = master_heading(plan) - 90
    for order, at in enumerate(fallers if len(fallers) > 1 else ()):
        spot = offset(figures[fallers[0]].at, way, -0.55 * order, 0.5 * order)
        placed[at] = put(figures[at], spot, way, looks_at=None, gesture="topple")
    return placed


def _away_from(figure: Figure, other: Figure, plan: FloorPlan) -> Figure:
    way = bearing(other.at, figure.at)
    places = (step(other.at, way + off, _WELL_APART) for off in (0, 20, -20))
    at = next((at for at in places if is_clear(plan, at)), None)
    stays = is_cramped(plan) or figure.moves_to or gap(figure.at, other.at) > _WELL_APART
    return figure if stays or not at else put(figure, at, bearing(at, other.at))


def _shot_at(figures: list[Figure], plan: FloorPlan) -> list[Figure]:
    """Someone who reels before a gun has been hit."""
    gunman, victim = _making("aim", figures), _making("recoil", figures)
    if not (gunman and victim) or (gunman.holds and gunman.holds.shape not in ("gun", "rifle")):
        return figures
    hit = _away_from(victim, gunman, plan).but(gesture="wounded")
    firing = gunman.but(gesture="fire", looks_at=hit.at)
    return [firing if each is gunman else hit if each is victim else each for each in figures]


def _hidden_from(figures: list[Figure], plan: FloorPlan) -> list[Figure]:
    """An animal watches someone who hides from a way off."""
    if not (hider := _making("hide", figures)) or is_cramped(plan):
        return figures
    # To one side, since what they hide behind is upstage.
    at = step(hider.at, master_heading(plan) - 90, _WELL_APART)
    watching = (each.build in ANIMALS and not each.moves_to and is_clear(plan, at) for each in figures)
    return [put(f, at, bearing(at, hider.at)) if moves else f for f, moves in zip(figures, watching, strict=True)]


def _before_the_house(figures: list[Figure], plan: FloorPlan) -> list[Figure]:
    """Whoever is on stage with someone who takes the applause faces front too, from a step behind."""
    star = _making("take_applause", figures)
    if not star or plan.kind != "stage":
        return figures
    back = master_heading(plan)

    def placed(figure: Figure) -> Figure:
        if figure is not star and (figure.gesture or figure.pose != "standing"):
            return figure
        return put(figure, figure.at if figure is star else step(figure.at, back, 1), back + 180, looks_at=None)

    return list(map(placed, figures))


def _by_the_ankles(figures: list[Figure], _: FloorPlan) -> list[Figure]:
    """The gesture of dragging draws a body of its own. If one of the cast lies there, they are that body."""
    dragger = _making("drag_a_body", figures)
    body = next((each for each in figures if each.pose == "lying" and each.build not in ANIMALS), None)
    if not (dragger and body) or body is dragger:
        return figures
    at, way = step(dragger.at, dragger.facing, 1.02), dragger.facing + 180
    hauled = put(body, at, way, pose="standing", gesture="hauled", looks_at=None)
    hauling = dragger.but(gesture="drag_by_the_ankles", looks_at=at)
    return [hauling if each is dragger else hauled if each is body else each for each in figures]


def _handed_down(figures: list[Figure], _: FloorPlan) -> list[Figure]:
    """Whoever takes something from someone who is carried comes to their head."""
    giver, taker = _making("carried_offer", figures), _making("reach", figures) or _making("take", figures)
    if not (giver and taker):
        return figures
    near = put(taker, step(giver.at, giver.facing + 180, 1.7), giver.facing, looks_at=giver.at)
    return [near if each is taker else each for each in figures]
