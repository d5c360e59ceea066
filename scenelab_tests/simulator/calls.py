"""A request and its fate, whichever vendor's dialect it came in."""

import io
import json
import random
from dataclasses import dataclass, field

from PIL import Image


class Rejected(Exception):
    """What the vendor would answer with a 400."""


def require(condition, message):
    if not condition:
        raise Rejected(message)


def closed(body, allowed, required=""):
    require(isinstance(body, dict), "An object was expected.")
    require(not (unknown := body.keys() - set(f"{allowed} {required}".split())), f"Unknown parameter: {unknown}.")
    require(not (missing := set(required.split()) - body.keys()), f"Missing required parameter: {missing}.")
    return body


@dataclass(frozen=True)
class Faults:
    """The share of calls that meets each fate. `invalid` and `cut_off` befall only text."""

    limited: float = 0
    erred: float = 0
    invalid: float = 0
    cut_off: float = 0
    refused: float = 0


@dataclass
class Call:
    kind: str
    vendor: str
    model: str
    prompt: str
    """The instructions for text, or the prompt for a picture."""
    data: str = ""
    schema: dict = field(default_factory=dict)
    pictures: list = field(default_factory=list)
    size: tuple = (0, 0)
    output_limit: int | None = None
    body: dict = field(default_factory=dict)
    fate: str = "answered"
    """Or a field of `Faults`, or `quota`, `bad_key`, `unknown_model`, `rejected`, `dropped` or `garbled`."""
    input_tokens: int = 0
    output_tokens: int = 0
    started: float = 0
    ended: float = 0

    @property
    def step(self):
        return self.schema.get("title", "")

    @property
    def items(self):
        return json.loads(self.data)["items"]

    @property
    def sent(self):
        """All of its text, the schema included."""
        schema = json.dumps(self.schema, ensure_ascii=False, separators=(",", ":")) if self.schema else ""
        return self.prompt + self.data + schema


def count_tokens(text):
    """Four letters to a token, and one for each Korean syllable."""
    wide = (len(text.encode()) - len(text)) // 2
    return (len(text) - wide) // 4 + wide + 1


def checked_picture(content, media_type):
    magic = {"image/jpeg": b"\xff\xd8", "image/png": b"\x89PNG", "image/webp": b"RIFF"}
    require(media_type in magic and content.startswith(magic[media_type]), f"Unsupported image of type {media_type}.")
    return content


def new_picture(size):
    out = io.BytesIO()
    Image.frombytes("RGB", (8, 4), random.randbytes(96)).resize(size, Image.Resampling.NEAREST).save(out, "JPEG")
    return out.getvalue()


def nodes(schema, depth=0):
    """Each subschema, with how many objects it is within."""
    yield schema, depth
    inner = [*schema.get("anyOf", ()), *schema.get("$defs", {}).values(), *filter(None, [schema.get("items")])]
    for each in inner:
        yield from nodes(each, depth)
    for each in schema.get("properties", {}).values():
        yield from nodes(each, depth + 1)
