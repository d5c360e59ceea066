"""Taking a heading's place apart into a site, which becomes a location, and a room of it, which becomes a space.

Any words are a place here. `screenplay.places` has the stricter job of telling whether action names one at all.
"""

import re
from collections.abc import Container
from functools import cache, lru_cache
from typing import NamedTuple

from scenelab_assets import vocabulary
from scenelab_assets.film import props
from scenelab_assets.film.spaces import SpaceKey
from scenelab_assets.film.words.grammar import either
from scenelab_assets.film.words.terms import HANGUL, WORD, Terms, has_hangul
from scenelab_assets.records import Record, gist

_OPEN_AIR: tuple[SpaceKey, ...] = ("balcony", "rooftop", "yard", "parking")
_PARTING = re.compile(r"\s+[-–—]+\s+|--|[/,:;()\[\]]|(?<=[가-힣])\s*[-–.]\s*")
_ASIDE = re.compile(r"\([^()]*\)(?=의)")
_POSSESSIVE = re.compile(r"['’]s\b|(?<=[가-힣]{2})[의네](?=\s|집$|$)", re.IGNORECASE)


class _SiteWords(Record):
    noise: frozenset[str]
    openers: tuple[str, ...]
    homes: tuple[str, ...]
    dwellings: tuple[str, ...]
    not_homes: tuple[str, ...]
    wilds: tuple[str, ...]
    inside: tuple[str, ...]
    outside: tuple[str, ...]
    alfresco: frozenset[str]
    buildings: tuple[str, ...]
    indoors: tuple[str, ...]
    outdoors: tuple[str, ...]
    vehicles: tuple[str, ...]
    sunk: tuple[str, ...]
    of_a_home: tuple[SpaceKey, ...]
    rooms: dict[SpaceKey, tuple[str, ...]]


@cache
def _words() -> _SiteWords:
    return vocabulary.load("locations", _SiteWords)


class Address(NamedTuple):
    site: str
    room: str
    """Empty for the site as a whole."""
    interior: bool | None

    @property
    def site_key(self) -> str:
        """The same for `희준의 집` and `희준집`, or for `BLOOM HOUSE` and `THE BLOOM HOME`."""
        return _key_of(self.site)

    @property
    def is_home(self) -> bool:
        words = _words()
        return bool(_ending(self.site, words.homes + words.dwellings)) and not _ending(self.site, words.not_homes)

    @property
    def is_one_household(self) -> bool:
        """True of `ANN'S FLAT`, and not of `아파트`, whose corridors are shared."""
        return self.is_home and self.site_key.endswith("house")

    @property
    def is_bare_room(self) -> bool:
        """Whether it names a room of a home, and not whose."""
        rooms = (word for key in _words().of_a_home for word in _words().rooms[key])
        return bool(self.interior) and not self.room and self.site.casefold() in rooms


@lru_cache(maxsize=4096)
def _key_of(site: str) -> str:
    key = gist(_POSSESSIVE.sub("", site))
    home = _ending(site, _words().homes + (_words().dwellings if _POSSESSIVE.search(site) else ()))
    return key.removesuffix(home) + "house" if home else key


def _ending(name: str, words: Container[str]) -> str:
    """The longest of the words that the name ends with. An English one must be whole."""
    folded = " " + " ".join(WORD.findall(name.casefold()))
    ends = (folded[at:] for at in range(1, len(folded)) if folded[at - 1] == " " or not folded[at:].isascii())
    return next((end for end in ends if end in words), "")


@cache
def _rooms() -> dict[str, SpaceKey]:
    return {word: key for key, words in _words().rooms.items() for word in words}


@cache
def _roofed() -> dict[str, bool]:
    """For each word of a place, whether that is indoors."""
    words = _words()
    rooms = {word: key not in _OPEN_AIR for key, names in words.rooms.items() if key != "entrance" for word in names}
    return dict.fromkeys(words.buildings + words.indoors, True) | dict.fromkeys(words.outdoors, False) | rooms


@lru_cache(maxsize=4096)
def room_key(room: str) -> SpaceKey | None:
    return _rooms().get(_ending(re.sub(r"[\s#]*\d+$", "", room), _rooms()))


def _is_building(name: str) -> bool:
    return bool(_ending(name, _words().buildings))


def _is_vehicle(name: str) -> bool:
    shape = props.shape_for((WORD.findall(name) or [""])[-1])
    return bool(_ending(name, _words().vehicles) or (shape and props.is_vehicle(shape))) and not name.endswith("마차")


def _sided(part: str) -> tuple[str, bool | None]:
    """The part without a last word that says inside or outside, and whether that word says inside."""
    words = _words()
    *rest, last = part.split() or [""]
    if last.casefold() in words.inside + words.outside:
        return " ".join(rest), last.casefold() in words.inside
    for side in words.inside + words.outside:
        stem = part.removesuffix(side)
        if stem != part and HANGUL.match(side) and (_is_vehicle(stem) or _indoors(stem)):
            return stem, side in words.inside
    return part, None


def _indoors(name: str) -> bool | None:
    if word := _ending(name, _roofed()):
        return _roofed()[word]
    return name.endswith("현관") if room_key(name) else _is_vehicle(name) or None


def _is_under_the_sky(site: str, room: str) -> bool:
    """True of `야외 휴게실`, and of `마당 소각로`, whose last word says nothing."""
    known = (side for word in reversed(room.split()) if (side := _indoors(word)) is not None)
    return not _words().alfresco.isdisjoint((room or site).casefold().split()) or next(known, True) is False


def _is_a_room_within(name: str) -> bool:
    return bool(room_key(name) or name.endswith("실")) and not (_is_building(name) or _stands_alone(name))


def _stands_alone(name: str) -> bool:
    """Whether what is outside this room is the open air, as with a shed or the toilets of a park."""
    first = "".join(name.split()[:1])
    return room_key(name) in ("storage", "garage") or (_indoors(first) is False and not _is_building(first))


def _parts(place: str) -> list[str]:
    opener = re.compile(rf"^(?:{either(_words().openers)}\s+)+", re.IGNORECASE)
    parts = (opener.sub("", " ".join(part.split()).strip(" .-")) for part in _PARTING.split(_ASIDE.sub("", place)))
    return [part for part in parts if gist(part) and part.casefold() not in _words().noise]


def _site_and_room(part: str) -> tuple[str, str]:
    words, names = part.split(), _words()
    built = [_is_building(word.removesuffix("의")) for word in words]
    for at in range(1, len(words)):
        if built[at - 1] and not built[at] and words[at].casefold() not in ("of", "and", "&"):
            return " ".join(words[:at]), " ".join(words[at:])
    if has_hangul(part) and (room := _ending(part, _rooms())) and _is_building(part.removesuffix(room)):
        return part.removesuffix(room), room
    if len(words) > 1 and room_key(part) in names.of_a_home:
        if has_hangul(part) and len(words) == 2 and words[1] in names.rooms["bedroom"] + names.rooms["living_room"]:
            return f"{words[0]} 집", words[1]
        if owned := re.fullmatch(r"(.+['’]s) (.+)", part, re.IGNORECASE):
            return f"{owned[1]} HOUSE", owned[2]
    return part, ""


def _divided(parts: list[str]) -> tuple[str, str, str, bool | None]:
    """The site, the room, the room as it is written, and whether the words say that the scene is inside it."""
    stem, side = _sided(parts[0])
    site, room = _site_and_room(stem if stem and side else parts[0])
    if not (written := " ".join([room, *parts[1:]]).strip()):
        return stem or site, room, written, side
    room, side = _sided(written)
    if room in _words().inside + _words().outside:
        # `안 / 밖` begins on the side that it names first.
        room, side = _sided(room)
    first, _, rest = room.partition(" ")
    room = rest if first in _words().outside and _indoors(rest) is False else room
    return _sided(site)[0] or site, room, written, side


@lru_cache(maxsize=4096)
def place_of(name: str, interior: bool | None) -> Address:
    """`interior` is what the heading states. Where it states nothing, the words of the place may tell."""
    parts = _parts(name) or [name.strip()]
    for part, side in map(_sided, parts):
        if _is_vehicle(part) and (interior or (interior is None and side is not False)):
            return Address(part, parts[-1] if parts[-1].casefold() in _words().sunk else "", True)
    if len(parts) > 1 and room_key(parts[0]) and _is_building(parts[1]):
        parts = [parts[1], parts[0], *parts[2:]]
    site, room, written, side = _divided(parts)
    indoors = _indoors(room or site)
    if _is_under_the_sky(site, room) or (indoors is None and room.partition(" ")[0] in _words().outside):
        indoors = False
    if side is False and indoors and _is_a_room_within(room or site):
        # Outside a room is still indoors, and is another place than the room.
        site, room, side = (site, written, True) if written else (parts[0], "", True)
    if not room and _ending(site, _words().wilds):
        return Address(site, "", False)
    guesses = (interior, side, indoors, _indoors(site))
    return Address(site, room, next((guess for guess in guesses if guess is not None), None))


@cache
def place_terms() -> Terms:
    words = _words()
    rooms = (word for key, names in words.rooms.items() if key != "entrance" for word in names)
    return Terms([*words.buildings, *words.outdoors, *rooms])
