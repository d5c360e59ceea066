"""Answering one step's items: by a person, from the store, by the rules, or by a model, in that order."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from scenelab_assets.engine.asking import batches, text_request
from scenelab_assets.engine.editing import PIN_LOST, edited, pinned_path, wholly_edited
from scenelab_assets.engine.faults import Sparing
from scenelab_assets.engine.items import Answered, Standing
from scenelab_assets.engine.making import Making
from scenelab_assets.engine.orders import Orders
from scenelab_assets.engine.painting import likely_requests
from scenelab_assets.engine.question import Question
from scenelab_assets.engine.shelf import Shelf, Slot
from scenelab_assets.film.pictures import Picture
from scenelab_assets.records import Record
from scenelab_resources.errors import ScenelabError
from scenelab_resources.models.contract import OFFLINE, ImageRequest, TextRequest


class Answering:
    def __init__(self, shelf: Shelf, orders: Orders, sparing: Sparing, *, forced: bool) -> None:
        self.shelf, self._orders, self._sparing, self._forced = shelf, orders, sparing, forced
        self._step, self._situation = shelf.step, shelf.situation
        self._making = Making(shelf, orders, self._picture_of, forced=forced)
        self._read_edits()
        self._gaps: dict[str, tuple[Standing, str]] = {}
        self._stand_ins: dict[Question, Record] = {}
        self.not_redone: dict[str, str] = {}
        """By key, why a forced item has its earlier answer still."""
        self.requests: list[TextRequest | ImageRequest] = []
        """In a forecast, the calls that a run would make."""

    def _read_edits(self) -> None:
        """A pin whose picture is lost gives way, or its step could never again be fresh."""
        edits = self._situation.decisions_for(self._step).edits()
        pins = {key: pinned_path(each) for key, each in edits.items()} if self._step.makes_pictures else {}
        lost = self._situation.files.missing(list(filter(None, pins.values())))
        self._unpinned = {key for key, path in pins.items() if path in lost}
        self._edits = {key: each for key, each in edits.items() if key not in self._unpinned}

    async def answer(self) -> dict[str, Answered[Any, Any]]:
        wanted = await asyncio.to_thread(self._unanswered)
        free = [question for question in wanted if not self.shelf.is_paid(question)]
        paid = [question for question in wanted if self.shelf.is_paid(question)]
        if self._orders.models:
            await self._make(free, paid)
        else:
            self._forecast(free, paid)
        if self._unpinned:
            # The rules may just have drawn the very same picture.
            await asyncio.to_thread(self._read_edits)
        await self._stand_in()
        answers = await asyncio.to_thread(lambda: {q.item.key: self._answered(q) for q in self.shelf.questions})
        names = self._orders.scope.names
        return {key: replace(a, forced=names(a.item)) for key, a in answers.items()} if self._forced else answers

    def _pinned(self, question: Question) -> bool:
        return wholly_edited(question, self._edits.get(question.item.key, ()))

    def _lacks_an_answer(self, question: Question) -> bool:
        return not self.shelf.take_of(question) and not self._pinned(question)

    def _picture_of(self, question: Question) -> Picture | None:
        return None if self._lacks_an_answer(question) else self._answered(question).answer

    def _unanswered(self) -> list[Question]:
        """One question for each address that needs an answer in this run."""
        shelf, scope = self.shelf, self._orders.scope
        shelf.look_up(shelf.questions)
        if self._step.by_scene:
            self._try_the_rules()
        if self._orders.carry:
            shelf.carry_over()
        spares = (each for each in shelf.questions if each.item.spare and not scope.names(each.item))
        if unbought := [each for each in spares if shelf.is_paid(each) and not shelf.take_of(each)]:
            shelf.leave_to_rules(unbought)
        wanted: dict[Slot, Question] = {}
        for question in shelf.questions:
            if self._pinned(question):
                continue
            if self._forced and scope.names(question.item):
                shelf.set_aside(question)
            if not shelf.take_of(question) and (not shelf.is_paid(question) or scope.needs(question.item)):
                wanted.setdefault(shelf.slot(question), question)
        if self._step.by == "text" and not self._forced:
            shelf.recall([each for each in shelf.questions if shelf.is_paid(each) and not shelf.take_of(each)])
        return list(wanted.values())

    def _try_the_rules(self) -> None:
        """Before anything is paid for: a model's answer, too, is asked for and stored with the rules' beside it."""
        shelf, sparing = self.shelf, self._sparing
        for question in shelf.questions:
            if self._forced or not shelf.take_of(question):
                with sparing.risking(sparing.scene_of(question.item.key)):
                    question.localised(question.by_rules)
        shelf.questions = [each for each in shelf.questions if sparing.scene_of(each.item.key) not in sparing.left_out]

    async def _make(self, free: Sequence[Question], paid: Sequence[Question]) -> None:
        await self._making.make(free, paid)
        failures = self._making.failures
        self._gaps = {address: ("failed", reason) for address, reason in failures.items()}
        if failures and self._step.stand_in:
            failed = [each for each in self.shelf.questions if each.address in failures]
            kept = await asyncio.to_thread(self.shelf.take_back, failed)
            self.not_redone = {each.item.key: failures[each.address] for each in kept}

    def _forecast(self, free: Sequence[Question], paid: Sequence[Question]) -> None:
        model = self.shelf.model
        if self._step.by == "text":
            self.shelf.suppose({each: each.by_rules for each in free})
            self.requests += [text_request(batch, model) for batch in batches(paid, model)]
        else:
            self._gaps |= {question.address: ("pending", "") for question in free}
            for question in paid:
                self.requests += likely_requests(question, model, self._situation.settings)
        self._gaps |= {question.address: ("pending", "") for question in paid}

    async def _stand_in(self) -> None:
        """Give each question that is still without a take something for later steps to go on with."""
        step, failures = self._step, self._making.failures
        lacking = list(filter(self._lacks_an_answer, self.shelf.questions))
        if not step.stand_in and (failed := next((each for each in lacking if each.address in failures), None)):
            remedy = f"Run it again, or give it another model with `scenelab config`: llm_config.{step.id}=offline"
            raise ScenelabError(f"{step.id} failed at {failed.item.key}. {failures[failed.address]}", remedy)
        if not step.makes_pictures:
            self._stand_ins = {each: self._text_for(each) for each in lacking}
        elif self._orders.models:
            self._stand_ins = dict(await self._making.sketches(lacking))
        else:
            self._stand_ins = {each: Picture(path="", basis=self._basis_to_come(each)) for each in lacking}

    def _basis_to_come(self, question: Question) -> str:
        """A refused picture's sketch has been drawn from. If it is answered next time, all of that is bought anew."""
        retried = self._orders.pricing and self.shelf.is_paid(question)
        return f"new {question.fingerprint}" if retried else question.fingerprint

    def _text_for(self, question: Question) -> Record:
        match self._gaps.get(question.address):
            case ("pending", _):
                return question.likely_answer()
            case ("failed", _):
                return question.by_rules
        return question.previous or question.by_rules

    def _answered(self, question: Question) -> Answered[Any, Any]:
        item, edits = question.item, self._edits.get(question.item.key, ())
        if take := self.shelf.take_of(question):
            answered = Answered(item, question.resolved(take.answer), by_model=take.model != str(OFFLINE))
            if self._step.doubter and take.fingerprint != question.fingerprint:
                answered = replace(answered, reason=self._step.doubter(item.subject, answered.answer) or "")
        elif question in self._stand_ins:
            standing, reason = self._gaps.get(question.address, ("deferred", "It is outside the chosen scenes."))
            answered = Answered(item, self._stand_ins[question], standing, reason)
        else:
            return edited(question, edits, None)
        if item.key in self._unpinned and answered.standing == "answered":
            return replace(answered, reason=PIN_LOST)
        return edited(question, edits, answered) if edits else answered
