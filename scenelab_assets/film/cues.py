"""What a sentence says that a director acts on, by the words of `vocabulary/directing.toml`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeVar

from scenelab_assets import vocabulary
from scenelab_assets.film.terms import is_quoted
from scenelab_assets.records import Record, gist

Voice = Literal["over", "off", "phone"]
Name = TypeVar("Name", bound=str)

_ENGLISH_WORD = re.compile(r"[a-zé]+")
_LONGEST_PHRASE = 4


class _Words(Record):
    denials: list[str]
    voices: dict[Voice, list[str]]
    cues: dict[str, list[str]]


class Cue(NamedTuple):
    name: str
    start: int
    end: int


class _Index(NamedTuple):
    english: dict[str, str]
    openers: frozenset[str]
    korean: dict[str, str]
    stems: re.Pattern[str]
    denials: frozenset[str]
    denied: re.Pattern[str]
    voices: dict[str, Voice]


def _phrases(listed: list[str]) -> list[str]:
    return [phrase.strip() for text in listed for phrase in text.casefold().split(",") if phrase.strip()]


def _inflections(phrase: str) -> Iterator[str]:
    verb, space, rest = phrase.partition(" ")
    if verb.startswith("="):
        yield phrase[1:]
        return
    present = [verb, verb + "s", verb + "es", verb[:-1] + "ies"]
    for form in (*present, verb + "ing", verb.removesuffix("e") + "ing", verb + verb[-1] + "ing"):
        yield form + space + rest


@cache
def _index() -> _Index:
    words = vocabulary.load("directing", _Words)
    english: dict[str, str] = {}
    korean: dict[str, str] = {}
    # Stems are grouped by first syllable, which the regex engine can rule out at once.
    endings: dict[str, list[str]] = {}
    for name, listed in words.cues.items():
        for phrase in _phrases(listed):
            if _ENGLISH_WORD.search(phrase):
                exact = phrase.startswith("=")
                english |= {form: name for form in _inflections(phrase) if exact or form not in english}
            else:
                korean.setdefault(phrase.replace(" ", ""), name)
                endings.setdefault(phrase[0], []).append(phrase[1:])
    stems = "|".join(
        re.escape(first) + "(?:" + "|".join(_loosely(end) for end in sorted(ends, key=len, reverse=True)) + ")"
        for first, ends in endings.items()
    )
    voices = {gist(phrase): voice for voice, listed in words.voices.items() for phrase in _phrases(listed)}
    denials = _phrases(words.denials)
    denied = re.compile(r"\w?(?:" + "|".join(_loosely(each) for each in denials if not each.isascii()) + ")")
    openers = frozenset(form.split()[0] for form in english)
    return _Index(english, openers, korean, re.compile(stems), frozenset(denials), denied, voices)


def _loosely(phrase: str) -> str:
    return " ?".join(map(re.escape, phrase.split(" ")))


@lru_cache(maxsize=1 << 15)
def cues_in(text: str) -> tuple[Cue, ...]:
    """In the order of the text."""
    index, text = _index(), text.lower()
    found = []
    words = list(_ENGLISH_WORD.finditer(text))
    taken = 0
    for at, word in enumerate(words):
        if at < taken or word[0] not in index.openers:
            continue
        for end in range(min(len(words), at + _LONGEST_PHRASE), at, -1):
            if name := index.english.get(" ".join(each[0] for each in words[at:end])):
                if not (at and words[at - 1][0] in index.denials):
                    found.append(Cue(name, word.start(), words[end - 1].end()))
                taken = end
                break
    if not text.isascii():
        stems = (stem for stem in index.stems.finditer(text) if not index.denied.match(text, stem.end()))
        found += [Cue(index.korean[stem[0].replace(" ", "")], *stem.span()) for stem in stems]
    return tuple(
        sorted(
            (cue for cue in found if cue.name != "nothing" and not is_quoted(text, cue.start)),
            key=lambda cue: cue.start,
        )
    )


def named_in(texts: Iterable[str]) -> list[str]:
    return [cue.name for text in texts for cue in cues_in(text)]


def first_of(wanted: Iterable[Name], names: Iterable[str]) -> Name | None:
    """The first of `names` that is wanted."""
    choices: dict[str, Name] = {name: name for name in wanted}
    return next((choices[name] for name in names if name in choices), None)


def voice_of(note: str) -> Voice | None:
    """How a voice is heard, from an extension or a parenthetical such as `(V.O.)`."""
    voices = _index().voices
    return next((voices[part] for part in map(gist, re.split(r"[(),/]", note)) if part in voices), None)
