"""Verbs that mean something else beside another. The words are in `vocabulary/context.toml`."""

from collections.abc import Sequence
from functools import cache

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.words.cues import ActionCue
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import WORD
from scenelab_assets.records import Record


class _Context(Record):
    cues: frozenset[str]
    said: tuple[str, ...] = ("",)
    beside: frozenset[str] = frozenset()
    words: tuple[str, ...] = ()
    only_with: tuple[str, ...] = ()
    bare: bool = False
    becomes: str = ""


@cache
def _contexts() -> dict[str, list[tuple[_Context, Phrases | None]]]:
    found: dict[str, list[tuple[_Context, Phrases | None]]] = {}
    for name, each in vocabulary.load("context", RootModel[dict[str, _Context]]).root.items():
        words = each.words or each.only_with
        for cue in each.cues:
            found.setdefault(cue, []).append((each, Phrases({name: words}) if words else None))
    return found


def in_context(cues: Sequence[ActionCue], text: str) -> list[ActionCue]:
    """The cues, each renamed or dropped as the rest of the sentence requires."""
    meant = (cue._replace(name=_meaning(cue, cues, text)) for cue in cues)
    return [cue for cue in dict.fromkeys(meant) if cue.name]


def _meaning(cue: ActionCue, cues: Sequence[ActionCue], text: str) -> str:
    for context, words in _contexts().get(cue.name, ()):
        if not text.startswith(context.said, cue.start):
            continue
        bare = context.bare and text.count(" ", 0, cue.start) <= 2 and not WORD.search(text, cue.end)
        worded = words and bool(words.find(text)) != bool(context.only_with)
        if bare or worded or any(each.name in context.beside for each in cues):
            return context.becomes
    return cue.name
