"""A beat as its shots are planned from it, and the plan."""

from typing import Annotated

from scenelab_assets.film.shots import Role, Size
from scenelab_assets.records import UNLESS_EMPTY, CharacterId, LineId, Prose, Record
from scenelab_assets.steps.shots.beat_extract import Tension
from scenelab_assets.steps.shots.reading.passages import Article, Person, Sentence

MOST_SUBJECTS = 5


class BeatText(Record):
    place: Prose
    interior: bool
    opens: bool = False
    """Whether it is the first beat in this place."""
    tension: Tension = "low"
    people: tuple[Person, ...] = ()
    company: tuple[CharacterId, ...] = ()
    """Who is there as it begins."""
    props: tuple[Article, ...] = ()
    lines: tuple[Sentence, ...]
    walking: Annotated[tuple[LineId, ...], UNLESS_EMPTY] = ()
    """The speeches that are made on the move."""


class Planned(Record):
    first_line: LineId
    role: Role
    size: Size
    importance: int
    """1 to 5."""
    subjects: tuple[CharacterId, ...]
    """Who is in frame, the main one first."""
    moment: Prose
    """The one drawable moment, in a few words."""


class Coverage(Record):
    shots: tuple[Planned, ...]
    """Each runs until the next one's first line."""
    extras: tuple[Planned, ...]
    """Masters, reactions and inserts, over lines that a shot already has."""


def planned(run: list[Sentence], role: Role, size: Size, importance: int, subjects: tuple[CharacterId, ...]) -> Planned:
    acted = [each for each in run if each.kind == "action" and not run[0].spoken]
    moment = next((each.text for each in (*(each for each in acted if each.seen), *acted)), "")
    return Planned(
        first_line=run[0].id,
        role=role,
        size=size,
        importance=min(5, importance),
        subjects=subjects[:MOST_SUBJECTS],
        moment=moment,
    )
