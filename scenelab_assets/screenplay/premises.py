"""A Korean scene that plays in a part of its place, or moves through it, as only the action says.

Such a heading has no INT. or EXT., and one `집` may cover the yard, the porch and every room.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from scenelab_assets.film.words.sites import place_of, room_key
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.screenplay.indoors import room_by_room
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.phrases import any_of, says
from scenelab_assets.screenplay.places import building_of, last_noun, place_in_slug, within, words_of
from scenelab_assets.screenplay.scenes import PLAYED
from scenelab_assets.screenplay.segment_words import segment_words
from scenelab_assets.screenplay.whereabouts import Standpoint, stretches

_OPENING = 3
"""Paragraphs of action."""
_REACH = 400
_REMEMBERED = 400
"""Words, each with the place where it was first seen."""
_VERB = 16
"""Characters after a place, within which its verb stands."""
_OF_A_HOME = ("kitchen", "living_room", "bedroom", "hallway")
_BESIDE = re.compile(r"([가-힣]{2})[가-힣]* (?:앞|옆)에")

_Where = tuple[str, bool | None]
"""A place, and whether it is indoors."""


class _PremisesPatterns(NamedTuple):
    grounds: re.Pattern[str]
    there: re.Pattern[str]
    indoors: re.Pattern[str]
    fronts: re.Pattern[str]
    byway: re.Pattern[str]


@cache
def _patterns() -> _PremisesPatterns:
    known = segment_words().premises
    corner = rf"(?: ?{any_of(known.corners)})"
    goes = rf"(?:으로|로)(?: \S+){{0,2}} {any_of(known.going)}(?!\S*[려길])"
    stays = rf"(?:에서|에|엔|을|를)(?: [^\s.]+){{0,4}} {any_of(known.staying)}"
    part = rf"(?<![가-힣])(?P<part>{any_of([*known.rooms, *known.grounds])})"
    return _PremisesPatterns(
        re.compile(rf"(?<![가-힣])(?P<part>{any_of([*known.grounds, *known.outside])})"),
        re.compile(rf"{part}(?={corner}?(?:{goes}|{stays})|{corner}\.| {any_of(known.breaking_in)})"),
        re.compile(rf"(?<![가-힣]){any_of(known.indoors)}"),
        re.compile(any_of(known.fronts)),
        re.compile(rf"(?P<part>{any_of(known.byways)})(?:을|으로)(?: \S+)? {any_of(known.taking)}"),
    )


def through_the_premises(paragraphs: Sequence[ScriptParagraph], spots: Sequence[Standpoint]) -> Iterator[Standpoint]:
    """A change of hour alone leaves people where they are."""
    for played, written in stretches(paragraphs, spots, by=lambda at: (at.kind, at.setting.place, at.setting.interior)):
        yield from (spot.at(*where) for spot, where in zip(written, _followed(played, written[0]), strict=True))


def _followed(played: Sequence[ScriptParagraph], spot: Standpoint) -> Iterable[_Where]:
    name = spot.setting.place
    if spot.setting.interior is None and has_hangul(name) and spot.kind not in ("montage", "insert", "intercut"):
        ends = _two_places(name)
        if ends and any(_noun(ends[1]) in paragraph.action for paragraph in played):
            return _between(played, *ends)
        building, place = building_of(name), place_of(name, None)
        built = place.interior and not _noun(place.site).endswith(tuple(segment_words().places.vehicles))
        if built and place_in_slug("".join(building.split()[-1:])):
            return _round_the_building(played, name, building)
        if place.interior and room_key(place.room or place.site) in _OF_A_HOME:
            return _round_the_building(played, name, place.site if place.room else "")
        if name.endswith(segment_words().premises.streets):
            return _down_byways(played, name)
    elif spot.setting.interior and not has_hangul(name) and spot.kind in PLAYED:
        return ((room, True) for room in room_by_room(played, name))
    return [(name, spot.setting.interior)] * len(played)


def _two_places(name: str) -> tuple[str, str] | None:
    """`교실 / 버스 안` is two places, where `학교 / 교실` and `도로 / 차 안` are one."""
    first, _, second = name.partition(" - ")
    if not second or " - " in second:
        return None
    known, one, other = segment_words(), place_in_slug("".join(first.split()[-1:])), place_of(second, None)
    is_a_room = bool(one and one.part and one.interior)
    is_a_front = first.endswith(" 앞") and bool(other.interior) and not other.site.endswith(known.cars)
    if not (is_a_room or is_a_front) or other.interior is None:
        return None
    building = building_of(first) if is_a_room and other.site not in known.places.vehicles else ""
    return first, within(building, second)


def _between(played: Sequence[ScriptParagraph], first: str, second: str) -> Iterator[_Where]:
    """Each of two places holds from where it is named. Whoever spoke in the first stays there, as things do."""
    here, spoke = first, set()
    seen: dict[str, str] = {}
    for paragraph in played:
        action = paragraph.action[:_REACH]
        at, named = max((action.rfind(_noun(end)), end) for end in (first, second))
        if at >= 0 and not says(action[at:], segment_words().premises.fleeing):
            here = named
        elif paragraph.speaker in spoke:
            here = first
        elif beside := _BESIDE.match(action):
            here = seen.get(beside[1], here)
        seen = {word[:2]: here for word in words_of(action)} | seen if len(seen) < _REMEMBERED else seen
        if here == first and paragraph.seen_speaker:
            spoke.add(paragraph.seen_speaker)
        yield here, None


def _noun(place: str) -> str:
    known = segment_words().places
    return last_noun(place, besides=known.inside | known.outside)


def _down_byways(played: Sequence[ScriptParagraph], name: str) -> Iterator[_Where]:
    here: _Where = (name, None)
    for paragraph in played:
        text = paragraph.action[:_REACH]
        turning = _patterns().byway.search(text)
        here = (f"{name} - {turning['part']}", False) if turning else (name, None) if _noun(name) in text else here
        yield here


def _round_the_building(played: Sequence[ScriptParagraph], name: str, building: str) -> Iterator[_Where]:
    known, room = _patterns(), place_of(name, None).room if building else name
    words, action = segment_words().premises, " ".join(paragraph.action[:_REACH] for paragraph in played)
    if not room and says(action, words.porch) and says(action, words.open_sky):
        yield from [(f"{building} - {words.court}", False)] * len(played)
        return
    unfinished = not room_key(room) and place_of(name, None).is_home and says(action, words.works)
    home: _Where = (f"{building} - {words.site}", True) if unfinished else (name, None)
    returns = _naming(room) if room_key(room) else known.indoors
    here = home if room else _opening(played, name, building)
    for index, paragraph in enumerate(played):
        text = paragraph.action[:_REACH]
        moves = [
            (found.start(), _part(name, building, found[0]) if not room and found[0] in words.rooms else home)
            for found in returns.finditer(text)
        ]
        moves += [(found.start(), _part(name, building, found["part"])) for found in known.there.finditer(text)]
        moves += [(found.start(), (building, False)) for found in known.fronts.finditer(text) if building]
        at, there = max(reversed(moves), key=lambda move: move[0], default=(0, here))
        left = here if moves and _sets_off(text[at : at + _VERB]) else None
        if here[1] is False and _pops_in(text[at : at + _VERB], played[index + 1 : index + 1 + _OPENING]):
            there = here
        # Those who are outside a café are not somewhere else for being in its garden.
        here = here if here == (building, False) and there[1] is False else there
        shown = left or here
        yield (home[0], shown[1] is not False) if unfinished else shown


def _naming(room: str) -> re.Pattern[str]:
    """Finds the room itself, and not its door or its window."""
    fitting = any_of(segment_words().premises.fittings)
    return re.compile(rf"(?<![가-힣]){re.escape(room)}(?:(?=[ 안에으을.])|(?<=[가-힣]{{2}}))(?! ?{fitting})")


def _pops_in(text: str, following: Sequence[ScriptParagraph]) -> bool:
    """Whoever goes in and soon comes out again is waited for outside."""
    known = segment_words().premises
    return says(text, known.going_in) and any(says(each.action, known.coming_out) for each in following)


def _sets_off(text: str) -> bool:
    """Whether someone leaves for a room, and does not just walk about in it."""
    return "로 " in text and says(text, segment_words().premises.fleeing)


def _opening(played: Sequence[ScriptParagraph], name: str, building: str) -> _Where:
    """Out of doors, if the first lines name the grounds before anything within."""
    known = _patterns()
    opening = " ".join([paragraph.action[:_REACH] for paragraph in played if paragraph.action][:_OPENING])
    grounds = known.grounds.search(opening)
    before = opening[: grounds.start()] if grounds else ""
    if not grounds or known.indoors.search(before) or says(before, segment_words().premises.views):
        return name, None
    return _part(name, building, grounds["part"])


def _part(name: str, building: str, part: str) -> _Where:
    known, place = segment_words().premises, place_of(name, None)
    if part in name:
        return name, None
    if part in known.outside:
        return building, False
    there = within(building, part)
    is_the_same = part in known.indoors and not place.room and place.is_home
    return (name, None) if is_the_same else (there, part in known.rooms)
