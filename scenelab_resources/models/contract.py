"""What is asked of a model, and the ways in which it can fail. Nothing here imports a vendor's SDK."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from scenelab_resources.errors import ScenelabError, Waiting

Provider = Literal["offline", "openai", "gemini", "local", "fal"]
Tier = Literal["cheap", "strong"]


@dataclass(frozen=True)
class Model:
    provider: Provider
    name: str = ""

    def __str__(self) -> str:
        return f"{self.provider}:{self.name}" if self.name else self.provider


OFFLINE = Model("offline")


@dataclass(frozen=True)
class Attachment:
    kind: str
    label: str
    content: bytes
    """A JPEG or a PNG."""


@dataclass(frozen=True)
class TextRequest:
    model: Model
    purpose: str
    """The step, for the ledger and for concurrency limits."""
    instructions: str
    data: str
    """JSON. It is the user's text, and never goes among the instructions."""
    reply: type[BaseModel]
    """The shape asked for. The caller validates what comes back."""
    expected_output_tokens: int
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True)
class ImageRequest:
    model: Model
    purpose: str
    prompt: str
    ratio: float
    """Width over height. The picture comes back as a JPEG of exactly this shape."""
    attachments: tuple[Attachment, ...] = ()


class CallFailed(ScenelabError):
    """One call failed for good, after any retries. Other calls may still succeed."""

    code = "model_call_failed"


class CutOff(CallFailed):
    code = "reply_cut_off"


class Refused(CallFailed):
    code = "model_refused"


class VendorUnusable(ScenelabError):
    """No call can succeed until a person acts: a missing or bad key, spent quota, an unknown model."""

    code = "vendor_unusable"


class ConsentNeeded(Waiting):
    code = "consent_needed"


class BudgetSpent(Waiting):
    code = "budget_spent"


class Cancelled(ScenelabError):
    """The run was interrupted before this call was sent."""

    code = "cancelled"
