"""Finding a vocabulary's words and phrases in English and Korean text."""

import re
from collections.abc import Iterable

from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.screenplay.elements import Language


def language_of(text: str) -> Language:
    return "ko" if has_hangul(text) else "en"


def says(text: str, phrases: Iterable[str]) -> bool:
    return any(map(text.__contains__, phrases))


def any_of(phrases: Iterable[str], possessive: bool = False) -> str:
    """A pattern for any of these, longest first. Korean joins words at will, so only other words have edges.

    `possessive` lets an apostrophe follow, as it may a name.
    """
    ordered = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
    korean = [re.escape(phrase) for phrase in ordered if has_hangul(phrase)]
    others = [re.escape(phrase).replace("'", "['’]") for phrase in ordered if not has_hangul(phrase)]
    end = r"(?![^\W\d])" if possessive else r"(?![^\W\d]|['’]\w)"
    edged = [rf"(?<![^\W\d])(?:{'|'.join(others)}){end}"] if others else []
    return f"(?:{'|'.join(edged + korean) or '(?!)'})"


def finder(phrases: Iterable[str], possessive: bool = False) -> re.Pattern[str]:
    return re.compile(any_of(phrases, possessive), re.IGNORECASE)
