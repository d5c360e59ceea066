"""Following a script's cues, to give each paragraph its place, its time and its kind of segment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, takewhile

from scenelab_assets.screenplay.crosscuts import crosscut
from scenelab_assets.screenplay.cues import Cue, Named, is_item, named_in, stated_date
from scenelab_assets.screenplay.elements import Element
from scenelab_assets.screenplay.excursions import with_excursions
from scenelab_assets.screenplay.headings import Heading, parse_heading
from scenelab_assets.screenplay.hours import at_hour, hour_implied, with_hours
from scenelab_assets.screenplay.intercuts import Intercut, Placed
from scenelab_assets.screenplay.joins import led_into, still_sunk
from scenelab_assets.screenplay.paragraphs import Paragraph
from scenelab_assets.screenplay.places import place_in_slug, words_of
from scenelab_assets.screenplay.premises import through_the_premises
from scenelab_assets.screenplay.roadside import with_roadsides
from scenelab_assets.screenplay.scenes import SegmentKind, Setting
from scenelab_assets.screenplay.speakers import Speakers
from scenelab_assets.screenplay.whereabouts import Spot, Whereabouts, is_called

_OPENING = 3
_LONGEST_SEQUENCE = 20


@dataclass(frozen=True)
class Undivided:
    heading: Element | None
    paragraphs: list[Paragraph]


@dataclass(frozen=True)
class Divided:
    start: Spot
    paragraphs: list[tuple[Paragraph, Spot]]


def divide(script: Sequence[Undivided]) -> list[Divided]:
    speakers = (paragraph.speaker for written in script for paragraph in written.paragraphs if paragraph.speaker)
    story = _Story(cache(lambda: Speakers(speakers)))
    scenes = [story.play(written, kind) for written, kind in zip(script, _announced(script), strict=True)]
    led = [Divided(one.start, led_into(one.paragraphs, following.paragraphs)) for one, following in pairwise(scenes)]
    return led + scenes[-1:]


def _announced(script: Sequence[Undivided]) -> list[SegmentKind]:
    """The kind that each scene has from a cue before it. FLASHBACK TO: covers one scene, or all up to its END."""
    kinds: list[SegmentKind] = ["main"] * len(script)
    for index, written in enumerate(script[:-1]):
        last = written.paragraphs[-1].cue if written.paragraphs else None
        if written.heading and not written.paragraphs:
            last = Cue("open", parse_heading(written.heading.text).kind)
        if not last or last.move != "open" or not last.bare or last.kind in ("insert", "main"):
            continue
        ahead = range(index + 1, min(len(script), index + 1 + (1 if last.kind == "intercut" else _LONGEST_SEQUENCE)))
        cues = ((n, each.cue) for n in ahead for each in script[n].paragraphs if each.cue)
        end, cue = next(((n, cue) for n, cue in cues if _concerns(cue, last.kind)), (index + 1, last))
        for covered in range(index + 1, (end if cue.move == "close" else index + 1) + 1):
            kinds[covered] = last.kind
    return kinds


def _concerns(cue: Cue, kind: SegmentKind) -> bool:
    return cue.kind == kind or (cue.move == "close" and cue.kind == "main" and cue.bare and kind != "montage")


class _Story:
    def __init__(self, cast: Callable[[], Speakers]) -> None:
        self.where, self.cast = Whereabouts(), cast
        self.last: list[Placed] = []
        """The scene before."""
        self.call: list[Placed] = []
        """Both ends of an intercut, for as long as only sub-headings follow it."""

    def play(self, written: Undivided, announced: SegmentKind) -> Divided:
        before, paragraphs = self.where.here.setting, list(written.paragraphs)
        said = parse_heading(written.heading.text) if written.heading else Heading()
        sub = self.where.is_subheading(said)
        if said.kind == "main" and not said.present:
            said = replace(said, kind=announced)
        opening = [paragraph.action for paragraph in paragraphs[:_OPENING] if paragraph.action]
        if not said.period:
            said = replace(said, period=next(filter(None, map(stated_date, opening)), ""))
        if written.heading:
            start = self.where.spot_of(said, "".join(opening[:1]))
            if sub and said.place and not place_in_slug(said.place):
                # THE FINGER is the subject of the sentence under it, so it is a line too.
                paragraphs.insert(0, Paragraph((written.heading,)))
                if not self.where.place_of(said):
                    start = replace(start, setting=self._end_with(said.place) or start.setting)
        else:
            named = named_in("".join(opening[:1]))
            slugs = (place_in_slug(each.action[:60]) for each in paragraphs if not before.place)
            place = named.place or next(filter(None, slugs), None)
            time = replace(named.time, period=said.period or named.time.period)
            start = Spot(said.kind, self.where.moved(before, Named(place, time)))
        if not said.phase and not said.follows and not sub:
            ending = self.last[-1][0].cue if self.last else None
            resumed = self.where.hour_at(start.setting.place) if ending and ending.move == "close" else None
            start = at_hour(start, hour_implied("".join(opening[:1])) or resumed)
        start = still_sunk(start, self.last)
        scene = _Scene(self.where, self.last, paragraphs, start, before, handed_over=announced == "intercut")
        spots = self._as_the_action_tells(paragraphs, scene.spots(), before)
        placed = [(paragraph, spot.setting) for paragraph, spot in zip(paragraphs, spots, strict=True)]
        self.call = self.last + placed if start.kind == "intercut" else self.call if sub else []
        self.last = placed
        seen = ((each, setting) for each, setting in placed if each.speaker and not each.elements[0].extension)
        self.where.spoke |= {each.speaker: setting for each, setting in seen}
        self.where.arrive(scene.home)
        return Divided(start, list(zip(paragraphs, spots, strict=True)))

    def _as_the_action_tells(self, paragraphs: list[Paragraph], spots: list[Spot], before: Setting) -> list[Spot]:
        spots = list(through_the_premises(paragraphs, list(with_hours(paragraphs, spots))))
        spots = list(with_excursions(paragraphs, list(with_roadsides(paragraphs, spots, before))))
        spots = list(crosscut(paragraphs, spots, self.where, self.cast))
        return _with_whole_ends(_without_empty(paragraphs, spots))

    def _end_with(self, subject: str) -> Setting | None:
        words = words_of(subject)[-1:]
        for paragraph, setting in reversed(self.call[-100:]):
            if words and words[0] in words_of(paragraph.action or paragraph.speaker or ""):
                return setting
        return None


class _Scene:
    def __init__(
        self,
        where: Whereabouts,
        last: list[Placed],
        paragraphs: list[Paragraph],
        start: Spot,
        before: Setting,
        handed_over: bool,
    ) -> None:
        self.where, self.paragraphs, self.before = where, paragraphs, before
        self.placed = last[-100:]
        self.home = self.here = start
        self.until = len(paragraphs)
        self.intercut: Intercut | None = None
        if start.kind == "intercut":
            near, _, far = start.setting.place.rpartition(" - ")
            ends = (start.setting, before)
            if near and not handed_over:
                ends = (_at(start.setting, near), _at(start.setting, far))
            self.intercut = Intercut(*ends, self.placed, paragraphs)
            self.home = self.here = Spot("main", ends[0])

    def spots(self) -> list[Spot]:
        spots: list[Spot] = []
        for index, paragraph in enumerate(self.paragraphs):
            if index == self.until:
                self._close()
            cue, left = paragraph.cue, self.here
            is_an_item = not cue or (cue.move == "shift" and not cue.bare) or (cue.named.place and not cue.rest)
            if self.here.kind == "montage" and paragraph.action and is_an_item:
                self._move(named_in(paragraph.action))
            elif cue:
                self._follow(cue, index)
            stays = cue and (cue.trailing or (cue.bare and cue.move == "close"))
            spots.append((spots[-1] if spots else left) if stays else self._spot(paragraph))
            self.placed.append((paragraph, spots[-1].setting))
        return spots

    def _spot(self, paragraph: Paragraph) -> Spot:
        if self.intercut and self.here.kind == "main":
            return Spot("intercut", self.intercut.setting_of(paragraph))
        return self.here

    def _follow(self, cue: Cue, index: int) -> None:
        if cue.move == "close":
            if cue.kind == "intercut":
                self.intercut = None
            elif self.here == self.home and self.home.kind in ("flashback", "dream"):
                self.home = Spot("main", self.where.present)
            elif cue.kind == self.home.kind != "main":
                self.home = Spot("main", self.before)
            self._close()
        elif cue.move == "shift":
            self.intercut = None if cue.named.place else self.intercut
            self._move(cue.named)
        elif cue.bare and index + 1 == len(self.paragraphs):
            return
        elif cue.kind == "intercut":
            self._close()
            self.intercut = self._intercut(cue, index)
        elif cue.brief:
            speeches = list(
                takewhile(lambda each: each.speaker, self.paragraphs[index + 1 : index + _LONGEST_SEQUENCE])
            )
            heard = (self.where.spoke.get(each.speaker) for each in reversed(speeches))
            self.here = Spot(cue.kind, next(filter(None, heard), self.home.setting))
            self.until = index + 1 + len(speeches)
        else:
            self.here = Spot(cue.kind, self.where.moved(self.home.setting, cue.named))
            self.until = self._extent(cue, index)

    def _close(self) -> None:
        self.here, self.until = self.home, len(self.paragraphs)

    def _move(self, named: Named) -> None:
        if self.here.kind == "montage" and named.place:
            # A montage's kitchen is not a room of the item before it.
            named = replace(named, place=replace(named.place, part=False))
        at_home = self.here == self.home
        if at_home:
            self.where.arrive(self.home)
        self.here = replace(self.here, setting=self.where.moved(self.here.setting, named))
        self.home = self.here if at_home else self.home

    def _extent(self, cue: Cue, index: int) -> int:
        """Where an aside ends: at its closing cue if it has one, else where its form suggests."""
        count = len(self.paragraphs)
        cues = ((n, each) for n in range(index + 1, count) if (each := self.paragraphs[n].cue) and each.move != "shift")
        end, following = next(cues, (count, cue))
        if following.move == "close":
            return end
        items = [n for n in range(index + 1, end) if is_item(self.paragraphs[n].action)]
        if cue.kind == "montage" and items:
            return items[-1] + (2 if (last := self.paragraphs[items[-1]].cue) and last.bare else 1)
        if not cue.bare:
            return index + 1
        return index + 2 if cue.kind == "insert" else end

    def _intercut(self, cue: Cue, index: int) -> Intercut | None:
        near = self.home.setting
        rest = self.paragraphs[index + 1 : index + 200]
        said = parse_heading(cue.rest)
        parts = (named_in(part).place for part in said.place.replace(" AND ", " - ").split(" - "))
        places = [cue.named.place] if said.sided else parts
        far = next((place for place in places if place and place.name and not is_called(near, place.name)), None)
        with_last = Intercut(near, self.before, self.placed, rest)
        was_there = self.before.place != near.place and with_last.has_someone_far()
        if not far:
            return with_last if was_there else None
        if is_called(self.before, far.name) or (was_there and far.part):
            return with_last
        return Intercut(near, self.where.moved(near, Named(far, said)), self.placed, rest)


def _without_empty(paragraphs: list[Paragraph], spots: list[Spot]) -> list[Spot]:
    """A cue with nothing under it makes no segment, and stays with what came before it."""
    filled = [spot for each, spot in zip(paragraphs, spots, strict=True) if each.has_content]
    known, kept = set(filled), (filled or spots)[:1]
    for spot in spots:
        kept.append(spot if spot in known else kept[-1])
    return kept[1:]


def _with_whole_ends(spots: list[Spot]) -> list[Spot]:
    """What leads up to an intercut belongs to its near end. With one end only, it is an ordinary scene."""
    ends = {spot.setting for spot in spots if spot.kind == "intercut"}
    seen = ends | {spot.setting for spot in spots if spot.kind == "main"}
    kind: SegmentKind = "intercut" if len(seen) > 1 else "main"
    at_ends = {Spot(each, end) for end in ends for each in ("main", "intercut")}
    return [Spot(kind, spot.setting) if ends and spot in at_ends else spot for spot in spots]


def _at(setting: Setting, place: str) -> Setting:
    return setting.model_copy(update={"place": place})
