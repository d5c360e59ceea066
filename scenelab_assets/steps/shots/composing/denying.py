"""A stock set, without what the lines say is not there."""

import re

from scenelab_assets.film.sets.features import features_in, features_named
from scenelab_assets.film.sets.fixtures import fixture_kind
from scenelab_assets.film.spaces import FloorPlan

_DENIED = re.compile(r"\bno (?:\w+ing )?(\w+?)s?(?=[,.]| and | or |$)|(\w+?)(?:도|조차| 하나) 없")


def without_the_denied(plan: FloorPlan, action: str) -> FloorPlan:
    """As in `There are no humming monitors` and `거울도 없다`. Seats and beds stay, since someone may be on one."""
    nouns = [english or korean for english, korean in _DENIED.findall(action.lower())]
    if not nouns:
        return plan
    kinds = {*nouns, *(kind for noun in nouns for each in features_named(features_in(noun)) for kind in each.fixtures)}
    kept = (each for each in plan.fixtures if each.kind not in kinds or fixture_kind(each.kind).use in ("seat", "bed"))
    return plan.model_copy(update={"fixtures": tuple(kept)})
