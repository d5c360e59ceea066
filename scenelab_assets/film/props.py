"""The shapes that sketches give to props, and the nouns that name them."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from scenelab_assets import vocabulary
from scenelab_assets.film.words.terms import HANGUL, Hit, Phrases, is_one_of
from scenelab_assets.records import Record, gist

VEHICLES = {
    "car": (2.2, 0.9, 1.45), "truck": (3, 1.1, 3), "bus": (5, 1.25, 3), "bicycle": (0.9, 0.3, 1),
    "motorbike": (1.1, 0.35, 1.05), "boat": (3, 1, 1.9), "train": (9, 1.45, 3.5), "plane": (4.3, 5, 3.2),
}  # fmt: skip
"""Half the length of each, half its width, and its height."""
WORN = frozenset({"hat", "glasses", "shoe", "mask", "clothes", "earphones", "handcuffs", "ring", "necklace", "watch"})
STAND_IN = "object"
"""The plain shape of a thing that has no drawing."""
_VAGUE_FORMS = (
    "gadget", "doll", "packet", "spray", "tub", "jar", "pole", "cord", "placard", "whistle", "badge", "panel",
)  # fmt: skip
_WORDS_TO_A_VERB = {"": 2, "을": 4, "를": 4}
_CLAUSE_ENDS = ("을", "를", "고", "며", "면", "다", "자", "데", "채")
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


class _Words(Record):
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
def _words() -> _Words:
    return vocabulary.load("props", _Words)


@cache
def shapes() -> tuple[str, ...]:
    """All that can be drawn: the shapes, then their forms and states."""
    forms = (form for each in _words().forms.values() for form in each)
    return tuple(dict.fromkeys((*_HANDHELD, *VEHICLES, *forms, *states())))


def states() -> Mapping[str, State]:
    return _words().states


def is_vehicle(shape: str) -> bool:
    return shape in VEHICLES


@cache
def nouns() -> Mapping[str, str]:
    """Every known noun, singular and in lower case, with its shape. A shape that has no drawing becomes a plain one."""
    words = _words()
    formed = ((shape, names) for shape, forms in words.forms.items() for names in forms.values())
    listed = (*words.if_handled.items(), *words.roughly.items(), *formed, *words.nouns.items())
    return {noun.casefold(): shape if shape in shapes() else STAND_IN for shape, names in listed for noun in names}


@cache
def _forms() -> Mapping[str, str]:
    return {noun: form for forms in _words().forms.values() for form, names in forms.items() for noun in names}


@cache
def _rough() -> frozenset[str]:
    return frozenset(noun for names in _words().roughly.values() for noun in names)


@cache
def _doubtful() -> frozenset[str]:
    sure, doubtful = (
        {gist(n) for names in each.values() for n in names} for each in (_words().nouns, _words().if_handled)
    )
    return frozenset(doubtful - sure)


def may_be_a_prop(hit: Hit) -> bool:
    """A coat is one when it is carried and not when it is worn, and a camera when someone picks it up."""
    if hit.key not in _doubtful() or any(is_one_of(word, _words().set_down) for word in hit.after[:2]):
        return True
    return is_handled(hit)


def is_handled(hit: Hit) -> bool:
    near = _to_its_verb(hit) if hit.korean else hit.before[-4:]
    return any(is_one_of(word, _words().handling) for word in near)


def _to_its_verb(hit: Hit) -> list[str]:
    """The words after a Korean noun, as far as the end of its clause or another object."""
    after = hit.after[: _WORDS_TO_A_VERB.get(hit.ending, 0)]
    return after[: next((at + 1 for at, word in enumerate(after) if word.endswith(_CLAUSE_ENDS)), None)]


def is_just_handled(hit: Hit) -> bool:
    """As in `grabs sticks`, where no article says that it is a noun."""
    return any(
        word in _words().handling and word.endswith(("s", "ing")) and word != "hands" for word in hit.before[-1:]
    )


def may_end_a_verb(hit: Hit) -> bool:
    """With no particle, the end of a Korean word is a noun only before a stop: `달리는 관광버스.`"""
    if hit.ending not in ("", "다") or not HANGUL.match(hit.text[max(0, hit.start - 1) : hit.start]):
        return False
    return bool(hit.ending or hit.rest[:1] not in ("", ".", ",") or hit.key[-1] in _words().verb_endings)


@cache
def _whereabouts() -> Phrases:
    return Phrases(_words().whereabouts)


def whereabouts_in(text: str) -> list[str]:
    """What it says of where a thing is: `hand`, `lying`, `hanging`, `flying` and the like."""
    found = _whereabouts().meanings(text)
    return [*found, "fallen"] if "falling" in found else found


@cache
def _handled_after() -> Phrases:
    return Phrases({"": _words().handled_after})


def takes_it_up(text: str) -> bool:
    """Whether it handles a thing that the sentence before has named."""
    return bool(_handled_after().find(text))


def may_be_pictured(word: str) -> bool:
    return word.isalnum() and word not in _words().unpictured


def lookalikes() -> tuple[str, ...]:
    return _words().others


@cache
def showing() -> re.Pattern[str]:
    """Matches from the end of a screen's noun to the end of what is on it."""
    return re.compile(rf" ?(?:{'|'.join(_words().showing)}) ([^,.!?;:]+)")


def is_plural(name: str, text: str = "") -> bool:
    """`photos` and `사진들`, in its name or as the text has it, but not `glasses`, which is known in that form."""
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
    """Whether nobody could tell it from its drawing alone."""
    noun = _head_noun(name)
    return noun in _rough() or nouns().get(noun, STAND_IN) == STAND_IN or _forms().get(noun) in _VAGUE_FORMS


@lru_cache(maxsize=4096)
def _head_noun(name: str) -> str:
    """The last known one in `car keys` or `자동차 열쇠`, the first in `box of photos`, or nothing."""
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
