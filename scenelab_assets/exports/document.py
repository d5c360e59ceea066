"""A PDF in the making: pages with a running head and foot, filled from the top."""

from collections.abc import Iterable

from scenelab_assets.drawing import flat
from scenelab_assets.drawing.flat import GREY, INK, RULE, WHITE, Text, width_of
from scenelab_assets.exports import Paper
from scenelab_assets.exports.board import BoardScene
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.painting import Bookmark, Piece, PlacedPicture, paint
from scenelab_assets.exports.stills import EncodedStill, badges
from scenelab_assets.exports.typesetting import Block, SetParagraph, TextSpan, printable, typeset

MARGIN = 26.0
_TOP, _FOOT = 40.0, 32.0
_PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}


def live_area(paper: Paper, landscape: bool) -> tuple[float, float]:
    width, height = sorted(_PAPERS[paper], reverse=landscape)
    return width - 2 * MARGIN, height - _TOP - _FOOT


class Booklet:
    def __init__(self, job: Job, kind: str, landscape: bool) -> None:
        self.job = job
        self.kind = job.words(kind)
        self.width, self.height = live_area(job.options.paper, landscape)
        self.top, self.bottom = _TOP, _TOP + self.height
        self.y = self.bottom
        """How far down the last page is filled."""
        self._pages: list[list[Piece]] = []
        self._bare = 0
        self._pictures = 0

    @property
    def room(self) -> float:
        return self.bottom - self.y

    def turn(self, bare: bool = False) -> None:
        """Start a page. Only the first ones may be `bare`, without head and foot."""
        self._pages.append([])
        self._bare += bare
        self.y = self.top

    def add(self, pieces: Iterable[Piece]) -> None:
        self._pages[-1] += pieces

    def picture(self, still: EncodedStill, x: float, y: float, width: float, height: float) -> None:
        self._pictures += 1
        name = f"{self._pictures}.jpg"
        (self.job.scratch / name).write_bytes(still.jpeg)
        self.add([PlacedPicture(x, y, width, height, name), flat.box(x, y, width, height, stroke=INK)])
        for text, colour in badges(still.panel.shot, self.job.words):
            length = width_of(text, 6.5) + 7
            self.add([flat.box(x, y, length, 11.5, colour), Text(x + 3.5, y + 8.3, text, 6.5, WHITE, bold=True)])
            x += length

    def heading(self, scene: BoardScene) -> str:
        words = self.job.words
        return words("omitted") if scene.omitted else scene.heading or words("no_heading")

    def band(self, scene: BoardScene, width: float, size: float, opens: bool) -> Block:
        """A scene's heading, for `scene_band`. Where the scene only continues, it is cut to one line."""
        colour, heading = WHITE if opens else GREY, self.heading(scene)
        if not opens:
            heading = f"{shortened(heading, width - 10 * size, size)} {self.job.words('continued')}"
        spans = [
            TextSpan(scene.label, colour, bold=True),
            TextSpan(shortened(heading, 6 * width, size), colour, bold=opens),
        ]
        return typeset([SetParagraph(spans)], width - 10, size)

    def scene_band(self, scene: BoardScene, block: Block, x: float, width: float, height: float, opens: bool) -> None:
        self.add([flat.box(x, self.y, width, height, INK if opens else flat.WASH)])
        self.add(block.at(x + 5, self.y + (height - block.height) / 2 - 0.3))
        if opens:
            self.add([Bookmark(self.y, printable(f"{scene.label} {self.heading(scene)}"))])

    def edition(self) -> str:
        board, words = self.job.board, self.job.words
        parts = [words("draft", n=board.draft), board.date[:10]]
        if board.revisions:
            marked = self.job.changes.since if self.job.changes else board.revisions[-1]
            parts += [words("revision", name=board.revisions[-1].name, date=board.revisions[-1].date)]
            parts += [words("asterisk", name=marked.name)]
        return " · ".join(parts)

    def _furniture(self, number: int) -> list[Piece]:
        board, right, foot = self.job.board, MARGIN + self.width, self.bottom + 15
        folio = f"{number} / {len(self._pages)}"
        return [
            Text(MARGIN, 29, shortened(board.title, self.width - 120, 9), 9, INK, bold=True),
            Text(right - width_of(self.kind, 8), 29, self.kind, 8, GREY),
            flat.line((MARGIN, 34), (right, 34), RULE),
            Text(MARGIN, foot, shortened(f"{self.edition()} · {board.episode}", self.width - 60, 7), 7, GREY),
            Text(right - width_of(folio, 8), foot, folio, 8),
        ]

    def save(self) -> None:
        if not self._pages:
            self.turn()
        for number, page in enumerate(self._pages[self._bare :], self._bare + 1):
            page += self._furniture(number)
        size = (self.width + 2 * MARGIN, self.bottom + _FOOT)
        paint(self.job, f"{self.job.board.title} · {self.kind}", size, self._pages)


def shortened(text: str, width: float, size: float) -> str:
    """The text, cut off with dots if it is wider than `width`."""
    text, used = printable(text), 0.0
    if width_of(text, size) <= width:
        return text
    fitting = [character for character in text if (used := used + width_of(character, size)) <= width - size]
    return "".join(fitting) + "..."
