"""Files that are deleted or damaged, and what `check` says and mends."""

import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scenelab_assets.orchestration.home import open_home
from scenelab_resources.storage.manifests import ARCHIVES_KEPT, Manifests
from scenelab_tests.commands import (
    EPISODE,
    FERRY,
    board,
    decisions,
    not_current,
    panels,
    photograph,
    pictures,
    scenelab,
    shots,
    states,
)
from scenelab_tests.faults.aftermath import SHEETS, finish, rows


def manifests():
    return open_home().manifests(open_home().episode(EPISODE))


def problems(*options):
    return {(each["kind"], each["subject"]) for each in scenelab("check", *options, status=1)["problems"]}


def truncate(file):
    file.write_bytes(file.read_bytes()[:-20])


def rot(file):
    """One bit changes, and nothing that the file system would show."""
    before, content = file.stat(), bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_lost_and_damaged_pictures_are_not_current_and_free_ones_are_drawn_again_by_repair(ferry):
    before = pictures()
    harmed = dict(zip(before, (Path.unlink, truncate, rot), strict=False))
    for shot, harm in harmed.items():
        harm(next(ferry.rglob(before[shot])))
    assert not_current() == set(list(harmed)[:2])
    assert problems() == {("result", before[shot]) for shot in harmed}
    assert not_current() == set(harmed)
    assert len(scenelab("check", "--repair")["repaired"]) == 3
    assert (pictures(), not_current()) == (before, set())


def test_a_damaged_sheet_is_never_sent_as_a_reference_and_repair_buys_nothing(sheets, simulator):
    scenelab(*SHEETS)
    scenelab("config", "ferry", "llm_config.composite_image_gen=gemini")
    dressed = rows("take", step_id="composite_image_gen")[0].key[:3]
    sheet = (
        open_home().files(open_home().project("ferry")).folder
        / rows("image_asset", key=dressed, step_id="ref_image_gen")[-1].file_path
    )
    rot(sheet)
    simulator.reset()
    assert scenelab("run", EPISODE, "composite_image_gen", "--yes", status=1)["error"]["code"] == "file_lost"
    assert sheet.read_bytes() not in [picture for call in simulator.calls for picture in call.pictures]
    assert states()["ref_image_gen"] == "stale"
    simulator.reset()
    assert problems("--repair") == {("result", sheet.name)}
    assert not simulator.calls
    finish(*SHEETS)
    assert simulator.image == 1


def test_a_pin_whose_picture_is_lost_is_flagged_and_gives_way_unless_the_rules_can_draw_it_again(ferry):
    sketched, supplied = list(panels())[:2]
    scenelab("shot", "pin", EPISODE, sketched)
    scenelab("shot", "pin", EPISODE, supplied, "--picture", photograph())
    for shot in [panels()[sketched], panels()[supplied]]:
        truncate(Path(shot["image"]))
    assert scenelab("run", EPISODE)["files"]
    assert [panels()[shot]["image_state"] for shot in (sketched, supplied)] == ["pinned", "current"]
    assert [each["state"] for each in decisions()] == ["applied", "flagged"]
    (problem,) = scenelab("check", status=1)["problems"]
    assert "decision 2" in problem["what"]


def test_checkpoints_come_back_from_their_archives_or_are_made_again(ferry):
    before = shots()
    manifests().path("shot_staging").unlink()
    truncate(manifests().path("scene_detail"))
    truncate(manifests().archives("beat_extract")[0])
    shutil.rmtree(manifests().path("storyboard").parent)
    lost = {("checkpoint", step) for step in ("shot_staging", "scene_detail", "storyboard")}
    assert problems() == problems() == lost | {("archive", "beat_extract")}
    assert scenelab("check", "--repair")["notes"] == []
    assert shots() == before
    assert states()["storyboard"] == "fresh"


def test_only_the_newest_archives_are_kept(tmp_path):
    store = Manifests(tmp_path)
    for version in range(ARCHIVES_KEPT + 3):
        store.write("step", b"%d" % version)
    assert [int(each.read_bytes()) for each in store.archives("step")] == list(range(ARCHIVES_KEPT + 2, 2, -1))
    assert sum(each.is_file() for each in tmp_path.rglob("*")) == ARCHIVES_KEPT + 1


def test_ids_and_the_decisions_on_them_outlast_the_loss_of_every_checkpoint_and_archive(ferry):
    board(re.sub(r"\n(?=INT\.|EXT\.)", "\nINT. SHED - DAY\n\nA rake falls.\n\n", FERRY, count=1))
    scenelab("shot", "edit", EPISODE, "S1_Shot1", "--description", "Mine.")
    scenelab("run", EPISODE)
    before = shots()
    assert next(iter(before)) != "S1_Shot1"
    shutil.rmtree(manifests().folder)
    assert any("restored from the database" in each for each in scenelab("run", EPISODE)["warnings"])
    assert list(shots().items()) == list(before.items())
    assert scenelab("check")["ok"]


def test_a_lost_script_is_named_and_comes_back_when_it_is_imported_again(ferry):
    (script,) = ferry.rglob("*.fountain")
    truncate(script)
    assert problems() == {("original", script.name)}
    board(FERRY)
    assert scenelab("check")["ok"]


@pytest.mark.parametrize("start", [0, 8192])
def test_a_damaged_database_is_reported_in_one_line(ferry, start):
    with closing(sqlite3.connect(ferry / "scenelab.db")) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with (ferry / "scenelab.db").open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * 40_000)
    report = scenelab("check", status=1)
    assert "database" in (report["error"]["code"] if "error" in report else report["problems"][0]["kind"])
