import errno

import openpyxl
import pytest

from scenelab_assets.exports import FILE_NAMES, csv
from scenelab_assets.exports.delivery import OverwriteGuard
from scenelab_resources.errors import BadInput, ScenelabError
from scenelab_tests.exports.boards import board, draw_still, export, pages_of, scene, shot, story


def words_in(path):
    if path.suffix == ".pdf":
        return " ".join(pages_of(path)[1:])
    if path.suffix == ".xlsx":
        return str(list(openpyxl.load_workbook(path).active.values))
    return (path / "index.csv" if path.is_dir() else path).read_text(encoding="utf-8")


@pytest.mark.parametrize("format", [name for name in FILE_NAMES if name != "mp4"])
def test_every_state_is_said(tmp_path, format):
    text = words_in(export(tmp_path, format, story(scenes=2, speech=False))[0])
    assert [state for state in ("STALE", "STAND-IN", "NO PICTURE", "PINNED", "CHECK") if state not in text] == []


@pytest.mark.parametrize("format", ["pdf", "conti", "xlsx", "images", "mp4", "otio", "xml"])
def test_a_lost_or_damaged_picture_is_a_placeholder_and_a_warning(tmp_path, format):
    draw_still(tmp_path / "cut.jpg")
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "cut.jpg").read_bytes()[:3000])
    made = board(scene("S1", shot("S1_Shot1", image="gone.jpg"), shot("S1_Shot2", image="cut.jpg"), shot("S1_Shot3")))
    path, warnings = export(tmp_path, format, made)
    assert warnings == ("No picture, so marked as missing: 1.1, 1.2.",)
    assert format == "mp4" or words_in(path).count("NO PICTURE") >= 2


@pytest.mark.parametrize("format", [name for name in FILE_NAMES if name != "mp4"])
def test_an_empty_board_exports(tmp_path, format):
    path, warnings = export(tmp_path, format, board())
    assert path.exists() and not warnings


def test_only_our_own_untouched_file_is_replaced(tmp_path):
    guard = OverwriteGuard(tmp_path / "receipts")
    path, _ = export(tmp_path, "csv", story(scenes=1), guard)
    export(tmp_path, "csv", story(scenes=2), guard)
    assert "S2_Shot1" in words_in(path)
    path.write_text("my edits")
    with pytest.raises(BadInput, match="--overwrite"):
        export(tmp_path, "csv", story(), guard)
    assert path.read_text() == "my edits"
    export(tmp_path, "csv", story(), OverwriteGuard(guard.receipts, overwrite=True))
    assert "S4_Shot1" in words_in(path)


def test_a_folder_loses_our_old_stills_and_keeps_other_files(tmp_path):
    guard = OverwriteGuard(tmp_path / "receipts")
    folder, _ = export(tmp_path, "images", story(scenes=2), guard)
    (folder / "mine.jpg").write_text("mine")
    (folder / "00005_2-1_STALE.jpg").write_text("painted over")
    export(tmp_path, "images", story(scenes=1), guard)
    assert sorted(file.name for file in folder.iterdir())[4:] == ["00005_2-1_STALE.jpg", "index.csv", "mine.jpg"]


def test_a_full_disk_leaves_the_old_export_whole(tmp_path, monkeypatch):
    path, _ = export(tmp_path, "csv", story())
    before = path.read_bytes()

    def half(table, file):
        file.write_text("scene,sh")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(csv, "save", half)
    with pytest.raises(ScenelabError, match="No space left"):
        export(tmp_path, "csv", story(scenes=1))
    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == before


def test_a_file_where_a_folder_should_go_is_left_alone(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "stills").write_text("mine")
    with pytest.raises(BadInput, match="in the way"):
        export(tmp_path, "images", story(scenes=1))
    assert (tmp_path / "out" / "stills").read_text() == "mine"
