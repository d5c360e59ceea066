"""The cues of a Korean sentence. A stem may begin inside a word, and its spaces may be left out."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from scenelab_assets.film.words.cues.lexicon import FoundPhrase, directing_words, meanings, phrases
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.grammar import either, loosely_spaced
from scenelab_assets.film.words.inflection import korean_forms

_ENDS_ANOTHER_WORD = re.compile(r"(?<=[가-힣])(?<![른왼한두양맨뒷앞의])[발손눈입목귀팔배][을를로]")
"""The 발 of `꽃다발을` is no foot."""
_SHORT_STEM = 2


class _StemIndex(NamedTuple):
    cues: dict[str, list[str]]
    """By each form of each stem, without its spaces."""
    forms: dict[str, list[str]]
    """Under the same keys, the forms with their spaces."""
    longest: dict[str, int]
    """By their first two syllables, the length of the longest key."""
    whole_words: frozenset[str]
    """The cues that a short stem gives only at the start of a word."""
    within_a_word: re.Pattern[str]
    denial: re.Pattern[str]
    adverb: re.Pattern[str]


@cache
def _index() -> _StemIndex:
    words = directing_words()
    cues: dict[str, list[str]] = {}
    forms: dict[str, list[str]] = {}
    for phrase, names in meanings(english=False):
        for form in korean_forms(phrase):
            cues.setdefault(key := form.replace(" ", ""), []).extend(names)
            forms.setdefault(key, []).append(form)
    korean = (each for each in phrases(words.denials + words.endings) if not each.isascii())
    denials, adverbs = either(korean, spelt=loosely_spaced(" *")), either(phrases(words.adverbs))
    return _StemIndex(
        cues,
        forms,
        longest={key[:2]: len(key) for key in sorted(cues, key=len)},
        whole_words=frozenset((*words.whole_words, *gestures())),
        within_a_word=re.compile(f"(?<=[가-힣])(?<![{re.escape(words.joiners)}])"),
        denial=re.compile(rf"(?:\w| (?=하|달라))?{denials}"),
        adverb=re.compile(rf"(?<=[을를] )(?:(?:\w{{1,4}}(?<!에)[게히]|{adverbs}) )+"),
    )


def found_in(text: str) -> list[FoundPhrase]:
    """A phrase that an adverb parts takes the place of what its halves would be alone."""
    found, blanked = list(_stems_in(text)), _index().adverb.sub(lambda adverb: " " * len(adverb[0]), text)
    for whole in _stems_in(blanked) if blanked != text else ():
        gap = blanked.find("  ", whole.start, whole.end)
        if gap >= 0 and not any(each.start <= whole.start and each.end > gap + 1 for each in found):
            found = [each for each in found if not whole.start <= each.start < whole.end or blanked[each.start] == " "]
            found.append(whole)
    return found


def _stems_in(text: str) -> Iterator[FoundPhrase]:
    index, taken = _index(), 0
    for stem in _longest_stems(text):
        if stem.start < taken or _ENDS_ANOTHER_WORD.match(text, stem.start):
            continue
        within = stem.end - stem.start <= _SHORT_STEM and index.within_a_word.match(text, stem.start)
        denied = index.denial.match(text, stem.end - (text[stem.end - 1] in "을를"))
        if not (denied or (within and stem.cues[-1] in index.whole_words)):
            yield stem
        # The 몸 of `자신의 몸을 숨기는` begins a phrase of its own.
        taken = stem.start if text[stem.start] == "의" and stem.cues == ["body"] else stem.end


def _longest_stems(text: str) -> Iterator[FoundPhrase]:
    """One for each syllable at which any begins, so they may overlap."""
    index, letters = _index(), text.replace(" ", "")
    places = [at for at, letter in enumerate(text) if letter != " "]
    for first, start in enumerate(places):
        most = index.longest.get(letters[first : first + 2]) or index.longest.get(letters[first], 0)
        for last in range(min(first + most, len(letters)) - 1, first - 1, -1) if most else ():
            if forms := index.forms.get(key := letters[first : last + 1]):
                breaks = _breaks(text[start : places[last] + 1])
                if any(breaks <= _breaks(form) for form in forms):
                    yield FoundPhrase(index.cues[key], start, places[last] + 1)
                    break


def _breaks(phrase: str) -> set[int]:
    """After how many letters each of its words ends."""
    return set(accumulate(map(len, phrase.split(" "))))
