"""Where the action takes a scene without any slug: under water, onto a ledge, out to the car.

Each way of leaving is a table of `vocabulary/excursions.toml`, whose head explains the fields.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import Record, gist
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.phrases import says
from scenelab_assets.screenplay.places import building_of, within
from scenelab_assets.screenplay.whereabouts import Standpoint, is_indoors, set_of, stretches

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
    home: bool = False
    begins: Literal["there", "next", "scene"] = "there"
    until: tuple[str, ...] = ()
    through: tuple[str, ...] = ()
    lasts: int | None = None
    returns: int = 0

    def is_in(self, action: str) -> bool:
        return says(action, self.signs) and (not self.also or says(action, self.also)) and not says(action, self.unless)

    def opens(self, actions: Sequence[str]) -> bool:
        before_its_end = takewhile(lambda action: not says(action, self.until), actions)
        return self.begins == "scene" and any(map(self.is_in, before_its_end))

    @property
    def is_the_setting(self) -> bool:
        """Whether it only says better where the scene is, and so never ends."""
        return self.begins == "scene" and not (self.until or self.through or self.lasts)

    def leaves(self, spot: Standpoint) -> bool:
        """Whether it is a way of leaving this spot."""
        here = {set_of(spot.setting), "inside" if is_indoors(spot.setting) else "outside"}
        return spot.kind in self.sets or (spot.kind not in ("insert", "intercut") and not here.isdisjoint(self.sets))

    def destination(self, spot: Standpoint, first: Standpoint) -> Standpoint:
        """`first` is where the scene began."""
        if self.home and first != spot:
            return first
        place = spot.setting.place
        part = self.to[has_hangul(place)]
        whole = "" if self.alone else building_of(place)
        return spot.at(within(whole, part) or place, self.interior)


class _Vocabulary(Record):
    excursions: dict[str, Excursion]


@cache
def _excursions() -> list[Excursion]:
    return list(vocabulary.load("excursions", _Vocabulary).excursions.values())


def with_excursions(paragraphs: Sequence[ScriptParagraph], spots: Sequence[Standpoint]) -> Iterator[Standpoint]:
    """No excursion outlasts the place and hour that it left."""
    settled: dict[Standpoint, Excursion] = {}
    for played, (spot, *_) in stretches(paragraphs, spots):
        actions = [_marked(paragraph.action) for paragraph in played]
        whole = "\n".join(actions)
        possible = [each for each in _excursions() if says(whole, each.signs) and each.leaves(spot)]
        taken = [each or settled.get(spot) for each in _taken(actions, possible)]
        if taken[0] and taken[0].is_the_setting:
            settled[spot] = taken[0]
        yield from (each.destination(spot, spots[0]) if each else spot for each in taken)


class Conditions:
    """The rooms that were found in a state which outlasts the scene, as a derelict one is."""

    def __init__(self) -> None:
        self._found: dict[str, tuple[str, int]] = {}
        """By building: the name of its inside, and for how many more scenes that holds."""

    def as_last_found(self, paragraphs: Sequence[ScriptParagraph], spots: Sequence[Standpoint]) -> list[Standpoint]:
        """Takes each scene in turn. A stop of a montage may name its building only in its first words."""
        openings: dict[Standpoint, str] = {}
        for paragraph, spot in zip(paragraphs, spots, strict=True):
            openings.setdefault(spot, paragraph.action[:_REACH].partition(".")[0])
        found = {spot: self._entered(spot, opening) for spot, opening in openings.items()}
        return [found[spot] for spot in spots]

    def _entered(self, spot: Standpoint, opening: str) -> Standpoint:
        place = spot.setting.place
        if spot.kind not in ("main", "montage") or not is_indoors(spot.setting):
            return spot
        building, _, part = place.partition(" - ")
        key = gist(opening if gist(opening) in self._found else building)
        name, left = self._found.pop(key, ("", 0))
        if returns := next((each.returns for each in _excursions() if each.returns and part in each.to), 0):
            self._found[key] = place, returns
        if part or not left:
            return spot
        self._found[key] = name, left - 1
        return spot.at(name, interior=True)


def _marked(action: str) -> str:
    """With `^` at its start, for the signs that must open a paragraph."""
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
