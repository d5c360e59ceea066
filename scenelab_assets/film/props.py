"""The shapes that sketches give to props, and the nouns that name them."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from scenelab_assets import vocabulary
from scenelab_assets.records import Record


class Extent(NamedTuple):
    """Metres from a vehicle's middle to its nose and to its side, and from the ground to its roof."""

    long: float
    wide: float
    tall: float


VEHICLES = {
    "car": Extent(2.2, 0.9, 1.45), "truck": Extent(3, 1.1, 3), "bus": Extent(5, 1.25, 3),
    "bicycle": Extent(0.9, 0.3, 1), "motorbike": Extent(1.1, 0.35, 1.05), "boat": Extent(3, 1, 1.9),
    "train": Extent(9, 1.45, 3.5), "plane": Extent(4.3, 5, 3.2),
}  # fmt: skip
WORN = frozenset({"hat", "glasses", "shoe", "mask", "clothes", "earphones", "handcuffs", "ring", "necklace", "watch"})
STAND_IN = "object"
"""The plain shape of a thing that has no drawing."""
_VAGUE_FORMS = (
    "gadget", "doll", "packet", "spray", "tub", "jar", "pole", "cord", "placard", "whistle", "badge", "panel",
)  # fmt: skip
_PLURALS = ("s", "es", "들")
_HANDHELD = (
    "phone", "telephone", "gun", "rifle", "knife", "sword", "letter", "card", "book", "newspaper", "photo", "map",
    "cup", "glass", "bottle", "key", "ring", "necklace", "bag", "case", "box", "gift", "clock", "watch", "laptop",
    "screen", "money", "cigarette", "flower", "umbrella", "ball", "torch", "candle", "food", "cake", "camera", "pen",
    "pills", "syringe", "hammer", "stick", "rope", "hat", "glasses", "shoe", "toy", "guitar", "microphone", "radio",
    "bomb", "shovel", "spoon", "toothbrush", "bat", "cloth", "rod", "broom", "scissors", "screwdriver", "saw", "axe",
    "wrench", "nail", "bullet", "can", "remote", "disc", "cassette", "earphones", "balloon", "lipstick", "comb",
    "clothes", "blanket", "tray", "pot", "bucket", "basket", "sack", "fruit", "bread", "snack", "fish", "file",
    "drawing", "handcuffs", "chain", "padlock", "mask", "trophy", "flag", "lighter", "stone", "brick", "coin", "wallet",
    "binoculars", "tape", "bow", "model", "chopsticks", "extinguisher", "blueprint", "trinket", STAND_IN,
)  # fmt: skip


class State(Record):
    """How a thing is drawn when a line says so of it."""

    of: tuple[str, ...]
    words: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


class PropWords(Record):
    nouns: dict[str, list[str]]
    """By shape."""
    if_handled: dict[str, list[str]]
    handling: tuple[str, ...]
    handled_after: tuple[str, ...]
    showing: tuple[str, ...]
    others: tuple[str, ...]
    set_down: tuple[str, ...]
    verb_endings: str
    unpictured: frozenset[str]
    roughly: dict[str, list[str]]
    forms: dict[str, dict[str, list[str]]]
    states: dict[str, State]
    whereabouts: dict[str, tuple[str, ...]]


@cache
def prop_words() -> PropWords:
    return vocabulary.load("props", PropWords)


@cache
def shapes() -> tuple[str, ...]:
    """All that can be drawn: the shapes, then their forms and states."""
    forms = (form for each in prop_words().forms.values() for form in each)
    return tuple(dict.fromkeys((*_HANDHELD, *VEHICLES, *forms, *states())))


def states() -> Mapping[str, State]:
    return prop_words().states


def is_vehicle(shape: str) -> bool:
    return shape in VEHICLES


@cache
def nouns() -> Mapping[str, str]:
    """Every known noun, singular and in lower case, with its shape. A shape that has no drawing becomes a plain one."""
    words = prop_words()
    formed = ((shape, names) for shape, forms in words.forms.items() for names in forms.values())
    listed = (*words.if_handled.items(), *words.roughly.items(), *formed, *words.nouns.items())
    return {noun.casefold(): shape if shape in shapes() else STAND_IN for shape, names in listed for noun in names}


@cache
def _forms() -> Mapping[str, str]:
    return {noun: form for forms in prop_words().forms.values() for form, names in forms.items() for noun in names}


@cache
def _rough() -> frozenset[str]:
    return frozenset(noun for names in prop_words().roughly.values() for noun in names)


def is_plural(name: str, text: str = "") -> bool:
    """Whether a prop is several, by its name or as the text has it: `photos` and `사진들`, but not `glasses`."""
    last = name.casefold().rpartition(" ")[2]
    if last in nouns():
        return any(last + ending in text.casefold() for ending in _PLURALS)
    return any(last.removesuffix(ending) in nouns() for ending in _PLURALS)


def shape_for(name: str) -> str | None:
    return nouns().get(_head_noun(name))


def form_for(name: str, shape: str) -> str:
    """The truest drawing of a prop that has that shape."""
    return _forms().get(_head_noun(name), shape) if shape_for(name) == shape else shape


def in_english(name: str, shape: str) -> str:
    """What a prompt calls a prop whose name is Korean."""
    return form_for(name, shape).replace("_", " ") if shape_for(name) or shape != "box" else STAND_IN


def is_stood_in_for(name: str) -> bool:
    """Whether nobody could tell the prop from its drawing alone."""
    noun = _head_noun(name)
    return noun in _rough() or nouns().get(noun, STAND_IN) == STAND_IN or _forms().get(noun) in _VAGUE_FORMS


@lru_cache(maxsize=4096)
def _head_noun(name: str) -> str:
    """The last known noun in `car keys` or `자동차 열쇠`, the first in `box of photos`, or nothing."""
    if name.casefold() in nouns():
        return name.casefold()
    words = re.findall(r"[^\W_]+", re.split(r"\s(?:of|with|from|for|in|on)\s", name.casefold())[0])
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - 3), end):
            phrase = " ".join(words[start:end])
            forms = [phrase, phrase.removesuffix("s"), phrase.removesuffix("es"), phrase.removesuffix("들")]
            if not phrase.isascii():
                # Korean writes a compound as one word. A single last syllable says too little: 기차, 녹차, 절차.
                forms += [phrase[cut:] for cut in range(1, len(phrase) - 1)]
            if noun := next((form for form in forms if form in nouns()), None):
                return noun
    return ""
