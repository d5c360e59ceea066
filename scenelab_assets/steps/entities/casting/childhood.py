"""The scenes in which a plain name means someone's younger self: that of `ANN, 6`, and those that go on from it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scenelab_assets.film.entities import Character
from scenelab_assets.film.words import names
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.screenplay.scenes import RECALLED, Scene
from scenelab_assets.steps.entities.casting.namings import Naming

_YEAR = re.compile(r"\b(?:1[89]|20)\d\d")
_CUTAWAYS = 3
"""Scenes without them, after which their childhood is over."""


@dataclass(frozen=True)
class _Spell:
    """Someone's last scene as a child."""

    at: int
    scene: Scene
    fellows: frozenset[str]
    born: int | None


def as_children(
    script: Iterable[tuple[Scene, Sequence[Naming]]], characters: Mapping[str, Character]
) -> dict[str, dict[str, str]]:
    """By scene, the younger self of each who is a child in it."""
    younger = {c.variant_of: c.id for c in characters.values() if c.variant_of and c.build in names.YOUNG}
    story = _Childhoods(younger)
    found = {scene.id: story.children_in(at, scene, lines) for at, (scene, lines) in enumerate(script) if younger}
    return {scene: {id_: younger[id_] for id_ in sorted(ids)} for scene, ids in found.items() if ids}


class _Childhoods:
    """Takes the scenes in order, and keeps track of who is a child."""

    def __init__(self, younger: Mapping[str, str]) -> None:
        self._younger, self._older = younger, {child: grown for grown, child in younger.items()}
        self._spells: dict[str, _Spell] = {}
        self._playmates: dict[str, set[str]] = {}
        self._grown_in: dict[str, str] = {}
        """The place where each was last seen grown up."""

    def children_in(self, at: int, scene: Scene, lines: Sequence[Naming]) -> set[str]:
        here = frozenset(self._older.get(id_, id_) for each in lines for id_ in each.people)
        ages = self._stated_ages(lines)
        unsaid = (here & self._younger.keys()) - ages.keys()
        children = {id_ for id_, age in ages.items() if age < names.GROWN}
        children |= {id_ for id_ in unsaid if self._goes_on(id_, at, scene, here)}
        children |= {mate for id_ in children for mate in self._playmates.get(id_, ()) if mate in unsaid}
        # A script that writes YOUNG ANN over her speeches goes on doing so while she is young.
        cued = {self._older.get(id_) for each in lines for id_ in each.speakers}
        before = {id_: self._spells.pop(id_) for id_ in (list(self._spells) if _leaps(scene) else ())}
        for id_ in here & self._younger.keys():
            last, year = self._spells.pop(id_, None) or before.get(id_), _year(scene)
            if id_ in children and id_ not in cued:
                born = year - ages[id_] if year and id_ in ages else last and last.born
                self._spells[id_] = _Spell(at, scene, here - {id_}, born or None)
                self._playmates.setdefault(id_, set()).update(children)
            elif id_ not in children and id_ not in cued:
                self._grown_in[id_] = scene.opening.place
        return children

    def _stated_ages(self, lines: Sequence[Naming]) -> dict[str, int]:
        ages: dict[str, int] = {}
        for hit, id_ in (named for each in lines for named in each.named):
            grown = self._older.get(id_, id_)
            if grown in self._younger and (age := _age_of(hit, of_the_child=id_ != grown)):
                ages[grown] = min(age, ages.get(grown, age))
        return ages

    def _goes_on(self, id_: str, at: int, scene: Scene, here: frozenset[str]) -> bool:
        if not (last := self._spells.get(id_)) or at - last.at > _CUTAWAYS + 1:
            return False
        if last.born and (year := _year(scene)):
            return year - last.born < names.GROWN
        then, now = last.scene.opening, scene.opening
        if _leaps(scene) or _is_recalled(last.scene) != _is_recalled(scene) or now.place == self._grown_in.get(id_):
            return False
        return bool(last.fellows & here) or now.place == then.place or now.phase == then.phase != "day"


def _age_of(name: Hit, *, of_the_child: bool) -> int | None:
    """`young Ann` is of some age under fourteen. Korean writes `어린 민수` only where it must, as in a photograph."""
    marker = name.word_before
    if name.absent or (of_the_child and name.korean and not names.age_after(name)):
        return None
    young = marker == "young" or (of_the_child and name.written.casefold().startswith("young"))
    return names.age_after(name) or (names.GROWN - 2 if young else names.people().ages.get(marker))


def _year(scene: Scene) -> int | None:
    return int(found[0]) if (found := _YEAR.search(scene.opening.period)) else None


def _is_recalled(scene: Scene) -> bool:
    return any(segment.kind in RECALLED for segment in scene.segments[:1])


def _leaps(scene: Scene) -> bool:
    """Whether the scene opens by saying that it is in another time of life."""
    opening = (line.text for line in scene.lines[:2] if line.speaker is None)
    older = "teenage" in names.signs().meanings(scene.heading or "")
    return older or any("another_time" in names.signs().meanings(text) for text in (scene.heading or "", *opening))
