"""What a sentence says of a car, and of whom, by the words of `vocabulary/riding.toml`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from scenelab_assets import vocabulary
from scenelab_assets.film.staging.riding import Seat
from scenelab_assets.records import CharacterId, Record
from scenelab_assets.screenplay.phrases import finder
from scenelab_assets.screenplay.roadside import is_in_a_car
from scenelab_assets.steps.shots.reading.clauses.spans import Span, spans_in
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

BACK_SEATS: tuple[Seat, ...] = ("back_right", "back_left", "back_middle")
NAMED_SEATS: dict[str, tuple[Seat, ...]] = {"wheel": ("wheel",), "front": ("front",), "back": BACK_SEATS}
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
    leaning: list[str]
    stops: list[str]
    helps: list[str]
    out_of: list[str]
    halt: list[str]
    departs: list[str]
    door: list[str]
    hauliers: list[str]
    jolting: list[str]
    outside: list[str]
    drivers: list[str]
    hired: list[str]
    glass: list[str]


@cache
def _finders() -> dict[str, re.Pattern[str]]:
    return {name: finder(phrases) for name, phrases in vocabulary.load("riding", _Words)}


def says(name: str, text: str) -> bool:
    return bool(_finders()[name].search(text))


def is_a_ride(passage: Passage) -> bool:
    return passage.interior and is_in_a_car(passage.segment.setting)


def has_a_car(passage: Passage, sentence: Sentence) -> bool:
    """Indoors, one that is only named is somewhere else."""
    text = sentence.text if sentence.kind == "action" else ""
    implied = any(says(name, text) for name in ("parts", "alighting", "boarding", "leaning"))
    return says("within", text) or (not passage.interior and (names_a_car(passage, sentence) or implied))


def names_a_car(passage: Passage, sentence: Sentence) -> bool:
    return any(passage.articles[prop].shape in ("car", "truck") for prop in sentence.props)


def doers_of(kind: str, sentence: Sentence, passage: Passage) -> Iterator[CharacterId]:
    """Those of whom the sentence says one of that list's phrases."""
    if sentence.kind != "action" or not sentence.seen:
        return
    text = sentence.text.lower()
    for found in _finders()[kind].finditer(text):
        if _finders()["objects"].match(text, found.end() + 1) and not (
            is_a_ride(passage) or has_a_car(passage, sentence)
        ):
            continue  # `drives a stake`, `gets out his wallet`
        spans = spans_in(text, [passage.people[who] for who in sentence.seen])
        before = [span for span in spans if span.end <= found.start()]
        following = next((span for span in spans if span.start >= found.end()), None)
        if not (spans or found[0].isascii()) and kind not in NAMED_SEATS:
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
