"""The cues of an English sentence."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from scenelab_assets.film.words.cues.lexicon import ENGLISH_WORD, Found, directing_words, meanings, phrases
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.inflection import english_forms

_NOT = ("not", "t", "never")
_DEGREES = ("ly", "even", "yet", "quite", "seem", "very", "too", "feel")
"""The ends of words that may stand between `not` and what it denies."""
_MOST_WORDS = 4


class _Index(NamedTuple):
    cues: dict[str, list[str]]
    """By each form of each phrase."""
    first_words: frozenset[str]
    denials: frozenset[str]
    endings: frozenset[str]


@cache
def _index() -> _Index:
    inflected: dict[str, list[str]] = {}
    exact: dict[str, list[str]] = {}
    for phrase, names in meanings(english=True):
        table = exact if phrase.startswith("=") else inflected
        for form in english_forms(phrase):
            table.setdefault(form, []).extend(names)
    # An exact form takes the place of an inflected one, unless that is a gesture, which it can well be too.
    gestured = {form: inflected[form] for form in exact.keys() & inflected if inflected[form][-1] in gestures()}
    cues, words = inflected | {form: gestured.get(form, []) + names for form, names in exact.items()}, directing_words()
    first_words = frozenset(form.partition(" ")[0] for form in cues)
    return _Index(cues, first_words, frozenset(phrases(words.denials)), frozenset(phrases(words.endings)))


def found_in(text: str) -> Iterator[Found]:
    """From left to right, the longest phrase at each word of a text in lower case."""
    words, taken = list(ENGLISH_WORD.finditer(text)), 0
    for at, word in enumerate(words):
        if at < taken or word[0] not in _index().first_words:
            continue
        for end in range(min(len(words), at + _MOST_WORDS), at, -1):
            if names := _index().cues.get(" ".join([each[0] for each in words[at:end]])):
                if not _is_denied(text, words, at, end):
                    yield Found(names, word.start(), words[end - 1].end())
                taken = end
                break


def _is_denied(text: str, words: Sequence[re.Match[str]], at: int, end: int) -> bool:
    """As in `never smiles`, `not quite asleep`, `quick-thinking` and `the applause dies`."""
    index, word = _index(), words[at]
    earlier = [each[0] for each in words[max(0, at - 3) : at]]
    before, denial = "".join(earlier[-1:]), [each for each in earlier if not each.endswith(_DEGREES)][-1:]
    gap = text[words[at - 1].end() : word.start()] if at else ""
    if gap == " " and not index.denials.isdisjoint((before, " ".join(earlier[-2:]))):
        return True
    if denial and denial[0] in _NOT and denial[0] != before:
        return True
    if gap == "-" and word[0].endswith("ing") and before != "half":
        return True
    return "the" in (before, word[0]) and any(each[0] in index.endings for each in words[end : end + 1])
