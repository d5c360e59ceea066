"""The rows of a shot list, however a spreadsheet has saved it."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice

from scenelab_assets.exports.cells import EDITABLE, cell_text
from scenelab_assets.screenplay.readers.plain import decode
from scenelab_assets.services.uploads import File
from scenelab_resources.errors import BadInput, TooLarge

MOST_ROWS = 100_000
MOST_UNPACKED_BYTES = 500_000_000
_MOST_COLUMNS = 100
_ROWS_ABOVE_HEADINGS = 30

Rows = list[Sequence[object]]


def as_name(cell: object) -> str:
    return re.sub(r"[\s_-]+", "_", cell_text(cell).casefold())


def _sheets(file: File) -> Iterator[Rows]:
    """Each sheet of a workbook; or the text, read with each separator that a spreadsheet saves."""
    if not file.content.startswith(b"PK"):
        text = decode(file.content)
        for separator in ",;\t":
            yield list(islice(csv.reader(io.StringIO(text, newline=None), delimiter=separator), MOST_ROWS + 1))
        return
    from openpyxl import load_workbook

    if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(file.content)).infolist()) > MOST_UNPACKED_BYTES:
        raise TooLarge(f"{file.name} unpacks to more than {MOST_UNPACKED_BYTES:,} bytes.")
    for sheet in load_workbook(io.BytesIO(file.content), read_only=True, data_only=True):
        sheet.reset_dimensions()
        yield list(islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), MOST_ROWS + 1))


def records_in(file: File) -> Iterator[tuple[int, dict[str, object]]]:
    """Each row under the headings, with its number as a spreadsheet shows it."""
    try:
        sheets = list(_sheets(file))
    except (zipfile.BadZipFile, csv.Error, KeyError, OSError, SyntaxError, ValueError) as error:
        raise BadInput(f"{file.name} is not a CSV or XLSX file that can be read.") from error
    for rows in sheets:
        for at, row in enumerate(rows[:_ROWS_ABOVE_HEADINGS]):
            if "shot_id" in (names := [as_name(cell) for cell in row]):
                if len(rows) > MOST_ROWS:
                    raise TooLarge(f"{file.name} has more than {MOST_ROWS:,} rows.")
                if twice := [name for name in ("shot_id", *EDITABLE) if names.count(name) > 1]:
                    raise BadInput(f"{file.name} has two columns headed {twice[0]}.", "Remove or rename one.")
                below = enumerate(rows[at + 1 :], at + 2)
                return ((number, dict(zip(names, row, strict=False))) for number, row in below)
    raise BadInput(f"{file.name} has no column headed shot_id.", "Edit a shot list that `scenelab export` made.")
