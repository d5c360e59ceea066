"""Gemini: `generate_content` for text, vision and images."""

import math
from collections.abc import Sequence
from typing import Any

import httpx2
from google import genai
from google.genai import errors, types

from scenelab_resources.models.contract import ImageRequest, Model, Outcome, Reply, Request, TextRequest, Usage
from scenelab_resources.models.options import Options
from scenelab_resources.models.pictures import media_type
from scenelab_resources.models.prices import terms
from scenelab_resources.models.providers import Attempt, P, outcome_of, seconds
from scenelab_resources.models.references import labelled_prompt
from scenelab_resources.models.schemas import strict_schema
from scenelab_resources.models.usage import PICTURE_OUTPUT_LIMIT, output_limit

_RATIOS = ((1, 1), (2, 3), (3, 2), (3, 4), (4, 3), (4, 5), (5, 4), (9, 16), (16, 9), (21, 9))
_ENDINGS: dict[str, Outcome] = {
    "STOP": "answered",
    "MAX_TOKENS": "cut_off",
    "CONTINUATION": "cut_off",
    "OTHER": "erred",
    "MALFORMED_RESPONSE": "erred",
    "FINISH_REASON_UNSPECIFIED": "erred",
}
"""Every other ending is a block of some kind."""


def _nearest_ratio(ratio: float) -> str:
    return "{}:{}".format(*min(_RATIOS, key=lambda pair: abs(math.log(pair[0] / pair[1] / ratio))))


def _failure(error: errors.APIError) -> Reply:
    body = error.details.get("error") if isinstance(error.details, dict) else None
    details = body.get("details", []) if isinstance(body, dict) else []
    quotas = [each.get("quotaId", "") for detail in details for each in detail.get("violations", [])]
    bad_key = any(detail.get("reason", "").startswith("API_KEY") for detail in details)
    reason = error.message or str(error.status)
    if bad_key or error.status == "FAILED_PRECONDITION" or any("PerDay" in quota for quota in quotas):
        return Reply("unusable", reason)
    wait = max((seconds(detail.get("retryDelay", "").removesuffix("s")) for detail in details), default=0)
    return Reply(outcome_of(error.code), reason, wait=wait)


def _translated(attempt: Attempt[P]) -> Attempt[P]:
    """Turn the SDK's exceptions into outcomes."""

    async def tried(*arguments: P.args, **named: P.kwargs) -> Reply:
        try:
            return await attempt(*arguments, **named)
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.UnsupportedProtocol) as error:
            return Reply("unreached", f"{error.request.url.host}: {error}")
        except errors.APIError as error:
            return _failure(error)

    return tried


def _usage(used: types.GenerateContentResponseUsageMetadata | None, pictures: int) -> Usage | None:
    if not used:
        return None
    # A picture has a price of its own, so its tokens are not counted again.
    answered = 0 if pictures else used.candidates_token_count or 0
    return Usage(used.prompt_token_count or 0, 0, answered + (used.thoughts_token_count or 0), pictures)


def _asked(request: TextRequest | ImageRequest) -> tuple[types.Content, types.GenerateContentConfig]:
    config: dict[str, Any] = {"automatic_continuation": False, "automatic_function_calling": {"disable": True}}
    if effort := terms(request.model).reasoning:
        config["thinking_config"] = {"thinking_level": "MINIMAL" if effort == "none" else effort.upper()}
    if isinstance(request, TextRequest):
        parts = [types.Part(text=request.data)]
        config["system_instruction"] = request.instructions
        config["response_mime_type"] = "application/json"
        config["response_json_schema"] = strict_schema(request.reply)
        config["max_output_tokens"] = output_limit(request)
    else:
        parts = [types.Part(text=labelled_prompt(request))]
        config["response_modalities"] = ["IMAGE"]
        config["image_config"] = {"aspect_ratio": _nearest_ratio(request.ratio), "image_size": "1K"}
        config["max_output_tokens"] = PICTURE_OUTPUT_LIMIT
    for number, each in enumerate(request.attachments, 1):
        parts.append(types.Part(text=each.label if isinstance(request, TextRequest) else f"Image {number}:"))
        parts.append(types.Part.from_bytes(data=each.content, mime_type=media_type(each.content)))
    return types.Content(role="user", parts=parts), types.GenerateContentConfig(**config)


def _reply_in(response: types.GenerateContentResponse, *, wants_picture: bool) -> Reply:
    candidate = response.candidates[0] if response.candidates else types.Candidate()
    # Thoughts can hold interim pictures.
    said = [part for part in (candidate.content and candidate.content.parts) or [] if not part.thought]
    text = "".join(part.text or "" for part in said)
    pictures = [part.inline_data.data for part in said if part.inline_data and part.inline_data.data]
    usage = _usage(response.usage_metadata, len(pictures))
    if response.prompt_feedback and response.prompt_feedback.block_reason:
        return Reply("refused", response.prompt_feedback.block_reason.value, usage=usage)
    if pictures:
        return Reply("answered", picture=pictures[-1], usage=usage)
    ending = candidate.finish_reason.value if candidate.finish_reason else "OTHER"
    if (outcome := _ENDINGS.get(ending, "refused")) != "answered":
        return Reply(outcome, ending, usage=usage)
    if wants_picture:
        return Reply("refused", text or "NO_IMAGE", usage=usage)
    return Reply("answered", text, usage=usage)


class Gemini:
    def __init__(self, key: str, options: Options) -> None:
        # Left to choose, the SDK takes aiohttp where that is installed, and there repeats a dropped call unasked.
        self._connections = httpx2.AsyncClient()
        http = types.HttpOptions(
            api_version=options.gemini_api_version,
            timeout=round(options.call_timeout * 1000),
            httpx_async_client=self._connections,
        )
        self._client = genai.Client(api_key=key, vertexai=False, http_options=http)

    @_translated
    async def send(self, request: Request) -> Reply:
        assert isinstance(request, TextRequest | ImageRequest)
        contents, config = _asked(request)
        models = self._client.aio.models
        response = await models.generate_content(model=request.model.name, contents=contents, config=config)
        return _reply_in(response, wants_picture=isinstance(request, ImageRequest))

    @_translated
    async def look_up(self, model: Model) -> Reply:
        await self._client.aio.models.get(model=model.name)
        return Reply("answered")

    async def aclose(self) -> None:
        await self._connections.aclose()
        self._client.close()

    @_translated
    async def submit(self, token: str, requests: Sequence[ImageRequest]) -> Reply:
        inlined = [
            types.InlinedRequest(contents=contents, config=config, metadata={"key": request.ticket})
            for request, (contents, config) in zip(requests, map(_asked, requests), strict=True)
        ]
        name = requests[0].model.name
        job = await self._client.aio.batches.create(model=name, src=inlined, config={"display_name": token})
        return Reply("answered", job.name or "")

    @_translated
    async def find(self, token: str) -> Reply:
        async for job in await self._client.aio.batches.list(config={"page_size": 100}):
            if job.display_name == token:
                return Reply("answered", job.name or "")
        return Reply("answered")

    @_translated
    async def collect(self, batch_id: str) -> Reply:
        try:
            job = await self._client.aio.batches.get(name=batch_id)
        except errors.ClientError as error:
            if error.code != 404:
                raise
            return Reply("answered", results={})
        results = {
            (each.metadata or {}).get("key", ""): _reply_in(each.response, wants_picture=True)
            if each.response
            else Reply("erred", str(each.error and each.error.message))
            for each in (job.dest and job.dest.inlined_responses) or ()
        }
        return Reply("answered", results=results if job.done else None)


connect = Gemini
