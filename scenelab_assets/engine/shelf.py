"""One step's questions and their takes: the stored ones, those that are being replaced, and the new."""

import threading
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from scenelab_assets.engine.configuration import Configuration, by_rules, configuration
from scenelab_assets.engine.items import Item, digest
from scenelab_assets.engine.ports import StoredTake
from scenelab_assets.engine.question import Question
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_assets.film.pictures import Picture
from scenelab_assets.records import Record
from scenelab_resources.models.contract import OFFLINE

Slot = tuple[str, bool]
"""An address, and whether a model answers it. Twin items share one."""


class Shelf:
    def __init__(self, step: Step, situation: Situation, items: Iterable[Item[Any]], kept: Sequence[str]) -> None:
        """`kept` are the earlier configurations whose answers were adopted."""
        self.step, self.situation, self._kept = step, situation, kept
        self.questions = [Question(step, item) for item in items]
        self.by_key = {question.item.key: question for question in self.questions}
        if len(self.by_key) != len(self.questions):
            raise ValueError(f"{step.id} yields {Counter(q.item.key for q in self.questions).most_common(1)} twice")
        self.model = situation.settings.model_for(step)
        self._configuration, self._rules = configuration(step, situation.settings), by_rules(step)
        self._takes: dict[Slot, StoredTake] = {}
        self._replacing: dict[Slot, str] = {}
        self._set_aside: dict[Slot, StoredTake] = {}
        self._left_to_rules: set[Question] = set()
        self._storing = threading.Lock()

    def is_paid(self, question: Question) -> bool:
        return self.model != OFFLINE and not question.item.by_rules and question not in self._left_to_rules

    def slot(self, question: Question) -> Slot:
        return question.address, self.is_paid(question)

    def take_of(self, question: Question) -> StoredTake | None:
        return self._takes.get(self.slot(question))

    def look_up(self, questions: Sequence[Question]) -> None:
        found: dict[Slot, StoredTake] = {}
        for paid in {self.is_paid(question) for question in questions}:
            addresses = {question.address for question in questions if self.is_paid(question) == paid}
            hashes = [self._configuration.hash, *self._kept] if paid else [*self._kept, self._rules.hash]
            takes = self.situation.store.chosen(self.step.id, addresses, hashes)
            found |= {(address, paid): take for address, take in takes.items()}
        if self.step.makes_pictures:
            paths = {slot: Picture.model_validate_json(take.answer).path for slot, take in found.items()}
            lost = self.situation.files.missing(paths.values())
            self._replacing |= {slot: found[slot].id for slot, path in paths.items() if path in lost}
        self._takes |= {slot: take for slot, take in found.items() if take.id != self._replacing.get(slot)}

    def leave_to_rules(self, questions: Sequence[Question]) -> None:
        self._left_to_rules.update(questions)
        self.look_up(questions)

    def recall(self, questions: Sequence[Question]) -> None:
        """Show each the answer that its key had in the last checkpoint."""
        if checkpoint := self.situation.checkpoints.get(self.step.id):
            ids = {question: checkpoint.header.takes.get(question.item.key, "") for question in questions}
            takes = self.situation.store.by_id(set(ids.values()))
            for question, id_ in ids.items():
                if id_ in takes and takes[id_].config_hash in (self._configuration.hash, *self._kept):
                    question.recall(takes[id_])

    def carry_over(self) -> None:
        """Store for each unanswered question the answer that its key had in the last checkpoint, if that still fits.

        A drawing by code is made again. A picture does not fit if one of its references is yet to be bought.
        """
        header = self.situation.checkpoints[self.step.id].header
        deferred = set(header.deferred)
        ids = {key: id_ for key, id_ in header.takes.items() if key not in deferred}
        takes = self.situation.store.by_id(set(ids.values()))
        answers: dict[Question, Record] = {}
        for question in self.questions:
            take, subject = takes.get(ids.get(question.item.key, "")), question.item.subject
            if self.take_of(question) or not take or self.is_paid(question) == (take.model == str(OFFLINE)):
                continue
            if not self.step.makes_pictures:
                question.recall(take)
                answers |= {question: question.previous} if question.previous else {}
            elif self.is_paid(question) and all(
                each.picture.path or each.kind == "sketch" for each in subject.references
            ):
                answers[question] = question.resolved(take.answer)
        self.store(answers)

    def set_aside(self, question: Question) -> None:
        """For one that is forced."""
        if take := self._takes.pop(slot := self.slot(question), None):
            self._set_aside[slot], self._replacing[slot] = take, take.id

    def take_back(self, questions: Sequence[Question]) -> list[Question]:
        """Choose again the takes that were set aside for these, and return those that had one."""
        takes = {slot: self._set_aside[slot] for slot in map(self.slot, questions) if slot in self._set_aside}
        self.situation.store.add(list(takes.values()))
        self._takes |= takes
        return [question for question in questions if self.slot(question) in takes]

    def suppose(self, answers: Mapping[Question, Record]) -> None:
        """For a forecast, which stores nothing."""
        self._takes |= self._as_takes(answers)

    def store(self, answers: Mapping[Question, Record]) -> None:
        takes = self._as_takes(answers)
        with self._storing:
            # The first new take gives up all the old ones, so a plain run finishes a forced one that was cut short.
            replacing = [id_ for slot, id_ in self._replacing.items() if slot not in self._takes]
            self.situation.store.add(list(takes.values()), replacing)
            self._takes |= takes

    def ticket(self, question: Question) -> str:
        """The same in every run that wants this very take."""
        replacing = self._replacing.get(self.slot(question), "")
        return digest(f"{self.step.id} {question.address} {self._configuration.hash} {replacing}")[:32]

    def mark(self, question: Question) -> str:
        """Names all that is needed to read a reply to it."""
        previous = question.localised(question.previous) if question.previous else ""
        asked = self.step.id, question.address, question.fingerprint, self._configuration.hash, previous
        return digest(" ".join(asked))[:32]

    def _made_by(self, question: Question) -> Configuration:
        return self._configuration if self.is_paid(question) else self._rules

    def _as_takes(self, answers: Mapping[Question, Record]) -> dict[Slot, StoredTake]:
        return {self.slot(each): each.take(answer, self._made_by(each)) for each, answer in answers.items()}
