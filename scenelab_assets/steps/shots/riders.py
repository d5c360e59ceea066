"""Who is in a car and in which seat, who is outside it, and who gets in or out, line by line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from scenelab_assets import vocabulary
from scenelab_assets.film.entities import Entities
from scenelab_assets.film.shots import Direction, Shot
from scenelab_assets.film.staging.riding import SEATS, Seat, Seats
from scenelab_assets.records import CharacterId, LineId, Record, SegmentId, ShotId
from scenelab_assets.screenplay.phrases import finder
from scenelab_assets.screenplay.roadside import is_in_a_car
from scenelab_assets.screenplay.scenes import Scenes
from scenelab_assets.steps.shots.clauses.spans import Span, spans_in
from scenelab_assets.steps.shots.doers import deeds
from scenelab_assets.steps.shots.passages import Passage, Sentence, passages

_AFOOT = ("walks", "runs", "stands", "rises", "falls", "lies", "lying", "kneels", "fights", "enters", "exits")
_BEHIND: tuple[Seat, ...] = ("back_right", "back_left", "back_middle")
_WISHES: dict[str, tuple[Seat, ...]] = {"wheel": ("wheel",), "front": ("front",), "back": _BEHIND}
_NEARBY = 2
"""Sentences of action."""
_LATELY = 6
"""Sentences of any kind."""
_SUBJECT = re.compile(r"[이가은는도]\s|\s*,")
_APPOSITION = re.compile(r"^, [^,]*,|\([^()]*\)")
_OBJECT = re.compile(r"\S* \S+[을를] ")


class _Words(Record):
    wheel: list[str]
    front: list[str]
    back: list[str]
    within: list[str]
    objects: list[str]
    boarding: list[str]
    alighting: list[str]
    emerging: list[str]
    approaching: list[str]
    leaving: list[str]
    afoot: list[str]
    parts: list[str]
    halt: list[str]
    departs: list[str]
    outside: list[str]
    drivers: list[str]
    hired: list[str]
    reversing: list[str]
    glass: list[str]


@cache
def _finders() -> dict[str, re.Pattern[str]]:
    return {name: finder(phrases) for name, phrases in vocabulary.load("riding", _Words)}


def says(name: str, text: str) -> bool:
    return bool(_finders()[name].search(text))


def seats_by_shot(
    scenes: Scenes, entities: Entities, shots: Sequence[Shot], directions: Mapping[ShotId, Direction]
) -> dict[ShotId, Seats]:
    """Of the shots that have any. Each is as its lines leave people, unless they get in or out during it."""
    drivers: dict[SegmentId, CharacterId] = {}
    for shot in shots:
        for figure in directions[shot.id].figures if shot.id in directions else ():
            if figure.driving:
                drivers.setdefault(shot.segment, figure.character)
    after: dict[LineId, Seats] = {}
    for passage in passages(scenes, entities):
        if is_a_ride(passage):
            after |= dict.fromkeys((each.id for each in passage.sentences), _seated(passage, drivers))
        elif any(_has_a_car(passage, each) for each in passage.sentences):
            after |= _Kerb(passage).followed()
    found: dict[ShotId, Seats] = {}
    for shot in shots:
        during = [after.get(line, {}) for line in shot.covers]
        doors = {who: seat for seats in during for who, seat in seats.items() if seat not in SEATS}
        if seats := {**(during[0 if shot.role == "master" else -1] if during else {}), **doors}:
            found[shot.id] = seats
    return found


def is_a_ride(passage: Passage) -> bool:
    return passage.interior and is_in_a_car(passage.segment.setting)


def driver_of(passage: Passage) -> CharacterId | None:
    """Whom a scene in a car puts at the wheel. They have been there since it began."""
    lines = passage.sentences if is_a_ride(passage) else ()
    return next((who for each in lines for who in _doers("wheel", each, passage)), None)


def outsiders(passage: Passage) -> set[CharacterId]:
    """Of a scene in a car: those with no seat who come into it late, where the action looks out or opens a window."""
    seated = {who for each in passage.sentences for kind in _WISHES for who in _doers(kind, each, passage)}
    actions = [each.text for each in passage.sentences if each.kind == "action"]
    known: set[CharacterId] = set()
    outside: set[CharacterId] = set()
    at = -1
    for sentence in passage.sentences:
        at += sentence.kind == "action"
        new = set(sentence.seen) - known
        near = " ".join(actions[max(0, at - _NEARBY) : at + _NEARBY]) if known and new else ""
        if says("halt", near) or (says("outside", near) and not sentence.spoken):
            outside |= {who for who in new - seated if not says("drivers", passage.people[who].name)}
        known |= new
    return outside


def _seated(passage: Passage, drivers: Mapping[SegmentId, CharacterId]) -> Seats:
    """By what is said of each; then a cabbie, whoever was directed to drive, or the car's owner has the wheel."""
    place = passage.segment.setting.place.lower()
    seats: dict[CharacterId, Seat] = dict.fromkeys(sorted(outsiders(passage)), "outside")
    for kind, wishes in _WISHES.items():
        for who in (who for each in passage.sentences for who in _doers(kind, each, passage)):
            _take(seats, who, wishes)
    people = [passage.people[who] for who in passage.seen]
    hired = says("hired", place)
    likely = [each.id for each in people if says("drivers", each.name)]
    if not hired:
        likely += filter(None, [drivers.get(passage.segment.id), *(span.person for span in spans_in(place, people))])
    for who in likely:
        _take(seats, who, ("wheel",))
    for person in people:
        grown = person.build not in ("child", "boy", "girl", "baby", "dog", "cat")
        _take(seats, person.id, (*_BEHIND, "front") if hired else tuple(SEATS)[not grown :])
    return seats


def _take(seats: dict[CharacterId, Seat], who: CharacterId, wishes: Sequence[Seat]) -> None:
    if who not in seats and (free := next((seat for seat in wishes if seat not in seats.values()), None)):
        seats[who] = free


def _has_a_car(passage: Passage, sentence: Sentence) -> bool:
    """Indoors, one that is only named is somewhere else."""
    named = any(passage.articles[prop].shape in ("car", "truck") for prop in sentence.props)
    text = sentence.text if sentence.kind == "action" else ""
    return says("within", text) or (not passage.interior and (named or says("parts", text)))


class _Kerb:
    """A scene that is not set in a car, but has one. Whoever gets out, or drives off, was in it until then."""

    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._lines: list[dict[CharacterId, Seat]] = []
        hired = any(says("hired", each.text) for each in passage.sentences if each.kind == "action")
        speakers = (each.speaker for each in passage.sentences if hired and each.speaker)
        self._cabbie = [who for who in speakers if says("drivers", passage.people[who].name)][:1]
        self._aboard: dict[CharacterId, Seat] = dict.fromkeys(self._cabbie, "wheel")
        self._unplaced_since: dict[CharacterId, int] = {}
        self._halted: int | None = None

    def followed(self) -> dict[LineId, Seats]:
        for sentence in self._passage.sentences:
            passing = self._play(sentence) if sentence.kind == "action" else {}
            self._lines.append(self._aboard | passing)
        return {each.id: seats for each, seats in zip(self._passage.sentences, self._lines, strict=True)}

    def _play(self, sentence: Sentence) -> dict[CharacterId, Seat]:
        """What holds for this line alone."""

        def doers(kind: str) -> list[CharacterId]:
            return list(_doers(kind, sentence, self._passage))

        self._halted = len(self._lines) if says("halt", sentence.text) else self._halted
        halted = self._halted is not None
        out = doers("alighting") + [who for who in doers("emerging") if halted or who in self._aboard]
        if says("alighting", sentence.text) and says("drivers", sentence.text):
            out += self._cabbie
        off = doers("departs") if halted else []
        for who in (*out, *off):
            self._all_along(who, 0 if who in out else self._halted or 0)
        on_foot = [who for who, cue in deeds(sentence, self._passage.people) if who and cue in _AFOOT]
        on_foot += sentence.seen if says("afoot", sentence.text) else ()
        for who in (*on_foot, *out, *off):
            self._aboard.pop(who, None)
            self._unplaced_since[who] = len(self._lines) + 1
        wishes = {**_WISHES, "within": tuple(SEATS), "boarding": tuple(SEATS)}
        if says("hired", sentence.text):
            wishes |= {"within": _BEHIND, "boarding": _BEHIND}
        for kind, seats in wishes.items():
            for who in doers(kind):
                if who not in (*out, *off):
                    _take(self._aboard, who, seats)
        if doers("front") or doers("back"):
            # A passenger is driven by whoever they have been talking to.
            earlier = reversed(self._passage.sentences[max(0, len(self._lines) - _LATELY) : len(self._lines)])
            hosts = (each.speaker for each in earlier if each.speaker and not each.voice)
            if host := next((who for who in hosts if who not in (*self._aboard, *on_foot)), None):
                _take(self._aboard, host, ("wheel",))
        passing: dict[CharacterId, Seat] = dict.fromkeys(off, "wheel")
        passing |= dict.fromkeys((*out, *doers("leaving")), "alighting")
        return passing | dict.fromkeys((*doers("boarding"), *doers("approaching")), "boarding")

    def _all_along(self, who: CharacterId, since: int) -> None:
        for seats in self._lines[max(since, self._unplaced_since.get(who, 0)) :]:
            _take(seats, who, tuple(SEATS))


def _doers(kind: str, sentence: Sentence, passage: Passage) -> Iterator[CharacterId]:
    """Those of whom the sentence says one of that list's phrases."""
    if sentence.kind != "action" or not sentence.seen:
        return
    text = sentence.text.lower()
    for found in _finders()[kind].finditer(text):
        if _finders()["objects"].match(text, found.end() + 1) and not (
            is_a_ride(passage) or _has_a_car(passage, sentence)
        ):
            continue  # `drives a stake`, `gets out his wallet`
        spans = spans_in(text, [passage.people[who] for who in sentence.seen])
        before = [span for span in spans if span.end <= found.start()]
        following = next((span for span in spans if span.start >= found.end()), None)
        if not (spans or found[0].isascii()) and kind not in _WISHES:
            yield sentence.seen[0]  # Korean leaves out a subject that it has just given.
        elif doer := (_english if found[0].isascii() else _korean)(found, before, following):
            yield doer.person


def _english(found: re.Match[str], before: Sequence[Span], following: Span | None) -> Span | None:
    if not before:
        return following if not found.start() else None
    between = _APPOSITION.sub("", found.string[before[-1].end : found.start()]).rpartition(" and ")[2]
    return None if says("objects", between.replace("'", " ").replace("’", " ")) else before[-1]


def _korean(found: re.Match[str], before: Sequence[Span], following: Span | None) -> Span | None:
    """Its subject, or else whom it describes. Not in `조수석에 가방을 던진다`, or `차에 오르려는데`."""
    text = found.string
    if text[found.end() :].startswith(("려", " 있던")) or (
        found[0].endswith("에") and _OBJECT.match(text, found.end())
    ):
        return None
    if found[0].endswith("의"):
        return following
    subjects = [span for span in before if _SUBJECT.match(text, span.end)]
    describes = following and text[found.start() : following.start].rstrip().endswith(
        ("는", "은", "인", "던", "의", "에")
    )
    if following and not describes and text.startswith(("을", "를"), following.end):
        following = None
    return following if describes else next(reversed(subjects), following)
