"""What a sentence says that a director acts on."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from scenelab_assets.film.words.cues import english, korean
from scenelab_assets.film.words.cues.lexicon import Voice as Voice
from scenelab_assets.film.words.cues.lexicon import directing_words, phrases
from scenelab_assets.film.words.gestures import gestures, gestures_of
from scenelab_assets.film.words.terms import has_hangul, is_quoted
from scenelab_assets.records import gist

Name = TypeVar("Name", bound=str)


class ActionCue(NamedTuple):
    name: str
    start: int
    end: int

    def is_english(self, text: str) -> bool:
        """Cues are placed in the lower-case text, where `İ` takes two characters, so one may start past the end."""
        return text[self.start : self.start + 1].isascii()


@lru_cache(maxsize=1 << 15)
def cues_in(text: str) -> tuple[ActionCue, ...]:
    """In the order of the text."""
    text = text.lower()
    found = [*english.found_in(text), *(korean.found_in(text) if has_hangul(text) else ())]
    meant = (each for each in found if "nothing" not in each.cues and not is_quoted(text, each.start))
    cues = (ActionCue(name, start, end) for names, start, end in meant for name in dict.fromkeys(names))
    return tuple(sorted(cues, key=lambda cue: cue.start))


def named_in(texts: Iterable[str]) -> list[str]:
    return [cue.name for text in texts for cue in cues_in(text)]


def first_of(wanted: Iterable[Name], names: Iterable[str]) -> Name | None:
    """The first of `names` that is wanted."""
    choices: dict[str, Name] = {name: name for name in wanted}
    return next((choices[name] for name in names if name in choices), None)


def gesture_in(verb: str) -> str:
    """The gesture that a model or a person means by a word of their own, or nothing."""
    return verb if verb in gestures() else next(iter(gestures_of(named_in([verb]))), "")


@cache
def _voices() -> dict[str, Voice]:
    return {gist(phrase): voice for voice, listed in directing_words().voices.items() for phrase in phrases(listed)}


@lru_cache(maxsize=1024)
def voice_of(note: str) -> Voice | None:
    """How a voice is heard, from an extension or a parenthetical such as `(V.O.)`."""
    return next((_voices()[part] for part in map(gist, re.split(r"[(),/]", note)) if part in _voices()), None)
