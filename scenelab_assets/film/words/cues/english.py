"""The cues of an English sentence."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from scenelab_assets.film.words.cues.lexicon import ENGLISH_WORD, FoundPhrase, directing_words, meanings, phrases
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.inflection import english_forms

_NOT = ("not", "t", "never")
_DEGREES = ("ly", "even", "yet", "quite", "seem", "very", "too", "feel")
"""The ends of words that may stand between `not` and what it denies."""
_MOST_WORDS = 4


@cache
def _by_first_word() -> dict[str, list[tuple[str, list[str]]]]:
    """Each phrase and its cues, under every form of its first word."""
    forms = cache(lambda word: set(english_forms(word)))
    listed: dict[str, list[tuple[str, list[str]]]] = {}
    for meaning in meanings(english=True):
        for form in forms(meaning[0].partition(" ")[0]):
            listed.setdefault(form, []).append(meaning)
    return listed


@cache
def _cues_from(first_word: str) -> dict[str, list[str]]:
    """By each phrase that may begin with this word. A script has few of the words, so the rest are never worked out."""
    inflected: dict[str, list[str]] = {}
    exact: dict[str, list[str]] = {}
    for phrase, names in _by_first_word()[first_word]:
        _, space, rest = phrase.partition(" ")
        for form in english_forms(f"={first_word}{space}{rest}"):
            (exact if phrase.startswith("=") else inflected).setdefault(form, []).extend(names)
    # An exact form takes the place of an inflected one, unless that is a gesture, which it can well be too.
    gestured = {form: names for form, names in inflected.items() if names[-1] in gestures()}
    return inflected | {form: gestured.get(form, []) + names for form, names in exact.items()}


@cache
def _denials_and_endings() -> tuple[frozenset[str], frozenset[str]]:
    return frozenset(phrases(directing_words().denials)), frozenset(phrases(directing_words().endings))


def found_in(text: str) -> Iterator[FoundPhrase]:
    """From left to right, the longest phrase at each word of a text in lower case."""
    words, taken = list(ENGLISH_WORD.finditer(text)), 0
    written = [word[0] for word in words]
    for at, word in enumerate(written):
        if at < taken or word not in _by_first_word():
            continue
        cues = _cues_from(word)
        for end in range(min(len(words), at + _MOST_WORDS), at, -1):
            if names := cues.get(" ".join(written[at:end])):
                if not _is_denied(text, words, at, end):
                    yield FoundPhrase(names, words[at].start(), words[end - 1].end())
                taken = end
                break


def _is_denied(text: str, words: Sequence[re.Match[str]], at: int, end: int) -> bool:
    """As in `never smiles`, `not quite asleep`, `quick-thinking` and `the applause dies`."""
    (denials, endings), word = _denials_and_endings(), words[at]
    earlier = [each[0] for each in words[max(0, at - 3) : at]]
    before, denial = "".join(earlier[-1:]), [each for each in earlier if not each.endswith(_DEGREES)][-1:]
    gap = text[words[at - 1].end() : word.start()] if at else ""
    if gap == " " and not denials.isdisjoint((before, " ".join(earlier[-2:]))):
        return True
    if denial and denial[0] in _NOT and denial[0] != before:
        return True
    if gap == "-" and word[0].endswith("ing") and before != "half":
        return True
    return "the" in (before, word[0]) and any(each[0] in endings for each in words[end : end + 1])
