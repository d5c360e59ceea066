"""Answering one step's items: by a person, from the store, by the rules, or by a model, in that order."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from scenelab_assets.engine.asking import Asking, Outcome, all_of, batches, text_request
from scenelab_assets.engine.configuration import Configuration, by_rules, configuration
from scenelab_assets.engine.editing import PIN_LOST, edited, pinned_path, wholly_edited
from scenelab_assets.engine.items import Answered, Item, Standing, digest
from scenelab_assets.engine.orders import Orders
from scenelab_assets.engine.painting import Painting, likely_requests
from scenelab_assets.engine.ports import Take
from scenelab_assets.engine.question import Question
from scenelab_assets.engine.situation import Situation
from scenelab_assets.engine.step import Step
from scenelab_assets.film.pictures import Picture
from scenelab_assets.records import Record
from scenelab_resources.errors import ScenelabError
from scenelab_resources.models.contract import OFFLINE, CallFailed, ImageRequest, TextRequest

_CLAIM_POLL_SECONDS = 0.25
_DRAWN_AT_ONCE = 12
_CHUNKS_IN_FLIGHT = 16


class Answering:
    def __init__(
        self, step: Step, situation: Situation, orders: Orders, items: Iterable[Item[Any]], kept: Sequence[str]
    ) -> None:
        """`kept` are the earlier configurations whose answers were adopted."""
        self.step, self.situation, self.orders = step, situation, orders
        self.model = situation.settings.model_for(step)
        self.questions = [Question(step, item) for item in items]
        self._by_key = {question.item.key: question for question in self.questions}
        if len(self._by_key) != len(self.questions):
            raise ValueError(f"{step.id} yields {Counter(q.item.key for q in self.questions).most_common(1)} twice")
        self._configuration, self._rules = configuration(step, situation.settings), by_rules(step)
        self._kept = kept
        self._read_edits()
        self._takes: dict[tuple[str, bool], Take] = {}
        self._replacing: dict[tuple[str, bool], str] = {}
        self._gaps: dict[str, tuple[Standing, str]] = {}
        self._stand_ins: dict[str, Record] = {}
        self._arrivals: dict[str, asyncio.Event] = {}
        self._storing = asyncio.Lock()
        self._done = self._total = 0
        self.requests: list[TextRequest | ImageRequest] = []
        """In a forecast, the calls that a run would make."""

    def _read_edits(self) -> None:
        """A pin whose picture is lost gives way, or its step could never again be fresh."""
        edits = self.situation.decisions_for(self.step).edits()
        pins = {key: pinned_path(each) for key, each in edits.items()} if self.step.makes_pictures else {}
        lost = self.situation.files.missing(list(filter(None, pins.values())))
        self._unpinned = {key for key, path in pins.items() if path in lost}
        self._edits = {key: each for key, each in edits.items() if key not in self._unpinned}

    async def answer(self, *, forced: bool) -> dict[str, Answered[Any, Any]]:
        wanted = await asyncio.to_thread(self._unanswered, forced)
        free = [question for question in wanted if not self._is_paid(question)]
        paid = [question for question in wanted if self._is_paid(question)]
        self._total = len(wanted)
        self.orders.progress(self.step.id, 0, self._total)
        if self.orders.models:
            await (self._once(free) if self.step.canon else self._by_rules(free))
            await self._once(paid)
        else:
            self._forecast(free, paid)
        if self._unpinned:
            # The rules may just have drawn the very same picture.
            await asyncio.to_thread(self._read_edits)
        await self._stand_in()
        answers = await asyncio.to_thread(lambda: {key: self._answered(each) for key, each in self._by_key.items()})
        names = self.orders.scope.names
        return {key: replace(each, forced=names(each.item)) for key, each in answers.items()} if forced else answers

    def take_of(self, question: Question) -> Take | None:
        return self._takes.get(self._slot(question))

    def _is_paid(self, question: Question) -> bool:
        return self.model != OFFLINE and not question.item.by_rules

    def _slot(self, question: Question) -> tuple[str, bool]:
        return question.address, self._is_paid(question)

    def _unanswered(self, forced: bool) -> list[Question]:
        """One question for each address that needs an answer in this run."""
        scope = self.orders.scope
        self._look_up(self.questions)
        wanted: dict[tuple[str, bool], Question] = {}
        for question in self.questions:
            slot = self._slot(question)
            if wholly_edited(question, self._edits.get(question.item.key, ())):
                continue
            if forced and scope.names(question.item) and slot in self._takes:
                self._replacing[slot] = self._takes.pop(slot).id
            if slot not in self._takes and (not self._is_paid(question) or scope.needs(question.item)):
                wanted.setdefault(slot, question)
        if self.step.by == "text" and not forced:
            self._recall([question for question in wanted.values() if self._is_paid(question)])
        return list(wanted.values())

    def _look_up(self, questions: Sequence[Question]) -> None:
        found: dict[tuple[str, bool], Take] = {}
        for paid in {self._is_paid(question) for question in questions}:
            addresses = {question.address for question in questions if self._is_paid(question) == paid}
            hashes = [self._configuration.hash, *self._kept] if paid else [*self._kept, self._rules.hash]
            takes = self.situation.store.chosen(self.step.id, addresses, hashes)
            found |= {(address, paid): take for address, take in takes.items()}
        if self.step.makes_pictures:
            paths = {slot: Picture.model_validate_json(take.answer).path for slot, take in found.items()}
            lost = self.situation.files.missing(paths.values())
            self._replacing |= {slot: found[slot].id for slot, path in paths.items() if path in lost}
        self._takes |= {slot: take for slot, take in found.items() if take.id != self._replacing.get(slot)}

    def _recall(self, questions: Sequence[Question]) -> None:
        if checkpoint := self.situation.checkpoints.get(self.step.id):
            ids = {question: checkpoint.header.takes.get(question.item.key, "") for question in questions}
            takes = self.situation.store.by_id(set(ids.values()))
            for question, id_ in ids.items():
                if id_ in takes and takes[id_].config_hash in (self._configuration.hash, *self._kept):
                    question.recall(takes[id_])

    def _forecast(self, free: Sequence[Question], paid: Sequence[Question]) -> None:
        if self.step.by == "text":
            self._takes |= {self._slot(each): each.take(each.by_rules(), self._rules) for each in free}
            self.requests += [text_request(batch, self.model) for batch in batches(paid, self.model)]
        else:
            self._gaps |= {question.address: ("pending", "") for question in free}
            for question in paid:
                self.requests += likely_requests(question, self.model, self.situation.settings)
        self._gaps |= {question.address: ("pending", "") for question in paid}

    async def _once(self, questions: Sequence[Question]) -> None:
        """Claim each before working on it, and wait for those that another run has claimed."""
        store = self.situation.store
        while questions:
            self.orders.heed_interrupt()
            claimed = await asyncio.to_thread(store.claim, self.step.id, [each.address for each in questions])
            try:
                await asyncio.to_thread(self._look_up, questions)
                questions = [each for each in questions if not self.take_of(each)]
                if mine := [each for each in questions if each.address in claimed]:
                    await (self._by_model(mine) if self._is_paid(mine[0]) else self._by_rules(mine))
            finally:
                await asyncio.to_thread(store.release, self.step.id, claimed)
            if questions := [each for each in questions if each.address not in claimed]:
                await asyncio.sleep(_CLAIM_POLL_SECONDS)

    async def _by_model(self, questions: Sequence[Question]) -> None:
        models, situation = self.orders.models, self.situation
        assert models

        async def keep(outcomes: Mapping[Question, Outcome]) -> None:
            await self._keep(outcomes, self._configuration)

        if self.step.by == "text":
            await Asking(models, self.model, keep).ask(questions)
        else:
            self._arrivals = {question.address: asyncio.Event() for question in questions}
            painting = Painting(
                models, self.model, situation.settings, situation.files, keep, self._picture_of, self._ticket
            )
            await painting.ask(questions)

    def _ticket(self, question: Question) -> str:
        replacing = self._replacing.get(self._slot(question), "")
        return digest(f"{self.step.id} {question.address} {self._configuration.hash} {replacing}")[:32]

    async def _picture_of(self, key: str) -> Picture | None:
        if not (question := self._by_key.get(key)):
            return None
        if arrival := self._arrivals.get(question.address):
            await arrival.wait()
        answered = self._answered(question) if self.take_of(question) or self._pinned(question) else None
        return answered.answer if answered else None

    def _pinned(self, question: Question) -> bool:
        return wholly_edited(question, self._edits.get(question.item.key, ()))

    async def _by_rules(self, questions: Sequence[Question]) -> None:
        if not self.step.makes_pictures:
            await self._keep(await asyncio.to_thread(lambda: {q: q.by_rules() for q in questions}), self._rules)
            return
        self.orders.easel.expect(len(questions))
        in_flight = asyncio.Semaphore(_CHUNKS_IN_FLIGHT)

        async def draw(chunk: Sequence[Question]) -> None:
            async with in_flight:
                self.orders.heed_interrupt()
                await self._keep(await self._drawn(chunk), self._rules)

        await all_of(draw(questions[at : at + _DRAWN_AT_ONCE]) for at in range(0, len(questions), _DRAWN_AT_ONCE))

    async def _drawn(self, questions: Sequence[Question]) -> dict[Question, Picture]:
        assert self.step.rules
        drawings = await self.orders.easel.draw(self.step.rules, [question.item.subject for question in questions])

        def stored(question: Question, drawing: bytes | Picture) -> Picture:
            if isinstance(drawing, Picture):
                return drawing
            return Picture(path=self.situation.files.make(".jpg", lambda: drawing), basis=question.fingerprint)

        return await asyncio.to_thread(lambda: {q: stored(q, d) for q, d in zip(questions, drawings, strict=True)})

    async def _keep(self, outcomes: Mapping[Question, Outcome], made_by: Configuration) -> None:
        def store() -> None:
            takes = {self._slot(q): q.take(a, made_by) for q, a in outcomes.items() if not isinstance(a, CallFailed)}
            # The first new take gives up all the old ones, so a plain run finishes a forced one that was cut short.
            replacing = [id_ for slot, id_ in self._replacing.items() if slot not in self._takes]
            self.situation.store.add(list(takes.values()), replacing)
            self._takes |= takes

        try:
            async with self._storing:
                await asyncio.to_thread(store)
        finally:
            for question, outcome in outcomes.items():
                if isinstance(outcome, CallFailed):
                    self._gaps[question.address] = ("failed", str(outcome))
                if arrival := self._arrivals.get(question.address):
                    arrival.set()
        self._done += len(outcomes)
        self.orders.progress(self.step.id, self._done, self._total)

    async def _stand_in(self) -> None:
        """Give each question that is still without a take something for later steps to go on with."""
        lacking = [each for each in self.questions if not self.take_of(each) and not self._pinned(each)]
        failed = {each: gap[1] for each in lacking if (gap := self._gaps.get(each.address)) and gap[0] == "failed"}
        if failed and not self.step.stand_in:
            question, reason = next(iter(failed.items()))
            remedy = f"Run it again, or give it another model with `scenelab config`: llm_config.{self.step.id}=offline"
            raise ScenelabError(f"{self.step.id} failed at {question.item.key}. {reason}", remedy)
        if not self.step.makes_pictures:
            self._stand_ins = {each.item.key: self._text_for(each) for each in lacking}
        elif self.orders.models:
            self.orders.easel.expect(len(lacking))
            for at in range(0, len(lacking), _DRAWN_AT_ONCE):
                drawn = await self._drawn(lacking[at : at + _DRAWN_AT_ONCE])
                self._stand_ins |= {question.item.key: picture for question, picture in drawn.items()}
        else:
            self._stand_ins = {each.item.key: Picture(path="", basis=each.fingerprint) for each in lacking}

    def _text_for(self, question: Question) -> Record:
        match self._gaps.get(question.address):
            case ("pending", _):
                return question.likely_answer()
            case ("failed", _):
                return question.by_rules()
        return question.previous or question.by_rules()

    def _answered(self, question: Question) -> Answered[Any, Any]:
        item, edits = question.item, self._edits.get(question.item.key, ())
        if take := self.take_of(question):
            answered = Answered(item, question.resolved(take.answer), by_model=take.model != str(OFFLINE))
            if self.step.doubter and take.fingerprint != question.fingerprint:
                answered = replace(answered, reason=self.step.doubter(item.subject, answered.answer) or "")
        elif item.key in self._stand_ins:
            standing, reason = self._gaps.get(question.address, ("deferred", "It is outside the chosen scenes."))
            answered = Answered(item, self._stand_ins[item.key], standing, reason)
        else:
            return edited(question, edits, None)
        if item.key in self._unpinned and answered.standing == "answered":
            return replace(answered, reason=PIN_LOST)
        return edited(question, edits, answered) if edits else answered
