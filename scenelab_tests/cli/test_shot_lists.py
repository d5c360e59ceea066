"""A shot list that was exported, edited in a spreadsheet and imported again."""

import csv
import io
import unicodedata
from pathlib import Path

import pytest
from openpyxl import load_workbook

from scenelab_tests.commands import (
    EPISODE,
    decisions,
    panels,
    saved,
    scenelab,
    shot,
    shots,
)

pytestmark = pytest.mark.usefixtures("ferry")


def exported_rows(tmp_path):
    scenelab("export", EPISODE, "--format", "csv", "--out", tmp_path / "list.csv")
    return list(csv.DictReader(io.StringIO((tmp_path / "list.csv").read_text(encoding="utf-8-sig"), newline="")))


def as_saved(rows, encoding="utf-8", delimiter=",", above=""):
    writer = csv.DictWriter(text := io.StringIO(), rows[0], delimiter=delimiter)
    writer.writerows([{name: name.upper() for name in rows[0]}, *rows, {}])
    return saved((above + text.getvalue()).encode(encoding), "edited.csv")


@pytest.mark.parametrize(
    "form",
    [{}, {"encoding": "cp1252", "delimiter": ";", "above": "Shots\n\n"}, {"encoding": "utf-16", "delimiter": "\t"}],
)
def test_an_edited_shot_list_is_taken_in_as_a_spreadsheet_saves_it(tmp_path, form):
    rows = exported_rows(tmp_path)
    assert shot("import", as_saved(rows, **form))["decision_ids"] == []
    rows[1] |= {"size": "Close-Up", "duration": "2,5", "description": "Mara’s café, at last\x00"}
    rows[2]["selected"] = "NO"
    shot("import", as_saved(rows, **form))
    edited = shots()[rows[1]["shot_id"]]
    assert (edited["size"], edited["camera"]["duration"], edited["description"]) == (
        "close_up",
        2.5,
        "Mara’s café, at last",
    )
    assert not shots()[rows[2]["shot_id"]]["selected"]


def test_an_old_shot_list_undoes_nothing_that_happened_since(tmp_path):
    scenelab("export", EPISODE, "--format", "xlsx", "--out", tmp_path / "list.xlsx")
    shot("edit", "1.1", "--lens", 200)
    book = load_workbook(tmp_path / "list.xlsx")
    book.active.cell(3, [cell.value for cell in book.active[1]].index("angle") + 1, "Dutch")
    book.save(tmp_path / "list.xlsx")
    assert len(shot("import", tmp_path / "list.xlsx")["decision_ids"]) == 1
    first, second, *_ = shots().values()
    assert (first["camera"]["lens"], second["camera"]["angle"]) == (200, "dutch")


def test_another_spelling_of_the_same_cell_is_no_edit(tmp_path):
    shot("edit", "1.1", "--description", "미루의 café")
    rows = exported_rows(tmp_path)
    rows[0]["description"] = unicodedata.normalize("NFD", rows[0]["description"])
    rows[0]["duration"] = f"{float(rows[0]['duration']):E}"
    assert shot("import", as_saved(rows))["decision_ids"] == []


def test_text_that_was_edited_in_a_shot_list_is_not_ignored_in_silence(tmp_path):
    rows = exported_rows(tmp_path)
    assert shot("import", as_saved(rows))["warnings"] == []
    rows[1]["text"] += " She sneezes."
    (warning,) = shot("import", as_saved(rows))["warnings"]
    assert warning.endswith("Rows: 3.")


@pytest.mark.parametrize(
    "fault",
    [
        {"shot_id": "S9_Shot9"},
        {"size": "huge"},
        {"lens": "wide"},
        {"shot_id": ""},
        {"episode": "ferry/2"},
        {"selected": "no", "lens": "333"},
    ],
)
def test_a_faulty_shot_list_names_the_row_and_changes_nothing(tmp_path, fault):
    rows = exported_rows(tmp_path)
    rows[0]["size"], rows[3] = "close_up", rows[3] | fault
    assert "Row 5" in shot("import", as_saved(rows), status=2)["error"]["message"]
    assert decisions() == []
    assert Path(panels()[rows[0]["shot_id"]]["image"]).is_file()


def test_a_shot_list_does_not_overwrite_a_newer_edit_of_the_same_cell(tmp_path):
    rows = exported_rows(tmp_path)
    shot("edit", rows[0]["shot_id"], "--lens", 200)
    rows[0]["lens"] = "18"
    assert "Row 2" in shot("import", as_saved(rows), status=2)["error"]["message"]
    rows[0]["exported"] = ""
    shot("import", as_saved(rows))
    assert shots()[rows[0]["shot_id"]]["camera"]["lens"] == 18
