"""The one way to a model: with consent, within budget, paced, retried and written in the ledger."""

import asyncio
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import timedelta

from scenelab_resources.database.connection import Database
from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_resources.models import pictures
from scenelab_resources.models.contract import (
    OFFLINE,
    AngleRequest,
    CallFailed,
    Consent,
    ImageRequest,
    Model,
    Outcome,
    Reply,
    Request,
    TextRequest,
    Usage,
)
from scenelab_resources.models.failures import failure, hanging
from scenelab_resources.models.ledger import Ledger
from scenelab_resources.models.options import Options
from scenelab_resources.models.pacing import Pace
from scenelab_resources.models.permission import require_consent, require_usable
from scenelab_resources.models.prices import price_list, terms
from scenelab_resources.models.providers import Vendor, connect, heard
from scenelab_resources.models.references import within_limits
from scenelab_resources.models.usage import likely_usage, worst_usage
from scenelab_resources.patience import is_struggling

_ATTEMPTS: dict[Outcome, int] = {"limited": 8, "erred": 5, "unreached": 4, "lost": 2}
_LOST_IN_A_ROW = 8
_FIRST_BACKOFF = 0.25
_LONGEST_WAIT = 300
_POLL = 0.1
_TURN_SECONDS = 0.0005
"""Python's switch interval. A call releases the GIL dozens of times, and by default a thread that draws or imports
would then keep it for 5 ms each time."""
_MEGAPIXEL = 1_000_000


def fitted(request: Request) -> Request:
    """The request with no more pictures, and none larger, than its vendor takes."""
    if isinstance(request, AngleRequest):
        return replace(request, picture=pictures.shrunk(request.picture, _MEGAPIXEL))
    if isinstance(request, ImageRequest):
        request = within_limits(request)
    attachments = tuple(replace(each, content=pictures.shrunk(each.content)) for each in request.attachments)
    return replace(request, attachments=attachments)


class Gateway:
    """Each run has its own, and uses it on one event loop."""

    def __init__(
        self,
        database: Database,
        project_id: int,
        episode_id: int,
        run_id: str,
        consent: Consent,
        heed_interrupt: Callable[[], None],
    ) -> None:
        self._options = options = Options.read()
        self._consent, self._heed_interrupt = consent, heed_interrupt
        longest_call = timedelta(seconds=options.call_timeout + 5)
        self._ledger = Ledger(database, project_id, episode_id, run_id, consent, longest_call)
        self._texts = asyncio.Semaphore(options.max_concurrent_text)
        self._local = asyncio.Semaphore(options.max_concurrent_local)
        self._images = asyncio.Semaphore(options.max_concurrent_image_gen)
        self._angles = asyncio.Semaphore(options.max_concurrent_angle_edit)
        self._reserving = asyncio.Lock()
        self._vendors: dict[str, asyncio.Future[Vendor]] = {}
        self._paces: dict[Model, Pace] = {}
        self._halt: ScenelabError | None = None

    async def text(self, request: TextRequest) -> str:
        return (await self._call(request, self._local if request.model.provider == "local" else self._texts)).text

    async def image(self, request: ImageRequest) -> bytes:
        return (await self._call(request, self._images)).picture

    async def edit_angle(self, image: bytes, horizontal: float, vertical: float, zoom: float) -> bytes:
        if not (-360 <= horizontal <= 360 and -30 <= vertical <= 90 and 0 <= zoom <= 10):
            raise BadInput("No camera has that angle.", "Horizontal is -360 to 360, vertical -30 to 90, zoom 0 to 10.")
        model = Model("fal", price_list().defaults["fal"]["angle"])
        return (await self._call(AngleRequest(model, image, horizontal, vertical, zoom), self._angles)).picture

    def expect(self, models: Iterable[Model]) -> None:
        """Load their SDKs, which takes a second each, in this order and ahead of need."""
        for model in models:
            if model != OFFLINE:
                self._vendor(model.provider)

    async def aclose(self) -> None:
        for vendor in await asyncio.gather(*self._vendors.values(), return_exceptions=True):
            if not isinstance(vendor, BaseException):
                await vendor.aclose()
        self._vendors.clear()

    def _vendor(self, provider: str) -> asyncio.Future[Vendor]:
        if provider not in self._vendors:
            sys.setswitchinterval(_TURN_SECONDS)
            self._vendors[provider] = asyncio.ensure_future(asyncio.to_thread(connect, provider, self._options))
        return self._vendors[provider]

    def _raise_if_halted(self) -> None:
        """Raise if the run was stopped, or if a failure has shown that no further call can succeed."""
        if self._halt:
            raise type(self._halt)(self._halt.cause, self._halt.remedy, code=self._halt.code)
        self._heed_interrupt()

    async def _rest(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        until = loop.time() + seconds
        while (left := until - loop.time()) > 0:
            await asyncio.sleep(min(left, _POLL))
            self._raise_if_halted()

    async def _call(self, request: Request, slots: asyncio.Semaphore) -> Reply:
        try:
            self._raise_if_halted()
            require_consent(request.model, self._consent)
            require_usable(request.model, self._consent)
            if not isinstance(request, TextRequest) or request.attachments:
                request = await asyncio.to_thread(fitted, request)
            async with slots:
                return await self._retried(request)
        except CallFailed:
            raise
        except ScenelabError as error:
            self._halt = self._halt or error
            raise

    async def _retried(self, request: Request) -> Reply:
        if request.model not in self._paces:
            self._paces[request.model] = Pace(request.model, self._options.redis_url)
        pace, failures, answers = self._paces[request.model], Counter[Outcome](), 0
        while (reply := await self._attempt(request, pace)).outcome != "answered":
            if answers != pace.answers:
                # While other calls get through, a 429 is a queue and no fault.
                failures["limited"], answers = 0, pace.answers
            failures[reply.outcome] += 1
            pace.lost += reply.outcome == "lost"
            if pace.lost >= _LOST_IN_A_ROW:
                raise hanging(request.model, pace.lost)
            if failures[reply.outcome] >= _ATTEMPTS.get(reply.outcome, 1) or reply.wait > _LONGEST_WAIT:
                raise failure(request.model, reply)
            backoff = _FIRST_BACKOFF * 2 ** (failures[reply.outcome] - 1) * random.uniform(0.75, 1.25)
            if reply.outcome == "limited":
                await asyncio.to_thread(pace.hold, reply.wait or backoff)
            await self._rest(max(reply.wait, backoff))
        pace.answers, pace.lost = pace.answers + 1, 0
        return reply

    async def _attempt(self, request: Request, pace: Pace) -> Reply:
        self._raise_if_halted()
        vendor, price, likely = await self._vendor(request.model.provider), terms(request.model), likely_usage(request)
        while delay := await asyncio.to_thread(pace.delay, likely.input_tokens + likely.output_tokens):
            await self._rest(delay)
        worst = worst_usage(request)
        row = await self._reserved(request, price.cost(worst))
        reply = Reply("unreached") if self._halt else await self._sent(vendor, request)
        if reply.outcome == "unusable":
            self._halt = self._halt or failure(request.model, reply)
        billed = {"lost": worst, "answered": likely, "cut_off": worst, "refused": likely}.get(reply.outcome)
        usage = reply.usage or billed
        cost = price.cost(usage) if usage else 0
        await asyncio.to_thread(self._ledger.settle, row, reply.outcome, usage or Usage(), cost)
        return reply

    async def _reserved(self, request: Request, worst: float | None) -> int:
        """The attempt's row in the ledger, once the storage is well and the budget has room for its worst cost."""
        async with self._reserving:
            while is_struggling():
                await self._rest(_POLL)
            self._raise_if_halted()
            while (row := await asyncio.to_thread(self._ledger.reserve, request, worst)) is None:
                await self._rest(_POLL)
        return row

    async def _sent(self, vendor: Vendor, request: Request) -> Reply:
        patience = self._options.local_timeout if request.model.provider == "local" else self._options.call_timeout
        if (reply := await heard(vendor.send(request), patience)).outcome == "answered":
            request.arrived(reply.picture or reply.text.encode(errors="replace"))
        return await self._cropped(request, reply)

    async def _cropped(self, request: Request, reply: Reply) -> Reply:
        if reply.outcome != "answered" or isinstance(request, TextRequest):
            return reply
        ratio = request.ratio if isinstance(request, ImageRequest) else pictures.ratio_of(request.picture)
        try:
            return replace(reply, picture=await asyncio.to_thread(pictures.cropped, reply.picture, ratio))
        except OSError:
            return replace(reply, outcome="lost", text="What came was no whole picture.")
