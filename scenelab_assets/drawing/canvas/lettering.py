"""Words in the picture, set exactly as written and made as small as they must be to fit."""

import math
import re
import unicodedata
from dataclasses import dataclass

from scenelab_assets.drawing.canvas.pen import Pen
from scenelab_assets.drawing.flat import width_of
from scenelab_assets.drawing.fonts import font
from scenelab_assets.film.boxes import Box

_LEADING = 1.32


@dataclass(frozen=True, slots=True)
class Lettering:
    lines: tuple[str, ...]
    size: int

    @property
    def width(self) -> float:
        return max(font(self.size).getlength(line) for line in self.lines)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LEADING

    def write(self, pen: Pen, box: Box, tone: int, centred: bool = True) -> None:
        """Write it in the middle of the box's height."""
        top = (box[1] + box[3] - self.height) / 2
        for row, line in enumerate(self.lines):
            place = ((box[0] + box[2]) / 2 if centred else box[0], top + (row + 0.47) * self.size * _LEADING)
            pen.draw.text(place, line, fill=pen.grey(tone), font=font(self.size), anchor="mm" if centred else "lm")


def fitted(text: str, width: float, height: float, largest: float) -> Lettering:
    """The text in the largest type, up to `largest`, that fits that width and height."""
    paragraphs = [" ".join(line.split()) for line in unicodedata.normalize("NFC", text).strip().splitlines()] or [""]
    ems = sum(width_of(paragraph, 1) for paragraph in paragraphs)
    longest = max((width_of(word, 1) for paragraph in paragraphs for word in paragraph.split()), default=1)
    # A word is broken only if keeping it whole would more than halve the type.
    whole_words = max(width * 0.96 / max(longest, 1), largest / 2)
    size = max(1, int(min(largest, whole_words, math.sqrt(width * height / _LEADING / max(ems, 1)))))
    while True:
        # Hinting can widen a line a little, so there is slack.
        block = Lettering(tuple(line for each in paragraphs for line in _wrapped(each, width * 0.97 / size)), size)
        if size == 1 or (block.height <= height and block.width <= width):
            return block
        if size < 9 and len(paragraphs) > 1:
            return fitted(" ".join(filter(None, paragraphs)), width, height, largest)
        size = int(size * 0.93)


def _wrapped(paragraph: str, ems: float) -> list[str]:
    lines, used = [""], 0.0
    for word in re.findall(r"\S+ ?", paragraph):
        for piece in word if width_of(word.rstrip(), 1) > ems else [word]:
            if lines[-1] and used + width_of(piece.rstrip(), 1) > ems:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += width_of(piece, 1)
    return [line.rstrip() for line in lines]


def one_line(text: str, size: int, width: float) -> str:
    """The text on one line, cut short with an ellipsis if it is too wide."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return line if width_of(line, size) <= width else _wrapped(line[:200], width / size - 1)[0] + "…"
