from pydantic import BaseModel

from scenelab_resources.models.contract import Attachment, ImageRequest, TextRequest
from scenelab_resources.models.prices import choose_model
from scenelab_tests.simulator.calls import new_picture


class vision_check(BaseModel):
    fault: str | None


def text(choice="openai", attachments=()):
    return TextRequest(choose_model(choice, "text", "strong"), "test", "Look.", "{}", vision_check, 20, attachments)


def image(choice="gemini", ratio=16 / 9, attachments=()):
    return ImageRequest(choose_model(choice, "image", "cheap"), "test", "A kitchen at dusk.", ratio, tuple(attachments))


def reference(kind="character", label="MINSU", size=(64, 64)):
    return Attachment(kind, label, new_picture(size))
