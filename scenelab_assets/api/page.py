"""The review page's files. They are many and small, so a browser is told to keep them until any of them changes."""

import re
from importlib.resources import files
from pathlib import Path, PurePath

from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from scenelab_assets.engine.items import digest

_FOLDER = Path(str(files("scenelab_assets.web")))


def _index() -> str:
    """Its links go through a folder that is named for the state of the files, and their own imports then do too."""
    state = [(str(file), stat.st_mtime_ns, stat.st_size) for file in _FOLDER.rglob("*.*") if (stat := file.stat())]
    text = (_FOLDER / "index.html").read_text(encoding="utf-8")
    return re.sub(r'(href|src)="', rf'\1="@{digest(repr(sorted(state)))[:12]}/', text)


class PageFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path == "." and scope["method"] in ("GET", "HEAD"):
            return HTMLResponse(_index())
        if not path.startswith("@"):
            return await super().get_response(path, scope)
        response = await super().get_response(str(PurePath(*PurePath(path).parts[1:])), scope)
        response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
        return response
