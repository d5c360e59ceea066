"""A script as `scenelab read` shows it: its elements, under the scenes that a board would have."""

from collections.abc import Sequence

from scenelab_assets.film.time import TimePhase
from scenelab_assets.records import Record
from scenelab_assets.screenplay.elements import Element, Language, Screenplay
from scenelab_assets.screenplay.paragraphs import scene_elements
from scenelab_assets.screenplay.scenes import Scene
from scenelab_assets.screenplay.segmenting import segment


class OutlinedScene(Record):
    label: str
    heading: str | None
    location: str
    time: TimePhase
    interior: bool | None
    page: int
    elements: tuple[Element, ...]


class Outline(Record):
    title: str
    author: str
    language: Language
    pages: int
    episodes: int
    scenes: tuple[OutlinedScene, ...]
    speakers: tuple[str, ...]
    """In order of first speech."""
    doubts: tuple[str, ...]


def outline(screenplay: Screenplay) -> Outline:
    segmented = segment(screenplay)
    pairs = zip(segmented.scenes, scene_elements(screenplay), strict=True)
    return Outline(
        title=screenplay.title,
        author=screenplay.author,
        language=screenplay.language,
        pages=screenplay.pages,
        episodes=len(screenplay.episode_starts) or 1,
        scenes=tuple(_outlined(scene, elements) for scene, elements in pairs if not scene.omitted),
        speakers=tuple(dict.fromkeys(element.speaker for element in screenplay.elements if element.speaker)),
        doubts=segmented.warnings,
    )


def _outlined(scene: Scene, elements: Sequence[Element]) -> OutlinedScene:
    setting = scene.opening
    return OutlinedScene(
        label=scene.label,
        heading=scene.heading,
        location=setting.place,
        time=setting.phase,
        interior=setting.interior,
        page=scene.page,
        elements=tuple(element for element in elements if element.kind != "heading"),
    )
