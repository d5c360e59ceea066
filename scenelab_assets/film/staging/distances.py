"""People who do not touch, but whose gestures say how far apart they are and which way they face."""

from collections.abc import Sequence

from scenelab_assets.film.frame import Figure
from scenelab_assets.film.geometry import bearing, gap, step
from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.film.sets.fixtures import is_clear
from scenelab_assets.film.sets.floor import is_cramped, master_heading
from scenelab_assets.film.spaces import FloorPlan
from scenelab_assets.film.staging.meetings import moved_to

_FALLS = ("topple", "fall_back")
_WELL_APART = 2.8


def spaced(figures: Sequence[Figure], plan: FloorPlan) -> list[Figure]:
    placed = list(figures)
    for rule in (_toppled_together, _shot_at, _hidden_from, _before_the_house):
        placed = rule(placed, plan)
    return placed


def _toppled_together(figures: list[Figure], plan: FloorPlan) -> list[Figure]:
    """Two who fall at once fall the same way."""
    fallers, placed = [at for at, each in enumerate(figures) if each.gesture in _FALLS], list(figures)
    way = master_heading(plan) - 90
    for order, at in enumerate(fallers if len(fallers) > 1 else ()):
        spot = step(step(figures[fallers[0]].at, way, -0.55 * order), way + 90, 0.5 * order)
        placed[at] = moved_to(figures[at], spot, way, looks_at=None, gesture="topple")
    return placed


def _away_from(figure: Figure, other: Figure, plan: FloorPlan) -> Figure:
    way = bearing(other.at, figure.at)
    places = (step(other.at, way + off, _WELL_APART) for off in (0, 20, -20))
    at = next((at for at in places if is_clear(plan, at)), None)
    stays = is_cramped(plan) or figure.moves_to or gap(figure.at, other.at) > _WELL_APART
    return figure if stays or not at else moved_to(figure, at, bearing(at, other.at))


def _shot_at(figures: list[Figure], plan: FloorPlan) -> list[Figure]:
    """Someone who reels before a gun has been hit."""
    gunman, victim = (next((each for each in figures if each.gesture == name), None) for name in ("aim", "recoil"))
    if not (gunman and victim) or (gunman.holds and gunman.holds.shape not in ("gun", "rifle")):
        return figures
    hit = _away_from(victim, gunman, plan).model_copy(update={"gesture": "wounded"})
    firing = gunman.model_copy(update={"gesture": "fire", "looks_at": hit.at})
    return [firing if each is gunman else hit if each is victim else each for each in figures]


def _hidden_from(figures: list[Figure], plan: FloorPlan) -> list[Figure]:
    """An animal watches someone who hides from a way off."""
    hider = next((each for each in figures if each.gesture == "hide"), None)
    return [_away_from(each, hider, plan) if hider and each.build in ANIMALS else each for each in figures]


def _before_the_house(figures: list[Figure], plan: FloorPlan) -> list[Figure]:
    """Whoever is on stage with someone who takes the applause faces front too, from a step behind."""
    star = next((each for each in figures if each.gesture == "take_applause"), None)
    if not star or plan.kind != "stage":
        return figures
    back = master_heading(plan)

    def placed(figure: Figure) -> Figure:
        if figure is not star and (figure.gesture or figure.pose != "standing"):
            return figure
        return moved_to(figure, figure.at if figure is star else step(figure.at, back, 1), back + 180, looks_at=None)

    return list(map(placed, figures))
