"""fal's dialect: the multiple-angles edit."""

import base64
import io

from PIL import Image

from scenelab_tests.simulator.calls import Call, closed, require
from scenelab_tests.simulator.openai_api import picture_at

_STATUS = {"limited": 429, "quota": 403, "erred": 500, "bad_key": 401, "unknown_model": 404, "rejected": 422}


def key(headers):
    return headers.get("Authorization", "").removeprefix("Key ")


def read(path, body):
    closed(body, "horizontal_angle vertical_angle zoom additional_prompt sync_mode", "image_urls")
    for name, least, most in (("horizontal_angle", 0, 360), ("vertical_angle", -30, 90), ("zoom", 0, 10)):
        require(least <= body.get(name, 0) <= most, f"{name} must be from {least} to {most}.")
    pictures = list(map(picture_at, body["image_urls"]))
    return Call("image", "fal", path[1:], "", pictures=pictures, size=Image.open(io.BytesIO(pictures[0])).size)


def knows(model):
    return model == "fal-ai/qwen-image-edit-2511-multiple-angles"


def error(fate, detail, retry_after):
    return _STATUS[fate], {"detail": f"{fate}: {detail}"}, {}


def write(call, content):
    if call.fate == "refused":
        return 422, {"detail": [{"type": "content_policy_violation", "msg": "Flagged by a content checker."}]}, {}
    return 200, {"images": [{"url": f"data:image/jpeg;base64,{base64.b64encode(content).decode()}"}]}, {}
