"""Any server that speaks OpenAI's Chat Completions: Ollama, vLLM, llama.cpp."""

import os

import openai
from openai.types.chat import ChatCompletionContentPartParam

from scenelab_resources.models.contract import Model, Reply, Request, TextRequest, Usage
from scenelab_resources.models.options import Options
from scenelab_resources.models.pictures import data_url
from scenelab_resources.models.providers.openai import translated
from scenelab_resources.models.schemas import schema_text, strict_schema
from scenelab_resources.models.usage import output_limit

_OLLAMA = "http://127.0.0.1:11434/v1"


class Local:
    def __init__(self, key: str, options: Options) -> None:
        url = options.local_url or os.environ.get("OPENAI_BASE_URL") or _OLLAMA
        # Given no key, the SDK would send this server the one meant for OpenAI.
        self._client = openai.AsyncOpenAI(
            base_url=url, api_key=key or "none", max_retries=0, timeout=options.local_timeout
        )
        self._only_model = ""

    @translated
    async def send(self, request: Request) -> Reply:
        assert isinstance(request, TextRequest)
        if not request.model.name and not self._only_model:
            found = await self.look_up(request.model)
            if found.outcome != "answered":
                return found
        return await self._text(request)

    @translated
    async def look_up(self, model: Model) -> Reply:
        names = [each.id for each in (await self._client.models.list()).data]
        if not model.name and len(names) == 1:
            self._only_model = names[0]
        elif model.name not in (name.removesuffix(":latest") for name in names) and model.name not in names:
            return Reply("unusable", f"It serves {', '.join(names) or 'no model'}: name one, as in local:MODEL.")
        return Reply("answered")

    async def aclose(self) -> None:
        await self._client.close()

    async def _text(self, request: TextRequest) -> Reply:
        pictures: list[ChatCompletionContentPartParam] = []
        for each in request.attachments:
            pictures.append({"type": "text", "text": each.label})
            pictures.append({"type": "image_url", "image_url": {"url": data_url(each.content)}})
        shape = strict_schema(request.reply, request.handles)
        # These servers make a grammar of the schema, or drop it, and never show it to the model.
        instructions = f"{request.instructions}\n\nReply with JSON of this schema:\n{schema_text(request.reply)}"
        completion = await self._client.chat.completions.create(
            model=request.model.name or self._only_model,
            messages=[
                {"role": "system", "content": instructions},
                {
                    "role": "user",
                    "content": [{"type": "text", "text": request.data}, *pictures] if pictures else request.data,
                },
            ],
            response_format={
                "type": "json_schema",
                "json_schema": {"name": shape["title"], "schema": shape, "strict": True},
            },
            max_tokens=output_limit(request),
            temperature=0.3,
        )
        used, choice = completion.usage, completion.choices[0]
        usage = Usage(used.prompt_tokens, output_tokens=used.completion_tokens) if used else None
        if choice.finish_reason == "length":
            return Reply("cut_off", "max_tokens", usage=usage)
        if choice.message.refusal or choice.finish_reason == "content_filter":
            return Reply("refused", choice.message.refusal or "content_filter", usage=usage)
        return Reply("answered", choice.message.content or "", usage=usage)


connect = Local
