"""From typed elements to scenes, segments and lines, numbered from the top. Matching gives them their lasting ids."""

from collections.abc import Iterator, Sequence

from scenelab_assets.screenplay.dividing import Divided, Undivided, divide
from scenelab_assets.screenplay.elements import Element, Screenplay
from scenelab_assets.screenplay.lengths import eighths_of
from scenelab_assets.screenplay.paragraphs import (
    ScriptParagraph,
    front_matter_in,
    heading_of,
    paragraphs_of,
    scene_elements,
)
from scenelab_assets.screenplay.readers.shapes import is_omitted
from scenelab_assets.screenplay.scenes import Line, LineKind, Scene, Scenes, SceneSetting, Segment
from scenelab_assets.screenplay.sentences import sentences
from scenelab_assets.screenplay.whereabouts import Standpoint

NO_HEADINGS = "The text has no scene headings, so it was split at its paragraphs. Add headings to choose the scenes."
FRONT_MATTER = "Scene 0 is front matter: it is printed under one panel. Put FADE IN: above any that is filmed."


def segment(screenplay: Screenplay) -> Scenes:
    groups = scene_elements(screenplay)
    script = [Undivided(heading_of(group), paragraphs_of(group)) for group in groups]
    headed = any(written.heading for written in script)
    front = bool(front_matter_in(screenplay.elements))
    unplayed = [_is_omitted(written) or (front and not index) for index, written in enumerate(script)]
    played = iter(divide([written for written, skip in zip(script, unplayed, strict=True) if not skip]))
    scenes = []
    for index, (group, written, label) in enumerate(zip(groups, script, _labels(script), strict=True)):
        id_, omitted = f"S{index + 1}", _is_omitted(written)
        divided = _nowhere(written) if unplayed[index] else next(played)
        segments, lines = ((), ()) if omitted else _contents(id_, divided)
        scenes.append(
            Scene(
                id=id_,
                label=label,
                heading=written.heading.text if written.heading else None,
                page=(written.heading or group[0]).page if group else 1,
                eighths=0 if unplayed[index] else eighths_of(group),
                segments=segments,
                lines=lines,
                omitted=omitted,
                front_matter=front and not index,
            )
        )
    return Scenes(
        title=screenplay.title,
        author=screenplay.author,
        language=screenplay.language,
        scenes=tuple(scenes),
        warnings=(*screenplay.doubts, *[NO_HEADINGS] * (not headed), *[FRONT_MATTER] * front),
    )


def _is_omitted(written: Undivided) -> bool:
    empty = not any(paragraph.has_content for paragraph in written.paragraphs)
    return empty and bool(written.heading and is_omitted(written.heading.text))


def _nowhere(written: Undivided) -> Divided:
    spot = Standpoint("main", SceneSetting(place=""))
    return Divided(spot, [(paragraph, spot) for paragraph in written.paragraphs])


def _labels(script: Sequence[Undivided]) -> Iterator[str]:
    """Before the first heading come 0 and 0.1. In a numbered script, an unnumbered heading after 12 is 12.1."""
    headings = [written.heading for written in script if written.heading]
    numbered = 3 * sum(bool(heading.label) for heading in headings) >= len(headings) > 0
    last, extra = "0", -1
    for position, written in enumerate(script, 1 - (len(script) - len(headings) if headings else 0)):
        if written.heading and written.heading.label:
            last, extra = written.heading.label, 0
            yield last
        elif numbered or position < 1:
            extra += 1
            yield f"{last}.{extra}" if extra else last
        else:
            yield str(position)


def _contents(scene: str, divided: Divided) -> tuple[tuple[Segment, ...], tuple[Line, ...]]:
    spots = dict.fromkeys(spot for _, spot in divided.paragraphs) or {divided.start: None}
    ids = {spot: f"{scene}_G{number}" for number, spot in enumerate(spots, 1)}
    lines: list[Line] = []
    for number, (paragraph, spot) in enumerate(divided.paragraphs):
        segment_id = ids[spot]
        for element in paragraph.elements:
            kind = _kind(element, paragraph)
            for text in sentences(element.text) if kind in ("action", "dialogue") else [" ".join(element.text.split())]:
                line = Line(
                    id=f"{scene}_L{len(lines) + 1}",
                    segment=segment_id,
                    kind=kind,
                    text=text,
                    paragraph=number,
                    speaker=element.speaker,
                    extension=element.extension,
                    page=element.page,
                )
                lines.append(line)
    return tuple(Segment(id=id_, kind=spot.kind, setting=spot.setting) for spot, id_ in ids.items()), tuple(lines)


def _kind(element: Element, paragraph: ScriptParagraph) -> LineKind:
    if element.kind == "heading" or element.kind == "speaker":
        return "subheading"
    cue = paragraph.cue
    if element.kind == "action" and cue and not paragraph.has_content:
        return "transition" if cue.move == "close" or (cue.move == "open" and not cue.rest) else "subheading"
    return element.kind
