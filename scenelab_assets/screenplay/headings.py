"""What a scene heading says: `INT. DINER - NIGHT (1973)`, `부엌. 밤.`, `집 : 부엌 / 밤 / 비`.

A heading is cut into parts at its punctuation. A part made only of the words of time is about time; the rest is place.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from scenelab_assets import vocabulary
from scenelab_assets.film.time import TimePhase
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import Record, gist
from scenelab_assets.screenplay.phrases import any_of, finder
from scenelab_assets.screenplay.scenes import SegmentKind

_BREAK = re.compile(
    r"(\s-+\s?|-+\s|--+|[–—―|:;~*]|##|,|(?<!MID)/|(?<=[A-Z]{4})(?<!PROF)(?<!CAPT)\.\s|[\[\]<>]|(?<=[가-힣)])[.\-]|-(?=[가-힣])|\((?![^()]*\)[가-힣])|\)(?![가-힣])|\.\s*$)"
)
_CLOCK = re.compile(
    r"\b(\d{1,2})(?:[:.∶](\d\d))?\s?([AP])\.?M\b\.?|\b(\d{1,2})[:∶](\d\d)\b|(\d{1,2})시(?!간)", re.IGNORECASE
)
_YEAR = re.compile(
    r"(?<!\d)(?:1[5-9]|2[01])\d\d(?:['’]?S|년대?)?(?!\d)|['’`]\d\d(?:['’]?S)?|\d\d년대|\b\d0['’]?S\b", re.IGNORECASE
)
_LONGEST = 240
_PHASE_ENDS: dict[int, TimePhase] = {5: "night", 7: "dawn", 11: "morning", 18: "day", 20: "dusk"}


@dataclass(frozen=True)
class Heading:
    """Only what the heading itself states. Segmenting fills in the rest from the scenes before."""

    place: str = ""
    """Its parts are joined by ` - `, or by `, ` where the script has a comma."""
    interior: bool | None = None
    """Of `INT./EXT.`, the first."""
    sided: bool = False
    """Whether it has INT. or EXT."""
    time: str = ""
    """As written: `NIGHT`, `MOMENTS LATER`, `해질 무렵`."""
    phase: TimePhase | None = None
    period: str = ""
    weather: str = ""
    kind: SegmentKind = "main"
    follows: bool = False
    """Whether it runs on from the scene before: CONTINUOUS, LATER, SAME."""
    lapse: bool = False
    """Whether days or more have passed."""
    present: bool = False
    """Whether it says that the story is back in its present."""


class _HeadingWords(Record):
    inside: list[str]
    outside: list[str]
    indoors: list[str]
    outdoors: list[str]
    following: list[str]
    lapses: list[str]
    fillers: list[str]
    weather: list[str]
    cleared: list[str]
    periods: list[str]
    ago: list[str]
    present: list[str]
    remarks: list[str]
    shots: list[str]
    same_place: list[str]
    phases: dict[TimePhase, list[str]]
    kinds: dict[SegmentKind, list[str]]


class _HeadingPatterns:
    def __init__(self, words: _HeadingWords) -> None:
        self.words = words
        side = any_of(words.inside + words.outside)
        self.sides = re.compile(
            rf"(?:^|(?<=[\s/])(?={side}\.))({side})\.?(?:\s*[/\-&]?\s*{side}\.?)?[\s.:\-–—]*", re.IGNORECASE
        )
        self.inside = {gist(word) for word in words.inside}
        self.doors = {gist(word): word in words.indoors for word in words.indoors + words.outdoors}
        self.phases = {gist(word): phase for phase, each in words.phases.items() for word in each}
        phases = [word for each in words.phases.values() for word in each]
        kinds = [word for each in words.kinds.values() for word in each]
        self.phase, self.kind = finder(phases), finder(kinds)
        self.following, self.lapse = finder(words.following), finder(words.lapses)
        self.weather, self.present = finder(words.weather), finder(words.present)
        self.cleared = finder(words.cleared)
        self.period = finder(words.periods + words.ago)
        telling = [*phases, *kinds, *words.following, *words.lapses, *words.weather, *words.periods, *words.ago]
        telling += words.present + words.remarks
        self.telling, self.any_word = finder(telling), finder(telling + words.fillers)
        self.shot = re.compile(rf"(?:{any_of(words.shots)}[\s.]*)+", re.IGNORECASE)
        self.owned = re.compile(rf"\w+['’]S\s+(?={any_of(kinds)})", re.IGNORECASE)
        self.same_place = re.compile(rf"{any_of(words.same_place)}(?:\s+|$)", re.IGNORECASE)


@cache
def _patterns() -> _HeadingPatterns:
    return _HeadingPatterns(vocabulary.load("headings", _HeadingWords))


@cache
def kind_words() -> dict[str, SegmentKind]:
    """In capitals."""
    return {word.upper(): kind for kind, words in _patterns().words.kinds.items() for word in words}


def kind_named(word: str) -> SegmentKind:
    """The kind for one of `kind_words`, as a pattern found it."""
    return kind_words()[_as_listed(word)]


def _as_listed(word: str) -> str:
    """In plain capitals. A pattern that ignores case takes the Turkish dotted and dotless letters for `i`."""
    return word.upper().replace("İ", "I")


@lru_cache(maxsize=4096)
def parse_heading(text: str) -> Heading:
    """Read a heading that has lost its scene number."""
    known = _patterns()
    text = " ".join(text[:_LONGEST].split()).lstrip("#. ")
    # The letter of a scene number such as 12 A may have been left behind.
    text = text[2:] if text[1:2] == " " and text[0].isascii() and known.sides.match(text, 2) else text
    sides = list(known.sides.finditer(text))
    doors = [gist(side[1]) in known.inside for side in sides]
    parts = _parts(known.sides.sub(" - ", text))
    timed = any(_phase(part) and _is_note(part) for _, part in parts)
    places: list[str] = []
    notes: list[str] = []
    for mark, part in parts:
        if gist(part) in known.doors and (places or (len(part) > 1 and len(parts) > 1)):
            doors.append(known.doors[gist(part)])
        elif places and _says_nothing(mark, part):
            continue
        elif _is_note(part, first=bool(sides) and not places):
            notes.append(part)
        else:
            place, note = _peeled(part, bare=not timed)
            places += [(", " if mark == "," else " - ") if places else "", place]
            notes += [note] if note else []
    place = "".join(places)
    if same := known.same_place.match(place):
        place = place[same.end() :].lstrip(" -,")
    return _heading(place, doors[0] if doors else None, bool(sides), notes, follows=bool(same))


def _parts(text: str) -> list[tuple[str, str]]:
    """Each part, after the mark that comes before it."""
    # A clock's colon parts nothing, so it passes as a look-alike.
    pieces = _BREAK.split(re.sub(r"(?<=\d):(?=\d\d)", "∶", text))
    marked = zip(["", *pieces[1::2]], pieces[::2], strict=True)
    return [(mark, part.replace("∶", ":").strip(" .-*_")) for mark, part in marked if gist(part)]


def _says_nothing(mark: str, part: str) -> bool:
    """Of place or time: `WIDE SHOT`, `(2)`, `[THE NEXT]`."""
    known = _patterns()
    if mark == "[" and not gist(known.any_word.sub("", part)):
        return not _is_note(part)
    return bool(known.shot.fullmatch(part)) or (mark == "(" and len(part) == 1 and not _phase(part))


def _is_note(part: str, first: bool = False) -> bool:
    """Whether a part is about time or manner. `first`: it comes right after INT., where a place is expected."""
    known = _patterns()
    undated = _YEAR.sub(" ", _CLOCK.sub(" ", known.owned.sub("", part)))
    if first and not (known.following.search(part) or known.phase.search(part) or known.kind.search(part)):
        return False
    if re.search(r"\d\s*[씬신]|(?:^|S)#\s*\d", part):
        return True
    tells = undated != part or known.telling.search(part)
    return bool(tells) and not gist(known.any_word.sub(" ", undated)).strip("0123456789")


def _peeled(part: str, bare: bool) -> tuple[str, str]:
    """Part a place from a time or manner that no punctuation sets off: `KITCHEN NIGHT`, `오프닝 몽타주`."""
    known = _patterns()
    for gap in list(re.finditer(r"\.?[ \-]", part))[-4:]:
        place, note = part[: gap.start()], part[gap.end() :]
        timely = (known.following.search(note) or (bare and known.phase.search(note))) and len(note) > note.isascii()
        manner = known.kind.search(note) and (has_hangul(note) or len(note) > 6) and "VARIOUS" not in note.upper()
        if (timely or manner) and not note[0].isdigit() and _is_note(note):
            return place, note
    return part, ""


def _phase(note: str) -> TimePhase | None:
    known = _patterns()
    named = [known.phases[gist(_as_listed(word))] for word in known.phase.findall(note)]
    if named:
        # NEXT DAY, EVENING: the narrower word is meant. DAY TO NIGHT: the scene opens in the first.
        return named[0] if " TO " in note.upper() else next((each for each in named if each != "day"), "day")
    if (clock := _CLOCK.search(note)) and not clock[6]:
        hour = int(clock[1]) % 12 + 12 * (clock[3] in "Pp") if clock[1] else int(clock[4])
        return next((phase for end, phase in _PHASE_ENDS.items() if hour < end), "night")
    return None


def _heading(place: str, interior: bool | None, sided: bool, notes: list[str], follows: bool) -> Heading:
    known = _patterns()
    periods = [note for note in notes if _YEAR.search(_CLOCK.sub("", note)) or known.period.search(note)]
    lapse = any(known.lapse.search(note) for note in notes if note not in periods)
    following = [note for note in notes if known.following.search(note)]
    times = [note for note in notes if _phase(note) or note in following or (lapse and known.lapse.search(note))]
    weather = (word for note in notes if not known.cleared.search(note) for word in known.weather.findall(note))
    # DAY / NIGHT opens by day, as NEXT DAY - NIGHT does not.
    phases = [known.phases.get(gist(note)) for note in times]
    kinds = [kind_named(word) for note in notes for word in known.kind.findall(note)]
    return Heading(
        place=place,
        interior=interior,
        sided=sided,
        time=" - ".join(times),
        phase="day" if phases[:2] == ["day", "night"] else _phase(" ".join(times)),
        period=" ".join(filter(None, (known.phase.sub("", note).strip() for note in periods))),
        weather=" ".join(weather),
        kind=kinds[0] if kinds else "main",
        follows=(follows or bool(following)) and not lapse,
        lapse=lapse,
        present=any(map(known.present.search, notes)),
    )
