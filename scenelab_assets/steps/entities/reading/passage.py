"""A segment as the breakdown reads it, and what the breakdown finds there."""

from typing import Annotated

from pydantic import Field

from scenelab_assets.film.entities import Build, is_one_person
from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import Pronoun
from scenelab_assets.records import UNLESS_EMPTY, CharacterId, LineId, Prose, Record
from scenelab_assets.screenplay.scenes import Line, Scenes

_LONGEST = 600


class Person(Record):
    id: CharacterId
    name: str
    build: Build = "adult"
    called: tuple[str, ...] = ()
    """The words of this passage that may mean them."""
    carried: Annotated[bool, UNLESS_EMPTY] = False
    """Whether the passage before was about them, and this one opens without saying whom it is about."""
    among: Annotated[tuple[str, ...], UNLESS_EMPTY] = ()
    """The words of this passage that mean them together with others."""

    @property
    def is_one_person(self) -> bool:
        return is_one_person(self.build)


class Sentence(Record):
    """Action, a parenthetical, or just the fact that someone speaks: the words spoken show nothing."""

    line: LineId | None = None
    speaker: CharacterId | None = None
    text: Prose = ""
    unseen: bool = False


class Passage(Record):
    place: Prose
    interior: bool | None = None
    people: tuple[Person, ...] = ()
    sentences: tuple[Sentence, ...] = ()


class Involved(Record):
    line: LineId
    people: tuple[CharacterId, ...]
    """The doer first."""


class Extra(Record):
    name: str
    build: Build
    lines: tuple[LineId, ...] = Field(json_schema_extra={"minItems": 1})


class Handled(Record):
    name: str
    """A bare noun, in the script's language."""
    lines: tuple[LineId, ...] = Field(json_schema_extra={"minItems": 1})
    featured: bool


class Breakdown(Record):
    place: str | None
    """Only if the subject has none."""
    interior: bool
    involved: tuple[Involved, ...]
    extras: tuple[Extra, ...]
    props: tuple[Handled, ...]


def is_seen(line: Line) -> bool:
    return line.kind in ("action", "subheading")


def is_staged(line: Line) -> bool:
    """Whether it tells what is seen, if only of how someone speaks."""
    return is_seen(line) or line.kind == "parenthetical"


def text_of(line: Line) -> str:
    """A run-on sentence is read only so far, since its people are matched against each other."""
    return line.text[:_LONGEST]


def texts_of(script: Scenes) -> dict[str, str]:
    return {line.id: text_of(line) for scene in script.scenes for line in scene.lines}


def fits(person: Person, pronoun: Pronoun) -> bool:
    if pronoun in ("they", "them"):
        return True
    sex = "man" if pronoun in ("he", "him", "his") else "woman"
    return person.build != "crowd" and names.sex_of(person.build) in (sex, None)
