"""Places that a script names outside its full headings: `BACK IN THE KITCHEN`, `- 복도`, `She jogs in the park`."""

import re
from dataclasses import dataclass
from functools import cache

from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.screenplay.phrases import any_of
from scenelab_assets.screenplay.segment_words import segment_words

_WORD = re.compile(r"[^\W_]+(?:['’]\w+)?")
_LONGEST_NAME = 4


@dataclass(frozen=True)
class Place:
    name: str
    """Empty for a bare INSIDE or OUTSIDE."""
    interior: bool | None = None
    part: bool = False
    """Whether it is a part of a building, and does not say of which."""
    back: bool = False
    """Whether the script says that it was here before."""
    led: bool = False
    """Whether a word puts the scene there, as in AT THE BAR. THE BAR alone may be only what the camera sees."""


def last_noun(place: str, besides: frozenset[str]) -> str:
    return "".join([word for word in words_of(place) if word not in besides][-1:])


def words_of(text: str) -> list[str]:
    """In capitals."""
    return _WORD.findall(text.upper().replace("’", "'"))


def without_back(text: str) -> tuple[str, bool]:
    back = _back().match(text)
    return (text[back.end() :], True) if back else (text, False)


def place_in_slug(text: str) -> Place | None:
    """The place that a few words name, if they do nothing else."""
    known = segment_words().places
    rest, back = without_back(text)
    words = words_of(rest)
    leads = [word for word in words[:2] if word in known.prepositions]
    if leads and (words[0] in known.prepositions or words[0] in known.stops):
        words = words[words.index(leads[-1]) + 1 :]
    lead = leads[-1] if leads else ""
    if not words or (len(words) == 1 and _side(words[0]) is not None):
        side = _side(words[0] if words else lead)
        return None if side is None else Place("", side, led=True)
    words = words[1:] if words[0] in known.articles else words
    return _place(words, lead, back) if len(words) <= _LONGEST_NAME and all(map(_may_name, words[:-1])) else None


def place_in_sentence(text: str) -> Place | None:
    """Where a sentence says that it happens: after `in the`, before `에서`, or as the noun that ends it in Korean."""
    known, words = segment_words().places, words_of(text)
    for index, word in enumerate(words):
        if word in known.prepositions:
            after = words[index + 1 : index + 2 + _LONGEST_NAME]
            after = after[1:] if after and after[0] in known.articles else after
            length = next((n for n, each in enumerate(after) if not _may_name(each)), len(after))
            found = next(filter(None, (_place(after[:n], word) for n in range(length, 0, -1))), None)
            if after[length : length + 1] == ["OF"] and not known.vehicles.isdisjoint(words[index : index + 8]):
                # The roof of a van is no place.
                continue
        elif has_hangul(word) and (word.endswith(known.locatives) or index == len(words) - 1):
            noun = next((word.removesuffix(each) for each in known.locatives if word.endswith(each)), word)
            before = words[max(0, index - 2) : index]
            start = max((n + 1 for n, each in enumerate(before) if not _may_name(each)), default=0)
            found = _place([*before[start:], noun], "IN" if noun != word else "")
        else:
            continue
        if found:
            return found
    return None


def within(building: str, part: str) -> str:
    """The name of a part of a building. Either may be empty."""
    return " - ".join(filter(None, (building, part)))


def building_of(place: str) -> str:
    """`BLOOM HOUSE` of `BLOOM HOUSE - HALL`, `BLOOM HOUSE KITCHEN` or `HALL, BLOOM HOUSE`. Nothing of `HALL`."""
    known = segment_words().places
    for part in re.split(" - |, ", place):
        words = part.split()
        if len(words) > 2 and words[-1] in known.inside:
            words = words[:-1]
        if words and _is(words[-1].upper(), known.open_air):
            return ""
        if not words or not _is_part(words[-1].upper()):
            return part
        if built := [n for n, word in enumerate(words[:-1]) if _is(word.upper(), known.buildings)]:
            return " ".join(words[: built[-1] + 1])
        if len(words) > 1 and has_hangul(part):
            return " ".join(words[:-1])
    return ""


@cache
def _back() -> re.Pattern[str]:
    known = segment_words().places
    return re.compile(rf"{any_of(known.back)}\s+(?:{any_of(known.articles)}\s+)?", re.IGNORECASE)


def _is(word: str, nouns: frozenset[str]) -> bool:
    """Korean compounds end in their head. One syllable is too little to go by: 방 is a room, but 가방 is a bag."""
    return word in nouns or (has_hangul(word) and any(word[-n:] in nouns for n in range(2, min(len(word), 6))))


def _is_part(word: str) -> bool:
    known = segment_words().places
    return _is(word, known.rooms) or _is(word, known.grounds) or (len(word) > 2 and word.endswith(known.room_endings))


def _may_name(word: str) -> bool:
    known = segment_words().places
    functional = word in known.prepositions or word in known.articles or word in known.stops
    return not functional and (word in known.rooms or not word.endswith(known.endings))


def _side(word: str) -> bool | None:
    """True for a word that says inside, and False for one that says outside."""
    known = segment_words().places
    return True if word in known.inside else False if word in known.outside else None


def _place(words: list[str], lead: str, back: bool = False) -> Place | None:
    known = segment_words().places
    if not words:
        return None
    name, side = " ".join(words), _side(lead)
    if has_hangul(words[-1]):
        if words[-1][:-1] in known.vehicles and _side(words[-1][-1]):
            words = [*words[:-1], words[-1][:-1], words[-1][-1]]
        if len(words) > 1 and (side := _side(words[-1])) is not None:
            words = words[:-1]
    head, led = words[-1], bool(lead) or back or side is not None
    if _is(head, known.open_air) or _is(head, known.grounds):
        interior: bool | None = False
    elif _is_part(head) and side is False and has_hangul(head):
        # Outside a room is a corridor, as `film.words.sites` knows.
        interior = None
    elif _is_part(head) or _is(head, known.buildings) or (len(head) > 2 and head.endswith(known.building_endings)):
        interior = side is not False
    elif _is(head, known.vehicles) and (side or lead == "IN"):
        interior = True
    else:
        return None
    owned = any("'" in word or _is(word, known.buildings) for word in words[:-1])
    part = _is_part(head) and not owned and (len(words) == 1 or not has_hangul(head))
    return Place(name, interior, part, back, led)
