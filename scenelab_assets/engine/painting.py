"""Having an image model paint each question."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace

from pydantic import ConfigDict, ValidationError

from scenelab_assets.engine.asking import Keep, Outcome, all_of
from scenelab_assets.engine.given import Settings
from scenelab_assets.engine.items import Brief, digest
from scenelab_assets.engine.ports import Files, Models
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


async def fault_in_picture(models: Models, request: ImageRequest, content: bytes) -> str | None:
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
    models: Models
    model: Model
    settings: Settings
    files: Files
    keep: Keep
    picture_of: Callable[[str], Awaitable[Picture | None]]
    """Waits for another item of this step; None if that has no picture of its own."""
    ticket_of: Callable[[Question], str]
    _batched: set[str] = field(default_factory=set)

    async def ask(self, questions: Sequence[Question]) -> None:
        # Those that others follow go first. The limit bounds the references held in memory, not the calls.
        followed = {question.item.precedent.key for question in questions if question.item.precedent}
        loaded = asyncio.Semaphore(64)
        await all_of(self._paint(each, loaded) for each in sorted(questions, key=lambda q: q.item.key not in followed))

    async def _paint(self, question: Question, loaded: asyncio.Semaphore) -> None:
        references = list(question.item.subject.references)
        content, failure = b"", CallFailed("The run stopped.")
        try:
            if (precedent := question.item.precedent) and (picture := await self.picture_of(precedent.key)):
                references.append(Reference(kind=precedent.kind, label=precedent.label, picture=picture))
            elif precedent and precedent.key in self._batched:
                raise BatchPending
            async with loaded:
                request, content = await self._drawn(question, await asyncio.to_thread(self._attach, references))
                if self.settings.vision_check and (fault := await fault_in_picture(self.models, request, content)):
                    content = await self.models.image(replace(request, prompt=f"{request.prompt}\nAbove all: {fault}"))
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
                    outcome = await asyncio.to_thread(stored_picture, self.files, content)
            finally:
                await self.keep({question: outcome})

    def _attach(self, references: Sequence[Reference]) -> list[Attachment]:
        return [Attachment(each.kind, each.label, self.files.read(each.picture.path)) for each in references]

    async def _drawn(self, question: Question, attachments: Sequence[Attachment]) -> tuple[ImageRequest, bytes]:
        request = image_request(question, self.model, self.settings.style, attachments)
        try:
            return request, await self.models.image(replace(request, ticket=self.ticket_of(question)))
        except CutOff:
            pass
        except Refused:
            request = image_request(question, self.model, self.settings.style, attachments, softened=True)
        return request, await self.models.image(request)
