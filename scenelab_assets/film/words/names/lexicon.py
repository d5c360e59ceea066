"""The words for people and animals: roles, titles and first names."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from scenelab_assets import vocabulary
from scenelab_assets.film.entities import ANIMAL_BUILDS, Build
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import WORD, Hit, Terms
from scenelab_assets.records import Record, folded, gist

Sex = Literal["man", "woman"]
_WITH = "하고"
NUMBERED = re.compile(r"[\s#]*\d+$|(?<=[가-힣])\s?[A-Z]$")


class Role(NamedTuple):
    word: str
    build: Build
    """What the word suggests."""


class People(Record):
    vague: frozenset[str]
    strangers: frozenset[str]
    synonyms: tuple[tuple[str, ...], ...]
    voices: tuple[str, ...]
    unseen: frozenset[str]
    sounds: frozenset[str]
    chorus: frozenset[str]
    anyone: frozenset[str]
    homonyms: frozenset[str]
    mostly_women: frozenset[str]
    unisex: frozenset[str]
    successors: frozenset[str]
    surnames: str
    counterparts: frozenset[str]
    pairs: dict[str, Sex | Literal[""]]
    twos: dict[str, Sex]
    households: tuple[str, ...]
    collectives: frozenset[str]
    numbers: frozenset[str]
    several: tuple[str, ...]
    few: frozenset[str]
    squads: frozenset[str]
    bands: dict[str, Sex | Literal["", "young"]]
    youngsters: frozenset[str]
    belongings: frozenset[str]
    dishes: frozenset[str]
    likenesses: frozenset[str]
    at_hand: tuple[str, ...]
    portraits: tuple[str, ...]
    remains: tuple[str, ...]
    haunts: tuple[str, ...]
    shows_presence: frozenset[str]
    offspring: frozenset[str]
    orators: frozenset[str]
    classrooms: tuple[str, ...]
    class_name: dict[str, str]
    other_rooms: tuple[str, ...]
    not_parts: tuple[str, ...]
    shunned: tuple[str, ...]
    sex_marks: dict[str, Sex]
    throng: dict[str, str]
    signs: dict[str, tuple[str, ...]]
    groups: dict[str, frozenset[Build]]
    tokens: dict[Sex, tuple[str, ...]]
    kin: dict[str, dict[str, str]]
    ages: dict[str, int]
    titles: dict[Build, frozenset[str]]
    roles: dict[Build, tuple[str, ...]]
    first_names: dict[Sex, frozenset[str]]
    suffixes: dict[Sex, str]
    name_endings: dict[Sex, str]
    name_beginnings: dict[Sex, str]
    name_leanings: dict[Sex, str]


@cache
def people() -> People:
    return vocabulary.load("people", People)


@cache
def roles() -> dict[str, Build]:
    return {gist(word): build for build, words in people().roles.items() for word in words}


class NameTerms(Terms):
    """Terms that may also take 하고, `with`. After a role in the singular, 하고 is as likely a verb: 검사하고."""

    def _stems(self, word: str) -> Iterator[tuple[str, str]]:
        yield from super()._stems(word)
        if (stem := word.removesuffix(_WITH)) != word and (stem.endswith("들") or stem not in roles()):
            yield stem, _WITH
            if stem.endswith(("들", "이")):
                yield stem[:-1], stem[-1] + _WITH


@cache
def _role_terms() -> Terms:
    return NameTerms(roles(), plurals=True, compounds="all")


@lru_cache(maxsize=1 << 13)
def roles_in(text: str) -> tuple[Hit, ...]:
    """The words for people and animals that a text has."""
    return tuple(_role_terms().find(text))


@cache
def signs() -> Phrases:
    return Phrases(people().signs)


@cache
def titles() -> dict[str, Build]:
    return {word: build for build, words in people().titles.items() for word in words}


def first_name_sex(word: str) -> Sex | None:
    return next((sex for sex, names in people().first_names.items() if word.casefold() in names), None)


def words_of(name: str) -> list[str]:
    return WORD.findall(folded(name))


@lru_cache(maxsize=4096)
def role_of(name: str) -> Role | None:
    """The role that ends the name, as in `ART GIRL`, `COP #2` and `김형사`."""
    stem = NUMBERED.sub("", name)
    hits = roles_in(stem)
    if hits and not hits[-1].rest and (not hits[-1].ending or hits[-1].plural):
        build = roles()[hits[-1].key]
        return Role(hits[-1].key, "crowd" if hits[-1].plural and build not in ANIMAL_BUILDS else build)
    return None


def role_word(name: str) -> str:
    """`cop` for COP 2, and nothing for a proper name."""
    return role.word if (role := role_of(name)) else ""


def addresses_a_crowd(name: str) -> bool:
    """Whether it is the name of a teacher, a preacher or the like."""
    return not people().orators.isdisjoint([*words_of(name)[:1], role_word(name)])


def is_any_animal(name: str) -> bool:
    """Whether it is a word such as `BEAST`, which does not say what kind."""
    role = role_of(name)
    return bool(role and role.build == "beast" and role.word in people().vague)
