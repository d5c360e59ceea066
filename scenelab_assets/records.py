"""The base of every value that crosses a boundary, and the field types that fingerprints treat specially."""

import ast
import hashlib
import inspect
import json
import operator
import re
import sys
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from threading import Lock
from typing import Annotated, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    PlainSerializer,
    SerializationInfo,
    ValidationInfo,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema, to_jsonable_python

_parsing = Lock()
"""On Python 3.11, `ast.parse` can raise SystemError if another thread is in it too."""


@cache
def _attribute_docstrings(module: str) -> dict[tuple[str, str], str]:
    with _parsing:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    classes = (each for each in tree.body if isinstance(each, ast.ClassDef))
    return {
        (owner.name, ast.unparse(attribute.target)): inspect.cleandoc(str(below.value.value))
        for owner in classes
        for attribute, below in pairwise(owner.body)
        if isinstance(attribute, ast.AnnAssign)
        and isinstance(below, ast.Expr)
        and isinstance(below.value, ast.Constant)
    }


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed. The new values are not validated."""
        return self.model_copy(update=changes)

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        """Describe each field by its docstring. pydantic's own option does so at import: a quarter of start-up."""
        schema = handler(core)
        for name, entry in handler.resolve_ref_schema(schema).get("properties", {}).items():
            for owner in cls.__mro__[: cls.__mro__.index(Record)]:
                if text := _attribute_docstrings(owner.__module__).get((owner.__name__, name)):
                    entry.setdefault("description", text)
        return schema


_KINDS = {
    "S": "scene",
    "S_G": "part",
    "S_L": "line",
    "S_Shot": "shot",
    "C": "char",
    "L": "loc",
    "P": "prop",
    "O": "outfit",
}
_NO_DIGITS = str.maketrans("", "", "0123456789")
_NOT_A_LETTER = re.compile(r"[\W_]+")


@dataclass
class Handles:
    """The local names (`line1`, `char2`) that stand for ids inside one item.

    Given as pydantic's `context`, it turns ids into handles on the way out and back on the way in. So a fingerprint
    holds no id, and a model can point only at what it was shown.
    """

    ids: dict[str, str] = field(default_factory=dict)
    """By handle."""
    closed: bool = False
    """Whether an id without a handle is an error, as it is in an answer."""
    gist: bool = False
    """Whether prose is reduced to its letters, as it is in a fingerprint."""

    def __post_init__(self) -> None:
        self._handles = {id_: handle for handle, id_ in self.ids.items()}
        self._counts = Counter(handle.translate(_NO_DIGITS) for handle in self.ids)

    def handle(self, id_: str) -> str:
        if id_ not in self._handles:
            if self.closed:
                raise ValueError(f"{id_} is not in this item")
            kind = _KINDS[id_.translate(_NO_DIGITS)]
            self._counts[kind] += 1
            self._handles[id_] = f"{kind}{self._counts[kind]}"
            self.ids[self._handles[id_]] = id_
        return self._handles[id_]

    def resolve(self, handle: str, kinds: tuple[str, ...]) -> str:
        if handle not in self.ids or not handle.startswith(kinds):
            offered = ", ".join(known for known in self.ids if known.startswith(kinds)) or "none"
            raise ValueError(f"{handle!r} is not a handle that this field may take; this item has: {offered}")
        return self.ids[handle]


class Pointer:
    """Marks a string as an id of one of these kinds."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        def resolve(value: str, info: ValidationInfo) -> str:
            return info.context.resolve(value, self.kinds) if isinstance(info.context, Handles) else value

        def localise(value: str, info: SerializationInfo) -> str:
            return info.context.handle(value) if isinstance(info.context, Handles) else value

        text = core_schema.str_schema()
        serialization = core_schema.plain_serializer_function_ser_schema(localise, info_arg=True, return_schema=text)
        stated = {"pydantic_js_updates": {"x-handle": list(self.kinds)}}
        return core_schema.with_info_after_validator_function(
            resolve, text, serialization=serialization, metadata=stated
        )


def folded(text: str) -> str:
    """In lower case. Turkish İ and ı are a plain i, since capitals are seldom typed so as to tell them from it."""
    return text.casefold().replace("i\N{COMBINING DOT ABOVE}", "i").replace("ı", "i")


def gist(text: str) -> str:
    """What is left of a text when layout, case and punctuation do not count."""
    return folded(_NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", text)))


def is_fingerprint(info: SerializationInfo) -> bool:
    return isinstance(info.context, Handles) and info.context.gist


def _prose(text: str, info: SerializationInfo) -> str:
    return gist(text) if is_fingerprint(info) else text


Prose = Annotated[str, PlainSerializer(_prose)]
"""Running text, whose layout, case and punctuation change no fingerprint."""

UNLESS_EMPTY = Field(exclude_if=operator.not_)
"""Annotates a field that is written only when it has a value, so that older records keep their digests."""
LATER = "later"
"""Annotates a field of an answer that older answers may lack and still be right, so that adding it blocks no step."""

SceneId = Annotated[str, Pointer("scene")]
"""`S8`. Every number in an id is a serial that is kept for life, never a position."""
SegmentId = Annotated[str, Pointer("part")]
"""`S8_G1`."""
LineId = Annotated[str, Pointer("line")]
"""`S8_L12`, after the scene that it was written in. It keeps that id if it moves to another."""
ShotId = Annotated[str, Pointer("shot")]
"""`S8_Shot4`, after the scene that it was planned in. It keeps that id if it follows its lines to another."""
CharacterId = Annotated[str, Pointer("char")]
"""`C01`, the same across a project's episodes, as are the ids below."""
LocationId = Annotated[str, Pointer("loc")]
PropId = Annotated[str, Pointer("prop")]
OutfitId = Annotated[str, Pointer("outfit")]
EntityId = Annotated[str, Pointer("char", "loc", "prop")]


def scene_of(id_: str) -> str:
    """The scene that an id is named after. A segment is always there; a line or a shot may have moved on."""
    return id_.partition("_")[0]


def is_shot(id_: str) -> bool:
    return "_Shot" in id_


def json_hash(value: object) -> str:
    """SHA-256 of a value's JSON, with sorted keys."""
    return hashlib.sha256(json.dumps(to_jsonable_python(value), sort_keys=True).encode()).hexdigest()
