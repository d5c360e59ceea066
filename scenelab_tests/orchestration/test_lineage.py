"""Through real Dagster runs, on both databases, with a model that words every answer differently."""

import json
import shlex

import pytest

from scenelab_assets.orchestration.assets import _load
from scenelab_assets.orchestration.automation import publish_checks
from scenelab_assets.orchestration.instance import execute
from scenelab_assets.orchestration.lineage import StaleUpstream
from scenelab_assets.orchestration.options import RunOptions
from scenelab_assets.orchestration.preflight import preflight_stills
from scenelab_assets.services.boards import current_board
from scenelab_assets.services.launching import launch, wait_for
from scenelab_assets.services.running import Attendant, Request
from scenelab_resources.errors import ScenelabError
from scenelab_resources.notices import gathered, gathering
from scenelab_tests.orchestration.plans import MASTER_PLAN, STILLS, replan, split, with_fields
from scenelab_tests.simulator.scripts import script
from scenelab_tests.studio import Production

pytestmark = pytest.mark.usefixtures("shared_home")
STAMPS = {
    "floor_plan_prompt": {"bg_catalog"},
    "background_prompt": {"bg_catalog", "shot_binding"},
    "background_render": {"bg_catalog"},
    "scene_detail": {"bg_catalog", "shot_binding"},
    "floor_plan_render": set(),
}
TWO_ROOMS = "INT. HOUSE - KITCHEN - DAY\n\nNora waits.\n\nNora sits.\n\nINT. HOUSE - BEDROOM - DAY\n\nFelix sleeps.\n"


def planned(text):
    """Only the master plan is the model's, which keeps these quick."""
    return Production(text, density="full", **{f"llm_config.{MASTER_PLAN}": "openai"}).run(MASTER_PLAN)


@pytest.fixture
def boarded(simulator):
    simulator.override(MASTER_PLAN, split(2))
    return Production(script(1), density="full", text="openai", images="openai").run()


def hashes(plan):
    return plan.bg_catalog_hash, plan.shot_binding_hash


def keys(plan):
    return {bg_id: entry.semantic_key for bg_id, entry in plan.background_catalog.items()}


def labels(plan):
    return tuple(entry.sub_location_label for entry in plan.background_catalog.values())


def refusal(attempt, *arguments, **options):
    with pytest.raises(StaleUpstream) as raised:
        attempt(*arguments, **options)
    assert (raised.value.http_status, raised.value.exit_status) == (422, 3)
    return raised.value.as_json()


def reasons_given(simulator):
    return [item["rejected"] for call in simulator.calls for item in call.items if item.get("rejected")]


def test_five_forced_reruns_of_the_master_plan_change_no_id_and_no_hash(simulator):
    production = planned(script([0, 1, 4]))
    plans = [production[MASTER_PLAN], *(replan(production, simulator, None) for _ in range(5))]
    assert len({labels(plan) for plan in plans}) == 6
    assert [keys(plan) for plan in plans] == [{"L01B01": "L01|main|day|normal", "L02B01": "L02|main|day|normal"}] * 6
    assert len({hashes(plan) for plan in plans}) == 1
    for asset, expected in zip(("bg_catalog", "shot_binding"), hashes(plans[0]), strict=True):
        made = production.materialization(asset)
        assert made.tags["dagster/data_version"] == expected
        assert (made.metadata["bg_catalog_hash"].value, made.metadata["shot_binding_hash"].value) == hashes(plans[0])


def test_labels_change_no_hash_and_a_regrouping_changes_only_the_bindings(simulator):
    simulator.override(MASTER_PLAN, split(2))
    first = (production := planned(script(1)))[MASTER_PLAN]
    relabel = with_fields(sub_location_label="매장 안", state_label_raw="해질녘")
    relabelled = replan(production, simulator, lambda subject, answer: relabel(subject, split(2)(subject, answer)))
    assert labels(relabelled) == ("매장 안", "매장 안")
    assert (keys(relabelled), hashes(relabelled)) == (keys(first), hashes(first))

    regrouped = replan(production, simulator, split(1))
    assert (keys(regrouped), regrouped.bg_catalog_hash) == (keys(first), first.bg_catalog_hash)
    assert regrouped.shot_binding_hash != first.shot_binding_hash


def linked(*links):
    """The kitchen's shots are shared among backgrounds, each of a state and with the floor plan of that name."""

    def change(subject, answer):
        if subject["space"] == "bedroom":
            return answer
        first, plan, shots = answer["backgrounds"][0], answer["floor_plans"][0], [s["id"] for s in subject["shots"]]
        spaces = {"kitchen": "main", "kitchen2": "main", "bedroom": "bedroom"}
        return {
            "floor_plans": [plan | {"fp_id": name, "space_key_hint": space} for name, space in spaces.items()],
            "backgrounds": [
                first | {"state_class": state, "depends_on_fp": name, "applies_to_shots": shots[at :: len(links)]}
                for at, (state, name) in enumerate(links)
            ],
        }

    return change


def test_a_word_outside_the_vocabulary_or_a_wrong_link_is_retried_with_the_reason_and_then_fails(simulator):
    before = (production := planned(TWO_ROOMS))[MASTER_PLAN]
    faults = {
        "state_class": with_fields(state_class="unknown"),
        "'dungeon' is not one of": with_fields(space_key_hint="dungeon"),
        "has two floor plans": linked(("normal", "kitchen"), ("normal", "kitchen2")),
        "main) depends on 'bedroom', the plan of (": linked(("normal", "kitchen"), ("busy", "bedroom")),
    }
    for reason, fault in faults.items():
        simulator.reset()
        with pytest.raises(ScenelabError, match=f"{MASTER_PLAN} failed") as raised:
            replan(production, simulator, fault)
        assert reason in str(raised.value)
        assert reasons_given(simulator)
        assert all(reason in given for given in reasons_given(simulator))
        assert production[MASTER_PLAN] == before
        assert production.instance.get_runs(limit=1)[0].is_failure

    simulator.reset()
    right = replan(production, simulator, linked(("normal", "kitchen"), ("busy", "kitchen")))
    assert reasons_given(simulator) == []
    kitchen = [entry for entry in right.background_catalog.values() if entry.space_key == "main"]
    assert [(entry.depends_on_fp, entry.depends_on_bg) for entry in kitchen] == [
        ("fp_l01_main", ""),
        ("fp_l01_main", kitchen[0].bg_id),
    ]


def test_stamps_follow_the_table_and_a_regrouping_leaves_floor_plans_and_plates_fresh(boarded, simulator):
    for step, assets in STAMPS.items():
        expected = {f"consumed_{asset}_hash": getattr(boarded[MASTER_PLAN], f"{asset}_hash") for asset in assets}
        data = json.loads(boarded.home.manifests(boarded.episode).path(step).read_bytes())["data"]
        shown = {name: value.value for name, value in boarded.materialization(step).metadata.items()}
        for place in (data, shown):
            assert {name: value for name, value in place.items() if name.startswith("consumed_")} == expected
    assert boarded.stale_in_dagster() == set()

    before, plan = boarded[MASTER_PLAN], replan(boarded, simulator, split(1))
    stale = {"background_prompt", "scene_detail"}
    assert boarded.having("stale") & STAMPS.keys() == boarded.stale_in_dagster() & STAMPS.keys() == stale
    assert boarded.stale_in_dagster() <= boarded.having("stale")
    publish_checks(boarded.home, boarded.instance)
    assert {step for step, assets in STAMPS.items() if assets and not boarded.check(step, "lineage").passed} == stale

    error = refusal(preflight_stills, boarded.situation)
    assert (error["upstream"], error["observed_shot_binding_hash"]) == ("background_prompt", before.shot_binding_hash)
    assert error["observed_bg_catalog_hash"] == error["expected_bg_catalog_hash"] == plan.bg_catalog_hash
    preflight_stills(boarded.situation, ["S1_Shot1"], custom_prompt=True)

    simulator.reset()
    boarded.run("background_prompt")
    assert boarded.having("stale") & STAMPS.keys() == boarded.stale_in_dagster() & STAMPS.keys() == {"scene_detail"}
    assert simulator.calls == []


def test_after_a_catalog_change_no_still_is_drawn_until_the_steps_have_run_in_order(boarded, simulator):
    simulator.override(MASTER_PLAN, split(2, "quiet"))
    before = boarded[MASTER_PLAN]
    # From the UI: the master plan and the stills together, and nothing in between.
    catalog, options = boarded.situation.catalog, RunOptions(force=[MASTER_PLAN], yes=True)
    simulator.reset()
    execute(boarded.home, boarded.episode, [catalog[MASTER_PLAN], catalog[STILLS]], options, Attendant().stopping)
    assert simulator.image == 0
    plan = replan(boarded, simulator, split(1, "quiet"))
    simulator.reset()

    stills = Request(steps=[STILLS], only=True, force=True, yes=True)
    errors = [
        refusal(preflight_stills, boarded.situation, list(plan.shot_background_map)[1:]),
        refusal(preflight_stills, boarded.situation),
        refusal(preflight_stills, boarded.situation, custom_prompt=True),
        refusal(launch, boarded.home, boarded.episode, stills),
    ]
    run_id = execute(boarded.home, boarded.episode, [catalog[STILLS]], RunOptions(yes=True), Attendant().stopping)
    assert boarded.instance.get_run_by_id(run_id).is_failure
    errors.append(wait_for(boarded.home, run_id).error)
    publish_checks(boarded.home, boarded.instance)
    check = boarded.check(STILLS, "lineage")
    assert not check.passed
    errors.append({name: value.value for name, value in check.metadata.items()})
    for error in errors:
        assert (error["code"], error["upstream"]) == ("STALE_UPSTREAM", "background_prompt")
        assert (error["expected_bg_catalog_hash"], error["expected_shot_binding_hash"]) == hashes(plan)
        assert (error["observed_bg_catalog_hash"], error["observed_shot_binding_hash"]) == hashes(before)
        assert error["missing_in_render"] in (["L01B03"], "L01B03")
        assert error["remediation"] == errors[0]["remediation"]
    assert refusal(boarded.run, "scene_detail", force=True, only=True)["upstream"] == "floor_plan_prompt"
    assert simulator.calls == []

    boarded.run("scene_detail", force=True)
    assert refusal(preflight_stills, boarded.situation)["upstream"] == "background_prompt"
    for step in (MASTER_PLAN, "floor_plan_prompt", "background_prompt", "background_render", "scene_detail"):
        boarded.run(step, force=True)
    _, _, episode, *between = shlex.split(refusal(preflight_stills, boarded.situation)["remediation"])
    assert episode == boarded.key
    assert STAMPS.keys().isdisjoint(between)
    boarded.run(*between, only=True)
    preflight_stills(boarded.situation)
    assert wait_for(boarded.home, launch(boarded.home, boarded.episode, stills)).status == "completed"
    publish_checks(boarded.home, boarded.instance)
    assert boarded.check(STILLS, "lineage").passed


def test_a_lost_or_damaged_manifest_is_restored_for_every_reader_with_a_warning():
    production = Production(script(1)).run(MASTER_PLAN)
    production.redraft(script(2))
    path = production.run(MASTER_PLAN).home.manifests(production.episode).path(MASTER_PLAN)
    newest = path.read_bytes()
    readers = (
        production.states,
        lambda: current_board(production.home, production.episode),
        lambda: _load(production.key, "bg_catalog"),
        lambda: production.run("floor_plan_prompt", force=True, only=True),
    )
    harms = {"lost": path.unlink, "damaged": lambda: path.write_bytes(newest.replace(b"L02B01", b"L02B07"))}
    for read in readers:
        for fault, harm in harms.items():
            harm()
            with gathering():
                read()
                assert (
                    f"The checkpoint of {MASTER_PLAN} was {fault}, and has been restored from its archive."
                    in gathered()
                )
            assert path.read_bytes() == newest
    assert production.states()[MASTER_PLAN] == "fresh"
