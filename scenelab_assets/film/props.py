"""The shapes that sketches give to props, and the nouns that name them."""

import re
from collections.abc import Mapping
from functools import cache

from scenelab_assets import vocabulary
from scenelab_assets.film.words.terms import Hit, is_one_of
from scenelab_assets.records import Record, gist

VEHICLES = {
    "car": (2.2, 0.9, 1.45), "truck": (3, 1.1, 3), "bus": (5, 1.25, 3), "bicycle": (0.9, 0.3, 1),
    "motorbike": (1.1, 0.35, 1.05), "boat": (3, 1, 1.9), "train": (9, 1.45, 3.5), "plane": (4.3, 5, 3.2),
}  # fmt: skip
"""Half the length of each, half its width, and its height."""
WORN = frozenset({"hat", "glasses", "shoe", "mask", "clothes", "earphones", "handcuffs", "ring", "necklace", "watch"})
STAND_IN = "object"
"""The plain shape of a thing that has no drawing."""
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


class _Words(Record):
    nouns: dict[str, list[str]]
    """By shape."""
    if_handled: dict[str, list[str]]
    handling: tuple[str, ...]


@cache
def _words() -> _Words:
    return vocabulary.load("props", _Words)


def shapes() -> tuple[str, ...]:
    return (*_HANDHELD, *VEHICLES)


def is_vehicle(shape: str) -> bool:
    return shape in VEHICLES


@cache
def nouns() -> Mapping[str, str]:
    """Every known noun, singular and in lower case, with its shape. A shape that has no drawing becomes a box."""
    listed = (*_words().if_handled.items(), *_words().nouns.items())
    return {noun.casefold(): shape if shape in shapes() else "box" for shape, names in listed for noun in names}


@cache
def _doubtful() -> frozenset[str]:
    sure, doubtful = (
        {gist(n) for names in each.values() for n in names} for each in (_words().nouns, _words().if_handled)
    )
    return frozenset(doubtful - sure)


def may_be_a_prop(hit: Hit) -> bool:
    """A coat is one when it is carried and not when it is worn, and a camera when someone picks it up."""
    if hit.key not in _doubtful():
        return True
    near = (hit.after[:2] if hit.ending in ("", "을", "를") else []) if hit.korean else hit.before[-4:]
    return any(is_one_of(word, _words().handling) for word in near)


def is_plural(name: str) -> bool:
    """`photos` and `사진들`, but not `glasses`, of which the vocabulary knows that form."""
    last = name.casefold().rpartition(" ")[2]
    return last not in nouns() and any(last.removesuffix(ending) in nouns() for ending in ("s", "es", "들"))


def shape_for(name: str) -> str | None:
    """The shape of the name's head noun: the last one in `car keys` or `자동차 열쇠`, the first in `box of photos`."""
    words = re.findall(r"[^\W_]+", re.split(r"\s(?:of|with|from|for|in|on)\s", name.casefold())[0])
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - 3), end):
            phrase = " ".join(words[start:end])
            forms = [phrase, phrase.removesuffix("s"), phrase.removesuffix("es"), phrase.removesuffix("들")]
            if not phrase.isascii():
                # Korean writes a compound as one word. A single last syllable says too little: 기차, 녹차, 절차.
                forms += [phrase[cut:] for cut in range(1, len(phrase) - 1)]
            if shape := next((nouns()[form] for form in forms if form in nouns()), None):
                return shape
    return None
