"""The arrangement of a page that shows the pictures largest, for a number of panels and their shape."""

from dataclasses import dataclass
from itertools import product

from scenelab_assets.exports.document import live_area
from scenelab_assets.exports.job import ExportOptions
from scenelab_assets.film.shots import Aspect, ratio

GUTTER, ROW_GAP, CAPTION_GAP = 11.0, 7.0, 7.0

# By panels a page: the size of type, and the square points that each caption is sure of.
_TYPE = {1: (11.0, 62_000), 3: (9.0, 32_000), 4: (8.5, 23_000), 6: (8.0, 19_500), 12: (6.5, 12_500)}


@dataclass(frozen=True)
class Grid:
    landscape: bool
    columns: int
    rows: int
    beside: bool
    """Whether a caption is beside its picture, and not under it."""
    cell_width: float
    picture_width: float
    picture_height: float
    size: float


def _merit(grid: Grid) -> float:
    """A picture's width, less if it leaves part of its column empty."""
    filled = 1 if grid.beside else grid.picture_width / grid.cell_width
    return grid.picture_width * (0.5 + filled / 2)


def best_grid(options: ExportOptions, aspect: Aspect) -> Grid:
    count, shape = options.per_page, ratio(aspect)
    size, area = _TYPE[count]
    grids = []
    for landscape, columns, beside in product((True, False), range(1, count + 1), (False, True)):
        rows, spare = divmod(count, columns)
        page_width, page_height = live_area(options.paper, landscape)
        width = (page_width + GUTTER) / columns - GUTTER
        height = (page_height + ROW_GAP) / rows - ROW_GAP - 2.4 * size
        if beside:
            picture = min(width - CAPTION_GAP - max(area / height, 15 * size), height * shape)
        else:
            picture = min(width, (height - area / width) * shape)
        if not spare and picture > 0 and width > 15 * size:
            grids.append(Grid(landscape, columns, rows, beside, width, picture, picture / shape, size))
    return max(grids, key=_merit)
