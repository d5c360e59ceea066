"""One file that holds several episodes, through its rewrites."""

import pytest

from scenelab_tests.commands import copy_of, home_after, saved, scenelab, shots

SEASON = """EPISODE 1

INT. DINER - DAY

MAY wipes the counter and counts the spoons that are left in the drawer.

EPISODE 2

EXT. PIER - NIGHT

MAY waits under the last lamp for a boat that should have come on Sunday.
"""
REWRITE = SEASON.replace("Sunday", "Friday").replace("spoons", "forks")


@pytest.fixture(scope="module")
def boarded(tmp_path_factory):
    return home_after(tmp_path_factory, SEASON, "--split", episode="tv/1")


@pytest.fixture(autouse=True)
def season(boarded, home_of_its_own):
    copy_of(boarded)


def words(episode):
    return " ".join(shot["text"] for shot in shots(episode).values())


def test_an_episode_takes_only_its_own_part_of_a_rewritten_season():
    report = scenelab("draft", "tv/2", saved(REWRITE))
    assert [scene["kind"] for scene in report["scenes"]] == ["changed"]
    assert "only number 2" in report["warnings"][0]
    assert "Friday" in words("tv/2") and "forks" not in words("tv/2")
    others = "EPISODE 3\n\nINT. BANK - DAY\n\nA clerk yawns.\n\nEPISODE 4\n\nINT. GAOL - DAY\n\nRain drips.\n"
    assert "None of the 2" in scenelab("draft", "tv/2", saved(others), status=2)["error"]["message"]


def test_a_wrapped_episode_does_not_hold_up_the_rest_of_its_file():
    scenelab("wrap", "tv/1")
    done = scenelab("board", saved(REWRITE), "--split")
    assert [each["episode"] for each in done["episodes"]] == ["tv/2"]
    assert "tv/1 is wrapped" in done["warnings"][0]
    assert "spoons" in words("tv/1") and "Friday" in words("tv/2")


def test_a_restore_names_the_decisions_that_other_episodes_lose():
    scenelab("snapshot", "create", "tv/1")
    scenelab("entity", "edit", "tv/2", "May", "--name", "June")
    scenelab("shot", "edit", "tv/1", "1.1", "--lens", 85)
    (undone,) = (each for each in scenelab("snapshot", "restore", "tv/1", 1)["warnings"] if "Undone" in each)
    assert "Rename MAY to June" in undone
