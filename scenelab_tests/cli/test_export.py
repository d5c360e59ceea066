from pathlib import Path

import pytest

from scenelab_tests import commands
from scenelab_tests.exports.boards import pages_of, rows_of
from scenelab_tests.steps.images.scenes import CAFE, DOCK, FERRY, OFFICE


@pytest.fixture(scope="module")
def boarded(tmp_path_factory):
    return commands.home_after(tmp_path_factory, CAFE + DOCK + FERRY, episode="ferry/pilot")


@pytest.fixture(autouse=True)
def pilot(boarded, home_of_its_own, tmp_path, monkeypatch):
    commands.copy_of(boarded)
    monkeypatch.chdir(tmp_path)


def scenelab(command, status=0):
    return commands.scenelab(*command.split(), status=status)


def test_export_writes_what_is_asked_and_spares_edited_files():
    (file,) = map(Path, scenelab("export ferry/pilot --format csv --scenes 2-3")["files"])
    assert file == Path.cwd() / "ferry_pilot_scenes_2-3_shot_list.csv"
    assert {row["scene"] for row in rows_of(file)} == {"2", "3"}
    file.write_text("my edits")
    assert scenelab("export ferry/pilot --format csv --scenes 2-3", 2)["error"]["code"] == "would_overwrite"
    assert file.read_text() == "my edits"
    scenelab("export ferry/pilot --format csv --scenes 2-3 --overwrite")
    assert rows_of(file)[0]["scene"] == "2"
    assert scenelab("export ferry/pilot --scenes 9", 2)["error"]["code"] == "unknown_scene"
    assert "scenelab lock" in scenelab("export ferry/pilot --since White", 2)["error"]["message"]


@pytest.mark.parametrize("command", ["run ferry/pilot --out boards", "export ferry/pilot --out boards"])
def test_a_part_of_the_board_never_replaces_the_whole(command):
    scenelab("lock ferry/pilot a/../b")
    whole = {file: Path(file).read_bytes() for file in scenelab(command)["files"]}
    parts = ["--scenes 2", "--scenes 1,3", "--scenes " + "2," * 200, *["--since a/../b"] * command.startswith("export")]
    made = [Path(scenelab(f"{command} {part}")["files"][0]) for part in parts]
    assert len(set(made)) == len(parts)
    assert {file.parent for file in made} == {Path.cwd() / "boards"}
    assert {file: Path(file).read_bytes() for file in whole} == whole


def test_a_rewrite_after_a_lock_is_exported_alone():
    assert scenelab("lock ferry/pilot")["revision"] == "White"
    scenelab("lock ferry/pilot white", 2)
    Path("ferry.fountain").write_text(CAFE + OFFICE + DOCK + FERRY)
    scenelab("draft ferry/pilot ferry.fountain")
    assert scenelab("lock ferry/pilot", 3)["error"]["code"] == "STALE_UPSTREAM"
    assert "1A.1" in scenelab("export ferry/pilot --out early.pdf")["warnings"][0]
    assert "NO PICTURE" in pages_of("early.pdf")[1]

    assert scenelab("run ferry/pilot --scenes 1A")["scenes"] == 1
    scenelab("run ferry/pilot")
    scenelab("export ferry/pilot --since White --out blue.pdf")
    cover, page = pages_of("blue.pdf")
    assert "1A Added" in cover
    assert "1A.1*" in page and "Nora buys a ticket." in page and "Oskar" not in page
    assert scenelab("lock ferry/pilot")["revision"] == "Blue"


def test_a_locked_boards_labels_hold_in_the_change_report_and_for_board():
    scenelab("lock ferry/pilot")
    Path("ferry.fountain").write_text(CAFE + OFFICE + FERRY)
    report = scenelab("plan ferry/pilot --draft ferry.fountain")
    assert {(s["kind"], s["label"]) for s in report["scenes"]} == {("added", "2A"), ("cut", "2")}
    assert scenelab("board ferry.fountain --scenes 2", 2)["error"]["code"] == "unknown_scene"
    assert scenelab("draft ferry/pilot")["current"] == 1
    assert scenelab("board ferry.fountain --scenes 2A")["scenes"] == 1


def test_a_files_ending_chooses_the_format_and_may_not_belie_it():
    assert scenelab("export ferry/pilot --out list.csv")["format"] == "csv"
    assert rows_of(Path("list.csv"))[0]["scene"] == "1"
    scenelab("export ferry/pilot --format csv --out list.xlsx", 2)
    scenelab("export ferry/pilot --out list.docx", 2)
    assert not Path("list.xlsx").exists()
    assert scenelab("export ferry/pilot --out monday/")["files"] == [
        str(Path.cwd() / "monday/ferry_pilot_storyboard.pdf")
    ]


@pytest.mark.parametrize("command", ["export", "export ferry/pilot --format gif", "export ferry/pilot --colour"])
def test_wrong_usage_is_an_error_in_json_too(command):
    assert scenelab(command, 2)["error"]["code"] == "bad_usage"
