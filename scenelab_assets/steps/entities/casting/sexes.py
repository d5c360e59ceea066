"""What a line of action lets slip of someone's sex."""

import re
from collections.abc import Iterator, Sequence

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import pronouns_in, small_words
from scenelab_assets.film.words.names import Sex
from scenelab_assets.film.words.terms import Hit

_SEX_OF_PRONOUN: dict[str, Sex] = {"he": "man", "his": "man", "she": "woman", "hers": "woman"}
_AMONG = re.compile(r"(?:, ?[가-힣]{2,3})* 등 ")
_Named = Sequence[tuple[Hit, str]]
_Signs = Iterator[tuple[str, Sex, int]]
"""Whose name, which sex, and how much it counts."""


def signs_of_sex(text: str, named: _Named, before: Sequence[str]) -> _Signs:
    """`before` are the names of the sentence before."""
    yield from _first_pronoun(text, named, before)
    for hit, name in named:
        if hit.korean and (sex := _by_what_follows(hit)):
            yield name, sex, 2


def _first_pronoun(text: str, named: _Named, before: Sequence[str]) -> _Signs:
    """A sentence's first pronoun tells the sex of the one person whom it can mean."""
    for at, pronoun in pronouns_in(text)[:1]:
        sex = _SEX_OF_PRONOUN.get(pronoun)
        if sex and not at and len(before) > 1:
            fitting = [name for name in before if _may_be(name, sex)]
            if len(fitting) == 1 and pronoun in ("he", "she"):
                yield fitting[0], sex, 2
        elif sex and not at and before and not named:
            yield before[0], sex, 1
        elif owner := _alone_before(text, named, at):
            following = Hit(pronoun, text, at, at + len("her")).word_after
            if pronoun == "her" and following and following not in small_words():
                sex = "woman"
            if sex:
                yield owner, sex, 2


def _alone_before(text: str, named: _Named, at: int) -> str | None:
    """The sentence's only name, or the one that opens the pronoun's clause: `Bo sings, Kit taps her foot`."""
    if len(named) == 1:
        return named[0][1] if named[0][0].start <= at else None
    return next((name for hit, name in named if not hit.before and text[hit.end : at].count(" ") == 2), None)


def _may_be(name: str, sex: Sex) -> bool:
    return names.is_of_either_sex(name) or names.sex_of(names.build_of(name)) in (sex, None)


def _by_what_follows(name: Hit) -> Sex | None:
    """`세희의 치마`, and `세희, 유주 등 여학생들`."""
    if among := _AMONG.match(name.rest):
        roles = names.roles_in(name.rest[among.end() :].partition(" ")[0])
        return names.sex_of(names.roles()[roles[0].key]) if roles else None
    owned = name.word_after if name.ending == "의" else ""
    return next((sex for sex, tokens in names.people().tokens.items() if owned.startswith(tokens)), None)
