"""Fountain, as fountain.io/syntax has it. Notes, boneyards, sections and synopses are not part of the script."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Document, Row, tidy
from scenelab_assets.screenplay.readers.words import pattern

_GONE = "\0"
_NOTE = re.compile(r"\[\[(?:[^\[\]\n]|\[(?!\[)|\](?!\])|\n(?!\n))*+\]\]")
_OUTLINE = re.compile(r"#+ |= |={3,}$")
_KEY = re.compile(r"([^\W\d][\w ]{0,30}):(.*)")
_FORCED_CUE = re.compile(r"@[^\W_][^:：\t(!?]{0,29}(?<!다\.)(?:\([^()]{1,20}\) ?){0,2}\^?")
_SCENE_NUMBER = re.compile(r"#([^#\s]{1,12})#$")
_EMPHASIS = re.compile(r"(\*{1,3})(?=[^\s*])([^*]*[^\s*])\1|(?<!\w)_(?=[^\s_])([^_]*[^\s_])_(?!\w)")
_ESCAPES = {r"\*": "\1", r"\_": "\2"}
_MARKUP = re.compile(
    r"^(?:\.[^\W\d]|[@!>~]\s?\w|={3,}$|= \w|#+ [^\W\d])|\[\[|/\*|#\w+#$| \^$|\*\*\w|^[*_]\w.*[*_]$", re.MULTILINE
)


def has_markup(text: str) -> bool:
    """Whether a text under another name shows itself to be Fountain."""
    return _opens_with_keys(text.lstrip()) or bool(_MARKUP.search(text))


def read(text: str) -> Document:
    text = _NOTE.sub(_GONE, _without_boneyards(tidy(text).replace("\f", "\n")))
    lines = [line.replace(_GONE, "") for line in text.split("\n") if _GONE not in line or line.strip(_GONE + " \t")]
    blocks = list(_blocks(lines))
    document = Document([])
    if blocks and _opens_with_keys(blocks[0][0]):
        _read_title_page(blocks.pop(0), document)
    blocks = [[line.strip() for line in block] for block in blocks]
    # Markdown writers mark their scenes as Fountain marks its sections.
    if not any(_heading(block[0]) for block in blocks):
        blocks = [[_without_hashes(line) for line in block] for block in blocks]
    document.doubts += _sections_like_headings(blocks)
    blocks = [kept for block in blocks if (kept := _without_outline(block))]
    cast = Counter(shapes.cue(block[0].lstrip("@")).name for block in blocks if block[1:])
    for block in blocks:
        document.rows += _read_block(block, cast)
    return document


def mark_forced_speeches(rows: list[Row]) -> None:
    """Give `@NAME` and the speech under it their kinds, in a script that is otherwise not read as Fountain."""
    starts = [index for index, row in enumerate(rows) if row.gap]
    for start, end in pairwise((*starts, len(rows))):
        cue, *speech = rows[start:end]
        if speech and _FORCED_CUE.fullmatch(cue.text) and not any(row.kind for row in (cue, *speech)):
            forced = _read_block([row.text for row in (cue, *speech)], Counter())
            for row, typed in zip((cue, *speech), forced, strict=True):
                row.text, row.kind, row.dual, row.joint = typed.text, typed.kind, typed.dual, typed.joint


def _without_boneyards(text: str) -> str:
    kept, position = [], 0
    while (start := text.find("/*", position)) >= 0 and (end := text.find("*/", start + 2)) >= 0:
        kept.append(text[position:start])
        position = end + 2
    return _GONE.join([*kept, text[position:]])


def _blocks(lines: list[str]) -> Iterator[list[str]]:
    block: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if line.strip():
            block.append(line)
        # Two spaces hold a speech open, unless an editor has left them above a new cue or heading.
        elif block and (line != "  " or following.isupper() or len(block) == 1):
            yield block
            block = []
    if block:
        yield block


def _opens_with_keys(text: str) -> bool:
    return bool(pattern(r"\s*(?:<title_keys>|<author_keys>|<cover_keys>):").match(text))


def _read_title_page(block: list[str], document: Document) -> None:
    margin = len(block[0]) - len(block[0].lstrip())
    values: dict[str, list[str]] = {}
    for line in block:
        if key := _KEY.fullmatch(line[margin:]):
            values[key[1]] = [key[2]]
        elif values and line[margin : margin + 1].isspace():
            next(reversed(values.values())).append(line)
        else:
            document.rows += _read_block([line.strip()], Counter())
    for name, value in values.items():
        joined = _plain(" ".join(" ".join(value).split()))
        if pattern("<title_keys>").fullmatch(name):
            document.title = joined
        elif pattern("<author_keys>").fullmatch(name):
            document.author = joined


def _without_outline(block: list[str]) -> list[str]:
    """Inside a paragraph, `#1 in the charts` is text."""
    return [line for index, line in enumerate(block) if not (_OUTLINE.match(line) or (not index and line[0] in "#="))]


def _without_hashes(line: str) -> str:
    bare = line.lstrip("# ")
    return bare if _heading(bare) else line


def _sections_like_headings(blocks: list[list[str]]) -> Iterator[str]:
    """An outline may name a scene just above its heading. With no heading under it, a scene was meant."""
    for block, below in zip(blocks, [*blocks[1:], [""]], strict=False):
        if block[0].startswith("#") and _heading(block[0].lstrip("# ")):
            following = (block[1:] or below)[0]
            if not (_heading(following) or _OUTLINE.match(following)):
                yield f"Left out as a section, since it starts with #, and not taken for a heading: {block[0]}"


def _plain(text: str) -> str:
    if "*" not in text and "_" not in text:
        return text
    for escape, stand_in in _ESCAPES.items():
        text = text.replace(escape, stand_in)
    for _depth in range(3):
        text = _EMPHASIS.sub(lambda match: match[2] or match[3], text)
    for escape, stand_in in _ESCAPES.items():
        text = text.replace(stand_in, escape[1])
    return text


def _heading(line: str) -> Row | None:
    forced = line.startswith(".") and line[1:].lstrip("*_")[:1].isalnum()
    text = _plain(line[1:] if forced else line)
    number = _SCENE_NUMBER.search(text)
    if number:
        text = text[: number.start()].rstrip()
    if forced or shapes.is_heading(text) or (number and shapes.is_omitted(text)):
        return Row(text, kind="heading", label=number[1] if number else None)
    printed = shapes.numbered_heading(text) if re.match(r"[A-Z]{0,2}\d", text) else None
    return Row(printed[0], kind="heading", label=printed[1]) if printed else None


def _speaker(line: str, cast: Counter[str], speech: str) -> Row | None:
    text = _plain(line.removeprefix("@").removesuffix("^").rstrip())
    name = shapes.cue(text).name
    if not line.startswith("@"):
        if line.startswith(("!", ">", "~", "(")) or "^" in text or ("(" in text and not text.endswith(")")):
            return None
        # Without capitals, only use tells a name from a short line of action.
        caseless = shapes.is_caseless_name(name) and (cast[name] > 1 or " " not in name or speech.startswith("("))
        if (
            not (caseless or shapes.is_capitalised(name))
            or len(name) > shapes.LONGEST_CUE
            or shapes.is_transition(text)
        ):
            return None
    return Row(text, kind="speaker", dual=line.endswith("^")) if text else None


def _read_block(block: list[str], cast: Counter[str]) -> Iterator[Row]:
    if heading := _heading(block[0]):
        yield heading
        block = block[1:]
    if len(block) > 1 and (speaker := _speaker(block[0], cast, block[1])):
        yield speaker
        yield from _read_speech(block[1:])
        return
    joint = None
    for line in block:
        if line.startswith(">") and not line.endswith("<"):
            yield Row(_plain(line[1:].strip()), kind="transition")
            joint = None
        elif len(block) == 1 and shapes.is_transition(_plain(line)):
            yield Row(_plain(line), kind="transition")
        elif line.isupper() and shapes.is_heading(line) and (heading := _heading(line)):
            yield heading
            joint = None
        else:
            text = line[1:-1] if line.startswith(">") else line[1:] if line.startswith(("!", "~")) else line
            yield Row(_plain(text.strip()), kind="action", joint=joint)
            joint = " "


def _read_speech(lines: list[str]) -> Iterator[Row]:
    joint = None
    for line in lines:
        text = _plain(line.removeprefix("~").strip())
        if text.startswith("(") and text.find(")") == len(text) - 1:
            yield Row(text, kind="parenthetical")
            joint = None
        else:
            yield Row(text, kind="dialogue", joint=joint)
            joint = " "
