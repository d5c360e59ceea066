"""The small words of English and Korean, from `vocabulary/grammar.toml`."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.records import Record

Case = Literal["subject", "object", "possessive"]
Pronoun = Literal["he", "him", "his", "she", "her", "hers", "they", "them"]


class Grammar(Record):
    subject_particles: tuple[str, ...]
    object_particles: tuple[str, ...]
    possessive_particles: tuple[str, ...]
    indefinite: frozenset[str]
    definite: frozenset[str]
    possessives: frozenset[str]
    function_words: frozenset[str]
    adverbs: frozenset[str]
    prepositions: frozenset[str]
    deeds: frozenset[str]
    also_verbs: frozenset[str]
    counters: tuple[str, ...]
    someone: tuple[str, ...]
    body: tuple[str, ...]
    absent_after: frozenset[str]
    absent_before: tuple[str, ...]
    awaited: tuple[str, ...]
    unseen: tuple[str, ...]
    left_behind: tuple[str, ...]
    hearsay_after: frozenset[str]
    hearsay_before: tuple[str, ...]
    hearsay_endings: frozenset[str]
    long_past: tuple[str, ...]
    where: frozenset[str]
    unseen_things: tuple[str, ...]
    nowhere: frozenset[str]
    subordinators: frozenset[str]
    intentions: frozenset[str]
    beginnings: frozenset[str]
    participles: frozenset[str]
    wishes: frozenset[str]
    attempts: frozenset[str]
    on_the_brink: frozenset[str]
    including: frozenset[str]
    manners: tuple[str, ...]
    deeds_as_nouns: tuple[str, ...]
    passives: tuple[str, ...]
    revealing: frozenset[str]
    perceiving: frozenset[str]
    impersonal: frozenset[str]
    bound_nouns: tuple[str, ...]
    false_subjects: tuple[str, ...]
    pronouns: dict[Pronoun, tuple[str, ...]]


@cache
def grammar() -> Grammar:
    return vocabulary.load("grammar", Grammar)


@cache
def determiners() -> frozenset[str]:
    return grammar().indefinite | grammar().definite | grammar().possessives


@cache
def small_words() -> frozenset[str]:
    """The English words that name nothing."""
    return determiners() | grammar().function_words


@cache
def particles() -> dict[str, Case]:
    words = grammar()
    cases: dict[Case, tuple[str, ...]] = {
        "subject": words.subject_particles,
        "object": words.object_particles,
        "possessive": words.possessive_particles,
    }
    return {plural + particle: case for case in cases for particle in cases[case] for plural in ("", "들")}


@cache
def _pronouns() -> tuple[re.Pattern[str], dict[str, Pronoun]]:
    kinds = {word: kind for kind, words in grammar().pronouns.items() for word in words}
    return re.compile(rf"\b{either(kinds)}\b", re.IGNORECASE), kinds


def either(phrases: Iterable[str], spelt: Callable[[str], str] = re.escape) -> str:
    """A pattern for any of the phrases, the longest first. `spelt` gives the pattern of one."""
    longest_first = sorted(set(phrases), key=lambda each: (-len(each), each))
    return f"(?:{'|'.join(map(spelt, longest_first)) or '(?!)'})"


def loosely_spaced(space: str) -> Callable[[str], str]:
    """For `either`: spells a phrase with this pattern in place of each of its spaces."""
    return lambda phrase: space.join(map(re.escape, phrase.split(" ")))


def pronouns_in(text: str) -> list[tuple[int, Pronoun]]:
    pattern, kinds = _pronouns()
    return [(found.start(), kinds[word]) for found in pattern.finditer(text) if (word := found[0].lower()) in kinds]
