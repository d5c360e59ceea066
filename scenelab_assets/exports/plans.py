"""Each scene's floor plan, with its cameras, marks and axis, beside the list of its shots."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from pydantic import RootModel

from scenelab_assets import vocabulary
from scenelab_assets.drawing.flat import GREY
from scenelab_assets.drawing.plan import Blocking, fixture_name, plan_artwork
from scenelab_assets.exports.board import BoardScene, Mark, SetUp
from scenelab_assets.exports.captions import notes
from scenelab_assets.exports.document import MARGIN, Booklet
from scenelab_assets.exports.front import front_matter
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.panels import Panel, panels_of, shot_number
from scenelab_assets.exports.typesetting import SetParagraph, TextSpan, listed, plain, typeset
from scenelab_assets.exports.words import Words
from scenelab_assets.film.camera.wild import wild_for
from scenelab_assets.film.frame import Camera
from scenelab_assets.film.geometry import gap
from scenelab_assets.film.spaces import FloorPlan, Side
from scenelab_assets.records import Record
from scenelab_assets.screenplay.elements import Language

_CAMERAS_A_PLAN = 10
_LIST_WIDTH = 165
# Two marks, or two cameras, that differ by less than this in metres and degrees are drawn as one.
_SAME_PLACE, _SAME_HEADING, _SAME_VIEW = 0.25, 5, 1

_Staged = Sequence[tuple[Panel, SetUp]]


class _WildWords(Record):
    legend: str
    wild: str
    ceiling: str
    walls: dict[Side, str]


@cache
def _wild_words(language: Language) -> _WildWords:
    return vocabulary.load("plans", RootModel[dict[Language, _WildWords]]).root[language]


def _has_a_position(panel: Panel) -> bool:
    """An insert is drawn without the set, so its camera stands nowhere on the plan."""
    return (panel.shot.camera or panel.shot).size != "insert"


def _same_camera(a: Camera, b: Camera) -> bool:
    turned, zoomed = abs(a.heading - b.heading), abs(a.field_of_view - b.field_of_view)
    return gap(a.at, b.at) < _SAME_PLACE and turned < _SAME_HEADING and zoomed < _SAME_VIEW


def _blocking(staged: _Staged, words: Words) -> Blocking:
    """Shots from one position share a camera, and a person has one mark for each place that they stand.

    Where a person has several, each says which shots it is for.
    """
    cameras: dict[Camera, list[str]] = {}
    marks: dict[Mark, list[str]] = {}
    for panel, set_up in staged:
        own, number = set_up.camera, shot_number(panel.scene, panel.shot)
        if _has_a_position(panel):
            cameras.setdefault(next((c for c in cameras if _same_camera(c, own)), own), []).append(number)
        for new in set_up.marks:
            known = next((m for m in marks if m.name == new.name and gap(m.at, new.at) < _SAME_PLACE), new)
            marks.setdefault(known, []).append(number)
    places = Counter(mark.name for mark in marks)
    shots = {mark: f" ({', '.join(numbers)})" * (places[mark.name] > 1) for mark, numbers in marks.items()}
    return Blocking(
        [(", ".join(numbers), camera) for camera, numbers in cameras.items()],
        [(mark.name[:24] + shots[mark], mark.at, mark.facing) for mark in marks],
        list(dict.fromkeys(set_up.axis for _, set_up in staged if set_up.axis)),
        words.fixtures,
    )


def _sheets(scene: BoardScene) -> Iterator[tuple[str, _Staged]]:
    """A sheet for each set that the scene plays in, or more where the cameras would crowd each other."""
    by_plan: dict[str, list[tuple[Panel, SetUp]]] = {}
    for panel in panels_of(scene):
        if set_up := panel.shot.set_up:
            by_plan.setdefault(set_up.floor_plan, []).append((panel, set_up))
    for plan, staged in by_plan.items():
        size = math.ceil(len(staged) / math.ceil(len(staged) / _CAMERAS_A_PLAN))
        yield from ((plan, staged[start : start + size]) for start in range(0, len(staged), size))


def _position(camera: Camera, plan: FloorPlan, job: Job) -> list[str]:
    """The camera's height, and the walls, ceiling and fixtures that must be taken out to make room for it."""
    wild, said = wild_for(camera, plan), _wild_words(job.board.language)
    parts = [*(said.walls[side] for side in wild.walls), *[said.ceiling] * wild.ceiling]
    parts += dict.fromkeys(fixture_name(each, job.words.fixtures) for each in wild.fixtures)
    height = job.words("height", n=f"{camera.height:.1f}")
    return [height, said.wild.format(parts=", ".join(parts))] if parts else [height]


def _listed(staged: _Staged, plan: FloorPlan, job: Job) -> list[SetParagraph]:
    paragraphs = [plain(staged[0][0].shot.location, bold=True, scale=1.1)]
    for panel, set_up in staged:
        position = _position(set_up.camera, plan, job) if _has_a_position(panel) else []
        camera = listed([*job.words.camera(panel.shot), *position])
        people = [TextSpan(f"({', '.join(panel.shot.characters)})", GREY)] if panel.shot.characters else []
        paragraphs += [SetParagraph([camera, *people], TextSpan(panel.title, bold=True)), *notes(panel.shot, job.words)]
    return paragraphs


def write(job: Job) -> None:
    page = Booklet(job, "plans", landscape=False)
    front_matter(page)
    page.y = page.bottom
    legend = typeset(
        [plain(text, GREY) for text in (job.words("legend"), _wild_words(job.board.language).legend)], page.width, 6.5
    )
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
            if scene.has_panels:
                job.warn("Not staged, so no camera plan for scenes", scene.label)
        for index, (plan_id, staged) in enumerate(sheets):
            plan = job.board.floor_plans[plan_id]
            rest: Sequence[SetParagraph] = _listed(staged, plan, job)
            height = start(scene, index == 0, half)
            width = page.width - _LIST_WIDTH - 8
            blocking = _blocking(staged, job.words)
            page.add(plan_artwork(plan, blocking, MARGIN, page.y, width, height))
            while True:
                block = typeset(rest, _LIST_WIDTH, 7.5, height)
                page.add(block.at(MARGIN + width + 8, page.y))
                page.y += height + 3
                if not (rest := block.rest):
                    break
                height = start(scene, False, half)
    page.save()
