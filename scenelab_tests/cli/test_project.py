import json
import random
import zipfile
from pathlib import Path

import pytest

from scenelab_assets.services import archives
from scenelab_tests.commands import EPISODE, FERRY, board, decisions, draft, pictures, printed, scenelab, states
from scenelab_tests.exports.boards import pages_of, rows_of


@pytest.fixture
def archive(ferry, tmp_path):
    scenelab("shot", "pin", EPISODE, "1.1")
    scenelab("snapshot", "create", EPISODE, "pinned")
    scenelab("config", "ferry", "budget=5")
    scenelab("project", "export", "ferry", "--out", tmp_path / "ferry.zip")
    return tmp_path / "ferry.zip"


def held():
    summaries = [each["summary"] for each in decisions()]
    return pictures(), summaries, [each["name"] for each in scenelab("snapshot", "list", EPISODE)["snapshots"]]


@pytest.mark.parametrize("between", ["sqlite", pytest.param("postgres", marks=pytest.mark.services)])
def test_a_project_moves_to_another_database_and_back(archive, between, request, tmp_path, monkeypatch):
    before = held()
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("SCENELAB_HOME", str(tmp_path / "there"))
        if between == "postgres":
            elsewhere.setenv("SCENELAB_DATABASE_URL", request.getfixturevalue("postgres").new_database())
        scenelab("project", "import", archive, "--name", "first")
        assert "budget" in scenelab("project", "import", archive)["warnings"][0]
        assert held() == before
        scenelab("project", "export", "ferry", "--out", archive, "--overwrite")
    scenelab("project", "delete", "ferry", "--yes")
    scenelab("project", "import", archive)
    assert held() == before
    assert {each["name"]: each["value"] for each in scenelab("config", "ferry")["settings"]}["budget"] is None
    scenelab("snapshot", "restore", EPISODE, "pinned")
    assert board(FERRY)["panels"] == len(before[0])
    assert held()[:2] == before[:2]


def test_under_another_name_a_project_is_as_current_as_it_was(ferry, tmp_path):
    def imported(name):
        scenelab("project", "export", "ferry", "--out", tmp_path / "ferry.zip", "--overwrite")
        scenelab("project", "import", tmp_path / "ferry.zip", "--name", name)
        assert states(f"{name}/1") == states()
        return f"{name}/1"

    scenelab("snapshot", "create", EPISODE, "first")
    fresh, made = states(), scenelab("run", imported("copy"))
    assert made["run_ids"] == []
    assert {row["episode"] for row in rows_of(Path(made["files"][1]))} == {"copy/1"}
    assert "copy/1" in pages_of(made["files"][0])[0]
    scenelab("snapshot", "restore", "copy/1", "first")
    assert states("copy/1") == fresh

    draft(FERRY.replace("runs down", "crawls down"))
    assert states(imported("later")) != fresh
    scenelab("draft", "later/1", "--revert")
    assert states("later/1") == fresh


def repacked(archive, change):
    with zipfile.ZipFile(archive) as old:
        entries = {name: old.read(name) for name in old.namelist()}
    change(entries)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in entries.items():
            new.writestr(name, content)


def last(entries, prefix):
    return [name for name in entries if name.startswith(prefix)][-1]


FAULTS = {
    "newer": lambda entries: entries.update({"scenelab.json": json.dumps({"format": archives.FORMAT + 1})}),
    "outside": lambda entries: entries.update({"files/../../../escaped": b"x"}),
    "limit": lambda entries: entries.update({f"files/{'0' * 32}.jpg": bytes(3 * 10**8)}),
    "missing": lambda entries: entries.pop(last(entries, "files/")),
    "its name": lambda entries: entries.update({last(entries, "files/"): b"another picture"}),
    "checksum": lambda entries: entries.update({last(entries, "episodes/"): b"{}"}),
    "damaged": lambda entries: entries.update({"project.db": b"no database" * 500}),
}


def assert_untouched(home):
    assert [each["name"] for each in scenelab("project", "list")["projects"]] == ["ferry"]
    assert len(list(home.glob("projects/*"))) == 1


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_archive_is_refused_whole(archive, ferry, fault, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 10**8)
    repacked(archive, FAULTS[fault])
    assert fault in scenelab("project", "import", archive, "--name", "copy", status=2)["error"]["message"]
    assert_untouched(ferry)


def test_an_archive_cut_short_or_scribbled_on_is_refused_whole(archive, ferry):
    whole, chance = archive.read_bytes(), random.Random(1)
    for at in (chance.randrange(len(whole) - 600) for _ in range(4)):
        for spoilt in (whole[:at], whole[:at] + bytes(300) + whole[at + 300 :]):
            archive.write_bytes(spoilt)
            assert printed("project", "import", archive, "--name", "copy").status == 2
    assert_untouched(ferry)


def test_deleting_needs_a_yes_and_takes_the_files_too(ferry):
    scenelab("project", "delete", "ferry", status=3)
    scenelab("project", "delete", EPISODE, "--yes")
    assert scenelab("project", "list")["projects"] == [{"name": "ferry", "episodes": []}]
    scenelab("project", "delete", "ferry", "--yes")
    assert list(ferry.glob("projects/*")) == []
