"""Breaking text into lines. Lines break between words, in Korean too, and inside one only if it fills a line."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from scenelab_assets.drawing.flat import INK, Text, width_of

LEADING = 1.32
_PARAGRAPH_GAP = 0.28
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class TextSpan:
    """A sentence or a label. Text that must flow on is cut between spans where it can be."""

    text: str
    colour: str = INK
    bold: bool = False
    scale: float = 1
    terms: bool = False
    """Whether it is a list such as `Wide · Track right`, whose lines break between its terms."""


@dataclass(frozen=True, slots=True)
class SetParagraph:
    spans: Sequence[TextSpan]
    lead: TextSpan | None = None
    """A speaker, who is named again where the speech flows on. The lines after the first hang in from it."""


@dataclass(frozen=True, slots=True)
class Block:
    """Set text, from its own top left corner, and what did not fit."""

    texts: Sequence[Text]
    height: float
    rest: Sequence[SetParagraph] = ()

    def at(self, x: float, y: float) -> list[Text]:
        return [Text(t.x + x, t.y + y, t.text, t.size, t.colour, t.bold) for t in self.texts]


def plain(text: str, colour: str = INK, bold: bool = False, scale: float = 1) -> SetParagraph:
    return SetParagraph([TextSpan(text, colour, bold, scale)])


def listed(terms: Sequence[str], colour: str = INK, bold: bool = False, scale: float = 1) -> TextSpan:
    return TextSpan(" · ".join(terms), colour, bold, scale, terms=True)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", " ".join(unicodedata.normalize("NFC", text).split()))


def _unbroken(span: TextSpan, width: float, size: float) -> list[str]:
    if not span.terms:
        return printable(span.text).split()
    terms = re.split("(?<=·) ", printable(span.text))
    return [part for term in terms for part in ([term] if width_of(term, size) <= width else term.split())]


def _pieces(word: str, width: float, size: float) -> Iterator[tuple[str, float]]:
    """The word and its length, or, if it is longer than a line, its parts."""
    if (length := width_of(word, size)) <= width:
        yield word, length
        return
    piece, length = "", 0
    for character in word:
        advance = width_of(character, size)
        if piece and length + advance > width:
            yield piece, width  # No other word shares its line.
            piece, length = "", 0
        piece, length = piece + character, length + advance
    yield piece, length


@lru_cache(maxsize=256)
def _words(span: TextSpan, width: float, size: float) -> tuple[tuple[str, float], ...]:
    """Each with its length. Cached, since laying out a page sets every caption several times."""
    return tuple(piece for word in _unbroken(span, width, size) for piece in _pieces(word, width, size))


def _wrapped(paragraph: SetParagraph, width: float, size: float, top: float, bottom: float, cut: bool) -> Block:
    """As much of the paragraph as ends above `bottom`."""
    if paragraph.lead and width_of(paragraph.lead.text, size) > width:
        paragraph = SetParagraph([paragraph.lead, *paragraph.spans])  # Too long to repeat.
    lead, spans = paragraph.lead, paragraph.spans
    tallest = size * max((span.scale for span in spans), default=1)
    indent, step = size if lead else 0, tallest * LEADING
    texts: list[Text] = []
    x, y = 0.0, top + step
    for index, span in enumerate([lead, *spans] if lead else spans, -1 if lead else 0):
        before, y_before, points = len(texts), y, size * span.scale
        space, words = width_of(" ", points), _words(span, width - indent, points)
        run: list[str] = []
        start = x
        for position, (word, length) in enumerate([*words, ("", 0.0)]):
            full = x + length > width + 0.01 and x > indent
            if run and (full or not word):
                texts.append(Text(start, y - tallest * 0.3, " ".join(run) + " ", points, span.colour, span.bold))
                run = []
            if not word:
                break
            if full:
                x, y, start = indent, y + step, indent
            if y > bottom:
                if index > 0:
                    return Block(texts[:before], y_before, [replace(paragraph, spans=spans[index:])])
                if index < 0 or position == 0 or not cut:
                    return Block([], top, [paragraph])
                left = replace(span, text=" ".join(word for word, _ in words[position:]))
                return Block(texts, y - step, [replace(paragraph, spans=[left, *spans[1:]])])
            run.append(word)
            x += length + space
        x += space * span.bold
    return Block(texts, y if texts else top)


def typeset(
    paragraphs: Sequence[SetParagraph], width: float, size: float, height: float = float("inf"), cut: bool = True
) -> Block:
    """Set the spans that fit whole in `height`. If not even one does, and it may `cut`, set the words that fit."""
    texts: list[Text] = []
    used = 0.0
    for index, paragraph in enumerate(paragraphs):
        top = used + size * _PARAGRAPH_GAP * bool(texts)
        block = _wrapped(paragraph, width, size, top, height + 0.01, cut and not texts)
        if block.texts:
            texts += block.texts
            used = block.height
        if block.rest:
            return Block(texts, used, [*block.rest, *paragraphs[index + 1 :]])
    return Block(texts, used)
