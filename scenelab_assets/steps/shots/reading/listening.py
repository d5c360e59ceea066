"""Whom each line is addressed to. Where that is in doubt it is nobody, since a single cannot be wrong."""

from collections.abc import Sequence

from scenelab_assets.film.words import names
from scenelab_assets.film.words.gestures import gestures_of
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.steps.shots.reading.passages import Passage, Sentence, unique


class Listeners:
    """Works out whom each line is addressed to. Give it a segment's sentences in order."""

    def __init__(self, passage: Passage) -> None:
        self._people = passage.people
        self._replies, self._answers = _replies(passage.sentences)
        self._sequels = _sequels(passage.sentences)
        self.speakers: tuple[CharacterId, ...] = ()
        """The last two, the latest first."""
        self._newcomer: CharacterId | None = None
        """Whoever the action has brought on since the last speech."""
        self._named: tuple[CharacterId, ...] = ()
        """Those whom the action has just named."""
        self._met: set[CharacterId] = set()
        self._muttering: CharacterId | None = None
        self._entering: tuple[CharacterId, ...] = ()
        """Those who have come in before anything is said."""
        self._holding_forth: CharacterId | None = None
        """The last speaker, until the action has someone else."""

    def meet(self, sentence: Sentence, company: Sequence[CharacterId]) -> None:
        """Note whom a sentence brings on. `company` is those who were there before it."""
        self._met.update(sentence.seen)
        if set(sentence.seen) - {self._muttering}:
            self._muttering = None
        if sentence.kind == "action" and sentence.seen and "to_oneself" in names.signs().meanings(sentence.text):
            self._muttering = sentence.seen[0]
        if not sentence.spoken:
            if set(sentence.seen) - {self._holding_forth}:
                self._holding_forth = None
            if sentence.seen and not self.speakers and "enters" in sentence.cues:
                self._entering = sentence.seen
            individuals = filter(self._is_one_person, sentence.seen)
            self._newcomer = next((each for each in individuals if each not in company), self._newcomer)
            if any(map(self._is_one_person, sentence.seen)):
                self._named = sentence.seen

    def of(self, sentence: Sentence, company: Sequence[CharacterId]) -> CharacterId | None:
        """Whom a speech is made to, or whom the doer of an action is dealing with."""
        selves = (sentence.speaker, *(sentence.seen if sentence.speaker else sentence.seen[:1]))
        others = [person for person in company if person not in selves]
        if not sentence.speaker:
            if self._holding_forth in sentence.seen and self.speakers[-1] in others:
                return self.speakers[-1]
            humans = (person for person in others if person in self._met and not self._people[person].is_animal)
            return min(humans, key=lambda person: not self._is_one_person(person), default=None)
        if sentence.to in others:
            return sentence.to
        if sentence.to and self._people[sentence.to].is_crowd and (crowds := self._crowds(others)):
            return crowds[0]
        if sentence.speaker == self._muttering:
            return None
        answer = self._answers.get(sentence.id)
        return self._addressed(sentence, sentence.speaker, [x for x in others if x in self._met or x == answer])

    def hear(self, speaker: CharacterId, listener: CharacterId | None) -> None:
        """Note a speech, once its listener is known."""
        self.speakers = unique((speaker, listener, *self.speakers))[:2]
        self._newcomer, self._named, self._entering, self._holding_forth = None, (), (), speaker

    def _addressed(self, line: Sentence, speaker: CharacterId, others: list[CharacterId]) -> CharacterId | None:
        """The listener of a speech that names none, by the first of these signs that fits."""
        answer, named = self._answers.get(line.id), [each for each in self._named if each != speaker]
        individuals = list(filter(self._is_one_person, named))
        if len(self._entering) == 1 and self._entering[0] in others and self._is_one_person(self._entering[0]):
            return self._entering[0]
        sequel = self._sequels.get(line.id, ())
        concerned = [each for each in sequel if each != speaker and self._is_one_person(each)]
        if speaker in sequel and len(concerned) == 1 and concerned == individuals:
            # The action has them on both sides of the speech.
            return concerned[0] if concerned[0] in others else None
        if speaker in self._named and len(individuals) == 1 and individuals[0] in others:
            return individuals[0]
        outsiders = [each for each in named if not self._are_of_a_kind(each, speaker)]
        if len(outsiders) == 1 < len(named) and outsiders[0] in others:
            # One of the officers who have just seized someone speaks to him, or else to another of them.
            return outsiders[0] if answer in (None, outsiders[0]) else None
        if answer in others and answer in named:
            return answer
        pets = [each for each in named if each in others and self._people[each].is_animal]
        if pets and speaker in self._named and not (answer or individuals):
            return pets[0]
        crowds = self._crowds(others)
        if crowds and not answer and names.addresses_a_crowd(self._people[speaker].name):
            return crowds[0]
        if before := next((each for each in (self._newcomer, *self.speakers) if each in others), None):
            return before if self._is_still_with(before, line, speaker, concerned) else None
        if answer:
            return answer if answer in others else None
        if (reply := self._replies.get(line.id)) in others:
            return reply
        humans = [each for each in others if not self._people[each].is_animal]
        return humans[0] if len(humans) == 1 and (self.speakers or concerned[:1] in ([], humans)) else None

    def _is_still_with(
        self, partner: CharacterId, line: Sentence, speaker: CharacterId, concerned: list[CharacterId]
    ) -> bool:
        """Whether a speech is to the last speaker or the newcomer. `concerned` are in the action that follows it."""
        if line.kind == "parenthetical" and gestures_of(line.cues):
            # What is done in an aside answers what has just been said.
            return True
        sequel = self._sequels.get(line.id, ())
        # Whoever is brought on and does not reply may not have been noticed.
        unsure = partner == self._newcomer or sequel == (speaker,)
        expected = self._answers.get(line.id) or (self._replies.get(line.id) if unsure else None)
        if concerned[:1] not in ([], [partner]) and (partner == self._newcomer or speaker in sequel):
            expected = expected if partner in sequel and speaker in sequel else concerned[0]
        return expected in (None, partner)

    def _are_of_a_kind(self, one: CharacterId, other: CharacterId) -> bool:
        """Whether they share a name, as `OFFICER 1`, `OFFICER 2` and `OFFICERS` do."""
        return len({self._people[each].name.casefold().rstrip("0123456789# s들") for each in (one, other)}) == 1

    def _crowds(self, among: Sequence[CharacterId]) -> list[CharacterId]:
        return [each for each in among if self._people[each].is_crowd]

    def _is_one_person(self, person: CharacterId) -> bool:
        return self._people[person].is_one_person


def _sequels(sentences: Sequence[Sentence]) -> dict[LineId, tuple[CharacterId, ...]]:
    """For each line of a speech that action follows, the people in that action."""
    sequels: dict[LineId, tuple[CharacterId, ...]] = {}
    seen: tuple[CharacterId, ...] = ()
    for sentence in reversed(sentences):
        if sentence.spoken:
            sequels[sentence.id] = seen
            seen = seen if sentence.continues else ()
        elif sentence.seen:
            seen = sentence.seen
    return sequels


def _replies(sentences: Sequence[Sentence]) -> tuple[dict[LineId, CharacterId], dict[LineId, CharacterId]]:
    """The next other person to speak after each line of speech; and the same, where they do so at once."""
    replies: dict[LineId, CharacterId] = {}
    answers: dict[LineId, CharacterId] = {}
    coming: tuple[CharacterId, ...] = ()
    unbroken: tuple[CharacterId, ...] = ()
    for sentence in reversed(sentences):
        if sentence.speaker and not sentence.voice:
            coming, unbroken = (unique((sentence.speaker, *each))[:2] for each in (coming, unbroken))
            if len(coming) > 1:
                replies[sentence.id] = coming[1]
            if len(unbroken) > 1:
                answers[sentence.id] = unbroken[1]
        elif sentence.seen:
            unbroken = ()
    return replies, answers
