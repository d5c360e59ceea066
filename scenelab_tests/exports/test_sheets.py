import openpyxl
import pytest
from PIL import Image

from scenelab_tests.exports.boards import board, export, line, rows_of, scene, shot, story

FORMULAS = ['=HYPERLINK("http://example.invalid")', "+1+1", "-2+3", "@SUM(A1)", "{=1+1}", "'Tis", "<r><t>x</t></r>"]


def test_the_csv_opens_in_excel_with_korean_intact(tmp_path):
    made = story("ko")
    path, _ = export(tmp_path, "csv", made)
    rows = rows_of(path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    assert [row["shot_id"] for row in rows] == [shot.shot_id for scene in made.scenes for shot in scene.shots]
    editable = [rows[0][name] for name in ("selected", "size", "angle", "lens", "movement", "duration")]
    assert editable == ["yes", "medium_close_up", "eye_level", "50", "dolly_in", "2.5"]
    assert rows[0]["text"].splitlines()[1] == "은주: 저 배 타고 간다더니 왜 여기서 물을 뚝뚝 흘리고 서 있어요?"


def test_formulas_stay_text(tmp_path):
    made = board(scene("S1", *(shot(f"S1_Shot{n}", description=text) for n, text in enumerate(FORMULAS))))
    written = [row["description"] for row in rows_of(export(tmp_path, "csv", made)[0])]
    assert not any(text.startswith(("=", "+", "-", "@")) for text in written)
    assert [text.removeprefix("'") for text in written] == FORMULAS
    sheet = openpyxl.load_workbook(export(tmp_path, "xlsx", made)[0]).active
    (cells,) = (column[1:] for column in sheet.columns if column[0].value == "description")
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in FORMULAS]


@pytest.mark.parametrize(
    ("group_by", "order"),
    [
        ("story", ["1.1", "1.2", "2.1", "3.1", "3.2"]),
        ("location", ["1.1", "1.2", "3.1", "3.2", "2.1"]),
        ("time", ["2.1", "1.1", "1.2", "3.1", "3.2"]),
        ("setup", ["1.1", "3.2", "1.2", "3.1", "2.1"]),
    ],
)
def test_shots_are_grouped(tmp_path, group_by, order):
    made = board(
        scene("S1", shot("S1_Shot1"), shot("S1_Shot2")),
        scene("S2", shot("S2_Shot1", location="DOCK", phase="day")),
        scene("S3", shot("S3_Shot2"), shot("S3_Shot1")),
    )
    rows = rows_of(export(tmp_path, "csv", made, group_by=group_by)[0])
    assert [f"{row['scene']}.{row['shot']}" for row in rows] == order


def test_the_workbook_has_a_thumbnail_for_each_selected_shot(tmp_path):
    shots = (shot("S1_Shot1"), shot("S1_Shot2", line("비."), selected=False, camera=None), shot("S1_Shot3"))
    sheet = openpyxl.load_workbook(export(tmp_path, "xlsx", board(scene("S1", *shots)))[0]).active
    headings, *values = sheet.values
    rows = [dict(zip(headings, row, strict=True)) for row in values]
    assert [(row["selected"], row["lens"], row["text"]) for row in rows[:2]] == [("yes", 50, None), ("no", None, "비.")]
    assert [image.anchor._from.row for image in sheet._images] == [1, 3]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("D2", "A1:V4")


def test_stills_are_named_in_order_and_indexed(tmp_path):
    folder, _ = export(tmp_path, "images", story(aspect="2.39", scenes=3))
    names = [row["file"] for row in rows_of(folder / "index.csv")]
    assert names == sorted(file.name for file in folder.glob("*.jpg"))
    assert names[3:5] == ["00004_1-4.jpg", "00005_2-1_STALE.jpg"]
    with Image.open(folder / names[3]) as current, Image.open(folder / names[4]) as stale:
        assert current.size == (1280, 536)
        assert current.getpixel((3, 3))[2] > 150 > 80 > stale.getpixel((3, 3))[2]


def test_a_supplied_picture_of_another_shape_is_padded_not_stretched(tmp_path):
    Image.new("RGBA", (300, 300), (255, 0, 0, 255)).save(tmp_path / "own.png")
    folder, _ = export(tmp_path, "images", board(scene("S1", shot("S1_Shot1", image="own.png"), label="../A/B")))
    (file,) = folder.glob("*.jpg")
    with Image.open(file) as still:
        assert [still.getpixel((x, 270))[0] > 200 for x in (200, 220, 740, 760)] == [False, True, True, False]
