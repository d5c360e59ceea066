"""The animatic: each panel held for its duration, over a strip with its label and its dialogue."""

import io
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from PIL import Image, ImageDraw

from scenelab_assets.drawing.flat import INK, RULE, WHITE, Text, width_of
from scenelab_assets.drawing.fonts import font
from scenelab_assets.exports.document import shortened
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.panels import Panel, cue, is_spoken, paragraphs_of, wording
from scenelab_assets.exports.stills import frame_size, stills
from scenelab_assets.exports.timeline import RATE, frames
from scenelab_assets.exports.typesetting import Block, SetParagraph, TextSpan, typeset
from scenelab_resources.errors import BadInput, ScenelabError

_LONG_EDGE = 960
_STRIP, _MARGIN, _TYPE, _SMALL = 116, 20, 20, 13
_SPEAKER = "#ffd479"
_KEY_FRAMES = 8


def _subtitles(panel: Panel, width: int) -> Iterator[Block]:
    """As many screens as the dialogue needs, and at least one."""
    rest = [
        SetParagraph([TextSpan(wording(line), WHITE) for line in lines], TextSpan(cue(lines[0]), _SPEAKER))
        for lines in paragraphs_of(filter(is_spoken, panel.captions))
    ]
    while True:
        yield (block := typeset(rest, width - 2 * _MARGIN, _TYPE, _STRIP - 30))
        if not (rest := list(block.rest)):
            return


@lru_cache(maxsize=4096)
def _glyph(character: str, size: int) -> Image.Image:
    mask = Image.new("L", (2 * size, 2 * size))
    ImageDraw.Draw(mask).text((size // 2, size * 3 // 2), character, 255, font(size), "ls")
    return mask


def _letter(image: Image.Image, text: Text) -> None:
    """Write the text from glyphs that are drawn once: rasterising each line costs more than encoding."""
    x, size = text.x, round(text.size)
    for character in text.text:
        image.paste(text.colour, (round(x) - size // 2, round(text.y) - size * 3 // 2), _glyph(character, size))
        x += width_of(character, size)


def _screens(job: Job, width: int, height: int) -> Iterator[tuple[Image.Image, int]]:
    """Each picture of the film, and how many frames it lasts."""
    for still in stills(job, (width, height), stamp=True, exact=True):
        panel, own_words = still.panel, " ".join(still.panel.shot.own_words.split())
        base = Image.new("RGB", (width, height + _STRIP), INK)
        base.paste(Image.open(io.BytesIO(still.jpeg)))
        slate = " · ".join(filter(None, (panel.title, *job.words.camera(panel.shot), own_words, panel.scene.heading)))
        _letter(base, Text(_MARGIN, height + 19, shortened(slate, width - 2 * _MARGIN, _SMALL), _SMALL, RULE))
        blocks = list(_subtitles(panel, width))
        read = list(accumulate(sum(len(text.text) for text in block.texts) + 1 for block in blocks))
        ends = [round(frames(panel) * share / read[-1]) for share in read]
        for block, start, end in zip(blocks, [0, *ends], ends, strict=False):
            if end == start:
                job.warn("Too short to show all of its dialogue", panel.shot.label)
                continue
            image = base.copy()
            for text in block.at(_MARGIN, height + 26):
                _letter(image, text)
            yield image, end - start


def write(job: Job) -> None:
    try:
        import av
        from av.video.reformatter import VideoReformatter
    except ImportError as error:
        remedy = "Install it: pip install 'scenelab[video]'"
        raise ScenelabError("An animatic needs the video extra.", remedy, code="missing_extra") from error
    if not any(scene.has_panels for scene in job.board.scenes):
        raise BadInput("There is no panel to make an animatic of.", "Choose other scenes, or select a shot.")

    width, height = frame_size(job.board.aspect, _LONG_EDGE)
    with job.out.open("wb") as file, av.open(file, "w", format="mp4") as film:
        film.metadata["title"] = job.board.title
        settings = {"preset": "ultrafast", "crf": "24", "g": str(_KEY_FRAMES), "bf": "0"}
        stream = film.add_stream("libx264", RATE, settings)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = width, height + _STRIP, "yuv420p"
        stream.time_base = Fraction(1, RATE)
        clock, converter = 0, VideoReformatter()
        for image, length in _screens(job, width, height):
            pixels = av.VideoFrame.from_bytes(image.tobytes("raw", "RGBX"), *image.size)
            frame = converter.reformat(pixels, format="yuv420p")
            # Only a hold's first and last frames are stored; a player shows each until the next is due.
            for moment in sorted({clock, clock + length - 1}):
                frame.pts, frame.time_base = moment, Fraction(1, RATE)
                film.mux(stream.encode(frame))
            clock += length
        film.mux(stream.encode(None))
