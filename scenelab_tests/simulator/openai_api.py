"""OpenAI's dialect: Responses, Chat Completions, Images and Models."""

import base64
import re

from scenelab_tests.simulator.calls import Call, checked_picture, closed, nodes, require

_KEYWORDS = (
    "type title description enum const anyOf $ref $defs properties required additionalProperties items minItems "
    "maxItems minimum maximum exclusiveMinimum exclusiveMaximum multipleOf pattern format"
)
_ERRORS = {
    "limited": (429, "rate_limit_exceeded", "Rate limit reached."),
    "quota": (429, "insufficient_quota", "You exceeded your current quota."),
    "erred": (500, "server_error", "The server had an error."),
    "bad_key": (401, "invalid_api_key", "Incorrect API key provided: {detail}."),
    "unknown_model": (404, "model_not_found", "The model {detail} does not exist."),
    "rejected": (400, "invalid_value", "{detail}"),
    "refused": (400, "moderation_blocked", "Your request was rejected by the safety system."),
}
LOCAL_MODEL = "small"


def key(headers):
    return headers.get("Authorization", "").removeprefix("Bearer ")


def strict(form):
    closed(form, "type description", "name schema strict")
    require(re.fullmatch(r"[\w-]{1,64}", form["name"]), "Invalid schema name.")
    schema = form["schema"]
    require(schema.get("type") == "object", "The schema's root must be an object.")
    require(sum(len(node.get("enum", ())) for node, _ in nodes(schema)) <= 1000, "Too many enum values.")
    for node, depth in nodes(schema):
        closed(node, _KEYWORDS)
        require(depth <= 10, "The schema is nested too deeply.")
        require("$ref" not in node or len(node) == 1, "$ref cannot have other keywords.")
        require(node.keys() & {"type", "anyOf", "$ref"}, "Each schema must have a type.")
        require(node.get("type") != "array" or "items" in node, "An array schema is missing items.")
        if node.get("type") == "object":
            require(node.get("additionalProperties") is False, "additionalProperties must be false.")
            require(set(node.get("required", ())) == set(node.get("properties", ())), "Every field must be required.")
    return schema


def picture_at(url):
    media_type, _, content = url.removeprefix("data:").partition(";base64,")
    return checked_picture(base64.b64decode(content), media_type)


def _response(body):
    closed(body, "instructions max_output_tokens store reasoning prompt_cache_options", "model input text")
    require(body.get("max_output_tokens", 16) >= 16, "max_output_tokens is below the minimum.")
    parts = [part for message in body["input"] for part in closed(message, "type", "role content")["content"]]
    pictures = [picture_at(closed(p, "", "type image_url detail")["image_url"]) for p in parts if "image_url" in p]
    schema, limit = strict(body["text"]["format"]), body.get("max_output_tokens")
    instructions = body.get("instructions", "")
    return Call("text", "openai", body["model"], instructions, parts[0]["text"], schema, pictures, output_limit=limit)


def _completion(body):
    closed(body, "max_tokens temperature", "model messages response_format")
    system, user = (closed(message, "", "role content")["content"] for message in body["messages"])
    schema, limit = strict(body["response_format"]["json_schema"]), body.get("max_tokens")
    data = user if isinstance(user, str) else user[0]["text"]
    return Call("text", "local", body["model"], system, data, schema, output_limit=limit)


def _image(body, editing):
    if "images" in body:
        body.pop("store", None)
        urls = (closed(each, "", "image_url")["image_url"] for each in body.pop("images"))
        parts = (url.removeprefix("data:").partition(";base64,") for url in urls)
        body["image[]"] = [(base64.b64decode(content), media_type) for media_type, _, content in parts]
    optional = "n quality output_format output_compression background moderation"
    closed(body, optional, "model prompt size image[]" if editing else "model prompt size")
    pictures = [checked_picture(*file) for file in body.pop("image[]", ())]
    width, height = map(int, body["size"].split("x"))
    require(len(pictures) <= 16, "At most 16 images may be given.")
    require(0 < len(body["prompt"]) <= 32000, "The prompt must have 1 to 32,000 characters.")
    require(width % 16 == height % 16 == 0 and max(width, height) <= 3840, "Edges must be multiples of 16.")
    require(655_360 <= width * height <= 8_294_400, "The size is outside the pixel limits.")
    require(1 / 3 <= width / height <= 3, "The aspect ratio must be within 3:1.")
    return Call("image", "openai", body["model"], body["prompt"], pictures=pictures, size=(width, height))


def read(path, body):
    if path.startswith("/v1/images/"):
        return _image(body, editing=path.endswith("edits"))
    require(path in ("/v1/responses", "/v1/chat/completions"), f"Invalid URL {path}.")
    return _response(body) if path == "/v1/responses" else _completion(body)


def knows(model):
    return model == LOCAL_MODEL or model.startswith(("gpt-6", "gpt-image-2"))


def describe(model):
    if not model:
        return {"object": "list", "data": [describe(LOCAL_MODEL)]}
    shutdown = "2027-02-10" if model == "gpt-image-2" else None
    return {"id": model, "object": "model", "created": 0, "owned_by": "system", "shutdown_date": shutdown}


def error(fate, detail, retry_after):
    status, code, message = _ERRORS[fate]
    headers = {"retry-after-ms": str(round(retry_after * 1000))} if fate == "limited" else {}
    return status, {"error": {"message": message.format(detail=detail), "type": code, "code": code}}, headers


def write(call, content):
    refused, cut_off = call.fate == "refused", call.fate == "cut_off"
    usage = {"input_tokens": call.input_tokens, "output_tokens": call.output_tokens}
    if call.kind == "image":
        if refused:
            return error("refused", "", 0)
        call.output_tokens = 1600 * min(call.size) // max(call.size)
        seen = 1120 * len(call.pictures)
        details = {"image_tokens": seen, "text_tokens": call.input_tokens - seen}
        usage |= {"output_tokens": call.output_tokens, "input_tokens_details": details}
        return 200, {"created": 0, "data": [{"b64_json": base64.b64encode(content).decode()}], "usage": usage}, {}
    if call.vendor == "local":
        message = {"role": "assistant", "content": content, "refusal": "I cannot help." if refused else None}
        choice = {"index": 0, "message": message, "finish_reason": "length" if cut_off else "stop"}
        usage = {"prompt_tokens": call.input_tokens, "completion_tokens": call.output_tokens}
        return 200, {"id": "chatcmpl-1", "object": "chat.completion", "choices": [choice], "usage": usage}, {}
    part = {"type": "refusal", "refusal": "I cannot help."} if refused else {"type": "output_text", "text": content}
    reply = {
        "id": "resp_1",
        "object": "response",
        "model": call.model,
        "status": "incomplete" if cut_off else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if cut_off else None,
        "output": [
            {"type": "reasoning", "id": "rs_1", "summary": []},
            {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]},
        ],
        "usage": usage | {"input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}},
    }
    return 200, reply, {}
