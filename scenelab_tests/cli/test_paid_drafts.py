from scenelab_tests.commands import EPISODE, board, draft, not_current, pictures, scenelab
from scenelab_tests.simulator.scripts import script

PAID = ("--text", "openai", "--images", "gemini", "--density", "full", "--yes")


def test_a_redraft_is_estimated_as_it_turns_out(simulator):
    board(script(2), *PAID)
    for rewrite in (
        script(2).replace("BAKERY - DAY", "BAKERY - NIGHT"),
        script(2).replace("turns away and stretches", "sits down and weeps"),
    ):
        estimated = draft(rewrite)["calls"]
        made = scenelab("run", EPISODE, "--yes")["calls"]
        assert abs(estimated["image"] - made["image"]) <= made["image"] // 5 < made["image"]
        assert abs(estimated["text"] - made["text"]) <= made["text"] // 5


def test_a_plain_run_finishes_a_forced_one_that_was_cut_short(simulator, monkeypatch):
    monkeypatch.setenv("SCENELAB_MAX_CONCURRENT_IMAGE_GEN", "1")
    board(script(1), *PAID)
    before, simulator.quota = pictures(), 2
    scenelab("run", EPISODE, "scene_image_pipeline", "--force", "--yes", status=1)
    assert len(not_current()) == len(before) - 2
    simulator.quota = None
    assert scenelab("run", EPISODE, "--yes")["calls"]["image"] == len(before) - 2
    assert not pictures().items() & before.items()

    scenelab("config", "ferry", "images=openai")
    simulator.quota = 1
    scenelab("run", EPISODE, "--force", "--yes", status=1)
    simulator.quota = None
    assert scenelab("run", EPISODE, "--yes")["failed"] == len(not_current()) == 0
