"""OpenAI: the Responses API for text and vision, and the Images API."""

import base64
import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

# On each call the SDK reads whatever `sys.modules` holds as httpx, and fails if another thread is still importing it.
import httpx  # noqa: F401
import httpx2
import openai
from openai.types import ImagesResponse
from openai.types.responses import ResponseInputMessageContentListParam

from scenelab_resources.models.contract import ImageRequest, Model, Outcome, Reply, Request, TextRequest, Usage
from scenelab_resources.models.options import Options
from scenelab_resources.models.pictures import data_url, media_type, size_for
from scenelab_resources.models.prices import terms
from scenelab_resources.models.providers import Attempt, P, outcome_of, seconds
from scenelab_resources.models.references import labelled_prompt
from scenelab_resources.models.schemas import strict_schema
from scenelab_resources.models.usage import output_limit

_SPENT = ("insufficient_quota", "credit_balance_exhausted", "billing_hard_limit_reached", "model_not_found")
_BLOCKED = ("moderation_blocked", "content_policy_violation", "image_content_policy_violation", "invalid_prompt")
_TOO_LONG = ("context_length_exceeded", "exceed_context_size_error")
_NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.UnsupportedProtocol)


def _failure(error: openai.APIStatusError) -> Reply:
    code, headers = error.code or "", error.response.headers
    reason = str(error.body.get("message", error.message) if isinstance(error.body, dict) else error.message)
    over_a_cap = code.endswith("_limit_exceeded") and ("spend" in code or "usage" in code)
    if code in _SPENT or error.type in _SPENT or over_a_cap:
        return Reply("unusable", reason)
    if code in _BLOCKED:
        return Reply("refused", reason, usage=Usage())
    if code in _TOO_LONG or error.type in _TOO_LONG:
        return Reply("cut_off", reason, usage=Usage())
    wait = seconds(headers.get("retry-after-ms")) / 1000 or seconds(headers.get("retry-after"))
    return Reply(outcome_of(error.status_code), reason, wait=wait)


def translated(attempt: Attempt[P]) -> Attempt[P]:
    """Turn the SDK's exceptions into outcomes."""

    async def tried(*arguments: P.args, **named: P.kwargs) -> Reply:
        try:
            return await attempt(*arguments, **named)
        except openai.APIConnectionError as error:
            outcome: Outcome = "unreached" if isinstance(error.__cause__, _NEVER_SENT) else "lost"
            return Reply(outcome, f"{error.request.url.host}: {error.__cause__ or error}")
        except openai.APIStatusError as error:
            return _failure(error)

    return tried


class OpenAI:
    def __init__(self, key: str, options: Options) -> None:
        # The SDK's own retries would repeat an out-of-credit call, and go uncounted.
        self._client = openai.AsyncOpenAI(api_key=key, max_retries=0, timeout=options.call_timeout)
        self._responses, self._quality = self._client.responses, options.openai_image_quality

    @translated
    async def send(self, request: Request) -> Reply:
        assert isinstance(request, TextRequest | ImageRequest)
        return await (self._text(request) if isinstance(request, TextRequest) else self._image(request))

    @translated
    async def look_up(self, model: Model) -> Reply:
        return Reply("answered", (await self._client.models.retrieve(model.name)).shutdown_date or "")

    async def aclose(self) -> None:
        await self._client.close()

    async def _text(self, request: TextRequest) -> Reply:
        content: ResponseInputMessageContentListParam = [{"type": "input_text", "text": request.data}]
        for each in request.attachments:
            content.append({"type": "input_text", "text": each.label})
            content.append({"type": "input_image", "image_url": data_url(each.content), "detail": "high"})
        effort, shape = terms(request.model).reasoning, strict_schema(request.reply)
        response = await self._responses.create(
            model=request.model.name,
            instructions=request.instructions,
            input=[{"role": "user", "content": content}],
            text={"format": {"type": "json_schema", "name": shape["title"], "schema": shape, "strict": True}},
            max_output_tokens=output_limit(request),
            store=False,
            reasoning={"effort": effort} if effort else openai.omit,
            # A step's calls go out together, so each would pay to write a cache that none of them reads.
            prompt_cache_options={"mode": "explicit"} if effort else openai.omit,
        )
        usage = None
        if used := response.usage:
            written = getattr(used.input_tokens_details, "cache_write_tokens", 0) or 0
            usage = Usage(used.input_tokens + written // 4, output_tokens=used.output_tokens)
        if response.error:
            return Reply("refused" if response.error.code in _BLOCKED else "erred", response.error.message, usage=usage)
        if response.status == "incomplete":
            why = (response.incomplete_details and response.incomplete_details.reason) or "incomplete"
            return Reply("refused" if why == "content_filter" else "cut_off", why, usage=usage)
        parts = [part for item in response.output if item.type == "message" for part in item.content]
        if refusals := [part.refusal for part in parts if part.type == "refusal"]:
            return Reply("refused", refusals[0], usage=usage)
        return Reply("answered", response.output_text, usage=usage)

    def _image_arguments(self, request: ImageRequest) -> dict[str, Any]:
        return {
            "model": request.model.name,
            "prompt": labelled_prompt(request),
            "size": "{}x{}".format(*size_for(request.ratio)),
            "quality": self._quality,
            "output_format": "jpeg",
            "output_compression": 90,
        }

    async def _image(self, request: ImageRequest) -> Reply:
        files = [
            (f"{number}.{media_type(each.content).removeprefix('image/')}", each.content, media_type(each.content))
            for number, each in enumerate(request.attachments, 1)
        ]
        # Only an edit sent as JSON can be stored by the vendor, and these go as a form.
        images, arguments = self._client.images, self._image_arguments(request)
        return _picture_in(await (images.edit(image=files, **arguments) if files else images.generate(**arguments)))

    @translated
    async def submit(self, token: str, requests: Sequence[ImageRequest]) -> Reply:
        url: Final = "/v1/images/edits" if requests[0].attachments else "/v1/images/generations"

        def line(request: ImageRequest) -> str:
            images = [{"image_url": data_url(each.content)} for each in request.attachments]
            body = self._image_arguments(request) | ({"images": images, "store": False} if images else {})
            return json.dumps({"custom_id": request.ticket, "method": "POST", "url": url, "body": body})

        lines = (f"{token}.jsonl", "\n".join(map(line, requests)).encode(), "application/jsonl")
        file = await self._client.files.create(file=lines, purpose="batch")
        batch = await self._client.batches.create(
            input_file_id=file.id, endpoint=url, completion_window="24h", metadata={"scenelab": token}
        )
        return Reply("answered", batch.id)

    @translated
    async def find(self, token: str) -> Reply:
        async for batch in self._client.batches.list(limit=100):
            if (batch.metadata or {}).get("scenelab") == token:
                return Reply("answered", batch.id)
        return Reply("answered")

    @translated
    async def collect(self, batch_id: str) -> Reply:
        results: dict[str, Reply] = {}
        with suppress(openai.NotFoundError):
            batch = await self._client.batches.retrieve(batch_id)
            if batch.status not in ("completed", "failed", "expired", "cancelled"):
                return Reply("answered")
            for file_id in filter(None, (batch.output_file_id, batch.error_file_id)):
                lines = map(json.loads, (await self._client.files.content(file_id)).content.splitlines())
                results |= {line["custom_id"]: _batched(line) for line in lines}
        return Reply("answered", results=results)


def _picture_in(response: ImagesResponse) -> Reply:
    usage = None
    if used := response.usage:
        seen = used.input_tokens_details.image_tokens if used.input_tokens_details else used.input_tokens
        usage = Usage(used.input_tokens - seen, seen, used.output_tokens, pictures=1)
    if not response.data or not response.data[0].b64_json:
        return Reply("refused", "No picture came back.", usage=usage)
    return Reply("answered", picture=base64.b64decode(response.data[0].b64_json), usage=usage)


def _batched(line: Any) -> Reply:
    body = (line.get("response") or {}).get("body") or {}
    if error := line.get("error") or body.get("error"):
        return Reply("refused" if error.get("code") in _BLOCKED else "erred", str(error.get("message")), usage=Usage())
    return _picture_in(ImagesResponse.construct(**body))


connect = OpenAI
