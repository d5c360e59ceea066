"""The storyboard: a grid of panels, with scenes running on under their headings.

Rows share a page's height by need. A caption too long for its row is set a little smaller, and what still does not
fit flows on into the next place.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from scenelab_assets.drawing import flat
from scenelab_assets.drawing.flat import GREY, RULE
from scenelab_assets.exports.board import BoardScene
from scenelab_assets.exports.captions import Blank, caption, entries, notes, script
from scenelab_assets.exports.document import MARGIN, Booklet
from scenelab_assets.exports.front import front_matter
from scenelab_assets.exports.grid import CAPTION_GAP, GUTTER, ROW_GAP, Grid, best_grid
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.stills import EncodedStill
from scenelab_assets.exports.typesetting import Block, SetParagraph, TextSpan, listed, typeset

_SMALLEST_TYPE = 6.0


@dataclass(frozen=True)
class _Cell:
    scene: BoardScene
    opens_scene: bool
    label: str
    still: EncodedStill | None
    head: SetParagraph
    body: Sequence[SetParagraph]
    blank: bool = False
    opens_page: bool = False


@dataclass(frozen=True)
class _Row:
    cells: Sequence[tuple[_Cell, Block]]
    band: float
    """The height of the scene headings over it."""
    height: float
    waiting: list[_Cell]
    """The cells that are left for later rows."""


def _cell(scene: BoardScene, entry: EncodedStill | Blank, opens: bool, job: Job) -> _Cell:
    words = job.words
    if isinstance(entry, Blank):
        head = SetParagraph([TextSpan(entry.label, bold=True, scale=1.15), TextSpan(entry.note, GREY, bold=True)])
        return _Cell(scene, opens, entry.label, None, head, script(entry.captions), blank=not entry.captions)
    panel = entry.panel
    camera = listed([*words.camera(panel.shot), words.seconds(panel.seconds)], GREY, scale=0.92)
    head = SetParagraph([TextSpan(panel.title, bold=True, scale=1.15), camera])
    body = caption(panel.shot, script(panel.captions), job.board.language)
    return _Cell(scene, opens, panel.title, entry, head, [*notes(panel.shot, words), *body])


class _Pages:
    def __init__(self, document: Booklet, grid: Grid) -> None:
        self.document, self.grid = document, grid
        self.sizes = [max(grid.size * scale, _SMALLEST_TYPE) for scale in (1, 0.92, 0.84)]

    def _bands(self, cells: Sequence[_Cell]) -> Iterator[tuple[_Cell, float, float, Block]]:
        """Each heading over a row: the first cell under it, its left edge, its width and its words."""
        left = MARGIN
        for _, run in groupby(cells, lambda cell: cell.scene.scene_id):
            first, *others = run
            width = (1 + len(others)) * (self.grid.cell_width + GUTTER) - GUTTER
            if first.opens_scene or first.opens_page:
                yield first, left, width, self.document.band(first.scene, width, self.grid.size, first.opens_scene)
            left += width + GUTTER

    def _band_height(self, cells: Sequence[_Cell]) -> float:
        return max((block.height + 8 for *_, block in self._bands(cells)), default=0)

    def _set(self, cell: _Cell, height: float, size: float) -> Block:
        """A cell's words in this size of type: beside its picture if the grid has them there, and then under it."""
        grid = self.grid
        beside, picture = grid.beside and cell.still, grid.picture_height if cell.still else 0
        left, top = (grid.picture_width + CAPTION_GAP, 0) if beside else (0, picture + 2)
        head = typeset([cell.head], grid.cell_width - left, grid.size)
        texts, rest = head.at(left, top), cell.body
        top += head.height + 1.5
        if beside:
            column = typeset(rest, grid.cell_width - left, size, picture - top)
            texts, rest, top = [*texts, *column.at(left, top)], column.rest, max(top, picture) + 2 * bool(column.rest)
        body = typeset(rest, grid.cell_width, size, height - top, cut=not beside)
        return Block([*texts, *body.at(0, top)], top + body.height, body.rest)

    def _caption(self, cell: _Cell, height: float) -> Block:
        """The words of a cell that is this high under its band: smaller, if that keeps them together."""
        blocks = (self._set(cell, height, size) for size in self.sizes)
        return next((block for block in blocks if not block.rest), None) or self._set(cell, height, self.sizes[0])

    def _height(self, cells: Sequence[_Cell], size: float) -> float:
        """The height of a row that holds all of its words, with the gap under it."""
        return self._band_height(cells) + max(self._set(cell, math.inf, size).height for cell in cells) + ROW_GAP

    def _kept_for_later(self, queue: Sequence[_Cell], rows: int, room: float, share: float) -> float:
        """The height to leave the rows after this one: all that they need, if some size of type lets every row fit."""
        columns = self.grid.columns
        ahead = [queue[start : start + columns] for start in range(0, min(len(queue), rows * columns), columns)]
        for size in self.sizes if ahead[1:] else ():
            heights = [self._height(cells, size) for cells in ahead]
            if sum(heights) <= room + ROW_GAP:
                return sum(heights[1:])
        return sum(min(self._height(cells, self.sizes[1]), share + ROW_GAP) for cells in ahead[1:])

    def _row(self, queue: Sequence[_Cell], height: float) -> _Row:
        """The next row, at most this high. Words that do not fit flow on into a cell of their own."""
        columns, continued = self.grid.columns, self.document.job.words("continued")
        band = self._band_height(queue[:columns])
        while True:
            waiting = list(queue)
            placed: list[tuple[_Cell, Block]] = []
            while waiting and len(placed) < columns:
                cell = waiting.pop(0)
                block = self._caption(cell, height - band)
                placed.append((cell, block))
                if block.rest:
                    head = SetParagraph([TextSpan(cell.label[:24], bold=True, scale=1.15), TextSpan(continued, GREY)])
                    waiting.insert(0, _Cell(cell.scene, False, cell.label, None, head, block.rest))
            # Text that flowed on may have narrowed a heading, which then needs more lines.
            if (needed := self._band_height([cell for cell, _ in placed])) <= band:
                return _Row(placed, needed, needed + max(block.height for _, block in placed), waiting)
            band = needed

    def _draw(self, row: _Row) -> None:
        page, grid = self.document, self.grid
        for cell, x, width, block in self._bands([cell for cell, _ in row.cells]):
            page.scene_band(cell.scene, block, x, width, row.band - 4, cell.opens_scene)
        for column, (cell, block) in enumerate(row.cells):
            x, y = MARGIN + column * (grid.cell_width + GUTTER), page.y + row.band
            if cell.still:
                page.picture(cell.still, x, y, grid.picture_width, grid.picture_height)
            elif cell.blank and row.height - row.band >= grid.picture_height:
                page.add([flat.line((x, y + grid.picture_height), (x + grid.picture_width, y + block.height), RULE)])
            page.add(block.at(x, y))

    def fill(self, queue: list[_Cell]) -> list[_Cell]:
        """Lay out one page from the head of the queue, and return what is left."""
        page, grid = self.document, self.grid
        page.turn()
        share = (page.height + ROW_GAP) / grid.rows - ROW_GAP
        rows: list[_Row] = []
        queue, room = [replace(queue[0], opens_page=True), *queue[1:]], page.height
        while queue and len(rows) < grid.rows:
            row = self._row(queue, room - self._kept_for_later(queue, grid.rows - len(rows), room, share))
            if grid.columns == 1 and len(row.waiting) == len(queue):
                # Its text would flow on right under itself, so the row grows instead.
                row = self._row(queue, room)
            if rows and row.height > room + 0.1:
                break
            rows.append(row)
            queue, room = row.waiting, room - row.height - ROW_GAP
        # Spare height goes to the short rows first, so that an ordinary page is an even grid.
        even = share - sum(row.band for row in rows) / grid.rows
        lacking = [max(even - (row.height - row.band), 0) for row in rows]
        stretch = min(1, max(room + ROW_GAP, 0) / sum(lacking)) if any(lacking) else 0
        for row, lacks in zip(rows, lacking, strict=True):
            self._draw(row)
            page.y += row.height + lacks * stretch + ROW_GAP
        return queue


def write(job: Job) -> None:
    grid = best_grid(job.options, job.board.aspect)
    document = Booklet(job, "pdf", grid.landscape)
    front_matter(document)
    pages, queue, last = _Pages(document, grid), list[_Cell](), None
    for scene, entry in entries(job, grid.picture_width):
        queue.append(_cell(scene, entry, scene is not last, job))
        last = scene
        while len(queue) >= job.options.per_page:
            queue = pages.fill(queue)
    while queue:
        queue = pages.fill(queue)
    document.save()
