"""Having an image model paint each question."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from pydantic import ConfigDict, ValidationError

from scenelab_assets.engine.calling import CallLine, Outcome, all_of
from scenelab_assets.engine.given import Settings
from scenelab_assets.engine.items import Brief, digest
from scenelab_assets.engine.ports import Files, ModelPort
from scenelab_assets.engine.prompts import own_prompt, picture_prompt
from scenelab_assets.engine.question import Question
from scenelab_assets.film.pictures import Picture, Reference
from scenelab_assets.records import Record
from scenelab_resources.models.contract import (
    Attachment,
    BatchPending,
    CallFailed,
    CutOff,
    ImageRequest,
    Model,
    Refused,
    TextRequest,
    Unanswered,
)
from scenelab_resources.models.prices import choose_model

_COMPARED = ("character", "background")


class _Verdict(Record):
    model_config = ConfigDict(title="vision_check")

    fault: str | None


def stored_picture(files: Files, content: bytes) -> Picture:
    return Picture(path=files.make(".jpg", lambda: content), basis=digest(content)[:32])


def image_request(
    question: Question, model: Model, style: str, attachments: Sequence[Attachment], *, softened: bool = False
) -> ImageRequest:
    brief: Brief = question.item.subject
    prompt = picture_prompt(question.step, brief, style, softened=softened)
    return ImageRequest(model, question.step.id, prompt, brief.ratio, tuple(attachments))


def check_request(request: ImageRequest, content: bytes) -> TextRequest:
    """The vendor that drew a picture looks at it, so that checking needs no other key."""
    shown = (Attachment("picture", "The picture", content), *(a for a in request.attachments if a.kind in _COMPARED))
    model, brief = choose_model(request.model.provider, "text", "cheap"), {"brief": request.prompt}
    data = json.dumps(brief, ensure_ascii=False)
    return TextRequest(model, "vision_check", own_prompt("vision_check"), data, _Verdict, 30, shown)


async def fault_in_picture(models: ModelPort, request: ImageRequest, content: bytes) -> str | None:
    try:
        return _Verdict.model_validate_json(await models.text(check_request(request, content))).fault
    except ValidationError:
        return None


def likely_requests(question: Question, model: Model, settings: Settings) -> list[TextRequest | ImageRequest]:
    """For a forecast, in which no picture is read."""
    references = [*question.item.subject.references, *filter(None, [question.item.precedent])]
    request = image_request(question, model, settings.style, [Attachment(r.kind, r.label, b"") for r in references])
    return [request, check_request(request, b"")] if settings.vision_check else [request]


@dataclass(frozen=True)
class Painting:
    """In the tray, a picture is named by its question's mark."""

    line: CallLine
    picture_of: Callable[[str], Awaitable[Picture | None]]
    """Waits for another item of this step; None if that has no picture of its own."""
    _batched: set[str] = field(default_factory=set)

    async def ask(self, questions: Sequence[Question]) -> None:
        # Those that others follow go first. The limit bounds the references held in memory, not the calls.
        followed = {question.item.precedent.key for question in questions if question.item.precedent}
        loaded = asyncio.Semaphore(64)
        await all_of(self._paint(each, loaded) for each in sorted(questions, key=lambda q: q.item.key not in followed))

    async def _paint(self, question: Question, loaded: asyncio.Semaphore) -> None:
        line, situation = self.line, self.line.shelf.situation
        references = list(question.item.subject.references)
        first, second = (f"{line.shelf.mark(question)}.{number}" for number in (1, 2))
        content, failure = b"", CallFailed("The run stopped.")
        try:
            if any(each.picture.makeshift for each in references):
                raise Unanswered("It waits for a reference picture that did not arrive.")
            if (precedent := question.item.precedent) and (picture := await self.picture_of(precedent.key)):
                references.append(Reference(kind=precedent.kind, label=precedent.label, picture=picture))
            elif precedent and precedent.key in self._batched:
                raise BatchPending
            async with loaded:
                request, content = await self._drawn(question, await asyncio.to_thread(self._attach, references), first)
                if situation.settings.vision_check:
                    content = await self._left(second, request) or await self._checked(request, content, second)
        except CallFailed as error:
            failure = error
        except BatchPending:
            self._batched.add(question.item.key)
            raise
        finally:
            # A picture that was paid for is kept, whatever became of its check. Those that follow it wait for this.
            outcome: Outcome = failure
            try:
                if content:
                    outcome = await asyncio.to_thread(stored_picture, situation.files, content)
            finally:
                await line.keep({question: outcome})
            if content:
                line.clear(first)
                line.clear(second)

    def _attach(self, references: Sequence[Reference]) -> list[Attachment]:
        files = self.line.shelf.situation.files
        return [Attachment(each.kind, each.label, files.read(each.picture.path)) for each in references]

    async def _left(self, name: str, request: ImageRequest) -> bytes:
        """The picture that an earlier run left in the tray, if it is whole."""
        if self.line.resuming and (content := self.line.tray.get(name)):
            from scenelab_resources.models.pictures import cropped

            with suppress(OSError):
                return await asyncio.to_thread(cropped, content, request.ratio)
        return b""

    async def _bought(self, request: ImageRequest, name: str) -> bytes:
        return await self.line.models.image(replace(request, arrived=partial(self.line.tray.__setitem__, name)))

    async def _checked(self, request: ImageRequest, content: bytes, name: str) -> bytes:
        if fault := await fault_in_picture(self.line.models, request, content):
            return await self._bought(replace(request, prompt=f"{request.prompt}\nAbove all: {fault}"), name)
        return content

    async def _drawn(self, question: Question, shown: Sequence[Attachment], name: str) -> tuple[ImageRequest, bytes]:
        shelf = self.line.shelf
        request = image_request(question, shelf.model, shelf.situation.settings.style, shown)
        if content := await self._left(name, request):
            return request, content
        try:
            return request, await self._bought(replace(request, ticket=shelf.ticket(question)), name)
        except CutOff:
            pass
        except Refused:
            request = image_request(question, shelf.model, shelf.situation.settings.style, shown, softened=True)
        return request, await self._bought(request, name)
