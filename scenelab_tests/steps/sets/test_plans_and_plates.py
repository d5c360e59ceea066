import json

from PIL import Image

from scenelab_assets.engine.decisions import Edit
from scenelab_assets.engine.items import Scope
from scenelab_assets.engine.staleness import survey
from scenelab_tests.steps.sets.designer import SCRIPT, studio
from scenelab_tests.workshop import Workshop

MASTER = "background_master_plan"
FOLLOWERS = ("floor_plan_prompt", "floor_plan_render", "background_prompt", "background_render")


def split_at(count):
    def habit(_, answer):
        (whole,) = answer["backgrounds"]
        shots = whole["applies_to_shots"]
        if len(shots) > 2:
            later = whole | {"state_class": "quiet", "applies_to_shots": shots[count:]}
            answer["backgrounds"] = [whole | {"applies_to_shots": shots[:count]}, later]

    return habit


def stale(workshop):
    statuses = survey(workshop.situation("background_render"))
    return [step for step in FOLLOWERS if statuses[step].state != "fresh"]


def test_each_step_stamps_what_it_consumed():
    workshop = Workshop(SCRIPT)
    workshop.run("background_render")
    catalog, binding = workshop.checkpoints[MASTER].header.versions.values()
    data = [json.loads(workshop.checkpoints[step].data) for step in FOLLOWERS]
    stamps = [(each.get("consumed_bg_catalog_hash"), each.get("consumed_shot_binding_hash")) for each in data]
    assert stamps == [(catalog, None), (None, None), (catalog, binding), (catalog, None)]


def test_regrouping_stales_only_the_guides_and_costs_nothing():
    workshop = studio("floor_plan_prompt", "background_prompt", "background_render", background_master_plan=split_at(1))
    guides = workshop.run("background_render").value("background_prompt")
    before = workshop.checkpoints[MASTER].header.versions
    workshop.models.habits[MASTER] = split_at(2)
    workshop.run(MASTER, force=frozenset([MASTER]))
    after = workshop.checkpoints[MASTER].header.versions
    assert [asset for asset in after if after[asset] != before[asset]] == ["shot_binding"]
    assert stale(workshop) == ["background_prompt"]

    workshop.memory.asked.clear()
    assert workshop["background_prompt"].guides != guides.guides
    assert stale(workshop) == []
    assert not workshop.memory.asked


def test_a_changed_catalog_stales_every_follower():
    workshop = studio(MASTER)
    workshop.run("background_render")
    workshop.models.habits[MASTER] = split_at(1)
    workshop.run(MASTER, force=frozenset([MASTER]))
    assert stale(workshop) == list(FOLLOWERS)


def test_a_variant_is_drawn_from_its_base():
    workshop = studio("background_render")
    base = workshop.memory.read(workshop["background_render"].plates["L01B01"].path)
    shown = [{each.kind: each.content for each in request.attachments} for request in workshop.models.drawn]
    assert [each["background"] for each in shown if "background" in each] == [base]
    assert len(shown) == 4
    assert all({"style", "sketch"} <= each.keys() for each in shown)


def test_a_run_over_one_scene_pays_for_its_plate_and_base_and_the_full_run_reuses_them():
    workshop = studio("background_render")
    workshop.run("background_render", scope=Scope(scenes=frozenset(["S4"])))
    assert workshop.checkpoints["background_render"].header.deferred == ("L01B02", "L02B01")
    workshop.run("background_render")
    assert len(workshop.models.drawn) == 4


def test_another_episode_shares_a_plate_under_another_id():
    workshop = studio("background_prompt", "background_render")
    night = workshop["background_render"].plates["L01B03"]
    workshop.checkpoints.clear()
    workshop.redraft("INT. HALE HOUSE - KITCHEN - NIGHT\n\nTom eats alone.\n")
    assert workshop["background_render"].plates == {"L01B01": night}
    assert len(workshop.models.drawn) == 4


def test_a_floor_plan_is_decided_once():
    workshop = studio(
        floor_plan_prompt=lambda item, answer: answer.update(width=9 + len(item["subject"]["action"]) % 7)
    )
    plans = workshop["floor_plan_prompt"].plans
    workshop.redraft(SCRIPT.replace("fills a kettle", "hunts through the drawers"))
    assert workshop["floor_plan_prompt"].plans == plans
    assert workshop.memory.asked["floor_plan_prompt"] == 0


def test_an_unbuildable_plan_is_sent_back_and_then_the_stock_set_stands_in():
    workshop = studio(floor_plan_prompt=lambda _, answer: answer.update(middle="throne 0 1"))
    assert workshop["floor_plan_prompt"].plans == Workshop(SCRIPT)["floor_plan_prompt"].plans
    assert "'throne' is not one of the fixtures" in workshop.models.reasons()[0]
    assert len(workshop.checkpoints["floor_plan_prompt"].header.failed) == 3


def test_a_persons_edit_moves_the_furniture_and_redraws_that_space_alone():
    workshop = Workshop(SCRIPT)
    before = workshop["background_render"].plates
    workshop.decide("floor_plan_prompt", "fp_l02_main", Edit(values={"middle": "piano 1 1"}))
    after = workshop["background_render"].plates
    assert workshop["floor_plan_prompt"].plans["fp_l02_main"].fixtures[-1].kind == "piano"
    assert [bg_id for bg_id in after if after[bg_id].path != before[bg_id].path] == ["L02B01"]


def test_prompts_for_a_korean_script_are_in_english():
    script = "S#1. 민수의 집 부엌 / 밤\n\n민수가 물을 마신다.\n"
    workshop = studio(script=script, background_prompt=lambda _, answer: answer.update(plate="어두운 부엌"))
    (prompt,) = workshop["plate_prompt"].values()
    assert "English" in workshop.models.reasons()[0]
    assert prompt.text.isascii()
    assert "kitchen" in prompt.text


def test_offline_every_picture_is_a_jpeg_and_each_location_has_an_overview():
    workshop = Workshop(SCRIPT, feature_flags={"set_design": True})
    overviews = workshop["set_design"]
    assert list(overviews) == ["L01", "L02"]
    pictures = [*overviews.values(), *workshop["floor_plan_render"].values()]
    for picture in pictures:
        with Image.open(workshop.memory.locate(picture.path)) as image:
            assert image.format == "JPEG"


def test_a_model_is_told_how_to_draw_the_overview():
    workshop = studio("set_design")
    workshop.settings = workshop.settings.but(feature_flags={"set_design": True})
    workshop.run("set_design")
    assert any("(kitchen)" in request.prompt and "fridge" in request.prompt for request in workshop.models.drawn)
