from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scenelab_assets.cli.output import Json, answer, counted, say, table
from scenelab_resources.notices import warn

if TYPE_CHECKING:
    from scenelab_assets.screenplay.outline import Outline


def read(
    file: Annotated[Path, typer.Argument(help="PDF, Fountain, FDX, DOCX, HWP, HWPX or text.", readable=False)],
    json: Json = False,
) -> None:
    """Show how a script is read: its scenes, pages and speakers, and any doubts. Stores nothing."""
    from scenelab_assets.screenplay.outline import outline
    from scenelab_assets.screenplay.readers import read_bytes, read_screenplay

    script = outline(read_screenplay(read_bytes(file), file.name))
    for doubt in script.doubts:
        warn(doubt)
    answer(script, json, lambda: _summarise(script, file.name))


def _summarise(script: "Outline", name: str) -> None:
    rows = [(scene.label, scene.page, scene.heading or "(text without a heading)") for scene in script.scenes]
    table(("Scene", "Page", "Heading"), rows)
    speeches = Counter(
        element.text for scene in script.scenes for element in scene.elements if element.kind == "speaker"
    )
    if speeches:
        say("\nSpeakers: " + ", ".join(f"{speaker} ({count})" for speaker, count in speeches.most_common()))
    counts = {
        "scene": len(script.scenes),
        "page": script.pages,
        "speaker": len(speeches),
        "doubt": len(script.doubts),
    }
    credit = f", by {script.author}" if script.author else ""
    say(f"\n{script.title or name}{credit}: " + ", ".join(counted(count, noun) for noun, count in counts.items()))
