"""Answering with a file that is made for one request."""

import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from zipfile import ZipFile

from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from scenelab_resources.notices import gathered

FILE: dict[int | str, dict[str, Any]] = {200: {"content": {"*/*": {"schema": {"type": "string", "format": "binary"}}}}}
_WARNINGS_IN_A_HEADER = 10


def download(write: Callable[[Path], Sequence[Path]]) -> FileResponse:
    """`write` fills a folder, and names what it made. More than one file goes as a zip, and warnings as a header."""
    folder = Path(mkdtemp(prefix="scenelab-"))
    try:
        made = write(folder)
        file = made[0] if len(made) == 1 and made[0].is_file() else _zipped(folder, made)
    except BaseException:
        shutil.rmtree(folder)
        raise
    headers = {"X-Scenelab-Warnings": json.dumps(gathered()[:_WARNINGS_IN_A_HEADER])}
    return FileResponse(file, filename=file.name, headers=headers, background=BackgroundTask(shutil.rmtree, folder))


def _zipped(folder: Path, made: Sequence[Path]) -> Path:
    with ZipFile(out := folder / f"{made[0].stem}.zip", "w") as archive:
        for each in made:
            for file in sorted(each.rglob("*")) if each.is_dir() else [each]:
                archive.write(file, file.relative_to(folder))
    return out
