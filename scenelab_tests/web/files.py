"""Where the page's files are."""

from importlib.resources import files
from pathlib import Path

WEB = Path(str(files("scenelab_assets.web")))
