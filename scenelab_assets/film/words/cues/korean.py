"""The cues of a Korean sentence. A stem may begin inside a word, and its spaces may be left out."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from scenelab_assets.film.words.cues.lexicon import Found, directing_words, meanings, phrases
from scenelab_assets.film.words.gestures import gestures
from scenelab_assets.film.words.inflection import korean_forms

_ENDS_ANOTHER_WORD = re.compile(r"(?<=[가-힣])(?<![른왼한두양맨뒷앞의])[발손눈입목귀팔배][을를로]")
"""The 발 of `꽃다발을` is no foot."""
_SHORT_STEM = 2


class _Index(NamedTuple):
    cues: dict[str, list[str]]
    """By each form of each stem, without its spaces."""
    rests: dict[str, set[str]]
    """By first syllable, the rest of each form."""
    whole_words: frozenset[str]
    """The cues that a short stem gives only at the start of a word."""
    within_a_word: re.Pattern[str]
    denial: re.Pattern[str]
    adverb: re.Pattern[str]


@cache
def _index() -> _Index:
    words = directing_words()
    cues: dict[str, list[str]] = {}
    rests: dict[str, set[str]] = {}
    for phrase, names in meanings(english=False):
        for form in korean_forms(phrase):
            cues.setdefault(form.replace(" ", ""), []).extend(names)
            rests.setdefault(form[0], set()).add(form[1:])
    denials = "|".join(_loosely(each) for each in phrases(words.denials + words.endings) if not each.isascii())
    adverbs = "|".join(map(re.escape, phrases(words.adverbs)))
    return _Index(
        cues,
        rests,
        whole_words=frozenset((*words.whole_words, *gestures())),
        within_a_word=re.compile(f"(?<=[가-힣])(?<![{re.escape(words.joiners)}])"),
        denial=re.compile(rf"(?:\w| (?=하|달라))?(?:{denials})"),
        adverb=re.compile(rf"(?<=[을를] )(?:(?:\w{{1,4}}(?<!에)[게히]|{adverbs}) )+"),
    )


@cache
def _stems_from(syllable: str) -> re.Pattern[str]:
    """One pattern for all the stems would take longer to compile than a short script takes to read."""
    longest_first = sorted(_index().rests[syllable], key=lambda rest: (-len(rest.replace(" ", "")), rest))
    return re.compile(f"{re.escape(syllable)}(?:{'|'.join(map(_loosely, longest_first))})")


def _loosely(phrase: str) -> str:
    return " *".join(map(re.escape, phrase.split(" ")))


def found_in(text: str) -> list[Found]:
    """A phrase that an adverb parts takes the place of what its halves would be alone."""
    found, blanked = list(_stems_in(text)), _index().adverb.sub(lambda adverb: " " * len(adverb[0]), text)
    for whole in _stems_in(blanked) if blanked != text else ():
        gap = blanked.find("  ", whole.start, whole.end)
        if gap >= 0 and not any(each.start <= whole.start and each.end > gap + 1 for each in found):
            found = [each for each in found if not whole.start <= each.start < whole.end or blanked[each.start] == " "]
            found.append(whole)
    return found


def _stems_in(text: str) -> Iterator[Found]:
    index, taken = _index(), 0
    for at, syllable in enumerate(text):
        if at < taken or syllable not in index.rests:
            continue
        if (stem := _stems_from(syllable).match(text, at)) and not _ENDS_ANOTHER_WORD.match(text, at):
            names = index.cues[stem[0].replace(" ", "")]
            within = len(stem[0]) <= _SHORT_STEM and index.within_a_word.match(text, at)
            denied = index.denial.match(text, stem.end() - stem[0].endswith(("을", "를")))
            if not (denied or (within and names[-1] in index.whole_words)):
                yield Found(names, *stem.span())
            # The 몸 of `자신의 몸을 숨기는` begins a phrase of its own.
            taken = at if syllable == "의" and names == ["body"] else stem.end()
