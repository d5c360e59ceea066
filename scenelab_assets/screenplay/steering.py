"""Following the cues within one scene: slugs, asides and intercuts."""

from dataclasses import replace
from itertools import takewhile

from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.screenplay.cues import Cue, Named, is_item, named_in
from scenelab_assets.screenplay.headings import parse_heading
from scenelab_assets.screenplay.intercuts import Intercut, Placed
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.phrases import says
from scenelab_assets.screenplay.scenes import RECALLED, SceneSetting
from scenelab_assets.screenplay.segment_words import segment_words
from scenelab_assets.screenplay.whereabouts import Standpoint, Whereabouts, is_called

LONGEST_SEQUENCE = 20


class Steering:
    def __init__(
        self,
        where: Whereabouts,
        last: list[Placed],
        paragraphs: list[ScriptParagraph],
        start: Standpoint,
        before: SceneSetting,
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
                ends = (start.at(near, start.setting.interior).setting, start.at(far, start.setting.interior).setting)
            self.intercut = Intercut(*ends, self.placed, paragraphs)
            self.home = self.here = Standpoint("main", ends[0])

    def spots(self) -> list[Standpoint]:
        spots: list[Standpoint] = []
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

    def _spot(self, paragraph: ScriptParagraph) -> Standpoint:
        if self.intercut and self.here.kind == "main":
            return Standpoint("intercut", self.intercut.setting_of(paragraph))
        return self.here

    def _follow(self, cue: Cue, index: int) -> None:
        if cue.move == "close":
            if cue.kind == "intercut":
                self.intercut = None
            elif self.here == self.home and self.home.kind in RECALLED:
                self.home = Standpoint("main", self.where.present)
            elif cue.kind == self.home.kind != "main":
                self.home = Standpoint("main", self.before)
            self._close()
        elif cue.move == "shift":
            self.intercut = None if cue.named.place else self.intercut
            self._move(cue.named)
        elif cue.bare and index + 1 == len(self.paragraphs):
            return
        elif cue.kind == "intercut" and (end := self._end_of_a_cutaway(cue, index)):
            self.here = Standpoint("main", self.where.moved(self.home.setting, cue.named))
            self.until = end
        elif cue.kind == "intercut":
            self._close()
            self.intercut = self._intercut(cue, index)
        elif cue.brief:
            speeches = list(takewhile(lambda each: each.speaker, self.paragraphs[index + 1 : index + LONGEST_SEQUENCE]))
            heard = (self.where.spoke.get(each.speaker) for each in reversed(speeches))
            self.here = Standpoint(cue.kind, next(filter(None, heard), self.home.setting))
            self.until = index + 1 + len(speeches)
        else:
            self.here = Standpoint(cue.kind, self.where.moved(self.home.setting, cue.named))
            self.until = self._extent(cue, index)

    def _end_of_a_cutaway(self, cue: Cue, index: int) -> int | None:
        """A Korean 인터컷 to a place is a glimpse of it, until someone who was talking goes on. A call is not."""
        ahead = self.paragraphs[index + 1 : index + LONGEST_SEQUENCE]
        if not (cue.named.place and has_hangul(cue.rest) and ahead and ahead[0].action):
            return None
        if any(says(each.action, segment_words().calling) for each in (*self.paragraphs[:index][-3:], ahead[0])):
            return None
        here = {each.speaker for each in self.paragraphs[:index][-LONGEST_SEQUENCE:] if each.speaker}
        back = (n for n, each in enumerate(ahead) if each.seen_speaker in here)
        return index + 1 + next(back, len(ahead))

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
