"""A scene that cuts between rooms without saying INTERCUT. People stay where they were last seen, until they move."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.screenplay.cues import Named
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.phrases import any_of, says
from scenelab_assets.screenplay.places import Place, building_of, place_in_slug, words_of
from scenelab_assets.screenplay.roadside import is_in_a_car
from scenelab_assets.screenplay.scenes import PLAYED, SceneSetting
from scenelab_assets.screenplay.segment_words import segment_words
from scenelab_assets.screenplay.speakers import Speakers
from scenelab_assets.screenplay.whereabouts import Standpoint, Whereabouts, is_called, set_of, stretches

_REACH = 300
_SIDE = re.compile(r"(Inside|Outside),? (?=[A-Z][a-z]+ [a-z])")
_LOCATED = re.compile(r"((?:[가-힣]+ ){0,3}?)([가-힣]+?)(?:에서는|에선|에서|에는|엔) (.{0,24})")


@cache
def _lead() -> re.Pattern[str]:
    known = segment_words().crosscuts
    return re.compile(rf"(?:{any_of(known.meanwhile)},? )*((?:[\w'’]+ ){{0,3}}\w+),", re.IGNORECASE)


def crosscut(
    paragraphs: Sequence[ScriptParagraph], spots: Sequence[Standpoint], where: Whereabouts, cast: Callable[[], Speakers]
) -> Iterator[Standpoint]:
    """A change of hour, or an aside of another kind, lets everybody move."""
    for played, written in stretches(paragraphs, spots, by=lambda spot: (spot.kind, spot.setting.phase)):
        if written[0].kind not in PLAYED:
            yield from written
            continue
        cuts = [_cut_to(each.action[:_REACH], spot, where) for each, spot in zip(played, written, strict=True)]
        if _cuts_back(played, written):
            yield from _by_slugs(played, written, cast())
        elif any(cuts):
            yield from _Rooms(written[0], cast()).follow(played, written, cuts)
        else:
            yield from written


def _cuts_back(played: Sequence[ScriptParagraph], written: Sequence[Standpoint]) -> bool:
    """Whether a slug returns to a place that the scene had left."""
    left: set[Standpoint] = set()
    for paragraph, (before, spot) in zip(played[1:], pairwise(written), strict=True):
        if spot != before:
            if spot in left and _is_slug(paragraph):
                return True
            left.add(before)
    return False


def _by_slugs(played: Sequence[ScriptParagraph], written: Sequence[Standpoint], cast: Speakers) -> Iterator[Standpoint]:
    """A writer who marks each cut is trusted, and a name on a line of its own is a cut to where that person spoke."""
    spoke: dict[str | None, Standpoint] = {}
    there = None
    for paragraph, spot in zip(played, written, strict=True):
        if _is_slug(paragraph):
            there = None
        elif len(paragraph.action.split()) == 1 and paragraph.action.isalpha():
            there = spoke.get(cast.subject_of(paragraph.action) or "", there)
        if speaker := paragraph.seen_speaker:
            spoke[speaker] = there or spot
        yield there or spot


def _is_slug(paragraph: ScriptParagraph) -> bool:
    return bool(paragraph.cue and paragraph.cue.move == "shift" and paragraph.cue.named.place)


def _cut_to(action: str, spot: Standpoint, where: Whereabouts) -> Standpoint | None:
    """Where a paragraph opens by saying that it is: `In the kitchen, ...`, `Inside, Ann ...`, `옆방에선 ...`."""
    known, setting = segment_words().crosscuts, spot.setting
    place = _korean_lead(action) if has_hangul(action) else _english_lead(action, setting)
    if not place or _is_a_nook(place.name) or says(action[:60].lower(), known.heard):
        return None
    if place.name and is_called(setting, place.name):
        return spot if " - " in setting.place else None
    there = where.moved(setting, Named(place))
    return None if is_in_a_car(there) or set_of(there) == set_of(setting) else replace(spot, setting=there)


def _named_again(action: str, written: Standpoint, at: Standpoint) -> Standpoint | None:
    """The heading's own room, once the scene has left it."""
    room = written.setting.place.rpartition(" ")[2]
    named = room in segment_words().premises.rooms and says(action, (f"{room} ", f"{room}로 ", f"{room}으로 "))
    return written if named and at != written else None


def _is_a_nook(name: str) -> bool:
    known = segment_words()
    return " ".join(word for word in name.split() if word not in known.places.outside) in known.crosscuts.nooks


def _english_lead(action: str, setting: SceneSetting) -> Place | None:
    if side := _SIDE.match(action):
        building = place_in_slug("".join(building_of(setting.place).split()[-1:]))
        return place_in_slug(side[1]) if building and building.interior else None
    lead = _lead().match(action)
    words = words_of(lead[1]) if lead else []
    place = place_in_slug(" ".join(words)) if len(words) == 1 or words[:1] in (["IN"], ["ON"]) else None
    return place if place and place.part else None


def _korean_lead(action: str) -> Place | None:
    """The noun before the particle or, in `마당 수돗가에서` and `버스 안에서`, the one before that."""
    located = _LOCATED.match(action)
    if not located or says(located[3], segment_words().crosscuts.leaving):
        return None
    before, noun = located[1].split(), located[2]
    for name in (noun, *(f"{word} {noun}" for word in before[-1:]), *before[:1] * (len(before) == 1)):
        place = place_in_slug(name)
        if place and place.name and (place.part or (place.led and place.interior)):
            return place
    return None


class _Rooms:
    def __init__(self, start: Standpoint, cast: Speakers) -> None:
        self._cast = cast
        self._at = self._left = start
        self._homes: dict[str, Standpoint] = {}

    def follow(
        self, played: Sequence[ScriptParagraph], written: Sequence[Standpoint], cuts: Sequence[Standpoint | None]
    ) -> Iterator[Standpoint]:
        named = [self._cast.named_in(each.action[:_REACH]) for each in played]
        stated = True
        for index, (paragraph, people, cut) in enumerate(zip(played, named, cuts, strict=True)):
            if index and (written[index] != written[index - 1] or _is_slug(paragraph)):
                stated = True
                self._go(written[index])
                if not _is_slug(paragraph):
                    self._homes.clear()
                elif played[index - 1].action[-1:].isalpha():
                    # The slug ends their sentence: `Ann slides down to / THE CELLAR`.
                    self._homes |= dict.fromkeys(named[index - 1][:1], self._at)
            cut = cut or _named_again(paragraph.action[:_REACH], written[index], self._at)
            if cut and self._homes and not people:
                yield cut
                continue
            if cut:
                self._go(cut)
                self._homes |= dict.fromkeys(people[:1], cut)
            elif speaker := paragraph.seen_speaker:
                # Whoever is first heard just before they are found in another room spoke from there.
                found = index + 1 < len(played) and named[index + 1][:1] == [speaker] and cuts[index + 1]
                if stated:
                    self._homes[speaker] = self._at
                self._go(self._homes.setdefault(speaker, found or self._at))
            elif people:
                self._act(people, paragraph.action[:_REACH].lower(), stated)
            stated = stated and not paragraph.has_content
            yield self._at

    def _act(self, people: Sequence[str], action: str, stated: bool) -> None:
        known, home = segment_words().crosscuts, self._homes.get(people[0], self._at)
        if says(action, known.watching):
            people = people[:1]
        if not stated and says(action, known.arriving):
            if self._homes.get(people[0]) == self._at and self._left in self._homes.values():
                self._go(self._left)
        elif not stated and all(self._homes.get(person, home) == home for person in people):
            self._go(home)
        self._homes |= dict.fromkeys(people, self._at)

    def _go(self, spot: Standpoint) -> None:
        if spot != self._at:
            self._at, self._left = spot, self._at
