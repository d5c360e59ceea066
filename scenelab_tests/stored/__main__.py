"""Stores a home and two project archives of this release, which every later one must open. Run once for each format."""

import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from scenelab_assets.orchestration.home import open_home
from scenelab_resources.database.migrations import revisions
from scenelab_tests.commands import EPISODE, FERRY, board, panels, scenelab
from scenelab_tests.simulator import Simulator

with tempfile.TemporaryDirectory() as scratch:
    os.environ["SCENELAB_HOME"] = str(home := Path(scratch, "home"))
    (folder := Path(__file__).with_name(revisions()[-1])).mkdir()
    opening = FERRY.partition("INT. LIGHTHOUSE")[0]
    board(opening.replace("coffee", "tea"), "--density", "key")
    board(opening)
    scenelab("shot", "pin", EPISODE, "1.1")
    scenelab("shot", "edit", EPISODE, "2.1", "--lens", 135)
    scenelab("entity", "edit", EPISODE, "Otto", "--look", "a bald giant")
    scenelab("run", EPISODE)
    scenelab("lock", EPISODE, "White")
    scenelab("run", EPISODE)
    scenelab("snapshot", "create", EPISODE, "locked")
    scenelab("project", "export", "ferry", "--out", folder / "project.zip")
    kept = {id_: [panel["label"], Path(panel["image"]).name] for id_, panel in panels().items()}
    (folder / "panels.json").write_text(json.dumps(kept, indent=1) + "\n")

    # Dagster's storage is Dagster's to migrate, and it holds this machine's paths, as do the runs' leases.
    for derived in ("dagster", "boards", "receipts", "locks"):
        shutil.rmtree(home / derived, ignore_errors=True)
    open_home().database.engine.dispose()
    with closing(sqlite3.connect(home / "scenelab.db", isolation_level=None)) as database:
        database.executescript("UPDATE episode_run SET machine = ''; UPDATE decision SET author = ''; VACUUM")
    shutil.make_archive(str(folder / "home"), "zip", home)

    with Simulator() as simulator:
        os.environ |= simulator.environment | {"SCENELAB_HOME": str(Path(scratch, "paid"))}
        board(opening, "--text", "openai", "--images", "openai", "--yes")
        scenelab("project", "export", "ferry", "--out", folder / "paid.zip")
