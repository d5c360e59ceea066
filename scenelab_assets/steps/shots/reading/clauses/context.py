"""Verbs that mean something else beside another. The words are in `vocabulary/context.toml`."""

from collections.abc import Sequence
from functools import cache

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.words.cues import Cue
from scenelab_assets.film.words.terms import Phrases
from scenelab_assets.records import Record


class _Context(Record):
    cues: frozenset[str]
    said: tuple[str, ...] = ("",)
    beside: frozenset[str] = frozenset()
    words: tuple[str, ...] = ()
    becomes: str = ""


@cache
def _contexts() -> dict[str, list[tuple[_Context, Phrases | None]]]:
    found: dict[str, list[tuple[_Context, Phrases | None]]] = {}
    for name, each in vocabulary.load("context", RootModel[dict[str, _Context]]).root.items():
        for cue in each.cues:
            found.setdefault(cue, []).append((each, Phrases({name: each.words}) if each.words else None))
    return found


def in_context(cues: Sequence[Cue], text: str) -> list[Cue]:
    meant = (cue._replace(name=_meaning(cue, cues, text)) for cue in cues)
    return [cue for cue in meant if cue.name]


def _meaning(cue: Cue, cues: Sequence[Cue], text: str) -> str:
    for context, words in _contexts().get(cue.name, ()):
        if not text.startswith(context.said, cue.start):
            continue
        if any(each.name in context.beside for each in cues) or (words and words.find(text)):
            return context.becomes
    return cue.name
