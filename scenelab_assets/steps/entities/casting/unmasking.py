"""Where a scene has two names for one person: a stranger who turns out to be someone, or a cue that is cut short."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from scenelab_assets.film.entities import Character
from scenelab_assets.film.words import names
from scenelab_assets.film.words.terms import WORD, Hit
from scenelab_assets.records import gist
from scenelab_assets.screenplay.scenes import Scene
from scenelab_assets.steps.entities.casting.namings import Naming

_WITHIN = 3
"""Lines, from the last word of a stranger to the first of a name."""
_ASIDE = re.compile(r" ?\([^()]{0,16}| ?(?:--|—) ?")
_OWNS = re.compile(r"['’]s|의")
_Pairs = Iterator[tuple[str, str]]


def unmasked_by_scene(
    script: Sequence[tuple[Scene, Sequence[Naming]]], characters: Mapping[str, Character]
) -> dict[str, dict[str, str]]:
    """A stranger who ends one scene and opens the next is whoever they prove to be there."""
    found = {scene.id: _unmasked(lines, characters) for scene, lines in script}
    for (scene, lines), (following, opening) in pairwise(script):
        ends = {id_ for each in lines[-2 * _WITHIN :] for id_ in each.people}
        opens = {id_ for each in opening[:_WITHIN] for id_ in each.people}
        cast = {id_ for each in lines for id_ in each.people}
        strangers = {id_ for id_ in ends & opens if gist(characters[id_].name) in names.people().strangers}
        later = {mask: who for mask, who in found[following.id].items() if mask in strangers and who not in cast}
        found[scene.id] = later | found[scene.id]
    return {scene: masks for scene, masks in found.items() if masks}


def _unmasked(lines: Sequence[Naming], characters: Mapping[str, Character]) -> dict[str, str]:
    """For each name that hides someone in this scene, who that is."""
    scene = _Scene(lines, characters)
    return dict([*scene.speaking_next(), *scene.revealed(), *scene.in_asides(), *scene.cut_short()])


class _Scene:
    def __init__(self, lines: Sequence[Naming], characters: Mapping[str, Character]) -> None:
        self._lines, self._characters = lines, characters
        self._last = {id_: at for at, each in enumerate(lines) for id_ in each.people}
        self._first = {id_: at for at, each in reversed(list(enumerate(lines))) for id_ in each.people}
        self._speakers = dict.fromkeys(id_ for each in lines for id_ in each.speakers)

    def speaking_next(self) -> _Pairs:
        """`A man sits on the bed` is the newcomer who speaks next, if he is called by his name from then on."""
        for id_, last in self._last.items():
            if gist(self._characters[id_].name) in names.people().strangers and id_ not in self._speakers:
                soon = (who for each in self._lines[last + 1 : last + 1 + _WITHIN] for who in each.people)
                newcomer = next((who for who in soon if who in self._speakers and self._first[who] > last), None)
                if newcomer and self._sex(newcomer) == self._sex(id_):
                    yield id_, newcomer

    def revealed(self) -> _Pairs:
        """`The man turns. It's Otto.`"""
        for at in range(len(self._lines)):
            if (who := self._announced(at)) and not self._is_a_stranger(who):
                before = (id_ for each in self._lines[max(0, at - 2 * _WITHIN) : at + 1] for id_ in each.people)
                masks = [id_ for id_ in before if self._is_a_stranger(id_) and self._may_be(id_, who)]
                yield from ((mask, who) for mask in masks[-1:] if self._is_new(who, at, mask))

    def in_asides(self) -> _Pairs:
        """`여인(민수 엄마)`, and `an OLD MAN -- Otto --`, who is drawn as the old man if Otto is a boy."""
        for each in self._lines:
            pairs = [*pairwise(each.named), *zip(each.named, each.named[2:], strict=False)]
            for (hit, one), (aside, other) in pairs:
                if _is_an_aside(aside, hit) and self._is_a_stranger(one) != self._is_a_stranger(other):
                    mask, who = (one, other) if self._is_a_stranger(one) else (other, one)
                    young = [self._characters[id_].build in names.YOUNG for id_ in (who, mask)]
                    if self._may_be(mask, who):
                        yield (who, mask) if young == [True, False] else (mask, who)

    def cut_short(self) -> _Pairs:
        """The GIRL who speaks is the TALL GIRL of the line before."""
        for id_ in self._speakers:
            role, at = gist(self._characters[id_].name), self._first[id_]
            if role in names.roles() and self._lines[at].speakers:
                for who in (who for each in self._lines[max(0, at - _WITHIN) : at] for who in each.people):
                    other = self._characters[who]
                    if who not in self._speakers and other.build != "crowd" and names.role_word(other.name) == role:
                        yield id_, who

    def _announced(self, at: int) -> str | None:
        line, _, named = self._lines[at]
        if line.kind != "action":
            return None
        for hit, id_ in named[:1]:
            if hit.korean and not hit.before and hit.ending in ("", "다", "이다") and not WORD.search(hit.rest):
                return id_
        for sign in (hit for meaning, hit in names.signs().find(line.text) if meaning == "reveals"):
            if not WORD.search(sign.rest):
                return next((id_ for each in self._lines[at + 1 : at + 2] for id_ in each.people), None)
            if told := [id_ for hit, id_ in named if _follows(hit, sign)]:
                return None if _OWNS.match(named[-1][0].text, named[-1][0].end) else told[-1]
        return None

    def _is_new(self, who: str, at: int, mask: str) -> bool:
        """Whether `who` is new at that line. They may have spoken since the stranger came on, but not been named."""
        named = any(id_ == who for each in self._lines[self._first[who] : at] for _, id_ in each.named)
        return self._first[who] >= at or (
            self._first[who] > self._first[mask] and not named and mask not in self._speakers
        )

    def _is_a_stranger(self, id_: str) -> bool:
        character = self._characters[id_]
        return character.build != "crowd" and names.role_word(character.name) in names.people().strangers

    def _may_be(self, one: str, other: str) -> bool:
        return {self._sex(one), self._sex(other)} != {"man", "woman"}

    def _sex(self, id_: str) -> str | None:
        return names.sex_of(self._characters[id_].build)


def _follows(name: Hit, sign: Hit) -> bool:
    """Directly, or after a word in capitals: `this is GROWN-UP OTTO`."""
    gap = name.start - sign.end
    return 0 < gap < (10 if name.korean else 12 if name.text[sign.end : name.start].isupper() else 3)


def _is_an_aside(aside: Hit, name: Hit) -> bool:
    return bool(_ASIDE.fullmatch(name.text, name.end, aside.start)) and aside.rest.lstrip().startswith((")", "--", "—"))
