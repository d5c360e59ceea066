"""Pictures through the vendors' half-price batch APIs.

A picture's ticket is recorded before its batch is sent, under a token that the vendor keeps. Every later run, batching
or not, looks for the ticket first: so a batch is collected after any restart, and none is sent twice.
"""

import asyncio
from dataclasses import dataclass, field
from typing import Any, cast
from uuid import uuid4

from sqlalchemy import Row, delete, insert, select, update

from scenelab_resources.database.tables import batch_call, episode_run, model_call
from scenelab_resources.errors import ScenelabError
from scenelab_resources.models.contract import BatchPending, ImageRequest, Model, Reply, Usage
from scenelab_resources.models.failures import failure
from scenelab_resources.models.gateway import Gateway, fitted
from scenelab_resources.models.permission import require_consent, require_usable
from scenelab_resources.models.prices import terms
from scenelab_resources.models.providers import BatchVendor, heard
from scenelab_resources.models.usage import likely_usage, worst_usage

_DISCOUNT = 0.5
_MOST_BYTES = 14_000_000
"""Gemini takes 20 MB in one request, and base64 adds a third."""
_MOST_PICTURES = 50
_BATCHED = "batched"
_NOT_ACCEPTED = ("unreached", "unusable", "limited", "rejected")


@dataclass
class _Parcel:
    """A batch that is being filled."""

    token: str = field(default_factory=lambda: uuid4().hex)
    requests: list[ImageRequest] = field(default_factory=list)


def _weight(request: ImageRequest) -> int:
    return len(request.prompt.encode()) + sum(len(each.content) for each in request.attachments)


def _halved(model: Model, usage: Usage) -> float | None:
    return None if (cost := terms(model).cost(usage)) is None else cost * _DISCOUNT


class BatchingGateway(Gateway):
    def __init__(self, *arguments: Any, batching: bool) -> None:
        super().__init__(*arguments)
        self._batching = batching
        self._parcels: dict[tuple[str, Model, bool], _Parcel] = {}
        self._asked: dict[str, asyncio.Future[dict[str, Reply] | None]] = {}
        self._packing = asyncio.Lock()

    async def image(self, request: ImageRequest) -> bytes:
        if request.ticket and (picture := await self._collected(request)):
            return picture
        if not (request.ticket and self._batching):
            return await super().image(request)
        require_consent(request.model, self._consent)
        require_usable(request.model, self._consent)
        await self._pack(cast(ImageRequest, await asyncio.to_thread(fitted, request)))
        raise BatchPending

    async def dispatch(self, purpose: str) -> None:
        """Send what a step has left in its batches."""
        for key in [key for key in self._parcels if key[0] == purpose]:
            await self._submit(self._parcels.pop(key))

    async def _batch_vendor(self, model: Model) -> BatchVendor:
        return cast(BatchVendor, await self._vendor(model.provider))

    async def _pack(self, request: ImageRequest) -> None:
        key = request.purpose, request.model, bool(request.attachments)
        async with self._packing:
            self._raise_if_halted()
            parcel = self._parcels.setdefault(key, _Parcel())
            full = (
                len(parcel.requests) == _MOST_PICTURES or sum(map(_weight, [*parcel.requests, request])) > _MOST_BYTES
            )
            if full:
                self._parcels[key] = _Parcel()
                await self._submit(parcel)
                parcel = self._parcels[key]
            row = await self._reserved(request, _halved(request.model, worst_usage(request)))
            await asyncio.to_thread(self._record, request.ticket, parcel.token, row)
            parcel.requests.append(request)

    async def _submit(self, parcel: _Parcel) -> None:
        if not parcel.requests:
            return
        model = parcel.requests[0].model
        vendor = await self._batch_vendor(model)
        reply = await heard(vendor.submit(parcel.token, parcel.requests), self._options.call_timeout)
        # After any other failure the vendor may have it, and the next run asks.
        if reply.outcome == "answered" or reply.outcome in _NOT_ACCEPTED:
            await asyncio.to_thread(self._note_sent, parcel.token, reply.text if reply.outcome == "answered" else "")
        if reply.outcome in ("unusable", "rejected"):
            raise ScenelabError(str(failure(model, reply)), code="batch_refused")

    async def _results(self, model: Model, row: Row[Any]) -> dict[str, Reply] | None:
        """The replies by ticket, or None while the batch is at work. One that was never received is forgotten."""
        vendor, patience, batch_id = await self._batch_vendor(model), self._options.call_timeout, row.batch_id
        if not batch_id:
            if row.sender == "running":
                return None
            batch_id = self._heeded(model, await heard(vendor.find(row.token), patience)).text
            await asyncio.to_thread(self._note_sent, row.token, batch_id)
        return self._heeded(model, await heard(vendor.collect(batch_id), patience)).results if batch_id else {}

    @staticmethod
    def _heeded(model: Model, reply: Reply) -> Reply:
        """The reply, if it is an answer. If the vendor cannot be asked just now, the batch is still pending."""
        if reply.outcome != "answered":
            raise failure(model, reply) if reply.outcome == "unusable" else BatchPending()
        return reply

    async def _collected(self, request: ImageRequest) -> bytes | None:
        """The picture from the batch that it was sent in, or None if it is in none."""
        if not (row := await asyncio.to_thread(self._recorded, request.ticket)):
            return None
        if row.token not in self._asked:
            self._asked[row.token] = asyncio.ensure_future(self._results(request.model, row))
        if (results := await self._asked[row.token]) is None:
            raise BatchPending
        if not results and not await asyncio.to_thread(self._recorded, request.ticket):
            return None
        reply = await self._cropped(request, results.pop(request.ticket, Reply("erred", "Its batch ended without it.")))
        usage = reply.usage or (Usage() if reply.outcome == "erred" else likely_usage(request))
        cost = _halved(request.model, usage)
        await asyncio.to_thread(self._ledger.settle, row.model_call_id, reply.outcome, usage, cost)
        if reply.outcome != "answered":
            await asyncio.to_thread(self._forget, row.model_call_id)
            raise failure(request.model, reply)
        return reply.picture

    def _record(self, ticket: str, token: str, call: int) -> None:
        row = {"project_id": self._ledger.project_id, "ticket": ticket, "token": token, "model_call_id": call}
        with self._ledger.database.begin() as connection:
            connection.execute(insert(batch_call).values(row))
            connection.execute(update(model_call).filter_by(id=call).values(status=_BATCHED))

    def _recorded(self, ticket: str) -> Row[Any] | None:
        mine = select(batch_call, episode_run.c.status.label("sender"))
        mine = mine.filter_by(project_id=self._ledger.project_id, ticket=ticket).join(model_call)
        with self._ledger.database.read() as connection:
            return connection.execute(mine.outerjoin(episode_run, episode_run.c.run_id == model_call.c.run_id)).first()

    def _note_sent(self, token: str, batch_id: str) -> None:
        """Record the vendor's id for a batch. An empty id means that it was never received, and nothing is owed."""
        with self._ledger.database.begin() as connection:
            if batch_id:
                connection.execute(update(batch_call).filter_by(token=token).values(batch_id=batch_id))
            else:
                calls = model_call.c.id.in_(select(batch_call.c.model_call_id).filter_by(token=token))
                connection.execute(update(model_call).where(calls).values(status="unreached", cost_usd=0))
                connection.execute(delete(batch_call).filter_by(token=token))

    def _forget(self, call: int) -> None:
        with self._ledger.database.begin() as connection:
            connection.execute(delete(batch_call).filter_by(model_call_id=call))
