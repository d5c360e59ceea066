"""Putting questions to a text model, in batches."""

import asyncio
import json
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import BaseModel, Field, JsonValue, ValidationError, create_model

from scenelab_assets.engine.calling import CallLine, Outcome, all_of
from scenelab_assets.engine.editing import fault_in
from scenelab_assets.engine.prompts import instructions
from scenelab_assets.engine.question import Question
from scenelab_assets.engine.step import Step
from scenelab_assets.records import Record
from scenelab_resources.models.contract import CallFailed, CutOff, Model, Refused, TextRequest, tokens

BATCH_TOKENS = 5000
BATCH_ITEMS = 24
REJECTIONS = 3
"""How often an item may be answered wrongly."""
MISHAPS = 6
"""How often the reply for one item alone may be cut off or unreadable."""
LOCAL_MISHAPS = 2
"""A local model's are seldom chance, and each takes minutes."""


def batches(questions: Iterable[Question], model: Model) -> Iterator[list[Question]]:
    # A local model has a short context and loses count in a list, and its calls are free.
    most = 1 if model.provider == "local" else BATCH_ITEMS
    batch: list[Question] = []
    size = 0
    for question in questions:
        weight = tokens(question.subject_json)
        if batch and (size + weight > BATCH_TOKENS or len(batch) == most):
            yield batch
            batch, size = [], 0
        batch.append(question)
        size += weight
    if batch:
        yield batch


@cache
def reply_shape(step: Step, *, may_hold: bool = False, alone: bool = False) -> type[BaseModel]:
    """No wider than the batch needs, since a model takes whatever way out a schema leaves it."""
    fields: dict[str, Any] = (
        {"still_holds": bool, "answer": step.answer | None} if may_hold else {"answer": step.answer}
    )
    entries: Any = list[create_model("Entry", item=int, **fields)]  # type: ignore[misc]
    return create_model(step.id, answers=(entries, Field(min_length=1, max_length=1 if alone else None)))


def text_request(batch: Sequence[Question], model: Model, rejected: str = "") -> TextRequest:
    step = batch[0].step
    contexts = list(dict.fromkeys(question.item.context for question in batch if question.item.context))
    items = []
    for number, question in enumerate(batch, 1):
        item = {"item": number, "subject": json.loads(question.subject_json)}
        if question.item.context:
            item["context"] = contexts.index(question.item.context)
        if question.previous:
            item["previous"] = json.loads(question.localised(question.previous))
        if rejected:
            item["rejected"] = rejected
        items.append(item)
    data = json.dumps({"contexts": contexts, "items": items}, ensure_ascii=False, separators=(",", ":"))
    # The rules' answer has the same shape as a model's, which is wordier.
    expected = sum(20 + tokens(question.localised(question.by_rules)) * 3 // 2 for question in batch)
    shape = reply_shape(step, may_hold=any(question.previous for question in batch), alone=len(batch) == 1)
    handles = tuple(dict.fromkeys(handle for question in batch for handle in question.handles.ids))
    return TextRequest(model, step.id, instructions(step), data, shape, expected, handles=handles)


class _Entry(BaseModel):
    item: int
    still_holds: bool = False
    answer: JsonValue = None


class _Reply(BaseModel):
    answers: list[_Entry]


def _accepted(question: Question, entry: _Entry | None) -> Record:
    if entry and entry.still_holds and question.previous:
        return question.previous
    if not entry or entry.answer is None:
        raise ValueError("the item was given no answer")
    return question.checked(question.resolved(json.dumps(entry.answer)))


def _reason(question: Question, error: ValueError) -> str:
    if isinstance(error, ValidationError):
        return fault_in(error)
    # A step's check speaks of ids, and the model knows only handles.
    reason = str(error)
    for handle, id_ in sorted(question.handles.ids.items(), key=lambda pair: -len(pair[1])):
        reason = reason.replace(id_, handle)
    return reason


def _entries(text: str, asked: int) -> list[_Entry | None]:
    """One for each item asked, in order. Raises `ValidationError`."""
    # A server that drops the schema wraps its JSON in a fence, or in talk.
    reply = _Reply.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    entries = {entry.item if asked > 1 else 1: entry for entry in reversed(reply.answers)}
    return [entries.get(number) for number in range(1, asked + 1)]


@dataclass(frozen=True)
class Asking:
    """In the tray, a reply is named after its step, and follows a line with the marks of its questions."""

    line: CallLine

    async def ask(self, questions: Sequence[Question]) -> None:
        shelf = self.line.shelf
        if self.line.resuming:
            for name in [name for name in self.line.tray if name.startswith(f"{shelf.step.id}.")]:
                await self._resume(name, questions)
        await all_of(map(self._ask, batches((each for each in questions if not shelf.take_of(each)), shelf.model)))

    async def _resume(self, name: str, questions: Sequence[Question]) -> None:
        marked = {self.line.shelf.mark(each): each for each in questions if not self.line.shelf.take_of(each)}
        marks, _, text = self.line.tray.get(name, b"").decode(errors="replace").partition("\n")
        batch = [marked.get(mark) for mark in marks.split()]
        answers: dict[Question, Outcome] = {}
        with suppress(ValidationError):
            for question, entry in zip(batch, _entries(text, len(batch)), strict=True):
                with suppress(ValueError):
                    answers |= {question: _accepted(question, entry)} if question else {}
        await self.line.keep(answers)
        # Any other may be waiting for another episode, or be a live run's.
        if batch and all(batch):
            self.line.clear(name)

    def _request(self, batch: Sequence[Question], name: str, rejected: str, mishaps: int) -> TextRequest:
        request = text_request(batch, self.line.shelf.model, rejected)
        marks = " ".join(map(self.line.shelf.mark, batch)).encode() + b"\n"

        def arrived(reply: bytes) -> None:
            self.line.tray[name] = marks + reply

        # An item that was cut off alone is given more room.
        return replace(request, expected_output_tokens=request.expected_output_tokens * (1 + mishaps), arrived=arrived)

    async def _ask(self, batch: list[Question], rejected: str = "", rejections: int = 0, mishaps: int = 0) -> None:
        name = f"{self.line.shelf.step.id}.{secrets.token_hex(8)}"
        request = await asyncio.to_thread(self._request, batch, name, rejected, mishaps)
        try:
            entries = _entries(await self.line.models.text(request), len(batch))
        except (CutOff, Refused, ValidationError) as error:
            self.line.clear(name)
            most = LOCAL_MISHAPS if request.model.provider == "local" else MISHAPS
            if len(batch) > 1:
                half = len(batch) // 2
                await all_of([self._ask(batch[:half]), self._ask(batch[half:])])
            elif mishaps + 1 < most and not isinstance(error, Refused):
                await self._ask(batch, rejected, rejections, mishaps + 1)
            else:
                unreadable = CallFailed("The model's replies were not the JSON asked for.")
                await self.line.keep({batch[0]: error if isinstance(error, CallFailed) else unreadable})
            return
        except CallFailed as error:
            await self.line.keep(dict.fromkeys(batch, error))
            return

        outcomes: dict[Question, Outcome] = {}
        wrong: dict[Question, str] = {}
        for question, entry in zip(batch, entries, strict=True):
            try:
                outcomes[question] = _accepted(question, entry)
            except ValueError as error:
                if rejections + 1 < REJECTIONS:
                    wrong[question] = _reason(question, error)
                else:
                    outcomes[question] = CallFailed(f"The model's answer was rejected: {_reason(question, error)}")
        await self.line.keep(outcomes)
        self.line.clear(name)
        await all_of(self._ask([question], why, rejections + 1, mishaps) for question, why in wrong.items())
