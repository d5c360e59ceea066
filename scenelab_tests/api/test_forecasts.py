"""A server keeps each board's forecast, mends it after a write, and makes no reader wait for it."""

import random
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from scenelab_assets.orchestration.home import open_home
from scenelab_assets.orchestration.situations import situation_of
from scenelab_assets.services import boards, outlooks
from scenelab_assets.services.changes import change_report
from scenelab_assets.services.drafts import import_draft
from scenelab_assets.services.grounds import ground_of
from scenelab_assets.services.readiness import keep_ready
from scenelab_assets.services.uploads import File
from scenelab_tests.api.callers import fountain, new_show
from scenelab_tests.commands import EPISODE, FERRY
from scenelab_tests.servers import eventually
from scenelab_tests.simulator.scripts import script


@pytest.mark.parametrize("redrafted", [False, True])
def test_a_board_mended_scene_by_scene_equals_one_forecast_whole(api, simulator, redrafted):
    show, chance = (
        new_show(api, script(3), text="openai", images="gemini", density="key").run(yes=True),
        random.Random(1),
    )
    api("POST", f"{show.path}/lock", name="White")
    show.run(yes=True)
    if redrafted:
        api("POST", f"{show.path}/drafts", 201, file=fountain(script([0, 5, 1, 2]).replace("kneels", "sits")))
    for turn in range(6):
        still = chance.choice(list(show.stills().values()))
        if not still["selected"] or turn % 3 == 2:
            show.toggle(still["shot_id"], not still["selected"])
        elif still["image"] and turn % 3:
            api("POST", f"/stills/{still['id']}/pin")
        else:
            api("PATCH", f"/stills/{still['id']}", angle="high")
        mended, plan = show.get("board"), show.get("plan")
        boards._slot_for.cache_clear()
        recalled = show.get("board")
        boards._slot_for.cache_clear()
        show.situation().forecast_file.unlink(missing_ok=True)
        assert show.get("board") == mended == recalled
        whole = change_report(None, show.situation()).model_dump(mode="json")
        assert (plan["estimate"], plan["panels_kept"]) == (whole["estimate"], whole["panels_kept"])
        assert [each["change"] for each in plan["panels"]] == [each["change"] for each in whole["panels"]]


def test_after_a_write_no_read_works_the_whole_board_out(api, monkeypatch):
    show, forecasts, whole = new_show(api, script(2)), [], boards.whole_outlook
    monkeypatch.setattr(boards, "whole_outlook", lambda *given: forecasts.append(given) or whole(*given))

    def taken_by_reads(*more):
        forecasts.clear()
        for tail in ("board", "stills", "entities", "sets", "decisions", "plan", *more):
            show.get(tail)
        return len(forecasts)

    assert taken_by_reads() == 0
    show.run().get("board")
    look = api("PATCH", f"/entities/{show.id}-C01", look="A tall woman with red hair.")
    assert taken_by_reads() == 0
    api("POST", f"{show.path}/decisions/undo", decision_ids=look["decision_ids"])
    assert taken_by_reads() == 0
    draft = fountain(script(2).replace("Nora kneels", "Nora sits"))
    api("POST", f"{show.path}/drafts/plan", file=draft)
    api("POST", f"{show.path}/drafts", 201, file=draft)
    assert len(forecasts) == 1
    assert taken_by_reads("drafts/1/changes") == 0
    show.run().get("board")
    assert taken_by_reads("drafts/1/changes") == 0
    api("PATCH", f"{show.project}/settings", aspect="4:3")
    assert taken_by_reads() == 0
    assert len(show.behind()) == 8


def test_a_server_works_out_what_another_process_has_changed(ferry):
    home, closing = open_home(), Event()
    with ThreadPoolExecutor(1) as thread:
        thread.submit(keep_ready, home, closing)
        try:
            import_draft(home, EPISODE, File("2.fountain", FERRY.replace("runs down", "crawls down").encode()))
            situation = situation_of(home, home.episode(EPISODE))
            known = eventually(lambda: boards._slot_for(situation.registry, ground_of(situation).given).outlook, 60)
        finally:
            closing.set()
    assert known.undrawn
    assert boards.outlook_of(situation) is known


def test_during_a_run_a_reader_waits_for_no_forecast_unless_a_picture_may_be_wrong(api, show, monkeypatch):
    def held_up(*given):
        going.wait(60)
        return whole(*given)

    going, whole = Event(), boards.whole_outlook
    monkeypatch.setattr(outlooks, "_RESTS_A_FORECAST", 0)
    api("PATCH", f"/entities/{show.id}-C01", build="old_woman")
    before = boards.outlook_of(show.situation())
    show.run()
    monkeypatch.setattr(boards, "whole_outlook", held_up)
    assert boards.outlook_of(show.situation(), lambda: True) is before
    going.set()
    assert before.undrawn
    eventually(lambda: not boards.outlook_of(show.situation(), lambda: True).undrawn, 60)
    show.situation().files.locate(show.stills()["S1_Shot1"]["image"]).unlink()
    assert "S1_Shot1" in boards.outlook_of(show.situation(), lambda: True).undrawn
