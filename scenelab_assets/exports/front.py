"""What goes before a board: its title page, or the cover sheet of changes since a revision."""

from collections import Counter

from scenelab_assets.drawing import flat
from scenelab_assets.drawing.flat import BLUE, GREY, INK, RED, RULE, Text
from scenelab_assets.exports.board import SOUND
from scenelab_assets.exports.document import MARGIN, Booklet, shortened
from scenelab_assets.exports.excerpts import Changes
from scenelab_assets.exports.panels import all_panels, clock
from scenelab_assets.exports.tables import Table
from scenelab_assets.exports.typesetting import plain, typeset


def front_matter(document: Booklet) -> None:
    if document.job.changes:
        _cover_sheet(document, document.job.changes)
    else:
        _title_page(document)


def _title_page(page: Booklet) -> None:
    job, left, width = page.job, MARGIN + 40, page.width - 80
    board, words, panels = job.board, job.words, all_panels(job.board)
    page.turn(bare=True)
    names = [plain(shortened(board.title, width * 8, 20), bold=True)]
    names.append(plain(shortened(board.author, width * 3, 10), GREY, scale=0.42))
    title = next(block for size in (40, 28, 18) if (block := typeset(names, width, size)).height < 170 or size == 18)
    y = page.height * 0.3
    page.add([flat.box(left, y - 44, 44, 5, INK), Text(left, y - 12, page.kind.upper(), 13, GREY), *title.at(left, y)])

    y = page.bottom - 110
    figures = {
        "scenes": str(sum(not scene.omitted for scene in board.scenes)),
        "panels": str(len(panels)),
        "running_time": clock(sum(panel.seconds for panel in panels)),
        "aspect": board.aspect if ":" in board.aspect else f"{board.aspect}:1",
    }
    page.add(
        [flat.line((left, y), (left + width, y), INK, 0.8), flat.line((left, y + 54), (left + width, y + 54), RULE)]
    )
    for index, (label, figure) in enumerate(figures.items()):
        x = left + index * width / len(figures)
        page.add([Text(x, y + 17, words(label), 8, GREY), Text(x, y + 41, figure, 18)])
    shots = [job.as_found(panel.shot, job.picture(panel.shot) is not None) for panel in panels]
    small_print = [plain(f"{page.edition()} · {board.episode}", GREY)]
    if marked := [f"{mark}: {count}" for mark, count in Counter(map(words.state, shots)).items() if mark]:
        small_print.append(plain(" · ".join(marked), BLUE if {each.image_state for each in shots} <= SOUND else RED))
    page.add(typeset(small_print, width, 9).at(left, y + 62))


def _cover_sheet(page: Booklet, changes: Changes) -> None:
    words, since = page.job.words, changes.since
    columns = [(words("scene"), 1), (words("change"), 2), (words("set"), 6), (words("panels"), 6)]
    table = Table(page, columns, words("changes", name=since.name, date=since.date, draft=since.draft), size=9)
    for change in changes.scenes:
        scene = change.scene
        shots = (f"{shot.label} {words('omitted')}" if shot.omitted else f"{shot.label}*" for shot in scene.shots)
        cells = (
            ", ".join(words(kind, scene=change.other) for kind in change.kinds),
            scene.heading or "",
            ", ".join(shots),
        )
        table.row([[plain(scene.label, bold=True)], *([plain(text)] for text in cells)])
    if not changes.scenes:
        table.row([[], [], [plain(words("no_changes"))], []])
