"""What the rules find in the lines of one shot."""

from dataclasses import dataclass
from functools import cached_property

from scenelab_assets.film.props import is_vehicle
from scenelab_assets.film.sets.features import features_in
from scenelab_assets.film.shots import Role, Size
from scenelab_assets.film.words.exact import NAMED, made_exact
from scenelab_assets.film.words.gestures import Gesture, gestures, gestures_of
from scenelab_assets.records import CharacterId
from scenelab_assets.steps.shots.listing.beat_text import BeatText, Planned, planned
from scenelab_assets.steps.shots.listing.cutting import length
from scenelab_assets.steps.shots.reading.doers import TRAVEL, Deed, deeds
from scenelab_assets.steps.shots.reading.feelings import FEELINGS, at_a_face, is_a_remark
from scenelab_assets.steps.shots.reading.passages import Person, Sentence, directions, seen_in, unique


@dataclass(frozen=True)
class LineRun:
    beat: BeatText
    lines: list[Sentence]
    company: tuple[CharacterId, ...]
    """Who is there, the last to speak or act first."""

    @cached_property
    def lead(self) -> Sentence:
        return next((each for each in self.lines if each.kind != "transition" and not _is_label(each)), self.lines[0])

    @property
    def is_speech(self) -> bool:
        return self.lead.spoken and bool(self.lead.seen)

    @cached_property
    def acted(self) -> list[Sentence]:
        """The lines that the picture may depend on: all but the words spoken."""
        if self.is_speech:
            return [each for each in self.lines if each.kind != "dialogue"]
        return [each for each in self.lines if not each.spoken]

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset(directions(self.acted))

    @cached_property
    def people(self) -> dict[CharacterId, Person]:
        return {person.id: person for person in self.beat.people}

    @cached_property
    def named(self) -> tuple[CharacterId, ...]:
        return seen_in(self.acted)

    @cached_property
    def done(self) -> list[Deed]:
        remarks = directions(filter(is_a_remark, self.acted))
        own = [deed for each in self.acted for deed in deeds(each, self.people)]
        if not self.named:
            return [*own, *((who, cue) for who in self.company[:1] for each in self.acted for cue in at_a_face(each))]
        return [*own, *((person, cue) for person in self.named[:1] for cue in remarks if cue in FEELINGS)]

    @cached_property
    def gesture(self) -> Gesture | None:
        """The gesture that the picture must have room for."""
        exact = (self._exact_cues(each) for each in self.acted)
        names = gestures_of(cue for cues in exact for cue in cues) or gestures_of(cue for _, cue in self.done)
        return gestures()[names[0]] if names else None

    def _exact_cues(self, line: Sentence) -> list[str]:
        named = [NAMED] if line.seen and line.kind == "action" else []
        cues = (*(cue for _, cue in deeds(line, self.people)), *named)
        return [made_exact(cue, line.text, len(line.seen)) for cue in cues]

    @cached_property
    def features(self) -> tuple[str, ...]:
        return unique(name for each in self.acted for name in features_in(each.text))

    @cached_property
    def shapes(self) -> list[str]:
        shapes = {prop.id: prop.shape for prop in self.beat.props}
        return [shapes[prop] for each in self.acted for prop in each.props]

    @property
    def has_a_small_prop(self) -> bool:
        return not all(map(is_vehicle, self.shapes))

    @property
    def has_traffic(self) -> bool:
        return not self.beat.interior and any(map(is_vehicle, self.shapes))

    @property
    def travels(self) -> bool:
        return not TRAVEL.isdisjoint(self.cues)

    @property
    def words_of_action(self) -> float:
        return length([each for each in self.acted if not is_a_remark(each)])

    @property
    def is_felt(self) -> bool:
        return not self.cues.isdisjoint(FEELINGS)

    def build_of(self, person: CharacterId | None) -> str:
        return self.people[person].build if person in self.people else ""

    def crowds_last(self, people: tuple[CharacterId, ...]) -> tuple[CharacterId, ...]:
        """The camera favours the first, and one person among many is whom a line is about."""
        return tuple(sorted(people, key=lambda person: self.build_of(person) == "crowd"))

    def shot(self, role: Role, size: Size, importance: int, subjects: tuple[CharacterId, ...] = ()) -> Planned:
        return planned(self.lines, role, size, importance, subjects)


def _is_label(sentence: Sentence) -> bool:
    return sentence.kind == "subheading" and not (sentence.seen or sentence.props or sentence.shows)
