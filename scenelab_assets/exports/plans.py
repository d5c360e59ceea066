"""Each scene's floor plan, with its cameras, marks and axis, beside the list of its shots."""

import math
from collections.abc import Iterator, Sequence

from scenelab_assets.drawing.flat import GREY
from scenelab_assets.drawing.plan import Blocking, plan_artwork
from scenelab_assets.exports.board import BoardScene, Mark, SetUp
from scenelab_assets.exports.captions import notes
from scenelab_assets.exports.document import MARGIN, Document
from scenelab_assets.exports.front import front_matter
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.panels import Panel, panels_of, shot_number
from scenelab_assets.exports.typesetting import Paragraph, Span, listed, plain, typeset
from scenelab_assets.exports.words import Words
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.spaces import Point

_CAMERAS_A_PLAN = 10
_LIST_WIDTH = 165
_NEAR = 0.25

_Staged = Sequence[tuple[Panel, SetUp]]


def _near(a: Point, b: Point) -> bool:
    return math.dist((a.x, a.y), (b.x, b.y)) < _NEAR


def _blocking(staged: _Staged, words: Words) -> Blocking:
    """Shots from one position share a camera, and a person has one mark for each place that they stand."""
    cameras: dict[Camera, list[str]] = {}
    marks: list[Mark] = []
    for panel, set_up in staged:
        own = set_up.camera
        same = (c for c in cameras if _near(c.at, own.at) and abs(c.heading - own.heading) < 5)
        shared = next((c for c in same if abs(c.field_of_view - own.field_of_view) < 1), own)
        cameras.setdefault(shared, []).append(shot_number(panel.scene, panel.shot))
        marks += [new for new in set_up.marks if not any(m.name == new.name and _near(m.at, new.at) for m in marks)]
    return Blocking(
        [(", ".join(numbers), camera) for camera, numbers in cameras.items()],
        [(mark.name[:24], mark.at, mark.facing) for mark in marks],
        list(dict.fromkeys(set_up.axis for _, set_up in staged if set_up.axis)),
        words.fixtures,
    )


def _sheets(scene: BoardScene) -> Iterator[tuple[str, _Staged]]:
    """One for each set that the scene plays in, or more where the cameras would crowd each other."""
    by_plan: dict[str, list[tuple[Panel, SetUp]]] = {}
    for panel in panels_of(scene):
        if set_up := panel.shot.set_up:
            by_plan.setdefault(set_up.floor_plan, []).append((panel, set_up))
    for plan, staged in by_plan.items():
        size = math.ceil(len(staged) / math.ceil(len(staged) / _CAMERAS_A_PLAN))
        yield from ((plan, staged[start : start + size]) for start in range(0, len(staged), size))


def _listed(staged: _Staged, words: Words) -> list[Paragraph]:
    paragraphs = [plain(staged[0][0].shot.location, bold=True, scale=1.1)]
    for panel, set_up in staged:
        camera = listed([*words.camera(panel.shot), words("height", n=f"{set_up.camera.height:.1f}")])
        people = [Span(f"({', '.join(panel.shot.characters)})", GREY)] if panel.shot.characters else []
        paragraphs += [Paragraph([camera, *people], Span(panel.title, bold=True)), *notes(panel.shot, words)]
    return paragraphs


def write(job: Job) -> None:
    page = Document(job, "plans", landscape=False)
    front_matter(page)
    page.y = page.bottom
    legend = typeset([plain(job.words("legend"), GREY)], page.width, 6.5)
    half = (page.height - legend.height) / 2 - 4

    def start(scene: BoardScene, opens: bool, needed: float) -> float:
        """Put the scene's heading where `needed` fits, and give the height left under it."""
        if page.room < needed + legend.height:
            page.turn()
            page.add(legend.at(MARGIN, page.bottom - legend.height))
        band = page.band(scene, page.width, 9, opens)
        page.scene_band(scene, band, MARGIN, page.width, band.height + 5, opens)
        page.y += band.height + 9
        return needed - band.height - 9

    for scene in job.board.scenes:
        sheets = list(_sheets(scene))
        if not sheets:
            start(scene, True, 60)
            if not scene.omitted and any(shot.selected for shot in scene.shots):
                job.warn("Not staged, so no camera plan for scenes", scene.label)
        for index, (plan, staged) in enumerate(sheets):
            rest: Sequence[Paragraph] = _listed(staged, job.words)
            height = start(scene, index == 0, half)
            width = page.width - _LIST_WIDTH - 8
            blocking = _blocking(staged, job.words)
            page.add(plan_artwork(job.board.floor_plans[plan], blocking, MARGIN, page.y, width, height))
            while True:
                block = typeset(rest, _LIST_WIDTH, 7.5, height)
                page.add(block.at(MARGIN + width + 8, page.y))
                page.y += height + 3
                if not (rest := block.rest):
                    break
                height = start(scene, False, half)
    page.save()
