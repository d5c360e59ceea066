"""The cells of the shot list that a person may edit, and the stamp by which their edits are told from ours."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping

from scenelab_assets.exports.board import BoardShot

EDITABLE = ("selected", "description", "size", "angle", "lens", "movement", "duration")


def cell_text(cell: object) -> str:
    """A cell's value, whatever a spreadsheet has done to its spacing, its trailing zeros or our guard apostrophe."""
    text = unicodedata.normalize("NFC", " ".join(str("" if cell is None else cell).split()))
    text = re.sub(r"^'(?=\s*[=+\-@'])", "", text)
    return re.sub(r"\.?0*$", "", text) if re.fullmatch(r"\d+\.\d+", text) else text


def editable_cells(shot: BoardShot) -> dict[str, str]:
    camera = shot.camera.model_dump() if shot.camera else {"size": shot.size}
    cells = {"selected": "yes" if shot.selected else "no", "description": shot.listed_description, **camera}
    return {name: cell_text(cells.get(name)) for name in EDITABLE}


def cell_stamps(cells: Mapping[str, str]) -> str:
    return ".".join(hashlib.sha256(cells.get(name, "").encode()).hexdigest()[:5] for name in EDITABLE)
