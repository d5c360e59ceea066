"""What a sentence says of someone's looks, clothes and bodily state."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple, cast

from scenelab_assets import vocabulary
from scenelab_assets.film.entities import BodilyState, Build, is_one_person
from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import determiners, small_words
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import Hit, Terms
from scenelab_assets.records import Record

_AGE = re.compile(
    r"[\w)], (?:early |mid-?|late )?\d\d?(?:['’]?s)?[,.]|\w ?\((?:[^()]{0,8}\D)?\d\d?(?:['’]?s|[세살대])?[,) ]"
)
_YEARS = re.compile(r"\b(\d\d?)(['’]?s|대)?(?=[- ]year|[세살]|\s*(?:[,.;)]|$)| (?:with|in|and|who) )")
_SAID_OF_HAIR = re.compile(r"\b(long|short),? (?=(?:\w+ ){1,2}hair)")
_Meanings = dict[str, tuple[str, ...]]


class _AppearanceWords(Record):
    new_day: tuple[str, ...]
    wearing: tuple[str, ...]
    changing: tuple[str, ...]
    local: frozenset[str]
    denials: frozenset[str]
    traits: dict[str, _Meanings]
    typed: _Meanings
    ages: _Meanings
    colours: _Meanings
    garments: _Meanings
    states: _Meanings


@cache
def words() -> _AppearanceWords:
    return vocabulary.load("appearance", _AppearanceWords)


@cache
def _phrases(topic: str) -> Phrases:
    known = words()
    topics = {
        "traits": {trait: phrases for group in known.traits.values() for trait, phrases in group.items()},
        "typed": known.typed,
        "ages": known.ages,
        "colours": known.colours,
        "garments": known.garments,
        "states": known.states,
        "dressing": {"wearing": known.wearing, "changing": known.changing},
        "days": {"new": known.new_day},
    }
    return Phrases(topics[topic])


@cache
def _groups() -> dict[str, str]:
    return {trait: group for group, traits in words().traits.items() for trait in traits}


def traits_in(text: str) -> dict[str, str]:
    """By group, such as `hair`: the first trait of each that the text gives."""
    return {_groups()[trait]: trait for trait in reversed(_phrases("traits").meanings(text))}


def traits_typed(look: str) -> list[str]:
    """Every trait that a typed look gives, and does not deny."""
    look = _SAID_OF_HAIR.sub(r"\1 hair, ", look)
    found = (each for topic in ("traits", "typed") for each in _phrases(topic).find(look))
    return sorted({trait for trait, hit in found if {"no", "not", "without"}.isdisjoint(hit.before[-2:])})


def build_typed(look: str, was: Build) -> Build | None:
    """The build that a typed look gives someone who had that one, or None if it tells neither sex nor age."""
    roles = (names.roles()[hit.key] for hit in names.roles_in(look) if hit.case != "possessive")
    role = next((each for each in roles if each != "adult" and is_one_person(each)), None)
    years = _YEARS.search(look)
    ages = [int(years[1]) + 5 * bool(years[2])] if years else [int(age) for age in _phrases("ages").meanings(look)]
    if not is_one_person(was) or not (role or ages):
        return None
    build = names.with_sex(role or was, names.sex_of(was))
    return names.aged(build, ages[-1]) if ages else build


def describes(text: str) -> bool:
    """Whether it gives an age or a trait."""
    return bool(_AGE.search(text) or _phrases("traits").find(text))


def clash(stated: Mapping[str, str], held: Mapping[str, str]) -> tuple[str, str] | None:
    """The first two traits of one group that cannot both be true."""
    return next(((trait, held[group]) for group, trait in stated.items() if held.get(group, trait) != trait), None)


def colours_in(text: str) -> list[str]:
    return _phrases("colours").meanings(text)


def colour_of(thing: str, lines: Iterable[str]) -> str | None:
    """The first colour that stands just before the thing's name."""
    terms = Terms([thing], plurals=True)
    beside = (" ".join(hit.before[-2:]) for line in lines for hit in terms.find(line))
    return next((colour for words in beside for colour in colours_in(words)), None)


def garment_in(text: str) -> str | None:
    return next(iter(_phrases("garments").meanings(text)), None)


def begins_a_day(text: str) -> bool:
    return bool(_phrases("days").find(text))


class Clothes(NamedTuple):
    words: str
    """As the sentence has them."""
    at: int
    changes: bool


def clothes_in(text: str) -> Clothes | None:
    """The first clothes that the sentence puts on someone, and not on a hook."""
    for _, hit in _phrases("garments").find(text):
        near = hit.rest[:10] if hit.korean else " ".join(hit.before[-6:])
        ways = _phrases("dressing").meanings(re.sub(r"^[을를]?", " ", near) if hit.korean else near)
        if hit.korean and hit.rest.startswith("의 "):
            ways.append("wearing")
        if ways and hit.word_after not in ("pocket", "pockets", "sleeve", "closet", "shop"):
            start = _phrase_start(hit)
            return Clothes(text[start : hit.end], start, "changing" in ways)
    return None


def _phrase_start(hit: Hit) -> int:
    start = hit.start
    for _ in range(1 if hit.korean else 3):
        word = re.search(r"([\w-]+) $", hit.text[max(0, start - 30) : start])
        if not word or (hit.korean and not colours_in(word[1])):
            break
        if word[1].casefold() in small_words() or _phrases("dressing").find(word[1]):
            break
        start -= len(word[0])
    return start


def is_denied(hit: Hit) -> bool:
    return not words().denials.isdisjoint(hit.before[-3:])


def states_in(text: str) -> Iterator[tuple[BodilyState, int]]:
    """Each bodily state, with where it stands. `muddy boots` and `not injured` say nothing of the body."""
    for state, hit in _phrases("states").find(text):
        of_a_thing = not hit.korean and hit.word_before in determiners() and " " not in hit.key
        if not of_a_thing and not is_denied(hit) and not text.startswith("If "):
            yield cast(BodilyState, state), hit.start
