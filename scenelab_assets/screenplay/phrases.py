"""Finding a vocabulary's words and phrases in English and Korean text."""

import re
from collections.abc import Iterable

from scenelab_assets.film.words.grammar import either
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.screenplay.elements import Language


def language_of(text: str) -> Language:
    return "ko" if has_hangul(text) else "en"


def says(text: str, phrases: Iterable[str]) -> bool:
    return any(map(text.__contains__, phrases))


def any_of(phrases: Iterable[str], possessive: bool = False) -> str:
    """A pattern for any of these as whole words. Korean joins words at will, so only other words have edges.

    `possessive` lets an apostrophe follow, as it may a name.
    """
    phrases = set(phrases)
    korean = set(filter(has_hangul, phrases))
    others = either(phrases - korean, spelt=lambda phrase: re.escape(phrase).replace("'", "['’]"))
    end = r"(?![^\W\d])" if possessive else r"(?![^\W\d]|['’]\w)"
    return either(korean) if phrases == korean else rf"(?:(?<![^\W\d]){others}{end}|{either(korean)})"


def finder(phrases: Iterable[str], possessive: bool = False) -> re.Pattern[str]:
    return re.compile(any_of(phrases, possessive), re.IGNORECASE)
