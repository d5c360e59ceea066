"""The review page's files. A browser is told to keep them until any of them changes."""

import re
from functools import lru_cache
from importlib.resources import files
from pathlib import Path, PurePath

from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from scenelab_assets.api import bundling
from scenelab_assets.engine.items import digest

_FOLDER = Path(str(files("scenelab_assets.web")))
_BUNDLES = {"main.js": (bundling.script, "text/javascript"), "styles/main.css": (bundling.sheet, "text/css")}


def _edition() -> str:
    """The name of a folder that stands for the state of the files."""
    state = [(str(file), stat.st_mtime_ns, stat.st_size) for file in _FOLDER.rglob("*.*") if (stat := file.stat())]
    return f"@{digest(repr(sorted(state)))[:12]}"


def _index() -> str:
    return re.sub(r'(href|src)="', rf'\1="{_edition()}/', (_FOLDER / "index.html").read_text(encoding="utf-8"))


@lru_cache(maxsize=len(_BUNDLES))
def _bundle(edition: str, name: str) -> bytes:
    return _BUNDLES[name][0](_FOLDER / name).encode()


class PageFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=_FOLDER)
        # So that the first visitor does not wait for them.
        for name in _BUNDLES:
            _bundle(_edition(), name)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path == "." and scope["method"] in ("GET", "HEAD"):
            return HTMLResponse(_index())
        if not path.startswith("@"):
            return await super().get_response(path, scope)
        edition, *rest = PurePath(path).parts
        if (name := "/".join(rest)) in _BUNDLES and scope["method"] in ("GET", "HEAD"):
            response = Response(_bundle(edition, name), media_type=_BUNDLES[name][1])
        else:
            response = await super().get_response(name, scope)
        response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
        return response
