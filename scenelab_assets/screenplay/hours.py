"""The hour, where the action tells it: `moonlight`, `Day becomes night`, `날이 밝은`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from scenelab_assets.film.time import TimePhase
from scenelab_assets.screenplay.paragraphs import ScriptParagraph
from scenelab_assets.screenplay.phrases import says
from scenelab_assets.screenplay.segment_words import segment_words
from scenelab_assets.screenplay.whereabouts import Standpoint, stretches

_REACH = 300


def hour_implied(opening: str) -> TimePhase | None:
    """The hour that its first action suggests, for a scene whose heading gives none."""
    return _hour(opening, segment_words().hours.signs)


def with_hours(paragraphs: Sequence[ScriptParagraph], spots: Sequence[Standpoint]) -> Iterator[Standpoint]:
    """A turn of the hour holds until a cue gives another, or the kind of segment changes."""
    for played, written in stretches(paragraphs, spots, by=lambda spot: (spot.kind, spot.setting.phase)):
        phase = None
        for paragraph, spot in zip(played, written, strict=True):
            if paragraph.cue and paragraph.cue.named.time.phase:
                phase = None
            phase = _hour(paragraph.action, segment_words().hours.turns) or phase
            yield at_hour(spot, phase)


def at_hour(spot: Standpoint, phase: TimePhase | None) -> Standpoint:
    return replace(spot, setting=spot.setting.but(phase=phase)) if phase else spot


def _hour(action: str, phrases: Mapping[TimePhase, list[str]]) -> TimePhase | None:
    text = action[:_REACH].lower()
    return next((phase for phase, each in phrases.items() if text and says(text, each)), None)
