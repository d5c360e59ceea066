"""The preflight over HTTP, with a model that words every answer differently."""

import pytest

from scenelab_tests.api.callers import new_show
from scenelab_tests.orchestration.plans import MASTER_PLAN, split
from scenelab_tests.simulator.scripts import script

RUNBOOK = (MASTER_PLAN, "floor_plan_prompt", "background_prompt", "background_render", "scene_detail")
CUSTOM = {"custom_prompt": "Nora alone, in charcoal."}


@pytest.fixture
def show(api, simulator):
    simulator.override(MASTER_PLAN, split(2))
    return new_show(api, script(1), text="openai", images="openai", budget=100).run()


def replan(show, simulator, change):
    simulator.override(MASTER_PLAN, change)
    show.run(f"steps/{MASTER_PLAN}?mode=force")
    simulator.reset()


def test_a_catalog_change_refuses_every_way_of_drawing_until_the_runbook_has_run(api, show, simulator):
    single = f"{show.still('S1_Shot4')}/generate-image"
    replan(show, simulator, split(1, "quiet"))
    errors = [
        api.refused("POST", single, 422),
        api.refused("POST", single, 422, variations=2),
        api.refused("POST", single, 422, **CUSTOM),
        api.refused("POST", f"{show.path}/generate-images", 422),
        api.refused("POST", f"{show.path}/steps/scene_image_pipeline?mode=force", 422),
    ]
    assert simulator.calls == []
    for error in errors:
        assert (error["code"], error["upstream"]) == ("STALE_UPSTREAM", "background_prompt")
        for kind in ("bg_catalog", "shot_binding"):
            expected, observed = error[f"expected_{kind}_hash"], error[f"observed_{kind}_hash"]
            assert len(expected) == len(observed) == 64
            assert expected != observed
        assert error["missing_in_render"] == ["L01B03"]
        assert error["remediation"].startswith(f"scenelab run {show.key} floor_plan_prompt ")

    assert api.refused("POST", f"{show.path}/steps/scene_detail?mode=force", 422)["code"] == "STALE_UPSTREAM"
    assert api.refused("POST", single, 422)["code"] == "STALE_UPSTREAM"
    assert simulator.calls == []

    steps = errors[0]["steps"]
    assert set(steps) >= set(RUNBOOK[1:])
    for step in steps:
        show.run(f"steps/{step}?mode={'force' if step in RUNBOOK else 'resume'}")
    simulator.reset()
    made = api("POST", single)
    assert simulator.image == 1
    assert [take["id"] for take in made["takes"] if take["shown"]] == made["image_ids"]
    show.run("generate-images")
    assert show.behind() == {}


def test_after_a_regrouping_alone_a_custom_prompt_passes_without_plate_or_earlier_shot(api, show, simulator):
    single = f"{show.still()}/generate-image"
    api("POST", single, variations=2)
    assert "(background)" in simulator.calls[-1].sent
    replan(show, simulator, split(1))
    error = api.refused("POST", single, 422)
    assert error["observed_bg_catalog_hash"] == error["expected_bg_catalog_hash"]
    assert error["observed_shot_binding_hash"] != error["expected_shot_binding_hash"]
    assert simulator.calls == []

    assert len(api("POST", single, **CUSTOM)["image_ids"]) == 1
    (call,) = simulator.calls
    assert CUSTOM["custom_prompt"] in call.sent
    assert "(sketch)" in call.sent
    assert "(background)" not in call.sent
    assert "(previous shot)" not in call.sent
