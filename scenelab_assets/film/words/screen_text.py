"""The words that a script puts on the screen: a SUPER, a sign, a note, a display."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import NamedTuple

from scenelab_assets import vocabulary
from scenelab_assets.film.shots import ScreenText
from scenelab_assets.film.words.cues import ActionCue, cues_in, first_of
from scenelab_assets.film.words.grammar import either
from scenelab_assets.film.words.sites import place_terms
from scenelab_assets.records import Record, gist

_QUOTED = re.compile(r"""["“「『<]([^"“”「」『』<>]+)["”」』>]|(?<!\w)['‘]([^'‘’]+)['’](?![a-z])""")
_LABEL_ENDS = re.compile(r"\s*(?:[:：)\]>–—-]+|\.\s|\.?$)\s*")
_FRAGMENT = re.compile(r"(?:.{0,40}|[^.!?]{0,90})[^.!?\"”]")
_SURFACES = ("sign", "screen", "paper")
_READS_IT = re.compile(r"\breads (?:it|aloud|it aloud):", re.IGNORECASE)
_IN_QUOTES = re.compile(r"""["“‘「<](.+)["”’」>]""", re.DOTALL)
_LAST_NAME = re.compile(r"[.:] +([A-Z][\w-]+(?: [A-Z\d][\w-]*){0,2})\.?$")
_LONGEST = 240
_NEAR = 32
_LEAD_IN = 12
"""Letters that may stand before a label such as `TITLE`."""

_Shown = tuple[ScreenText, int]
"""The text, and how many of the following paragraphs give its words."""


class _CarrierWords(Record):
    leads: tuple[str, ...]
    links: tuple[str, ...]
    boards: frozenset[str]
    carriers: dict[str, tuple[str, ...]]


class _Carrier(NamedTuple):
    before: re.Pattern[str]
    after: re.Pattern[str]


@cache
def _words() -> _CarrierWords:
    return vocabulary.load("carriers", _CarrierWords)


def screen_text(paragraph: str, following: Iterable[str]) -> _Shown | None:
    """What an action paragraph shows in writing."""
    cues = cues_in(paragraph)
    surface = first_of(_SURFACES, (cue.name for cue in cues))
    for cue in (cue for cue in cues if cue.name in ("super", "written", *_SURFACES)):
        rest = paragraph[cue.end :]
        label = _LABEL_ENDS.match(rest)
        after, colon = (rest[label.end() :], ":" in label[0]) if label else ("", False)
        if cue.name == "super" and label and (colon or after or len(gist(paragraph[: cue.start])) < _LEAD_IN):
            return _lettered("super", after, following) if _stands_alone(paragraph, cue) else None
        if cue.name == "written" and colon and (surface or "say" not in paragraph[cue.start :]):
            return _lettered(surface or "paper", after, following)
        if colon or cue.name not in _SURFACES:
            # English gives the words after the verb, and Korean before it.
            quoted = _QUOTED.search(rest if cue.is_english(paragraph) else paragraph)
            if quoted and (surface or not paragraph[cue.start :].lower().startswith(("say", "super", "title"))):
                return _lettered("super" if cue.name == "super" else surface or "sign", quoted[0], ())
    if read := _READS_IT.search(paragraph):
        return _lettered(surface or "paper", paragraph[read.end() :], following)
    beside = (_beside_its_carrier(paragraph, quoted) for quoted in _QUOTED.finditer(paragraph))
    unquoted = _after_its_sign(paragraph) if any(cue.name == "close_up" for cue in cues) else _named_board(paragraph)
    return next(filter(None, beside), None) or _quoted_below(paragraph, following) or unquoted


def _after_its_sign(paragraph: str) -> _Shown | None:
    """`CLOSE ON the nameplate. Dr Okafor.`"""
    name = _LAST_NAME.search(paragraph[-2 * _NEAR :])
    is_on_it = name and _carriers()["sign"].before.search(name.string[: name.start()])
    return _lettered("sign", name[1], ()) if name and is_on_it else None


def _named_board(paragraph: str) -> _Shown | None:
    """A paragraph that ends on `해안파출소 현판!` shows that name."""
    *_, name, last = ["", "", *paragraph[-_NEAR:].rstrip(".!… ").split()]
    is_a_place = (
        last in _words().boards
        and name.isalnum()
        and any(place_terms().find(name[cut:]) for cut in range(len(name) - 1))
    )
    return _lettered("sign", name, ()) if is_a_place else None


def _quoted_below(paragraph: str, following: Iterable[str]) -> _Shown | None:
    """`A text.`, and then a paragraph or two in quotation marks."""
    kind = next((kind for kind, carrier in _carriers().items() if carrier.before.search(paragraph[-_NEAR:])), None)
    below = list(islice(following, 2)) if kind else []
    for count in range(1, len(below) + 1):
        if (quoted := _IN_QUOTES.match(words := " ".join(below[:count]))) and len(quoted[1]) <= _LONGEST:
            # A paragraph that goes on after the words is still action.
            shown = ScreenText.model_validate({"kind": kind, "text": quoted[1].strip()})
            return (shown, count - bool(gist(words[quoted.end() :]))) if gist(shown.text) else None
    return None


def _beside_its_carrier(paragraph: str, quoted: re.Match[str]) -> _Shown | None:
    """`a "No Entry" sign`, or `액정에 <엄마>`: no verb says that the words are written."""
    before, after = paragraph[max(0, quoted.start() - _NEAR) : quoted.start()], paragraph[quoted.end() :]
    kinds = (kind for kind, named in _carriers().items() if named.before.search(before) or named.after.match(after))
    return next((_lettered(kind, quoted[0], ()) for kind in kinds), None)


@cache
def _carriers() -> dict[str, _Carrier]:
    """For each kind of surface, how it is named before its words, and how after. One that is handled is a prop."""
    words = _words()
    leads, links = either(words.leads), either(words.links)
    nouns = {kind: either(each) for kind, each in words.carriers.items()}
    return {
        kind: _Carrier(
            re.compile(rf"(?:\b|(?<=[가-힣])){noun}s?{leads}?[\s.,:–—-]*$", re.IGNORECASE),
            re.compile(rf"\s?(?:{links} (?:\w+ )?)?{noun}(?![a-rt-z]|[을를] (?!보|본))", re.IGNORECASE),
        )
        for kind, noun in nouns.items()
    }


def _stands_alone(paragraph: str, cue: ActionCue) -> bool:
    """Whether `TITLE` is a label, and not the last word of an English sentence."""
    return not cue.is_english(paragraph) or not re.search(r"[a-z] $", paragraph[: cue.start])


def _is_shouted(paragraph: str) -> bool:
    return paragraph.isupper() and paragraph.rstrip().endswith("!") and len(paragraph) < _NEAR


def _lettered(kind: str, words: str, following: Iterable[str]) -> _Shown | None:
    borrowed: list[str] = []
    for paragraph in () if gist(words) else following:
        # An address or a list goes on in short lines that are not sentences.
        if borrowed and not all(_FRAGMENT.fullmatch(each) or _is_shouted(each) for each in (borrowed[-1], paragraph)):
            break
        borrowed.append(paragraph)
    words = ("\n".join(borrowed) or words).strip(" \n–—-")
    if quoted := _QUOTED.match(words):
        words = quoted[1] or quoted[2]
    if not gist(words) or len(words) > _LONGEST:
        return None
    return ScreenText.model_validate({"kind": kind, "text": words.strip()}), len(borrowed)
