"""A file, in any format that writers send, as a screenplay."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from scenelab_assets.screenplay.elements import Screenplay
from scenelab_assets.screenplay.readers import fountain, inline, layout
from scenelab_assets.screenplay.readers.assembling import assemble
from scenelab_assets.screenplay.readers.cover import take_cover, take_title
from scenelab_assets.screenplay.readers.formats import extract
from scenelab_assets.screenplay.readers.furniture import without_furniture
from scenelab_assets.screenplay.readers.limits import MAX_BYTES, within
from scenelab_assets.screenplay.readers.rows import Document, is_korean, rows_of, text_of, tidy
from scenelab_resources.errors import BadInput, NotFound

__all__ = ["MAX_BYTES", "read_bytes", "read_screenplay", "read_text", "split_episodes"]


def read_bytes(path: Path) -> bytes:
    with _naming(str(path)):
        try:
            if path.is_dir():
                raise BadInput("It is a folder.", "Name the script's file.")
            with path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
        except FileNotFoundError as error:
            raise NotFound("There is no such file.", "Check the path.") from error
        except OSError as error:
            raise BadInput(f"{error.strerror}.", "Check the path and its permissions.") from error
        return _checked(content)


def read_screenplay(content: bytes, name: str) -> Screenplay:
    """The content decides the format. The name is for messages, and tells Fountain from other plain text."""
    with _naming(name):
        source = extract(_checked(content))
        document = _from_text(source, name) if isinstance(source, str) else _typed(source)
        take_title(document)
        screenplay = assemble(document)
        if not screenplay.elements:
            raise _empty()
        return screenplay


def read_text(content: bytes, name: str) -> str:
    """All the text of a document that need not be a script."""
    with _naming(name):
        source = extract(_checked(content))
        text = tidy(source).strip() if isinstance(source, str) else text_of(without_furniture(source.rows))
        if not text:
            raise _empty()
        return text


def split_episodes(screenplay: Screenplay) -> tuple[Screenplay, ...]:
    """Each episode as a script of its own, with its pages counted from 1. Any other script comes back alone."""
    episodes = []
    for start, end in pairwise((*screenplay.episode_starts, len(screenplay.elements))):
        skipped = screenplay.elements[start].page - 1
        elements = tuple(e.but(page=e.page - skipped) for e in screenplay.elements[start:end])
        doubts = tuple(doubt for doubt in screenplay.doubts if not doubt.endswith(" episodes."))
        episodes.append(screenplay.but(elements=elements, pages=elements[-1].page, episode_starts=(), doubts=doubts))
    return tuple(episodes) or (screenplay,)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise type(error)(f"Cannot read {name}. {error.cause}", error.remedy, code=error.code) from error


def _checked(content: bytes) -> bytes:
    within(len(content), MAX_BYTES, "bytes")
    if not content:
        raise _empty()
    return content


def _empty() -> BadInput:
    return BadInput("It is empty: there is no text to read.", "Check that it is the right file.", code="empty_file")


def _from_text(text: str, name: str) -> Document:
    named = name.lower().endswith((".fountain", ".spmd"))
    korean = is_korean(text)
    if named and not korean:
        return fountain.read(text)
    rows = rows_of(text)
    flush_left = sum(row.indent > 3 for row in rows) < 0.2 * len(rows) + 2
    if not (named or (flush_left and fountain.has_markup(tidy(text)))) or inline.suits(rows, korean):
        return _typed(Document(rows))
    # To Fountain the Korean heading `#3. 부엌` is a section, so the reading that finds more scenes wins.
    readings = [fountain.read(text), *([_typed(Document(rows))] if korean else [])]
    return max(readings, key=lambda document: sum(row.kind == "heading" for row in document.rows))


def _typed(document: Document) -> Document:
    document.rows = without_furniture(document.rows)
    take_cover(document)
    korean = is_korean(text_of(document.rows))
    reader = inline.read if inline.suits(document.rows, korean) else layout.read
    fountain.mark_forced_speeches(document.rows)
    document.rows = reader(document, korean)
    return document
