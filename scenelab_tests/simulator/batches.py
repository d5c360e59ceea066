"""Both vendors' batch APIs. A batch's requests are answered, and counted, when `finish` is called."""

import json
import re
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

from scenelab_tests.simulator import openai_api
from scenelab_tests.simulator.calls import closed

_PAGE = 2


@dataclass
class Batch:
    id: str
    dialect: object
    token: str
    requests: list
    """Each is its name, its path and its body."""
    key: str
    replies: list | None = None


class Batches:
    ROUTES = re.compile(r"^/v1(beta)?/(files|batches)|:batchGenerateContent$")

    def __init__(self, simulator):
        self._simulator, self._uploads = simulator, []
        self.submitted = []
        self.loses_replies = False
        """Whether a batch is accepted, but the connection dropped before the client hears so."""

    def finish(self, *, expired=False):
        for batch in (each for each in self.submitted if each.replies is None):
            asked = () if expired else batch.requests
            answer = self._simulator.answer
            batch.replies = [(name, *answer(batch.dialect, path, body, batch.key)[:2]) for name, path, body in asked]

    def post(self, dialect, path, body, key):
        if "bad" in key:
            return dialect.error("bad_key", key, 0)
        if path == "/v1/files":
            self._uploads.append(closed(body, "", "file purpose")["file"][0][0])
            return 200, {"id": f"file-{len(self._uploads) - 1}", "object": "file"}, {}
        if dialect is openai_api:
            closed(body, "metadata", "input_file_id endpoint completion_window")
            lines = map(json.loads, self._uploads[int(body["input_file_id"].removeprefix("file-"))].splitlines())
            requests = [(line["custom_id"], line["url"], line["body"]) for line in lines]
            if {url for _, url, _ in requests} != {body["endpoint"]}:
                return dialect.error("rejected", "Every line must be for the batch's endpoint.", 0)
            token = body["metadata"]["scenelab"]
        else:
            one, token = path.replace(":batchG", ":g"), body["batch"]["displayName"]
            inlined = body["batch"]["inputConfig"]["requests"]["requests"]
            requests = [(each["metadata"]["key"], one, each["request"]) for each in inlined]
        self.submitted.append(batch := Batch(f"b{len(self.submitted)}", dialect, token, requests, key))
        return None if self.loses_replies else (200, _described(batch), {})

    def get(self, dialect, address, key):
        if "bad" in key:
            return dialect.error("bad_key", key, 0)
        url, known = urlsplit(address), {each.id: each for each in self.submitted if each.dialect is dialect}
        if url.path.endswith("/batches"):
            return 200, _page(dialect, known, parse_qs(url.query)), {}
        if not (batch := known.get(url.path.split("/")[3].partition("-")[0])):
            return dialect.error("unknown_model", url.path, 0)
        if not url.path.endswith("/content"):
            return 200, _described(batch), {}
        replies = (each for each in batch.replies if (each[1] == 200) == ("-output" in url.path))
        lines = ({"custom_id": name, "response": {"status_code": code, "body": body}} for name, code, body in replies)
        return 200, "\n".join(map(json.dumps, lines)), {}


def _page(dialect, known, query):
    ids, after = list(known), query.get("after") or query.get("pageToken")
    rest = ids[ids.index(after[0]) + 1 :] if after else ids
    listed, more = [_described(known[id_]) for id_ in rest[:_PAGE]], len(rest) > _PAGE
    if dialect is openai_api:
        return {"object": "list", "data": listed, "has_more": more}
    return {"operations": listed} | ({"nextPageToken": rest[_PAGE - 1]} if more else {})


def _described(batch):
    ended = "in_progress" if batch.replies is None else "completed" if batch.replies else "expired"
    if batch.dialect is openai_api:
        files = {"output" if status == 200 else "error" for _, status, _ in batch.replies or ()}
        described = {"id": batch.id, "object": "batch", "status": ended, "metadata": {"scenelab": batch.token}}
        return described | {f"{file}_file_id": f"{batch.id}-{file}" for file in files}
    state = {"in_progress": "RUNNING", "completed": "SUCCEEDED", "expired": "EXPIRED"}[ended]
    metadata = {"displayName": batch.token, "state": f"BATCH_STATE_{state}"}
    if batch.replies:
        inlined = [
            {"metadata": {"key": name}} | ({"response": body} if status == 200 else body)
            for name, status, body in batch.replies
        ]
        metadata["output"] = {"inlinedResponses": {"inlinedResponses": inlined}}
    return {"name": f"batches/{batch.id}", "metadata": metadata}
