"""Which format a file is in, by its content."""

from scenelab_assets.screenplay.readers import plain
from scenelab_assets.screenplay.readers.rows import Document


def extract(content: bytes) -> Document | str:
    return plain.decode(content)
