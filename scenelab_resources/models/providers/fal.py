"""fal: the same picture from another angle."""

import base64

import fal_client
import httpx

from scenelab_resources.models.contract import AngleRequest, Model, Reply, Request, Usage
from scenelab_resources.models.options import Options
from scenelab_resources.models.pictures import data_url
from scenelab_resources.models.providers import outcome_of, seconds


class Fal:
    def __init__(self, key: str, options: Options) -> None:
        self._client = fal_client.AsyncClient(key=key)
        self._timeout = options.call_timeout

    async def send(self, request: Request) -> Reply:
        assert isinstance(request, AngleRequest)
        arguments = {
            "image_urls": [data_url(request.picture)],
            "horizontal_angle": request.horizontal % 360,
            "vertical_angle": request.vertical,
            "zoom": request.zoom,
            # The picture then comes back in the reply, and is kept off fal's CDN.
            "sync_mode": True,
        }
        try:
            # With a start timeout the SDK does not repeat a call that timed out, which might be billed twice.
            result = await self._client.run(request.model.name, arguments, start_timeout=max(self._timeout, 2))
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            return Reply("unreached", f"{error.request.url.host}: {error}")
        except fal_client.client.FalClientHTTPError as error:
            if "content_policy_violation" in error.response.text:
                return Reply("refused", "content_policy_violation", usage=Usage())
            wait = seconds(error.response_headers.get("retry-after"))
            return Reply(outcome_of(error.status_code), str(error), wait=wait)
        picture = base64.b64decode(result["images"][0]["url"].partition("base64,")[2])
        return Reply("answered", picture=picture, usage=Usage(pictures=1))

    async def look_up(self, model: Model) -> Reply:
        return Reply("rejected", "It has no call that is free.")

    async def aclose(self) -> None:
        await (await self._client._client).aclose()


connect = Fal
