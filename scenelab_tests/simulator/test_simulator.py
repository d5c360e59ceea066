"""The simulator can fail a request, so that passing it means something."""

import json

import httpx
import pytest

from scenelab_assets.engine.asking import reply_shape
from scenelab_assets.steps.script.scene_summary import scene_summary
from scenelab_resources.models.schemas import strict_schema

PICTURE = {"model": "gpt-image-2.6-flare", "prompt": "A door.", "size": "1280x720"}
OPEN = {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"]}
GEMINI = "/v1beta/models/gemini-4-hydrogen:generateContent"


def post(simulator, path, body):
    return httpx.post(simulator.url + path, json=body, headers={"Authorization": "Bearer k", "x-goog-api-key": "k"})


def response(schema, data="{}"):
    form = {"type": "json_schema", "name": "reply", "schema": schema, "strict": True}
    message = {"role": "user", "content": [{"type": "input_text", "text": data}]}
    return {"model": "gpt-6-luna", "input": [message], "text": {"format": form}}


def generation(**config):
    return {"contents": [{"parts": [{"text": "A door."}]}], "generationConfig": config}


@pytest.mark.parametrize(
    ("path", "body", "complaint"),
    [
        ("/v1/images/generations", PICTURE | {"size": "1920x1080"}, "multiples of 16"),
        ("/v1/images/generations", PICTURE | {"size": "640x480"}, "pixel limits"),
        ("/v1/images/generations", PICTURE | {"response_format": "b64_json"}, "response_format"),
        ("/v1/responses", response(OPEN), "additionalProperties"),
        ("/v1/responses", response(OPEN | {"additionalProperties": False, "required": []}), "required"),
        ("/v1/responses", response(OPEN | {"oneOf": []}), "oneOf"),
        (GEMINI, generation(responseModalities=["IMAGE"], imageConfig={"aspectRatio": "2.39:1"}), "aspect ratio"),
        (GEMINI, generation(responseMimeType="application/json", responseJsonSchema={"const": 1}), "const"),
    ],
)
def test_it_rejects_what_the_vendor_rejects(simulator, path, body, complaint):
    reply = post(simulator, path, body)
    assert reply.status_code == 400
    assert complaint in reply.json()["error"]["message"]


def test_no_two_pictures_are_alike(simulator):
    assert len({post(simulator, "/v1/images/generations", PICTURE).text for _ in range(3)}) == 3


def test_an_answer_is_worded_afresh_and_holds_until_its_facts_change(simulator):
    def ask(action, previous=None):
        item = {"item": 1, "subject": {"place": "HALL", "turns": [{"text": action}]}, "previous": previous}
        body = response(strict_schema(reply_shape(scene_summary, may_hold=True)), json.dumps({"items": [item]}))
        return json.loads(post(simulator, "/v1/responses", body).json()["output"][-1]["content"][0]["text"])["answers"][
            0
        ]

    first, second = (ask("Nora sits down.")["answer"] for _ in range(2))
    assert first != second
    assert "Nora sits down" in first["text"]
    assert ask("Nora sits down.", first)["still_holds"]
    assert not ask("Nora runs away.", first)["still_holds"]
