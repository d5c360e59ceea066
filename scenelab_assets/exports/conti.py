"""The Korean 콘티: a row for each cut, with its number, picture, content, audio and time."""

from scenelab_assets.drawing.flat import GREY
from scenelab_assets.exports.captions import Blank, caption, entries, notes, script
from scenelab_assets.exports.document import Booklet
from scenelab_assets.exports.front import front_matter
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.panels import clock, is_spoken
from scenelab_assets.exports.tables import PADDING, Cell, Table
from scenelab_assets.exports.typesetting import SetParagraph, listed, plain, typeset
from scenelab_assets.film.shots import ratio

_CUT, _TIME = 41, 33
_WIDEST, _TALLEST = 236, 172


def _widths(table: Table, content: Cell, audio: Cell, picture_height: float) -> list[float]:
    """A row's column widths. A long speech takes width from the content column, and much action from the audio."""
    cut, picture, half, _, time = table.widths

    def height(shift: float) -> float:
        cells = ((content, half + shift), (audio, half - shift))
        return max(typeset(cell, width - 2 * PADDING, table.size).height for cell, width in cells)

    shift = 0 if height(0) < picture_height * 1.25 else min((0, -half * 0.42, half * 0.42), key=height)
    return [cut, picture, half + shift, half - shift, time]


def write(job: Job) -> None:
    document, words, shape = Booklet(job, "conti", landscape=False), job.words, ratio(job.board.aspect)
    front_matter(document)
    picture = min(_WIDEST if shape > 2 else _WIDEST * 0.83, _TALLEST * shape)
    text = (document.width - _CUT - _TIME - picture - 2 * PADDING) / 2
    columns = {"cut": _CUT, "picture": picture + 2 * PADDING, "content": text, "audio": text, "time": _TIME}
    table = Table(document, [(words(name), width) for name, width in columns.items()], size=7.5)
    elapsed = 0.0
    for scene, entry in entries(job, picture):
        lines = entry.captions if isinstance(entry, Blank) else entry.panel.captions
        content = script(line for line in lines if not is_spoken(line))
        audio = script(filter(is_spoken, lines))
        if isinstance(entry, Blank):
            table.row([[plain(entry.label, bold=True)], [plain(entry.note, GREY, True)], content, audio, []], scene)
            continue
        panel = entry.panel
        elapsed += panel.seconds
        camera = SetParagraph([listed(words.camera(panel.shot), bold=True, scale=0.95)])
        content = [camera, *notes(panel.shot, words), *caption(panel.shot, content, job.board.language)]
        own = _widths(table, content, audio, picture / shape)
        time = [plain(words.seconds(panel.seconds)), plain(clock(elapsed), GREY, scale=0.85)]
        table.row([[plain(panel.title, bold=True, scale=1.1)], [], content, audio, time], scene, entry, own)
    document.save()
