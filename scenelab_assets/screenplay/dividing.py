"""Following a script's cues, to give each paragraph its place, its time and its kind of segment."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from scenelab_assets.film.time import TimePhase
from scenelab_assets.screenplay.crosscuts import crosscut
from scenelab_assets.screenplay.cues import Cue, Named, named_in, names_a_part, stated_date
from scenelab_assets.screenplay.elements import Element
from scenelab_assets.screenplay.excursions import Conditions, with_excursions
from scenelab_assets.screenplay.headings import Heading, parse_heading
from scenelab_assets.screenplay.hours import at_hour, hour_implied, with_hours
from scenelab_assets.screenplay.intercuts import Placed
from scenelab_assets.screenplay.joins import led_into, still_sunk
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.places import place_in_slug, words_of
from scenelab_assets.screenplay.premises import through_the_premises
from scenelab_assets.screenplay.recalling import Recollection
from scenelab_assets.screenplay.roadside import with_roadsides
from scenelab_assets.screenplay.scenes import SceneSetting, SegmentKind
from scenelab_assets.screenplay.segment_words import segment_words
from scenelab_assets.screenplay.speakers import Speakers
from scenelab_assets.screenplay.steering import LONGEST_SEQUENCE, Steering
from scenelab_assets.screenplay.whereabouts import Standpoint, Whereabouts, place_in_subheading

_OPENING = 3


@dataclass(frozen=True)
class Undivided:
    heading: Element | None
    paragraphs: list[ScriptParagraph]


@dataclass(frozen=True)
class Divided:
    start: Standpoint
    paragraphs: list[tuple[ScriptParagraph, Standpoint]]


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
        ahead = range(index + 1, min(len(script), index + 1 + (1 if last.kind == "intercut" else LONGEST_SEQUENCE)))
        cues = ((n, each.cue) for n in ahead for each in script[n].paragraphs if each.cue)
        end, cue = next(((n, cue) for n, cue in cues if _concerns(cue, last.kind)), (index + 1, last))
        for covered in range(index + 1, (end if cue.move == "close" else index + 1) + 1):
            kinds[covered] = last.kind
    return kinds


def _concerns(cue: Cue, kind: SegmentKind) -> bool:
    return cue.kind == kind or (cue.move == "close" and cue.kind == "main" and cue.bare and kind != "montage")


def _heading_of(written: Undivided, announced: SegmentKind, opening: Sequence[str]) -> Heading:
    """With the kind that a cue before it announced, and the date that its `opening` action states."""
    said = parse_heading(written.heading.text) if written.heading else Heading()
    kind = announced if said.kind == "main" and not said.present else said.kind
    return replace(said, kind=kind, period=said.period or next(filter(None, map(stated_date, opening)), ""))


class _Story:
    """Takes the scenes in order."""

    def __init__(self, cast: Callable[[], Speakers]) -> None:
        self.where, self.cast = Whereabouts(), cast
        self.conditions, self.recollection = Conditions(), Recollection(cast)
        self.last: list[Placed] = []
        """The scene before."""
        self.call: list[Placed] = []
        """Both ends of an intercut, for as long as only sub-headings follow it."""

    def play(self, written: Undivided, announced: SegmentKind) -> Divided:
        before, paragraphs = self.where.here.setting, list(written.paragraphs)
        opening = [paragraph.action for paragraph in paragraphs[:_OPENING] if paragraph.action]
        said, first = _heading_of(written, announced, opening), "".join(opening[:1])
        sub = self.where.is_subheading(said)
        if names_a_part(said.place) and not paragraphs:
            # It only titles what follows.
            return Divided(Standpoint("insert", SceneSetting(place=segment_words().black, interior=True)), [])
        start = self.where.spot_of(said, first) if written.heading else self._unheaded(said, first, paragraphs)
        if written.heading and sub and said.place and not place_in_slug(said.place):
            # THE FINGER is the subject of the sentence under it, so it is a line too.
            paragraphs.insert(0, ScriptParagraph((written.heading,)))
            if not place_in_subheading(said):
                start = replace(start, setting=self._end_with(said.place) or start.setting)
        if not said.phase and not said.follows and not sub:
            start = at_hour(start, hour_implied(first) or self._hour_resumed(start))
        start = still_sunk(start, self.last)
        scene = Steering(self.where, self.last, paragraphs, start, before, handed_over=announced == "intercut")
        spots = self._as_the_action_tells(paragraphs, scene.spots(), before)
        placed = [(paragraph, spot.setting) for paragraph, spot in zip(paragraphs, spots, strict=True)]
        self.call = self.last + placed if start.kind == "intercut" else self.call if sub else []
        self.last = placed
        self.where.spoke |= {each.seen_speaker: setting for each, setting in placed if each.seen_speaker}
        self.where.arrive(scene.home)
        return Divided(start, list(zip(paragraphs, spots, strict=True)))

    def _unheaded(self, said: Heading, first: str, paragraphs: Sequence[ScriptParagraph]) -> Standpoint:
        """Where a scene without a heading starts, by its `first` action."""
        before, named = self.where.here.setting, named_in(first)
        slugs = (place_in_slug(each.action[:60]) for each in paragraphs if not before.place)
        place = named.place or next(filter(None, slugs), None)
        time = replace(named.time, period=said.period or named.time.period)
        return Standpoint(said.kind, self.where.moved(before, Named(place, time)))

    def _hour_resumed(self, start: Standpoint) -> TimePhase | None:
        """After END FLASHBACK and its like, the story is back at the hour that it last had at this site."""
        ending = self.last[-1][0].cue if self.last else None
        return self.where.hour_at(start.setting.place) if ending and ending.move == "close" else None

    def _as_the_action_tells(
        self, paragraphs: list[ScriptParagraph], spots: list[Standpoint], before: SceneSetting
    ) -> list[Standpoint]:
        spots = list(through_the_premises(paragraphs, list(with_hours(paragraphs, spots))))
        spots = list(with_excursions(paragraphs, list(with_roadsides(paragraphs, spots, before))))
        spots = self.conditions.as_last_found(paragraphs, spots)
        spots = list(crosscut(paragraphs, spots, self.where, self.cast))
        spots = list(self.recollection.recalled(paragraphs, spots))
        return _with_whole_ends(_without_empty(paragraphs, spots))

    def _end_with(self, subject: str) -> SceneSetting | None:
        """The end of the call at which this subject was last mentioned."""
        words = words_of(subject)[-1:]
        for paragraph, setting in reversed(self.call[-100:]):
            if words and words[0] in words_of(paragraph.action or paragraph.speaker or ""):
                return setting
        return None


def _without_empty(paragraphs: list[ScriptParagraph], spots: list[Standpoint]) -> list[Standpoint]:
    """A cue with nothing under it makes no segment, and stays with what came before it."""
    filled = [spot for each, spot in zip(paragraphs, spots, strict=True) if each.has_content]
    known, kept = set(filled), (filled or spots)[:1]
    for spot in spots:
        kept.append(spot if spot in known else kept[-1])
    return kept[1:]


def _with_whole_ends(spots: list[Standpoint]) -> list[Standpoint]:
    """What leads up to an intercut belongs to its near end. With one end only, it is an ordinary scene."""
    ends = {spot.setting for spot in spots if spot.kind == "intercut"}
    seen = ends | {spot.setting for spot in spots if spot.kind == "main"}
    kind: SegmentKind = "intercut" if len(seen) > 1 else "main"
    at_ends = {Standpoint(each, end) for end in ends for each in ("main", "intercut")}
    return [Standpoint(kind, spot.setting) if ends and spot in at_ends else spot for spot in spots]
