"""Dividing a paragraph into the sentences that become its lines."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise

from scenelab_assets import vocabulary
from scenelab_assets.film.words.terms import has_hangul
from scenelab_assets.records import Record, gist

_STOP = re.compile(r"(?<![.!?…。！？])([.!?…。！？]++)[\"'”’)\]」]*+( ?)")
_ENCLOSED = re.compile(r'"[^"]{1,240}"|“[^“”]{1,240}”|\([^()]{1,240}\)|‘[^‘’]{1,120}’(?![a-z])|「[^「」]{1,240}」')
_INITIALS = re.compile(r"(?:[A-Za-z]\.)+[A-Za-z]|[A-HJ-Z]")
_LETTER = re.compile(r"[^\W_]")
_NEXT_WORD = re.compile(r"[\W_]{0,4}([^\W_]+)")


class _SentenceWords(Record):
    titles: frozenset[str]
    counters: frozenset[str]
    short_forms: frozenset[str]
    openers: frozenset[str]
    finals: tuple[str, ...]
    quoting: tuple[str, ...]


@cache
def _words() -> _SentenceWords:
    return vocabulary.load("sentences", _SentenceWords)


def sentences(text: str) -> list[str]:
    """Every character but white space is kept, and a short quotation or aside stays whole."""
    text = " ".join(text.split())
    return [text[start:end].strip() for start, end in pairwise([0, *_cuts(text), len(text)])]


def divided(text: str, gists: list[str]) -> list[str] | None:
    """The text in pieces that have these gists, if that can be done."""
    letters = list(accumulate(len(gist(character)) for character in text))
    cuts = []
    for wanted in accumulate(len(each) for each in gists[:-1]):
        following = bisect(letters, wanted)
        space = text.rfind(" ", bisect(letters, wanted - 1), following)
        cuts.append(space if space >= 0 else following)
    pieces = [text[start:end].strip() for start, end in pairwise([0, *cuts, len(text)])]
    return pieces if all(pieces) and [gist(piece) for piece in pieces] == gists else None


def _cuts(text: str) -> Iterator[int]:
    """Where each sentence after the first begins."""
    stops = [stop for stop in _STOP.finditer(text) if stop.end() < len(text)]
    edges = [edge for enclosed in _ENCLOSED.finditer(text) for edge in enclosed.span()] if stops else []
    start = 0
    for stop in stops:
        following = _NEXT_WORD.match(text, stop.end())
        enclosed = bisect(edges, stop.start(2) - 0.5) % 2 and bisect(edges, stop.start(2)) % 2
        if following and not enclosed and _LETTER.search(text, start, stop.start()):
            before = text[max(start, stop.start() - 30) : stop.start()].split()
            if before and _ends(before, stop[1], bool(stop[2]), following[1]):
                start = stop.end()
                yield start


def _ends(before: list[str], mark: str, spaced: bool, following: str) -> bool:
    """Whether a mark ends a sentence, given the words `before` it and the one `following`."""
    words, last = _words(), before[-1].lstrip("\"'“‘([-")
    trails = mark.endswith(("..", "…"))
    if not spaced:
        return mark in "。！？" or (mark == "." and last.endswith(words.finals) and has_hangul(following))
    if following[0].islower() or following in words.quoting:
        return False
    if trails:
        return (
            last.endswith(words.finals) if has_hangul(last + following) else following.title() in words.openers - {"I"}
        )
    if mark != ".":
        return True
    if {last, last.title(), last.upper()} & words.titles or (len(before) == 1 and re.fullmatch(r"\d{1,2}", last)):
        return False
    if following[0].isdigit() and (last.title() in words.counters or last.isdigit()):
        return False
    if {last, last.title()} & words.short_forms or _INITIALS.fullmatch(last):
        return following in words.openers or has_hangul(following)
    return True
