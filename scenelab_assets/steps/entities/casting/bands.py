"""The members of the cast for whom a script keeps one word: `the gang`, `아이들`."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from scenelab_assets.film.entities import Character, is_one_person
from scenelab_assets.film.words import names
from scenelab_assets.film.words.schooling import is_a_school, pupils
from scenelab_assets.screenplay.scenes import Scene
from scenelab_assets.steps.entities.casting.namings import Naming
from scenelab_assets.steps.entities.reading.groups import bands_in
from scenelab_assets.steps.entities.reading.passage import text_of

_RECURS = 4
"""The fewest scenes that must have the word."""
_SHARE = 0.27
"""A member is in this share of the word's scenes, and the word is in this share of theirs."""
_FEWEST, _ENOUGH, _MOST = 3, 4, 5
_NEARBY = 3
"""Scenes, within which a member who is seen with others is still with them."""


def bands_by_scene(
    script: Sequence[tuple[Scene, Sequence[Naming]]], characters: Mapping[str, Character]
) -> dict[str, dict[str, tuple[str, ...]]]:
    """By scene and word, whom it means there."""
    casts = [dict.fromkeys(id_ for each in lines for id_ in each.people) for _, lines in script]
    speakers = {id_ for _, lines in script for each in lines for id_ in each.speakers}
    young = pupils(((scene.heading, cast) for (scene, _), cast in zip(script, casts, strict=True)), characters)
    appearances = Counter(id_ for cast in casts for id_ in cast)
    found: dict[str, dict[str, tuple[str, ...]]] = {}
    for word, scenes in _uses(script).items():
        met = Counter(id_ for at in scenes for id_ in casts[at] if id_ in speakers)
        close = (id_ for id_, times in met.most_common() if times >= _SHARE * max(len(scenes), appearances[id_]))
        members = [id_ for id_ in close if _may_belong(characters[id_], word, young)]
        if len(members) < _FEWEST or any(word in names.words_of(characters[id_].name) for id_ in speakers):
            # Where a GANG LEADER speaks, the gang is not the cast.
            continue
        for at in scenes:
            unnamed = [id_ for id_ in casts[at] if id_ in speakers and _stands_in(characters[id_], word)]
            there = [*(id_ for id_ in members if id_ in casts[at]), *(unnamed if len(unnamed) >= _FEWEST else ())]
            if names.people().bands[word] != "young":
                there = _with_those_nearby(there, members, casts, at)
            if len(there) >= _FEWEST and not _means_others(word, *script[at], members):
                found.setdefault(script[at][0].id, {})[word] = tuple(there[:_MOST])
    return found


def _uses(script: Sequence[tuple[Scene, Sequence[Naming]]]) -> dict[str, list[int]]:
    uses: dict[str, list[int]] = {}
    for at, (_, lines) in enumerate(script):
        action = (text_of(each.line) for each in lines if each.line.kind == "action")
        for word in dict.fromkeys(hit.key for text in action for hit in bands_in(text)):
            uses.setdefault(word, []).append(at)
    return {word: scenes for word, scenes in uses.items() if len(scenes) >= _RECURS}


def _may_belong(character: Character, word: str, at_school: Collection[str]) -> bool:
    kind = names.people().bands[word]
    if names.is_common(character.name) or not is_one_person(character.build):
        return False
    if kind == "young":
        return character.build in names.YOUNG or character.id in at_school
    return not kind or names.sex_of(character.build) in (kind, None)


def _means_others(word: str, scene: Scene, lines: Sequence[Naming], members: Collection[str]) -> bool:
    """`kids` are classmates at school, and wherever a line has one of the band as well."""
    beside = (each for each in lines if any(id_ in members for _, id_ in each.named))
    apart = any(hit.key == word for each in beside for hit in bands_in(text_of(each.line)))
    return names.people().bands[word] == "young" and (apart or is_a_school(scene.heading))


def _stands_in(character: Character, word: str) -> bool:
    """Members are YOUTH 1 and YOUTH 2 until the script gives their names."""
    young = names.role_word(character.name) in names.people().youngsters
    return young and character.name[-1:].isdigit() and not names.people().bands[word]


def _with_those_nearby(
    there: list[str], members: Sequence[str], casts: Sequence[Collection[str]], at: int
) -> list[str]:
    for cast in _outwards(casts, at):
        together = [id_ for id_ in members if id_ in cast]
        if len(there) < _ENOUGH and len(together) > 1:
            there = list(dict.fromkeys([*there, *together]))
    return there


def _outwards(casts: Sequence[Collection[str]], at: int) -> Iterator[Collection[str]]:
    near = (other for away in range(1, _NEARBY + 1) for other in (at + away, at - away))
    return (casts[other] for other in near if 0 <= other < len(casts))
