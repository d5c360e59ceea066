"""Elements grouped into scenes, and a scene's into paragraphs."""

from collections.abc import Sequence
from dataclasses import dataclass

from scenelab_assets.screenplay.cues import Cue, read_cue, titles_front_matter
from scenelab_assets.screenplay.elements import Element, Screenplay
from scenelab_assets.screenplay.readers.rows import width
from scenelab_assets.screenplay.readers.shapes import is_a_voice, opens_the_film
from scenelab_assets.screenplay.readers.words import pattern

_STAGE_DIRECTION = 120
_LONG_PROSE = 800
"""In columns: about 140 English words."""


@dataclass(frozen=True)
class ScriptParagraph:
    """A paragraph of action, a transition, or a whole speech without its speaker's name."""

    elements: tuple[Element, ...]
    cue: Cue | None = None

    @property
    def speaker(self) -> str | None:
        return self.elements[0].speaker

    @property
    def seen_speaker(self) -> str | None:
        """Nobody, for a voice that is over the picture or off the screen."""
        return None if self.elements[0].extension else self.speaker

    @property
    def has_content(self) -> bool:
        return self.elements[0].kind != "transition" and not (self.cue and self.cue.bare and not self.cue.trailing)

    @property
    def action(self) -> str:
        return self.elements[0].text if self.elements[0].kind in ("action", "heading") else ""


def scene_elements(screenplay: Screenplay) -> list[list[Element]]:
    """The elements of each scene that `segment` makes, in the same order."""
    elements = screenplay.elements
    starts = [index for index, element in enumerate(elements) if element.kind == "heading"]
    starts = starts or [index for index in range(1, len(elements)) if _opens_passage(elements, index)]
    # A lone FADE IN is no scene.
    if starts and all(element.kind == "transition" for element in elements[: starts[0]]):
        del starts[0]
    if (front := front_matter_in(elements)) and front not in starts:
        starts.insert(0, front)
    return [list(elements[start:end]) for start, end in zip([0, *starts], [*starts, len(elements)], strict=True)]


def front_matter_in(elements: Sequence[Element]) -> int:
    """How many elements come before the film, if they have a title such as SYNOPSIS or are long prose."""
    above = elements[: next((index for index, each in enumerate(elements) if each.kind == "heading"), 0)]
    titles = [index for index, each in enumerate(above) if titles_front_matter(each.text)]
    # The film's own title may come up on the screen.
    last = max((index for index in titles if not pattern(r"\W*<title_keys>").match(above[index].text)), default=-1)
    end = next((index for index in range(last + 1, len(above)) if _opens_the_film(above[index])), len(above))
    prose = sum(width(each.text) for each in above[:end]) > _LONG_PROSE and not any(e.speaker for e in above[:end])
    if not (prose or (titles and titles[0] < end)):
        return 0
    return len(above) if all(each.kind == "transition" for each in above[end:]) else end


def _opens_the_film(element: Element) -> bool:
    if element.speaker:
        return is_a_voice(element.extension)
    return element.kind == "transition" or opens_the_film(element.text)


def heading_of(elements: Sequence[Element]) -> Element | None:
    return next((element for element in elements if element.kind == "heading"), None)


def paragraphs_of(elements: Sequence[Element]) -> list[ScriptParagraph]:
    groups: list[list[Element]] = []
    for element in elements:
        spoken = element.kind in ("dialogue", "parenthetical")
        if spoken and groups and element.speaker and groups[-1][-1].speaker == element.speaker:
            groups[-1].append(element)
        elif element.kind != "heading":
            groups.append([element])
    return [_paragraph(group) for group in groups]


def _paragraph(group: list[Element]) -> ScriptParagraph:
    first = group[0]
    if first.kind == "speaker":
        return ScriptParagraph(tuple(group[1:]) or (Element(kind="action", text=first.text, page=first.page),))
    return ScriptParagraph(tuple(group), read_cue(first.text) if first.kind in ("action", "transition") else None)


def _opens_passage(elements: Sequence[Element], index: int) -> bool:
    """Without headings, action opens a scene, unless it is under a title or a short direction between speeches."""
    before, element = elements[index - 1], elements[index]
    if element.kind != "action":
        return False
    if before.kind == "action":
        return len(before.text) > 40 or not before.text[-1:].isalnum()
    between = before.speaker and index + 1 < len(elements) and elements[index + 1].speaker
    return not between or len(element.text) > _STAGE_DIRECTION
