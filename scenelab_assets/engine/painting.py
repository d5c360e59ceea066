"""Having an image model paint each question."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from scenelab_assets.engine.asking import Keep, all_of
from scenelab_assets.engine.given import Settings
from scenelab_assets.engine.items import Brief, digest
from scenelab_assets.engine.ports import Files, Models
from scenelab_assets.engine.prompts import picture_prompt
from scenelab_assets.engine.question import Question
from scenelab_assets.film.pictures import Picture, Reference
from scenelab_resources.models.contract import Attachment, CallFailed, ImageRequest, Model, Refused


def stored_picture(files: Files, content: bytes) -> Picture:
    return Picture(path=files.make(".jpg", lambda: content), basis=digest(content)[:32])


def image_request(
    question: Question, model: Model, style: str, attachments: Sequence[Attachment], *, softened: bool = False
) -> ImageRequest:
    brief: Brief = question.item.subject
    prompt = picture_prompt(question.step, brief, style, softened=softened)
    return ImageRequest(model, question.step.id, prompt, brief.ratio, tuple(attachments))


@dataclass(frozen=True)
class Painting:
    models: Models
    model: Model
    settings: Settings
    files: Files
    keep: Keep
    picture_of: Callable[[str], Awaitable[Picture | None]]
    """Waits for another item of this step; None if that has no picture of its own."""

    async def ask(self, questions: Sequence[Question]) -> None:
        # Those that others follow go first. The limit bounds the references held in memory, not the calls.
        followed = {question.item.precedent.key for question in questions if question.item.precedent}
        loaded = asyncio.Semaphore(64)
        await all_of(self._paint(each, loaded) for each in sorted(questions, key=lambda q: q.item.key not in followed))

    async def _paint(self, question: Question, loaded: asyncio.Semaphore) -> None:
        references = list(question.item.subject.references)
        try:
            if (precedent := question.item.precedent) and (picture := await self.picture_of(precedent.key)):
                references.append(Reference(kind=precedent.kind, label=precedent.label, picture=picture))
            async with loaded:
                content = await self._content(question, await asyncio.to_thread(self._attach, references))
            await self.keep({question: await asyncio.to_thread(stored_picture, self.files, content)})
        except CallFailed as error:
            await self.keep({question: error})
        except BaseException:
            await self.keep({question: CallFailed("The run stopped.")})
            raise

    def _attach(self, references: Sequence[Reference]) -> list[Attachment]:
        return [Attachment(each.kind, each.label, self.files.read(each.picture.path)) for each in references]

    async def _content(self, question: Question, attachments: Sequence[Attachment]) -> bytes:
        style = self.settings.style
        try:
            return await self.models.image(image_request(question, self.model, style, attachments))
        except Refused:
            return await self.models.image(image_request(question, self.model, style, attachments, softened=True))
