"""The cut that the animatic and both timelines share."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from scenelab_assets.exports.job import Job
from scenelab_assets.exports.panels import Panel, as_text
from scenelab_assets.exports.stills import Pixels, badges, save_stills

RATE = 24


def frames(panel: Panel) -> int:
    return max(1, round(panel.seconds * RATE))


@dataclass(frozen=True)
class Clip:
    panel: Panel
    name: str
    comment: str
    start: int
    length: int
    still: Path
    marker: str | None
    """Its scene's label and heading, if it opens the scene."""


def clips(job: Job, size: Pixels) -> Iterator[Clip]:
    """A clip for each panel. The stills that they name are written to a folder beside the timeline."""
    folder = f"{job.path.name.replace('.', '_')}_stills"
    start, scene = 0, None
    for panel, file in save_stills(job, job.out.with_name(folder), size):
        name = " ".join([panel.title, *(f"[{text}]" for text, _ in badges(panel.shot, job.words))])
        camera, notes = " · ".join(job.words.camera(panel.shot)), job.words.notes(panel.shot)
        lines = filter(None, (camera, *notes, panel.shot.own_words, as_text(panel.captions)))
        still = job.path.with_name(folder) / file
        marker = None if panel.scene is scene else f"{panel.scene.label} {panel.scene.heading or ''}".strip()
        yield Clip(panel, name, "\n".join(lines).strip(), start, frames(panel), still, marker)
        start, scene = start + frames(panel), panel.scene
