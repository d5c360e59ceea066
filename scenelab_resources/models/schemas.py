"""A reply's shape, in the part of JSON Schema that every vendor honours. The rest is checked on arrival."""

import json
from collections import Counter
from functools import cache, lru_cache
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

_KEPT = {"type": "type", "description": "description", "enum": "enum", "minItems": "minItems"}
_KEPT |= {"minimum": "minimum", "exclusiveMinimum": "minimum", "maximum": "maximum", "exclusiveMaximum": "maximum"}
_LONGEST_STATED_LIST = 4
"""Gemini rejects a large `maxItems` on nested arrays."""
_SPARE_ITEMS = 10
"""How many more items than there are handles a local model may put in a list."""
_DEFINED = "#/$defs/"


def _references(node: object) -> Counter[str]:
    if isinstance(node, dict):
        return Counter([node["$ref"]]) if "$ref" in node else _references(list(node.values()))
    return sum(map(_references, node), Counter()) if isinstance(node, list) else Counter()


def _handle(node: Schema, handles: tuple[str, ...] | None) -> Schema:
    """A field marked `x-handle` takes a name that begins with one of the kinds listed there."""
    kinds = tuple(node["x-handle"])
    if offered := [handle for handle in handles or () if handle.startswith(kinds)]:
        return {"enum": offered}
    return {"description": f"{' or '.join(f'{kind}N' for kind in kinds)}. {node.get('description', '')}".rstrip(". ")}


def _most_items(array: Schema, handles: tuple[str, ...]) -> int:
    """A small model goes on with a list until it is cut off, so each is given an end."""
    item = array.get("items", {})
    most = len(_handle(item, handles).get("enum", ())) if "x-handle" in item else _SPARE_ITEMS + len(handles)
    return int(max(min(most, array.get("maxItems", most)), array.get("minItems", 0)))


@lru_cache(maxsize=256)
def strict_schema(reply: type[BaseModel], handles: tuple[str, ...] | None = None) -> Schema:
    """Given `handles`, the fields that take one can take nothing else, and every list has an end."""
    whole = reply.model_json_schema()
    definitions, uses = whole.get("$defs", {}), _references(whole)

    def impossible(node: Schema) -> bool:
        return handles is not None and "x-handle" in node and "enum" not in _handle(node, handles)

    def strict(node: Schema) -> Schema:
        if reference := node.get("$ref"):
            # Nothing may stand beside a reference, and one that is used once is shorter written out.
            beside = {key: value for key, value in node.items() if key != "$ref"}
            definition = definitions[reference.removeprefix(_DEFINED)]
            return {"$ref": reference} if uses[reference] > 1 else strict(definition | beside)
        out = {_KEPT[key]: value for key, value in node.items() if key in _KEPT}
        if "x-handle" in node:
            out |= _handle(node, handles)
        if "const" in node:
            out["enum"] = [node["const"]]
        if node.get("maxItems", _LONGEST_STATED_LIST + 1) <= _LONGEST_STATED_LIST:
            out["maxItems"] = node["maxItems"]
        if choices := node.get("anyOf") or node.get("oneOf"):
            out["anyOf"] = [strict(choice) for choice in choices if not impossible(choice)] or [strict(choices[0])]
        if node.get("type") == "array":
            parts = list(map(strict, node.get("prefixItems") or [node["items"]]))
            out["items"] = parts[0] if all(part == parts[0] for part in parts) else {"anyOf": parts}
            if handles is not None:
                out["maxItems"] = _most_items(node, handles)
        if node.get("type") == "object":
            if "properties" not in node:
                raise TypeError(f"{reply.__name__} has a dict field, which a strict schema cannot state")
            properties = {name: strict(field) for name, field in node["properties"].items()}
            out |= {"properties": properties, "required": list(properties), "additionalProperties": False}
        return out

    shared = {name: strict(node) for name, node in definitions.items() if uses[_DEFINED + name] > 1}
    return {"title": whole["title"], **strict(whole), **({"$defs": shared} if shared else {})}


@cache
def schema_text(reply: type[BaseModel]) -> str:
    return json.dumps(strict_schema(reply), ensure_ascii=False, separators=(",", ":"))
