"""A segment as the shot steps read it: sentences that know who speaks, to whom, and what they name."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from scenelab_assets.film.entities import ANIMAL_BUILDS, Build, is_one_person
from scenelab_assets.film.shots import ScreenText
from scenelab_assets.film.words.cues import Voice, named_in
from scenelab_assets.records import CharacterId, LineId, PropId, Prose, Record
from scenelab_assets.screenplay.scenes import LineKind, Scene, SceneSetting, Segment

Joined = tuple[tuple[CharacterId, CharacterId], ...]
"""Pairs of conjoined twins."""


class Person(Record):
    id: CharacterId
    name: str
    build: Build = "adult"

    @property
    def is_animal(self) -> bool:
        return self.build in ANIMAL_BUILDS

    @property
    def is_one_person(self) -> bool:
        return is_one_person(self.build)

    @property
    def is_crowd(self) -> bool:
        return self.build == "crowd"


class Article(Record):
    id: PropId
    name: str
    shape: str

    @property
    def is_a_phone(self) -> bool:
        return self.shape.endswith("phone")


class Sentence(Record):
    id: LineId
    text: Prose
    kind: LineKind = "action"
    continues: bool = False
    """Whether it goes on with the paragraph or speech of the line before."""
    resumes: bool = False
    """Whether the film has been elsewhere since the line before, as in an intercut."""
    speaker: CharacterId | None = None
    to: CharacterId | None = None
    """Who is spoken to."""
    voice: Voice | None = None
    """Set where the speaker is not seen to speak."""
    characters: tuple[CharacterId, ...] = ()
    """Those that an action names, the doer first; or who say it together with its speaker."""
    props: tuple[PropId, ...] = ()
    shows: ScreenText | None = None

    @property
    def spoken(self) -> bool:
        return self.kind in ("dialogue", "parenthetical")

    @property
    def rides(self) -> bool:
        """Whether it plays over whatever picture is there."""
        return self.kind == "transition" or bool(self.voice and not self.shows)

    @property
    def seen(self) -> tuple[CharacterId, ...]:
        """Whom it puts in the picture."""
        return (self.speaker, *self.characters) if self.speaker and not self.voice else self.characters

    @property
    def cues(self) -> list[str]:
        return named_in([self.text])

    def shows_only(self, people: Container[CharacterId]) -> bool:
        """Whether everyone whom it puts in the picture is one of these people."""
        return all(person in people for person in self.seen)


@dataclass(frozen=True)
class Passage:
    """One segment. It is hashed by its `segment` alone, so that it is a cheap key for a cache."""

    scene: Scene = field(hash=False)
    segment: Segment
    sentences: tuple[Sentence, ...] = field(hash=False)
    cast: tuple[Person, ...] = field(hash=False)
    """Seen or only heard, in order of appearance."""
    props: tuple[Article, ...] = field(hash=False)
    interior: bool
    joined: Joined = ()

    @cached_property
    def people(self) -> Mapping[CharacterId, Person]:
        return {person.id: person for person in self.cast}

    @cached_property
    def articles(self) -> Mapping[PropId, Article]:
        return {prop.id: prop for prop in self.props}

    @cached_property
    def seen(self) -> tuple[CharacterId, ...]:
        return seen_in(self.sentences)

    @property
    def speakers(self) -> tuple[CharacterId, ...]:
        """Those who are seen to speak, in the order in which they first do."""
        return unique(each.speaker for each in self.sentences if not each.voice)

    @property
    def place(self) -> str:
        return self.segment.setting.place

    @property
    def setting(self) -> SceneSetting:
        """The heading's setting, with indoors or outdoors settled even if the heading does not say."""
        return self.segment.setting.but(interior=self.interior)

    @property
    def is_intercut(self) -> bool:
        return self.segment.kind == "intercut"

    def names_a_phone(self, sentence: Sentence) -> bool:
        return any(self.articles[prop].is_a_phone for prop in sentence.props)

    def people_of(self, sentences: Iterable[Sentence], *others: CharacterId | None) -> tuple[Person, ...]:
        named = (person for each in sentences for person in (each.speaker, *each.characters))
        return tuple(self.people[person] for person in unique((*named, *others)))

    def articles_of(self, sentences: Iterable[Sentence], *others: PropId | None) -> tuple[Article, ...]:
        return tuple(self.articles[prop] for prop in unique((*(p for each in sentences for p in each.props), *others)))


def unique(ids: Iterable[str | None]) -> tuple[str, ...]:
    """In order, without repeats or blanks."""
    return tuple(dict.fromkeys(filter(None, ids)))


def seen_in(sentences: Iterable[Sentence]) -> tuple[CharacterId, ...]:
    """Everyone whom the sentences put in the picture, in order of appearance."""
    return unique(person for each in sentences for person in each.seen)


def paragraphs(sentences: Iterable[Sentence]) -> list[list[Sentence]]:
    found: list[list[Sentence]] = []
    for sentence in sentences:
        if not (found and sentence.continues):
            found.append([])
        found[-1].append(sentence)
    return found


def directions(sentences: Iterable[Sentence]) -> list[str]:
    """The cues of action and parentheticals. Spoken words are left out, since no picture depends on them."""
    return named_in(each.text for each in sentences if each.kind not in ("dialogue", "transition"))
