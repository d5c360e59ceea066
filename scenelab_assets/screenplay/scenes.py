"""Scenes, their segments and their lines, under ids that survive redrafts."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from scenelab_assets.film.time import TimePhase
from scenelab_assets.records import LineId, Prose, Record, SceneId, SegmentId
from scenelab_assets.screenplay.elements import Language

LineKind = Literal["action", "dialogue", "parenthetical", "subheading", "transition"]
SegmentKind = Literal["main", "intercut", "montage", "flashback", "dream", "insert"]
RECALLED: tuple[SegmentKind, ...] = ("flashback", "dream")
"""The kinds that are outside the story's present."""
PLAYED: tuple[SegmentKind, ...] = ("main", *RECALLED)
"""The kinds that play out in one stretch, as a montage, an insert and an intercut do not."""


class SceneSetting(Record):
    """Where and when, with everything that was inherited filled in."""

    place: Prose
    """The whole place as the script names it, without INT., EXT. or the time: `BLOOM HOUSE - KITCHEN`."""
    interior: bool | None = None
    """None where the script does not say."""
    phase: TimePhase = "day"
    period: Prose = ""
    """A date or era that the script states."""
    weather: Prose = ""
    """Weather that the heading states."""


class Line(Record):
    """A sentence of action or of speech."""

    id: LineId
    segment: SegmentId
    kind: LineKind
    text: Prose
    paragraph: int
    """Lines of one action paragraph or one speech share it. A position in the scene, so never part of a subject."""
    speaker: str | None = None
    extension: str = ""
    page: int = 1


class Segment(Record):
    """A part of a scene in one place and time. The two ends of an intercut are segments whose lines interleave."""

    id: SegmentId
    kind: SegmentKind
    setting: SceneSetting


class Scene(Record):
    id: SceneId
    label: str
    """The script's own number, else the scene's position."""
    heading: str | None
    """None for text before the first heading, and in a text without headings."""
    page: int = 1
    eighths: int = 1
    segments: tuple[Segment, ...]
    """At least one, unless it is omitted. A segment has lines, unless it is the only one."""
    lines: tuple[Line, ...]
    omitted: bool = False
    """Whether it only holds the number of a scene that was cut. There is nothing to draw."""
    front_matter: bool = False
    """Whether it is a title page, cast list or synopsis, which is read but not filmed."""

    @property
    def opening(self) -> SceneSetting:
        return self.segments[0].setting if self.segments else SceneSetting(place="")

    def lines_by_segment(self) -> dict[str, list[Line]]:
        lines: dict[str, list[Line]] = {segment.id: [] for segment in self.segments}
        for line in self.lines:
            lines[line.segment].append(line)
        return lines


class Scenes(Record):
    title: str = ""
    author: str = ""
    language: Language = "en"
    scenes: tuple[Scene, ...]
    """In story order."""
    retired: tuple[Scene, ...] = ()
    """Scenes as earlier drafts had them, the latest first, so that whatever returns gets its ids back."""
    former_names: dict[str, str] = Field(default_factory=dict)
    """For each speaker whom a redraft renamed, what they were first called."""
    serials: dict[str, int] = Field(default_factory=dict)
    """The last one given out after each prefix: `S`, `S8_G`, `S8_L`."""
    warnings: tuple[str, ...] = ()

    def lines(self) -> Iterator[Line]:
        """Every line, in story order."""
        return (line for scene in self.scenes for line in scene.lines)

    def lines_by_id(self) -> dict[str, Line]:
        return {line.id: line for line in self.lines()}

    def segments_by_id(self) -> dict[str, Segment]:
        return {segment.id: segment for scene in self.scenes for segment in scene.segments}
