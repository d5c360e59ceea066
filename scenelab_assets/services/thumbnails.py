"""A project's pictures as files on this machine, whole or small."""

import io
from pathlib import Path

from scenelab_assets.orchestration.home import Home, Project
from scenelab_resources.errors import NotFound
from scenelab_resources.storage.disk import write_atomically

WIDTHS = (160, 480, 960)


def picture_file(home: Home, project: Project, name: str, width: int | None = None) -> Path:
    """A thumbnail has the first of `WIDTHS` that is wide enough, and is made once."""
    if not (whole := home.files(project).locate(name)):
        raise NotFound(f"{project.name} has no picture {name}.")
    if not (width := next((each for each in WIDTHS if width and each >= width), None)):
        return whole
    small = home.cache_of(project) / "thumbnails" / f"{width}-{name}"
    if not small.is_file():
        write_atomically(small, _shrunk(whole, width))
    return small


def _shrunk(file: Path, width: int) -> bytes:
    from PIL import Image, UnidentifiedImageError

    try:
        with Image.open(file, formats=("JPEG",)) as picture:
            picture.thumbnail((width, width * 2))
            picture.save(out := io.BytesIO(), "JPEG", quality=82)
    except UnidentifiedImageError:
        raise NotFound(f"{file.name} is not a picture.") from None
    return out.getvalue()
