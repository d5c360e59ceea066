"""Where the action takes a scene without any slug: under water, onto a ledge, out to the car.

Each way of leaving is a table of `vocabulary/excursions.toml`, whose head explains the fields.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, takewhile
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.film.sets.set_kinds import recognise
from scenelab_assets.film.words.sites import place_of
from scenelab_assets.records import Record
from scenelab_assets.screenplay.paragraphs import Paragraph
from scenelab_assets.screenplay.phrases import has_hangul, says
from scenelab_assets.screenplay.places import building_of
from scenelab_assets.screenplay.whereabouts import Spot

_OPENING = 3
"""Paragraphs of action."""
_REACH = 400


class Excursion(Record):
    sets: tuple[str, ...]
    signs: tuple[str, ...]
    also: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    to: tuple[str, str] = ("", "")
    interior: bool = False
    alone: bool = False
    begins: Literal["there", "next", "scene"] = "there"
    until: tuple[str, ...] = ()
    through: tuple[str, ...] = ()
    lasts: int | None = None

    def is_in(self, action: str) -> bool:
        return says(action, self.signs) and (not self.also or says(action, self.also)) and not says(action, self.unless)

    def opens(self, actions: Sequence[str]) -> bool:
        before_its_end = takewhile(lambda action: not says(action, self.until), actions)
        return self.begins == "scene" and any(map(self.is_in, before_its_end))

    def leaves(self, spot: Spot) -> bool:
        inside = bool(place_of(spot.setting.place, spot.setting.interior).interior)
        here = {recognise(spot.setting.place, inside), "inside" if inside else "outside", spot.kind}
        return spot.kind not in ("insert", "intercut") and not here.isdisjoint(self.sets)

    def from_(self, spot: Spot) -> Spot:
        place = spot.setting.place
        part = self.to[has_hangul(place)]
        whole = "" if self.alone else building_of(place)
        name = " - ".join(filter(None, (whole, part))) or place
        return replace(spot, setting=spot.setting.model_copy(update={"place": name, "interior": self.interior}))


class _Vocabulary(Record):
    excursions: dict[str, Excursion]


@cache
def _excursions() -> list[Excursion]:
    return list(vocabulary.load("excursions", _Vocabulary).excursions.values())


def with_excursions(paragraphs: Sequence[Paragraph], spots: Sequence[Spot]) -> Iterator[Spot]:
    """None outlasts the place and hour that it left."""
    for spot, run in groupby(zip(paragraphs, spots, strict=True), lambda pair: pair[1]):
        actions = [_marked(paragraph.action) for paragraph, _ in run]
        whole = "\n".join(actions)
        possible = [each for each in _excursions() if says(whole, each.signs) and each.leaves(spot)]
        yield from (each.from_(spot) if each else spot for each in _taken(actions, possible))


def _marked(action: str) -> str:
    return action and "^" + action[:_REACH].lower().replace("’", "'")


def _taken(actions: Sequence[str], possible: Sequence[Excursion]) -> Iterator[Excursion | None]:
    opening = list(filter(None, actions))[:_OPENING]
    away = next((each for each in possible if each.opens(opening)), None)
    begun = 0
    for index, action in enumerate(actions):
        if away and index > begun and (says(action, away.until) or (away.lasts and index >= begun + away.lasts)):
            away = None
        new = next((each for each in possible if each.begins != "scene" and each.is_in(action)), None)
        yield away if not new or new.begins == "next" else new
        if new:
            away, begun = new, index + (new.begins == "next")
        if away and says(action, away.through):
            away = None
