import sqlite3
from contextlib import closing
from pathlib import Path

from scenelab_tests.commands import EPISODE, FERRY, board, not_current, panels, pictures, scenelab, shot_saying, shots
from scenelab_tests.simulator.scripts import script


def appearances(home):
    with closing(sqlite3.connect(home / "scenelab.db")) as database:
        return sorted(database.execute("SELECT entity_id, t2i_appearance_count FROM entity_episode_link"))


def test_a_restore_brings_back_the_draft_the_decisions_and_the_counts_and_can_be_taken_back(ferry):
    scenelab("shot", "edit", EPISODE, "1.1", "--lens", 200)
    scenelab("run", EPISODE)
    then, counts = shots(), appearances(ferry)
    scenelab("snapshot", "create", EPISODE, "for the producer")

    scenelab("decisions", EPISODE, "--undo", 1)
    scenelab("shot", "select", EPISODE, shot_saying("Sit down"), "--off")
    board(FERRY.partition("EXT. BEACH")[0], "--aspect", "2.39")
    later = shots()
    assert appearances(ferry) != counts

    restored = scenelab("snapshot", "restore", EPISODE, "for the producer")
    assert ("storyboard" in restored["restored"], restored["warnings"]) == (True, [])
    assert (shots(), appearances(ferry), scenelab("status", EPISODE)["state"]) == (then, counts, "fresh")
    scenelab("snapshot", "restore", EPISODE, restored["safety_snapshot"])
    assert shots() == later


def test_a_file_that_a_snapshot_has_lost_is_stale_with_a_warning(ferry):
    snapshot = scenelab("snapshot", "create", EPISODE)["id"]
    id_, panel = next(iter(panels().items()))
    Path(panel["image"]).unlink()
    assert "missing" in scenelab("snapshot", "restore", EPISODE, snapshot)["warnings"][0]
    assert not_current() == {id_}


def test_a_restore_chooses_the_takes_of_then_and_pays_nothing(simulator):
    board(script(1), "--images", "gemini", "--yes")
    then, snapshot = pictures(), scenelab("snapshot", "create", EPISODE)["id"]
    scenelab("shot", "redo", EPISODE, "1.1", "--yes")
    assert len(pictures().items() - then.items()) == 1
    scenelab("snapshot", "restore", EPISODE, snapshot)
    assert (scenelab("run", EPISODE)["calls"]["image"], pictures()) == (0, then)
