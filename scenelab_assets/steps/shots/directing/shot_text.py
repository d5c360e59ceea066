"""A shot as its director is given it."""

from typing import Annotated

from scenelab_assets.film.entities import Build
from scenelab_assets.film.shots import Pose, Role, Size, Weather
from scenelab_assets.records import UNLESS_EMPTY, CharacterId, PropId, Prose, Record
from scenelab_assets.steps.shots.reading.passages import Article, Person, Sentence


class Player(Record):
    """Someone who is there, as the scene so far has left them."""

    id: CharacterId
    name: str
    build: Build = "adult"
    pose: Pose = "standing"
    holds: PropId | None = None
    on_phone: bool = False
    asleep: bool = False
    fallen: bool = False
    gesture: str = ""
    """One that lasts, as swimming does."""
    partner: Annotated[CharacterId | None, UNLESS_EMPTY] = None
    """With whom they keep it up."""
    still: Annotated[tuple[str, ...], UNLESS_EMPTY] = ()
    """What else goes on from earlier lines: `walks`, `sad`."""
    features: Annotated[tuple[str, ...], UNLESS_EMPTY] = ()
    """The large things that they are still busy with."""


class ShotText(Record):
    place: Prose
    interior: bool
    role: Role
    size: Size
    moment: Prose = ""
    subjects: tuple[CharacterId, ...] = ()
    listener: CharacterId | None = None
    """Whom the main subject is dealing with."""
    present: tuple[Player, ...] = ()
    props: tuple[Article, ...] = ()
    lines: tuple[Sentence, ...] = ()
    weather: Weather | None = None

    @property
    def people(self) -> dict[CharacterId, Person]:
        return {each.id: Person(id=each.id, name=each.name, build=each.build) for each in self.present}

    @property
    def articles(self) -> dict[PropId, Article]:
        return {prop.id: prop for prop in self.props}
