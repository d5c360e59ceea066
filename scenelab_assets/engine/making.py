"""Making the takes that a step lacks, by the rules or by a model, each in one run only."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from scenelab_assets.engine.asking import Asking
from scenelab_assets.engine.calling import CallLine, Outcome, all_of
from scenelab_assets.engine.easel import Drawing
from scenelab_assets.engine.faults import FAULT, RuleFault
from scenelab_assets.engine.orders import Orders
from scenelab_assets.engine.painting import Painting
from scenelab_assets.engine.question import Question
from scenelab_assets.engine.shelf import Shelf
from scenelab_assets.film.pictures import Picture
from scenelab_resources.models.contract import CallFailed, Unanswered

_CLAIM_POLL_SECONDS = 0.25
_DRAWN_AT_ONCE = 12
_CHUNKS_IN_FLIGHT = 16


class Making:
    def __init__(
        self, shelf: Shelf, orders: Orders, picture_of: Callable[[Question], Picture | None], *, forced: bool
    ) -> None:
        """`picture_of` gives the picture that a question has by now."""
        self._shelf, self._orders, self._picture_of, self._forced = shelf, orders, picture_of, forced
        self._step, self._situation = shelf.step, shelf.situation
        self._arrivals: dict[str, asyncio.Event] = {}
        self._done = self._total = 0
        self.failures: dict[str, str] = {}
        """The reasons, by address."""
        self._unanswered: set[str] = set()

    async def make(self, free: Sequence[Question], paid: Sequence[Question]) -> None:
        self._total = len(free) + len(paid)
        self._orders.progress(self._step.id, 0, self._total)
        await (self._once(free) if self._step.canon else self._by_rules(free))
        await self._once(paid)

    async def sketches(self, questions: Sequence[Question]) -> dict[Question, Picture]:
        """Drawn by the rules, and kept as no takes. One that they cannot draw has no file."""
        pictures = {each: Picture(path="", basis=each.fingerprint, makeshift=True) for each in questions}
        untried = [each for each in questions if self._shelf.is_paid(each)]
        self._orders.easel.expect(len(untried))
        for chunk in _chunks(untried):
            for question, picture in (await self._drawn(chunk)).items():
                if isinstance(picture, Picture):
                    pictures[question] = picture.but(makeshift=question.address in self._unanswered)
        return pictures

    async def _once(self, questions: Sequence[Question]) -> None:
        """Claim each before working on it, and wait for those that another run has claimed."""
        store, shelf = self._situation.store, self._shelf
        while questions:
            self._orders.heed_interrupt()
            claimed = await asyncio.to_thread(store.claim, self._step.id, [each.address for each in questions])
            try:
                await asyncio.to_thread(shelf.look_up, questions)
                questions = [each for each in questions if not shelf.take_of(each)]
                if mine := [each for each in questions if each.address in claimed]:
                    await (self._by_model(mine) if shelf.is_paid(mine[0]) else self._by_rules(mine))
            finally:
                await asyncio.to_thread(store.release, self._step.id, claimed)
            if questions := [each for each in questions if each.address not in claimed]:
                await asyncio.sleep(_CLAIM_POLL_SECONDS)

    async def _by_model(self, questions: Sequence[Question]) -> None:
        assert self._orders.models
        line = CallLine(self._orders.models, self._shelf, self._keep, self._orders.tray, resuming=not self._forced)
        if self._step.by == "text":
            await Asking(line).ask(questions)
        else:
            self._arrivals = {question.address: asyncio.Event() for question in questions}
            await Painting(line, self._when_painted).ask(questions)

    async def _when_painted(self, key: str) -> Picture | None:
        if not (question := self._shelf.by_key.get(key)):
            return None
        if arrival := self._arrivals.get(question.address):
            await arrival.wait()
        return self._picture_of(question)

    async def _by_rules(self, questions: Sequence[Question]) -> None:
        if not self._step.makes_pictures:
            await self._keep(await asyncio.to_thread(lambda: {each: each.by_rules for each in questions}))
            return
        self._orders.easel.expect(len(questions))
        in_flight = asyncio.Semaphore(_CHUNKS_IN_FLIGHT)

        async def draw(chunk: Sequence[Question]) -> None:
            async with in_flight:
                self._orders.heed_interrupt()
                await self._keep(await self._drawn(chunk))

        await all_of(map(draw, _chunks(questions)))

    async def _drawn(self, questions: Sequence[Question]) -> dict[Question, Outcome]:
        assert self._step.rules
        drawings = await self._orders.easel.draw(self._step.rules, [each.item.subject for each in questions])

        def stored(question: Question, drawing: Drawing) -> Outcome:
            if isinstance(drawing, RuleFault):
                return CallFailed(drawing.report(self._step, question.item.key))
            if isinstance(drawing, Picture):
                return drawing if drawing.path else CallFailed(f"{FAULT} in drawing its sketch.")
            return Picture(path=self._situation.files.make(".jpg", lambda: drawing), basis=question.fingerprint)

        return await asyncio.to_thread(lambda: {q: stored(q, d) for q, d in zip(questions, drawings, strict=True)})

    async def _keep(self, outcomes: Mapping[Question, Outcome]) -> None:
        try:
            if answers := {each: answer for each, answer in outcomes.items() if not isinstance(answer, CallFailed)}:
                await asyncio.to_thread(self._shelf.store, answers)
        finally:
            for question, outcome in outcomes.items():
                if isinstance(outcome, CallFailed):
                    self.failures[question.address] = str(outcome)
                if isinstance(outcome, Unanswered):
                    self._unanswered.add(question.address)
                if arrival := self._arrivals.get(question.address):
                    arrival.set()
        self._done += len(outcomes)
        self._orders.progress(self._step.id, self._done, self._total)


def _chunks(questions: Sequence[Question]) -> list[Sequence[Question]]:
    return [questions[at : at + _DRAWN_AT_ONCE] for at in range(0, len(questions), _DRAWN_AT_ONCE)]
