"""The readers' vocabulary."""

import re
from functools import cache, lru_cache

from scenelab_assets import vocabulary
from scenelab_assets.film.words.grammar import either, loosely_spaced
from scenelab_assets.records import Record
from scenelab_assets.screenplay.elements import ElementKind


class KoreanWords(Record):
    particles: tuple[str, ...]
    never_in_names: frozenset[str]
    places: frozenset[str]
    sights: frozenset[str]
    narrating: tuple[str, ...]
    spoken_endings: tuple[str, ...]
    roles: tuple[str, ...]
    ages: tuple[str, ...]
    openers: frozenset[str]


class ReadingWords(Record):
    sides: tuple[str, ...]
    long_sides: tuple[str, ...]
    times: tuple[str, ...]
    scene_marks: tuple[str, ...]
    unnumbered_scenes: tuple[str, ...]
    omitted: tuple[str, ...]
    transitions: tuple[str, ...]
    directions: tuple[str, ...]
    subjects: tuple[str, ...]
    labels: tuple[str, ...]
    continued: tuple[str, ...]
    voices: tuple[str, ...]
    title_keys: tuple[str, ...]
    author_keys: tuple[str, ...]
    cover_keys: tuple[str, ...]
    cover_words: tuple[str, ...]
    openings: tuple[str, ...]
    blanks: tuple[str, ...]
    episode_before: tuple[str, ...]
    episode_after: tuple[str, ...]
    acts: tuple[str, ...]
    act_ends: tuple[str, ...]
    shows: tuple[str, ...]
    episode_numbers: tuple[str, ...]
    cast_lists: tuple[str, ...]
    styles: dict[ElementKind, tuple[str, ...]]
    korean: KoreanWords


@cache
def words() -> ReadingWords:
    return vocabulary.load("reading", ReadingWords)


@cache
def pattern(template: str) -> re.Pattern[str]:
    """Compile a regular expression in which `<times>` stands for any word of that list, in either case."""
    spelt = loosely_spaced(r"\s?")
    filled = re.sub(r"(?<!\?P)<(\w+)>", lambda slot: f"(?i:{either(getattr(words(), slot[1]), spelt)})", template)
    return re.compile(filled)


@lru_cache(maxsize=256)
def kind_of_style(style: str) -> ElementKind | None:
    name = " ".join(re.findall(r"[^\W\d_]+", style.casefold()))
    return next((kind for kind, names in words().styles.items() if name in map(str.casefold, names)), None)
