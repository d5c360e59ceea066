"""A command leaves a stale episode's forecast for the next, which must show what working it out anew would."""

from itertools import pairwise
from pathlib import Path

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.services import boards
from scenelab_resources.models.prices import own_prices_file
from scenelab_tests.commands import EPISODE, FERRY, board, draft, not_current, panels, scenelab, shot, shots
from scenelab_tests.simulator.scripts import script

REWRITE = FERRY.replace("runs down", "crawls down")


def forecast_file():
    return open_home().forecast_file(open_home().episode(EPISODE))


def shots_in_a_new_process():
    boards._slot_for.cache_clear()
    return shots()


def test_the_commands_after_a_draft_make_no_whole_forecast(ferry, monkeypatch):
    redrawn = {each["shot_id"] for each in draft(REWRITE)["panels"]}
    monkeypatch.delattr(boards, "whole_outlook")
    boards._slot_for.cache_clear()
    edited = list(panels())[-1]
    boards._slot_for.cache_clear()
    shot("edit", edited, "--angle", "overhead")
    boards._slot_for.cache_clear()
    assert not_current() == {*redrawn, edited} != {edited}


def test_whatever_changes_a_remembered_forecast_shows_the_same_as_a_new_one(simulator):
    board(script(2), "--text", "openai", "--images", "gemini", "--density", "full", "--yes")
    first = panels()
    changes = [
        lambda: draft(script([0, 5, 1]).replace("kneels", "sits")),
        lambda: shot("edit", "S2_Shot1", "--angle", "high"),
        lambda: scenelab("entity", "edit", EPISODE, "C01", "--look", "Tall."),
        lambda: scenelab("decisions", EPISODE, "--undo", 2),
        lambda: scenelab("run", EPISODE, "shot_director", "--yes"),
        lambda: scenelab("config", "ferry", "aspect=4:3"),
        lambda: scenelab("config", "ferry", "aspect="),
        lambda: scenelab("run", EPISODE, "--yes"),
        lambda: scenelab("draft", EPISODE, "--revert"),
        lambda: [Path(each["image"]).unlink() for id_, each in first.items() if id_.startswith("S1_")],
    ]
    seen = []
    for change in changes:
        change()
        seen.append(shots_in_a_new_process())
        planned = scenelab("plan", EPISODE)
        forecast_file().unlink(missing_ok=True)
        assert scenelab("plan", EPISODE) == planned
        assert shots_in_a_new_process() == seen[-1]
    assert all(before != after for before, after in pairwise(seen[-4:]))


def test_a_kept_board_follows_the_price_lists_models_and_an_offline_one_never_reads_it(simulator):
    board(script(1), "--images", "gemini", "--yes")
    board(script(1), episode="free/1")
    assert not_current() == set()
    own_prices_file().write_text('[defaults.gemini]\nimage = "another"')
    assert not_current() == panels().keys()
    own_prices_file().write_text("no [toml")
    assert panels("free/1")


def test_a_damaged_forecast_is_made_again_and_goes_with_its_episode(ferry):
    draft(REWRITE)
    whole, file = shots(), forecast_file()
    for damage in (lambda content: content[:1000], lambda content: content.replace(b"crawls", b"brawls")):
        file.write_bytes(damage(file.read_bytes()))
        assert shots_in_a_new_process() == whole
    scenelab("project", "delete", EPISODE, "--yes")
    assert not file.exists()
