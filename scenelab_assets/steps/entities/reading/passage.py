"""A segment as the breakdown reads it, and what the breakdown finds there."""

from typing import Annotated

from pydantic import Field

from scenelab_assets.film.entities import Build, is_one_person
from scenelab_assets.film.words import names
from scenelab_assets.film.words.grammar import Pronoun
from scenelab_assets.film.words.terms import Hit
from scenelab_assets.records import UNLESS_EMPTY, CharacterId, LineId, Prose, Record
from scenelab_assets.screenplay.scenes import Line, Scenes

_LONGEST = 600

Named = list[tuple[Hit, str]]
"""The words of a sentence that mean someone, each with that person's id."""


class Candidate(Record):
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

    @property
    def is_a_crowd(self) -> bool:
        return self.build == "crowd"

    @property
    def is_numbered(self) -> bool:
        """As COP 2 is."""
        return self.name[-1:].isdigit()


class ExcerptLine(Record):
    """Action, a parenthetical, or just the fact that someone speaks: the words spoken show nothing."""

    line: LineId | None = None
    speaker: CharacterId | None = None
    text: Prose = ""
    unseen: bool = False


class Excerpt(Record):
    place: Prose
    interior: bool | None = None
    people: tuple[Candidate, ...] = ()
    sentences: tuple[ExcerptLine, ...] = ()

    def seen_speakers(self) -> set[str]:
        return {each.speaker for each in self.sentences if each.speaker and not each.unseen}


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
    """Whether the line is action or a parenthetical."""
    return is_seen(line) or line.kind == "parenthetical"


def text_of(line: Line) -> str:
    """Only the start of a very long sentence, since matching its people against each other is quadratic."""
    return line.text[:_LONGEST]


def texts_of(script: Scenes) -> dict[str, str]:
    return {line.id: text_of(line) for line in script.lines()}


def fits(person: Candidate, pronoun: Pronoun) -> bool:
    if pronoun in ("they", "them"):
        return True
    sex = "man" if pronoun in ("he", "him", "his") else "woman"
    return not person.is_a_crowd and names.sex_of(person.build) in (sex, None)
