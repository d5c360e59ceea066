"""The headings of a printed script, parted from the numbers in its margins."""

from itertools import pairwise

from scenelab_assets.screenplay.elements import ElementKind
from scenelab_assets.screenplay.readers import numbering, shapes
from scenelab_assets.screenplay.readers.rows import Document, Row


def mark_sluglines(document: Document, korean: bool) -> None:
    styled = any(row.kind == "heading" for row in document.rows)
    shots = []
    for row, below in pairwise([*document.rows, Row("")]):
        heading = shapes.numbered_heading(row.text) if row.kind in (None, "heading", "action") else None
        if (
            not heading
            and not row.kind
            and row.gap
            and len(row.text) > 45
            and row.text[0].isdigit()
            and (not below.gap or row.text[-1] == ",")
        ):
            wrapped = shapes.numbered_heading(f"{row.text} {below.text}")
            heading = shapes.margin_numbers(row.text)[:2] if wrapped else None
        if heading and styled and row.kind == "action":
            document.doubts.append(f"Styled as action, so not taken for a heading: {row.text}")
        elif heading and (row.gap or row.kind or heading[0][:3].isupper()):
            _mark(row, "heading", *heading)
        elif not row.kind and row.text.isupper() and (numbers := shapes.margin_numbers(row.text))[2]:
            shots.append((row, *numbers[:2]))
    if not styled and (korean or not (shots or any(row.kind == "heading" for row in document.rows))):
        numbering.mark_headings(document.rows)
    # Shooting scripts number some shots too. They are the scenes only where nothing else is.
    are_scenes = not any(row.kind == "heading" for row in document.rows)
    for row, text, label in shots:
        _mark(row, "heading" if are_scenes else "action", text, label)
    if shots and not are_scenes:
        labels = ", ".join(str(label) for *_, label in shots)
        document.doubts.append(f"Numbered, but with no INT. or EXT., so kept within the scene before: {labels}.")


def _mark(row: Row, kind: ElementKind, text: str, label: str | None) -> None:
    row.indent += row.text.index(text)
    row.kind, row.text, row.label = kind, text, row.label or label
