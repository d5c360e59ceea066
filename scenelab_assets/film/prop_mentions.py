"""Whether a noun in a sentence is a prop, and what the sentence says of it."""

import re
from functools import cache

from scenelab_assets.film.props import prop_words
from scenelab_assets.film.words.grammar import either
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import HANGUL, Hit, is_one_of
from scenelab_assets.records import gist

_WORDS_TO_A_VERB = {"": 2, "을": 4, "를": 4}
"""How far after a Korean noun its verb may be, by the noun's particle."""
_CLAUSE_ENDS = ("을", "를", "고", "며", "면", "다", "자", "데", "채")


@cache
def _doubtful() -> frozenset[str]:
    """The nouns that are props only when someone handles them."""
    sure, doubtful = (
        {gist(n) for names in each.values() for n in names} for each in (prop_words().nouns, prop_words().if_handled)
    )
    return frozenset(doubtful - sure)


def may_be_a_prop(hit: Hit) -> bool:
    """Whether a noun may be a prop here: a coat is one when it is carried, and not when it is worn."""
    if hit.key not in _doubtful() or any(is_one_of(word, prop_words().set_down) for word in hit.after[:2]):
        return True
    return is_handled(hit)


def is_handled(hit: Hit) -> bool:
    near = _to_its_verb(hit) if hit.korean else hit.before[-4:]
    return any(is_one_of(word, prop_words().handling) for word in near)


def _to_its_verb(hit: Hit) -> list[str]:
    """The words after a Korean noun, as far as the end of its clause or another object."""
    after = hit.after[: _WORDS_TO_A_VERB.get(hit.ending, 0)]
    return after[: next((at + 1 for at, word in enumerate(after) if word.endswith(_CLAUSE_ENDS)), None)]


def is_just_handled(hit: Hit) -> bool:
    """Whether a verb of handling comes just before, as in `grabs sticks`, where no article marks a noun."""
    return any(
        word in prop_words().handling and word.endswith(("s", "ing")) and word != "hands" for word in hit.before[-1:]
    )


def may_end_a_verb(hit: Hit) -> bool:
    """Whether a hit that ends a Korean word may be a verb's ending.

    With no particle, the end of a word is a noun only before a stop: `달리는 관광버스.`
    """
    if hit.ending not in ("", "다") or not HANGUL.match(hit.text[max(0, hit.start - 1) : hit.start]):
        return False
    return bool(hit.ending or hit.rest[:1] not in ("", ".", ",") or hit.key[-1] in prop_words().verb_endings)


@cache
def _whereabouts() -> Phrases:
    return Phrases(prop_words().whereabouts)


def whereabouts_in(text: str) -> list[str]:
    """What a text says of where a thing is: `hand`, `lying`, `hanging`, `flying` and the like."""
    found = _whereabouts().meanings(text)
    return [*found, "fallen"] if "falling" in found else found


@cache
def _handled_after() -> Phrases:
    return Phrases({"": prop_words().handled_after})


def takes_it_up(text: str) -> bool:
    """Whether a sentence handles a thing that the sentence before has named."""
    return bool(_handled_after().find(text))


def may_be_pictured(word: str) -> bool:
    return word.isalnum() and word not in prop_words().unpictured


def lookalikes() -> tuple[str, ...]:
    """Phrases that hold a prop's noun, and mean no prop."""
    return prop_words().others


@cache
def showing() -> re.Pattern[str]:
    """Matches from the end of a screen's noun to the end of what is on it."""
    return re.compile(rf" ?{either(prop_words().showing)} ([^,.!?;:]+)")
