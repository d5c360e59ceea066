"""A script as `scenelab read` shows it: its elements, under the scenes that a board would have."""

from collections import deque

from scenelab_assets.film.time import TimePhase
from scenelab_assets.records import Record
from scenelab_assets.screenplay.elements import Element, Language, Screenplay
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
    groups: list[list[Element]] = []
    for element in screenplay.elements:
        if element.kind == "heading" or not groups:
            groups.append([])
        groups[-1].append(element)
    headed = deque(scene for scene in segmented.scenes if scene.heading)
    scenes, scene = [], segmented.scenes[0]
    for first, *rest in groups:
        heading = first.text if first.kind == "heading" else None
        if headed and headed[0].heading == heading:
            scene = headed.popleft()
        setting = scene.segments[0].setting
        scenes.append(
            OutlinedScene(
                label=scene.label,
                heading=heading,
                location=setting.place,
                time=setting.phase,
                interior=setting.interior,
                page=first.page,
                elements=tuple(rest) if heading else (first, *rest),
            )
        )
    return Outline(
        title=screenplay.title,
        author=screenplay.author,
        language=screenplay.language,
        pages=screenplay.pages,
        episodes=len(screenplay.episode_starts) or 1,
        scenes=tuple(scenes),
        speakers=tuple(dict.fromkeys(element.speaker for element in screenplay.elements if element.speaker)),
        doubts=tuple(dict.fromkeys((*screenplay.doubts, *segmented.warnings))),
    )
