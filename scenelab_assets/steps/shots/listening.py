"""Whom each line is addressed to."""

from collections.abc import Sequence

from scenelab_assets.film.people.physiques import ANIMALS
from scenelab_assets.records import CharacterId, LineId
from scenelab_assets.steps.shots.passages import Passage, Sentence, unique


class Listeners:
    """Give it a segment's sentences in order."""

    def __init__(self, passage: Passage) -> None:
        self._people, self._replies = passage.people, _replies(passage.sentences)
        self.speakers: tuple[CharacterId, ...] = ()
        """The last two, the latest first."""
        self._newcomer: CharacterId | None = None
        """Whoever the action has brought on since the last speech."""
        self._pair: tuple[CharacterId, ...] = ()
        """The two whom the action has just named, if it named two."""

    def meet(self, sentence: Sentence, company: Sequence[CharacterId]) -> None:
        """`company` is those who were there before it."""
        if not sentence.spoken:
            individuals = tuple(filter(self._is_one_person, sentence.seen))
            self._newcomer = next((each for each in individuals if each not in company), self._newcomer)
            self._pair = individuals if len(individuals) == 2 else () if individuals else self._pair

    def of(self, sentence: Sentence, company: Sequence[CharacterId]) -> CharacterId | None:
        humans = [person for person in company if self._people[person].build not in ANIMALS]
        likely: list[CharacterId | None] = []
        if sentence.speaker:
            paired = self._pair if sentence.speaker in self._pair else ()
            likely = [sentence.to, *paired, self._newcomer, *self.speakers, self._replies.get(sentence.id)]
        likely += sorted(humans, key=lambda person: not self._is_one_person(person))
        selves = (sentence.speaker, *sentence.seen[:1])
        return next((each for each in likely if each in company and each not in selves), None)

    def hear(self, speaker: CharacterId, listener: CharacterId | None) -> None:
        addressed = listener if speaker in self._pair else self._newcomer
        self.speakers = unique((speaker, addressed, *self.speakers))[:2]
        self._newcomer, self._pair = None, ()

    def _is_one_person(self, person: CharacterId) -> bool:
        return self._people[person].build not in (*ANIMALS, "crowd")


def _replies(sentences: Sequence[Sentence]) -> dict[LineId, CharacterId]:
    """The next other person to speak after each line of speech."""
    replies = {}
    coming: tuple[CharacterId, ...] = ()
    for sentence in reversed(sentences):
        if sentence.speaker and not sentence.voice:
            coming = unique((sentence.speaker, *coming))[:2]
            if len(coming) > 1:
                replies[sentence.id] = coming[1]
    return replies
