"""Which kind of set a place's name, or its first lines, mean."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby

from scenelab_assets.film.sets.set_kinds import plainest, set_kinds, set_words
from scenelab_assets.film.spaces import SpaceKey
from scenelab_assets.film.words.grammar import either
from scenelab_assets.film.words.sites import place_of
from scenelab_assets.film.words.terms import WORD, Hit, Terms
from scenelab_assets.records import gist

_LONGEST_NAME = 200
_PARTING = re.compile(r"\s-+\s|--|[/,:(–—]")
_WORD = re.compile(r"\b4x4\b|[a-z]+|(?<!room )\b7\d7\b|[^\W\da-z_]+")


@cache
def _meanings() -> tuple[dict[str, list[str]], ...]:
    """The sets that each word means, and those that each hint does."""
    words: dict[str, list[str]] = {}
    hints: dict[str, list[str]] = {}
    for name, kind in set_kinds().items():
        for index, listed in ((words, kind.words), (hints, kind.hints)):
            for word in listed:
                index.setdefault(word.casefold().replace("'", " ").strip(), []).append(name)
    return words, hints


def _spellings(phrase: str) -> list[str]:
    """The entries that a run of words may be listed under, the most telling first.

    English takes a plural. Korean joins its nouns, so any piece of a word counts, the last first; but one syllable
    is too common a piece, and counts only alone or, if listed as `*방`, at the end.
    """
    if phrase.isascii():
        return [phrase, phrase.removesuffix("s"), phrase.removesuffix("es")]
    if " " in phrase:
        # A compound may be written apart: 중환자 실.
        return [*[phrase[start:] for start in range(phrase.rindex(" "))][-12:], phrase.replace(" ", "")]
    pieces = [phrase[start:end] for end in range(len(phrase), 1, -1) for start in range(max(0, end - 8), end - 1)]
    last = sum(map(phrase.endswith, pieces))
    return [phrase, *pieces[:last], f"*{phrase[-1]}", *pieces[last:]]


def _clauses(part: list[str]) -> list[list[str]]:
    """The runs of words between those that only say where a place is."""
    return [list(words) for is_aside, words in groupby(part, set_words().asides.__contains__) if not is_aside]


def _phrases(words: list[str]) -> Iterator[str]:
    """Runs of up to three words, the last and longest first."""
    for end in range(len(words), 0, -1):
        # The HILL of `MR HILL'S HOUSE` only owns it.
        if words[end : end + 1] != ["s"] or end + 1 == len(words):
            yield from (" ".join(words[start:end]) for start in range(max(0, end - 3), end))


def _compound(parts: list[list[str]]) -> str:
    """The two words that `HOTEL - ROOM 9` or `BACK OF THE VAN` come to: `hotel room`, `van back`."""
    if parts and parts[-1][1:2] == ["of"]:
        return f"{parts[-1][-1]} {parts[-1][0]}"
    return f"{parts[-2][-1]} {parts[-1][0]}" if len(parts) > 1 and len(parts[-1]) == 1 else ""


def _candidates(place: str, interior: bool) -> list[str]:
    """The sets that a name may mean, the likeliest first. In both languages the noun that matters comes last."""
    name = unicodedata.normalize("NFKC", place).casefold()[-_LONGEST_NAME:]
    parts = [words for part in _PARTING.split(name) if (words := _WORD.findall(part))]
    phrases = (phrase for part in reversed(parts) for words in _clauses(part) for phrase in _phrases(words))
    spellings = [_compound(parts), *(spelling for phrase in phrases for spelling in _spellings(phrase))]
    meant = (index[spelling] for index in _meanings() for spelling in spellings if spelling in index)
    return [name for names in meant for name in sorted(names, key=lambda name: set_kinds()[name].interior != interior)]


@lru_cache(maxsize=4096)
def recognise(place: str, interior: bool, space: SpaceKey = "main", action: str = "") -> str:
    """The kind of set for a place, as the script names it and its first lines describe it."""
    name, said = _as_named(place, interior, space, action), f"{place}. {action}"
    return next((finer for finer, signs in _refinements(name) if signs.search(said)), name)


@cache
def _refinements(name: str) -> list[tuple[str, re.Pattern[str]]]:
    """The finer sets for a kind, each with its signs. The last in the vocabulary is first, so that a user's wins."""
    finer = ((each, kind.signs) for each, kind in reversed(set_kinds().items()) if name in kind.refines and kind.signs)
    return [(each, re.compile(either(signs, spelt=_whole), re.IGNORECASE)) for each, signs in finer]


def _whole(phrase: str) -> str:
    return rf"\b{re.escape(phrase)}\b" if phrase.isascii() else re.escape(phrase)


def _as_named(place: str, interior: bool, space: SpaceKey, action: str) -> str:
    kinds = set_kinds()
    named = _candidates(place, interior)
    usual = [name for name, kind in kinds.items() if space in kind.spaces and kind.interior == interior]
    for name in (*(name for name in named if name in usual), *usual, *named):
        if kinds[name].interior == interior:
            return (place_of(place, interior).is_one_household and kinds[name].at_home) or _through(name, named)
        if kinds[name].roams:
            around = (each for each in (*named, *_described(action)) if not kinds[each].interior)
            return next(around, kinds[name].outside)
        if kinds[name].interior:
            front = kinds[name].outside
            is_behind = not set_words().rear.isdisjoint(WORD.findall(place.casefold()))
            return (is_behind and kinds[front].behind) or _through(front, named)
    return next((name for name in _described(action) if kinds[name].interior == interior), plainest(interior))


def _through(name: str, named: Iterable[str]) -> str:
    """The set to use for one kind, where the name also means one of those others."""
    return next(filter(None, map(set_kinds()[name].through.get, named)), name)


def fuller_name(place: str, others: Iterable[str], action: str = "") -> str:
    """`TOWN OF ELMIRA` for a bare `ELMIRA`, or `LUIGI'S BAKERY` if the action, in capitals, calls `LUIGI'S` that."""
    if "'" in place and (at := action.find(f"{place.upper()} ")) >= 0:
        noun = "".join(WORD.findall(action[at + len(place) : at + len(place) + 30])[:1])
        if not _is_indoors(place) and _is_indoors(noun):
            return f"{place} {noun}"
    fuller = (other for other in others if other.casefold().endswith(f" of {place.casefold()}"))
    return place if _candidates(place, False) else next(fuller, place)


def _is_indoors(name: str) -> bool:
    return any(set_kinds()[each].interior and not set_kinds()[each].fixed for each in _candidates(name, True))


def open_air_in(words: str) -> bool:
    """Whether a few words name a place out of doors."""
    return any(not set_kinds()[name].interior for name in _candidates(words, False)[:1])


def seems_indoors(place: str, action: str) -> bool:
    """Whether the name, or else the action, suggests an interior. For a place that no heading puts inside or out."""
    named = _candidates(place, False) or _described(action)
    return bool(named) and set_kinds()[named[0]].interior


@cache
def _terms() -> tuple[Terms, list[dict[str, list[str]]]]:
    meanings = [
        {gist(word): names for word, names in index.items() if len(word.strip("*")) > 1} for index in _meanings()
    ]
    return Terms((word for index in meanings for word in index), compounds="with_particle"), meanings


def _described(action: str) -> list[str]:
    """The sets that some action names as where it happens. A vehicle, or a word of two meanings, may not be that."""
    terms, meanings = _terms()
    hits = [hit for hit in terms.find(action) if not hit.absent and _says_where(hit)]
    named = (name for index in meanings for hit in hits for name in index.get(hit.key, ()))
    return [name for name in named if not set_kinds()[name].fixed]


def _says_where(hit: Hit) -> bool:
    if hit.korean:
        return hit.ending != "는"  # It may as well end a verb: 덜컹 거리는.
    located = " " in hit.written or not set_words().locatives.isdisjoint(hit.before[-3:])
    return located and not hit.rest.startswith(("'", "’"))
