"""The words that the offline rules know, in TOML files that users can extend.

A file of the same name in the folder `SCENELAB_VOCABULARY` is laid over ours: lists grow, tables merge, and other
values are replaced.
"""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import TypeVar

import tomli
from pydantic import BaseModel, ValidationError

from scenelab_resources.errors import BadInput

Words = TypeVar("Words", bound=BaseModel)


def _folders() -> list[Path]:
    extra = os.environ.get("SCENELAB_VOCABULARY")
    return [Path(__file__).parent, *([Path(extra)] if extra else [])]


def _laid_over(ours: object, theirs: object) -> object:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours | {key: _laid_over(ours.get(key), value) for key, value in theirs.items()}
    return ours + theirs if isinstance(ours, list) and isinstance(theirs, list) else theirs


def load(name: str, shape: type[Words]) -> Words:
    """Read `name.toml` and its parts, such as `name.hands.toml`. Callers keep the result, under `functools.cache`."""
    words: object = {}
    files = [file for folder in _folders() for file in sorted(folder.glob(f"{name}.*toml"), reverse=True)]
    try:
        for file in files:
            # tomli comes compiled, and takes under half the time of the standard library's copy of it.
            words = _laid_over(words, tomli.loads(file.read_text(encoding="utf-8-sig")))
        return shape.model_validate(words)
    except (tomli.TOMLDecodeError, UnicodeDecodeError, ValidationError) as error:
        raise BadInput(f"The vocabulary file {file} cannot be used: {error}", code="bad_vocabulary") from error


@cache
def version() -> str:
    """Changes with any word, so that what the rules made is made again."""
    files = (file for folder in _folders() for file in sorted(folder.glob("*.toml")))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
