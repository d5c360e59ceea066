"""What is asked of a model, and the ways in which it can fail. Nothing here imports a vendor's SDK."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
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
class _Awaited:
    arrived: Callable[[bytes], None] = field(default=lambda reply: None, kw_only=True, compare=False, repr=False)
    """Called with the raw answer the moment that it comes, before anything that could wait."""


@dataclass(frozen=True)
class TextRequest(_Awaited):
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
    handles: tuple[str, ...] | None = None
    """All that the reply may point at. A local server is held to them; a vendor would compile each new schema."""


@dataclass(frozen=True)
class ImageRequest(_Awaited):
    model: Model
    purpose: str
    prompt: str
    ratio: float
    """Width over height. The picture comes back as a JPEG of exactly this shape."""
    attachments: tuple[Attachment, ...] = ()
    ticket: str = ""
    """The same in every run that wants this picture. Only a request that has one can go in a batch."""


@dataclass(frozen=True)
class AngleRequest(_Awaited):
    model: Model
    picture: bytes
    horizontal: float
    vertical: float
    zoom: float
    purpose: str = "edit_angle"


Request = TextRequest | ImageRequest | AngleRequest


class CallFailed(ScenelabError):
    """One call failed for good, after any retries. Other calls may still succeed."""

    code = "model_call_failed"


class Unanswered(CallFailed):
    """The vendor hung or kept erring, so the same call may well succeed in the next run."""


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


class BatchPending(Waiting):
    code = "batch_pending"

    def __init__(self) -> None:
        remedy = "A later run collects them, within a day; the schedule does so by itself."
        super().__init__("Pictures are with the vendor, in a half-price batch.", remedy)


class CallCancelled(ScenelabError):
    """The run was interrupted before this call was sent."""

    code = "cancelled"

    @classmethod
    def run(cls) -> "CallCancelled":
        return cls("The run was stopped.", "All that had arrived is kept, and the next run goes on from there.")


Outcome = Literal["answered", "cut_off", "refused", "rejected", "limited", "erred", "lost", "unreached", "unusable"]
"""How one attempt ended. `rejected`: the request is at fault. `erred`: the vendor is, and bills nothing. `lost`: it was
sent and nothing readable came back, so it may be billed. `unreached`: it was never sent."""


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0
    """Text tokens only."""
    image_input_tokens: int = 0
    output_tokens: int = 0
    """Reasoning included."""
    pictures: int = 0


@dataclass(frozen=True)
class Reply:
    """One attempt, as a provider translates it."""

    outcome: Outcome
    text: str = ""
    """The answer or, for any other outcome, the vendor's reason."""
    picture: bytes = b""
    usage: Usage | None = None
    wait: float = 0
    """The seconds that the vendor asks for before another attempt."""
    results: "dict[str, Reply] | None" = None
    """The replies in a batch that has ended, by ticket."""


def tokens(text: str) -> int:
    """An estimate that holds for Korean too: a syllable is three bytes, and about one token."""
    return len(text.encode()) // 3 + 1


@dataclass(frozen=True)
class Consent:
    yes: bool = False
    run_budget: float | None = None
    """A cap on this run, and no consent by itself."""
    standing_budget: float | None = None
    """Consent for the project up to this sum, counted from `standing_since`. It caps a run that has `yes` too."""
    standing_since: datetime | None = None

    @property
    def given(self) -> bool:
        return self.yes or self.standing_budget is not None

    @property
    def capped(self) -> bool:
        return self.run_budget is not None or self.standing_budget is not None
