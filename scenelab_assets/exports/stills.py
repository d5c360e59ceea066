"""Each panel's picture as a JPEG of the board's shape, or a marked placeholder."""

import io
import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from statistics import median_high

from PIL import Image, ImageDraw, ImageOps

from scenelab_assets.drawing.flat import AMBER, BLUE, GREY, RED, RULE, WASH, WHITE
from scenelab_assets.drawing.fonts import font
from scenelab_assets.exports.board import BoardShot
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.panels import Panel, all_panels
from scenelab_assets.exports.words import Words
from scenelab_assets.film.shots import Aspect, ratio

Pixels = tuple[int, int]
_UNREADABLE = (OSError, SyntaxError, ValueError, Image.DecompressionBombError)
_HELD_AT_ONCE = 64


@dataclass(frozen=True)
class EncodedStill:
    panel: Panel
    """In the state that its picture was found in."""
    jpeg: bytes


def frame_size(aspect: Aspect, long_edge: float = 1280) -> Pixels:
    """In even numbers, which video needs."""
    shape = ratio(aspect)
    return 2 * round(long_edge * min(shape, 1) / 2), 2 * round(long_edge / max(shape, 1) / 2)


def badges(shot: BoardShot, words: Words) -> list[tuple[str, str]]:
    """The words and colour of each mark on a picture that is not simply current."""
    state = words.state(shot)
    marks = [(state, BLUE if shot.image_state == "pinned" else RED)] if state else []
    if shot.to_check:
        marks.append((words("check"), AMBER))
    return marks


def _placeholder(size: Pixels) -> Image.Image:
    image = Image.new("RGB", size, WASH)
    pen = ImageDraw.Draw(image)
    pen.line((0, 0, *size), RULE)
    pen.line((0, size[1], size[0], 0), RULE)
    return image


def _opened(file: Path | None, size: Pixels, exact: bool) -> Image.Image | None:
    """The picture, or None if it cannot be read. Unless `exact`, a size near enough is not resampled."""
    if file is None:
        return None
    try:
        with Image.open(file) as opened:
            opened.draft(None, size if exact else (size[0] * 3 // 4, size[1] * 3 // 4))
            ImageOps.exif_transpose(opened, in_place=True)
            image: Image.Image = opened
    except _UNREADABLE:
        return None
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, WHITE), image.convert("RGBA"))
    if image.mode not in ("L", "RGB"):
        image = image.convert("RGB")
    if image.size == size:
        return image
    if abs(image.width / image.height * size[1] / size[0] - 1) > 0.01:
        return ImageOps.pad(image, size, color=GREY)
    if exact:
        return image.resize(size, Image.Resampling.HAMMING)
    return image.reduce(factor) if (factor := image.width * 4 // (size[0] * 3)) > 1 else image


def _fit_to_copy(file: Path, size: Pixels) -> bool:
    """Whether it is a whole, upright JPEG of this size. Decoding at an eighth finds a cut-off file cheaply."""
    with suppress(*_UNREADABLE), Image.open(file) as image:
        if (image.format, image.size) == ("JPEG", size) and image.mode in ("L", "RGB") and not image.getexif():
            image.draft("L", (1, 1))
            image.load()
            return True
    return False


def native_size(job: Job) -> Pixels:
    """The size that most of the board's pictures were drawn at."""
    edges = []
    for file in filter(None, (job.picture(panel.shot) for panel in all_panels(job.board))):
        with suppress(*_UNREADABLE), Image.open(file) as image:
            edges.append(max(image.size))
    return frame_size(job.board.aspect, min(max(median_high(edges or [0]), 960), 4096))


def _stamped(image: Image.Image, marks: list[tuple[str, str]]) -> Image.Image:
    image = image.convert("RGB")
    pen, size, left = ImageDraw.Draw(image), max(11, max(image.size) // 32), 0.0
    for text, colour in marks:
        right = left + font(size).getlength(text) + size
        pen.rectangle((left, 0, right, size * 1.7), colour)
        pen.text((left + size / 2, size * 0.85), text, WHITE, font(size), "lm")
        left = right
    return image


def stills(job: Job, size: Pixels, *, stamp: bool, exact: bool = False) -> Iterator[EncodedStill]:
    """In board order. With `stamp`, the state is drawn into the picture, for where it travels without its page."""

    def prepared(panel: Panel) -> tuple[bool, bytes]:
        source = job.picture(panel.shot)
        if source and not (stamp and badges(panel.shot, job.words)) and _fit_to_copy(source, size):
            return True, source.read_bytes()
        found = _opened(source, size, exact)
        image = found or _placeholder(size)
        if stamp and (marks := badges(panel.shot, job.words) if found else [(job.words.states["missing"], RED)]):
            image = _stamped(image, marks)
        file = io.BytesIO()
        image.save(file, "JPEG", quality=88 if exact else 80)
        return found is not None, file.getvalue()

    panels = iter(all_panels(job.board))
    with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        while batch := list(islice(panels, _HELD_AT_ONCE)):
            for panel, (found, jpeg) in zip(batch, pool.map(prepared, batch), strict=True):
                yield EncodedStill(replace(panel, shot=job.as_found(panel.shot, found)), jpeg)


def save_stills(job: Job, folder: Path, size: Pixels) -> list[tuple[Panel, str]]:
    """Write every still under a name that sorts in board order and gives its scene, shot and state."""
    folder.mkdir()
    saved = []
    for position, still in enumerate(stills(job, size, stamp=True, exact=True), 1):
        shot = still.panel.shot
        label = re.sub(r"\W+", "-", shot.label)[:60]
        state = "" if shot.image_state == "current" else f"_{shot.image_state.upper()}"
        name = f"{position:05}_{label}{state}.jpg"
        (folder / name).write_bytes(still.jpeg)
        saved.append((still.panel, name))
    return saved
