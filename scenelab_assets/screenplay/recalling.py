"""Where a flashback is that names no place: where its people were last together."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from scenelab_assets.screenplay.intercuts import Placed
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.scenes import SceneSetting
from scenelab_assets.screenplay.speakers import Speakers
from scenelab_assets.screenplay.whereabouts import Standpoint, stretches

_REMEMBERED = 800
"""Paragraphs."""
_OPENING = 3
_REACH = 200


class Recollection:
    def __init__(self, cast: Callable[[], Speakers]) -> None:
        self._cast = cast
        self._past: deque[Placed] = deque(maxlen=_REMEMBERED)

    def recalled(self, paragraphs: Sequence[ScriptParagraph], spots: Sequence[Standpoint]) -> Iterator[Standpoint]:
        """Takes each scene in turn."""
        now = [(each, spot.setting) for each, spot in zip(paragraphs, spots, strict=True) if spot.kind == "main"]
        places = {setting.place for _, setting in now}
        for played, (spot, *_) in stretches(paragraphs, spots):
            unplaced = spot.kind == "flashback" and spot.setting.place in places
            people = self._people(played[:_OPENING])[:2] if unplaced else []
            brings_back = people and not set(people) <= set(self._people(each for each, _ in now))
            then = self._last_together(people) if brings_back else None
            yield from [replace(spot, setting=then) if then else spot] * len(played)
        self._past += now

    def _last_together(self, people: Sequence[str]) -> SceneSetting | None:
        stays = groupby(reversed(self._past), lambda placed: placed[1])
        return next((at for at, stay in stays if set(people) <= set(self._people(each for each, _ in stay))), None)

    def _people(self, paragraphs: Iterable[ScriptParagraph]) -> list[str]:
        people: list[str] = []
        for each in paragraphs:
            people += [each.seen_speaker] if each.seen_speaker else self._cast().named_in(each.action[:_REACH])
        return list(dict.fromkeys(people))
