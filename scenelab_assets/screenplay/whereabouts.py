"""What a scene inherits: the place, time and period that its heading leaves to the scenes before it."""

import re
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from scenelab_assets.film.sets.recognising import recognise
from scenelab_assets.film.time import TimePhase
from scenelab_assets.film.words.sites import place_of
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import gist
from scenelab_assets.screenplay.cues import Named, named_in, names_a_part
from scenelab_assets.screenplay.headings import Heading
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.places import (
    Place,
    building_of,
    place_in_sentence,
    place_in_slug,
    within,
    without_back,
    words_of,
)
from scenelab_assets.screenplay.scenes import RECALLED, SceneSetting, SegmentKind
from scenelab_assets.screenplay.segment_words import segment_words

_REMEMBERED = 8
"""Places whose names end in the same noun."""
_LATELY = 6
"""Scenes."""


@dataclass(frozen=True)
class Standpoint:
    """What tells one segment of a scene from another."""

    kind: SegmentKind
    setting: SceneSetting

    def at(self, place: str, interior: bool | None) -> "Standpoint":
        return Standpoint(self.kind, self.setting.but(place=place, interior=interior))


def stretches(
    paragraphs: Sequence[ScriptParagraph],
    spots: Sequence[Standpoint],
    by: Callable[[Standpoint], Hashable] | None = None,
) -> Iterator[tuple[Sequence[ScriptParagraph], Sequence[Standpoint]]]:
    """A scene in stretches that have one spot or, given `by`, one value of that."""
    for _, run in groupby(zip(paragraphs, spots, strict=True), lambda pair: by(pair[1]) if by else pair[1]):
        played, written = zip(*run, strict=True)
        yield played, written


class Whereabouts:
    """Where the story stands, as the script is read from the top."""

    def __init__(self) -> None:
        self.here = Standpoint("main", SceneSetting(place=""))
        self.present = self.here.setting
        """Where the story was before any flashback or dream."""
        self.spoke: dict[str | None, SceneSetting] = {}
        """Where each speaker last spoke."""
        self._by_head: dict[str, list[SceneSetting]] = {}
        self._lately: deque[SceneSetting] = deque(maxlen=_LATELY)
        self._uses_sides = False

    def is_subheading(self, said: Heading) -> bool:
        """In a script of INT. and EXT., a heading with neither, and no time of day, goes on with the scene before."""
        return self._uses_sides and not said.sided and not said.phase and not has_hangul(said.place)

    def spot_of(self, said: Heading, opening: str) -> Standpoint:
        """Where a scene starts. `opening` is its first action, which may say what the heading does not."""
        sub = self.is_subheading(said)
        self._uses_sides |= said.sided
        aside = self.here.kind in RECALLED
        returns = said.present or (aside and said.kind == "main" and _site(said.place) == _site(self.present.place))
        runs_on = (sub or said.follows) and not returns and said.kind in ("main", "insert", self.here.kind)
        before = self.here.setting if runs_on else self.present
        carried = runs_on and aside and said.kind == "main"
        name, back = without_back(said.place)
        if sub and _is_blank(name):
            return Standpoint("insert", _timed(SceneSetting(place=name, interior=True), said, before, runs_on))
        if sub:
            recalled = Place(name, back=True, led=True) if back and self._recall(name) else None
            place = place_in_subheading(said) or recalled
            setting = self.moved(self.present if returns else self.here.setting, Named(place, said))
        elif name and not names_a_part(name):
            earlier = self._house_neared(name, said) or (self._recall(name) if back else None)
            setting = _timed(SceneSetting(place=earlier.place if earlier else name), said, before, runs_on)
        elif said.kind == "main" and not name:
            setting = _timed(self.here.setting, said, before, runs_on)
        else:
            start = _timed(before if said.kind == "insert" else SceneSetting(place=name), said, before, runs_on)
            setting = self.moved(start, named_in(opening, sentence=said.kind != "insert"))
            if not setting.place and not said.sided:
                setting = setting.but(place=before.place, interior=before.interior)
        if said.interior is not None:
            setting = setting.but(interior=said.interior)
        return Standpoint(self.here.kind if carried else said.kind, setting)

    def moved(self, setting: SceneSetting, named: Named) -> SceneSetting:
        """The setting after a move that no full heading announces."""
        timed, place = _timed(setting, named.time, setting, runs_on=True), named.place
        if not place:
            return timed
        if place.name in setting.place.split(" - ")[1:-1] and not place.part:
            # One stop of a heading that lists several.
            return timed.but(place=place.name, interior=place.interior)
        if not place.name or is_called(setting, place.name) or _is_short_for(setting.place, place.name):
            turned = place.led and not place.part and place.interior != (setting.interior is not False)
            return timed.but(interior=place.interior) if turned else timed
        building = building_of(setting.place) if place.part else ""
        earlier = self._recall(place.name)
        if earlier and (place.back or (building and building == building_of(earlier.place))):
            name, interior = earlier.place, False if place.led and place.interior is False else earlier.interior
        else:
            name, interior = within(building, place.name), place.interior
        return timed.but(place=name, interior=interior)

    def arrive(self, spot: Standpoint) -> None:
        if spot.kind == "insert" and _is_blank(spot.setting.place):
            return
        self.here = spot
        self._lately.appendleft(spot.setting)
        if spot.kind not in RECALLED and not spot.setting.period:
            self.present = spot.setting
        elif spot.kind == "main":
            self.present = spot.setting.but(period="")
        for head in _heads(spot.setting.place):
            others = [each for each in self._by_head.get(head, ()) if each.place != spot.setting.place]
            self._by_head[head] = [spot.setting, *others[: _REMEMBERED - 1]]

    def hour_at(self, place: str) -> TimePhase | None:
        """When the story was last at this place's site."""
        earlier = self._recall(place.partition(" - ")[0])
        return earlier.phase if earlier else None

    def _house_neared(self, name: str, said: Heading) -> SceneSetting | None:
        """EXT. APPROACHING THE HOUSE, or AT THE GATE, is the house that was just seen from outside."""
        known, words = segment_words().places, words_of(said.place)
        led = not known.nearing.isdisjoint(words[:2])
        named = [word for word in words_of(name) if word not in known.nearing | known.articles]
        if not led or said.interior is not False or known.of_a_house.isdisjoint(named[-1:]):
            return None
        # AT THE BAKER'S DOOR may be a new house, unless the scene before was outside one.
        lately = self._lately if len(named) == 1 else list(self._lately)[: named[-1] != "HOUSE"]
        fronts = (each for each in lately if each.interior is False and said.phase in (None, each.phase))
        return next((each for each in fronts if place_of(each.place, False).is_home), None)

    def _recall(self, name: str) -> SceneSetting | None:
        """The latest place that this is a short name for."""
        known = (each for head in _heads(name)[-1:] for each in self._by_head.get(head, ()))
        return next((each for each in known if is_called(each, name)), None)


def place_in_subheading(said: Heading) -> Place | None:
    return place_in_slug(said.place) or place_in_sentence(said.place)


def is_indoors(setting: SceneSetting) -> bool:
    """As stated, or else as the words of the place suggest."""
    return bool(place_of(setting.place, setting.interior).interior)


def set_of(setting: SceneSetting) -> str:
    """The kind of set, such as `kitchen`."""
    return recognise(setting.place, is_indoors(setting))


def is_called(setting: SceneSetting, name: str) -> bool:
    """Whether a name is short for this place: APARTMENT is for RUTH'S APARTMENT, not for APARTMENT BUILDING."""
    return _is_short_for(name, setting.place)


def _is_blank(name: str) -> bool:
    return " ".join(words_of(name)) in segment_words().blanks


def _is_short_for(short: str, long: str) -> bool:
    whole, heads = gist(long), _heads(long)
    headed = any(head in heads or f"{head}WAY" in heads for head in _heads(short)[-1:])
    return headed and all(gist(word) in whole for word in _nouns(short))


def _site(place: str) -> str:
    return gist(place.partition(" - ")[0])


def _heads(place: str) -> list[str]:
    """The last noun of each part."""
    return [words[-1] for part in re.split(" - |, ", place) if (words := _nouns(part))]


def _nouns(place: str) -> list[str]:
    """시신안치실 안 is 시신안치실, but 집 앞 is not 집."""
    return [word for word in words_of(place) if word not in segment_words().places.inside]


def _timed(setting: SceneSetting, said: Heading, before: SceneSetting, runs_on: bool) -> SceneSetting:
    """The hour holds until the script changes it. A period or weather holds only into a scene that runs on."""
    kept = runs_on and not said.present
    return SceneSetting(
        place=setting.place,
        interior=setting.interior,
        phase=said.phase or ("day" if said.lapse else before.phase),
        period=said.period or (before.period if kept else ""),
        weather=said.weather or (before.weather if kept and not said.lapse else ""),
    )
