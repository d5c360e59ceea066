"""Pages that are already laid out, painted as a PDF by Typst."""

import json
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import typst

from scenelab_assets.drawing.flat import Shape, Text
from scenelab_assets.drawing.fonts import FAMILY, font, font_path
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.typesetting import printable

# PDF/A refuses a character that no font has, where a plain PDF prints a box.
_PROBE = f'#set document(date: datetime.today()); #text(font: "{FAMILY}", sys.inputs.text)'.encode()
_MOST_PROBED = 200


@dataclass(frozen=True, slots=True)
class Picture:
    x: float
    y: float
    width: float
    height: float
    name: str


@dataclass(frozen=True, slots=True)
class Bookmark:
    y: float
    title: str


Piece = Text | Shape | Picture | Bookmark


def paint(job: Job, title: str, size: tuple[float, float], pages: Sequence[Sequence[Piece]]) -> None:
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[font_path().parent])
    characters = set().union(*(piece.text for page in pages for piece in page if isinstance(piece, Text)))
    for character in _unprintable(characters, fonts):
        job.warn("The PDF's fonts lack these characters", f"{character} (U+{ord(character):04X})")
    data = {
        "title": printable(title),
        "author": printable(job.board.author),
        "language": job.board.language,
        "width": size[0],
        "height": size[1],
        "pages": [[_as_data(piece) for piece in page] for page in pages],
    }
    (job.scratch / "document.json").write_text(json.dumps(data), encoding="ascii")
    source = Path(shutil.copy(Path(__file__).with_suffix(".typ"), job.scratch))
    job.out.write_bytes(typst.compile(source, root=job.scratch, font_paths=fonts, pdf_tags=False))
    # Typst caches a layout until ten compilations have passed it by: 100 MB a feature, in a server that lives on.
    for _ in range(11):
        typst.compile(b"", font_paths=fonts)


def _unprintable(characters: Iterable[str], fonts: typst.Fonts) -> list[str]:
    """Typst's own fonts fill in much that ours lacks, so it is asked about each of those."""

    def prints(character: str) -> bool:
        try:
            typst.compile(_PROBE, font_paths=fonts, sys_inputs={"text": character}, pdf_standards="a-2b")
        except typst.TypstError:
            return False
        return True

    box = bytes(font(24).getmask("\U0010ffff"))
    lacking = sorted(each for each in characters if bytes(font(24).getmask(each)) == box)
    return [each for each in lacking[:_MOST_PROBED] if not prints(each)]


def _as_data(piece: Piece) -> tuple[object, ...]:
    match piece:
        case Text():
            return "text", round(piece.x, 2), round(piece.y, 2), piece.text, piece.size, piece.colour, piece.bold
        case Shape():
            points = [(round(x, 2), round(y, 2)) for x, y in piece.points]
            return "shape", points, piece.fill, piece.stroke, piece.weight
        case Picture():
            return "picture", piece.x, piece.y, piece.width, piece.height, piece.name
        case Bookmark():
            return "bookmark", 0, piece.y, piece.title
