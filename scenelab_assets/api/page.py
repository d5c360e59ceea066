"""The review page's files. A browser is told to keep them until any of them changes."""

import re
from importlib.resources import files
from pathlib import Path, PurePath

from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from scenelab_assets.api import bundling
from scenelab_assets.engine.items import digest

_FOLDER = Path(str(files("scenelab_assets.web")))
_BUNDLES = {"main.js": (bundling.script, "text/javascript"), "styles/main.css": (bundling.sheet, "text/css")}


def _index() -> str:
    """Its links go through a folder that is named for the state of the files."""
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
        name = PurePath(*PurePath(path).parts[1:]).as_posix()
        if name in _BUNDLES and scope["method"] in ("GET", "HEAD"):
            bundle, media_type = _BUNDLES[name]
            response = Response(bundle(_FOLDER / name), media_type=media_type)
        else:
            response = await super().get_response(name, scope)
        response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
        return response
