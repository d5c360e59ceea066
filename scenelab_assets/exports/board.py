"""The finished board: all that any export needs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from scenelab_assets.film.frame import Camera
from scenelab_assets.film.shots import Aspect, Cinematography, Role, Size
from scenelab_assets.film.spaces import FloorPlan, Point
from scenelab_assets.film.time import TimePhase
from scenelab_assets.records import UNLESS_EMPTY, Record, scene_of
from scenelab_assets.screenplay.elements import Language
from scenelab_assets.screenplay.scenes import LineKind

ImageState = Literal["current", "stale", "missing", "failed", "pinned"]
SOUND: frozenset[ImageState] = frozenset({"current", "pinned"})
"""The states in which a picture may be trusted."""

Locate = Callable[[str], Path | None]
"""From a picture's path in the store to a file on this machine; None if it is gone."""


class Caption(Record):
    """One line of the script."""

    line_id: str
    kind: LineKind
    text: str
    paragraph: int
    speaker: str | None = None
    extension: str = ""


class Mark(Record):
    name: str
    at: Point
    facing: float


class SetUp(Record):
    floor_plan: str
    """A key of `Board.floor_plans`."""
    camera: Camera
    marks: tuple[Mark, ...]
    axis: tuple[Point, Point] | None


class BoardShot(Record):
    shot_id: str
    scene_id: str = Field(default_factory=lambda shot: scene_of(shot["shot_id"]))
    """The scene that it is in now. A shot that followed its lines to another scene keeps its id."""
    label: str
    """For people: `12.3`, or after a lock `12.3A`."""
    selected: bool
    role: Role
    size: Size
    captions: tuple[Caption, ...]
    """Its own lines. On a page, an unselected shot's go under the panel before it."""
    description: str = ""
    own_words: Annotated[str, UNLESS_EMPTY] = ""
    """What a person typed for it, which is printed as it is, before its lines."""
    characters: tuple[str, ...] = ()
    """Names."""
    entity_ids: tuple[str, ...] = ()
    """Every character, prop and location that it shows."""
    location: str = ""
    phase: TimePhase = "day"
    bg_id: str | None = None
    camera: Cinematography | None = None
    set_up: SetUp | None = None
    image: str | None = None
    """A path in the store."""
    image_basis: str = ""
    """What a lock compares in place of the file, so that a release which draws better marks no panel as revised."""
    image_state: ImageState = "missing"
    reason: str = ""
    """Why the picture is not current, or why a person should look at it."""
    findings: tuple[str, ...] = ()
    revised: bool = False
    """New or changed since the numbering was locked."""
    omitted: bool = False
    """Cut since it was locked. Only `numbering.with_omissions` adds such shots and scenes."""

    @property
    def listed_description(self) -> str:
        """As a shot list has it, and so what an edited list is compared with."""
        return self.own_words or self.description

    @property
    def to_check(self) -> bool:
        """Whether it has a finding, or there is a doubt about a picture that is not out of date."""
        return bool(self.findings or (self.reason and self.image_state in SOUND))


class BoardScene(Record):
    scene_id: str
    label: str
    heading: str | None
    location: str
    interior: bool
    phase: TimePhase
    page: int
    eighths: int
    summary: str = ""
    cast: tuple[str, ...] = ()
    outfits: tuple[str, ...] = ()
    props: tuple[str, ...] = ()
    shots: tuple[BoardShot, ...]
    omitted: bool = False

    @property
    def has_panels(self) -> bool:
        return any(shot.selected for shot in self.shots)

    @property
    def captions(self) -> tuple[Caption, ...]:
        return tuple(caption for shot in self.shots for caption in shot.captions)


class LockedPanel(Record):
    shot_id: str
    label: str
    digest: str | None
    """Of all that the panel shows and says. None if it was already omitted."""


class LockedScene(Record):
    scene_id: str
    label: str
    heading: str | None
    panels: tuple[LockedPanel, ...]
    omitted: bool = False


class Revision(Record):
    """The board as it was when its numbering was locked."""

    name: str
    date: str
    draft: int
    scenes: tuple[LockedScene, ...]


class Board(Record):
    title: str
    author: str = ""
    episode: str
    draft: int
    date: str
    """Of the draft, as ISO 8601."""
    language: Language
    aspect: Aspect
    scenes: tuple[BoardScene, ...]
    floor_plans: dict[str, FloorPlan]
    revisions: tuple[Revision, ...] = ()
    """Oldest first."""
    given: Annotated[dict[str, str], UNLESS_EMPTY] = Field(default_factory=dict)
    """Each number given out since the first lock that no lock holds: by scene id, or `scene id/shot id`."""
