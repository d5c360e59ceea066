"""What a person is told when the board needs their eye."""

from importlib.metadata import version

from scenelab_tests.commands import EPISODE, board, draft, panels, printed, saved, scenelab, shot, shot_saying
from scenelab_tests.exports.boards import pages_of
from scenelab_tests.simulator.scripts import script

PAID = ("--text", "openai", "--images", "gemini", "--yes")


def test_a_pin_that_a_redraft_has_outdated_is_named_by_the_run_the_list_and_an_export(tmp_path):
    board(script(2))
    pinned = panels()[shot_saying("Nora kneels")]
    shot("pin", pinned["shot_id"])
    draft(script(2).replace("Nora kneels", "Nora sleeps"))
    warning = f"Pinned, and marked to check. What it shows has changed since its picture was chosen: {pinned['label']}."
    assert warning in scenelab("run", EPISODE)["warnings"]
    assert warning in scenelab("export", EPISODE, "--format", "images", "--out", tmp_path)["warnings"]
    assert printed("shots", EPISODE).out.count("pinned, check") == 1


def test_a_trial_of_one_scene_warns_of_no_other_and_the_rest_are_called_sketches(simulator, tmp_path):
    board(script(2))
    assert board(script(2), *PAID, "--scenes", "1")["warnings"] == []
    text = " ".join(pages_of(scenelab("export", EPISODE, "--out", tmp_path)["files"][0]))
    assert "SKETCH ONLY" in text and "NO PICTURE" not in text


def test_a_file_that_could_be_a_draft_of_two_episodes_is_stored_in_neither():
    for episode in ("one/1", "two/1"):
        board(script(2), episode=episode)
    for text in (script(2), script(2).replace("Nora kneels", "Nora sleeps")):
        assert "one/1 or two/1" in scenelab("board", saved(text), status=2)["error"]["message"]
    assert [each["draft"] for each in scenelab("status")["episodes"]] == [1, 1]


def test_a_home_that_cannot_be_made_names_the_setting_that_moves_it(monkeypatch):
    monkeypatch.setenv("SCENELAB_HOME", f"{saved('A file, not a folder.')}/home")
    assert "SCENELAB_HOME" in printed("status").err


def test_the_version_is_told():
    assert printed("--version").out == f"{version('scenelab')}\n"
