"""Ruled tables whose rows flow on from page to page, under their column headings."""

from collections.abc import Sequence
from itertools import accumulate

from scenelab_assets.drawing import flat
from scenelab_assets.drawing.flat import GREY, INK, RULE
from scenelab_assets.exports.board import BoardScene
from scenelab_assets.exports.document import MARGIN, Booklet
from scenelab_assets.exports.painting import Bookmark
from scenelab_assets.exports.stills import EncodedStill
from scenelab_assets.exports.typesetting import SetParagraph, plain, printable, typeset
from scenelab_assets.film.shots import ratio

PADDING = 4.0
Cell = Sequence[SetParagraph]


class Table:
    """Starts on a new page. Each column has a heading and a share of the width."""

    def __init__(self, document: Booklet, columns: Sequence[tuple[str, float]], title: str = "", size: float = 8):
        self.document, self.size = document, size
        self.headings = [heading for heading, _ in columns]
        self.widths = [document.width * share / sum(share for _, share in columns) for _, share in columns]
        self._scene: BoardScene | None = None
        self._turn(title)

    def _turn(self, title: str = "") -> None:
        page = self.document
        page.turn()
        if title:
            block = typeset([plain(title, bold=True)], page.width, 14)
            page.add([Bookmark(page.y, printable(title)), *block.at(MARGIN, page.y + 2)])
            page.y += block.height + 8
        for heading, left in zip(self.headings, accumulate(self.widths, initial=MARGIN), strict=False):
            page.add([flat.Text(left + PADDING, page.y + 8, heading, 7.5, GREY, bold=True)])
        page.y += 13
        page.add([flat.line((MARGIN, page.y), (MARGIN + page.width, page.y), INK)])

    def _band(self, scene: BoardScene | None, needed: float) -> None:
        """Make room for a row, under its scene's heading if the scene or the page is new."""
        page, opens = self.document, scene is not self._scene
        block = page.band(scene, page.width, self.size + 0.5, opens) if scene else None
        height = block.height + 4 if block else 0
        if turned := page.room < needed + height * opens:
            self._turn()
        if scene and block and (opens or turned):
            page.scene_band(scene, block, MARGIN, page.width, height, opens)
            page.y += height
        self._scene = scene

    def row(
        self,
        cells: Sequence[Cell],
        scene: BoardScene | None = None,
        still: EncodedStill | None = None,
        own: Sequence[float] = (),
    ) -> None:
        """The first cell names the row, and is repeated where it flows on. A still fills the second.

        A row may have its `own` column widths.
        """
        page, name = self.document, cells[0]
        lefts = list(accumulate((own or self.widths)[:-1], initial=MARGIN))
        widths = [width - 2 * PADDING for width in own or self.widths]
        picture = widths[1] / ratio(page.job.board.aspect) if still else 0
        blocks = [typeset(cell, width, self.size) for cell, width in zip(cells, widths, strict=True)]
        whole = max(picture, *(block.height for block in blocks))
        self._band(scene, min(whole, max(picture, page.height / 5)) + 2 * PADDING)
        while True:
            if whole > (room := page.room - 2 * PADDING):
                blocks = [typeset(cell, width, self.size, room) for cell, width in zip(cells, widths, strict=True)]
            foot = page.y + max(picture, *(block.height for block in blocks)) + 2 * PADDING
            if still:
                page.picture(still, lefts[1] + PADDING, page.y + PADDING, widths[1], picture)
            for block, left in zip(blocks, lefts, strict=True):
                page.add(block.at(left + PADDING, page.y + PADDING - 1))
            page.add(flat.line((left, page.y), (left, foot), RULE, 0.3) for left in lefts[1:])
            page.add([flat.line((MARGIN, foot), (MARGIN + page.width, foot), RULE)])
            page.y = foot
            if not any(block.rest for block in blocks):
                return
            again = [*name, plain(page.job.words("continued"), GREY, scale=0.8)]
            cells = [again if not blocks[0].rest and blocks[0].height < 60 else blocks[0].rest]
            cells += [block.rest for block in blocks[1:]]
            still, picture, whole = None, 0, float("inf")
            self._band(scene, whole)
