"""What a sentence says of a car, and of whom, by the words of `vocabulary/riding.toml`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.film.staging.vehicles.riding import Seat
from scenelab_assets.film.words.grammar import either
from scenelab_assets.records import CharacterId
from scenelab_assets.screenplay.phrases import any_of
from scenelab_assets.screenplay.roadside import is_in_a_car
from scenelab_assets.steps.shots.reading.clauses.spans import Span, spans_of
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence

BACK_SEATS: tuple[Seat, ...] = ("back_right", "back_left", "back_middle")
NAMED_SEATS: dict[str, tuple[Seat, ...]] = {"wheel": ("wheel",), "front": ("front",), "back": BACK_SEATS}
_SUBJECT = re.compile(r"[이가은는도]\s|\s*,")
_APPOSITION = re.compile(r"^, [^,]*,|\([^()]*\)")
_DESCRIBED = r"(?:(?!(?:and|to|of|in|on|at|by|with|from|into|towards?|past|behind|beside|near) )[\w'’-]+ ){0,3}"
"""An article and adjectives."""
_OBJECT = re.compile(r"\S* \S+[을를] ")
_DESCRIBING = ("는", "은", "인", "던", "의", "에")

_Kind = Literal[
    "wheel", "front", "back", "within", "objects", "boarding", "alighting", "emerging", "approaching", "leaving",
    "afoot", "parts", "leaning", "stops", "helps", "out_of", "halt", "departs", "door", "hauliers", "jolting",
    "outside", "drivers", "hired", "glass", "cars", "car_parks", "buses", "cockpit", "both_in_front", "loading",
    "bicycles", "motorbikes", "either", "mounting", "speeding", "pedalling", "dismounting",
]  # fmt: skip


@cache
def _words() -> dict[str, list[str]]:
    listed = vocabulary.load("riding", RootModel[dict[_Kind, list[str]]]).root
    return {str(kind): phrases for kind, phrases in listed.items()}


@cache
def _finder(kind: str) -> re.Pattern[str]:
    """One list's phrases, with their slots filled in. These are slow to compile, and few scripts need them all."""
    words = _words()
    slots = {"car": words["cars"], "bike": words["bicycles"] + words["motorbikes"]}
    fillings = {re.escape("{...}"): r"(?:\S+ ){0,2}"}
    for slot, nouns in slots.items():
        fillings[re.escape(f"{{{slot}}}")] = rf"{_DESCRIBED}{any_of((n for n in nouns if n.isascii()), True)}"
        fillings[re.escape(f"[{slot}]")] = any_of(noun for noun in nouns if not noun.isascii())
    return re.compile(re.sub(either(fillings), lambda found: fillings[found[0]], any_of(words[kind])), re.IGNORECASE)


@lru_cache(maxsize=1 << 14)
def said_at(name: str, text: str) -> re.Match[str] | None:
    return _finder(name).search(text)


def says(name: str, text: str) -> bool:
    return bool(said_at(name, text))


def is_a_ride(passage: Passage) -> bool:
    return passage.interior and is_in_a_car(passage.segment.setting)


def has_a_car(passage: Passage, sentence: Sentence) -> bool:
    """Whether the sentence shows that a car is here. Indoors, one that is only named is somewhere else."""
    text = sentence.text if sentence.kind == "action" else ""
    if text and says("within", text):
        return True
    implied = (says(name, text) for name in ("parts", "alighting", "boarding", "leaning", "cockpit") if text)
    roadworthy = not passage.interior or says("car_parks", passage.place)
    return roadworthy and (names_a_car(passage, sentence) or any(implied))


def names_a_car(passage: Passage, sentence: Sentence) -> bool:
    return any(passage.articles[prop].shape in ("car", "truck") for prop in sentence.props)


def doers_of(kind: str, sentence: Sentence, passage: Passage) -> Iterator[CharacterId]:
    """Those of whom the sentence says a phrase from the vocabulary's list `kind`."""
    if sentence.kind != "action":
        return
    if not sentence.seen:
        yield from _understood(kind, sentence, passage)
        return
    text = sentence.text.lower()
    for found in _finder(kind).finditer(text):
        has_an_object = _finder("objects").match(text, found.end() + 1)
        if has_an_object and not (is_a_ride(passage) or has_a_car(passage, sentence)):
            continue  # `drives a stake`, `gets out his wallet`
        spans = spans_of(sentence, passage.people)
        before = [span for span in spans if span.end <= found.start()]
        following = next((span for span in spans if span.start >= found.end()), None)
        if not (spans or found[0].isascii()) and kind not in NAMED_SEATS:
            yield sentence.seen[0]  # Korean leaves out a subject that it has just given.
        elif doer := (_english if found[0].isascii() else _korean)(found, before, following):
            yield doer.person


def _understood(kind: str, sentence: Sentence, passage: Passage) -> Sequence[CharacterId]:
    """Whom the sentence before was about, where this one names nobody and describes nobody."""
    found = said_at(kind, sentence.text) if kind in ("boarding", "leaning") else None
    if not found or "는 " in sentence.text[found.end() :]:
        return ()
    at = passage.sentences.index(sentence)
    earlier = (each.seen for each in reversed(passage.sentences[max(0, at - 2) : at]) if each.kind == "action")
    return next(filter(None, earlier), ())[:1]


def _english(found: re.Match[str], before: Sequence[Span], following: Span | None) -> Span | None:
    if not before:
        return following if not found.start() else None
    between = _APPOSITION.sub("", found.string[before[-1].end : found.start()]).rpartition(" and ")[2]
    return None if says("objects", between.replace("'", " ").replace("’", " ")) else before[-1]


def _korean(found: re.Match[str], before: Sequence[Span], following: Span | None) -> Span | None:
    """The phrase's subject, or else whom it describes. `조수석에 가방을 던진다` and `차에 오르려는데` seat nobody."""
    text = found.string
    is_where_a_thing_goes = found[0].endswith("에") and _OBJECT.match(text, found.end())
    if is_where_a_thing_goes or text.startswith(("려", " 있던"), found.end()):
        return None
    if found[0].endswith("의"):
        return following
    bare = [span for span in before[:1] if not span.start and text.startswith(" ", span.end) and not following]
    subjects = [span for span in before if _SUBJECT.match(text, span.end)] or bare
    describes = following and text[found.start() : following.start].rstrip().endswith(_DESCRIBING)
    if following and not describes and text.startswith(("을", "를"), following.end):
        following = None
    return following if describes else next(reversed(subjects), following)
