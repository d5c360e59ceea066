"""Pages that are already laid out, painted as a PDF by Typst."""

import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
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
_SVG = "http://www.w3.org/2000/svg"


@dataclass(frozen=True, slots=True)
class PlacedPicture:
    x: float
    y: float
    width: float
    height: float
    name: str


@dataclass(frozen=True, slots=True)
class Bookmark:
    y: float
    title: str


Piece = Text | Shape | PlacedPicture | Bookmark


def paint(job: Job, title: str, size: tuple[float, float], pages: Sequence[Sequence[Piece]]) -> None:
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[font_path().parent])
    characters = set().union(*(piece.text for page in pages for piece in page if isinstance(piece, Text)))
    for character in _unprintable(characters, fonts):
        job.warn("The PDF's fonts lack these characters", f"{character} (U+{ord(character):04X})")
    about = {"title": printable(title), "author": printable(job.board.author), "language": job.board.language}
    (job.scratch / "document.json").write_text(
        json.dumps(about | {"size": size, "pages": [list(_as_data(page, size)) for page in pages]}), encoding="ascii"
    )
    source = Path(shutil.copyfile(Path(__file__).with_suffix(".typ"), job.scratch / "document.typ"))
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


def _as_data(page: Sequence[Piece], size: tuple[float, float]) -> Iterator[tuple[object, ...]]:
    """Shapes and pictures that follow one another become one SVG, since Typst needs 10 kB for each thing it places.

    It would also keep every JPEG decoded (0.7 GB for 1,000 small ones), but passes one inside an SVG straight through.
    """
    art: list[str] = []
    for piece in (*page, None):
        if isinstance(piece, Shape | PlacedPicture):
            art.append(_as_svg(piece))
            continue
        if art:
            yield "art", f'<svg xmlns="{_SVG}" width="{size[0]}" height="{size[1]}">{"".join(art)}</svg>'
            art = []
        if isinstance(piece, Text):
            yield "text", round(piece.x, 2), round(piece.y, 2), piece.text, piece.size, piece.colour, piece.bold
        elif piece:
            yield "bookmark", piece.y, piece.title


def _as_svg(piece: Shape | PlacedPicture) -> str:
    if isinstance(piece, PlacedPicture):
        place = f'x="{piece.x}" y="{piece.y}" width="{piece.width}" height="{piece.height}"'
        return f'<image {place} preserveAspectRatio="none" href="{piece.name}"/>'
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in piece.points)
    stroke = f' stroke="{piece.stroke}" stroke-width="{piece.weight}"' if piece.stroke else ""
    return f'<polygon points="{points}" fill="{piece.fill or "none"}"{stroke}/>'
