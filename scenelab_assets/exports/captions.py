"""A panel's words, styled for the page."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from scenelab_assets.drawing.flat import AMBER, BLUE, GREY, INK, RED
from scenelab_assets.exports.board import BoardScene, BoardShot, Caption
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.panels import Panel, cue, paragraphs_of, wording
from scenelab_assets.exports.stills import EncodedStill, badges, frame_size, stills
from scenelab_assets.exports.typesetting import SetParagraph, TextSpan, plain
from scenelab_assets.exports.words import Words
from scenelab_assets.film.shots import ratio
from scenelab_assets.screenplay.elements import Language

_PIXELS_A_POINT = 2.7
_ACTION = "#3d414a"


@dataclass(frozen=True)
class Blank:
    """A place on the page with no picture: an omission, or a scene with no shot selected."""

    label: str
    note: str
    captions: tuple[Caption, ...] = ()


def entries(job: Job, picture_width: float) -> Iterator[tuple[BoardScene, EncodedStill | Blank]]:
    """Each panel, omission and scene without panels, in the order that they are printed."""
    long_edge = picture_width * _PIXELS_A_POINT / min(ratio(job.board.aspect), 1)
    pictures = stills(job, frame_size(job.board.aspect, long_edge), stamp=False)
    for scene in job.board.scenes:
        for shot in scene.shots:
            if shot.selected or shot.omitted:
                yield scene, next(pictures) if shot.selected else Blank(shot.label, job.words("omitted"))
        if not scene.has_panels and (scene.captions or not scene.shots):
            yield scene, Blank(scene.label, job.words("omitted" if scene.omitted else "no_panel"), scene.captions)


def script(captions: Iterable[Caption]) -> list[SetParagraph]:
    def span(line: Caption) -> TextSpan:
        colour = {"dialogue": INK, "parenthetical": GREY, "transition": GREY}.get(line.kind, _ACTION)
        return TextSpan(wording(line), colour, bold=line.kind == "subheading")

    return [
        SetParagraph(
            [span(line) for line in lines], TextSpan(name, bold=True, scale=0.94) if (name := cue(lines[0])) else None
        )
        for lines in paragraphs_of(captions)
    ]


def caption(shot: BoardShot, lines: list[SetParagraph], language: Language) -> list[SetParagraph]:
    """A person's own words, and the lines. With neither, the description, or on a Korean page who is in it."""
    if shot.own_words or lines:
        return [plain(shot.own_words, bold=True), *lines] if shot.own_words else lines
    foreign = language == "ko" and re.search("[a-z]{3}", shot.description)
    return [plain(", ".join(shot.characters) if foreign else shot.description, GREY)]


def notes(shot: BoardShot, words: Words) -> list[SetParagraph]:
    colour = {"current": AMBER, "pinned": BLUE}.get(shot.image_state, RED)
    return [plain(note, colour, scale=0.9) for note in words.notes(shot)]


def flagged(panels: Iterable[Panel], words: Words) -> list[SetParagraph]:
    """Which panels are not simply current, for documents that show no pictures."""
    labels: dict[tuple[str, str], list[str]] = {}
    for panel in panels:
        for mark in badges(panel.shot, words):
            labels.setdefault(mark, []).append(panel.title)
    return [plain(f"{text}: {', '.join(names)}", colour, scale=0.85) for (text, colour), names in labels.items()]
