"""A prop as a shot's own lines have it: ringing, open, in pieces, or with something pictured on it."""

import re
from functools import cache, lru_cache
from typing import Literal

from scenelab_assets.film import prop_mentions, props
from scenelab_assets.film.frame import Thing
from scenelab_assets.film.words.cues import first_of
from scenelab_assets.film.words.grammar import grammar, particles
from scenelab_assets.film.words.phrases import Phrases
from scenelab_assets.film.words.terms import is_adnominal

_SENTENCE_END = re.compile(r"(?<=[^.][.!?])\s+")
_PICTURED = re.compile(r"s? of [\w'’ -]+")
_PICTURES = ("photo", "drawing")
_SCREENS = {"screen": "screen_picture", "phone": "phone_picture", "laptop": "laptop"}
_DRIFTS: tuple[Literal["rising", "falling"], ...] = ("rising", "falling")
_MOST_WORDS = 4


@cache
def _signs() -> dict[str, Phrases]:
    return {name: Phrases({name: state.words}) for name, state in props.states().items() if state.words}


def said_of(name: str, action: str) -> str:
    """The sentences of the action that name a prop, if only by its last word."""
    noun = name.lower().rpartition(" ")[2]
    noun = noun if noun.isascii() else noun[-2:]
    return " ".join(each for each in _SENTENCE_END.split(action) if noun in each.lower())


@lru_cache(maxsize=4096)
def likeness(name: str, shape: str, action: str) -> Thing:
    # An unknown prop is stored as a box, and its paid sheet is filed under that.
    shape = props.STAND_IN if shape == "box" and not props.shape_for(name) else shape
    said, own = said_of(name, action), props.form_for(name, shape)
    states = (
        state
        for state, each in props.states().items()
        if own in each.of and not any(map(said.__contains__, each.unless))
    )
    form = next((state for state in states if state not in _signs() or _signs()[state].find(said or name)), own)
    called = _with_its_subject(name, said) if shape in _PICTURES else name
    if shape in _SCREENS and form in (own, _SCREENS[shape]) and (shown := _shown_on(name, said)):
        called, form = f"{name}: {shown}", _SCREENS[shape]
    where = prop_mentions.whereabouts_in(said)
    moving = not {"moving", "flying"}.isdisjoint(where)
    unclear = called != name or moving or form in ("shards", "wad") or props.is_stood_in_for(name)
    labelled = unclear and not props.is_vehicle(shape)
    form = "" if form == shape else form
    drift = first_of(_DRIFTS, where)
    return Thing(name=called, shape=shape, form=form, labelled=labelled, moving=moving, drift=drift or "")


def _shown_on(name: str, said: str) -> str:
    """The few words that say what a screen shows. A long phrase keeps the end that has its noun."""
    start = said.lower().find(name.lower())
    found = prop_mentions.showing().match(said, start + len(name)) if start >= 0 else None
    words = found[1].split() if found else []
    return " ".join(words[:_MOST_WORDS] if name.isascii() else words[1 - _MOST_WORDS :])


def _with_its_subject(name: str, said: str) -> str:
    """A picture's name with what it is of, which no stock drawing can show: `photo of a barn`, `헛간 사진`."""
    if (start := said.lower().find(name.lower())) < 0:
        return name
    if name.isascii():
        subject = _PICTURED.match(said, start + len(name))
        words = subject[0].split()[2 if subject[0].startswith("s") else 1 :] if subject else []
        end = next((at for at, word in enumerate(words) if word in grammar().function_words), len(words))
        return " ".join((name, "of", *words[:end])) if 0 < end <= _MOST_WORDS else name
    *before, joined = said[:start].split(" ")
    modifiers: list[str] = []
    for word in reversed(before[-2:]):
        if (
            not prop_mentions.may_be_pictured(word)
            or is_adnominal(word[-1] if word[1:] else "")
            or _has_a_particle(word)
        ):
            break
        modifiers.insert(0, word)
    return " ".join((*modifiers, joined + name)) if joined.isalnum() or not joined else name


def _has_a_particle(word: str) -> bool:
    return any(word[cut:] in particles() for cut in range(1, len(word))) or word.endswith(("고", "며", "면", "서"))
