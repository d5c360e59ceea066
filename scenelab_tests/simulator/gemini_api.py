"""Gemini's dialect: generateContent and models.get."""

import base64
import re

from scenelab_tests.simulator.calls import Call, checked_picture, closed, new_picture, nodes, require

_KEYWORDS = (
    "$id $defs $ref $anchor type format title description enum items prefixItems minItems maxItems minimum maximum "
    "anyOf oneOf properties additionalProperties required propertyOrdering"
)
_SIZES = {
    "1:1": (1024, 1024), "2:3": (848, 1264), "3:2": (1264, 848), "3:4": (896, 1200), "4:3": (1200, 896),
    "4:5": (928, 1152), "5:4": (1152, 928), "9:16": (768, 1376), "16:9": (1376, 768), "21:9": (1584, 672),
}  # fmt: skip
_ERRORS = {
    "limited": (429, "RESOURCE_EXHAUSTED", "You exceeded your current quota."),
    "quota": (429, "RESOURCE_EXHAUSTED", "You exceeded your current quota."),
    "erred": (500, "INTERNAL", "An internal error has occurred."),
    "bad_key": (400, "INVALID_ARGUMENT", "API key not valid: {detail}."),
    "unknown_model": (404, "NOT_FOUND", "models/{detail} is not found."),
    "rejected": (400, "INVALID_ARGUMENT", "{detail}"),
}
_LARGEST_REQUEST = 20_000_000
_PICTURE_TOKENS = 1120


def key(headers):
    return headers.get("x-goog-api-key", "")


def _camel(fields):
    """The API takes both spellings, and the SDK sends both."""
    return {re.sub("_(.)", lambda match: match[1].upper(), name): value for name, value in fields.items()}


def read(path, body):
    require(path.endswith(":generateContent"), f"Unknown method {path}.")
    model = path.rpartition("/")[2].partition(":")[0]
    closed(body, "systemInstruction safetySettings store", "contents generationConfig")
    config = closed(
        _camel(body["generationConfig"]),
        "responseMimeType responseJsonSchema maxOutputTokens thinkingConfig responseModalities imageConfig temperature",
    )
    thinking = closed(_camel(config.get("thinkingConfig", {})), "thinkingLevel thinkingBudget includeThoughts")
    require(thinking.get("thinkingLevel", "LOW") in ("MINIMAL", "LOW", "MEDIUM", "HIGH"), "Unknown thinking level.")
    parts = [closed(_camel(part), "text inlineData") for content in body["contents"] for part in content["parts"]]
    blobs = [_camel(part.pop("inlineData")) for part in parts if "inlineData" in part]
    require(sum(len(blob["data"]) for blob in blobs) < _LARGEST_REQUEST, "The request is larger than 20 MB.")
    pictures = [checked_picture(base64.urlsafe_b64decode(blob["data"]), blob["mimeType"]) for blob in blobs]
    texts, limit = [part["text"] for part in parts if part], config.get("maxOutputTokens")
    if "IMAGE" in config.get("responseModalities", ()):
        shape = closed(_camel(config.get("imageConfig", {})), "aspectRatio imageSize").get("aspectRatio", "1:1")
        require(shape in _SIZES, f"Unsupported aspect ratio {shape}.")
        require(len(pictures) <= 14, "At most 14 reference images may be given.")
        return Call("image", "gemini", model, "\n".join(texts), pictures=pictures, size=_SIZES[shape])
    require(config.get("responseMimeType") == "application/json", "A schema needs responseMimeType.")
    for node, depth in nodes(schema := config["responseJsonSchema"]):
        closed(node, _KEYWORDS)
        require("$ref" not in node or len(node) == 1, "$ref cannot have other keywords.")
        require(depth < 2 or node.get("maxItems", 0) <= 10, "The schema has too many states for serving.")
    instructions = body["systemInstruction"]["parts"][0]["text"]
    return Call("text", "gemini", model, instructions, texts[0], schema, pictures, output_limit=limit)


def knows(model):
    return model.startswith(("gemini-3", "gemini-4", "gemini-nano-banana"))


def describe(model):
    return {"name": f"models/{model}", "supportedGenerationMethods": ["generateContent"]}


def error(fate, detail, retry_after):
    status, name, message = _ERRORS[fate]
    details = []
    if fate == "bad_key":
        details = [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}]
    if status == 429:
        quota = f"GenerateRequestsPer{'Day' if fate == 'quota' else 'Minute'}PerProjectPerModel"
        details = [
            {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [{"quotaId": quota}]},
            {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": f"{retry_after}s"},
        ]
    fault = {"code": status, "status": name, "message": message.format(detail=detail), "details": details}
    return status, {"error": fault}, {}


def _inline(picture):
    return {"inlineData": {"mimeType": "image/jpeg", "data": base64.b64encode(picture).decode()}}


def write(call, content):
    usage = {"promptTokenCount": call.input_tokens}
    if call.fate == "refused":
        blocked = {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}
        unsafe = {"candidates": [{"content": {"role": "model"}, "finishReason": "IMAGE_SAFETY"}]}
        return 200, (unsafe if call.kind == "image" else blocked) | {"usageMetadata": usage}, {}
    if call.kind == "image":
        parts = [_inline(new_picture((64, 64))) | {"thought": True}, _inline(content)]
        usage["candidatesTokenCount"] = _PICTURE_TOKENS
    else:
        parts = [{"text": "Considering the scene.", "thought": True}, {"text": content}]
        usage["candidatesTokenCount"] = call.output_tokens
    ending = "MAX_TOKENS" if call.fate == "cut_off" else "STOP"
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": ending}
    return 200, {"candidates": [candidate], "usageMetadata": usage}, {}
