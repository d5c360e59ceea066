"""Providers only translate: one attempt in, one `Reply` out. Each, with its SDK, is loaded when first used."""

import asyncio
import importlib
import os
import threading
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import ParamSpec, Protocol, TypeAlias

from scenelab_resources.models.contract import ImageRequest, Model, Outcome, Reply, Request, VendorUnusable
from scenelab_resources.models.options import Options

P = ParamSpec("P")
Attempt: TypeAlias = Callable[P, Coroutine[None, None, Reply]]
KEYS = {"openai": "OPENAI_API_KEY", "gemini": "GEMINI_API_KEY", "fal": "FAL_KEY", "local": "SCENELAB_LOCAL_KEY"}
_SHORTEST_SECRET = 6
_loading = threading.Lock()


class Vendor(Protocol):
    async def send(self, request: Request) -> Reply: ...

    async def look_up(self, model: Model) -> Reply:
        """Whether the key and the model are known, at no cost. The text is the model's shutdown date, if it has one."""

    async def aclose(self) -> None: ...


class BatchVendor(Vendor, Protocol):
    async def submit(self, token: str, requests: Sequence[ImageRequest]) -> Reply:
        """Send requests for one model, all or none with attachments. The reply's text is the batch's id."""

    async def find(self, token: str) -> Reply:
        """The reply's text is the id of the batch that was submitted under this token, if there is one."""

    async def collect(self, batch_id: str) -> Reply:
        """The reply has `results` once the batch has ended. They are empty if the vendor no longer knows it."""


def key_for(provider: str) -> str:
    key = os.environ.get(KEYS[provider], "").strip()
    if not key and provider != "local":
        raise VendorUnusable(f"There is no key for {provider}.", f"Set {KEYS[provider]}, or choose `offline`.")
    if not (key.isascii() and key.isprintable()):
        raise VendorUnusable(f"{KEYS[provider]} holds characters that no key has.", "Copy the key again.")
    return key


def redacted(text: str) -> str:
    for variable in KEYS.values():
        if len(key := os.environ.get(variable, "").strip()) >= _SHORTEST_SECRET:
            text = text.replace(key, f"<{variable}>")
    return text


def connect(provider: str, options: Options) -> Vendor:
    key = key_for(provider)
    # The SDKs share modules that import one another, which two threads must not load at once.
    with _loading:
        vendor: Vendor = importlib.import_module(f"{__name__}.{provider}").connect(key, options)
    return vendor


async def heard(attempt: Awaitable[Reply], patience: float) -> Reply:
    """The attempt's reply. It is `lost` if none comes within `patience` seconds, or if the SDK fails."""
    try:
        async with asyncio.timeout(patience):
            return await attempt
    except TimeoutError:
        return Reply("lost", f"Nothing came in {patience:g} seconds.")
    except Exception as error:
        # An SDK fails in any way at all on a reply that is not the vendor's, and its message may quote a key.
        return Reply("lost", f"{type(error).__name__}: {error}")


def outcome_of(status: int) -> Outcome:
    if status in (401, 402, 403, 404):
        return "unusable"
    if status == 429:
        return "limited"
    return "erred" if status in (408, 409) or status >= 500 else "rejected"


def seconds(text: str | None) -> float:
    """The wait that a vendor asks for, or 0 if the text is no number."""
    return float(text) if text and text.replace(".", "", 1).isdecimal() else 0
