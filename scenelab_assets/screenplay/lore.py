"""What a script or its planning document says of the world that it is set in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Literal

from scenelab_assets import vocabulary
from scenelab_assets.film.bible import Bible, Entry
from scenelab_assets.records import Record, gist
from scenelab_assets.screenplay.cues import stated_date
from scenelab_assets.screenplay.headings import parse_heading
from scenelab_assets.screenplay.phrases import finder
from scenelab_assets.screenplay.scenes import RECALLED, Scenes
from scenelab_assets.screenplay.sentences import sentences

Section = Literal["period", "region", "tone", "never", "people", "places", "other"]

_YEAR = re.compile(r"(?<![\d$,.])(?:1[5-9]|2[01])\d\d(?![\d,]\d|\d)")
_MARKUP = re.compile(r"^[\s#*•·■□◆○●▶>\-]*(?:\d{1,2}[.)]\s*)?|[*_]+")
_LABELLED = re.compile(r"([^:：(（\t–—]{1,40}?)\s*(?:[:：\t–—]|\s-\s|(?=[(（]))\s*(.*)")
_PROLOGUE = 3


class Era(Record):
    year: int
    words: list[str]


class WorldWords(Record):
    present: str
    neutral_palette: str
    never: tuple[str, ...]
    forbidding: list[str]
    sections: dict[Section, list[str]]
    invented: dict[str, int]
    eras: dict[str, Era]
    languages: dict[str, str]
    regions: dict[str, list[str]]
    palettes: dict[str, list[str]]


@cache
def world_words() -> WorldWords:
    return vocabulary.load("world", WorldWords)


def year_in(text: str) -> int | None:
    year = _YEAR.search(text)
    return int(year[0]) if year else None


def most_named(table: Mapping[str, Iterable[str]], text: str, least: int = 1) -> str:
    """The entry whose words the text has most often, or nothing."""
    counts = Counter({name: len(finder(words).findall(text)) for name, words in table.items()})
    return next((name for name, count in counts.most_common(1) if count >= least), "")


def era_in(text: str) -> str:
    return most_named({name: era.words for name, era in world_words().eras.items()}, text)


def main_year(scenes: Scenes) -> int | None:
    """The stated year that most of the story plays in. A caption's date holds until the script gives another."""
    years: list[int | None] = []
    reigning = None
    for index, scene in enumerate(scenes.scenes):
        said = parse_heading(scene.heading or "")
        captions = (year_in(stated_date(line.text)) for line in scene.lines if not line.speaker)
        captioned, headed = next(filter(None, captions), None), year_in(said.period)
        if said.present or (said.lapse and re.search("YEAR|년", said.time, re.IGNORECASE)):
            reigning = None
        if scene.segments and scene.segments[0].kind not in RECALLED:
            reigning = captioned or (headed if headed and (index < _PROLOGUE or reigning) else reigning)
        years.append(headed or reigning)
    decades = Counter(year // 10 for year in years if year)
    for decade, count in decades.most_common(1):
        if 2 * count > len(years):
            return next(year for year in years if year and year // 10 == decade)
    return None


def read_bible(text: str) -> Bible:
    """By its section titles and labels, and by its dates and place names where it has none."""
    known = world_words()
    sections: dict[Section, list[str]] = defaultdict(list)
    for section, line in _sectioned(text):
        sections[section].append(line)
    general = " ".join(sections["region"] + sections["other"])
    forbids = finder(known.forbidding)
    forbidden = (
        each for line in sections["other"] + sections["tone"] for each in sentences(line) if forbids.search(each)
    )
    return Bible(
        period=" ".join(sections["period"][:2]) or era_in(general) or str(year_in(general) or ""),
        region=" ".join(sections["region"][:2]) or most_named(known.regions, general),
        tone=" ".join(sections["tone"][:4]),
        never=(*sections["never"], *forbidden),
        people=_entries(sections["people"]),
        places=_entries(sections["places"]),
    )


def _sectioned(text: str) -> Iterator[tuple[Section, str]]:
    titles = {gist(title): section for section, each in world_words().sections.items() for title in each}
    section: Section = "other"
    for row in filter(gist, text.splitlines()):
        line = _MARKUP.sub("", row).strip()
        labelled = _LABELLED.match(line)
        if gist(line) in titles:
            section = titles[gist(line)]
        elif labelled and gist(labelled[1]) in titles:
            yield titles[gist(labelled[1])], labelled[2]
        elif re.match(r"##?\s", row) and section not in ("people", "places"):
            section = "other"
        else:
            yield section, line


def _entries(lines: list[str]) -> tuple[Entry, ...]:
    """`NAME: description`, or a name on a line of its own above its description."""
    entries: dict[str, list[str]] = {}
    described: list[str] = []
    for line in lines:
        labelled = _LABELLED.match(line)
        name, description = labelled.groups() if labelled else (line, "")
        if len(name.split()) <= 4 and name[-1:].isalnum():
            described = entries.setdefault(name, [])
            described.append(description)
        else:
            described.append(line)
    return tuple(Entry(name=name, description=" ".join(filter(None, parts))) for name, parts in entries.items())
