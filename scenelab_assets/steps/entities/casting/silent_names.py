"""The names in a line of action that may be of people who never speak."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import determiners, grammar, small_words
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import gist

_CAPITAL = "".join(filter(str.isupper, map(chr, range(0x250))))
"""Of the Latin alphabets."""
_NAME = rf"[{_CAPITAL}][^\W\d_]+"
_CAPITALISED = re.compile(rf"(?<![\w'’-]){_NAME}(?:(?:[ -]|(?:(?<=\b(?i:mr|ms|dr))|(?<=\b(?i:mrs)))\. ){_NAME}){{0,3}}")
_VOWEL = re.compile(r"[AEIOUYÀ-Þİ]")
_WITH_BRACKETS = re.compile(r"(?<![가-힣])[가-힣]{2,4}(?= ?\()")
_KOREAN_AGE = re.compile(r" ?\([^()]{0,8}(?:\d ?[세살대]|[남여][,/ ]|\d[,/ ]+[남여]|(?<=\()\d\d?\))")


def silent_names(text: str, ordinary: set[str]) -> Iterator[str]:
    """`ordinary` are the words that the script also writes in lower case."""
    for found in _WITH_BRACKETS.finditer(text):
        if _KOREAN_AGE.match(text, found.end()):
            yield found[0]
    for found in _CAPITALISED.finditer(text):
        words = found[0].split()
        if any(word.isupper() for word in words) and words[0].casefold() not in names.people().ages:
            words = [word for word in words if word.isupper()]
        words = list(dropwhile(lambda word: word.casefold() in small_words(), words))
        if words and _is_a_name(" ".join(words), found, ordinary):
            yield " ".join(words).upper()


def _is_a_name(written: str, run: re.Match[str], ordinary: set[str]) -> bool:
    """`written` is what is left of a `run` of capitalised words."""
    text, name, folded = run.string, written.upper(), names.words_of(written)
    if not _VOWEL.search(name) or not small_words().isdisjoint(folded) or names.is_common(name):
        return False
    hit = Hit(gist(name), text, run.end() - len(name), run.end())
    first, shouted = names.words_of(names.ageless(name))[0], written.split()[0].isupper()
    joined = text.endswith((" & ", " and "), 0, hit.start)
    unusual = ordinary.isdisjoint(folded) and hit.word_before not in determiners() and not joined
    if (shouted or unusual) and names.age_after(hit) is not None:
        return True
    acts = hit.word_after in grammar().deeds and not folded[-1].endswith(("ly", "ing"))
    known = names.first_name_sex(first) or (first in names.titles() and len(folded) > 1)
    if known and (shouted or acts or folded[0] != first) and hit.case != "possessive" and not hit.absent:
        return True
    return unusual and not text.isupper() and (acts or (shouted and names.build_of(name, text) != "adult"))
