"""Typed rows into a screenplay: wrapped lines rejoined, speeches under their speakers, pages and episodes counted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from scenelab_assets.screenplay.elements import Element, ElementKind, Screenplay
from scenelab_assets.screenplay.lengths import ROWS_A_PAGE, printed_rows
from scenelab_assets.screenplay.readers import shapes
from scenelab_assets.screenplay.readers.rows import Document, Row, is_korean
from scenelab_assets.screenplay.readers.words import pattern

_EXAMPLES = 5
_SPEECH = ("parenthetical", "dialogue")
_ASIDE = r"((?:(?<!\w)|(?=\((?:[^()]*[가-힣]|<voices>\.?\))))\([^()]*\))"
"""A bracket that touches the word before it, as in `정(情)`, is part of it, unless it holds Korean or a voice."""


def assemble(document: Document) -> Screenplay:
    rows = _rejoined(document.rows)
    korean = is_korean("".join(row.text for row in rows))
    omitted = [row.label or "?" for row in rows if row.kind == "heading" and shapes.is_omitted(row.text)]
    rows = _without_repeated_cues(rows)
    if rows and not rows[-1].page:
        _estimate_pages(rows)
    elements = tuple(_elements(rows, korean))
    episodes = _episode_starts(elements)
    elements = tuple(_titles_as_transitions(elements, {0, *episodes}))
    doubts = [*document.doubts, *_missed_headings(elements, document.doubts), *_missed_speakers(elements)]
    if omitted:
        doubts.append(f"Scenes marked as omitted: {', '.join(omitted)}.")
    if episodes:
        doubts.append(f"The file holds {len(episodes)} episodes.")
    elif twice := [label for label, count in Counter(e.label for e in elements if e.label).items() if count > 1]:
        doubts.append(f"Scene numbers used more than once: {', '.join(twice[:10])}.")
    return Screenplay(
        title=document.title,
        author=document.author,
        language="ko" if korean else "en",
        pages=elements[-1].page if elements else 1,
        elements=elements,
        episode_starts=episodes,
        doubts=tuple(doubts),
    )


def _missed_headings(elements: tuple[Element, ...], doubted: list[str]) -> Iterator[str]:
    """A heading in a form that no rule knows joins its scene to the one before, which nobody would notice."""
    like = pattern(r"(?:\S{1,12} ){0,2}(?=[A-Z]{3})<sides>[./]")
    missed = [each for each in elements if each.kind != "heading" and like.match(each.text)]
    known = {" ".join(doubt.partition(": ")[2].split()) for doubt in doubted}
    if missed := [each for each in missed if each.text not in known]:
        shown = "; ".join(f"{each.text[:60]} (page {each.page})" for each in missed[:_EXAMPLES])
        more = f"; and {len(missed) - _EXAMPLES} more" * (len(missed) > _EXAMPLES)
        yield f"Like a heading, but kept within the scene before. Start the line with INT. or EXT.: {shown}{more}"


def _missed_speakers(elements: tuple[Element, ...]) -> Iterator[str]:
    if any(each.speaker for each in elements):
        return
    names = Counter(e.text for e in elements if e.kind == "action" and e.text.isupper() and shapes.is_name(e.text))
    if again := [name for name, count in names.most_common(_EXAMPLES) if count > 1 and not shapes.is_direction(name)]:
        yield (
            "No dialogue was found. If these are speakers, put a blank line above each name and none below it: "
            f"{', '.join(again)}."
        )


def _rejoined(rows: list[Row]) -> list[Row]:
    groups: list[tuple[Row, list[str]]] = []
    for row in rows:
        if groups and row.joint is not None and row.kind == groups[-1][0].kind:
            groups[-1][1].extend((row.joint, row.text))
        else:
            groups.append((row, [row.text]))
    for row, parts in groups:
        row.text = " ".join("".join(parts).split())
    return [row for row, _ in groups if row.text]


def _without_repeated_cues(rows: list[Row]) -> list[Row]:
    """A speech that a page break cut in two is one speech."""
    speaking = None
    for above, row, below in zip([Row(""), *rows], rows, rows[1:], strict=False):
        if row.kind == "speaker":
            cue = shapes.cue(row.text)
            turned = row.new_page or row.page != above.page
            if turned and cue.continued and cue[:2] == speaking and below.kind in _SPEECH:
                row.text, below.joint = "", " " if below.kind == "dialogue" else None
            speaking = cue[:2]
        elif row.kind not in _SPEECH:
            speaking = None
    kept = [row for row in rows if row.text]
    return rows if len(kept) == len(rows) else _rejoined(kept)


def _estimate_pages(rows: list[Row]) -> None:
    lines = 0
    for row in rows:
        row.page = lines // ROWS_A_PAGE + 1
        lines += printed_rows(row.kind or "action", row.text)


def _asides_apart(row: Row) -> Iterator[Row]:
    for index, part in enumerate(pattern(_ASIDE).split(row.text)):
        if part.strip():
            yield replace(row, text=part.strip(), kind="parenthetical" if index % 2 else "dialogue")


def _elements(rows: list[Row], korean: bool) -> Iterator[Element]:
    cue, dual = None, False
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        if row.kind == "speaker" and below and below.kind in _SPEECH:
            cue, dual = shapes.cue(row.text), row.dual
            parts = [Row(cue.name, kind="speaker")]
        elif cue and row.kind in _SPEECH:
            mixed = korean if row.kind == "dialogue" else ")" in row.text[:-1]
            parts = list(_asides_apart(row)) if mixed else [row]
        else:
            cue = None
            kind: ElementKind = row.kind if row.kind in ("heading", "transition") else "action"
            yield Element(kind=kind, text=row.text, page=row.page, label=row.label if kind == "heading" else None)
            continue
        for part in parts:
            yield Element(
                kind=part.kind or "dialogue",
                text=part.text,
                page=row.page,
                speaker=cue.name,
                extension=cue.extension,
                dual=dual,
            )


def _episode_starts(elements: tuple[Element, ...]) -> tuple[int, ...]:
    """An episode starts at its title, or else where the scene numbers start again."""
    starts: list[int] = []
    title = None
    scenes = 0
    for index, element in enumerate(elements):
        if element.kind == "heading":
            restarts = element.label in ("1", "01", "001") and scenes >= 5 and _counts_on(elements, index)
            if scenes and (title is not None or restarts):
                starts.append(index if title is None else title)
                scenes = 0
            title, scenes = None, scenes + 1
        elif element.kind == "action" and shapes.is_episode_title(element.text):
            title = index
    return (0, *starts) if starts else ()


def _titles_as_transitions(elements: tuple[Element, ...], starts: set[int]) -> Iterator[Element]:
    """As action, the title of an act or an episode would be given a shot, and a picture."""
    for index, element in enumerate(elements):
        titles = element.kind == "action" and (
            shapes.is_act_break(element.text) or (index in starts and shapes.is_episode_title(element.text))
        )
        yield element.but(kind="transition") if titles else element


def _counts_on(elements: tuple[Element, ...], start: int) -> bool:
    following = (elements[index] for index in range(start + 1, len(elements)))
    return next((element.label for element in following if element.kind == "heading"), None) in ("2", "02", "002")
