"""The names in a line of action that may be of people who never speak."""

import re
from collections.abc import Iterator

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import determiners, grammar, small_words
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import gist

_CAPITALISED = re.compile(
    r"(?<![\w'’-])[A-ZÀ-Þ][^\W\d_]+(?:(?:[ -]|(?:(?<=\b(?i:mr|ms|dr))|(?<=\b(?i:mrs)))\. )[A-ZÀ-Þ][^\W\d_]+){0,3}"
)
_VOWEL = re.compile(r"[AEIOUYÀ-Þ]")
_WITH_BRACKETS = re.compile(r"(?<![가-힣])[가-힣]{2,4}(?= ?\()")
_KOREAN_AGE = re.compile(r" ?\([^()]{0,8}(?:\d ?[세살대]|[남여][,/ ]|\d[,/ ]+[남여]|(?<=\()\d\d?\))")


def silent_names(text: str, ordinary: set[str]) -> Iterator[str]:
    """`ordinary` are the words that the script also writes in lower case."""
    for found in _WITH_BRACKETS.finditer(text):
        if _KOREAN_AGE.match(text, found.end()):
            yield found[0]
    small = small_words()
    for found in _CAPITALISED.finditer(text):
        words = found[0].split()
        if any(word.isupper() for word in words) and words[0].casefold() not in names.people().ages:
            words = [word for word in words if word.isupper()]
        while words and words[0].casefold() in small:
            words.pop(0)
        name, folded = " ".join(words).upper(), names.words_of(" ".join(words))
        if not _VOWEL.search(name) or not small.isdisjoint(folded) or names.is_common(name):
            continue
        hit = Hit(gist(name), text, found.end() - len(name), found.end())
        first = names.words_of(names.ageless(name))[0]
        joined = text.endswith((" & ", " and "), 0, hit.start)
        unusual = ordinary.isdisjoint(folded) and determiners().isdisjoint(hit.before[-1:]) and not joined
        acts = not grammar().deeds.isdisjoint(hit.after[:1]) and not folded[-1].endswith(("ly", "ing"))
        known = names.first_name_sex(first) or (first in names.titles() and len(folded) > 1)
        described = words[0].isupper() and names.build_of(name, text) != "adult"
        aged = names.age_after(hit) is not None and (words[0].isupper() or unusual)
        whole = hit.case != "possessive" and not hit.absent and (words[0].isupper() or acts or folded[0] != first)
        if aged or (known and whole) or (unusual and (acts or described) and not text.isupper()):
            yield name
