"""The shot list as a workbook, with thumbnails, frozen headings, filters, and lists to choose from."""

import io
import math
from typing import get_args

import pandas as pd
from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from scenelab_assets.drawing.flat import BLUE, GREY, INK, RED, RULE, WHITE, width_of
from scenelab_assets.exports.cells import EDITABLE
from scenelab_assets.exports.job import Job
from scenelab_assets.exports.shot_list import shot_table
from scenelab_assets.exports.stills import frame_size, stills
from scenelab_assets.film.shots import Angle, Movement, Size, ratio

_THUMBNAIL = 176
_LONGEST_CELL = 32_767
_TALLEST_ROW = 545
_CHOICES = {"selected": ("yes", "no"), "size": get_args(Size), "angle": get_args(Angle), "movement": get_args(Movement)}
# In pixels.
_USUAL_WIDTH = 88
_WIDTHS = {
    "scene": 62, "shot": 56, "selected": 78, "heading": 170, "description": 250, "size": 118, "lens": 56,
    "characters": 130, "text": 420, "location": 130, "time": 66, "setup": 64, "notes": 220, "image_state": 100,
}  # fmt: skip
_IN_ITS_CELL = {"x_scale": 0.5, "y_scale": 0.5, "x_offset": 3, "y_offset": 3, "object_position": 1}


def _height(text: str, column: str) -> int:
    """Spreadsheets do not fit a row that has a set height, so its wrapped lines are estimated."""
    return 8 + 16 * sum(math.ceil(width_of(line, 13) / _WIDTHS.get(column, _USUAL_WIDTH)) for line in text.split("\n"))


def _furnish(book: Workbook, sheet: Worksheet, table: pd.DataFrame, thumbnail_width: int) -> None:
    for column, name in enumerate(table.columns):
        colours = {"font_color": WHITE, "bg_color": BLUE if name in EDITABLE else INK}
        sheet.write_string(0, column, name, book.add_format({"bold": True, "font_size": 9, **colours}))
        sheet.set_column_pixels(
            column, column, thumbnail_width + 6 if name == "picture" else _WIDTHS.get(name, _USUAL_WIDTH)
        )
        if name in _CHOICES and len(table):
            sheet.data_validation(1, column, len(table), column, {"validate": "list", "source": list(_CHOICES[name])})
    sheet.freeze_panes(1, 3)
    sheet.autofilter(0, 0, len(table), len(table.columns) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _write_cell(sheet: Worksheet, row: int, column: int, value: str | float, style: Format) -> None:
    if pd.isna(value) or value == "":
        sheet.write_blank(row, column, None, style)
    elif not isinstance(value, str):
        sheet.write_number(row, column, value, style)
    elif value.startswith("<r>") and value.endswith("</r>"):
        # XlsxWriter takes text of this shape for its own markup; as rich text it is escaped.
        sheet.write_rich_string(row, column, "<", "r", value[2:_LONGEST_CELL], style)
    else:
        sheet.write_string(row, column, value[:_LONGEST_CELL], style)


def write(job: Job) -> None:
    board = job.board
    width, height = frame_size(board.aspect, _THUMBNAIL if ratio(board.aspect) > 1.5 else _THUMBNAIL * 0.75)
    # Twice as fine as they are shown, for sharp screens and print.
    pictures = {s.panel.shot.shot_id: s for s in stills(job, (2 * width, 2 * height), stamp=True, exact=True)}
    table = shot_table(job, {shot_id: still.panel.shot for shot_id, still in pictures.items()})
    table.insert(2, "picture", "")
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": board.title, "subject": f"{job.words('draft', n=board.draft)}, {board.date}"})
        sheet = book.add_worksheet(job.words("shot_list"))
        _furnish(book, sheet, table, width)
        cell = {"text_wrap": True, "valign": "top", "font_size": 9, "bottom": 1, "bottom_color": RULE}
        styles = {colour: book.add_format({**cell, "font_color": colour}) for colour in (INK, GREY, RED)}
        for number, row in enumerate(table.to_dict("records"), 1):
            still = pictures.get(row["shot_id"])
            tallest = height + 6 if still else 0
            for column, (name, value) in enumerate(row.items()):
                warns = name in ("image_state", "notes", "revision") and value != "current"
                style = styles[RED if warns else INK if still else GREY]
                _write_cell(sheet, number, column, value, style)
                if isinstance(value, str) and value:
                    tallest = max(tallest, _height(value, str(name)))
                    if len(value) > _LONGEST_CELL:
                        job.warn("Text was cut to the most that a cell can hold", f"{row['scene']}.{row['shot']}")
            sheet.set_row_pixels(number, min(tallest, _TALLEST_ROW))
            if still:
                picture = {"image_data": io.BytesIO(still.jpeg), "description": still.panel.title}
                sheet.insert_image(number, 2, f"{number}.jpg", _IN_ITS_CELL | picture)
    job.out.write_bytes(file.getvalue())
