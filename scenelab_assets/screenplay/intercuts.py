"""The two ends of an intercut, and which of them each speech and action belongs to."""

import re
from collections.abc import Sequence

from scenelab_assets.records import gist
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.places import place_in_sentence
from scenelab_assets.screenplay.scenes import SceneSetting
from scenelab_assets.screenplay.segment_words import segment_words
from scenelab_assets.screenplay.speakers import Speakers
from scenelab_assets.screenplay.whereabouts import is_called

Placed = tuple[ScriptParagraph, SceneSetting]

# Who is at each end is settled by the last few paragraphs, and a call has few voices.
_LOOKBACK = 40
_VOICES = 24


class Intercut:
    def __init__(
        self, near: SceneSetting, far: SceneSetting, before: Sequence[Placed], rest: Sequence[ScriptParagraph]
    ) -> None:
        """`before` is what led up to it, and `rest` is what it covers."""
        self.ends = (near, far)
        self._at = 0
        self._spoken = False
        self._homes: dict[str, int] = {}
        speakers = list(dict.fromkeys(paragraph.speaker for paragraph in rest if paragraph.speaker))[:_VOICES]
        self._speakers = Speakers(speakers)
        for paragraph, setting in before[-_LOOKBACK:]:
            if (end := self._end_at(setting)) is not None:
                self._observe(paragraph, end)
        for speaker in speakers:
            owned = [end for end, each in enumerate(self.ends) if self._speakers.owner_of(each.place) == speaker]
            if len(owned) == 1:
                self._homes.setdefault(speaker, owned[0])

    def has_someone_far(self) -> bool:
        return any(self._homes.get(speaker) == 1 for speaker in self._speakers.names)

    def setting_of(self, paragraph: ScriptParagraph) -> SceneSetting:
        """Takes the paragraphs in order."""
        if paragraph.speaker:
            self._spoken = True
            # A voice-over is heard where the picture is.
            if not _is_marked(paragraph, segment_words().distant):
                self._at = self._home(paragraph.speaker)
        elif not self._spoken:
            self._observe(paragraph, self._at)
        elif subject := self._speakers.subject_of(paragraph.action):
            self._at = self._homes.setdefault(subject, self._at)
        elif place := place_in_sentence(paragraph.action[:40]):
            self._at = next((end for end, each in enumerate(self.ends) if is_called(each, place.name)), self._at)
        return self.ends[self._at]

    def _home(self, speaker: str) -> int:
        taken = {self._homes.get(each) for each in self._speakers.names}
        return self._homes.setdefault(speaker, next((end for end in (0, 1) if end not in taken), self._at))

    def _observe(self, paragraph: ScriptParagraph, end: int) -> None:
        if paragraph.speaker:
            if _is_marked(paragraph, segment_words().distant):
                self._homes.setdefault(paragraph.speaker, 1 - end)
            elif _is_marked(paragraph, segment_words().nearby):
                owns = self._speakers.owner_of(self.ends[end].place) == paragraph.speaker
                self._homes.setdefault(paragraph.speaker, end if owns else 1 - end)
            else:
                self._homes[paragraph.speaker] = end
        elif subject := self._speakers.subject_of(paragraph.action):
            self._homes[subject] = end

    def _end_at(self, setting: SceneSetting) -> int | None:
        places = [gist(end.place) for end in self.ends]
        return places.index(gist(setting.place)) if gist(setting.place) in places else None


def _is_marked(speech: ScriptParagraph, extensions: list[str]) -> bool:
    written = re.split(r"[,/;]", speech.elements[0].extension)
    return not {gist(each) for each in written}.isdisjoint(map(gist, extensions))
