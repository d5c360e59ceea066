"""How alike two texts are, whatever their layout, case and punctuation."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import gist
from scenelab_assets.screenplay.phrases import any_of
from scenelab_assets.screenplay.scenes import Scene

# Korean counts by syllables, since its spaces come and go with the file format.
_TOKEN = re.compile(r"[가-힣]|[^\W_가-힣]+")
# A phrase that more scenes than this have says nothing about which one is meant.
_COMMON = 12

Phrases = frozenset[str]


def phrases_in(texts: Iterable[str], words: int = 2) -> Phrases:
    """Every run of so many words."""
    text = unicodedata.normalize("NFKC", " ".join(texts)).casefold().replace("'", "").replace("’", "")
    tokens = _TOKEN.findall(text)
    length = min(len(tokens), 2 * words - 1 if has_hangul(text[:400]) else words)
    return frozenset(map(" ".join, zip(*(tokens[n:] for n in range(length)), strict=False)))


def phrases_of(scene: Scene) -> Phrases:
    return phrases_in(line.text for line in scene.lines if line.kind != "transition")


class PhraseIndex:
    def __init__(self, texts: Mapping[int, Phrases]) -> None:
        self._having: dict[str, list[int]] = defaultdict(list)
        for key, phrases in texts.items():
            for phrase in phrases:
                self._having[phrase].append(key)

    def closest(self, phrases: Phrases, count: int) -> list[int]:
        found = (self._having[phrase] for phrase in phrases & self._having.keys())
        votes = Counter(key for keys in found if len(keys) <= _COMMON for key in keys)
        return sorted(votes, key=lambda key: (-votes[key], key))[:count]


class Renaming:
    """Characters whose speeches the new draft gives to a new name. Calling it rewrites old text with the new names."""

    def __init__(self, old: Sequence[Scene], new: Sequence[Scene]) -> None:
        had, has = _speakers(old), _speakers(new)
        gone, come = had.keys() - has.keys(), has.keys() - had.keys()
        self.names: dict[str, str] = {}
        if gone and come:
            said = {gist(text): speaker for speaker in sorted(gone) for text in had[speaker]}
            for speaker in sorted(come):
                votes = Counter(said[key] for text in has[speaker] if (key := gist(text)) in said)
                for was, count in votes.most_common(1):
                    if 3 * count >= min(len(had[was]), len(has[speaker])):
                        self.names[was] = speaker
        forms = [form for name in self.names for form in (name, name.title())]
        self._pattern = re.compile(any_of(forms, possessive=True))

    def __call__(self, text: str) -> str:
        if not self.names:
            return text
        return self._pattern.sub(lambda name: self.names.get(name[0].upper(), name[0]), text)


def _speakers(scenes: Sequence[Scene]) -> dict[str, list[str]]:
    speeches = defaultdict(list)
    for scene in scenes:
        for line in scene.lines:
            if line.speaker and line.kind == "dialogue":
                speeches[line.speaker.upper()].append(line.text)
    return speeches
