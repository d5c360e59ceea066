import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageStat

from scenelab_assets.orchestration.instance import instance_of
from scenelab_assets.services.launching import wait_for
from scenelab_tests.api.callers import events, new_show
from scenelab_tests.faults.holding import await_heartbeats
from scenelab_tests.servers import eventually
from scenelab_tests.simulator.scripts import script


@pytest.fixture
def show(api, simulator):
    return new_show(api, script(1), images="gemini")


def test_nothing_is_spent_without_consent_and_everything_spent_is_in_the_ledger(api, show, simulator, fal):
    planned = show.get("plan")["estimate"]
    error = api.refused("POST", f"{show.path}/steps/run-all", 422, budget=50)
    assert (error["code"], error["estimate"], simulator.calls) == ("consent_needed", planned, [])
    assert "--yes" not in error["message"]
    show.run(yes=True)
    assert simulator.counts == planned["calls"]

    still = show.stills()["S1_Shot1"]
    image, generate = f"/images/{still['image_id']}", f"{show.still()}/generate-image"
    assert api.refused("POST", f"{image}/edit-angle", 409, horizontal=-30, yes=True)["code"] == "feature_off"
    api("PATCH", f"{show.project}/settings", feature_flags={"fal_ai": True})
    paid = [
        (generate, {"variations": 3}, 3),
        (generate, {"custom_prompt": "In charcoal."}, 1),
        (f"{image}/edit-angle", {"horizontal": -30}, 1),
        (f"{image}/edit-color", {"prompt": "Golden hour."}, 1),
        (f"{image}/validate", {}, 0),
    ]
    for path, body, takes in paid:
        calls = len(simulator.calls)
        estimate = api.refused("POST", path, 422, **body)["estimate"]
        assert len(simulator.calls) == calls
        assert estimate["cost_usd"] > 0
        made = api("POST", path, yes=True, **body)
        assert len(simulator.calls) - calls == sum(estimate["calls"].values())
        assert len(made.get("image_ids", ())) == takes
        assert instance_of(api.home).get_run_by_id(made["run_id"]).is_success
    takes = api("GET", f"{show.still()}/takes")["takes"]
    assert [take["shown"] for take in takes] == [True] + [False] * 6
    assert sum(show.get("costs")["calls"].values()) == len(simulator.calls)

    calls = len(simulator.calls)
    assert api.refused("POST", generate, 422, variations=2, yes=True, budget=0)["code"] == "budget_spent"
    api("POST", f"/images/{takes[2]['id']}/select")
    assert show.run().stills()["S1_Shot1"]["image_id"] == takes[2]["id"]
    assert len(simulator.calls) == calls

    api.refused("POST", f"/entities/{show.id}-C01/generate-image", 422)
    redrawing = api("POST", f"/entities/{show.id}-C01/generate-image", 202, yes=True)["run_id"]
    assert wait_for(api.home, redrawing).status == "completed"
    assert len(simulator.calls) == calls + 1
    assert "stale" in show.behind().values()

    api("PATCH", f"{show.project}/settings", images="openai")
    assert api.refused("POST", f"{show.path}/steps/run-all", 422, yes=True)["code"] == "blocked"
    api.refused("POST", f"{show.still('S1_Shot2')}/generate-image", 422, yes=True)
    assert len(simulator.calls) == calls + 1


def test_a_run_shows_its_progress_and_can_be_cancelled(api, show, simulator):
    def progress():
        return api.send("GET", f"{show.path}/events?seconds=0").text

    simulator.hang()
    run = api("POST", f"{show.path}/steps/run-all", 202, yes=True)
    assert run["dagster_url"].endswith(f"/runs/{run['run_id']}")
    try:
        eventually(lambda: simulator.in_flight and "world_guide" in progress())
        assert events(progress())[0][1]["status"] == "running"
        assert set(show.behind().values()) == {"missing"}
        queued = api("POST", f"{show.path}/steps/run-all", 202, yes=True)["run_id"]
        assert api("POST", f"{show.path}/cancel")["stopping"]
        assert wait_for(api.home, queued).status == "cancelled"
    finally:
        simulator.release()
    kind, end = events(api.send("GET", f"{show.path}/runs/{run['run_id']}/events").text)[-1]
    wait_for(api.home, run["run_id"])
    assert (kind, end["status"]) == ("end", "cancelled")
    assert not api("POST", f"{show.path}/cancel")["stopping"]
    assert show.get("retry-point")["step_id"]


def test_a_cancel_stops_variations_and_a_refused_redraw_leaves_the_picture(api, show, simulator, monkeypatch):
    show.run(yes=True)
    monkeypatch.setenv("SCENELAB_MAX_CONCURRENT_IMAGE_GEN", "1")
    simulator.reset()
    simulator.hang()
    with ThreadPoolExecutor(1) as thread:
        asked = thread.submit(api, "POST", f"{show.still()}/generate-image", variations=4, yes=True)
        try:
            eventually(lambda: simulator.in_flight)
            assert api("POST", f"{show.path}/cancel")["stopping"]
            await_heartbeats("errand")
        finally:
            simulator.release()
    assert (len(asked.result()["image_ids"]), simulator.image) == (1, 1)
    assert "1 of 4" in asked.result()["warnings"][0]
    assert not api("POST", f"{show.path}/cancel")["stopping"]

    simulator.fate_of = lambda call: "refused"
    before = show.stills()["S1_Shot1"]["image"]
    assert api.refused("POST", f"{show.still()}/generate-image", 409, yes=True)["code"] == "model_call_failed"
    assert (show.stills()["S1_Shot1"]["image"], show.behind()) == (before, {})


def test_offline_a_colour_edit_is_a_free_take_and_a_prompt_says_that_it_does_nothing(api):
    show = new_show(api, script(1)).run()
    image = f"/images/{show.stills()['S1_Shot1']['image_id']}"
    made = api("POST", f"{image}/edit-color", warmth=1)
    red, _, blue = ImageStat.Stat(Image.open(io.BytesIO(api.send("GET", made["takes"][1]["image_url"]).content))).mean
    assert (made["run_id"], red - blue > 20) == (None, True)
    assert api("POST", f"{image}/validate")["valid"]
    unmade = api("POST", f"{show.still()}/generate-image", custom_prompt="In charcoal.")
    assert (unmade["image_ids"], len(unmade["warnings"])) == ([], 1)
    api("PATCH", show.still(), size="extreme_close_up")
    assert "stale" in api("POST", f"{image}/validate")["faults"][-1]


def test_every_setting_that_is_read_can_be_written_back(api, show):
    read = api("GET", f"{show.project}/settings")
    wanted = {name: read[name] for name in read.keys() - {"settings", "warnings"}} | {"batch_api": True}
    assert api("PUT", f"{show.project}/settings", **wanted).items() >= wanted.items()
