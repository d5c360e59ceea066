import os
from datetime import timedelta

from sqlalchemy import update

from scenelab_assets.engine import configuration
from scenelab_assets.orchestration.home import open_home
from scenelab_resources.database import tables
from scenelab_resources.storage import manifests
from scenelab_tests.commands import EPISODE, board, not_current, photograph, pictures, scenelab
from scenelab_tests.faults.aftermath import rows
from scenelab_tests.simulator.scripts import script


def store():
    return open_home().files(open_home().project("ferry"))


def names():
    return {file.name for file in store().folder.iterdir()}


def gc(*options):
    """Collect garbage as if every take and file were an hour old or more."""
    with open_home().database.begin() as connection:
        connection.execute(update(tables.take).values(created_at=tables.now() - timedelta(hours=1)))
    for file in open_home().folder_of(open_home().project("ferry")).rglob("*"):
        os.utime(file, (0, 0))
    return scenelab("gc", *options)["projects"][0]


def test_only_what_nothing_refers_to_is_freed(monkeypatch):
    monkeypatch.setattr(manifests, "ARCHIVES_KEPT", 1)
    board(script(1))
    first, in_snapshot = pictures(), names()
    scenelab("snapshot", "create", EPISODE)
    supplied = scenelab("shot", "pin", EPISODE, next(iter(first)), "--picture", photograph())
    scenelab("decisions", EPISODE, "--undo", *supplied["decision_ids"])
    needed = names()
    board(script([1]), "--yes")
    superseded = {name for name in names() if name.endswith((".pdf", ".csv"))} - in_snapshot
    board(script([2]), "--yes")
    for stray in (".0123.partial", "notes.txt"):
        (store().folder / stray).write_text("x")
    orphan = store().make(".jpg", lambda: b"Killed before its row was written.")
    before = names()

    assert scenelab("gc")["freed_bytes"] == 0
    assert gc("--dry-run")["files"] == 4
    assert gc()["files"] == 4
    left = names()
    assert before - left == {orphan, ".0123.partial", *superseded}
    assert needed <= left
    assert scenelab("check")["ok"]
    assert scenelab("snapshot", "restore", EPISODE, 1)["warnings"] == []
    assert (pictures(), not_current()) == (first, set())


def test_the_free_takes_of_older_rules_go_unless_something_still_shows_them(monkeypatch):
    monkeypatch.setattr(manifests, "ARCHIVES_KEPT", 1)
    board(script(1))
    kept = {take.id for take in rows("take")}
    scenelab("snapshot", "create", EPISODE)
    board(script([1]), "--yes")
    cut = pictures()
    board(script([2]), "--yes")
    assert gc()["takes"] == 0

    real = configuration.Configuration
    monkeypatch.setattr("scenelab_assets.services.collecting.by_rules", lambda step: real(rules="a later release"))
    assert gc()["takes"] > len(cut)
    assert store().missing(cut.values()) == set(cut.values())
    assert kept <= {take.id for take in rows("take")}
    assert not not_current()
    assert scenelab("check")["ok"]
