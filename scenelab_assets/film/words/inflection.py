"""The forms that a phrase of the directing vocabulary takes in a script."""

import unicodedata
from collections.abc import Iterator

_NIEUN, _RIEUL, _PAST = "\u11ab", "\u11af", "\u11bb"
_CONTRACTED = {"\u1175": "\u1167", "\u116e": "\u116f", "\u1169": "\u116a", "\u1173": "\u1165"}
"""The vowel that each makes with 어: ㅣ gives ㅕ, ㅜ ㅝ, ㅗ ㅘ and ㅡ ㅓ."""


def english_forms(phrase: str) -> Iterator[str]:
    """The first word takes -s and -ing, unless `=` comes before it. `one's` is his, her or their."""
    for owner in ("his", "her", "their") if "one's" in phrase else ("",):
        verb, space, rest = phrase.replace("one's", owner).partition(" ")
        if verb.startswith("="):
            yield verb[1:] + space + rest
            continue
        present = [verb, verb + "s", verb + "es", verb.removesuffix("y") + "ies"]
        ongoing = [verb + "ing", verb.removesuffix("e") + "ing", verb + verb[-1] + "ing"]
        yield from (form + space + rest for form in present + ongoing)


def korean_forms(phrase: str) -> list[str]:
    """A stem that ends in `-` also takes the endings that change its last syllable: 가리킨, 가리켜, 흔든, 눌러."""
    if not phrase.endswith("-"):
        return [phrase]
    stem = unicodedata.normalize("NFD", phrase[:-1])
    if stem.endswith(_RIEUL):
        forms = [stem[:-1] + _NIEUN, stem[:-1] + "는"]
    else:
        joined = [stem[:-1] + _CONTRACTED.get(stem[-1], stem[-1])]
        if phrase.endswith("하-"):
            joined = [stem[:-2] + "해"]
        elif phrase.endswith("르-"):
            joined = [stem[:-2] + _RIEUL + "러", stem[:-2] + _RIEUL + "라"]
        forms = [stem + _NIEUN, *joined, *(each + _PAST for each in joined)]
    return [unicodedata.normalize("NFC", form) for form in dict.fromkeys((stem, *forms))]
